from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cli.arguments import BaseOption, GamesArgument, games_or_default
from rulebinder.cli.report import say
from rulebinder.store.load import load_game
from rulebinder.store.schemas import file_type_schemas, kind_schemas, write_game_schemas, write_schemas


def run(
    games: GamesArgument = None,
    out: Annotated[
        Path | None, typer.Option(help="Write here, with a folder for each game, instead of in each game's schemas/.")
    ] = None,
    base: BaseOption = None,
) -> None:
    """Write JSON Schemas, so that editors complete and check a game's files."""
    named = games_or_default(games)
    loaded = [load_game(game, [*(base or ()), *named]).game for game in named]
    if out:
        write_schemas(out, file_type_schemas())
    for game in loaded:
        if out:
            folder = out / game.id
            write_schemas(folder, kind_schemas(game))
        else:
            folder = write_game_schemas(game)
        say(f"Wrote {folder}.")
