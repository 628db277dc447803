from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.report import say
from rulebinder.extract.changes import list_changes
from rulebinder.extract.edition import write_edition
from rulebinder.extract.run import read_by_recipe
from rulebinder.model.diagnostic import InputError, UsageError
from rulebinder.model.names import counted
from rulebinder.store.extracted import write_extraction


def run(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="The rulebook.")],
    game: Annotated[str | None, typer.Option(help="The game whose recipe to follow.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write a copy of the game here, in the source's wording.")] = None,
    check: Annotated[bool, typer.Option("--check", help="Write nothing; list what differs, and exit 1.")] = False,
    errata: Annotated[bool, typer.Option(help="Whether to apply the recipe's errata.")] = True,
) -> None:
    """Read a rulebook into a game's extracted/ folder."""
    if game is None:
        raise UsageError("Name the game with --game.")
    if check and out:
        raise UsageError("--check writes nothing, so it does not go with --out.")
    reading = read_by_recipe(source, game, errata=errata)
    shares = ", ".join(f"{count} {place}" for place, count in reading.coverage.shares().items())
    say(f"Coverage of {counted(len(reading.coverage.lines), 'non-blank line')}: {shares}.")
    if reading.faults:
        raise InputError(*reading.faults)
    found = reading.verbatim
    entries = sum(map(len, found.entries.values()))
    say(
        f"Found {counted(entries, 'entry')}, {counted(len(found.chapters), 'chapter')} and "
        f"{counted(len(found.tables), 'table')}, and made {counted(len(found.errata), 'correction')}."
    )
    if out:
        write_edition(reading.game, found, out, drop_restatements=reading.recipe.wording == "facts")
        say(f"Wrote {out}.")
    elif not (changes := list_changes(reading.game.root, reading.to_store)):
        say("extracted/ is up to date.")
    elif check:
        print(*changes, sep="\n")
        raise typer.Exit(1)
    else:
        write_extraction(reading.game.root, reading.to_store)
        say(f"Wrote {reading.game.root / 'extracted' / found.source}, with {counted(len(changes), 'change')}.")
