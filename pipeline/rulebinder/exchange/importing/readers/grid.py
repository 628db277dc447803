"""From a grid of cells, as people lay one out, to a header and its rows."""

import math
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.numbers import POINT, decimal_mark, read_number
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow, as_text, column_letters, fold, quoted
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.text.names import counted

# How many filled rows from the top may be titles and notes.
HEADER_SEARCH_ROWS = 20
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|sum:?", re.IGNORECASE)
_FIGURE = re.compile(r"[-+−]?\d[\d.,' ]*")


def filled(row: SpreadsheetRow) -> list[Any]:
    return [cell for cell in row.cells if cell is not None]


def named_header(rows: list[SpreadsheetRow], names: tuple[str, ...]) -> int | None:
    """The index of the first row that has a header for names and is not just a title."""
    top = rows[:HEADER_SEARCH_ROWS]
    widest = max((len(filled(row)) for row in top), default=0)
    plain = _first_full_row(top)
    found = [
        index
        for index, row in enumerate(top)
        for words in [{fold(cell) for cell in row.cells if isinstance(cell, str)}]
        if len(filled(row)) >= min(2, widest) and words & set(names if index <= plain else names[:2])
    ]
    # A form above the table may say `Name, My Game`; the header proper is wider.
    wide = [index for index in found if index >= plain]
    return next(iter(wide or found), 0 if top and [fold(as_text(c)) for c in filled(top[0])] == ["name"] else None)


def to_spreadsheet(
    file: Path, grid: list[SpreadsheetRow], names: tuple[str, ...], *, title: str = "", delimiter: str = ""
) -> Spreadsheet:
    rows = [row for row in grid if filled(row)]
    if not rows:
        raise InputError(RawFinding("no-entries", "The file is empty.", Place(file)))
    top = named_header(rows, names)
    if top is None:
        top = _first_full_row(rows[:HEADER_SEARCH_ROWS])
        if any(_is_figure(cell) for cell in filled(rows[top])):
            message = "This row holds figures, so it is no header. Add a first row that names the columns: Name, ..."
            raise InputError(RawFinding("no-header", message, rows[top].place))
    header, body = rows[top], rows[top + 1 :]
    if delimiter:
        _refuse_overflow(header, body, delimiter)
    notes = [f"Skipped {counted(top, 'row')} above the header in row {header.number}."] if top else []
    body = [row for row in body if filled(row) != filled(header)]
    if len(body) > 1 and (_is_total(body[-1]) or _is_bare_sum(header, body, names)):
        notes.append(f"Skipped the totals in row {body.pop().number}.")
    width = max(index + 1 for row in (header, *body) for index, cell in enumerate(row.cells) if cell is not None)
    headers = tuple("" if cell is None else " ".join(as_text(cell).split()) for cell in _padded(header, width).cells)
    padded = tuple(_padded(row, width) for row in body)
    return Spreadsheet(file, headers, padded, title, header, delimiter, tuple(notes))


def _first_full_row(rows: list[SpreadsheetRow]) -> int:
    widths = [len(filled(row)) for row in rows]
    return next((index for index, width in enumerate(widths) if width > max(widths) / 2), 0)


def _is_figure(cell: Any) -> bool:
    return bool(_FIGURE.fullmatch(as_text(cell)))


def _is_total(row: SpreadsheetRow) -> bool:
    label, *figures = filled(row)
    return bool(_TOTAL.fullmatch(as_text(label))) and bool(figures) and all(map(_is_figure, figures))


def _is_bare_sum(header: SpreadsheetRow, body: list[SpreadsheetRow], names: tuple[str, ...]) -> bool:
    """Whether the last row has no name and only figures, one of which is the sum of two or more above it."""
    last = _padded(body[-1], len(header.cells))
    name_index = next((index for index, cell in enumerate(header.cells) if fold(as_text(cell)) in names), 0)
    if last.cells[name_index] is not None or not all(map(_is_figure, filled(body[-1]))):
        return False
    for index, cell in enumerate(last.cells):
        column = [row.cells[index] for row in body if index < len(row.cells) and row.cells[index] is not None]
        mark = decimal_mark(column) or POINT
        figures = [read_number(each, mark) or 0 for each in column]
        if cell is not None and len(figures) > 2 and math.isclose(sum(figures[:-1]), figures[-1]):
            return True
    return False


def _padded(row: SpreadsheetRow, width: int) -> SpreadsheetRow:
    return row if len(row.cells) == width else replace(row, cells=(*row.cells, *[None] * width)[:width])


def _refuse_overflow(header: SpreadsheetRow, body: list[SpreadsheetRow], delimiter: str) -> None:
    """A row that is longer than the header has most likely had its text cut in two, which shifts what follows."""
    findings = []
    for row in body:
        extra = [index for index in range(len(header.cells), len(row.cells)) if row.cells[index] is not None]
        if extra:
            message = (
                f"Row {row.number}, column {column_letters(extra[0])}: {quoted(row.cells[extra[0]])} is past the last "
                f"header. Put quotation marks round a cell that holds {delimiter!r}, or give the column a header."
            )
            findings.append(RawFinding("bad-cell", message, row.place_of(extra[0], delimiter)))
    if findings:
        raise InputError(*findings)
