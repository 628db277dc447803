"""Reading back what `export` wrote: its kinds, and the marks that keep a spreadsheet from changing a cell."""

import json
import re
from dataclasses import replace
from typing import Any

from rulebinder.exchange.export.text_formats import LEADING_KEYS, LIST_MARK, TEXT_MARK
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, Verbatim, as_text, split_list
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.text.names import counted

_GUARDED = re.compile(r"'+ *[-=+@]")


def is_export(spreadsheet: Spreadsheet) -> bool:
    return spreadsheet.headers[: len(LEADING_KEYS)] == LEADING_KEYS


def rows_of_kind(spreadsheet: Spreadsheet, kind: str) -> Spreadsheet:
    """An export's rows of one kind. One that holds a single kind may be imported as any other."""
    index = LEADING_KEYS.index("kind")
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
    lists = [header.endswith(LIST_MARK) for header in spreadsheet.headers]

    def unmarked(cell: Any, is_list: bool) -> Any:
        if typed:
            return _as_verbatim(cell) if ours else cell
        if not isinstance(cell, str):
            return cell
        marked = cell.startswith(TEXT_MARK) and bool(ours or _GUARDED.match(cell))
        text = cell[1:] if marked else cell
        value = split_list(text) if is_list else _amount_in(text) if ours else text
        return _as_verbatim(value) if marked else value

    rows = tuple(replace(row, cells=tuple(map(unmarked, row.cells, lists))) for row in spreadsheet.rows)
    return replace(
        spreadsheet, headers=tuple(header.removesuffix(LIST_MARK).strip() for header in spreadsheet.headers), rows=rows
    )


def _as_verbatim(cell: Any) -> Any:
    if isinstance(cell, list):
        return [_as_verbatim(item) for item in cell]
    return Verbatim(cell) if isinstance(cell, str) else cell


def _amount_in(text: str) -> Any:
    try:
        return json.loads(text) if re.match(r'\{"(one_of|at_least|formula|tiers)"', text) else text
    except (ValueError, RecursionError):
        return text
