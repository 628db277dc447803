"""Excel workbooks. A formula gives the value that was saved with it; nothing is ever calculated."""

import datetime
import io
import re
import warnings
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from rulebinder.exchange.importing.cell_values import Unreadable, listed, normalised, tidy
from rulebinder.exchange.importing.readers.grid import named_header, to_spreadsheet
from rulebinder.exchange.importing.readers.parts import choose_part
from rulebinder.exchange.importing.spreadsheet import MAX_COLUMNS, MAX_ROWS, Spreadsheet, SpreadsheetRow, check_size
from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError

MAX_UNPACKED_BYTES = 200 * 1024 * 1024
LAST_ROW = 1_048_576  # Of a sheet in Excel.
_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)")
_HIDDEN_ROW = re.compile(rb"<(?:\w+:)?row(?=[^>]*\shidden=[\"'](?:1|true))[^>]*?\sr=[\"'](\d+)")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_NO_VALUE = Unreadable("its formula has no saved value. Open the file in a spreadsheet program and save it.")


def read_xlsx(file: Path, data: bytes, names: tuple[str, ...], wanted: str, kind: str) -> Spreadsheet:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions that are not read.
            title, rows, note, hidden = _read_workbook(file, data, names, wanted, kind)
    except RulebinderError:
        raise
    except Exception as error:  # openpyxl has no one exception for a damaged file.
        message = "This is not a workbook that can be read. Save it again as .xlsx or .csv."
        raise InputError(RawFinding("unreadable-file", message, Place(file))) from error
    spreadsheet = to_spreadsheet(file, rows, names, title=title if wanted else "")
    # A filter hides rows too, so a hidden row is not taken for a deleted one.
    unseen = listed(f"{row.number}: {row.filled_cells()[0]}" for row in spreadsheet.rows if row.number in hidden)
    hidden_note = unseen and f"Read the hidden rows too: {unseen}. To leave one out, delete it."
    return replace(spreadsheet, notes=tuple(filter(None, (note, *spreadsheet.notes, hidden_note))))


def _read_workbook(
    file: Path, data: bytes, names: tuple[str, ...], wanted: str, kind: str
) -> tuple[str, list[SpreadsheetRow], str, set[int]]:
    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(RawFinding("too-large", "Unpacked, this is over the limit of 200 MB. Split it.", Place(file)))
    reader = _open(data, data_only=True)
    parts = {worksheet.name: relation.target for worksheet, relation in reader.parser.find_sheets()}

    @cache
    def rows_of(title: str) -> list[SpreadsheetRow]:
        xml = reader.archive.read(parts[title])
        formulas = _open(data, data_only=False).wb[title] if _FORMULA.search(xml) else None
        return _with_merged_cells(_rows(file, reader.wb[title], formulas), xml, names)

    titles = [worksheet.title for worksheet in reader.wb.worksheets if wanted or worksheet.sheet_state == "visible"]
    title, note = choose_part(titles, wanted, kind, lambda each: named_header(rows_of(each), names) is not None)
    if not wanted and not rows_of(title):
        title, note = choose_part([each for each in titles if rows_of(each)] or titles, "", kind, bool)
    return title, rows_of(title), note, set(map(int, _HIDDEN_ROW.findall(reader.archive.read(parts[title]))))


def _open(data: bytes, *, data_only: bool) -> Any:
    """Read-only, because otherwise each cell of a merged range is built, however large the range."""
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    reader.read()
    for worksheet in reader.wb.worksheets:
        worksheet.reset_dimensions()  # Some programs state a wrong size.
    return reader


def _rows(file: Path, worksheet: Any, formulas: Any) -> list[SpreadsheetRow]:
    rows = []
    typed_rows = formulas.iter_rows() if formulas else None
    spanned = 0
    for number, cells in enumerate(worksheet.iter_rows(), 1):
        typed = next(typed_rows) if typed_rows else cells
        spanned += len(cells)
        if number > LAST_ROW or spanned > MAX_ROWS * MAX_COLUMNS:
            message = "The sheet reaches far beyond its data. Copy the filled cells to a new sheet, or save it as .csv."
            raise InputError(RawFinding("too-large", message, Place(file)))
        if not cells:
            continue
        if any(cell.value is not None for cell in cells[MAX_COLUMNS:]):
            check_size(file, columns=len(cells))
        values = tuple(map(_value, cells[:MAX_COLUMNS], typed))
        row = SpreadsheetRow(number, values, Place(file, line=number))
        if row.filled_cells():
            rows.append(row)
            check_size(file, rows=len(rows))
    return rows


def _value(cell: Any, typed: Any) -> Any:
    value = cell.value
    if value is None:
        # A formula that gives empty text is saved as a string without a value.
        return _NO_VALUE if typed.data_type == "f" and cell.data_type == "n" else None
    if cell.data_type == "e":
        return Unreadable(f"it shows the error {value}. Mend its formula.")
    if isinstance(value, str):
        return tidy(normalised(unescape(value)))
    if isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        return _number_as_shown(value, cell.number_format or "")
    return _time_as_text(value, (cell.number_format or "").casefold())


def _number_as_shown(number: float, number_format: str) -> float | str:
    if number_format.endswith("%"):
        return f"{number * 100:.12g}%"
    if re.fullmatch("00+", number_format) and number == int(number):
        return str(int(number)).zfill(len(number_format))
    if re.match(r'\\?"?\+', number_format) and number == int(number):
        return f"{int(number):+}"
    # A spreadsheet keeps 15 digits; the rest is rounding error.
    return float(f"{number:.15g}") if isinstance(number, float) else number


def _time_as_text(value: Any, number_format: str) -> str:
    if isinstance(value, datetime.date):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    sign = "-" if value.total_seconds() < 0 else ""
    minutes, seconds = divmod(round(abs(value.total_seconds()), 3), 60)
    hours, minutes = divmod(int(minutes), 60)
    tail = f":{'0' * (seconds < 10)}{seconds:g}" if seconds or "s" in number_format else ""
    if "h" not in number_format:
        return f"{sign}{60 * hours + minutes:0{1 + ('mm' in number_format)}}{tail}"
    if "am/pm" in number_format:
        hours, tail = hours % 12 or 12, tail + (" AM" if hours % 24 < 12 else " PM")
    return f"{sign}{hours:0{1 + ('hh' in number_format)}}:{minutes:02}{tail}"


def _with_merged_cells(rows: list[SpreadsheetRow], xml: bytes, names: tuple[str, ...]) -> list[SpreadsheetRow]:
    """A cell that is merged down a column belongs to each row that it spans."""
    header = named_header(rows, names)
    header_number = 0 if header is None else rows[header].number
    cells = {row.number: list(row.cells) for row in rows}
    for span in set(_MERGED.findall(xml)):
        left, top, _, bottom = (bound or 0 for bound in range_boundaries(span.decode()))
        if top > header_number and left <= len(cells.get(top, ())):
            for number in range(top + 1, min(bottom, rows[-1].number) + 1):
                if number in cells:
                    cells[number] += [None] * (left - len(cells[number]))
                    cells[number][left - 1] = cells[top][left - 1]
    return [replace(row, cells=tuple(cells[row.number])) for row in rows]
