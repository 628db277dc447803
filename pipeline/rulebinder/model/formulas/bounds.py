"""What a figure is expected to be: `60%..80%`, `..3`, `2..`, or one figure such as `65/81`."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator

from rulebinder.model.files.record import Text
from rulebinder.model.findings import in_quotes

# The exact chance of a hundred dice has a few hundred digits.
_FRACTION = re.compile(r"-?[0-9]{1,400}/[1-9][0-9]{0,400}")
_DECIMAL = re.compile(r"(?P<digits>-?[0-9]{1,15}(?:\.(?P<places>[0-9]{1,9}))?)(?P<percent>%?)")
BETWEEN = re.compile(r"\.{2,3}|…")
_ADVICE = "Write a range such as 60%..80%, 2..5, 3.. or ..1/2, or one figure such as 65/81 or 80.2%."


@dataclass(frozen=True, slots=True)
class Bounds:
    """Both ends are allowed, and None is an open end.

    One rounded figure, such as 80.2%, stands for all that rounds to it. Halves round up, so `high` is then left out.
    """

    low: Fraction | None
    high: Fraction | None
    is_rounded: bool = False

    def holds(self, value: Fraction | int) -> bool:
        if self.low is not None and value < self.low:
            return False
        if self.high is None:
            return True
        return value < self.high if self.is_rounded else value <= self.high


def parse_bounds(text: str) -> Bounds:
    """Raises ValueError, with advice, for what is neither a range nor a figure."""
    tidy = "".join(text.split()).replace("−", "-")
    ends = BETWEEN.split(tidy)
    if len(ends) == 1:
        return _one_figure(tidy, text)
    if len(ends) > 2 or not any(ends):
        raise _unreadable(text)
    low = _figure(ends[0], text) if ends[0] else None
    high = _figure(ends[1], text) if ends[1] else None
    if low and high and ends[0].endswith("%") != ends[1].endswith("%") and max(low, high) > 1:
        raise ValueError(f"{in_quotes(text)} has % on one end only. Put it on both, as in 60%..80%.")
    if low is not None and high is not None and low > high:
        raise ValueError(f"{in_quotes(text)} starts above its end. Put the lower figure first.")
    return Bounds(low, high)


def _one_figure(figure: str, text: str) -> Bounds:
    value = _figure(figure, text)
    decimal = _DECIMAL.fullmatch(figure)
    if not decimal or not (decimal["places"] or decimal["percent"]):
        return Bounds(value, value)
    last_digit = Fraction(1, 10 ** len(decimal["places"] or ""))
    if decimal["percent"]:
        last_digit /= 100
    return Bounds(value - last_digit / 2, value + last_digit / 2, is_rounded=True)


def _figure(figure: str, text: str) -> Fraction:
    if _FRACTION.fullmatch(figure):
        return Fraction(figure)
    decimal = _DECIMAL.fullmatch(figure)
    if not decimal:
        raise _unreadable(text)
    value = Fraction(decimal["digits"])
    return value / 100 if decimal["percent"] else value


def _unreadable(text: str) -> ValueError:
    return ValueError(f"{in_quotes(text)} is neither a figure nor a range. {_ADVICE}")


def _checked(text: str) -> str:
    parse_bounds(text)
    return text


BoundsText = Annotated[Text, AfterValidator(_checked)]
