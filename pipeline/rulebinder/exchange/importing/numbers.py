"""Numbers as people type them, with either decimal mark and any thousands separator."""

import math
import re
from collections.abc import Iterable
from typing import Any

from rulebinder.exchange.importing.cell_values import ShownNumber, Verbatim
from rulebinder.model.text.number_formats import MOST_DIGITS

POINT, COMMA = ".", ","
# Typographic minus signs, and the full-width forms of East Asian keyboards.
_TO_ASCII = str.maketrans("−–－＋．，０１２３４５６７８９", "---+.,0123456789")
_LEADING_ZERO = re.compile(r"[-+]?0\d")


def _number_form(mark: str, other_mark: str) -> re.Pattern[str]:
    has_a_digit = rf"(?=[\d{mark}]*\d)"
    in_thousands = rf"[1-9]\d{{0,2}}(?:[{other_mark} '’\xa0\u202f]\d{{3}})+"
    decimals = rf"(?:[{mark}]\d+)?"
    exponent = r"(?:E[-+]\d\d)?"  # Only as a spreadsheet program writes it, since `1E3` may be a card's code.
    return re.compile(rf"[-+]?{has_a_digit}(?:\d*|{in_thousands}){decimals}{exponent}", re.ASCII | re.IGNORECASE)


_FORMS = {POINT: _number_form(POINT, COMMA), COMMA: _number_form(COMMA, POINT)}


def read_number(cell: Any, mark: str) -> int | float | None:
    """`mark` is the decimal mark. When it is empty, a figure must mean the same with either."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return _simplest(cell) if math.isfinite(cell) else None
    if not isinstance(cell, str):
        return None
    if isinstance(cell, ShownNumber):
        return _simplest(cell.number)
    if not mark:
        readings = _readings(cell)
        return readings.pop() if len(readings) == 1 else None
    text = cell.translate(_TO_ASCII)
    if not _FORMS[mark].fullmatch(text) or len(re.findall(r"\d", text)) > MOST_DIGITS:
        return None
    without_separators = re.sub(rf"[^\d{mark}eE+-]", "", text)
    return _simplest(float(without_separators.replace(mark, POINT)))


def is_ambiguous(cell: Any) -> bool:
    """Whether it is like `1.500`, which is one and a half or fifteen hundred."""
    return isinstance(cell, str) and len(_readings(cell)) > 1


def is_code(cell: Any) -> bool:
    """Whether it would lose something as a number, as `007` would."""
    if isinstance(cell, Verbatim):
        return True
    if isinstance(cell, ShownNumber):
        return cell.is_code
    return isinstance(cell, str) and bool(_LEADING_ZERO.match(cell.translate(_TO_ASCII)))


def decimal_mark(cells: Iterable[Any]) -> str:
    """The mark that the figures among some cells agree on; empty if they do not show it."""
    marks = set()
    for cell in cells:
        if isinstance(cell, str) and (POINT in cell or COMMA in cell) and not isinstance(cell, ShownNumber):
            possible = [mark for mark in _FORMS if read_number(cell, mark) is not None]
            if len(possible) == 1:
                marks.add(possible[0])
    return marks.pop() if len(marks) == 1 else ""


def _readings(text: str) -> set[int | float | None]:
    return {read_number(text, mark) for mark in _FORMS} - {None}


def _simplest(number: float) -> int | float:
    is_exactly_whole = number == int(number) and abs(number) < 10**MOST_DIGITS
    return int(number) if is_exactly_whole else number
