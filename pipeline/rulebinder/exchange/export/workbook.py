"""A game as a workbook to edit and import again: a worksheet for each kind, in which every cell keeps its type."""

import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.packaging.custom import StringProperty
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from rulebinder.exchange.export.records import (
    GAME_PROPERTY,
    LEADING_KEYS,
    LONGEST_TITLE,
    as_cell_text,
    editable_record,
    header_for,
)
from rulebinder.model.files.kinds import NUMERIC_TYPES, PLAIN_NUMBER_TYPES, FieldSpec
from rulebinder.model.findings import InputError, RawFinding
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import in_figures

# Any program that saves the workbook drops this comment of its archive, so an edited one is never taken for ours.
_ARCHIVE_COMMENT = b"Written by Rulebinder"
_TEXT_FORMAT = "@"
_GENERAL_FORMAT = "General"
# Excel's limit.
LONGEST_CELL = 32_767
# In characters. Wider text wraps.
_NARROWEST_COLUMN, _WIDEST_COLUMN = 8, 60
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
# A workbook reads `_x000D_` as a character. Where that is meant as text, its `x` is itself written so.
_LOOKS_ESCAPED = re.compile(r"(?<=_)x(?=[0-9A-Fa-f]{4}_)")
_BUILT_IN_SPECS = {"quantity": FieldSpec(type="integer")}
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def export_workbook(game: Game, entries: Sequence[Entry], kinds: Sequence[str]) -> bytes:
    book: Any = Workbook(write_only=True)
    book.custom_doc_props.append(StringProperty(name=GAME_PROPERTY, value=game.id))
    records = {entry: editable_record(game, entry) for entry in entries}
    for entry, record in records.items():
        _refuse_long_cells(entry, record)
    for kind_id in kinds:
        of_kind = [record for entry, record in records.items() if entry.kind == kind_id]
        _fill(book.create_sheet(kind_id[:LONGEST_TITLE]), game.kinds[kind_id].fields, of_kind)
    return saved(book)


def saved(book: Any) -> bytes:
    output = io.BytesIO()
    book.save(output)
    with zipfile.ZipFile(output, "a") as archive:
        archive.comment = _ARCHIVE_COMMENT
    return output.getvalue()


def is_unedited_workbook(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return archive.comment == _ARCHIVE_COMMENT
    except zipfile.BadZipFile:
        return False


def _refuse_long_cells(entry: Entry, record: dict[str, Any]) -> None:
    for name, value in record.items():
        if len(as_cell_text(value)) > LONGEST_CELL:
            message = f"A workbook's cell holds up to {LONGEST_CELL:,} characters. Shorten this, or export as JSON."
            raise InputError(RawFinding("too-large", message, entry.place(name)))


def _fill(worksheet: Any, fields: dict[str, FieldSpec], records: list[dict[str, Any]]) -> None:
    """Every field has a column, even if it is empty. Those of private fields are hidden, which keeps them private."""
    names = [*LEADING_KEYS, "text", "quantity", *fields, "art"]
    specs = {name: fields.get(name) or _BUILT_IN_SPECS.get(name, FieldSpec()) for name in names}
    headers = []
    for number, (name, spec) in enumerate(specs.items(), 1):
        header = WriteOnlyCell(worksheet, header_for(name, [] if spec.many else ""))
        header.font = Font(bold=True)
        headers.append(header)
        longest = max((len(as_cell_text(record.get(name, ""))) for record in records), default=0)
        column = worksheet.column_dimensions[get_column_letter(number)]
        # Two more leave room for the filter's button.
        column.width = min(max(longest, len(name) + 2, _NARROWEST_COLUMN) + 2, _WIDEST_COLUMN)
        column.hidden = spec.private
        column.number_format = _column_format(spec)  # For the rows that the designer adds.
    worksheet.freeze_panes = f"{get_column_letter(names.index('name') + 2)}2"
    worksheet.auto_filter.ref = f"A1:{get_column_letter(len(names))}{len(records) + 1}"
    worksheet.append(headers)
    for record in records:
        worksheet.append([typed_cell(worksheet, record.get(name), spec) for name, spec in specs.items()])


def _column_format(spec: FieldSpec) -> str:
    """Text is formatted as text, so that a `2/3` typed there does not become a date."""
    if spec.type in PLAIN_NUMBER_TYPES and spec.format and not spec.many:
        return spec.format
    return _GENERAL_FORMAT if spec.type in (*NUMERIC_TYPES, "boolean") else _TEXT_FORMAT


def typed_cell(worksheet: Any, value: Any, spec: FieldSpec) -> Any:
    cell: Any = WriteOnlyCell(worksheet)
    cell.number_format = _column_format(spec)
    cell.alignment = _WRAPPED
    if isinstance(value, int | float) and not isinstance(value, bool):
        cell.value = value
        label = spec.labels.get(in_figures(value)) if spec.type in PLAIN_NUMBER_TYPES else None
        if label:
            literal = "".join(f"\\{character}" for character in label)
            cell.number_format = f"[={in_figures(value)}]{literal};{_GENERAL_FORMAT}"
    elif value not in (None, "", []):
        cell.value = _LOOKS_ESCAPED.sub("_x0078_", _NOT_IN_XML.sub("", as_cell_text(value)))
        cell.data_type = "s"  # Or else openpyxl writes `=1+1` as a formula.
    return cell
