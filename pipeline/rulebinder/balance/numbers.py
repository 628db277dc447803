"""The numbers in an entry's fields, read and worded."""

import re
from collections.abc import Sequence
from typing import Any

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.text.display import formatted, in_figures

_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(?:\.[0-9]+)?")
# Within these limits, sums of squares neither overflow nor vanish.
_LARGEST = 1e15
_MOST_DECIMALS = 9
# A column of this many numbers with no two alike is taken to number the cards, not to describe them.
_FEWEST_SERIAL_NUMBERS = 10


def fixed_number(value: Any) -> float | None:
    """None for what has no one number, such as `X` or `1 or more`. Yes counts as 1, and no as 0.

    Text is read too, since a single `X` makes a spreadsheet's whole column text.
    """
    if isinstance(value, str):
        typed = value.strip().replace("−", "-")
        value = float(typed) if _NUMBER.fullmatch(typed) else None
    if not isinstance(value, int | float) or not abs(value) <= _LARGEST:
        return None
    return round(float(value), _MOST_DECIMALS)


def are_serial_numbers(values: Sequence[Any]) -> bool:
    """Whether they are whole numbers that run on, all different and with few gaps, as collectors' numbers do."""
    if len(values) < _FEWEST_SERIAL_NUMBERS or len(set(values)) < len(values):
        return False
    if not all(isinstance(value, int) for value in values):
        return False
    return bool(max(values) - min(values) < 2 * len(values))


def number_in_words(spec: FieldSpec, number: float) -> str:
    """As its field shows it, but without the unit, which a label beside it makes needless."""
    if spec.type == "boolean":
        return "yes" if number else "no"
    return formatted(spec, number) or rounded(number, _MOST_DECIMALS)


def rounded(number: float, places: int) -> str:
    """With no zeros at the end, and a true minus sign."""
    nearest = round(number, places) or 0  # Never "-0".
    return in_figures(nearest).replace("-", "−")


def listed(words: Sequence[str]) -> str:
    """As in `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} and {words[-1]}"
