"""Which field each column fills."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.cell_values import Unreadable, as_text
from rulebinder.exchange.importing.infer import infer_field
from rulebinder.exchange.importing.numbers import COMMA, POINT, decimal_mark
from rulebinder.exchange.importing.readers.exported import is_export
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, column_letters, fold
from rulebinder.model.files.kinds import BUILT_IN_FIELDS, FieldSpec
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.text.names import is_id, label_for, slug
from rulebinder.store.files import is_inside

# A longer cell is a sentence, not a name.
LONGEST_NAME = 80
# Most file systems refuse a longer name, and Python then raises.
_LONGEST_PATH = 255
_BUILT_IN_SPECS = {
    "id": FieldSpec(),
    "text": FieldSpec(type="markdown"),
    "quantity": FieldSpec(type="integer", unit="x"),
    "aliases": FieldSpec(many=True),
    "art": FieldSpec(),
}
# The folded headers that mean each built-in field, best first.
_BUILT_IN_HEADERS = {
    "id": ("id",),
    "text": ("text", "rulestext", "cardtext", "effect", "rules", "description", "desc"),
    "quantity": ("quantity", "qty", "copies", "count"),
    "aliases": ("aliases", "alias"),
    "art": ("art", "image", "picture"),
}


@dataclass(frozen=True, slots=True)
class Column:
    """`inferred` is whether the cells decided `spec`. `mark` is the decimal mark, or empty if nothing shows it."""

    index: int
    header: str
    field: str
    spec: FieldSpec
    mark: str
    inferred: bool = False


@dataclass(frozen=True, slots=True)
class Destination:
    """The kind that a spreadsheet goes into. The types of its `declared` fields are not the import's to choose."""

    root: Path
    kind: str
    declared: dict[str, FieldSpec]
    known_fields: tuple[str, ...]
    name_headers: tuple[str, ...]
    name_is_stated: bool


def match_columns(spreadsheet: Spreadsheet, destination: Destination) -> list[Column]:
    """In the spreadsheet's order. Empty columns are left out. The surest matches are made first."""
    matcher = _ColumnMatcher(spreadsheet)
    matcher.claim("name", FieldSpec(), matcher.headed(destination.name_headers[:1]))
    for field, spec in destination.declared.items():
        matcher.claim(field, spec, matcher.headed([fold(field)]))
    for field, spec in destination.declared.items():
        spellings = [fold(words) for words in (spec.label, *spec.aliases)]
        matcher.claim(field, spec, matcher.headed(each for each in spellings if each not in ("text", "quantity")))
    matcher.claim("name", FieldSpec(), matcher.headed(destination.name_headers))
    for field, spec in _BUILT_IN_SPECS.items():
        candidates = matcher.headed(_BUILT_IN_HEADERS[field])
        matcher.claim(field, spec, [each for each in candidates if _suits(spreadsheet, each, field, destination.root)])
    if "name" not in matcher.columns:
        matcher.claim("name", FieldSpec(), [_stand_in_for_name(spreadsheet, matcher.free, destination)])
    for index in matcher.free:
        field = _field_name(spreadsheet, index, destination, taken={*matcher.columns, *destination.declared})
        mark = matcher.mark_of(index)
        spec = _new_spec(spreadsheet, index, field, mark)
        matcher.columns[field] = Column(index, spreadsheet.headers[index], field, spec, mark, inferred=True)
    return sorted(matcher.columns.values(), key=lambda column: column.index)


class _ColumnMatcher:
    """The columns that have been given a field, and the indexes of those that are still free."""

    def __init__(self, spreadsheet: Spreadsheet) -> None:
        self.spreadsheet = spreadsheet
        self.columns: dict[str, Column] = {}
        self.free: list[int] = []
        for index, header in enumerate(spreadsheet.headers):
            is_exports_own = is_export(spreadsheet) and header in ("kind", "source")
            if not is_exports_own and not spreadsheet.is_empty(index):
                self.free.append(index)
        self.file_mark = decimal_mark(cell for row in spreadsheet.rows for cell in row.cells)

    def headed(self, headers: Iterable[str]) -> list[int]:
        """The free columns that have one of these folded headers, in the order of the headers."""
        found = []
        for header in filter(None, headers):
            found += [index for index in self.free if fold(self.spreadsheet.headers[index]) == header]
        return found

    def claim(self, field: str, spec: FieldSpec, candidates: list[int]) -> None:
        """Gives the first candidate to the field, unless that has its column already."""
        if candidates and field not in self.columns:
            index = candidates[0]
            self.free.remove(index)
            self.columns[field] = Column(index, self.spreadsheet.headers[index], field, spec, self.mark_of(index))

    def mark_of(self, index: int) -> str:
        # A locale that writes decimal commas separates its cells with something else.
        usual = POINT if self.spreadsheet.delimiter in (COMMA, "") else ""
        return decimal_mark(self.spreadsheet.column(index)) or self.file_mark or usual


def has_column(spreadsheet: Spreadsheet, columns: list[Column], field: str, specs: dict[str, FieldSpec]) -> bool:
    """Whether a column fills the field, or would if it were not empty."""
    if any(column.field == field for column in columns):
        return True
    spec = specs.get(field, FieldSpec())
    spellings = {fold(words) for words in (field, spec.label, *spec.aliases, *_BUILT_IN_HEADERS.get(field, ()))}
    filled = {column.index for column in columns}
    empty_headers = {fold(header) for index, header in enumerate(spreadsheet.headers) if index not in filled}
    return bool((spellings & empty_headers) - {""})


def index_of(columns: list[Column], field: str) -> int:
    """The column that fills a field, or else the one that holds the names."""
    indexes = {column.field: column.index for column in columns}
    return indexes.get(field, indexes["name"])


def is_renamed(column: Column) -> bool:
    return column.inferred and _snake_case(column.header) in BUILT_IN_FIELDS


def _readable_cells(spreadsheet: Spreadsheet, index: int) -> list[Any]:
    return [cell for cell in spreadsheet.column(index) if cell is not None and not isinstance(cell, Unreadable)]


def _suits(spreadsheet: Spreadsheet, index: int, field: str, root: Path) -> bool:
    """A column of catalogue numbers or of notes for the artist is kept as a field, whatever its header."""
    texts = [as_text(cell) for cell in _readable_cells(spreadsheet, index)]
    if field == "id" and not is_export(spreadsheet):
        return len(set(texts)) == len(texts) and all(is_id(text) and not text.isdigit() for text in texts)
    if field == "art":
        return all(_is_file_in(root, text) for text in texts)
    return True


def _is_file_in(root: Path, text: str) -> bool:
    return len(text) < _LONGEST_PATH and is_inside(root, root / text) and (root / text).is_file()


def _stand_in_for_name(spreadsheet: Spreadsheet, free: list[int], destination: Destination) -> int:
    """The first column in which every row has its own short text."""
    headers = ", ".join(filter(None, spreadsheet.headers))
    if destination.name_is_stated:
        advice = did_you_mean(destination.name_headers[0], spreadsheet.headers) or f" Its columns are {headers}."
        raise UsageError(f"{spreadsheet.file.name} has no such column as --name gives.{advice}")
    has_empty_name_column = any(fold(header) == "name" for header in spreadsheet.headers)
    if not has_empty_name_column:
        for index in free:
            cells = spreadsheet.column(index)
            if all(map(_could_be_name, cells)) and len(set(cells)) == len(cells):
                return index
    message = f"No column holds the names. Head one 'Name', or choose it with --name. The columns are {headers}."
    place = spreadsheet.header_row.place if spreadsheet.header_row else Place(spreadsheet.file)
    raise InputError(RawFinding("no-header", message, place))


def _could_be_name(cell: Any) -> bool:
    return isinstance(cell, str) and len(cell) <= LONGEST_NAME and bool(re.search(r"[^\W\d]", cell))


def _snake_case(header: str) -> str:
    if not fold(header):
        return ""
    camel_case_apart = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header)
    return slug(camel_case_apart).replace("-", "_")


def _field_name(spreadsheet: Spreadsheet, index: int, destination: Destination, taken: set[str]) -> str:
    name = _snake_case(spreadsheet.headers[index]) or f"column_{column_letters(index).lower()}"
    if name in BUILT_IN_FIELDS:
        name = f"{_snake_case(destination.kind)}_{name}"
    # An earlier import may have spelt it with other spacing.
    name = next((earlier for earlier in destination.known_fields if fold(earlier) == fold(name)), name)
    free_name, number = name, 1
    while free_name in taken:
        number += 1
        free_name = f"{name}_{number}"
    return free_name


def _new_spec(spreadsheet: Spreadsheet, index: int, field: str, mark: str) -> FieldSpec:
    header = spreadsheet.headers[index]
    is_identifier = "_" in header or header[:1].islower()
    label = label_for(_snake_case(header)) if is_identifier else header
    if label == label_for(field):
        label = ""  # It is the default, and need not be written.
    spec = infer_field(_readable_cells(spreadsheet, index), mark)
    return spec.model_copy(update={"label": label, "hidden": header in spreadsheet.bookkeeping})
