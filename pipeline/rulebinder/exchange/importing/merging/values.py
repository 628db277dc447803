"""The values that an entry ends up with when a row meets it, and a warning for each that another file had set."""

from collections.abc import Iterator
from typing import Any

from rulebinder.exchange.importing.cell_values import as_text, quoted
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.merging.earlier import Values
from rulebinder.model.findings import RawFinding

# What an entry has besides the values of cells.
BOOKKEEPING = ("id", "source", "former_ids")


def agrees(record: RowRecord, stored: Values) -> bool:
    """Whether no cell contradicts the entry."""
    return not any(name in stored for name in differing_fields(record, stored))


def differing_fields(record: RowRecord, stored: Values) -> list[str]:
    """The fields that the row fills, and that the entry lacks or has otherwise."""
    differing = []
    for name, value in record.values.items():
        if name not in BOOKKEEPING and not _is_same(record, name, value, stored):
            differing.append(name)
    return differing


def _is_same(record: RowRecord, name: str, value: Any, stored: Values) -> bool:
    if name not in stored:
        return False
    if name == "name" and not record.states_id:
        # The name is then only how the row finds the entry.
        return record.name.casefold() == as_text(stored[name]).casefold()
    return as_text(value) == as_text(stored[name])


def restore(record: RowRecord, stored: Values, fields: set[str]) -> None:
    """Gives some of a row's fields the stored entry's values, or no value where that has none."""
    for name in fields:
        if name in stored:
            record.values[name] = stored[name]
        elif name not in ("id", "name"):
            record.values.pop(name, None)


def overwrite_warnings(
    job: ImportJob, record: RowRecord, stored: Values, set_by: dict[str, str]
) -> Iterator[RawFinding]:
    """`set_by` has the file that set each value which the row is about to change or to clear."""
    for name, document in set_by.items():
        if name not in stored or document == job.document:
            continue
        change = f"{quoted(record.values[name])} overwrites" if name in record.values else "this row clears"
        message = f"{change} {quoted(stored[name])}, which {document} gave as the {name} of {stored.get('name')}."
        yield job.finding("overwritten-value", record, name, message)
