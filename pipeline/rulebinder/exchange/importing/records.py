"""A spreadsheet's rows as the records of an entry file, each checked against its kind."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from rulebinder.exchange.importing.cell_values import ShownNumber, as_text, normalised, quoted
from rulebinder.exchange.importing.fields.built_in import art_path, leads_outside
from rulebinder.exchange.importing.fields.cells import CellError, means_nothing, read_cell
from rulebinder.exchange.importing.fields.columns import Column, index_of
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow
from rulebinder.model.files.content import Source
from rulebinder.model.files.entry_schema import entries_adapter
from rulebinder.model.files.kinds import Kind
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.parsing import explain
from rulebinder.model.text.names import slug
from rulebinder.notation.fields import PROSE_TYPES, translate_value
from rulebinder.notation.table import notation_of

# What a row that only looks empty holds: unticked boxes, and formulas over empty cells.
_IDLE_CELLS = ("0", "false")
_NEVER_TRANSLATED = ("id", "name", "aliases", "art")


def without_idle_rows(spreadsheet: Spreadsheet) -> Spreadsheet:
    return replace(spreadsheet, rows=tuple(row for row in spreadsheet.rows if not _is_idle(row)))


def _is_idle(row: SpreadsheetRow) -> bool:
    for cell in row.filled_cells():
        value = cell.number if isinstance(cell, ShownNumber) else cell
        if as_text(value).casefold() not in _IDLE_CELLS:
            return False
    return True


def read_records(spreadsheet: Spreadsheet, columns: list[Column]) -> tuple[list[RowRecord], list[RawFinding]]:
    name_index = index_of(columns, "name")
    document = normalised(spreadsheet.file.name)
    records = []
    findings = []
    for row in spreadsheet.rows:
        values: dict[str, Any] = {"id": "", "name": ""}  # These two come first in the file.
        for column in columns:
            try:
                value = read_cell(row.cells[column.index], column.spec, column.mark)
            except CellError as error:
                findings.append(spreadsheet.cell_finding("bad-cell", row, column.index, str(error)))
                continue
            if value is not None:
                values[column.field] = value
        if leads_outside(values.get("art", "")):  # Once stored, it would be an error that stops the deck and the site.
            findings.append(_art_left_out(spreadsheet, row, columns, values.pop("art")))
        if "art" in values:
            values["art"] = art_path(values["art"])
        name = " ".join(values["name"].split())
        if row.cells[name_index] is None:
            message = "the name is missing. Add it, or clear the row."
            findings.append(spreadsheet.cell_finding("bad-cell", row, name_index, message))
        elif name:
            stated_id = values["id"]
            source = Source(document=document, heading=spreadsheet.title, line=row.number)
            values.update(id=stated_id or slug(name), name=name, source=source)
            records.append(RowRecord(row, values, states_id=bool(stated_id)))
    return records, findings


def _art_left_out(spreadsheet: Spreadsheet, row: SpreadsheetRow, columns: list[Column], art: str) -> RawFinding:
    message = f"{quoted(art)} is not a picture in the game folder, so it is left out. Copy it in, and give its path."
    return spreadsheet.cell_finding("missing-art", row, index_of(columns, "art"), message, "warning")


def check_records(job: ImportJob) -> Iterator[RawFinding]:
    inferred = {column.field: column.spec for column in job.columns if column.inferred}
    known = job.game.kinds.get(job.kind, Kind())
    adapter = entries_adapter(known.model_copy(update={"fields": known.fields | inferred}))
    data = [record.values for record in job.records]
    try:
        adapter.validate_python(data)
    except ValidationError as failure:
        for finding in explain(failure, adapter, data, Place(job.spreadsheet.file)):
            if not finding.place.keys:  # There are too many to list.
                yield finding
                continue
            position, field = finding.place.keys[:2]
            yield job.finding("bad-cell", job.records[int(position)], str(field), finding.message, "error")


def check_required(job: ImportJob) -> Iterator[RawFinding]:
    """A value that authored/ lays over the entry counts."""
    indexes = {column.field: column.index for column in job.columns}
    for field, spec in job.destination.known.items():
        if not spec.required:
            continue
        for record in job.records:
            if field in record.values or field in job.authored_values(record):
                continue
            if field not in indexes:
                message = f"Every {job.kind} needs '{field}'. Add a column for it, and fill it."
                yield job.spreadsheet.header_finding("missing-field", 0, message)
                break
            if means_nothing(record.row.cells[indexes[field]], spec):
                yield job.finding("bad-cell", record, field, f"it is empty, and every {job.kind} needs it.", "error")


def store_in_long_notation(job: ImportJob) -> None:
    game = job.game
    notation = notation_of(game)
    if notation is None or job.kind == notation.kind:
        return
    for column in job.columns:
        if column.spec.type not in PROSE_TYPES or column.field in _NEVER_TRANSLATED:
            continue
        for record in job.records:
            if column.field not in record.values:
                continue
            value = record.values[column.field]
            if column.spec.many:
                record.values[column.field] = [translate_value(game, text, notation.long) for text in value]
            else:
                record.values[column.field] = translate_value(game, value, notation.long)
