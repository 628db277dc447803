"""One side of one card as a tree of boxes: its variants chosen, its conditions settled and its repeats made."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulebinder.cards.designs.contents import Content, Contents
from rulebinder.cards.designs.design import PAINT_KEYS, Design, PlannedBox, Side
from rulebinder.cards.designs.scope import NameScope
from rulebinder.cards.designs.values import CardState, CardValues
from rulebinder.cards.faces.assets import Assets
from rulebinder.model.files.design_values import Paint


class FilledBox(NamedTuple):
    """A box as it is on this card. `has_rules` is set on the box of the rules, and on those that it is inside."""

    name: str
    settings: dict[str, Any]
    content: dict[str, Any]
    children: list["FilledBox"]
    has_rules: bool


@dataclass(slots=True)
class Tree:
    """`shown` has the fields in its boxes, and `text` if the text is in one. `parts` has each box's `show`."""

    colour: Paint
    nodes: list[FilledBox] = field(default_factory=list)
    shown: set[str] = field(default_factory=set)
    parts: list[str] = field(default_factory=list)

    def appearance(self) -> list[Any]:
        """All that decides what is drawn, in the design's own terms, so that it can go into a stamp."""
        return [self.colour, _appearance(self.nodes)]


def _appearance(nodes: list[FilledBox]) -> list[Any]:
    return [[node.settings, node.content, _appearance(node.children)] for node in nodes]


@dataclass(frozen=True, slots=True, eq=False)
class CardBoxes:
    """A design applied to a card. Its tree depends on the state of the card, which is known only while it is fitted."""

    design: Design
    side: Side
    values: CardValues
    assets: Assets
    is_round: bool

    def tree(self, state: CardState) -> Tree:
        return _TreeBuilder(self, state).build()


class _TreeBuilder:
    def __init__(self, card: CardBoxes, state: CardState) -> None:
        self._scope = NameScope(card.values, state)
        applied = []
        for number, variant in enumerate(card.design.variants):
            if self._scope.allows(variant.value.when, variant.value.unless):
                applied.append(number)
        self._plan = card.design.plan(card.side, tuple(applied))
        self._contents = Contents(self._scope, card.assets, self._plan.text_colour)
        self._tree = Tree(self._plan.card_colour)

    def build(self) -> Tree:
        self._tree.nodes = self._nodes(self._plan.boxes)
        return self._tree

    def _nodes(self, boxes: tuple[PlannedBox, ...]) -> list[FilledBox]:
        nodes = []
        for planned in boxes:
            if planned.box.each:
                nodes += self._repeated(planned)
            else:
                nodes += self._node(planned)
        return nodes

    def _repeated(self, planned: PlannedBox) -> list[FilledBox]:
        """Repeats do not nest, since that could multiply the boxes beyond all measure."""
        value = self._scope.value(planned.box.each)
        if value is None or self._scope.each is not None:
            return []
        nodes = []
        for item in value.items[: planned.box.most]:
            self._scope.each = item
            nodes += self._node(planned)
        self._scope.each = None
        # A field is printed with the rules unless all its values are here.
        for left_over in value.items[planned.box.most :]:
            self._tree.shown -= set(left_over.fields)
        return nodes

    def _node(self, planned: PlannedBox) -> list[FilledBox]:
        """No node for a box that has nothing to show on this card."""
        box = planned.box
        content = self._contents.of(planned) if self._scope.allows(box.when, box.unless) else None
        if content is None:
            return []
        children = self._nodes(planned.children)
        if box.layout and not children:
            return []
        settings = self._settings(planned, content)
        self._tree.shown.update(content.shown)
        if settings.get("show"):
            self._tree.parts.append(settings["show"])
        has_rules = settings.get("show") == "rules" or any(child.has_rules for child in children)
        return [FilledBox(planned.name, settings, content.data, children, has_rules)]

    def _settings(self, planned: PlannedBox, content: Content) -> dict[str, Any]:
        """With the colour `each` as that of the value at hand, or else the card's."""
        settings = planned.settings | content.settings
        each = self._scope.each
        if each is None or not each.colour:
            return settings

        def own(paint: Paint) -> Paint:
            return paint._replace(base=each.colour) if paint.base == "each" else paint

        for key in settings.keys() & PAINT_KEYS:
            settings[key] = own(settings[key])
        if "fill" in settings:
            settings["fill"] = tuple(map(own, settings["fill"]))
        return settings
