"""A game's own export, edited and imported again. Only the cells that were edited count, so nothing else can change."""

from dataclasses import dataclass, field, replace
from typing import Any

from rulebinder.exchange.export.records import editable_record
from rulebinder.exchange.importing.cell_values import as_text, normalised, tidy
from rulebinder.exchange.importing.fields.cells import CellError, read_cell
from rulebinder.exchange.importing.fields.columns import Column
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.numbers import POINT
from rulebinder.model.text.names import slug


@dataclass(frozen=True, slots=True)
class RowEdits:
    """The fields whose cells are as `export` gives them now, and those whose cells have been emptied."""

    unedited: set[str] = field(default_factory=set)
    cleared: set[str] = field(default_factory=set)

    def is_untouched(self, record: RowRecord) -> bool:
        return not self.cleared and record.values.keys() - {"id", "source"} <= self.unedited


def with_copies_as_new(job: ImportJob) -> ImportJob:
    """To make a card, people copy a row, id and all. The row that kept the name, or else the first, is the entry."""
    bearers: dict[str, RowRecord] = {}
    for record in job.records:
        entry = job.game.entry(job.kind, record.id) if record.states_id else None
        if entry is None:
            continue
        first = bearers.setdefault(entry.id, record)
        if first.name != entry.name and record.name == entry.name:
            bearers[entry.id] = record
    records = []
    for record in job.records:
        if record.states_id and bearers.get(record.id, record) is not record:
            record = RowRecord(record.row, record.values | {"id": slug(record.name)}, states_id=False)
        records.append(record)
    return replace(job, records=records)


def find_edits(job: ImportJob) -> dict[RowRecord, RowEdits]:
    """For each row that states the id of one of the game's entries."""
    columns = {column.field: column for column in job.columns}
    clearable = {name for name in (*job.destination.known, "aliases", "text", "art") if job.has_column(name)}
    edits = {}
    for record in job.records:
        entry = job.game.entry(job.kind, record.id) if record.states_id else None
        if entry is None:
            continue
        edits[record] = RowEdits()
        for name, exported in editable_record(job.game, entry).items():
            if name in record.values and _reads_as(exported, columns[name], record.values[name]):
                edits[record].unedited.add(name)
            elif name not in record.values and name in clearable and tidy(exported) is not None:
                edits[record].cleared.add(name)
    return edits


def _reads_as(exported: Any, column: Column, value: Any) -> bool:
    """Whether the cell that `export` would write is read as this value."""
    cell = tidy(normalised(exported) if isinstance(exported, str) else exported)
    try:
        as_read = read_cell(cell, column.spec, POINT)
    except CellError:
        return False
    if column.field == "name":
        as_read = " ".join(as_read.split())
    return as_text(as_read) == as_text(value)
