"""What every imported file is read into: named columns, and rows of cells that know where they stand."""

import re
import string
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.cell_values import Unreadable, flattened
from rulebinder.model.findings import InputError, Place, RawFinding, Severity

MAX_ROWS = 100_000
MAX_COLUMNS = 500
# One cell of a text file, quoted or not, and the delimiter after it.
_CELL = r' *"(?:[^"]++|"")*+" *{0}|[^{0}\n]*{0}'


@dataclass(frozen=True, slots=True)
class SpreadsheetRow:
    """`number` is the row as a spreadsheet program counts it. `typed` is the row as it stands in a text file."""

    number: int
    cells: tuple[Any, ...]
    place: Place
    typed: str = ""

    def filled_cells(self) -> list[Any]:
        return [cell for cell in self.cells if cell is not None]

    def place_of(self, index: int, delimiter: str) -> Place:
        """Where a cell starts in a text file. In any other file, the column is the cell's number."""
        if not self.typed:
            return replace(self.place, column=index + 1)
        one_cell = re.compile(_CELL.format(re.escape(delimiter)))
        start = 0
        for _ in range(index):
            passed = one_cell.match(self.typed, start)
            start = passed.end() if passed else len(self.typed)
        lines_before = self.typed[:start].split("\n")
        line = (self.place.line or 1) + len(lines_before) - 1
        return replace(self.place, line=line, column=len(lines_before[-1]) + 1)


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    """`notes` say what was left out in the reading. `bookkeeping` names the columns that are not about the game.

    A file of records, such as JSON, has no `header_row`. Only a workbook has `hidden` columns, and may say which
    game it was `exported_from`.
    """

    file: Path
    headers: tuple[str, ...]
    rows: tuple[SpreadsheetRow, ...]
    title: str = ""
    header_row: SpreadsheetRow | None = None
    delimiter: str = ""
    notes: tuple[str, ...] = ()
    bookkeeping: frozenset[str] = frozenset()
    warnings: tuple[RawFinding, ...] = ()
    hidden: frozenset[int] = frozenset()
    exported_from: str = ""

    def column(self, index: int) -> list[Any]:
        return [row.cells[index] for row in self.rows]

    def readable_cells(self, index: int) -> list[Any]:
        return [cell for cell in self.column(index) if cell is not None and not isinstance(cell, Unreadable)]

    def values_in(self, index: int) -> list[Any]:
        """The readable cells, with the items of each list in place of the list."""
        return flattened(self.readable_cells(index))

    def is_empty(self, index: int) -> bool:
        return all(row.cells[index] is None for row in self.rows)

    def cell_finding(
        self, code: str, row: SpreadsheetRow, index: int, message: str, severity: Severity = "error"
    ) -> RawFinding:
        header = self.headers[index] if index < len(self.headers) else ""
        if self.header_row is None:
            return RawFinding(code, f"Record {row.number}, '{header}': {message}", row.place.at(header), severity)
        where = f"Row {row.number}, column {column_letters(index)}"
        if header:
            where += f" ({header})"
        return RawFinding(code, f"{where}: {message}", row.place_of(index, self.delimiter), severity)

    def header_finding(self, code: str, index: int, message: str, severity: Severity = "error") -> RawFinding:
        place = self.header_row.place_of(index, self.delimiter) if self.header_row else Place(self.file)
        return RawFinding(code, message, place, severity)


def column_letters(index: int) -> str:
    """A, B, ... Z, AA, as a spreadsheet program heads its columns."""
    rounds, letter = divmod(index, len(string.ascii_uppercase))
    before = column_letters(rounds - 1) if rounds else ""
    return before + string.ascii_uppercase[letter]


def fold(header: str) -> str:
    """A header without its letter case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", header.casefold())


def name_headers(kind: str, stated: str) -> tuple[str, ...]:
    """The folded headers that mean an entry's name, best first. `stated` is what --name gives."""
    if stated:
        return (fold(stated),)
    return ("name", "cardname", f"{fold(kind)}name", "title", "cardtitle", fold(kind), "card")


def check_size(file: Path, *, rows: int = 0, columns: int = 0) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        message = f"A file may have up to {MAX_ROWS:,} rows and {MAX_COLUMNS} columns. Split it."
        raise InputError(RawFinding("too-large", message, Place(file)))
