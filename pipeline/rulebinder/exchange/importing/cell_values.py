"""What a cell can hold, and its value as tidy text. An empty cell is None; any other holds a value that JSON has."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from rulebinder.model.findings import in_quotes
from rulebinder.model.text.names import counted
from rulebinder.model.text.number_formats import MOST_DIGITS

# More names than this make a line of the report too long to read.
_MOST_LISTED = 5
# A terminal's colour codes, zero-width spaces and control characters, which all come along when text is pasted.
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\ufeff\x00-\x08\x0e-\x1f]")


class Verbatim(str):
    """Text that the file marks as text, so that it is never taken for a number."""


class ShownNumber(str):
    """A number as a workbook shows it, such as `$2.50`. It is a code if it is padded with zeros, as `C-007` is."""

    number: float
    number_format: str
    is_code: bool

    def __new__(cls, text: str, number: float, number_format: str, is_code: bool = False) -> Self:
        cell = super().__new__(cls, text)
        cell.number, cell.number_format, cell.is_code = number, number_format, is_code
        return cell


class RichText(str):
    """Plain words, some of which are bold or italic in `markdown`.

    `is_cell_style` is whether the whole cell has that font, which may only be how the spreadsheet is decorated.
    """

    markdown: str
    is_cell_style: bool

    def __new__(cls, text: str, markdown: str, is_cell_style: bool = False) -> Self:
        cell = super().__new__(cls, text)
        cell.markdown, cell.is_cell_style = markdown, is_cell_style
        return cell


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell whose value the file does not hold."""

    reason: str


def is_flat_list(cell: Any) -> bool:
    return isinstance(cell, list) and not any(isinstance(item, list | dict) for item in cell)


def flattened(cells: list[Any]) -> list[Any]:
    values = []
    for cell in cells:
        if is_flat_list(cell):
            values += [item for item in cell if item is not None]
        else:
            values.append(cell)
    return values


def normalised(text: str) -> str:
    """Escapes can hold what decoding the file could not tidy: other line ends, loose accents, half a character."""
    whole_characters = text.encode(errors="replace").decode()
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", whole_characters))


def tidy(cell: Any) -> Any:
    """Spaces round a cell, the invisible ones included, mean nothing, and neither does an empty list."""
    if isinstance(cell, str):
        # Some databases write a line break as a vertical tab.
        cell = _INVISIBLE.sub("", cell.replace("\v", "\n")).strip()
    elif is_flat_list(cell):
        cell = [item for item in map(tidy, cell) if item is not None]
    return None if cell in ("", [], {}) else cell


def as_text(cell: Any) -> str:
    """Any value as text, so that nothing has to be dropped."""
    if isinstance(cell, str):
        return str(cell)
    if is_flat_list(cell):
        return ", ".join(as_text(item) for item in cell if item is not None)
    if isinstance(cell, Unreadable):
        return ""
    if isinstance(cell, float):
        return f"{cell:.{MOST_DIGITS}g}"
    return json.dumps(cell, ensure_ascii=False)


def split_list(text: str) -> list[str]:
    """Items are set apart by line breaks, semicolons, bars or commas. Quotation marks keep one together."""
    unquoted = re.sub(r'"[^"]*"', "", text)
    if "\n" in unquoted:
        items = []
        for line in text.split("\n"):
            items += split_list(line)
        return items
    delimiter = next((mark for mark in ";|" if mark in unquoted), ",")
    items = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [item.strip() for item in items if item.strip()]


def quoted(cell: Any) -> str:
    """A cell on one line, for a message."""
    return in_quotes(" ".join(as_text(cell).split()))


def listed(names: Iterable[str]) -> str:
    """The first few names, for a message."""
    return first_few([quoted(name) for name in names])


def first_few(shown: list[str]) -> str:
    if len(shown) <= _MOST_LISTED:
        return ", ".join(shown)
    return f"{', '.join(shown[:_MOST_LISTED])} and {counted(len(shown) - _MOST_LISTED, 'other')}"
