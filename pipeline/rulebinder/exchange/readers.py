"""Choose the reader for a file, and undo what `export` did to keep a spreadsheet safe."""

import codecs
import csv
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebinder.exchange.export import LEADING_KEYS, LIST_MARK, TEXT_MARK
from rulebinder.exchange.read_csv import read_csv
from rulebinder.exchange.read_json import read_json
from rulebinder.exchange.sheet import Sheet, Verbatim, as_text, name_headers
from rulebinder.model.diagnostic import Diagnostic, InputError, Place, UsageError, did_you_mean
from rulebinder.model.names import counted
from rulebinder.store.files import decode, read_bytes

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_OTHER_SUFFIXES = (".ods", ".numbers", ".pdf", ".md", ".yaml", ".yml", ".docx", ".html", ".xml")
_ZIP_START, _OLD_EXCEL_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON_START = re.compile(r'\s*(?:\[\s*\{|\{\s*")')
_FENCE = re.compile(r"\A```\w*\n(.*\n)```\s*\Z", re.DOTALL)
_NOT_UNICODE = "Read as Windows-1252. If any letters look wrong, save the file as UTF-8 and import it again."
_GUARDED = re.compile(r"'+ *[-=+@]")


def read_sheet(file: Path, kind: str, *, sheet: str = "", names: tuple[str, ...] = ()) -> Sheet:
    """`sheet` picks a workbook's sheet or a JSON file's list. `names` are the folded headers that mean a name."""
    names = names or name_headers(kind)
    data = read_bytes(file)
    suffix = file.suffix.lower()
    if suffix in _OTHER_SUFFIXES or data.startswith(_OLD_EXCEL_START):
        message = "Save this as .csv, .json, or .xlsx without a password. For a rulebook, use `rulebinder extract`."
        raise InputError(Diagnostic("unreadable-file", message, Place(file)))
    if data.startswith(_ZIP_START) or suffix == ".xlsx":
        from rulebinder.exchange.read_xlsx import read_xlsx  # Deferred: openpyxl is slow to import.

        return _without_marks(read_xlsx(file, data, names, sheet, kind), typed=False)
    # A table pasted from a chat comes in a code fence. Its lines are emptied, so that the rest keep their numbers.
    text = _FENCE.sub(r"\n\1", decode(data, file))
    if suffix in _JSON_SUFFIXES or _JSON_START.match(text):
        table = _without_marks(read_json(file, text, names, sheet, kind), typed=True)
    elif sheet:
        raise UsageError(f"{file.name} has only one sheet, so --sheet does not apply.")
    else:
        table = _without_marks(read_csv(file, text, names), typed=False)
    return table if _is_unicode(data) else replace(table, notes=(_NOT_UNICODE, *table.notes))


def _is_unicode(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or data.decode(errors="ignore").encode() == data


def is_export(sheet: Sheet) -> bool:
    return sheet.headers[: len(LEADING_KEYS)] == LEADING_KEYS


def rows_of_kind(sheet: Sheet, kind: str) -> Sheet:
    """An export's rows of one kind. One that holds a single kind may be imported as any other."""
    index = LEADING_KEYS.index("kind")
    kinds = list(dict.fromkeys(as_text(cell) for cell in sheet.column(index) if cell is not None))
    if len(kinds) <= 1:
        return sheet
    if kind not in kinds:
        advice = did_you_mean(kind, kinds) or f" Import one at a time: {', '.join(kinds)}."
        raise UsageError(f"{sheet.file.name} holds several kinds, and '{kind}' is not one of them.{advice}")
    rows = tuple(row for row in sheet.rows if row.cells[index] == kind)
    note = f"Skipped {counted(len(sheet.rows) - len(rows), 'row')} of other kinds."
    return replace(sheet, rows=rows, notes=(*sheet.notes, note))


def split_list(text: str) -> list[str]:
    """Items are set apart by line breaks, semicolons, bars or commas. Quotation marks keep one together."""
    bare = re.sub(r'"[^"]*"', "", text)
    if "\n" in bare:
        return [item for line in text.split("\n") for item in split_list(line)]
    delimiter = next((mark for mark in ";|" if mark in bare), ",")
    items = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [item.strip() for item in items if item.strip()]


def _without_marks(sheet: Sheet, *, typed: bool) -> Sheet:
    ours = is_export(sheet)
    lists = [header.endswith(LIST_MARK) for header in sheet.headers]

    def unmarked(cell: Any, is_list: bool) -> Any:
        if typed:
            return _as_verbatim(cell) if ours else cell
        if not isinstance(cell, str):
            return cell
        marked = cell.startswith(TEXT_MARK) and bool(ours or _GUARDED.match(cell))
        text = cell[1:] if marked else cell
        value = split_list(text) if is_list else _amount_in(text) if ours else text
        return _as_verbatim(value) if marked else value

    rows = tuple(replace(row, cells=tuple(map(unmarked, row.cells, lists))) for row in sheet.rows)
    return replace(sheet, headers=tuple(header.removesuffix(LIST_MARK).strip() for header in sheet.headers), rows=rows)


def _as_verbatim(cell: Any) -> Any:
    if isinstance(cell, list):
        return [_as_verbatim(item) for item in cell]
    return Verbatim(cell) if isinstance(cell, str) else cell


def _amount_in(text: str) -> Any:
    try:
        return json.loads(text) if re.match(r'\{"(one_of|at_least|formula|tiers)"', text) else text
    except (ValueError, RecursionError):
        return text
