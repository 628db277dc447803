"""What a designer should know about an import that succeeded."""

from collections.abc import Iterator
from typing import Any

from rulebinder.exchange.importing.cell_values import as_text, quoted
from rulebinder.exchange.importing.columns import Column, index_of, is_renamed
from rulebinder.exchange.importing.infer import describe_field, is_figure
from rulebinder.exchange.importing.numbers import COMMA, is_ambiguous
from rulebinder.exchange.importing.records import RowRecord, authored_values
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, column_letters, fold
from rulebinder.model.findings import RawFinding, did_you_mean
from rulebinder.model.game import Game
from rulebinder.model.text.names import slug

_NUMBER_TYPES = ("integer", "number")
# A column in which at least this share of the cells are figures was probably meant to hold nothing else.
_MOSTLY = 0.6


def describe_columns(spreadsheet: Spreadsheet, columns: list[Column]) -> Iterator[str]:
    """One line for each column: the field that it fills, and the type if that was inferred."""
    titles = {column.index: column.header or f"column {column_letters(column.index)}" for column in columns}
    width = max(map(len, titles.values()))
    for column in columns:
        about = f"{column.field}: {describe_field(column.spec)} (inferred)" if column.inferred else column.field
        if is_renamed(column):
            about += f"; renamed, because every entry has a '{slug(column.header)}' of its own"
        has_commas = any(isinstance(cell, str) and COMMA in cell for cell in spreadsheet.column(column.index))
        if column.spec.type in _NUMBER_TYPES and has_commas:
            about += "; commas are " + ("decimal marks" if column.mark == COMMA else "thousands separators")
        yield f"  {titles[column.index]:<{width}}  → {about}"
    empty = [
        header
        for index, header in enumerate(spreadsheet.headers)
        if header and all(c is None for c in spreadsheet.column(index))
    ]
    if empty:
        yield f"Left out the empty columns: {', '.join(empty)}."
    prose = [column for column in columns if column.inferred and column.spec.type == "markdown"]
    if prose and all(column.field != "text" for column in columns):
        yield f"No column gives the rules text. If {quoted(titles[prose[0].index])} holds it, head that column Text."


def check_columns(spreadsheet: Spreadsheet, columns: list[Column], game: Game, kind: str) -> Iterator[RawFinding]:
    declared = game.config.kinds[kind].fields if kind in game.config.kinds else {}
    unfilled = [field for field in declared if field not in {column.field for column in columns}]
    headers = [fold(column.header) for column in columns]
    for column in (column for column in columns if column.inferred):
        if fold(column.header) and headers.count(fold(column.header)) > 1 and column.field[-1].isdigit():
            message = f"Two columns are headed '{column.header}'. This one is kept as '{column.field}'."
            yield spreadsheet.header_finding("duplicate-header", column.index, message, "warning")
        elif advice := did_you_mean(column.field, unfilled):
            message = f"game.yaml does not declare '{column.field}', so it is a new field.{advice}"
            yield spreadsheet.header_finding("new-field", column.index, message, "warning")
        if column.spec.type not in (*_NUMBER_TYPES, "amount"):
            known = game.kinds[kind].fields.get(column.field) if kind in game.kinds else None
            yield from _odd_cell(spreadsheet, column, was_number=bool(known and known.type in _NUMBER_TYPES))


def _odd_cell(spreadsheet: Spreadsheet, column: Column, *, was_number: bool) -> Iterator[RawFinding]:
    """The first cell that keeps a column of figures from being numbers."""
    cells = [(row, cell) for row in spreadsheet.rows if (cell := row.cells[column.index]) is not None]
    odd = [(row, cell) for row, cell in cells if not is_figure(cell, column.mark)]
    ambiguous = all(is_ambiguous(cell) for _, cell in odd)
    if odd and (was_number or ambiguous or len(odd) <= (1 - _MOSTLY) * len(cells)):
        row, cell = odd[0]
        why = "could have a decimal mark or a thousands separator" if ambiguous else "is not a plain number"
        message = f"{quoted(cell)} {why}, so the column is kept as text. If that is a slip, mend it and import again."
        yield spreadsheet.cell_finding("kept-as-text", row, column.index, message, "warning")


def check_overlays(
    spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], game: Game, kind: str
) -> Iterator[RawFinding]:
    for record in records:
        laid_over = authored_values(game, kind, record)
        for column in columns if laid_over else ():
            mine, theirs = record.values.get(column.field), laid_over.get(column.field)
            if None not in (mine, theirs) and column.field != "aliases" and _comparable(mine) != _comparable(theirs):
                message = f"authored/ sets '{column.field}' for {record.name}, and that wins over this cell."
                yield spreadsheet.cell_finding("overridden-cell", record.row, column.index, message, "warning")


def _comparable(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_comparable(item) for item in value]
    return fold(as_text(value)) if isinstance(value, str | int | float) else None


def check_twins(spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord]) -> Iterator[RawFinding]:
    first: dict[str, RowRecord] = {}
    for record in records:
        stated = as_text(record.row.cells[index_of(columns, "id")]) if record.states_id else record.name
        if (twin := first.setdefault(stated.casefold(), record)) is not record:
            message = (
                f"{quoted(stated)} is also in row {twin.row.number}. Both are kept, this one as '{record.id}'. "
                "For copies of one card, use a Qty column."
            )
            yield spreadsheet.cell_finding("duplicate-name", record.row, index_of(columns, "name"), message, "warning")
