"""A workbook's cell as a reader of the worksheet sees it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from openpyxl.utils.escape import unescape

from rulebinder.exchange.importing.cell_values import (
    ShownNumber,
    Unreadable,
    Verbatim,
    as_text,
    normalised,
    quoted,
    tidy,
)
from rulebinder.exchange.importing.emphasis import TextRun, joined
from rulebinder.exchange.importing.readers.xlsx_dates import is_partial_date, moment_as_text
from rulebinder.model.text.number_formats import MOST_DIGITS, format_number, format_text, with_literal_percent

GENERAL = "General"
TEXT_FORMAT = "@"


@dataclass(frozen=True, slots=True)
class CellStyle:
    number_format: str = GENERAL
    bold: bool = False
    italic: bool = False
    strike: bool = False


@dataclass(frozen=True, slots=True)
class CellWarning:
    """What a designer should know about a cell. The worksheet's reader knows where it is."""

    code: str
    message: str


def read_value(value: Any, data_type: str, style: CellStyle) -> tuple[Any, CellWarning | None]:
    """`value` and `data_type` are as openpyxl gives them: text in several styles is a list."""
    if data_type == "e":
        return Unreadable(f"it shows the error {value}. Mend its formula."), None
    if isinstance(value, list):
        return _read_runs(value, style)
    cell: Any
    warning = None
    if isinstance(value, str):
        cell = _read_text(value, style)
    elif isinstance(value, bool):
        cell = value
    elif isinstance(value, int | float):
        cell = _read_number(value, style.number_format)
    else:
        cell = moment_as_text(value, style.number_format)
        if is_partial_date(value, style.number_format):
            warning = unwanted_date(cell)
    if style.strike and cell is not None:
        return None, _struck_out(as_text(cell))
    return cell, warning


def unwanted_date(shown: str) -> CellWarning:
    message = (
        f"{quoted(shown)} is a date. A spreadsheet program makes one of 2/3 or 1-3, so if you typed such a "
        "thing, format the column as text and type it again."
    )
    return CellWarning("unwanted-date", message)


def _read_text(typed: str, style: CellStyle) -> str | None:
    text = _unescaped(typed)
    if style.number_format not in (GENERAL, TEXT_FORMAT):
        text = format_text(text, style.number_format)
    cell: str | None = tidy(text)
    if cell is None:
        return None
    if style.bold or style.italic:
        return joined([TextRun(cell, style.bold, style.italic)], is_cell_style=True)
    return Verbatim(cell) if style.number_format == TEXT_FORMAT else cell


def _read_runs(blocks: list[Any], style: CellStyle) -> tuple[str | None, CellWarning | None]:
    runs: list[TextRun] = []
    struck = []
    follows_struck = False
    for block in blocks:
        # A run with no font of its own has the cell's.
        font = style if isinstance(block, str) else CellStyle(GENERAL, block.font.b, block.font.i, block.font.strike)
        text = _unescaped(str(block))
        if font.strike:
            struck.append(text)
        else:
            if follows_struck and runs and runs[-1].text[-1:].isspace():
                text = text.lstrip(" ")  # The words that are left need only one space between them.
            runs.append(TextRun(text, bool(font.bold), bool(font.italic)))
        follows_struck = bool(font.strike)
    words = " ".join(struck).strip()
    return joined(runs), _struck_out(words) if words else None


def _struck_out(words: str) -> CellWarning:
    return CellWarning("struck-out", f"{quoted(words)} is struck out, so it is left out.")


def _unescaped(text: str) -> str:
    return normalised(unescape(text))


@lru_cache(maxsize=4096, typed=True)
def _read_number(value: float, code: str) -> float | ShownNumber | None:
    # A spreadsheet program keeps 15 digits; the rest is rounding error.
    number = float(f"{value:.{MOST_DIGITS}g}") if isinstance(value, float) else value
    if code in (GENERAL, TEXT_FORMAT):
        return number
    shown = format_number(number, code)
    if not shown.text:
        return None
    # Zeros in front, as in `007` and `C-007`, make a catalogue number, which is no amount of anything.
    is_code = bool(re.search(r"(?<![\d.,])0\d", format_number(1, code).text.partition("E+")[0]))
    return ShownNumber(shown.text, shown.number, with_literal_percent(code), is_code)
