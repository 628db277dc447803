"""Numbers as people type them, with either decimal mark and any thousands separator."""

import math
import re
from collections.abc import Iterable
from typing import Any

from rulebinder.exchange.importing.spreadsheet import Verbatim

POINT, COMMA = ".", ","
# What a float, and so a spreadsheet, holds exactly.
MOST_DIGITS = 15
_PLAIN = str.maketrans("−–－＋．，０１２３４５６７８９", "---+.,0123456789")
_FORMS = {
    mark: re.compile(
        rf"[-+]?(?=[\d{mark}]*\d)(?P<whole>\d*|[1-9]\d{{0,2}}(?:[{other} '’\xa0\u202f]\d{{3}})+)(?:[{mark}]\d+)?"
        r"(?:E[-+]\d\d)?",
        re.ASCII | re.IGNORECASE,
    )
    for mark, other in ((POINT, COMMA), (COMMA, POINT))
}


def read_number(cell: Any, mark: str) -> int | float | None:
    """`mark` is the decimal mark. When it is empty, a figure must mean the same with either."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return _simplest(cell) if math.isfinite(cell) else None
    if not isinstance(cell, str):
        return None
    if not mark:
        readings = {read_number(cell, each) for each in _FORMS} - {None}
        return readings.pop() if len(readings) == 1 else None
    text = cell.translate(_PLAIN)
    if not _FORMS[mark].fullmatch(text) or sum(map(str.isdigit, text)) > MOST_DIGITS:
        return None
    return _simplest(float(re.sub(rf"[^\d{mark}eE+-]", "", text).replace(mark, POINT)))


def is_ambiguous(cell: Any) -> bool:
    """Whether it is like `1.500`, which is one and a half or fifteen hundred."""
    return isinstance(cell, str) and len({read_number(cell, mark) for mark in _FORMS} - {None}) > 1


def is_code(cell: Any) -> bool:
    """Whether it would lose something as a number, as `007` would."""
    return isinstance(cell, Verbatim) or (isinstance(cell, str) and bool(re.match(r"[-+]?0\d", cell.translate(_PLAIN))))


def decimal_mark(cells: Iterable[Any]) -> str:
    """The mark that the figures among some cells agree on; empty if they do not show it."""
    marks = set()
    for cell in cells:
        if isinstance(cell, str) and (POINT in cell or COMMA in cell):
            possible = [mark for mark in _FORMS if read_number(cell, mark) is not None]
            marks |= set(possible) if len(possible) == 1 else set()
    return marks.pop() if len(marks) == 1 else ""


def _simplest(number: float) -> int | float:
    return int(number) if number == int(number) and abs(number) < 10**MOST_DIGITS else number
