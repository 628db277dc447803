"""Comma-, semicolon- and tab-separated text."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from rulebinder.exchange.importing.cell_values import tidy
from rulebinder.exchange.importing.readers.grid import HEADER_SEARCH_ROWS, check_grid_size, named_header, to_spreadsheet
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow, check_size
from rulebinder.model.findings import InputError, Place, RawFinding

DELIMITERS = (",", ";", "\t", "|")
# Enough to reach well past any titles above the header.
_SAMPLE_ROWS = 5 * HEADER_SEARCH_ROWS
# Excel reads, and some programs write, a first line such as `sep=;`.
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t]*\n', re.IGNORECASE)
# A cell of tab-separated text that starts with a quotation and goes on after it.
_QUOTATION_IN_TEXT = r'(?<![^\t\n])"[^"\t\n]+"[^"\t\n]'
# A quoted cell, with any spaces between it and the delimiters.
_QUOTED_CELL = r'(?<![^{0}\n]) *("(?:[^"]++|"")*+") *(?=[{0}\n]|\Z)'


def read_csv(file: Path, text: str, names: tuple[str, ...]) -> Spreadsheet:
    sep_line = _SEP_LINE.match(text)
    if sep_line:
        delimiter, body, first_line = sep_line[1], text[sep_line.end() :], 2
    else:
        delimiter, body, first_line = max(DELIMITERS, key=lambda each: _fit(file, text, each, names)), text, 1
    rows = _rows(file, body, delimiter, first_line)
    return to_spreadsheet(file, rows, names, delimiter=delimiter)


def _rows(file: Path, text: str, delimiter: str, first_line: int) -> list[SpreadsheetRow]:
    lines = text.split("\n")
    readable, quote = _settle_quoting(text, delimiter)
    reader = csv.reader(io.StringIO(readable), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True)
    line = first_line
    number = 0
    rows: list[SpreadsheetRow] = []
    try:
        for number, cells in enumerate(reader, 1):
            typed = "\n".join(lines[line - first_line : reader.line_num])
            row = SpreadsheetRow(number, tuple(map(tidy, cells)), Place(file, line=line), typed)
            filled = row.filled_cells()
            if filled:
                rows.append(row)
                check_grid_size(file, len(rows))
                check_size(file, columns=len(filled))
            line = first_line + reader.line_num
    except csv.Error:
        message = (
            f"Row {number + 1}: a cell's quotation marks do not pair up, or it is over {csv.field_size_limit():,} "
            'characters long. Close the cell with ", and write a quotation mark inside it as "".'
        )
        raise InputError(RawFinding("bad-cell", message, Place(file, line=line))) from None
    return rows


def _settle_quoting(text: str, delimiter: str) -> tuple[str, str | None]:
    """The text as the csv module can read it, and the mark that its cells are quoted with, if any."""
    trimmed = text
    if '" ' in text:
        # The strict reader, which notices an unclosed quotation mark, allows no space after a closing one.
        trimmed = re.sub(_QUOTED_CELL.format(re.escape(delimiter)), r"\1", text)
    if delimiter == "\t" and re.search(_QUOTATION_IN_TEXT, trimmed):
        # Tab-separated text is often written without quoting, and its quotation marks are then part of the text.
        return text, None
    return trimmed, '"'


def _fit(file: Path, text: str, delimiter: str, names: tuple[str, ...]) -> tuple[bool, int]:
    """How well a delimiter suits: whether it sets a name header apart, then how many rows it splits alike."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        sample = [SpreadsheetRow(0, tuple(map(tidy, cells)), Place(file)) for cells in islice(reader, _SAMPLE_ROWS)]
    except csv.Error:
        return False, 0
    rows = [row for row in sample if row.filled_cells()]
    header = named_header(rows, names)
    splits_header = header is not None and len(rows[header].cells) > 1
    rows_by_width = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return splits_header, max(rows_by_width.values(), default=0)
