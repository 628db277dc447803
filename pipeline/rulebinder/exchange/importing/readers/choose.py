"""Choose the reader for a file."""

import re
from dataclasses import replace
from pathlib import Path

from rulebinder.exchange.importing.options import ImportOptions
from rulebinder.exchange.importing.readers.csv_file import read_csv
from rulebinder.exchange.importing.readers.exported import without_marks
from rulebinder.exchange.importing.readers.json_file import parse_json
from rulebinder.exchange.importing.readers.nested import read_nested
from rulebinder.exchange.importing.readers.yaml_file import parse_card_list
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, name_headers
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, errors_in
from rulebinder.store.files import read_bytes
from rulebinder.store.folder import YAML_SUFFIXES
from rulebinder.store.text import WINDOWS_1252, decode_text

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_OTHER_SUFFIXES = (".ods", ".numbers", ".pdf", ".md", ".docx", ".html", ".xml")
_ZIP_START = b"PK\x03\x04"
# An .xls file starts so, and so does a workbook with a password.
_OLD_EXCEL_START = b"\xd0\xcf\x11\xe0"
_JSON_START = re.compile(r'\s*(?:\[\s*\{|\{\s*")')
_FENCE = re.compile(r"\A```\w*\n(.*\n)```\s*\Z", re.DOTALL)
_IF_LETTERS_ARE_WRONG = "If any letters look wrong, save the file as UTF-8 or give --encoding, and import it again."


def read_spreadsheet(file: Path, kind: str, options: ImportOptions) -> Spreadsheet:
    data = read_bytes(file)
    suffix = file.suffix.lower()
    if suffix in _OTHER_SUFFIXES or data.startswith(_OLD_EXCEL_START):
        message = (
            "Save this as .csv, .json, .yaml, or .xlsx without a password. For a rulebook, use `rulebinder extract`."
        )
        raise InputError(RawFinding("unreadable-file", message, Place(file)))
    if data.startswith(_ZIP_START) or suffix == ".xlsx":
        from rulebinder.exchange.importing.readers.xlsx_file import read_xlsx  # Deferred: openpyxl is slow to import.

        names = name_headers(kind, options.name_column)
        return without_marks(read_xlsx(file, data, names, options.part, kind), typed=False)

    decoded = decode_text(data, file, options.encoding)
    if errors_in(decoded.findings):
        raise InputError(*decoded.findings)
    # Text pasted from a chat comes in a code fence. Its lines are emptied, so that the rest keep their numbers.
    spreadsheet = _read_text(file, _FENCE.sub(r"\n\1", decoded.text), kind, options)
    notes = spreadsheet.notes
    if decoded.encoding == WINDOWS_1252 and not options.encoding:
        notes = (f"Read as Windows-1252. {_IF_LETTERS_ARE_WRONG}", *notes)
    elif any(finding.code == "mixed-encoding" for finding in decoded.findings):
        notes = (_IF_LETTERS_ARE_WRONG, *notes)
    return replace(spreadsheet, notes=notes, warnings=(*decoded.findings, *spreadsheet.warnings))


def _read_text(file: Path, text: str, kind: str, options: ImportOptions) -> Spreadsheet:
    names = name_headers(kind, options.name_column)
    warnings: list[RawFinding] = []
    if file.suffix.lower() in YAML_SUFFIXES:
        data, warnings = parse_card_list(file, text)
    elif file.suffix.lower() in _JSON_SUFFIXES or _JSON_START.match(text):
        data = parse_json(file, text)
    elif options.part:
        raise UsageError(f"{file.name} has only one sheet, so --sheet does not apply.")
    else:
        return without_marks(read_csv(file, text, names), typed=False)
    spreadsheet = without_marks(read_nested(file, data, names, options.part, kind), typed=True)
    return replace(spreadsheet, warnings=tuple(warnings))
