"""Warnings about a column that was kept as it stands, but may hold a mistake."""

import re
from collections import Counter
from collections.abc import Iterator

from rulebinder.exchange.importing.cell_values import ShownNumber, Verbatim, as_text, quoted
from rulebinder.exchange.importing.fields.cells import means_nothing
from rulebinder.exchange.importing.fields.columns import Column
from rulebinder.exchange.importing.fields.infer import LONGEST_CHOICE, is_figure
from rulebinder.exchange.importing.job import ImportJob
from rulebinder.exchange.importing.numbers import is_ambiguous
from rulebinder.exchange.importing.spreadsheet import fold
from rulebinder.model.files.kinds import NUMERIC_TYPES, PLAIN_NUMBER_TYPES, FieldSpec
from rulebinder.model.findings import RawFinding, did_you_mean
from rulebinder.model.game import Game
from rulebinder.model.text.display import show_value
from rulebinder.model.text.names import counted

# A column in which at least this share of the cells are figures was probably meant to hold nothing else.
_MOSTLY = 0.6
_FIGURE_WITH_UNIT = re.compile(r"[-+−]?(?P<before>[$€£¥]?) ?[-+−]?\d[\d.,]*(?P<after> ?[%$€£¥]| [^\W\d]{1,10}\.?|)")
# Gaps between two letters, and a closing mark after one. Signs and figures are part of a value.
_LOOSE_MARKS = re.compile(r"(?<=[^\W\d])(?:[\s_-]+(?=[^\W\d])|[\s.,;]+$)")
# What a spreadsheet program writes into a CSV file for a formula that failed.
_FORMULA_ERROR = re.compile(r"#(?:REF!|VALUE!|DIV/0!|NUM!|NULL!|NAME\?|N/A|ERROR!)")


def check_columns(job: ImportJob, imported: Game) -> Iterator[RawFinding]:
    """`imported` is the game as the import has left it."""
    for column in job.columns:
        yield from _formula_errors(job, column)
        if column.spec.type in PLAIN_NUMBER_TYPES:
            yield from _shown_otherwise(job, column, imported)
        if column.inferred:
            if column.spec.signed:
                yield from _sign_added(job, column)
            yield from _doubtful_header(job, column)
            if column.spec.type not in NUMERIC_TYPES:
                yield from _figures_with_units(job, column) or _odd_cell(job, column)
            if column.spec.type in ("choice", "text") and not column.spec.identifies:
                yield from _two_spellings(job, column)


def _doubtful_header(job: ImportJob, column: Column) -> Iterator[RawFinding]:
    header = fold(column.header)
    is_repeated = bool(header) and [fold(each.header) for each in job.columns].count(header) > 1
    if is_repeated and column.field[-1].isdigit():
        message = f"Two columns are headed '{column.header}'. This one is kept as '{column.field}'."
        yield job.spreadsheet.header_finding("duplicate-header", column.index, message, "warning")
    elif column.field not in job.destination.declared:
        unfilled = job.destination.declared.keys() - {each.field for each in job.columns}
        advice = did_you_mean(column.field, unfilled) if unfilled else ""
        if advice:
            message = f"game.yaml does not declare '{column.field}', so it is a new field.{advice}"
            yield job.spreadsheet.header_finding("new-field", column.index, message, "warning")


def _formula_errors(job: ImportJob, column: Column) -> Iterator[RawFinding]:
    for row in job.spreadsheet.rows:
        cell = row.cells[column.index]
        if isinstance(cell, str) and not isinstance(cell, Verbatim) and _FORMULA_ERROR.fullmatch(cell):
            message = f"{cell} is what a broken formula shows, and it is kept as text. Mend the formula."
            yield job.spreadsheet.cell_finding("formula-error", row, column.index, message, "warning")


def _figures_with_units(job: ImportJob, column: Column) -> list[RawFinding]:
    """A column in which every figure has the same unit typed beside it, as in a CSV file of prices."""
    values = job.spreadsheet.values_in(column.index)
    units = set()
    for value in values:
        match = None if isinstance(value, Verbatim | ShownNumber) else _FIGURE_WITH_UNIT.fullmatch(as_text(value))
        if match is None:
            return []
        units.add((match["before"], match["after"]))
    if len(units) != 1 or units == {("", "")} or len(set(values)) < 2:
        return []
    ((before, after),) = units
    declaration = f"format: '{before}#,##0.00'" if before else f"format: 'General\"{after}\"'"
    message = (
        f"{quoted(values[0])} has a unit, so the column is kept as text. To filter and sort it as numbers, declare "
        f"{column.field}: {{type: number, {declaration}}} in game.yaml, and import again."
    )
    row = next(row for row in job.spreadsheet.rows if row.cells[column.index] is not None)
    return [job.spreadsheet.cell_finding("kept-as-text", row, column.index, message, "warning")]


def _odd_cell(job: ImportJob, column: Column) -> Iterator[RawFinding]:
    """The first cell that keeps a column of figures from being numbers."""
    rows = [row for row in job.spreadsheet.rows if row.cells[column.index] is not None]
    odd = [row for row in rows if not is_figure(row.cells[column.index], column.mark)]
    if not odd:
        return
    known = job.destination.known.get(column.field)
    was_number = known is not None and known.type in PLAIN_NUMBER_TYPES
    is_mostly_figures = len(odd) <= (1 - _MOSTLY) * len(rows)
    if all(is_ambiguous(row.cells[column.index]) for row in odd):
        why = "could have a decimal mark or a thousands separator"
    elif was_number or is_mostly_figures:
        why = "is not a plain number"
    else:
        return
    cell = quoted(odd[0].cells[column.index])
    advice = "If that is a mistake, mend it and import again."
    numbers = FieldSpec(type="number")
    if all(means_nothing(row.cells[column.index], numbers) for row in odd):
        advice = (
            f"If it means that the card has none, empty such cells, or declare {column.field}: {{type: number}} in "
            "game.yaml, and import again."
        )
    message = f"{cell} {why}, so the column is kept as text. {advice}"
    yield job.spreadsheet.cell_finding("kept-as-text", odd[0], column.index, message, "warning")


def _two_spellings(job: ImportJob, column: Column) -> Iterator[RawFinding]:
    """The first use of each spelling that differs from a commoner one only in case, spacing or a closing mark."""
    if "id" in column.field.split("_"):
        return  # In a code, letter case counts.
    uses = Counter(str(value) for value in job.spreadsheet.values_in(column.index) if isinstance(value, str))
    usual: dict[str, str] = {}
    rare: dict[str, str] = {}
    for text, _ in uses.most_common():
        if len(text) <= LONGEST_CHOICE:
            commonest = usual.setdefault(_LOOSE_MARKS.sub("", text.casefold()), text)
            if commonest != text:
                rare[text] = commonest
    for row in job.spreadsheet.rows:
        cell = row.cells[column.index]
        for text in cell if isinstance(cell, list) else [cell]:
            if isinstance(text, str) and text in rare:
                meant = rare.pop(text)
                message = (
                    f"{quoted(text)} is spelt {quoted(meant)} in {counted(uses[meant], 'other cell')}. They are kept "
                    "as two values. If they are one, spell them alike and import again."
                )
                yield job.spreadsheet.cell_finding("two-spellings", row, column.index, message, "warning")


def _sign_added(job: ImportJob, column: Column) -> Iterator[RawFinding]:
    """One `+2` makes the whole field signed."""
    for record in job.records:
        cell, value = record.row.cells[column.index], record.values.get(column.field)
        is_positive = isinstance(value, int | float) and value > 0
        if is_positive and not isinstance(cell, ShownNumber) and "+" not in as_text(cell):
            message = (
                f"{quoted(as_text(cell))} will be shown with a plus, since another cell of this column has one. To "
                "avoid that, declare the field with `signed: false`, or as `type: text` to show each cell as typed."
            )
            yield job.finding("other-format", record, column.field, message)
            return


def _shown_otherwise(job: ImportJob, column: Column, imported: Game) -> Iterator[RawFinding]:
    """A field shows each number in one way, which another cell or another file may have decided."""
    spec = imported.kinds[job.kind].fields.get(column.field) if job.kind in imported.kinds else None
    declared = job.destination.declared.get(column.field)
    if spec is None or (declared and declared.model_fields_set & {"format", "labels", "unit", "signed"}):
        return
    checked = set()
    for record in job.records:
        cell = record.row.cells[column.index]
        if not isinstance(cell, ShownNumber) or cell in checked or column.field not in record.values:
            continue
        checked.add(cell)
        value = record.values[column.field]
        words = as_text(value)
        if spec.type in PLAIN_NUMBER_TYPES and not spec.many:
            words = show_value(imported, spec, value).words
        if words != cell:
            message = (
                f"{quoted(cell)} will be shown as {quoted(words)}, like the field's other values. To change that, give "
                "the column one format in every file of this kind."
            )
            yield job.finding("other-format", record, column.field, message)
            return
