"""What a design shows of one card in all the states that the card can be printed in."""

from dataclasses import dataclass
from itertools import product
from typing import Any

from rulebinder.cards.designs.boxes import CardBoxes, Tree
from rulebinder.cards.designs.values import CardState
from rulebinder.model.files.kinds import NUMERIC_TYPES, Kind
from rulebinder.model.findings import InputError, RawFinding

# Stand-ins for what is known only once the card has been fitted and stamped.
_ANY_PART = "1 of 2"
_ANY_STAMP = "00000"


@dataclass(frozen=True, slots=True)
class Survey:
    """`shown` and `parts` are what the entry's first card has in every state. `trees` are all that it may look like."""

    shown: set[str]
    parts: set[str]
    trees: list[Any]


def survey(card: CardBoxes, kind: Kind) -> Survey:
    """It also settles `fields`, which lists what the other boxes leave."""
    states = _states(card)
    left_out = card.values.unprinted() | _told_by_looks(card, kind)
    left_out |= {card.values.field_in_role(name) for name in card.design.leave_out}
    if card.design.lists_fields:
        card.values.list_fields(left_out | _always_shown({state: card.tree(state) for state in states}))
    trees = {state: card.tree(state) for state in states}
    _check_rules_box(card, [tree.parts.count("rules") for state, tree in trees.items() if not state.blank])
    parts = set.intersection(
        *(set(tree.parts) for state, tree in trees.items() if not (state.continued or state.blank))
    )
    distinct = []
    for tree in trees.values():
        appearance = tree.appearance()
        if appearance not in distinct:
            distinct.append(appearance)
    return Survey(left_out | _always_shown(trees), parts, distinct)


def _states(card: CardBoxes) -> list[CardState]:
    """Those that the design tells apart. A card that continues is always crowded."""
    lengths = [CardState(stamp=_ANY_STAMP)]
    if not card.values.is_back:
        lengths.append(CardState(crowded=True, part=_ANY_PART, stamp=_ANY_STAMP))
        lengths.append(CardState(crowded=True, continued=True, part=_ANY_PART, stamp=_ANY_STAMP))
    if card.design.names("blank", card.side):
        lengths.append(CardState(blank=True, stamp=_ANY_STAMP))
    inks = (False, True) if card.design.names("low-ink", card.side) else (False,)
    turns = (False, True) if card.design.names("landscape", card.side) else (False,)
    return [state._replace(low_ink=ink, landscape=turn) for state, ink, turn in product(lengths, inks, turns)]


def _always_shown(trees: dict[CardState, Tree]) -> set[str]:
    return set.intersection(*(tree.shown for state, tree in trees.items() if not state.continued))


def _told_by_looks(card: CardBoxes, kind: Kind) -> set[str]:
    """A design that varies by a field's values, as a gem does by rarity, shows that field, unless it is a number."""
    fields = set()
    for condition in card.design.conditions[card.side]:
        name = card.values.field_in_role(condition.name)
        if condition.values and name in kind.fields and kind.fields[name].type not in NUMERIC_TYPES:
            fields.add(name)
    return fields


def _check_rules_box(card: CardBoxes, counts: list[int]) -> None:
    if max(counts) > 1:
        message = "More than one box shows the rules. Hide one, or give each a 'when'."
    elif max(counts) != min(counts):
        message = "The box that shows the rules must be there whether or not a card is crowded, continued or the like."
    else:
        return
    raise InputError(RawFinding("bad-design", message, card.design.layers[-1].place.at(card.side).key()))
