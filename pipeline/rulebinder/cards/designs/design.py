"""A design with all that it extends, and the tree of boxes that a choice of its variants gives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from rulebinder.model.files.design import CONTENT_KEYS, Changes, DesignBox, DesignFile, Variant
from rulebinder.model.files.design_values import Condition, Paint
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, RawFinding

Side = Literal["boxes", "back"]
SIDES: tuple[Side, ...] = ("boxes", "back")

# Colours that every design has. Those that depend on the card are worked out as it is drawn.
CARD_COLOURS = ("card", "accent", "on-card", "each")
PLAIN_COLOURS = {"black": Paint("#000000"), "white": Paint("#ffffff"), "text": Paint("#000000")}
PLAIN_FONTS = {"text": "Libertinus Serif"}
PAINT_KEYS = ("texture_colour", "stroke", "shadow", "colour", "label_colour", "halo")
# Typst works through the boxes by recursion, of which it allows only so much.
_DEEPEST = 8
# These decide what is drawn, which is settled before Typst sees the box.
_SETTLED_KEYS = (
    *("inside", "after", "when", "unless", "hidden", "each", "most"),
    *("text", "separator", "picture", "symbol", "pips"),
)


@dataclass(frozen=True, slots=True)
class PlannedBox:
    """`settings` are the keys that Typst needs, where they are not the default, with colours and fonts looked up.

    `place` is where its picture is named.
    """

    name: str
    box: DesignBox
    settings: dict[str, Any]
    children: tuple["PlannedBox", ...]
    place: Place


@dataclass(frozen=True, slots=True)
class BoxPlan:
    boxes: tuple[PlannedBox, ...]
    card_colour: Paint
    text_colour: Paint


def default_settings() -> dict[str, Any]:
    return {key: value for key, value in DesignBox() if key not in _SETTLED_KEYS}


class Design:
    """`layers` start with the design that the others extend."""

    def __init__(self, layers: Sequence[Placed[DesignFile]]) -> None:
        self.layers = layers
        self.variants: list[Placed[Variant]] = []
        stated: dict[str, Any] = {}
        self.leave_out: set[str] = set()
        for layer in layers:
            self.variants += variants_of(layer)
            stated |= _stated(layer.value)
            self.leave_out.update(layer.value.leave_out)
        merged = DesignFile().model_copy(update=stated)
        self.size = merged.size
        self.round = merged.round
        self.uses_roles = merged.roles
        self.looks_by_name = merged.looks_by_name
        self.safe_zone = merged.safe_zone
        self.conditions = {side: list(dict.fromkeys(self._conditions_of(side))) for side in SIDES}
        self.lists_fields = any(box.each == "fields" for box in self.all_boxes())
        self.shows_rules = any(box.show == "rules" for box in self.all_boxes())
        self._plans: dict[tuple[Side, tuple[int, ...]], BoxPlan] = {}

    def changes(self) -> list[Placed[Any]]:
        """Every part of it that may give boxes, colours or fonts."""
        return [*self.layers, *self.variants]

    def names(self, name: str, side: Side = "boxes") -> bool:
        """Whether a condition asks about it."""
        return any(condition.name == name for condition in self.conditions[side])

    def has_back(self) -> bool:
        return any(change.value.back for change in self.changes())

    def place_of(self, side: Side, name: str, key: str = "") -> Place:
        """The last place outside a variant that gives the box or its key, or else the first inside one."""
        changes: list[Placed[Any]] = [*reversed(self.layers), *self.variants]
        for change in changes:
            box = getattr(change.value, side).get(name)
            if box is not None and not key:
                return change.place.at(side, name).key()
            if box is not None and key in box.model_fields_set:
                return change.place.at(side, name, key)
        return self.layers[-1].place

    def place_of_rules(self) -> Place:
        for change in self.changes():
            for name, box in change.value.boxes.items():
                if box.show == "rules":
                    return self.place_of("boxes", name)
        return self.layers[-1].place

    def plan(self, side: Side, variants: tuple[int, ...]) -> BoxPlan:
        """`variants` are the numbers of those that apply."""
        if (side, variants) not in self._plans:
            self._plans[side, variants] = _Planner(self, side, self._applied(variants)).plan()
        return self._plans[side, variants]

    def _applied(self, variants: tuple[int, ...]) -> Iterator[Changes]:
        """What a design states wins over all of the one that it extends, whose variants its author may never see."""
        numbers = count()
        for layer in self.layers:
            yield layer.value
            for variant in layer.value.variants:
                if next(numbers) in variants:
                    yield variant

    def _conditions_of(self, side: Side) -> Iterator[Condition]:
        for variant in self.variants:
            if getattr(variant.value, side) or variant.value.colours or variant.value.fonts:
                yield from variant.value.when + variant.value.unless
        for change in self.changes():
            for box in getattr(change.value, side).values():
                yield from box.when + box.unless

    def all_boxes(self) -> Iterator[DesignBox]:
        for change in self.changes():
            yield from change.value.boxes.values()
            yield from change.value.back.values()


def variants_of(layer: Placed[DesignFile]) -> list[Placed[Variant]]:
    return [Placed(variant, layer.place.at("variants", index)) for index, variant in enumerate(layer.value.variants)]


def _stated(record: DesignBox | DesignFile) -> dict[str, Any]:
    return {key: getattr(record, key) for key in record.model_fields_set}


def _overlaid(under: DesignBox, over: DesignBox) -> DesignBox:
    """A box that is given something else to hold drops what it held."""
    stated = _stated(over)
    held = [key for key in CONTENT_KEYS if getattr(over, key)]
    if held or over.pips:
        dropped = [key for key in (*CONTENT_KEYS, "pips") if key not in stated]
        if held in ([], ["symbol"]):  # Pips and their symbol go together.
            dropped = [key for key in dropped if key not in ("symbol", "pips")]
        stated |= {key: DesignBox.model_fields[key].default for key in dropped}
    return under.model_copy(update=stated)


class _Planner:
    def __init__(self, design: Design, side: Side, applied: Iterable[Changes]) -> None:
        self._design = design
        self._side = side
        self._colours = dict(PLAIN_COLOURS)
        self._fonts = dict(PLAIN_FONTS)
        self._boxes: dict[str, DesignBox] = {}
        self._defaults = default_settings()
        for changes in applied:
            self._colours |= changes.colours
            self._fonts |= changes.fonts
            for name, box in getattr(changes, side).items():
                self._boxes[name] = _overlaid(self._boxes[name], box) if name in self._boxes else box

    def plan(self) -> BoxPlan:
        for name in self._boxes:
            self._check_nesting(name)
        card_colour = self._paint(self._colours.get("card", Paint("card")))
        return BoxPlan(self._children_of(""), card_colour, self._paint(Paint("text")))

    def _check_nesting(self, name: str) -> None:
        outer = name
        for _ in range(_DEEPEST):
            # A box that only some variant gives takes what is inside it along.
            outer = self._boxes[outer].inside if outer in self._boxes else ""
        if outer:
            message = f"The box '{name}' is inside itself, or inside more than {_DEEPEST - 1} others. Check 'inside'."
            raise InputError(RawFinding("bad-design", message, self._design.place_of(self._side, name, "inside")))

    def _children_of(self, parent: str) -> tuple[PlannedBox, ...]:
        names = [name for name, box in self._boxes.items() if box.inside == parent]
        for name in list(names):
            before = self._boxes[name].after
            if before in names and before != name:
                names.remove(name)
                names.insert(names.index(before) + 1, name)
        children = []
        for name in names:
            box = self._boxes[name]
            if not box.hidden:
                place = self._design.place_of(self._side, name, "picture")
                children.append(PlannedBox(name, box, self._settings(box), self._children_of(name), place))
        return tuple(children)

    def _settings(self, box: DesignBox) -> dict[str, Any]:
        settings = {key: getattr(box, key) for key in sorted(self._defaults)}
        settings["fill"] = tuple(map(self._paint, box.fill))
        for key in PAINT_KEYS:
            if settings[key]:
                settings[key] = self._paint(settings[key])
        if box.text or box.show == "rules":
            settings["font"] = self._fonts.get(box.font, box.font)
        return {key: value for key, value in settings.items() if value != self._defaults[key]}

    def _paint(self, paint: Paint) -> Paint:
        """Follows names down to a colour. A tone or an opacity replaces that of the colour that it is put on."""
        for _ in self._colours:  # No chain is longer than this, unless it is a circle.
            if paint.base in CARD_COLOURS or paint.base not in self._colours:
                break
            named = self._colours[paint.base]
            tone = named.tone if paint.tone is None else paint.tone
            opacity = named.opacity if paint.opacity is None else paint.opacity
            paint = Paint(named.base, tone, opacity)
        if paint.base not in CARD_COLOURS and not paint.base.startswith("#"):
            message = f"The colour '{paint.base}' needs a value outside the variants, and not in terms of itself."
            raise InputError(RawFinding("bad-design", message, self._place_of_colour(paint.base)))
        return paint

    def _place_of_colour(self, name: str) -> Place:
        for change in reversed(self._design.changes()):
            if name in change.value.colours:
                place: Place = change.place.at("colours", name)
                return place.key()
        return self._design.layers[-1].place
