import shlex
from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.arguments import BaseOption
from rulebinder.cli.report import say
from rulebinder.exchange.extension import open_base
from rulebinder.exchange.starter import WORKFLOW, installed_from, start_game
from rulebinder.model.findings import UsageError
from rulebinder.model.game import Game
from rulebinder.store.files import RESOURCES, bundled_games


def run(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    extends: Annotated[str, typer.Option(metavar="GAME", help="Start homebrew or an expansion for this game.")] = "",
    base: BaseOption = None,
) -> None:
    """Start a game from a small working one, with cards, a rules page, a dice example and checks for CI."""
    if base and not extends:
        raise UsageError("--base goes with --extends, which takes the id of the game in that folder.")
    extended = open_base(extends, base or ()) if extends else None
    start_game(folder, extended)
    say(f"Made a game in {folder}. Its README.md says what each file is for. In that folder, try:")
    say("  rulebinder serve                     the site, rebuilt on each save")
    if extended:
        say("  rulebinder cards . --deck new        your own cards, to print")
        _say_where_bases_are(extended)
    else:
        say("  rulebinder cards . --out deck.pdf    cards to print")
    if not installed_from():
        say(f"To check pull requests on GitHub, first say in {WORKFLOW} where to get Rulebinder.")


def _say_where_bases_are(extended: Game) -> None:
    for game in extended.lineage:
        if not game.root.is_relative_to(RESOURCES / "content") or game.id not in bundled_games():
            say(f"Add `--base {shlex.quote(str(game.root.resolve()))}` to each command, for {game.title}.")
