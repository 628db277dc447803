"""The values that a piece of state or an input can hold. js/encounters/slots.js is its twin."""

from typing import Any

from rulebinder.encounters.fight import NOBODY, Member, as_items, as_plain, is_member
from rulebinder.encounters.rules import LIST_TYPES, CompiledSlot
from rulebinder.encounters.scope import MAX_ITEMS, TurnScope
from rulebinder.engine.pools import whole
from rulebinder.engine.program import RunError, errors_at
from rulebinder.engine.wording import as_text, fill, plain
from rulebinder.model.formulas.values import EntryValue


def blank(slot: CompiledSlot) -> Any:
    if slot.type in LIST_TYPES:
        return []
    if slot.type == "choice":
        return slot.choices[0][0]
    return {"number": 0, "flag": False, "member": NOBODY}[slot.type]


def from_plain(scope: TurnScope, slot: CompiledSlot, given: Any) -> Any:
    """A value that a file or a player gave, as formulas see it."""
    if slot.type in ("member", "members"):
        return fitted(slot, [scope.fight.member(member_id).as_value for member_id in as_items(given)])
    if slot.type == "entries":
        entries = scope.rules.program.entries
        return fitted(slot, [entries[key].as_value for key in given])
    return fitted(slot, given)


def fitted(slot: CompiledSlot, value: Any) -> Any:
    """A formula's value in the slot's own type. Raises RunError if it has no place there."""
    if slot.type == "number":
        return whole(value)
    if slot.type == "flag":
        return bool(value)
    items = as_items(value)
    for item in items:
        if not _can_hold(slot, item):
            raise RunError(f"{slot.label} cannot hold '{as_text(item)}'.")
    if len(items) > MAX_ITEMS:
        raise RunError(f"A list may hold at most {MAX_ITEMS} things.")
    if slot.type in LIST_TYPES:
        return items
    return items[0] if items else blank(slot)


def _can_hold(slot: CompiledSlot, item: Any) -> bool:
    if slot.type == "numbers":
        return type(item) is int
    if slot.type == "choice":
        return item in dict(slot.choices)
    if slot.type == "entries":
        return isinstance(item, EntryValue) and item.key in slot.keys
    return is_member(item)


def within_limits(scope: TurnScope, member: Member, slot: CompiledSlot, number: int) -> int:
    if slot.max is not None:
        number = min(number, whole(scope.for_member(member, slot.max)))
    if slot.min is not None:
        number = max(number, whole(scope.for_member(member, slot.min)))
    return number


def broken_limit(scope: TurnScope, member: Member, slot: CompiledSlot, value: Any) -> str:
    """What is wrong with a number that a person gave, if anything. The rules' own changes simply stop at the limit."""
    nearest = within_limits(scope, member, slot, value) if slot.type == "number" else value
    if nearest == value:
        return ""
    phrasebook = scope.rules.program.phrasebook
    blanks = {"name": member.name, "label": slot.label, "limit": nearest, "value": value}
    if nearest < value:
        return phrasebook.phrase("For {name}, {label} must be at most {limit}, not {value}.", **blanks)
    return phrasebook.phrase("For {name}, {label} must be at least {limit}, not {value}.", **blanks)


def in_words(scope: TurnScope, member: Member, slot: CompiledSlot, value: Any) -> str:
    if slot.type == "choice":
        return dict(slot.choices)[value]
    phrasebook = scope.rules.program.phrasebook
    words = []
    for item in as_items(value):
        with scope.naming({"me": member.as_value, "it": item}), errors_at(slot.place):
            words.append(plain(fill(slot.option, scope, phrasebook)).strip() or as_text(item, phrasebook))
    return ", ".join(words) or phrasebook.phrase("none")


def is_same(left: Any, right: Any) -> bool:
    return bool(as_plain(left) == as_plain(right))
