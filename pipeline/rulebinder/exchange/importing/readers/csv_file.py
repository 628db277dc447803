"""Comma-, semicolon- and tab-separated text."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from rulebinder.exchange.importing.readers.grid import HEADER_SEARCH_ROWS, filled, named_header, to_spreadsheet
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow, refuse_size, tidy
from rulebinder.model.findings import InputError, Place, RawFinding

DELIMITERS = (",", ";", "\t", "|")
_SAMPLE_ROWS = 5 * HEADER_SEARCH_ROWS
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t]*\n', re.IGNORECASE)
_QUOTATION_IN_TEXT = r'(?<![^\t\n])"[^"\t\n]+"[^"\t\n]'
_QUOTED_CELL = r'(?<![^{0}\n]) *("(?:[^"]++|"")*+") *(?=[{0}\n]|\Z)'


def read_csv(file: Path, text: str, names: tuple[str, ...]) -> Spreadsheet:
    stated = _SEP_LINE.match(text)
    body = text[stated.end() :] if stated else text
    delimiter = stated[1] if stated else max(DELIMITERS, key=lambda each: _fit(file, body, each, names))
    first_line = 2 if stated else 1
    # The strict reader, which notices an unclosed quotation mark, allows no space after a closing one.
    trimmed = re.sub(_QUOTED_CELL.format(re.escape(delimiter)), r"\1", body) if '" ' in body else body
    # Tab-separated text is often written without quoting, and its quotation marks are then part of the text.
    is_unquoted = delimiter == "\t" and re.search(_QUOTATION_IN_TEXT, trimmed)
    rows = _rows(
        file, body if is_unquoted else trimmed, body.split("\n"), delimiter, first_line, quoted=not is_unquoted
    )
    return to_spreadsheet(file, rows, names, delimiter=delimiter)


def _rows(
    file: Path, text: str, lines: list[str], delimiter: str, first_line: int, *, quoted: bool
) -> list[SpreadsheetRow]:
    quote = '"' if quoted else None
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True)
    line = first_line
    rows: list[SpreadsheetRow] = []
    try:
        for cells in reader:
            typed = "\n".join(lines[line - first_line : reader.line_num])
            row = SpreadsheetRow(len(rows) + 1, tuple(map(tidy, cells)), Place(file, line=line), typed)
            refuse_size(file, row.number if filled(row) else 0, len(filled(row)))
            rows.append(row)
            line = first_line + reader.line_num
    except csv.Error:
        message = (
            f"Row {len(rows) + 1}: a cell's quotation marks do not pair up, or it is over {csv.field_size_limit():,} "
            'characters long. Close the cell with ", and write a quotation mark inside it as "".'
        )
        raise InputError(RawFinding("bad-cell", message, Place(file, line=line))) from None
    return rows


def _fit(file: Path, text: str, delimiter: str, names: tuple[str, ...]) -> tuple[bool, int]:
    """How well a delimiter suits: whether it sets a name header apart, then how many rows it splits alike."""
    try:
        sample = list(islice(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), _SAMPLE_ROWS))
    except csv.Error:
        return False, 0
    rows = [row for cells in sample if filled(row := SpreadsheetRow(0, tuple(map(tidy, cells)), Place(file)))]
    header = named_header(rows, names)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return header is not None and len(rows[header].cells) > 1, max(widths.values(), default=0)
