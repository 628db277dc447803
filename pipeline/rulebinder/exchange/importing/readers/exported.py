"""Reading back what `export` wrote: its kinds, and the marks that keep a spreadsheet program from changing a cell."""

import json
import re
from dataclasses import replace
from typing import Any

from rulebinder.exchange.export.records import LEADING_KEYS, LIST_MARK, SHOWN_KEY, TEXT_MARK
from rulebinder.exchange.importing.cell_values import ShownNumber, Verbatim, as_text, split_list
from rulebinder.exchange.importing.spreadsheet import Spreadsheet
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.text.names import counted

# Other programs, too, put an apostrophe before what would be run as a formula.
_GUARDED_FORMULA = re.compile(r"'+ *[-=+@]")
_AMOUNT_START = re.compile(r'\{"(one_of|at_least|formula|tiers)"')


def is_export(spreadsheet: Spreadsheet) -> bool:
    """A workbook says so itself, and so its columns may have been moved about."""
    if spreadsheet.exported_from and {"id", "kind", "name"} <= set(spreadsheet.headers):
        return True
    return spreadsheet.headers[: len(LEADING_KEYS)] == LEADING_KEYS


def rows_of_kind(spreadsheet: Spreadsheet, kind: str) -> Spreadsheet:
    """An export's rows of one kind. One that holds a single kind may be imported as any other."""
    index = spreadsheet.headers.index("kind")
    kinds = list(dict.fromkeys(as_text(cell) for cell in spreadsheet.column(index) if cell is not None))
    if len(kinds) <= 1:
        return spreadsheet
    if kind not in kinds:
        advice = did_you_mean(kind, kinds) or f" Import one at a time: {', '.join(kinds)}."
        raise UsageError(f"{spreadsheet.file.name} holds several kinds, and '{kind}' is not one of them.{advice}")
    rows = tuple(row for row in spreadsheet.rows if row.cells[index] == kind)
    note = f"Skipped {counted(len(spreadsheet.rows) - len(rows), 'row')} of other kinds."
    return replace(spreadsheet, rows=rows, notes=(*spreadsheet.notes, note))


def without_marks(spreadsheet: Spreadsheet, *, typed: bool) -> Spreadsheet:
    """`typed` is whether the file tells text from numbers by itself, as JSON does."""
    ours = is_export(spreadsheet)
    holds_list = [header.endswith(LIST_MARK) for header in spreadsheet.headers]
    rows = []
    for row in spreadsheet.rows:
        if not typed:
            cells = [_unmarked(cell, is_list, ours) for cell, is_list in zip(row.cells, holds_list, strict=True)]
            row = replace(row, cells=tuple(cells))
        elif ours:
            row = replace(row, cells=_typed_cells(spreadsheet.headers, row.cells))
        rows.append(row)
    headers = tuple(header.removesuffix(LIST_MARK).strip() for header in spreadsheet.headers)
    return replace(spreadsheet, headers=headers, rows=tuple(rows))


def _typed_cells(headers: tuple[str, ...], cells: tuple[Any, ...]) -> tuple[Any, ...]:
    """Text is text, and each number that has a format takes it back from the record's `shown`."""
    record = dict(zip(headers, map(_as_verbatim, cells), strict=True))
    shown = record.get(SHOWN_KEY)
    if isinstance(shown, dict):
        record[SHOWN_KEY] = None
        for name, text in shown.items():
            if isinstance(record.get(name), int | float) and isinstance(text, str):
                record[name] = ShownNumber(text, record[name], "")
    return tuple(record.values())


def _unmarked(cell: Any, is_list: bool, ours: bool) -> Any:
    """A workbook marks text by formatting it as text. Only in an export is that sure to be meant."""
    if not isinstance(cell, str) or isinstance(cell, ShownNumber):
        return cell
    value: Any = cell
    is_marked = isinstance(cell, Verbatim)
    if is_marked and not ours:
        value, is_marked = str(cell), False
    if not is_marked and cell.startswith(TEXT_MARK) and (ours or _GUARDED_FORMULA.match(cell)):
        value, is_marked = cell.removeprefix(TEXT_MARK), True
    if is_list:
        value = split_list(value)
    elif ours:
        value = _amount_or_text(value)
    return _as_verbatim(value) if is_marked else value


def _as_verbatim(cell: Any) -> Any:
    if isinstance(cell, list):
        return [_as_verbatim(item) for item in cell]
    return Verbatim(cell) if isinstance(cell, str) else cell


def _amount_or_text(text: str) -> Any:
    """An amount that varies is exported as JSON."""
    if not _AMOUNT_START.match(text):
        return text
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
