"""`rulebinder play`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from rulebinder.checks.families.effects import refuse_if_misleading
from rulebinder.cli.arguments import BaseOption, GameArgument
from rulebinder.cli.report import print_findings
from rulebinder.encounters.compile import play_rules
from rulebinder.encounters.replay import public_state, replay
from rulebinder.encounters.story import story_of
from rulebinder.model.files.encounter import Encounter
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, UsageError, did_you_mean, errors_in
from rulebinder.model.game import Game
from rulebinder.model.parsing import parse
from rulebinder.model.text.plain import without_control_characters
from rulebinder.model.text.symbols import symbols_in_words
from rulebinder.store.files import read_text
from rulebinder.store.load import open_game
from rulebinder.store.yaml_reader import parse_yaml


def run(
    game: GameArgument,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="An encounter file, or the name of one in the game's encounters/.")
    ],
    output: Annotated[
        Literal["text", "json"], typer.Option("--format", help="The story, or the final state.")
    ] = "text",
    base: BaseOption = None,
) -> None:
    """Replay an encounter, and tell what happened."""
    loaded = open_game(game, base or ())
    rules = play_rules(loaded)
    if rules is None:
        raise UsageError(f"{loaded.title} has no rules of play. Write them under 'play' in a file in procedures/.")
    refuse_if_misleading(loaded)
    played = replay(loaded, rules, _encounter(loaded, file))
    if output == "json":
        print(json.dumps({"cast": public_state(rules, played.fight), "round": played.fight.round}, indent=2))
    else:
        for line in story_of(rules, played):
            print(without_control_characters(symbols_in_words(loaded, line)))
    print_findings(played.findings)
    if errors_in(played.findings):
        raise typer.Exit(1)


def _encounter(game: Game, file: Path) -> Placed[Encounter]:
    if not file.exists():
        own = {encounter.place.file.stem: encounter for encounter in game.encounters}
        if file.stem in own and file.parent.name in ("", "encounters"):
            return own[file.stem]
        raise UsageError(f"There is no file '{file}'.{did_you_mean(file.stem, own)}")
    place = Place(file.resolve())
    data, findings = parse_yaml(read_text(file), place)
    encounter, more_findings = parse(Encounter, {} if data is None else data, place)
    if encounter is None or errors_in(findings):
        raise InputError(*findings, *more_findings)
    return Placed(encounter, place)
