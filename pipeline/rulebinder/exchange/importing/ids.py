"""Which stored entry a row is, and the id of a row that is none."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import count
from typing import Any

from rulebinder.exchange.importing.cell_values import as_text
from rulebinder.exchange.importing.records import RowRecord
from rulebinder.model.text.names import slug

Values = dict[str, Any]


def find_namesakes(records: list[RowRecord], stored: Mapping[str, Values]) -> dict[RowRecord, str]:
    """The id of each row's entry. The surest signs go first, so that the order of the rows does not matter."""
    fields = {field for record in records for field in record.values} - {"id", "source"}
    signs: list[Callable[[Values], Hashable]] = [
        lambda values: tuple(as_text(values.get(field)) for field in fields),
        lambda values: (values.get("name"), values.get("text")),
        lambda values: values.get("name"),
        lambda values: str(values.get("name")).casefold(),
    ]
    stated = {record.id: record for record in reversed(records) if record.states_id}
    found = {record: entry_id for entry_id, record in stated.items() if entry_id in stored}
    for sign_of in signs if stored else ():
        taken = set(found.values())
        free: dict[Hashable, deque[str]] = defaultdict(deque)
        for entry_id in (each for each in stored if each not in taken):
            free[sign_of(stored[entry_id])].append(entry_id)
        for record in records:
            if not record.states_id and record not in found and (ids := free[sign_of(record.values)]):
                found[record] = ids.popleft()
    return found


def give_free_ids(records: list[RowRecord], kept: set[str], elsewhere: set[str], stem: str) -> None:
    """`kept` are the ids of this file's other rows, and `elsewhere` those of other files. `stem` names this file."""
    taken = kept | elsewhere
    twins = []
    # Of `Bolt` and `Bolt+`, the plainer name has the plain id.
    for record in sorted(records, key=lambda each: (not each.states_id, len(each.name))):
        if record.id in taken:
            twins.append(record)
        taken.add(record.id)
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for record in twins:
        base = record.id if record.states_id else slug(record.name.replace("+", " plus "))
        record.values["id"] = base = f"{base}-{stem}" if base in elsewhere else base
        while record.id in taken:
            record.values["id"] = f"{base}-{next(numbers[base])}"
        taken.add(record.id)
