from pathlib import Path
from typing import Annotated

import typer

from rulebinder.cards.designs.library import BUILT_IN, DESIGN_FOLDER, built_in_file
from rulebinder.cli.arguments import BaseOption
from rulebinder.cli.report import say
from rulebinder.model.findings import RulebinderError, UsageError, did_you_mean
from rulebinder.model.text.names import is_id, slug
from rulebinder.store.atomic import write_file
from rulebinder.store.files import find_game, is_inside, read_text
from rulebinder.store.load import load_game
from rulebinder.store.schemas import write_game_schemas

_SCHEMA_LINE = "# yaml-language-server: $schema=../schemas/design.schema.json\n"


def run(
    game: Annotated[Path, typer.Argument(metavar="GAME", help="Your game's folder.")],
    design: Annotated[str, typer.Argument(metavar="DESIGN", help=f"One of {', '.join(BUILT_IN)}.")],
    name: Annotated[str, typer.Option("--as", metavar="NAME", help="The copy's name. By default, the design's.")] = "",
    base: BaseOption = None,
) -> None:
    """Copy a built-in card design into a game, to change it there."""
    if design not in BUILT_IN:
        advice = did_you_mean(design, BUILT_IN) or f" They are {', '.join(BUILT_IN)}."
        raise UsageError(f"There is no built-in design '{design}'.{advice}")
    name = name.removesuffix(".yaml") or design
    if not is_id(name):
        raise UsageError(f"--as takes lower-case letters, digits, '-' and '_', such as '{slug(name)}'.")
    if not game.exists():
        raise UsageError(f"There is no folder '{game}'. Name a game of your own; `rulebinder new` starts one.")
    root = find_game(game)
    loaded = load_game(root, base or ()).game
    file = root / DESIGN_FOLDER / f"{name}.yaml"
    if not is_inside(root, file):
        raise RulebinderError(f"{file} leads out of the game folder. Replace the link with a folder.")
    if file.exists():
        raise RulebinderError(f"{file} exists already, and is left as it is. Give the copy another name with --as.")
    write_game_schemas(loaded)
    write_file(file, (_SCHEMA_LINE + read_text(built_in_file(design))).encode(), is_ours=lambda _: False)
    say(f"Wrote {file}. To use it, give a kind this line in game.yaml:")
    say(f"    layout: {{design: {DESIGN_FOLDER}/{file.name}}}")
    say("`rulebinder serve` then shows each change that you save, on its page Card designs.")
