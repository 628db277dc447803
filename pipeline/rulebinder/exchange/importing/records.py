"""A spreadsheet's rows as the records of an entry file, each checked against its kind."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from rulebinder.exchange.importing.cell_values import as_text, normalised
from rulebinder.exchange.importing.cells import CellError, means_nothing, read_cell
from rulebinder.exchange.importing.columns import Column, index_of
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow
from rulebinder.model.files.content import Source
from rulebinder.model.files.entry_schema import entries_adapter
from rulebinder.model.files.kinds import Kind
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Game
from rulebinder.model.parsing import explain
from rulebinder.model.text.names import slug
from rulebinder.notation.fields import PROSE_TYPES, translate_value
from rulebinder.notation.table import notation_of

# What a row that only looks empty holds: unticked boxes, and formulas over empty cells.
_IDLE_CELLS = ("0", "false")
_NEVER_TRANSLATED = ("id", "name", "aliases", "art")


@dataclass(frozen=True, slots=True, eq=False)
class RowRecord:
    """One row, and the entry that it makes. `states_id` is whether the id is a cell of the row."""

    row: SpreadsheetRow
    values: dict[str, Any]
    states_id: bool

    @property
    def id(self) -> str:
        return str(self.values["id"])

    @property
    def name(self) -> str:
        return str(self.values["name"])


def without_idle_rows(spreadsheet: Spreadsheet) -> Spreadsheet:
    return replace(spreadsheet, rows=tuple(row for row in spreadsheet.rows if not _is_idle(row)))


def _is_idle(row: SpreadsheetRow) -> bool:
    return all(cell is None or as_text(cell).casefold() in _IDLE_CELLS for cell in row.cells)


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


def check_records(
    spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], kind: Kind
) -> Iterator[RawFinding]:
    adapter = entries_adapter(kind)
    data = [record.values for record in records]
    try:
        adapter.validate_python(data)
    except ValidationError as failure:
        for finding in explain(failure, adapter, data, Place(spreadsheet.file)):
            position, field = finding.place.keys[:2]
            row = records[int(position)].row
            yield spreadsheet.cell_finding("bad-cell", row, index_of(columns, str(field)), finding.message)


def check_required(
    spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], game: Game, kind: str
) -> Iterator[RawFinding]:
    """A value that authored/ lays over the entry counts."""
    indexes = {column.field: column.index for column in columns}
    for field, spec in game.kinds.get(kind, Kind()).fields.items():
        if not spec.required:
            continue
        for record in records:
            if field in record.values or field in authored_values(game, kind, record):
                continue
            if field not in indexes:
                message = f"Every {kind} needs '{field}'. Add a column for it, and fill it."
                yield spreadsheet.header_finding("missing-field", 0, message)
                break
            if means_nothing(record.row.cells[indexes[field]], spec):
                message = f"it is empty, and every {kind} needs it."
                yield spreadsheet.cell_finding("bad-cell", record.row, indexes[field], message)


def authored_values(game: Game, kind: str, record: RowRecord) -> dict[str, Any]:
    """What people have laid over the entry with this record's id."""
    entry = game.entry(kind, record.id)
    values: dict[str, Any] = {}
    if entry:
        for layer in entry.layers:
            if not layer.extracted:
                values.update(layer.values)
    return values


def store_in_long_notation(game: Game, kind: str, columns: list[Column], records: list[RowRecord]) -> None:
    notation = notation_of(game)
    if notation is None or kind == notation.kind:
        return
    for column in columns:
        if column.spec.type not in PROSE_TYPES or column.field in _NEVER_TRANSLATED:
            continue
        for record in records:
            if column.field not in record.values:
                continue
            value = record.values[column.field]
            if column.spec.many:
                record.values[column.field] = [translate_value(game, text, notation.long) for text in value]
            else:
                record.values[column.field] = translate_value(game, value, notation.long)
