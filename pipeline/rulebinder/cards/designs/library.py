"""Finding and reading designs: the built-in ones, and a game's own with those that they extend."""

import os
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from rulebinder.cards.designs.design import Design
from rulebinder.cards.designs.fonts import STANDARD
from rulebinder.cards.designs.review import review
from rulebinder.model.files.design import DesignFile
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean, errors_in
from rulebinder.model.game import Game
from rulebinder.model.parsing import parse
from rulebinder.store.files import RESOURCES, files_in, game_path, is_in_game, read_text
from rulebinder.store.folder import YAML_SUFFIXES
from rulebinder.store.yaml_reader import parse_yaml, read_record

BUILT_IN = (STANDARD, "full-art", "framed", "stat-block", "token")
DESIGN_FOLDER = "designs"
_MOST_LAYERS = 8


@dataclass(frozen=True, slots=True)
class ReadDesign:
    design: Design
    warnings: tuple[RawFinding, ...]


def built_in_file(name: str) -> Path:
    return RESOURCES / "site_templates" / "cards" / "designs" / f"{name}.yaml"


def design_named(game: Game, typed: str, place: Place) -> ReadDesign:
    """`place` is where it is named. Raises InputError for a design that cannot be drawn."""
    return _read(game, _file_at(game, typed, place))


def check_design_name(game: Game, typed: str) -> None:
    """For a name from the command line."""
    if _find(game, typed) is None:
        raise UsageError(_no_such_design(game, typed))


def _find(game: Game, typed: str) -> Path | None:
    if typed in BUILT_IN:
        return built_in_file(typed)
    for path in (game_path(game, typed), game_path(game, f"{DESIGN_FOLDER}/{typed}.yaml")):
        # Path.is_file raises on a name that is too long; this does not.
        if path.suffix.casefold() in YAML_SUFFIXES and is_in_game(game, path) and os.path.isfile(path):  # noqa: PTH113
            return path
    return None


def _file_at(game: Game, typed: str, place: Place) -> Path:
    file = _find(game, typed)
    if file is None:
        raise InputError(RawFinding("bad-design", _no_such_design(game, typed), place))
    return file


def _no_such_design(game: Game, typed: str) -> str:
    own = [f"{DESIGN_FOLDER}/{file.name}" for file in files_in(game, DESIGN_FOLDER) if file.suffix in YAML_SUFFIXES]
    advice = f" Use {', '.join(BUILT_IN)}, or a file in the game folder such as {DESIGN_FOLDER}/mine.yaml."
    return f"There is no design '{typed}'.{did_you_mean(typed, [*BUILT_IN, *own]) or advice}"


# A Game is loaded afresh whenever its folder may have changed, so it is the key.
@lru_cache(maxsize=16)
def _read(game: Game, file: Path) -> ReadDesign:
    findings: list[RawFinding] = []
    layers = [_layer(file, findings)]
    while layers[0].value.extends:
        place = layers[0].place.at("extends")
        parent = _file_at(game, layers[0].value.extends, place)
        if any(parent.samefile(layer.place.file) for layer in layers):
            raise InputError(RawFinding("bad-design", "These designs extend each other in a circle.", place))
        if len(layers) == _MOST_LAYERS:
            message = f"Designs extend each other more than {_MOST_LAYERS} deep. Merge some of them."
            raise InputError(RawFinding("bad-design", message, place))
        layers.insert(0, _layer(parent, findings))
    design = Design(layers)
    own_layers = [layer for layer in layers if not is_built_in(layer.place.file)]
    if own_layers:
        findings += review(game, design, own_layers, _built_in_values())
    if errors_in(findings):
        raise InputError(*findings)
    return ReadDesign(design, tuple(findings))


def is_built_in(file: Path) -> bool:
    return file.parent == built_in_file(STANDARD).parent


def _layer(file: Path, warnings: list[RawFinding]) -> Placed[DesignFile]:
    """Adds to `warnings` those of the YAML, such as for a colour whose `#` starts a comment."""
    if is_built_in(file):
        return _built_in_layer(file)
    data, findings = parse_yaml(read_text(file), Place(file))
    value, more_findings = parse(DesignFile, {} if data is None else data, Place(file))
    if value is None or errors_in(findings):
        raise InputError(*findings, *more_findings)
    warnings += findings
    return Placed(value, Place(file))


def _built_in_values() -> set[str]:
    """Those that the built-in designs' variants ask for, such as the usual rarities."""
    values: set[str] = set()
    for name in BUILT_IN:
        for variant in _built_in_layer(built_in_file(name)).value.variants:
            for condition in (*variant.when, *variant.unless):
                values.update(condition.values)
    return values


@cache
def _built_in_layer(file: Path) -> Placed[DesignFile]:
    return Placed(read_record(DesignFile, read_text(file), Place(file)), Place(file))
