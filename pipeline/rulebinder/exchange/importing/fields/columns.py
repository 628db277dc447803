"""Which field each column fills."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rulebinder.exchange.importing.cell_values import as_text
from rulebinder.exchange.importing.fields import built_in
from rulebinder.exchange.importing.fields.built_in import BUILT_IN_HEADERS, BUILT_IN_SPECS, READ_WHEN_HIDDEN
from rulebinder.exchange.importing.fields.cells import fits
from rulebinder.exchange.importing.fields.destination import Destination
from rulebinder.exchange.importing.fields.display import with_display
from rulebinder.exchange.importing.fields.infer import infer_field
from rulebinder.exchange.importing.numbers import COMMA, POINT, decimal_mark
from rulebinder.exchange.importing.readers.exported import is_export
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, column_letters, fold
from rulebinder.model.files.kinds import BUILT_IN_FIELDS, FieldSpec
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.text.names import label_for, slug


@dataclass(frozen=True, slots=True)
class Column:
    """`inferred` is whether the cells decided its type. `mark` is the decimal mark, or empty if nothing shows it."""

    index: int
    header: str
    field: str
    spec: FieldSpec
    mark: str
    inferred: bool = False


def match_columns(spreadsheet: Spreadsheet, destination: Destination) -> list[Column]:
    """In the spreadsheet's order. Empty columns are left out. The surest matches are made first."""
    matcher = _ColumnMatcher(spreadsheet, destination)
    names = destination.name_headers
    matcher.claim("name", matcher.visible(matcher.headed(names[:1])))
    matcher.claim_known_fields()
    matcher.claim("name", matcher.visible(matcher.headed(names)) or matcher.headed(names))
    for field, headers in BUILT_IN_HEADERS.items():
        candidates = matcher.headed(headers)
        if field not in READ_WHEN_HIDDEN:
            candidates = matcher.visible(candidates)
        matcher.claim(field, [index for index in candidates if _suits(spreadsheet, index, field, destination)])
    if "name" not in matcher.indexes:
        matcher.claim("name", [_stand_in_for_name(spreadsheet, matcher.visible(matcher.free), destination)])
    for index in list(matcher.free):
        matcher.claim(_field_name(spreadsheet, index, destination, {*matcher.indexes, *destination.declared}), [index])

    file_mark = decimal_mark(cell for row in spreadsheet.rows for cell in row.cells)
    # A locale that writes decimal commas separates its cells with something else.
    usual_mark = POINT if spreadsheet.delimiter in (COMMA, "") else ""
    columns = []
    for field, index in matcher.indexes.items():
        mark = decimal_mark(spreadsheet.column(index)) or file_mark or usual_mark
        columns.append(_column(spreadsheet, index, field, mark, destination))
    return sorted(columns, key=lambda column: column.index)


class _ColumnMatcher:
    """The index of the column of each field that has one, and the columns that are still free."""

    def __init__(self, spreadsheet: Spreadsheet, destination: Destination) -> None:
        self.spreadsheet = spreadsheet
        self.destination = destination
        self.indexes: dict[str, int] = {}
        self.free: list[int] = []
        for index, header in enumerate(spreadsheet.headers):
            is_exports_own = is_export(spreadsheet) and header in ("kind", "source")
            if not is_exports_own and not spreadsheet.is_empty(index):
                self.free.append(index)

    def headed(self, headers: Iterable[str]) -> list[int]:
        """The free columns that have one of these folded headers, in the order of the headers."""
        found = []
        for header in filter(None, headers):
            found += [index for index in self.free if fold(self.spreadsheet.headers[index]) == header]
        return found

    def visible(self, indexes: list[int]) -> list[int]:
        """An export's names and text are published already, so hiding them is only tidying."""
        return [index for index in indexes if index not in self.spreadsheet.hidden or is_export(self.spreadsheet)]

    def claim(self, field: str, candidates: list[int]) -> None:
        """Gives the first candidate to the field, unless that has its column already."""
        if candidates and field not in self.indexes:
            self.free.remove(candidates[0])
            self.indexes[field] = candidates[0]

    def claim_known_fields(self) -> None:
        """A declared field, or a private one, keeps its column even if the header could mean the rules text."""
        known = self.destination.known
        fields = [field for field, spec in known.items() if spec.private or field in self.destination.declared]
        for field in fields:
            self._claim_known(field, [fold(field)])
        for field in fields:
            spellings = [fold(words) for words in (known[field].label, *known[field].aliases)]
            if not known[field].private or is_export(self.spreadsheet):
                spellings = [each for each in spellings if each not in ("text", "quantity")]
            self._claim_known(field, spellings)

    def _claim_known(self, field: str, headers: list[str]) -> None:
        """Of a hidden and a visible column with one header, a private field has the first and any other the second."""
        is_private = self.destination.known[field].private
        candidates = self.headed(headers)
        alike = [index for index in candidates if (index in self.spreadsheet.hidden) == is_private]
        self.claim(field, alike or candidates)


def _column(spreadsheet: Spreadsheet, index: int, field: str, mark: str, destination: Destination) -> Column:
    header = spreadsheet.headers[index]
    if field in BUILT_IN_FIELDS:
        return Column(index, header, field, BUILT_IN_SPECS.get(field, FieldSpec()), mark)
    cells = spreadsheet.values_in(index)
    known = destination.known.get(field)
    inferred = not destination.has_declared_type(field)
    if known and is_export(spreadsheet) and (not inferred or fits(spreadsheet.column(index), known, mark)):
        spec = known
    elif known and not inferred:
        # A format that an earlier workbook gave goes when the cells no longer have it.
        declared = destination.declared[field]
        spec = known.model_copy(update={"format": declared.format, "labels": declared.labels})
    else:
        spec = infer_field(spreadsheet.readable_cells(index), mark)
        spec = spec.model_copy(update={"label": _label(header, field), "hidden": header in spreadsheet.bookkeeping})
    marks = {
        "private": destination.is_private(field, is_hidden=index in spreadsheet.hidden),
        "identifies": destination.identifies(field, header),
    }
    return Column(index, header, field, with_display(spec, cells, mark).model_copy(update=marks), mark, inferred)


def has_column(spreadsheet: Spreadsheet, columns: list[Column], field: str, specs: dict[str, FieldSpec]) -> bool:
    """Whether a column fills the field, or would if it were not empty."""
    if any(column.field == field for column in columns):
        return True
    spec = specs.get(field, FieldSpec())
    spellings = {fold(words) for words in (field, spec.label, *spec.aliases, *BUILT_IN_HEADERS.get(field, ()))}
    filled = {column.index for column in columns}
    empty_headers = {fold(header) for index, header in enumerate(spreadsheet.headers) if index not in filled}
    return bool((spellings & empty_headers) - {""})


def index_of(columns: list[Column], field: str) -> int:
    """The column that fills a field, or else the one that holds the names."""
    indexes = {column.field: column.index for column in columns}
    return indexes.get(field, indexes["name"])


def is_renamed(column: Column) -> bool:
    return column.inferred and _snake_case(column.header) in BUILT_IN_FIELDS


def _suits(spreadsheet: Spreadsheet, index: int, field: str, destination: Destination) -> bool:
    """A column of catalogue numbers or of notes for the artist is kept as a field, whatever its header."""
    if field not in ("id", "art") or is_export(spreadsheet):
        return True
    texts = [as_text(cell) for cell in spreadsheet.readable_cells(index)]
    if field == "art":
        return built_in.are_art_paths(texts, destination.root)
    # A column that is added to a file must not move the ids of the entries that the file has already brought.
    is_newly_added = destination.earlier_ids.isdisjoint(texts) and _has_an_earlier_name(spreadsheet, destination)
    is_a_field = f"{_snake_case(destination.kind)}_id" in destination.known
    return built_in.are_ids(texts) and not is_a_field and not is_newly_added


def _has_an_earlier_name(spreadsheet: Spreadsheet, destination: Destination) -> bool:
    for row in spreadsheet.rows:
        if any(isinstance(cell, str) and cell in destination.earlier_names for cell in row.cells):
            return True
    return False


def _stand_in_for_name(spreadsheet: Spreadsheet, free: list[int], destination: Destination) -> int:
    """The first column in which every row has its own short text."""
    if destination.name_column:
        raise no_such_column(spreadsheet, destination.name_column, "--name")
    has_empty_name_column = any(fold(header) == "name" for header in spreadsheet.headers)
    if not has_empty_name_column:
        for index in free:
            is_for_ids = fold(spreadsheet.headers[index]) in destination.sure_id_headers
            if not is_for_ids and built_in.are_names(spreadsheet.column(index)):
                return index
    headers = ", ".join(filter(None, spreadsheet.headers))
    message = f"No column holds the names. Head one 'Name', or choose it with --name. The columns are {headers}."
    place = spreadsheet.header_row.place if spreadsheet.header_row else Place(spreadsheet.file)
    raise InputError(RawFinding("no-header", message, place))


def no_such_column(spreadsheet: Spreadsheet, header: str, option: str) -> UsageError:
    headers = [each for index, each in enumerate(spreadsheet.headers) if each and not spreadsheet.is_empty(index)]
    advice = did_you_mean(header, headers) or f" Its columns are {', '.join(headers)}."
    return UsageError(f"{spreadsheet.file.name} has no such column as {option} gives.{advice}")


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
    name = next((earlier for earlier in destination.known if fold(earlier) == fold(name)), name)
    free_name, number = name, 1
    while free_name in taken:
        number += 1
        free_name = f"{name}_{number}"
    return free_name


def _label(header: str, field: str) -> str:
    """Empty where it would be the default."""
    is_identifier = "_" in header or header[:1].islower()
    label = label_for(_snake_case(header)) if is_identifier else header
    return "" if label == label_for(field) else label
