"""A sheet's rows as the records of an entry file, each checked against its kind."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from rulebinder.exchange.importing.cells import CellError, means_nothing, read_cell
from rulebinder.exchange.importing.columns import Column
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow, as_text, normalised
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
    def is_idle(row: SpreadsheetRow) -> bool:
        return all(cell is None or as_text(cell).casefold() in _IDLE_CELLS for cell in row.cells)

    return replace(spreadsheet, rows=tuple(row for row in spreadsheet.rows if not is_idle(row)))


def read_records(spreadsheet: Spreadsheet, columns: list[Column]) -> tuple[list[RowRecord], list[RawFinding]]:
    name_index = index_of(columns, "name")
    records, findings = [], []
    for row in spreadsheet.rows:
        values: dict[str, Any] = {"id": "", "name": ""}
        for column in columns:
            try:
                value = read_cell(row.cells[column.index], column.spec, column.mark)
            except CellError as error:
                findings.append(spreadsheet.finding("bad-cell", row, column.index, str(error)))
            else:
                values |= {} if value is None else {column.field: value}
        if row.cells[name_index] is None:
            findings.append(
                spreadsheet.finding("bad-cell", row, name_index, "the name is missing. Add it, or clear the row.")
            )
        elif name := " ".join(values["name"].split()):
            source = Source(document=normalised(spreadsheet.file.name), heading=spreadsheet.title, line=row.number)
            settled = {"id": values["id"] or slug(name), "name": name, "source": source}
            records.append(RowRecord(row, values | settled, bool(values["id"])))
    return records, findings


def index_of(columns: list[Column], field: str) -> int:
    """The column that fills a field, or else the one that holds the names."""
    indexes = {column.field: column.index for column in columns}
    return indexes.get(field, indexes["name"])


def check_records(
    spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], kind: Kind
) -> Iterator[RawFinding]:
    adapter = entries_adapter(kind)
    data = [record.values for record in records]
    try:
        adapter.validate_python(data)
    except ValidationError as failure:
        for finding in explain(failure, adapter, data, Place(spreadsheet.file)):
            number, field = finding.place.keys[:2]
            yield spreadsheet.finding(
                "bad-cell", records[int(number)].row, index_of(columns, str(field)), finding.message
            )


def check_required(
    spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], game: Game, kind: str
) -> Iterator[RawFinding]:
    """A value that authored/ lays over the entry counts."""
    filled = {column.field: column.index for column in columns}
    for field, spec in (game.kinds[kind].fields if kind in game.kinds else {}).items():
        lacking = [
            r for r in records if spec.required and field not in r.values and field not in authored(game, kind, r)
        ]
        if lacking and field not in filled:
            yield spreadsheet.header_error(
                "missing-field", 0, f"Every {kind} needs '{field}'. Add a column for it, and fill it."
            )
        for record in lacking if field in filled else ():
            if means_nothing(record.row.cells[filled[field]], spec):
                yield spreadsheet.finding(
                    "bad-cell", record.row, filled[field], f"it is empty, and every {kind} needs it."
                )


def authored(game: Game, kind: str, record: RowRecord) -> dict[str, Any]:
    """What people have laid over the entry with this record's id."""
    entry = game.entry(kind, record.id)
    layers = [layer for layer in entry.layers if not layer.extracted] if entry else []
    return {name: value for layer in layers for name, value in layer.values.items()}


def store_in_long_notation(game: Game, kind: str, columns: list[Column], records: list[RowRecord]) -> None:
    table = notation_of(game)
    if table is None or kind == table.kind:
        return
    for column in columns:
        if column.spec.type in PROSE_TYPES and column.field not in ("id", "name", "aliases", "art"):
            for values in (record.values for record in records if column.field in record.values):
                held = values[column.field]
                texts = [translate_value(game, text, table.long) for text in (held if column.spec.many else [held])]
                values[column.field] = texts if column.spec.many else texts[0]
