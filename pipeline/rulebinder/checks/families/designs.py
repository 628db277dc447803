"""The designs and backs that a game names, and any other designs in its folder."""

from collections.abc import Iterator

from rulebinder.cards.designs.fonts import STANDARD
from rulebinder.cards.faces.assets import picture_finding
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.game import Game
from rulebinder.store.files import PICTURE_SUFFIXES, files_in
from rulebinder.store.folder import YAML_SUFFIXES


def check(game: Game) -> Iterator[RawFinding]:
    findings: list[RawFinding] = []
    for typed, place in _designs(game):
        findings += _check_design(game, typed, place)
    for typed, place in _backs(game):
        if not typed.casefold().endswith(PICTURE_SUFFIXES):
            findings += _check_design(game, typed, place)
            continue
        finding = picture_finding(game, typed, place)
        if finding:
            findings.append(finding)
    for kind_id, kind in game.kinds.items():
        if kind.layout.design and kind.layout.template:
            message = "The template draws these cards, so the design is not used. Remove one of the two."
            place = game.config_place.at("kinds", kind_id, "layout", "design")
            findings.append(RawFinding("bad-layout", message, place, "warning"))
    # A design is read once for each kind and design that names it.
    yield from dict.fromkeys(findings)


def _designs(game: Game) -> Iterator[tuple[str, Place]]:
    for kind_id, kind in game.kinds.items():
        yield kind.layout.design, game.config_place.at("kinds", kind_id, "layout", "design")
    for file in files_in(game, "designs"):
        if file.suffix.casefold() in YAML_SUFFIXES and not file.name.startswith("."):
            yield f"designs/{file.name}", Place(file)


def _backs(game: Game) -> Iterator[tuple[str, Place]]:
    yield game.config.back, game.config_place.at("back")
    for kind_id, kind in game.kinds.items():
        yield kind.layout.back, game.config_place.at("kinds", kind_id, "layout", "back")
        field = kind.layout.back_field
        for entry in game.entries_of(kind_id) if field else ():
            yield str(entry.fields.get(field, "")).strip(), entry.place(field)


def _check_design(game: Game, typed: str, place: Place) -> tuple[RawFinding, ...]:
    if typed in ("", STANDARD):
        return ()
    from rulebinder.cards.designs.library import design_named  # Deferred: most of `validate`'s time is imports.

    try:
        return design_named(game, typed, place).warnings
    except InputError as error:
        return error.findings
