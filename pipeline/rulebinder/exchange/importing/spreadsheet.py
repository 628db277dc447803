"""What every imported file is read into: named columns, and rows of cells that know where they stand."""

import csv
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rulebinder.model.findings import InputError, Place, RawFinding, Severity, UsageError, did_you_mean, in_quotes
from rulebinder.model.text.names import counted, plural_of, slug

MAX_ROWS = 100_000
MAX_COLUMNS = 500
_MOST_LISTED = 5
_CELL = r' *"(?:[^"]++|"")*+" *{0}|[^{0}\n]*{0}'
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\ufeff\x00-\x08\x0e-\x1f]")


class Verbatim(str):
    """Text that the file marks as text, so that it is never taken for a number."""


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell whose value the file does not hold."""

    reason: str


@dataclass(frozen=True, slots=True)
class SpreadsheetRow:
    """`number` is the row as a spreadsheet counts it. A cell is None when empty, or any value that JSON has.

    `typed` is the row as it stands in a text file.
    """

    number: int
    cells: tuple[Any, ...]
    place: Place
    typed: str = ""

    def place_of(self, index: int, delimiter: str) -> Place:
        """Where a cell starts in a text file. In any other file, the column is the cell's number."""
        if not self.typed:
            return replace(self.place, column=index + 1)
        cell, start = re.compile(_CELL.format(re.escape(delimiter))), 0
        for _ in range(index):
            start = passed.end() if (passed := cell.match(self.typed, start)) else len(self.typed)
        lines = self.typed[:start].split("\n")
        return replace(self.place, line=(self.place.line or 1) + len(lines) - 1, column=len(lines[-1]) + 1)


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    """`notes` say what was left out in the reading. `bookkeeping` names the columns that are not about the game."""

    file: Path
    headers: tuple[str, ...]
    rows: tuple[SpreadsheetRow, ...]
    title: str = ""
    header_row: SpreadsheetRow | None = None
    delimiter: str = ""
    notes: tuple[str, ...] = ()
    bookkeeping: frozenset[str] = frozenset()

    def column(self, index: int) -> list[Any]:
        return [row.cells[index] for row in self.rows]

    def finding(
        self, code: str, row: SpreadsheetRow, index: int, message: str, severity: Severity = "error"
    ) -> RawFinding:
        header = self.headers[index]
        if self.header_row is None:
            return RawFinding(code, f"Record {row.number}, '{header}': {message}", row.place.at(header), severity)
        where = f"Row {row.number}, column {column_letters(index)}" + (f" ({header})" if header else "")
        return RawFinding(code, f"{where}: {message}", row.place_of(index, self.delimiter), severity)

    def header_error(self, code: str, index: int, message: str, severity: Severity = "error") -> RawFinding:
        place = self.header_row.place_of(index, self.delimiter) if self.header_row else Place(self.file)
        return RawFinding(code, message, place, severity)


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def fold(header: str) -> str:
    """A header without its letter case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", header.casefold())


def name_headers(kind: str) -> tuple[str, ...]:
    """The folded headers that mean an entry's name, best first."""
    return ("name", "cardname", f"{fold(kind)}name", "title", "cardtitle", fold(kind), "card")


def is_flat_list(cell: Any) -> bool:
    return isinstance(cell, list) and not any(isinstance(item, list | dict) for item in cell)


def normalised(text: str) -> str:
    """Escapes can hold what decoding the file could not tidy: other line ends, loose accents, half a character."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text.encode(errors="replace").decode()))


def tidy(cell: Any) -> Any:
    """Spaces round a cell, the invisible ones included, mean nothing, and neither does an empty list."""
    if isinstance(cell, str):
        cell = _INVISIBLE.sub("", cell.replace("\v", "\n")).strip()
    if is_flat_list(cell):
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
        return f"{cell:.15g}"
    return json.dumps(cell, ensure_ascii=False)


def quoted(cell: Any) -> str:
    return in_quotes(" ".join(as_text(cell).split()))


def listed(names: Iterable[str]) -> str:
    shown = [quoted(name) for name in names]
    more = len(shown) - _MOST_LISTED
    return ", ".join(shown[:_MOST_LISTED]) + (f" and {counted(more, 'other')}" if more > 0 else "")


def refuse_size(file: Path, rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        message = f"A file may have up to {MAX_ROWS:,} rows and {MAX_COLUMNS} columns. Split it."
        raise InputError(RawFinding("too-large", message, Place(file)))


def choose_part(titles: Sequence[str], wanted: str, kind: str, has_names: Callable[[str], bool]) -> tuple[str, str]:
    """Which of a file's sheets or lists to read, and a note about the others."""
    if wanted:
        if chosen := next((title for title in titles if slug(title) == slug(wanted)), None):
            return chosen, ""
        advice = did_you_mean(wanted, titles) or f" It has {', '.join(map(quoted, titles))}."
        raise UsageError(f"The file has no sheet '{wanted}'.{advice}")
    chosen = next((title for title in titles if slug(title) in (slug(kind), slug(plural_of(kind)))), None)
    chosen = chosen or next(filter(has_names, titles), titles[0])
    others = ", ".join(quoted(title) for title in titles if title != chosen)
    return chosen, f"Read '{chosen}', and not {others}. Choose with --sheet." if others else ""


def split_list(text: str) -> list[str]:
    """Items are set apart by line breaks, semicolons, bars or commas. Quotation marks keep one together."""
    bare = re.sub(r'"[^"]*"', "", text)
    if "\n" in bare:
        return [item for line in text.split("\n") for item in split_list(line)]
    delimiter = next((mark for mark in ";|" if mark in bare), ",")
    items = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [item.strip() for item in items if item.strip()]
