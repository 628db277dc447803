from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.report import say
from rulebinder.exchange.starter import WORKFLOW, installed_from, start_game


def run(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Start a game from a small working one, with cards, a rules page, a dice example and checks for CI."""
    start_game(folder)
    say(f"Made a game in {folder}. Its README.md says what each file is for. In that folder, try:")
    say("  rulebinder serve                     the site, rebuilt on each save")
    say("  rulebinder cards . --out deck.pdf    cards to print")
    if not installed_from():
        say(f"To check pull requests on GitHub, first say in {WORKFLOW} where to get Rulebinder.")
