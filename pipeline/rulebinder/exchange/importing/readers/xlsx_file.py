"""Excel workbooks. A formula gives the value that was saved with it; nothing is ever calculated."""

import io
import re
import warnings
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from openpyxl.reader.excel import ExcelReader

from rulebinder.exchange.export.records import GAME_PROPERTY
from rulebinder.exchange.importing.cell_values import listed
from rulebinder.exchange.importing.readers.grid import name_index, named_header, to_spreadsheet
from rulebinder.exchange.importing.readers.parts import choose_part
from rulebinder.exchange.importing.readers.xlsx_cells import CellWarning
from rulebinder.exchange.importing.readers.xlsx_worksheet import NOT_CALCULATED, Worksheet, read_worksheet, with_cell
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow
from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError
from rulebinder.model.text.names import counted

MAX_UNPACKED_MEGABYTES = 200
# Libraries that write workbooks cannot calculate. They ask whatever opens the file to do so.
_CALCULATE_ON_OPENING = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_HOW_TO_CALCULATE = (
    "Open it in a spreadsheet program, save it, and import it again. In LibreOffice, press Ctrl+Shift+F9 first."
)


def read_xlsx(file: Path, data: bytes, names: tuple[str, ...], wanted: str, kind: str) -> Spreadsheet:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions that are not read.
            reader = _open(file, data)
            title, worksheet, note = _choose_worksheet(file, reader.wb, names, wanted, kind)
            if _CALCULATE_ON_OPENING.search(reader.archive.read(reader.parser.workbook_part_name)):
                _mark_stand_in_zeros(worksheet)
    except RulebinderError:
        raise
    except Exception as error:  # openpyxl has no one exception for a damaged file.
        message = "This is not a workbook that can be read. Save it again as .xlsx or .csv."
        raise InputError(RawFinding("unreadable-file", message, Place(file))) from error
    _warn_if_all_zero(worksheet)
    _drop_struck_rows(worksheet, names)
    spreadsheet = to_spreadsheet(file, worksheet.rows, names, title=title if wanted else "")
    _refuse_uncalculated(spreadsheet)
    notes = (note, *spreadsheet.notes, _hidden_rows_note(spreadsheet, worksheet))
    properties = {each.name: each.value for each in reader.wb.custom_doc_props}
    return replace(
        spreadsheet,
        notes=tuple(filter(None, notes)),
        warnings=tuple(_cell_warnings(spreadsheet, worksheet)),
        hidden=frozenset(worksheet.hidden_columns),
        exported_from=str(properties.get(GAME_PROPERTY, "")),
    )


def _open(file: Path, data: bytes) -> Any:
    unpacked_bytes = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if unpacked_bytes > MAX_UNPACKED_MEGABYTES * 2**20:
        message = f"Unpacked, this is over the limit of {MAX_UNPACKED_MEGABYTES} MB. Split it."
        raise InputError(RawFinding("too-large", message, Place(file)))
    # Read-only, because otherwise each cell of a merged range is built, however large the range.
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True)
    reader.read()
    return reader


def _choose_worksheet(
    file: Path, book: Any, names: tuple[str, ...], wanted: str, kind: str
) -> tuple[str, Worksheet, str]:
    """Its title, its content, and a note about the others."""

    @cache
    def read(title: str) -> Worksheet:
        return read_worksheet(file, book[title], names)

    def has_names(title: str) -> bool:
        return named_header(read(title).rows, names) is not None

    titles = [each.title for each in book.worksheets if wanted or each.sheet_state == "visible"]
    title, note = choose_part(titles, wanted, kind, has_names)
    if not wanted and not read(title).rows:
        filled = [each for each in titles if read(each).rows]
        title, note = choose_part(filled or titles, "", kind, has_names)
    return title, read(title), note


def _mark_stand_in_zeros(worksheet: Worksheet) -> None:
    """A library that cannot calculate saves 0 for each formula, unless its caller has worked the values out."""
    calculated_columns = {index for (_, index), value in worksheet.formulas.items() if not _is_zero(value)}
    for position, row in enumerate(worksheet.rows):
        for index in range(len(row.cells)):
            if (row.number, index) in worksheet.formulas and index not in calculated_columns:
                worksheet.rows[position] = with_cell(worksheet.rows[position], index, NOT_CALCULATED)


def _warn_if_all_zero(worksheet: Worksheet) -> None:
    """LibreOffice saves such zeros again without calculating, and nothing then shows that they only stand in."""
    if len(worksheet.formulas) > 1 and all(_is_zero(value) for value in worksheet.formulas.values()):
        message = f"every formula gives 0, so the workbook was perhaps never calculated. {_HOW_TO_CALCULATE}"
        worksheet.warnings[min(worksheet.formulas)] = CellWarning("formula-error", message)


def _is_zero(value: Any) -> bool:
    return value == 0 and value is not False


def _drop_struck_rows(worksheet: Worksheet, names: tuple[str, ...]) -> None:
    """Striking out a card's name is how a designer cuts it. One warning then speaks for the whole row."""
    header = named_header(worksheet.rows, names)
    if header is None:
        return
    name = name_index(worksheet.rows[header], names)
    named = {row.number for row in worksheet.rows if name < len(row.cells) and row.cells[name] is not None}
    cut = set()
    for (number, index), warning in worksheet.warnings.items():
        if index == name and warning.code == "struck-out" and number not in named:
            cut.add(number)
    for number, index in list(worksheet.warnings):
        if number in cut:
            warning = worksheet.warnings.pop((number, index))
            if index == name:
                worksheet.warnings[number, index] = CellWarning(warning.code, f"{warning.message} So is its row.")
    worksheet.rows = [row for row in worksheet.rows if row.number not in cut]


def _refuse_uncalculated(spreadsheet: Spreadsheet) -> None:
    cells = []
    for row in spreadsheet.rows:
        cells += [(row, index) for index, cell in enumerate(row.cells) if cell is NOT_CALCULATED]
    if cells:
        row, index = cells[0]
        message = (
            f"{NOT_CALCULATED.reason} The workbook was never calculated "
            f"({counted(len(cells), 'formula')}). {_HOW_TO_CALCULATE}"
        )
        raise InputError(spreadsheet.cell_finding("bad-cell", row, index, message))


def _hidden_rows_note(spreadsheet: Spreadsheet, worksheet: Worksheet) -> str:
    """A filter hides rows too, so a hidden row is not taken for a deleted one."""
    hidden = [
        f"{row.number}: {row.filled_cells()[0]}" for row in spreadsheet.rows if row.number in worksheet.hidden_rows
    ]
    return f"Read the hidden rows too: {listed(hidden)}. To leave one out, delete it." if hidden else ""


def _cell_warnings(spreadsheet: Spreadsheet, worksheet: Worksheet) -> list[RawFinding]:
    first_row = spreadsheet.header_row.number if spreadsheet.header_row else 1
    findings = []
    for (number, index), warning in worksheet.warnings.items():
        if number >= first_row:
            row = SpreadsheetRow(number, (), Place(spreadsheet.file, line=number))
            findings.append(spreadsheet.cell_finding(warning.code, row, index, warning.message, "warning"))
    return findings
