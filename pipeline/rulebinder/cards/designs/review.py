"""What is wrong with a game's own design files, as far as can be told without a card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from rulebinder.cards.designs.design import CARD_COLOURS, PAINT_KEYS, PLAIN_COLOURS, SIDES, Design, Side, variants_of
from rulebinder.cards.designs.fonts import font_families
from rulebinder.cards.designs.roles import SINGLE_ROLES, roles_of
from rulebinder.cards.designs.scope import BRACES, is_known, split_name
from rulebinder.cards.designs.values import NAMES
from rulebinder.cards.faces.assets import picture_finding
from rulebinder.cards.geometry import read_size
from rulebinder.model.files.design import CONTENT_KEYS, DesignBox, DesignFile, Variant
from rulebinder.model.files.design_values import Condition, Paint
from rulebinder.model.files.kinds import PLAIN_NUMBER_TYPES, FieldSpec
from rulebinder.model.files.record import Placed
from rulebinder.model.filters import spelling
from rulebinder.model.findings import InputError, Place, RawFinding, Severity, UsageError, did_you_mean, errors_in
from rulebinder.model.game import Game
from rulebinder.model.text.symbols import find_symbols
from rulebinder.store.icons import icon_names

# Each box is laid out for each card, and each variant is tried on it.
_MOST_BOXES = 300
_MOST_VARIANTS = 300
_FIGURE = re.compile(r"[-+−]?\d+(?:[.,]\d+)?(?: [^\W\d]|$)")


def review(
    game: Game, design: Design, own_layers: Sequence[Placed[DesignFile]], usual_values: set[str]
) -> list[RawFinding]:
    """`usual_values` are never taken for misspellings, since a copy of a built-in design holds them all."""
    findings = list(_Reviewer(game, design, usual_values).findings(own_layers))
    if errors_in(findings):
        return findings
    # Planning finds boxes and colours that go round in a circle.
    each_variant_alone = [(number,) for number in range(len(design.variants))]
    try:
        for side, variants in product(SIDES, [(), *each_variant_alone]):
            design.plan(side, variants)
    except InputError as error:
        findings += error.findings
    return findings


def _finding(message: str, place: Place, severity: Severity = "error") -> RawFinding:
    return RawFinding("bad-design", message, place, severity)


def _needed_boxes(boxes: Mapping[str, DesignBox]) -> Iterator[str]:
    """Those that draw something, hold other boxes, or take up room in another."""
    for name, box in boxes.items():
        draws = any(getattr(box, key) for key in (*CONTENT_KEYS, "pips", "fill", "stroke", "shadow"))
        is_spacer = box.inside and (box.width or box.height)
        if draws or is_spacer or box.texture != "none":
            yield name
        yield box.inside


def _colours_used(design: Design) -> set[str]:
    paints: list[Paint | None] = []
    for change in design.changes():
        paints += change.value.colours.values()
    for box in design.all_boxes():
        paints += [*box.fill, *(getattr(box, key) for key in PAINT_KEYS)]
    return {paint.base for paint in paints if paint}


class _Reviewer:
    def __init__(self, game: Game, design: Design, usual_values: set[str]) -> None:
        self._game = game
        self._usual_values = usual_values
        self._design = design
        self._colours = {*CARD_COLOURS, *PLAIN_COLOURS}
        self._fonts = {"text"}
        self._boxes: dict[Side, set[str]] = {side: set() for side in SIDES}
        self._needed: dict[Side, set[str]] = {side: set() for side in SIDES}
        for change in design.changes():
            self._colours.update(change.value.colours)
            self._fonts.update(change.value.fonts)
            for side in SIDES:
                self._boxes[side].update(getattr(change.value, side))
                self._needed[side].update(_needed_boxes(getattr(change.value, side)))
        self._used_colours = {*_colours_used(design), "card", "text"} & self._colours
        self._used_fonts = {box.font for box in design.all_boxes()} & self._fonts | {"text"}
        self._names = set(NAMES)
        for kind in game.kinds.values():
            self._names.update(kind.fields)

    def findings(self, layers: Sequence[Placed[DesignFile]]) -> Iterator[RawFinding]:
        if max(map(len, self._boxes.values())) > _MOST_BOXES or len(self._design.variants) > _MOST_VARIANTS:
            message = f"A design has at most {_MOST_BOXES} boxes a side and {_MOST_VARIANTS} variants. Simplify it."
            yield _finding(message, layers[-1].place)
            return
        for layer in layers:
            yield from self._check_file(layer.value, layer.place)
            yield from self._check_changes(layer)
            for variant in variants_of(layer):
                yield from self._check_conditions(variant.value, variant.place)
                yield from self._check_changes(variant)

    def _check_file(self, file: DesignFile, place: Place) -> Iterator[RawFinding]:
        if file.size:
            try:
                read_size(file.size)
            except UsageError as error:
                yield _finding(str(error), place.at("size"))
        for index, name in enumerate(file.leave_out):
            yield from self._check_name(name, place.at("leave_out", index))

    def _check_changes(self, changes: Placed[Any]) -> Iterator[RawFinding]:
        for name, paint in changes.value.colours.items():
            yield from self._check_paint(paint, changes.place.at("colours", name))
            yield from self._check_is_used("colour", name, self._used_colours, changes.place.at("colours", name))
        for name, family in changes.value.fonts.items():
            yield from self._check_family(family, changes.place.at("fonts", name))
            yield from self._check_is_used("font", name, self._used_fonts, changes.place.at("fonts", name))
        for side in SIDES:
            for name, box in getattr(changes.value, side).items():
                place = changes.place.at(side, name)
                yield from self._check_box(side, box, place)
                yield from self._check_content(box, place)
                yield from self._check_is_needed(side, name, place)

    def _check_box(self, side: Side, box: DesignBox, place: Place) -> Iterator[RawFinding]:
        for key in ("inside", "after"):
            other = getattr(box, key)
            if other and other not in self._boxes[side]:
                yield _finding(f"There is no box '{other}'.{did_you_mean(other, self._boxes[side])}", place.at(key))
        yield from self._check_conditions(box, place)
        for index, paint in enumerate(box.fill):
            yield from self._check_paint(paint, place.at("fill", index))
        for key in PAINT_KEYS:
            if getattr(box, key):
                yield from self._check_paint(getattr(box, key), place.at(key))
        if box.font not in self._fonts:
            yield from self._check_family(box.font, place.at("font"))

    def _check_content(self, box: DesignBox, place: Place) -> Iterator[RawFinding]:
        if box.each:
            yield from self._check_name(box.each, place.at("each"))
        patterns = [("text", pattern) for pattern in box.text]
        for key, pattern in [*patterns, ("picture", box.picture), ("symbol", box.symbol), ("pips", box.pips)]:
            for match in BRACES.finditer(pattern):
                if not any(find_symbols(self._game, match[0])):
                    yield from self._check_name(match[1], place.at(key).find(match[0]))
        if box.picture and not BRACES.search(box.picture):
            finding = picture_finding(self._game, box.picture, place.at("picture"))
            if finding:
                yield finding
        if box.symbol and not BRACES.fullmatch(box.symbol) and box.symbol not in self._game.config.symbols:
            yield from self._check_icon(box.symbol, place.at("symbol"))
        if box.pips and not (BRACES.fullmatch(box.pips) or box.pips.isdecimal()):
            yield _finding('Give a number, or a field in braces and quotes, such as "{level}".', place.at("pips"))

    def _check_is_needed(self, side: Side, name: str, place: Place) -> Iterator[RawFinding]:
        """A misspelt name makes a new box, which draws nothing, in place of changing the one that was meant."""
        if name not in self._needed[side]:
            advice = did_you_mean(name, self._boxes[side] - {name}) or " Give it a fill or something to show."
            yield _finding(f"The box '{name}' draws nothing.{advice}", place.key(), "warning")

    def _check_conditions(self, owner: DesignBox | Variant, place: Place) -> Iterator[RawFinding]:
        for key in ("when", "unless"):
            for condition in getattr(owner, key):
                yield from self._check_name(condition.name, place.at(key).find(condition.name))
                yield from self._check_choices(condition, place.at(key))

    def _check_choices(self, condition: Condition, place: Place) -> Iterator[RawFinding]:
        specs, choices = self._values_of(condition.name)
        is_number = bool(specs) and all(spec.type in PLAIN_NUMBER_TYPES for spec in specs)
        for value in condition.values:
            if value in self._usual_values or spelling(value) in map(spelling, choices):
                continue
            if is_number:
                advice = "" if _FIGURE.match(value) else " List the numbers themselves, as in [3, 4, 5]."
            else:
                # A value like no other may be one that the game is yet to use.
                advice = did_you_mean(value, choices)
            if advice:
                yield _finding(f"'{value}' is not a value of '{condition.name}'.{advice}", place.find(value), "warning")

    def _values_of(self, name: str) -> tuple[list[FieldSpec], set[str]]:
        """The fields that a name stands for, and all the values that they offer or that an entry gives them."""
        specs = []
        values: set[str] = set()
        for kind_id, kind in self._game.kinds.items():
            field = roles_of(self._game, kind_id).single.get(name, "") if name in SINGLE_ROLES else name
            if field in kind.fields:
                spec = kind.fields[field]
                specs.append(spec)
                values.update(spec.values, spec.labels.values())
                for entry in self._game.entries_of(kind_id) if spec.type != "boolean" else ():
                    values.update(map(str, entry.values_of(field)))
        return specs, values

    def _check_is_used(self, noun: str, name: str, used: set[str], place: Place) -> Iterator[RawFinding]:
        """In a design that extends another, a misspelt name changes nothing. One that stands alone may hold a spare."""
        if name not in used and len(self._design.layers) > 1:
            advice = did_you_mean(name, used) or f" Those in use are {', '.join(sorted(used))}."
            yield _finding(f"No box uses the {noun} '{name}'.{advice}", place.key(), "warning")

    def _check_name(self, typed: str, place: Place) -> Iterator[RawFinding]:
        name, _ = split_name(typed)
        if not is_known(self._game, name):
            yield _finding(f"No kind has a field '{name}'.{did_you_mean(name, self._names)}", place, "warning")

    def _check_paint(self, paint: Paint, place: Place) -> Iterator[RawFinding]:
        if not paint.base.startswith("#") and paint.base not in self._colours:
            advice = did_you_mean(paint.base, self._colours) or " Name it under 'colours', or write it as \"#aa3300\"."
            yield _finding(f"There is no colour '{paint.base}'.{advice}", place)

    def _check_family(self, family: str, place: Place) -> Iterator[RawFinding]:
        families = font_families(self._game)
        if family.casefold() not in map(str.casefold, families):
            advice = did_you_mean(family, [*families, *self._fonts])
            advice = advice or f" Put its file in the game's fonts/ folder, or use one of {', '.join(families)}."
            yield _finding(f"There is no font '{family}', so another is used.{advice}", place, "warning")

    def _check_icon(self, name: str, place: Place) -> Iterator[RawFinding]:
        icons = icon_names()
        if name not in icons:
            advice = did_you_mean(name, self._game.config.symbols) or did_you_mean(name, icons)
            yield _finding(f"'{name}' is no symbol of the game and no Material Design icon.{advice}", place)
