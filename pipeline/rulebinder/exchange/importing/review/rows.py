"""Warnings about a row that was imported, but may not give the card that was meant."""

import os
from collections import Counter
from collections.abc import Iterator
from typing import Any

from rulebinder.exchange.importing.cell_values import as_text, quoted
from rulebinder.exchange.importing.fields.built_in import is_art_path
from rulebinder.exchange.importing.fields.columns import index_of
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.spreadsheet import fold
from rulebinder.model.findings import RawFinding


def check_rows(job: ImportJob) -> Iterator[RawFinding]:
    yield from _twins(job)
    for record in job.records:
        yield from _overridden_cells(job, record)
    if any(column.field == "art" for column in job.columns):
        yield from _missing_art(job)


def _twins(job: ImportJob) -> Iterator[RawFinding]:
    """Rows that state one id, and rows of one name that no other cell tells apart."""
    id_index = index_of(job.columns, "id")
    others = [column.index for column in job.columns if column.field != "name"]
    names = Counter(record.name.casefold() for record in job.records)
    first: dict[tuple[str, ...], RowRecord] = {}
    for record in job.records:
        if record.states_id:
            shared = as_text(record.row.cells[id_index])
            twin = first.setdefault(("id", shared.casefold()), record)
        elif names[record.name.casefold()] > 1:
            shared = record.name
            cells = tuple(as_text(record.row.cells[index]) for index in others)
            twin = first.setdefault(("name", shared.casefold(), *cells), record)
        else:
            continue
        if twin is not record:
            message = (
                f"{quoted(shared)} is also in row {twin.row.number}. Both are kept, this one as '{record.id}'. "
                "For copies of one card, use a Qty column."
            )
            yield job.finding("duplicate-name", record, "name", message)


def _overridden_cells(job: ImportJob, record: RowRecord) -> Iterator[RawFinding]:
    authored = job.authored_values(record)
    if not authored:
        return
    for column in job.columns:
        field = column.field
        is_filled = record.row.cells[column.index] is not None and field in record.values
        if not is_filled or field in ("id", "aliases") or authored.get(field) is None:
            continue
        if _comparable(record.values[field]) != _comparable(authored[field]):
            message = (
                f"authored/ sets '{field}' for {record.name}, and that wins over this cell. Change or remove it there."
            )
            yield job.finding("overridden-cell", record, field, message)


def _comparable(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_comparable(item) for item in value]
    return fold(as_text(value)) if isinstance(value, str | int | float) else None


def _missing_art(job: ImportJob) -> Iterator[RawFinding]:
    root = job.game.root
    for record in job.records:
        art = record.values.get("art")
        if art is None:
            continue
        if not is_art_path(art, root):
            message = f"{quoted(art)} is not a picture in the game folder. Copy it in, and give its path from there."
            yield job.finding("missing-art", record, "art", message)
        elif not os.path.isfile(root / art):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            yield job.finding("missing-art", record, "art", f"{root / art} does not exist, so the card has no art.")
