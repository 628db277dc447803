"""One worksheet's cells, and what it says about them: which are merged, hidden, struck out or never calculated."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from rulebinder.exchange.importing.cell_values import Unreadable
from rulebinder.exchange.importing.readers.grid import check_grid_size, named_header
from rulebinder.exchange.importing.readers.xlsx_cells import GENERAL, CellStyle, CellWarning, read_value, unwanted_date
from rulebinder.exchange.importing.spreadsheet import MAX_COLUMNS, SpreadsheetRow, check_size
from rulebinder.model.findings import Place

NOT_CALCULATED = Unreadable("its formula has no saved value.")
# A workbook gives a built-in format by its number, and openpyxl's table has these two wrong. The first is Accounting.
_MENDED_FORMATS = {44: '"$"#,##0.00;"$"(#,##0.00);"$"-', 47: "mm:ss.0"}
# Such as 0/4, */2 or 20-40, which stay as typed beside a 2/3 that becomes a date.
_PAIR_OF_FIGURES = re.compile(r"[\d*X]{1,3} ?[/-] ?[\d*X]{1,3}")
# A cell's row, counted from 1, and its column, counted from 0.
Position = tuple[int, int]


@dataclass(slots=True)
class Worksheet:
    """`rows` are the filled ones. `formulas` has the value that was saved with each formula.

    `dates` has each date as it is read.
    """

    rows: list[SpreadsheetRow] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    warnings: dict[Position, CellWarning] = field(default_factory=dict)
    formulas: dict[Position, Any] = field(default_factory=dict)
    dates: dict[Position, str] = field(default_factory=dict)


class _CellParser(WorkSheetParser):
    """What openpyxl's read-only mode is built on. That mode passes on neither rich text nor what is hidden."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        cell["is_formula"] = element.find(FORMULA_TAG) is not None
        return cell


def read_worksheet(file: Path, source: Any, names: tuple[str, ...]) -> Worksheet:
    """`source` is a worksheet of a workbook that openpyxl has opened read-only."""

    @cache
    def style_of(style_id: int) -> CellStyle:
        sample: Any = ReadOnlyCell(source, 1, 1, None, style_id=style_id)
        font = sample.font
        number_format = _MENDED_FORMATS.get(sample.style_array.numFmtId, sample.number_format or GENERAL)
        return CellStyle(number_format, bool(font.b), bool(font.i), bool(font.strike))

    book = source.parent
    worksheet = Worksheet()
    with source._get_source() as xml:
        parser = _CellParser(
            xml, source._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats, rich_text=True
        )
        for number, cells in parser.parse():
            values = {}
            for cell in cells:
                if cell["value"] is not None or cell["is_formula"]:
                    position = number, cell["column"] - 1
                    values[position[1]] = _read_cell(worksheet, position, cell, style_of(cell["style_id"] or 0))
            _add_row(worksheet, file, number, values)
    for number, dimensions in parser.row_dimensions.items():
        if _is_hidden(dimensions, "ht"):
            worksheet.hidden_rows.add(int(number))
    for dimensions in parser.column_dimensions.values():
        if _is_hidden(dimensions, "width"):
            last = min(int(dimensions["max"]), MAX_COLUMNS)
            worksheet.hidden_columns.update(range(max(int(dimensions["min"]), 1) - 1, last))
    _warn_of_dates_among_pairs(worksheet)
    if parser.merged_cells:
        _fill_merged_cells(worksheet, {span.bounds for span in parser.merged_cells.mergeCell}, names)
    return worksheet


def _read_cell(worksheet: Worksheet, position: Position, cell: dict[str, Any], style: CellStyle) -> Any:
    if cell["value"] is None:
        # A formula that gives empty text is saved as a string without a value.
        return NOT_CALCULATED if cell["data_type"] == "n" else None
    if cell["is_formula"]:
        worksheet.formulas[position] = cell["value"]
    value, warning = read_value(cell["value"], cell["data_type"], style)
    if warning:
        worksheet.warnings[position] = warning
    elif isinstance(cell["value"], date):
        worksheet.dates[position] = value
    return value


def _warn_of_dates_among_pairs(worksheet: Worksheet) -> None:
    """Some programs show the date that they make of 2/3 with its year. Only its neighbours then give it away."""
    doubtful_columns = set()
    for index in {index for _, index in worksheet.dates}:
        cells = [row.cells[index] for row in worksheet.rows if index < len(row.cells)]
        if any(isinstance(cell, str) and _PAIR_OF_FIGURES.fullmatch(cell) for cell in cells):
            doubtful_columns.add(index)
    for position, shown in worksheet.dates.items():
        if position[1] in doubtful_columns:
            worksheet.warnings[position] = unwanted_date(shown)


def _add_row(worksheet: Worksheet, file: Path, number: int, values: dict[int, Any]) -> None:
    width = max((index + 1 for index, value in values.items() if value is not None), default=0)
    if width:
        check_size(file, columns=width)
        cells = tuple(map(values.get, range(width)))
        worksheet.rows.append(SpreadsheetRow(number, cells, Place(file, line=number)))
        check_grid_size(file, len(worksheet.rows))


def _is_hidden(dimensions: dict[str, str], size: str) -> bool:
    """Dragging a row or column shut hides it too."""
    return dimensions.get("hidden") in ("1", "true") or float(dimensions.get(size, 1)) == 0


def _fill_merged_cells(worksheet: Worksheet, spans: set[tuple[int, int, int, int]], names: tuple[str, ...]) -> None:
    """A cell that is merged down a column belongs to each row that it spans."""
    rows = worksheet.rows
    header = named_header(rows, names)
    header_number = 0 if header is None else rows[header].number
    indexes = {row.number: index for index, row in enumerate(rows)}
    filled_to: dict[int, int] = {}
    for left, top, _, bottom in sorted(spans):
        overlaps = top <= filled_to.get(left, 0)
        if overlaps or top <= header_number or top not in indexes or left > len(rows[indexes[top]].cells):
            continue
        filled_to[left] = bottom
        value = rows[indexes[top]].cells[left - 1]
        index = indexes[top] + 1
        while index < len(rows) and rows[index].number <= bottom:
            rows[index] = with_cell(rows[index], left - 1, value)
            index += 1


def with_cell(row: SpreadsheetRow, index: int, value: Any) -> SpreadsheetRow:
    cells = list(row.cells) + [None] * (index + 1 - len(row.cells))
    cells[index] = value
    return replace(row, cells=tuple(cells))
