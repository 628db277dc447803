"""What formulas work on: numbers, true and false, words, entries, and flat lists of those."""

import re
from typing import Any, Self

# A choice's values are words, even when they are 4, 6 and 8, or d4, d6 and d8.
_NUMERAL = re.compile(r"d?(-?[0-9]{1,9})")
_WHOLE_NUMBER = re.compile(r"[-+−]?[0-9]{1,9}")


class EntryValue(str):
    """An entry in a formula. It reads as its id, but is never equal to an entry of another kind with that id."""

    __slots__ = ("key", "name")
    key: str
    name: str

    def __new__(cls, key: str, name: str) -> Self:
        entry = super().__new__(cls, key.partition(":")[2])
        entry.key = key
        entry.name = name
        return entry

    def __eq__(self, other: object) -> bool:
        if isinstance(other, EntryValue):
            return self.key == other.key
        return other in (str(self), self.key)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def number_in(value: Any) -> int | None:
    """The number that words such as '8' or 'd8' stand for."""
    numeral = _NUMERAL.fullmatch(value) if isinstance(value, str) else None
    return int(numeral[1]) if numeral else None


def number_or_words(typed: str) -> int | str:
    """A die's face or a table's cell: a whole number if it is one."""
    text = typed.strip()
    return int(text.replace("−", "-")) if _WHOLE_NUMBER.fullmatch(text) else text


def are_equal(left: Any, right: Any) -> bool:
    if isinstance(left, str):
        return number_in(left) == right if isinstance(right, int) else bool(left == right)
    if isinstance(right, str):
        return isinstance(left, int) and left == number_in(right)
    if isinstance(left, list) and isinstance(right, list):
        return len(left) == len(right) and all(map(are_equal, left, right))
    return bool(left == right)


def count_in(items: Any, wanted: Any) -> int:
    """How often something is in a list, or some words are in a text."""
    if isinstance(items, str):
        return items.count(wanted)
    return len([item for item in items if are_equal(item, wanted)])
