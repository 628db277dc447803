"""Which stored entry each row is. The surest signs go first, so that the order of the rows does not matter."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import product

from rulebinder.exchange.importing.cell_values import as_text
from rulebinder.exchange.importing.job import RowRecord
from rulebinder.exchange.importing.merging.earlier import Values
from rulebinder.exchange.importing.merging.id_column import IdColumn
from rulebinder.model.text.names import slug

# What a row and an entry must share to be compared. None is no sign.
SignOf = Callable[[Values], Hashable]

# Shorter rules, such as "Draw a card.", are too common to show by themselves that a card was renamed.
_DISTINCTIVE_TEXT = 30
# Nor does one value show it, such as a cost.
_DISTINCTIVE_FIELDS = 2
# A text that keeps this share of its words was edited, and is no other card's.
_WORDS_KEPT = 0.75
# Each namesake is compared with each. Past this many pairs, they are taken in order.
_MOST_PAIRS = 40_000
# Playtesting changes numbers far more often than words, so a colour that agrees counts for more than a cost that does.
_WEIGHT_OF_WORDS = 2


class RowMatcher:
    """`found` has the id of each row's entry. `unsure` are the rows that another could as well have stood for."""

    def __init__(self, records: list[RowRecord], stored: Mapping[str, Values], id_column: IdColumn | None) -> None:
        self.found: dict[RowRecord, str] = {}
        self.unsure: list[RowRecord] = []
        self._rows = dict.fromkeys(records)
        self._entries = dict(stored)
        self._id_column = id_column
        fields: set[str] = set()
        for record in records:
            fields.update(record.values)
        self._fields = sorted(fields - {"id", "name", "source", id_column.field if id_column else ""})

    def match_ids(self) -> None:
        """A row that states an id is that entry or none."""
        for record in list(self._rows):
            if record.states_id:
                if record.id in self._entries:
                    self._pair(record, record.id)
                else:
                    del self._rows[record]

    def match_keys_and_names(self) -> None:
        if self._id_column and self._id_column.is_sure:
            self._match_keys(self._id_column)
        for records, ids in self._groups(lambda values: (values.get("name"), *self._content(values))):
            self._pair_identical(records, ids)
        if self._id_column:
            self._match_keys(self._id_column)
        self._match_namesakes(lambda values: values.get("name"))
        self._match_namesakes(lambda values: str(values.get("name")).casefold())

    def match_renames(self) -> None:
        """Only for a file's own entries, of which those that are left would otherwise be removed."""
        signs: list[SignOf] = [
            lambda values: slug(str(values.get("name"))),
            self._distinctive_content,
            lambda values: self._distinctive_content(values | {"text": _text_without_name(values)}),
            _distinctive_text,
            _text_and_row,
        ]
        for sign_of in signs:
            for records, ids in self._groups(sign_of):
                if len(records) == len(ids) == 1 and self._may_pair(records[0], ids[0]):
                    self._pair(records[0], ids[0])
        for records, ids in self._groups(_row):
            is_only_pair = len(records) == len(ids) == 1 and self._may_pair(records[0], ids[0])
            if is_only_pair and _is_reworded(records[0].values, self._entries[ids[0]]):
                self._pair(records[0], ids[0])

    def match_changed_ids(self, records: list[RowRecord]) -> None:
        """Rows that state an id which is not their entry's: a new one, or one that was taken."""
        self._rows = dict.fromkeys(record for record in records if record.states_id and record not in self.found)
        self._match_namesakes(lambda values: values.get("name"))
        self.match_renames()

    def _match_keys(self, column: IdColumn) -> None:
        for records, ids in self._groups(lambda values: column.key_of(values) or None):
            self._pair_most_alike(records, ids)
        # The column gave the ids themselves, until it gained a cell that cannot be one.
        for record in list(self._rows):
            key = column.key_of(record.values)
            if key in self._entries and not column.key_of(self._entries[key]):
                self._pair(record, key)

    def _match_namesakes(self, sign_of: SignOf) -> None:
        for records, ids in self._groups(sign_of):
            self._pair_most_alike(records, ids)

    def _groups(self, sign_of: SignOf) -> Iterator[tuple[list[RowRecord], list[str]]]:
        """The free rows and the free entries that share each sign."""
        if not self._rows or not self._entries:
            return
        ids: dict[Hashable, list[str]] = defaultdict(list)
        for entry_id, values in self._entries.items():
            ids[sign_of(values)].append(entry_id)
        records: dict[Hashable, list[RowRecord]] = defaultdict(list)
        for record in self._rows:
            records[sign_of(record.values)].append(record)
        for sign, bearers in records.items():
            if sign is not None and sign in ids:
                yield bearers, ids[sign]

    def _pair_identical(self, records: list[RowRecord], ids: list[str]) -> None:
        """Rows that differ only in their keys are left to those, if there are several."""
        if not self._id_column or len(records) == len(ids) == 1:
            for record, entry_id in zip(records, ids, strict=False):
                self._pair(record, entry_id)

    def _pair_most_alike(self, records: list[RowRecord], ids: list[str]) -> None:
        is_too_many = len(records) * len(ids) > _MOST_PAIRS
        candidates = zip(records, ids, strict=False) if is_too_many else product(records, ids)
        pairs_by_likeness: dict[int, list[tuple[RowRecord, str]]] = defaultdict(list)
        for record, entry_id in candidates:
            if self._may_pair(record, entry_id):
                pairs_by_likeness[self._likeness(record.values, self._entries[entry_id])].append((record, entry_id))
        for likeness in sorted(pairs_by_likeness, reverse=True):
            pairs = [pair for pair in pairs_by_likeness[likeness] if self._is_free(*pair)]
            for record, entry_id in pairs:
                if self._is_free(record, entry_id):
                    self._pair(record, entry_id)
                elif record not in self.unsure:
                    self.unsure.append(record)

    def _likeness(self, row: Values, entry: Values) -> int:
        likeness = 0
        for field in self._fields:
            if field in row and field in entry and as_text(row[field]) == as_text(entry[field]):
                likeness += 1 if isinstance(row[field], int | float) else _WEIGHT_OF_WORDS
        return likeness

    def _may_pair(self, record: RowRecord, entry_id: str) -> bool:
        """Different keys mean different cards, however alike they are."""
        if self._id_column is None:
            return True
        keys = {self._id_column.key_of(record.values), self._id_column.key_of(self._entries[entry_id])}
        return len(keys - {""}) <= 1

    def _is_free(self, record: RowRecord, entry_id: str) -> bool:
        return record in self._rows and entry_id in self._entries

    def _pair(self, record: RowRecord, entry_id: str) -> None:
        self.found[record] = entry_id
        del self._rows[record]
        del self._entries[entry_id]

    def _content(self, values: Values) -> list[str]:
        return [as_text(values[field]) if field in values else "" for field in self._fields]

    def _distinctive_content(self, values: Values) -> Hashable:
        content = self._content(values)
        if not values.get("text") and len([text for text in content if text]) < _DISTINCTIVE_FIELDS:
            return None
        return tuple(content)


def _text_without_name(values: Values) -> str:
    """A card's text may name the card, and is then renamed with it."""
    return str(values.get("text", "")).replace(str(values.get("name")), "")


def _distinctive_text(values: Values) -> Hashable:
    text = _text_without_name(values)
    return text if len(text) >= _DISTINCTIVE_TEXT else None


def _text_and_row(values: Values) -> Hashable:
    """Any text is a sign if it has also stayed in its row."""
    text = _text_without_name(values)
    return (text, _row(values)) if text else None


def _row(values: Values) -> Hashable:
    return dict(values.get("source") or {}).get("line")


def _is_reworded(row: Values, entry: Values) -> bool:
    if not (_distinctive_text(row) and _distinctive_text(entry)):
        return False
    new_words = _words_of(row)
    old_words = _words_of(entry)
    return len(new_words & old_words) >= _WORDS_KEPT * max(len(new_words), len(old_words))


def _words_of(values: Values) -> set[str]:
    return set(re.findall(r"\w+", _text_without_name(values).casefold()))
