"""The column that identifies each row, such as Unique ID. Its cells may look like anything, and stay a field."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebinder.exchange.importing.cell_values import as_text, quoted
from rulebinder.exchange.importing.fields.columns import no_such_column
from rulebinder.exchange.importing.job import ImportJob, RowRecord
from rulebinder.exchange.importing.merging.earlier import Values
from rulebinder.exchange.importing.spreadsheet import fold
from rulebinder.model.findings import RawFinding

# These folded headers, and the kind's own with `id` after it, may as well head numbers that change with the order.
_LIKELY_HEADERS = ("id", "cardid", "identifier", "code", "cardcode", "key", "pk", "slug")


@dataclass(frozen=True, slots=True)
class IdColumn:
    """`is_sure` is whether the designer has said that it identifies rows, by its header or with --id."""

    field: str
    header: str
    is_sure: bool

    def key_of(self, values: Values) -> str:
        """Empty for a row or entry that has none."""
        return as_text(values[self.field]) if self.field in values else ""


def find_id_column(job: ImportJob) -> IdColumn | None:
    """None if there is none, or if it holds the ids themselves, which need no column to be matched by."""
    destination = job.destination
    sure = [column for column in job.columns if column.spec.identifies]
    sure += [column for column in job.columns if fold(column.header) in destination.sure_id_headers]
    if sure:
        return None if sure[0].field == "id" else IdColumn(sure[0].field, sure[0].header, is_sure=True)
    if destination.id_column:
        raise no_such_column(job.spreadsheet, destination.id_column, "--id")
    for header in (f"{fold(job.kind)}id", *_LIKELY_HEADERS):
        for column in job.columns:
            if fold(column.header) == header and column.field not in ("id", "name"):
                candidate = IdColumn(column.field, column.header, is_sure=False)
                if not any(_repeats(job.records, candidate)):
                    return candidate
    return None


def check_id_column(job: ImportJob, column: IdColumn) -> Iterator[RawFinding]:
    """A repeat is an error only if --id was given. Otherwise the rows concerned are matched by their other cells."""
    for record, first in _repeats(job.records, column):
        message = f"{quoted(column.key_of(record.values))} is also in row {first.row.number}. Give each row its own."
        yield job.finding(
            "duplicate-id", record, column.field, message, "error" if job.destination.id_column else "warning"
        )


def _repeats(records: list[RowRecord], column: IdColumn) -> Iterator[tuple[RowRecord, RowRecord]]:
    first: dict[str, RowRecord] = {}
    for record in records:
        key = column.key_of(record.values)
        if key and first.setdefault(key, record) is not record:
            yield record, first[key]


def is_renumbered(column: IdColumn, records: list[RowRecord], stored: Mapping[str, Values]) -> bool:
    """Whether a card has left its key and turned up under another, as when the keys only count the rows."""
    name_at = {column.key_of(record.values): record.name for record in records}
    old_keys: dict[str, set[str]] = defaultdict(set)
    for values in stored.values():
        if column.key_of(values):
            old_keys[str(values.get("name"))].add(column.key_of(values))
    rows_named = Counter(record.name for record in records)
    for key, name in name_at.items():
        if not key or key in old_keys[name]:
            continue
        # Among namesakes, one key going and another coming is one card going and another coming.
        is_only_one = len(old_keys[name]) == rows_named[name] == 1
        if is_only_one or any(name_at.get(old_key, name) != name for old_key in old_keys[name]):
            return True
    return False


def is_shared(column: IdColumn, records: list[RowRecord], stored: Mapping[str, Values]) -> bool:
    """Whether another file uses the same keys for the same cards. An expansion may well count from 1 again."""
    name_at = {column.key_of(values): values.get("name") for values in stored.values()}
    common = [record for record in records if column.key_of(record.values) in name_at]
    alike = [record for record in common if name_at[column.key_of(record.values)] == record.name]
    return 2 * len(alike) >= len(common) > 0
