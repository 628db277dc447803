from pathlib import Path
from typing import Annotated, Literal

import typer

from rulebinder.cli.arguments import BaseOption
from rulebinder.exchange.diff.changes import compare_games
from rulebinder.exchange.diff.patch_notes import as_json, as_markdown, as_text
from rulebinder.store.files import GAME_FILE
from rulebinder.store.revisions import folder_of, open_version

_VERSION_HELP = "A game, GAME@REVISION, or a git revision of the other game."


def run(
    old: Annotated[str, typer.Argument(metavar="OLD_GAME", help=_VERSION_HELP)],
    new: Annotated[
        str, typer.Argument(metavar="NEW_GAME", help="The same. By default, the game in this folder.")
    ] = ".",
    output: Annotated[Literal["text", "markdown", "json"], typer.Option("--format", help="How to report.")] = "text",
    base: BaseOption = None,
) -> None:
    """Say what changed between two versions of a game, or between a base and a game that extends it."""
    old_folder, new_folder = folder_of(old), folder_of(new)
    with (
        open_version(old, beside=new_folder, bases=_bases(base, new_folder)) as before,
        open_version(new, beside=old_folder, bases=_bases(base, old_folder)) as after,
    ):
        changes = compare_games(before, after)
    if output == "markdown":
        print(as_markdown(changes, after.title))
    elif output == "json":
        print(as_json(changes))
    else:
        print(as_text(changes))


def _bases(given: list[Path] | None, other: Path) -> list[Path]:
    """Either game may extend the other. A folder may hold a game only in its history."""
    bases = list(given or ())
    if (other / GAME_FILE).is_file():
        bases.append(other)
    return bases
