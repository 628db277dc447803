from typing import Annotated, Literal

import typer

from rulebinder.exchange.diff.changes import compare_games
from rulebinder.exchange.diff.patch_notes import as_json, as_markdown, as_text
from rulebinder.store.revisions import folder_of, open_version

_VERSION_HELP = "A game, GAME@REVISION, or a git revision of the other game."


def run(
    old: Annotated[str, typer.Argument(metavar="OLD_GAME", help=_VERSION_HELP)],
    new: Annotated[
        str, typer.Argument(metavar="NEW_GAME", help="The same. By default, the game in this folder.")
    ] = ".",
    output: Annotated[Literal["text", "markdown", "json"], typer.Option("--format", help="How to report.")] = "text",
) -> None:
    """Say what changed between two versions of a game."""
    with open_version(old, beside=folder_of(new)) as before, open_version(new, beside=folder_of(old)) as after:
        changes = compare_games(before, after)
    if output == "markdown":
        print(as_markdown(changes, after.title))
    elif output == "json":
        print(as_json(changes))
    else:
        print(as_text(changes))
