"""A cell as the value of a field."""

import re
from typing import Any

from rulebinder.exchange.cell_text import cell_to_markdown
from rulebinder.exchange.importing.infer import TRUTHS
from rulebinder.exchange.importing.numbers import is_ambiguous, read_number
from rulebinder.exchange.importing.spreadsheet import Unreadable, as_text, fold, is_flat_list, quoted, split_list
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import read_amount

_TICKS = TRUTHS | dict.fromkeys(("y", "x", "1", "✓", "✔"), True) | dict.fromkeys(("n", "0"), False)
_DASHES = ("-", "–", "—", "n/a")


class CellError(Exception):
    """Why a cell cannot be read. The caller knows where it is."""


def read_cell(cell: Any, spec: FieldSpec, mark: str) -> Any:
    """None for a cell that says nothing. What fits no form comes back as text, for the field's own check to refuse."""
    if isinstance(cell, Unreadable):
        raise CellError(cell.reason)
    if means_nothing(cell, spec):
        return None
    if not spec.many:
        return _read_item(cell, spec, mark)
    return [_read_item(item, spec, mark) for item in _items(cell, spec) if item is not None]


def means_nothing(cell: Any, spec: FieldSpec) -> bool:
    is_dash = isinstance(cell, str) and cell.casefold() in _DASHES
    return cell is None or (is_dash and spec.type not in ("text", "markdown") and cell not in spec.values)


def _items(cell: Any, spec: FieldSpec) -> list[Any]:
    if not isinstance(cell, str):
        return cell if isinstance(cell, list) else [cell]
    if cell in spec.values:
        return [cell]
    items = split_list(cell)
    # Icons are written side by side.
    icons = re.sub(r"\s", "", cell)
    return list(icons) if len(items) == 1 and all(icon in spec.values for icon in icons) else items


def _read_item(cell: Any, spec: FieldSpec, mark: str) -> Any:
    if spec.type == "amount" and isinstance(cell, dict):
        return cell
    text = as_text(cell)
    match spec.type:
        case "integer" | "number" | "amount":
            return _read_figure(cell, spec, mark)
        case "boolean":
            return _TICKS.get(text.casefold(), text)
        case "choice" if text not in spec.values:
            meant = (value for value in spec.values if fold(text) in (fold(value), fold(spec.labels.get(value, value))))
            return next(meant, text) if fold(text) else text
        case "markdown":
            return cell_to_markdown("\n\n".join(map(as_text, cell)) if is_flat_list(cell) else text)
    return text


def _read_figure(cell: Any, spec: FieldSpec, mark: str) -> Any:
    if isinstance(cell, str):
        for unit in filter(None, (spec.unit, spec.unit_one)):
            cell = re.sub(rf"(?<=\d) ?{re.escape(unit)}$|^{re.escape(unit)} ?(?=\d)", "", cell, flags=re.IGNORECASE)
    number = read_number(cell, mark)
    if number is not None:
        return number
    if is_ambiguous(cell):
        raise CellError(f"{quoted(cell)} could have a decimal mark or a thousands separator. Write it without either.")
    if spec.type == "amount":
        return read_amount(as_text(cell))
    raise CellError(f"{quoted(cell)} is not {'a whole number' if spec.type == 'integer' else 'a number'}.")
