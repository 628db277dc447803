from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.report import say
from rulebinder.extract.changes import list_changes
from rulebinder.extract.coverage import Coverage
from rulebinder.extract.draft.game import DEBUG_FOLDER, REPORT_FILE, Draft, draft_game
from rulebinder.extract.edition import write_edition
from rulebinder.extract.run import Reading, read_by_recipe
from rulebinder.model.findings import InputError, UsageError
from rulebinder.model.text.names import counted
from rulebinder.store.extracted import Extraction, write_extraction

PAGES_BETWEEN_REPORTS = 25
MOST_DOUBTS_SHOWN = 8


def run(
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="The rulebook: a PDF, Markdown or plain text.")],
    game: Annotated[str | None, typer.Option(help="The game whose recipe to follow.")] = None,
    out: Annotated[
        Path | None,
        typer.Option(help="Draft a new game here. With --game, write a copy of that game in the source's wording."),
    ] = None,
    pages: Annotated[str, typer.Option(help="The pages of a PDF to read, such as 4-8,12.", show_default=False)] = "",
    check: Annotated[bool, typer.Option("--check", help="Write nothing; list what differs, and exit 1.")] = False,
    errata: Annotated[bool, typer.Option(help="Whether to apply the recipe's errata.")] = True,
    debug: Annotated[bool, typer.Option("--debug", help="With a draft, draw what was seen on each page.")] = False,
) -> None:
    """Read a rulebook into a game's extracted/ folder, or draft a new game from it."""
    if check and out:
        raise UsageError("--check writes nothing, so it does not go with --out.")
    if game is not None:
        if debug:
            raise UsageError("--debug goes with a draft. Use --out without --game.")
        _store(read_by_recipe(source, game, errata=errata, pages=pages, progress=_show_progress), out, check=check)
    elif out:
        _describe(draft_game(source, out, pages=pages, debug=debug, progress=_show_progress), out, debug=debug)
    else:
        raise UsageError("Give --out DIR to draft a new game, or --game GAME to follow that game's recipe.")


def _show_progress(done: int, total: int) -> None:
    if total > PAGES_BETWEEN_REPORTS and (done % PAGES_BETWEEN_REPORTS == 0 or done == total):
        say(f"Read {done} of {total} pages.")


def _say_coverage(coverage: Coverage) -> None:
    shares = ", ".join(f"{count} {place}" for place, count in coverage.shares().items())
    say(f"Coverage of {counted(len(coverage.lines), 'non-blank line')}: {shares}.")


def _counts(found: Extraction) -> str:
    entries = counted(sum(map(len, found.entries.values())), "entry")
    return f"{entries}, {counted(len(found.chapters), 'chapter')} and {counted(len(found.tables), 'table')}"


def _describe(draft: Draft, out: Path, *, debug: bool) -> None:
    _say_coverage(draft.coverage)
    say(f"Found {_counts(draft.found)}.")
    for doubt in draft.doubts[:MOST_DOUBTS_SHOWN]:
        say("  " + "".join(filter(str.isprintable, doubt)))
    more = len(draft.doubts) - MOST_DOUBTS_SHOWN
    rest = f", and {counted(more, 'more thing')} to check" if more > 0 else ""
    say(f"Wrote {out}. {out / REPORT_FILE} lists what was found where{rest}.")
    if debug:
        say(f"The pictures of its pages are in {out / DEBUG_FOLDER}.")
    say(f"To read it, run: rulebinder serve {out}")


def _store(reading: Reading, out: Path | None, *, check: bool) -> None:
    _say_coverage(reading.coverage)
    if reading.findings:
        raise InputError(*reading.findings)
    found = reading.verbatim
    say(f"Found {_counts(found)}, and made {counted(len(found.errata), 'correction')}.")
    if out:
        write_edition(reading.game, found, out, drop_restatements=reading.recipe.wording == "facts")
        say(f"Wrote {out}.")
        return
    changes = list_changes(reading.game.root, reading.to_store)
    if not changes:
        say("extracted/ is up to date.")
    elif check:
        print(*changes, sep="\n")
        raise typer.Exit(1)
    else:
        write_extraction(reading.game.root, reading.to_store)
        say(f"Wrote {reading.game.root / 'extracted' / found.source}, with {counted(len(changes), 'change')}.")
