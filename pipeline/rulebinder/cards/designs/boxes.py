"""One side of one card as the tree of boxes that design.typ draws: conditions settled, and braces filled in."""

import re
from dataclasses import dataclass, field
from typing import Any

from rulebinder.cards.designs.design import PAINT_KEYS, Design, PlannedBox, Side
from rulebinder.cards.designs.roles import symbol_called
from rulebinder.cards.designs.values import ATTRIBUTES, NAMES, STATES, CardState, CardValues, Value, flag, plain
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.blocks import EVERY_WORD, Run, mark_words, words_of
from rulebinder.cards.faces.inlines import Inline, Inlines
from rulebinder.model.files.design import MOST_REPEATS
from rulebinder.model.files.design_values import Condition, Paint
from rulebinder.model.filters import spelling
from rulebinder.model.game import Game
from rulebinder.model.text.names import slug
from rulebinder.model.text.symbols import find_symbols

Node = dict[str, Any]

BRACES = re.compile(r"\{([^{}]+)\}")
_DOT = "circle"


def split_name(typed: str) -> tuple[str, str]:
    """`cost.label` as the name and its attribute."""
    name, _, attribute = typed.rpartition(".")
    return (name, attribute) if name and attribute in ATTRIBUTES else (typed, "")


def is_known(game: Game, name: str) -> bool:
    """A design may serve several kinds, so a field of any of them is known, and is empty on the others' cards."""
    return name in NAMES or any(name in kind.fields for kind in game.kinds.values())


@dataclass(slots=True)
class Tree:
    """`shown` has the fields in its boxes, and `text` if the text is in one. `parts` has each box's `show`."""

    root: Node = field(default_factory=dict)
    shown: set[str] = field(default_factory=set)
    parts: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True, eq=False)
class CardBoxes:
    """A design applied to a card. Its tree depends on the state of the card, which is known only while it is fitted."""

    design: Design
    side: Side
    values: CardValues
    inlines: Inlines
    assets: Assets
    art: str
    is_round: bool
    has_stamp: bool = True
    is_back: bool = False

    def tree(self, state: CardState) -> Tree:
        return _Filler(self, state).fill()


class _Filler:
    def __init__(self, card: CardBoxes, state: CardState) -> None:
        self._card = card
        self._game = card.assets.game
        self._tree = Tree()
        self._own: dict[str, Value | None] = {name: flag(getattr(state, name.replace("-", "_"))) for name in STATES}
        self._own |= {"part": plain(state.part), "stamp": plain(state.stamp if card.has_stamp else ""), "each": None}
        design = card.design
        applied = []
        for number, variant in enumerate(design.variants):
            if self._applies(variant.value.when, variant.value.unless):
                applied.append(number)
        self._plan = design.plan(card.side, tuple(applied))

    def fill(self) -> Tree:
        children = self._nodes(self._plan.boxes)
        self._tree.root = {"children": children, "colour": self._plan.card_colour, "round": self._card.is_round}
        return self._tree

    def _value(self, typed: str) -> Value | None:
        name, attribute = split_name(typed)
        value = self._own[name] if name in self._own else self._card.values.get(name)
        if value is None or not attribute:
            return value
        words = getattr(value, attribute)
        if attribute == "symbol":
            inline = self._card.inlines.named(words) if words else None
            return Value((Run(self._card.inlines.letter_for(inline)),), symbol=words) if inline else None
        shown = value.fields if attribute == "figure" else ()
        return Value((Run(words),), figure=words, fields=shown, matches=(words,)) if words else None

    def _applies(self, when: tuple[Condition, ...], unless: tuple[Condition, ...]) -> bool:
        return all(map(self._holds, when)) and not any(map(self._holds, unless))

    def _holds(self, condition: Condition) -> bool:
        value = self._value(condition.name)
        if not condition.values:
            return value is not None
        matches = value.matches if value else ("false", "no")
        return not set(map(spelling, condition.values)).isdisjoint(map(spelling, matches))

    def _nodes(self, boxes: tuple[PlannedBox, ...]) -> list[Node]:
        nodes = []
        for planned in boxes:
            if planned.box.each:
                nodes += self._repeated(planned)
            else:
                nodes += self._node(planned)
        return nodes

    def _repeated(self, planned: PlannedBox) -> list[Node]:
        """Repeats do not nest, since that could multiply the boxes beyond all measure."""
        value = self._value(planned.box.each)
        if value is None or self._own["each"] is not None:
            return []
        nodes = []
        for item in value.items[: planned.box.most]:
            self._own["each"] = item
            nodes += self._node(planned)
        self._own["each"] = None
        if len(value.items) > planned.box.most:  # A field with values left over is printed with the rules.
            self._tree.shown -= set(value.items[planned.box.most].fields)
        return nodes

    def _node(self, planned: PlannedBox) -> list[Node]:
        """No node for a box that has nothing to show on this card."""
        box = planned.box
        if not self._applies(box.when, box.unless):
            return []
        content = self._content(planned)
        if content is None:
            return []
        children = self._nodes(planned.children)
        if box.layout and not children:
            return []
        node = planned.settings | content | {"name": planned.name}
        if children:
            node["children"] = children
        if node.get("show") == "rules" or any(child.get("has_rules") for child in children):
            node["has_rules"] = True
        each = self._own["each"]
        return [_with_each_colour(node, each.colour if each and each.colour else "card")]

    def _content(self, planned: PlannedBox) -> Node | None:
        box = planned.box
        ink = planned.settings.get("colour", self._plan.text_colour)
        if box.text:
            return self._text(box.text, box.separator, ink)
        if box.symbol or box.pips:
            return self._symbols(planned)
        if box.picture:
            return self._picture(planned)
        if box.show == "art":
            return self._art()
        if box.show == "rules" and self._card.is_back:  # A back cannot continue on further cards.
            text = self._text(("{text}",), "", ink)
            return None if text is None else text | {"show": None}
        if box.show:
            self._tree.parts.append(box.show)
            return {"colour": ink}
        return {}

    def _text(self, patterns: tuple[str, ...], separator: str, ink: Paint) -> Node | None:
        parts: list[list[Run]] = []
        shown: set[str] = set()
        for pattern in patterns:
            runs = self._runs(pattern, shown)
            if runs and words_of(runs).strip() and runs not in parts:
                parts.append(runs)
        if not parts:
            return None
        joined = parts[0]
        for part in parts[1:]:
            joined += [Run(self._card.inlines.mark(separator)), *part]
        self._tree.shown |= shown
        return {"runs": mark_words(joined, EVERY_WORD), "colour": ink, "would_be_missed": bool(shown)}

    def _runs(self, pattern: str, shown_so_far: set[str]) -> list[Run] | None:
        """None if the card has nothing for one of its names."""
        runs: list[Run] = []
        shown: list[str] = []
        position = 0
        for match in BRACES.finditer(pattern):
            if not is_known(self._game, split_name(match[1])[0]):
                continue
            value = self._value(match[1])
            if value is None:
                return None
            runs += [Run(self._card.inlines.mark(pattern[position : match.start()])), *value.runs]
            shown += ["text"] if match[1] == "text" else value.fields
            position = match.end()
        runs.append(Run(self._card.inlines.mark(pattern[position:])))
        shown_so_far.update(shown)
        return runs

    def _symbols(self, planned: PlannedBox) -> Node | None:
        box = planned.box
        count, count_fields = self._count(box.pips) if box.pips else (1, ())
        inline, symbol_fields = self._symbol(box.symbol or _DOT)
        if inline is None or count is None:
            return None
        self._tree.shown.update(count_fields + symbol_fields)
        ink = Paint(inline.colour) if inline.colour else self._plan.text_colour
        return {"inline": inline, "count": count, "colour": planned.settings.get("colour", ink)} if count else None

    def _count(self, pattern: str) -> tuple[int | None, tuple[str, ...]]:
        """None for a value that pips cannot show."""
        match = BRACES.fullmatch(pattern)
        value = self._value(match[1]) if match else plain(pattern)
        if value is None or not value.figure.isdecimal() or len(value.figure) > len(str(MOST_REPEATS)):
            return None, ()
        return (int(value.figure) if int(value.figure) <= MOST_REPEATS else None), value.fields

    def _symbol(self, pattern: str) -> tuple[Inline | None, tuple[str, ...]]:
        """In braces: the symbol that a value stands for or names. Any braces round a symbol's own name are dropped."""
        inlines = self._card.inlines
        match = BRACES.fullmatch(pattern)
        if not match or not is_known(self._game, split_name(match[1])[0]):
            return inlines.named(match[1] if match else pattern), ()
        value = self._value(match[1])
        if value is None:
            return None, ()
        if not value.fields:
            return inlines.named(value.symbol), ()
        typed = value.matches[0]
        names = [name for name, _ in find_symbols(self._game, typed)]
        names += [typed, symbol_called(self._game, typed), slug(typed)]
        inline = next(filter(None, map(inlines.named, filter(None, names))), None)
        return inline, value.fields if len(value.items) <= 1 else ()

    def _picture(self, planned: PlannedBox) -> Node | None:
        """A value goes into the path as an id, unless it is the whole path."""
        path = planned.box.picture
        fields: list[str] = []
        for match in BRACES.finditer(planned.box.picture):
            value = self._value(match[1])
            if value is None or not value.matches:
                return None
            typed = value.matches[0]
            path = path.replace(match[0], typed if match[0] == planned.box.picture else slug(typed))
            fields += value.fields
        place = self._card.design.place_of(self._card.side, planned.name, "picture")
        name = self._card.assets.picture(path, place)
        if not name:
            return None
        self._tree.shown.update(fields)
        return {"image": name}

    def _art(self) -> Node | None:
        if not self._card.art:
            return None
        focus = self._card.values.focus()
        return {"image": self._card.art, "focus": focus} if focus else {"image": self._card.art}


def _with_each_colour(node: Node, colour: str) -> Node:
    for key in PAINT_KEYS:
        if key in node and node[key].base == "each":
            node[key] = node[key]._replace(base=colour)
    if "fill" in node:
        node["fill"] = [paint._replace(base=colour) if paint.base == "each" else paint for paint in node["fill"]]
    return node
