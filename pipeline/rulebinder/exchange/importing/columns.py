"""Which field each column fills."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rulebinder.exchange.importing.infer import infer_field
from rulebinder.exchange.importing.numbers import COMMA, POINT, decimal_mark
from rulebinder.exchange.importing.readers.exported import is_export
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, Unreadable, as_text, column_letters, fold
from rulebinder.model.files.kinds import BUILT_IN_FIELDS, FieldSpec
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.text.names import is_id, label_for, slug
from rulebinder.store.files import is_inside

LONGEST_NAME = 80
_BUILT_IN = {
    "id": (FieldSpec(), ("id",)),
    "text": (FieldSpec(type="markdown"), ("text", "rulestext", "cardtext", "effect", "rules", "description", "desc")),
    "quantity": (FieldSpec(type="integer", unit="x"), ("quantity", "qty", "copies", "count")),
    "aliases": (FieldSpec(many=True), ("aliases", "alias")),
    "art": (FieldSpec(), ("art", "image", "picture")),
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
    """The kind that a sheet goes into. The types of its `declared` fields are not the import's to choose."""

    root: Path
    kind: str
    declared: dict[str, FieldSpec]
    known_fields: tuple[str, ...]
    name_headers: tuple[str, ...]
    name_is_stated: bool


def match_columns(spreadsheet: Spreadsheet, to: Destination) -> list[Column]:
    """In the sheet's order. Empty columns are left out."""
    free = [
        index
        for index in range(len(spreadsheet.headers))
        if any(cell is not None for cell in spreadsheet.column(index))
    ]
    if is_export(spreadsheet):
        free = [index for index in free if spreadsheet.headers[index] not in ("kind", "source")]
    file_mark = decimal_mark(cell for row in spreadsheet.rows for cell in row.cells)
    columns: dict[str, Column] = {}

    def mark_of(index: int) -> str:
        # A locale that writes decimal commas separates its cells with something else.
        usual = POINT if spreadsheet.delimiter in (COMMA, "") else ""
        return decimal_mark(spreadsheet.column(index)) or file_mark or usual

    def claim(field: str, spec: FieldSpec, candidates: Iterator[int]) -> None:
        if field not in columns and (index := next(candidates, None)) is not None:
            free.remove(index)
            columns[field] = Column(index, spreadsheet.headers[index], field, spec, mark_of(index))

    def headed(*headers: str) -> Iterator[int]:
        return (index for header in headers for index in free if header and fold(spreadsheet.headers[index]) == header)

    claim("name", FieldSpec(), headed(to.name_headers[0]))
    for field, spec in to.declared.items():
        claim(field, spec, headed(fold(field)))
    for field, spec in to.declared.items():
        spellings = map(fold, (spec.label, *spec.aliases))
        claim(field, spec, headed(*(each for each in spellings if each not in ("text", "quantity"))))
    claim("name", FieldSpec(), headed(*to.name_headers))
    for field, (spec, headers) in _BUILT_IN.items():
        claim(field, spec, (index for index in headed(*headers) if _suits(spreadsheet, index, field, to.root)))
    if "name" not in columns:
        claim("name", FieldSpec(), iter([_stand_in_for_name(spreadsheet, free, to)]))
    for index in free:
        field = _field_name(spreadsheet, index, to, {*columns, *to.declared})
        columns[field] = Column(
            index,
            spreadsheet.headers[index],
            field,
            _new_spec(spreadsheet, index, field, mark_of(index)),
            mark_of(index),
            True,
        )
    return sorted(columns.values(), key=lambda column: column.index)


def has_column(spreadsheet: Spreadsheet, columns: list[Column], field: str, specs: dict[str, FieldSpec]) -> bool:
    """Whether a column fills the field, or would if it were not empty."""
    spec, headers = _BUILT_IN.get(field) or (specs.get(field, FieldSpec()), ())
    filled = {column.index for column in columns}
    empty = {fold(header) for index, header in enumerate(spreadsheet.headers) if index not in filled} - {""}
    spellings = map(fold, (field, spec.label, *spec.aliases, *headers))
    return any(column.field == field for column in columns) or not empty.isdisjoint(spellings)


def is_renamed(column: Column) -> bool:
    return column.inferred and _snake(column.header) in BUILT_IN_FIELDS


def _suits(spreadsheet: Spreadsheet, index: int, field: str, root: Path) -> bool:
    """A column of catalogue numbers or of notes for the artist is kept as a field, whatever its header."""
    texts = [
        as_text(cell) for cell in spreadsheet.column(index) if cell is not None and not isinstance(cell, Unreadable)
    ]
    if field == "id" and not is_export(spreadsheet):
        return len(set(texts)) == len(texts) and all(is_id(text) and not text.isdigit() for text in texts)
    if field == "art":
        return all(len(text) < 255 and is_inside(root, root / text) and (root / text).is_file() for text in texts)
    return True


def _stand_in_for_name(spreadsheet: Spreadsheet, free: list[int], to: Destination) -> int:
    """The first column in which every row has its own short text."""
    headers = ", ".join(filter(None, spreadsheet.headers))
    if to.name_is_stated:
        advice = did_you_mean(to.name_headers[0], spreadsheet.headers) or f" Its columns are {headers}."
        raise UsageError(f"{spreadsheet.file.name} has no such column as --name gives.{advice}")
    has_empty_names = any(fold(header) == "name" for header in spreadsheet.headers)
    for index in () if has_empty_names else free:
        cells = spreadsheet.column(index)
        are_words = all(isinstance(c, str) and len(c) <= LONGEST_NAME and re.search(r"[^\W\d]", c) for c in cells)
        if are_words and len(set(cells)) == len(cells):
            return index
    message = f"No column holds the names. Head one 'Name', or choose it with --name. The columns are {headers}."
    raise InputError(
        RawFinding(
            "no-header", message, spreadsheet.header_row.place if spreadsheet.header_row else Place(spreadsheet.file)
        )
    )


def _snake(header: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header)
    return slug(words).replace("-", "_") if fold(header) else ""


def _field_name(spreadsheet: Spreadsheet, index: int, to: Destination, taken: set[str]) -> str:
    name = _snake(spreadsheet.headers[index]) or f"column_{column_letters(index).lower()}"
    if name in BUILT_IN_FIELDS:
        name = f"{_snake(to.kind)}_{name}"
    name = next((earlier for earlier in to.known_fields if fold(earlier) == fold(name)), name)
    numbered = (name if number == 1 else f"{name}_{number}" for number in range(1, len(taken) + 2))
    return next(each for each in numbered if each not in taken)


def _new_spec(spreadsheet: Spreadsheet, index: int, field: str, mark: str) -> FieldSpec:
    header = spreadsheet.headers[index]
    cells = [cell for cell in spreadsheet.column(index) if cell is not None and not isinstance(cell, Unreadable)]
    is_identifier = "_" in header or header[:1].islower()
    label = label_for(_snake(header)) if is_identifier else header
    stated = {"label": "" if label == label_for(field) else label, "hidden": header in spreadsheet.bookkeeping}
    return infer_field(cells, mark).model_copy(update=stated)
