"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from rulebinder.store.files import GAME_FILE, bundled_games

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A game folder, or the name of a bundled game.")]
GamesArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[GAME]...",
        help="Game folders or bundled games. By default the game in this folder, or else the bundled games.",
    ),
]
BaseOption = Annotated[
    list[Path] | None,
    typer.Option("--base", metavar="DIR", help="The folder of a game that this one extends, unless that is bundled."),
]


def games_or_default(games: list[str] | None) -> list[str]:
    if games:
        return games
    return ["."] if Path(GAME_FILE).is_file() else bundled_games()
