"""What the names in a design mean at one box of one card: its values, its state, and the repeat at hand."""

import re

from rulebinder.cards.designs.values import NAMES, STATES, CardState, CardValues, Value, flag, plain
from rulebinder.cards.faces.blocks import INLINE, Run
from rulebinder.model.files.design_values import Condition
from rulebinder.model.filters import spelling
from rulebinder.model.game import Game

BRACES = re.compile(r"\{([^{}]+)\}")
# What may follow a name and a dot.
_ATTRIBUTES = ("label", "figure", "symbol", "drawn")


def split_name(typed: str) -> tuple[str, str]:
    """`cost.label` as the name and its attribute."""
    name, _, attribute = typed.rpartition(".")
    return (name, attribute) if name and attribute in _ATTRIBUTES else (typed, "")


def is_known(game: Game, typed: str) -> bool:
    """A design may serve several kinds, so a field of any of them is known, and is empty on the others' cards."""
    name, _ = split_name(typed)
    return name in NAMES or any(name in kind.fields for kind in game.kinds.values())


class NameScope:
    def __init__(self, values: CardValues, state: CardState) -> None:
        self.values = values
        self.each: Value | None = None
        self._of_state = {name: flag(getattr(state, name.replace("-", "_"))) for name in STATES}
        self._of_state["part"] = plain(state.part)
        self._of_state["stamp"] = plain(state.stamp) if values.get("id") else None

    def value(self, typed: str) -> Value | None:
        name, attribute = split_name(typed)
        if name == "each":
            value = self.each
        elif name in self._of_state:
            value = self._of_state[name]
        else:
            value = self.values.get(name)
        return self._attribute(value, attribute) if value and attribute else value

    def allows(self, when: tuple[Condition, ...], unless: tuple[Condition, ...]) -> bool:
        return all(map(self._holds, when)) and not any(map(self._holds, unless))

    def _holds(self, condition: Condition) -> bool:
        value = self.value(condition.name)
        if not condition.values:
            return value is not None
        matches = value.matches if value else ("false", "no")
        return not set(map(spelling, condition.values)).isdisjoint(map(spelling, matches))

    def _attribute(self, value: Value, attribute: str) -> Value | None:
        """Only the figure shows the field."""
        if attribute == "label":
            return plain(value.label)
        if attribute == "drawn":
            return flag(not INLINE.sub("", value.figure).replace("\N{WORD JOINER}", "").strip())
        if attribute == "figure":
            return Value((Run(value.figure),), figure=value.figure, fields=value.fields, matches=(value.figure,))
        inlines = self.values.inlines
        inline = inlines.named(value.symbol) if value.symbol else None
        return Value((Run(inlines.letter_for(inline)),), symbol=value.symbol) if inline else None
