from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.arguments import BaseOption, GamesArgument, games_or_default
from rulebinder.site.decks.process import printing_decks
from rulebinder.site.memory import collect_rarely


def run(
    games: GamesArgument = None,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write.")] = Path("site"),
    cards: Annotated[bool, typer.Option(help="Whether to include the printable decks.")] = True,
    base: BaseOption = None,
) -> None:
    """Check games, then build their reference site and decks."""
    collect_rarely()
    folders = games_or_default(games)
    with printing_decks(folders, base or ()) if cards else nullcontext() as decks:
        # Deferred, so that the printing starts while these load.
        from rulebinder.cli.report import print_findings, say
        from rulebinder.model.text.names import counted
        from rulebinder.site.build import build_site, valid_games
        from rulebinder.site.urls import HOME

        checked, warnings = valid_games(folders, base or ())
        print_findings(warnings)
        print_findings(build_site(checked, out, decks))
    entries = counted(sum(len(game.entries) for game in checked), "entry")
    say(f"Built {counted(len(checked), 'game')} with {entries}. Open {out / HOME}")
