"""From a grid of cells, as people lay one out, to a header and its rows."""

import math
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.cell_values import ShownNumber, Unreadable, as_text, quoted
from rulebinder.exchange.importing.numbers import POINT, decimal_mark, read_number
from rulebinder.exchange.importing.spreadsheet import (
    MAX_ROWS,
    Spreadsheet,
    SpreadsheetRow,
    check_size,
    column_letters,
    fold,
)
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.text.names import counted

# How many filled rows from the top may be titles and notes.
HEADER_SEARCH_ROWS = 20
# "Name" and "Card name". The other headers for names, such as "Card", could be a value in a row of data.
_SURE_NAME_HEADERS = 2
# One figure that equals the only one above it is a coincidence, not a sum.
_FEWEST_SUMMED = 2
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|sum:?", re.IGNORECASE)
_FIGURE = re.compile(r"[-+−]?\d[\d.,' ]*")


def to_spreadsheet(
    file: Path, grid: list[SpreadsheetRow], names: tuple[str, ...], *, title: str = "", delimiter: str = ""
) -> Spreadsheet:
    """Titles above the header, a header that is repeated further down, and a last row of totals are left out."""
    rows = [row for row in grid if row.filled_cells()]
    if not rows:
        raise InputError(RawFinding("no-entries", "The file is empty.", Place(file)))
    header_index = _header_index(rows, names)
    header, body = rows[header_index], rows[header_index + 1 :]
    if delimiter:
        _refuse_overflow(header, body, delimiter)
    notes = []
    if header_index:
        notes.append(f"Skipped {counted(header_index, 'row')} above the header in row {header.number}.")
    header_cells = header.filled_cells()
    body = [row for row in body if row.filled_cells() != header_cells]
    if len(body) > 1 and (_is_total(body[-1]) or _is_bare_sum(header, body, names)):
        totals = body.pop()
        notes.append(f"Skipped the totals in row {totals.number}.")
    check_size(file, rows=len(body))
    width = max(_filled_width(row) for row in (header, *body))
    headers = tuple(_header_text(cell) for cell in _padded(header, width).cells)
    padded = tuple(_padded(row, width) for row in body)
    return Spreadsheet(file, headers, padded, title, header, delimiter, tuple(notes))


def check_grid_size(file: Path, filled_rows: int) -> None:
    """Lets a reader stop early. Titles, the header and a row of totals do not count towards the limit."""
    if filled_rows > MAX_ROWS + HEADER_SEARCH_ROWS + 1:
        check_size(file, rows=filled_rows)


def name_index(header: SpreadsheetRow, names: tuple[str, ...]) -> int:
    """The column that is headed as the names are, or else the first."""
    folded = [fold(as_text(cell)) for cell in header.cells]
    return next((folded.index(name) for name in names if name in folded), 0)


def named_header(rows: list[SpreadsheetRow], names: tuple[str, ...]) -> int | None:
    """The index of the first row that has a header for names and is not just a title."""
    top = rows[:HEADER_SEARCH_ROWS]
    if not top:
        return None
    has_several_columns = any(len(row.filled_cells()) > 1 for row in top)
    first_full = _first_full_row(top)
    found = []
    for index, row in enumerate(top):
        is_title = has_several_columns and len(row.filled_cells()) <= 1
        accepted = names if index <= first_full else names[:_SURE_NAME_HEADERS]
        if not is_title and any(isinstance(cell, str) and fold(cell) in accepted for cell in row.cells):
            found.append(index)
    # A form above the spreadsheet may say `Name, My Game`; the header proper is wider.
    wide = [index for index in found if index >= first_full]
    if wide:
        return wide[0]
    if found:
        return found[0]
    first_words = [fold(as_text(cell)) for cell in top[0].filled_cells()]
    return 0 if first_words == ["name"] else None


def _header_index(rows: list[SpreadsheetRow], names: tuple[str, ...]) -> int:
    index = named_header(rows, names)
    if index is not None:
        return index
    index = _first_full_row(rows[:HEADER_SEARCH_ROWS])
    if any(_is_figure(cell) for cell in rows[index].filled_cells()):
        message = "This row holds figures, so it is no header. Add a first row that names the columns: Name, ..."
        raise InputError(RawFinding("no-header", message, rows[index].place))
    return index


def _first_full_row(rows: list[SpreadsheetRow]) -> int:
    """The first row with more than half as many filled cells as the fullest."""
    counts = [len(row.filled_cells()) for row in rows]
    for index, count in enumerate(counts):
        if count > max(counts) / 2:
            return index
    return 0


def _is_figure(cell: Any) -> bool:
    return isinstance(cell, ShownNumber | Unreadable) or bool(_FIGURE.fullmatch(as_text(cell)))


def _is_total(row: SpreadsheetRow) -> bool:
    label, *figures = row.filled_cells()
    return bool(_TOTAL.fullmatch(as_text(label))) and bool(figures) and all(map(_is_figure, figures))


def _is_bare_sum(header: SpreadsheetRow, body: list[SpreadsheetRow], names: tuple[str, ...]) -> bool:
    """Whether the last row has no name and only figures, one of which is the sum of those above it."""
    last = _padded(body[-1], len(header.cells))
    if last.cells[name_index(header, names)] is not None or not all(map(_is_figure, body[-1].filled_cells())):
        return False
    return any(_ends_in_its_sum(body, index) for index, cell in enumerate(last.cells) if cell is not None)


def _ends_in_its_sum(body: list[SpreadsheetRow], index: int) -> bool:
    cells = [row.cells[index] for row in body if index < len(row.cells) and row.cells[index] is not None]
    mark = decimal_mark(cells) or POINT
    *summed, last = [read_number(cell, mark) or 0 for cell in cells]
    return len(summed) >= _FEWEST_SUMMED and math.isclose(sum(summed), last)


def _filled_width(row: SpreadsheetRow) -> int:
    width = len(row.cells)
    while width and row.cells[width - 1] is None:
        width -= 1
    return width


def _header_text(cell: Any) -> str:
    return "" if cell is None else " ".join(as_text(cell).split())


def _padded(row: SpreadsheetRow, width: int) -> SpreadsheetRow:
    """The row, cut or filled out with empty cells."""
    if len(row.cells) == width:
        return row
    missing = width - len(row.cells)
    return replace(row, cells=row.cells[:width] + (None,) * missing)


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
