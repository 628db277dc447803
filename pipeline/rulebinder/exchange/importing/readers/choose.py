"""Choose the reader for a file."""

import codecs
import re
from dataclasses import replace
from pathlib import Path

from rulebinder.exchange.importing.readers.csv_file import read_csv
from rulebinder.exchange.importing.readers.exported import without_marks
from rulebinder.exchange.importing.readers.json_file import parse_json
from rulebinder.exchange.importing.readers.nested import read_nested
from rulebinder.exchange.importing.spreadsheet import Spreadsheet
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError
from rulebinder.store.files import decode, read_bytes

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_OTHER_SUFFIXES = (".ods", ".numbers", ".pdf", ".md", ".yaml", ".yml", ".docx", ".html", ".xml")
_ZIP_START, _OLD_EXCEL_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON_START = re.compile(r'\s*(?:\[\s*\{|\{\s*")')
_FENCE = re.compile(r"\A```\w*\n(.*\n)```\s*\Z", re.DOTALL)
_NOT_UNICODE = "Read as Windows-1252. If any letters look wrong, save the file as UTF-8 and import it again."


def read_spreadsheet(file: Path, kind: str, worksheet: str, names: tuple[str, ...]) -> Spreadsheet:
    """`worksheet` picks a worksheet or a JSON file's list. `names` are the folded headers that mean a name."""
    data = read_bytes(file)
    suffix = file.suffix.lower()
    if suffix in _OTHER_SUFFIXES or data.startswith(_OLD_EXCEL_START):
        message = "Save this as .csv, .json, or .xlsx without a password. For a rulebook, use `rulebinder extract`."
        raise InputError(RawFinding("unreadable-file", message, Place(file)))
    if data.startswith(_ZIP_START) or suffix == ".xlsx":
        from rulebinder.exchange.importing.readers.xlsx_file import read_xlsx  # Deferred: openpyxl is slow to import.

        return without_marks(read_xlsx(file, data, names, worksheet, kind), typed=False)
    # Text pasted from a chat comes in a code fence. Its lines are emptied, so that the rest keep their numbers.
    text = _FENCE.sub(r"\n\1", decode(data, file))
    if suffix in _JSON_SUFFIXES or _JSON_START.match(text):
        spreadsheet = without_marks(read_nested(file, parse_json(file, text), names, worksheet, kind), typed=True)
    elif worksheet:
        raise UsageError(f"{file.name} has only one sheet, so --sheet does not apply.")
    else:
        spreadsheet = without_marks(read_csv(file, text, names), typed=False)
    return spreadsheet if _is_unicode(data) else replace(spreadsheet, notes=(_NOT_UNICODE, *spreadsheet.notes))


def _is_unicode(data: bytes) -> bool:
    return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or data.decode(errors="ignore").encode() == data
