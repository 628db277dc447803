"""A cell as the value of a field."""

import re
from typing import Any

from rulebinder.exchange.cell_text import cell_to_markdown
from rulebinder.exchange.importing.cell_values import Unreadable, as_text, is_flat_list, quoted, split_list
from rulebinder.exchange.importing.infer import TRUTHS
from rulebinder.exchange.importing.numbers import is_ambiguous, read_number
from rulebinder.exchange.importing.spreadsheet import fold
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import read_amount

# In a field that is known to be a boolean, these count too.
_TICKS = {**TRUTHS, "y": True, "x": True, "1": True, "✓": True, "✔": True, "n": False, "0": False}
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
    """A dash stands for an empty cell, unless the field could hold it."""
    if cell is None:
        return True
    is_dash = isinstance(cell, str) and cell.casefold() in _DASHES
    return is_dash and spec.type not in ("text", "markdown") and cell not in spec.values


def _items(cell: Any, spec: FieldSpec) -> list[Any]:
    if isinstance(cell, list):
        return cell
    if not isinstance(cell, str) or cell in spec.values:
        return [cell]
    items = split_list(cell)
    # Icons are written side by side.
    icons = list(re.sub(r"\s", "", cell))
    if len(items) == 1 and all(icon in spec.values for icon in icons):
        return icons
    return items


def _read_item(cell: Any, spec: FieldSpec, mark: str) -> Any:
    if spec.type == "amount" and isinstance(cell, dict):
        return cell
    text = as_text(cell)
    match spec.type:
        case "integer" | "number" | "amount":
            return _read_figure(cell, spec, mark)
        case "boolean":
            return _TICKS.get(text.casefold(), text)
        case "choice":
            return _read_choice(text, spec)
        case "markdown":
            if is_flat_list(cell):
                text = "\n\n".join(map(as_text, cell))
            return cell_to_markdown(text)
    return text


def _read_choice(text: str, spec: FieldSpec) -> str:
    """A value may be typed in any letter case, or as its label."""
    if text in spec.values or not fold(text):
        return text
    for value in spec.values:
        if fold(text) in (fold(value), fold(spec.labels.get(value, value))):
            return value
    return text


def _read_figure(cell: Any, spec: FieldSpec, mark: str) -> Any:
    if isinstance(cell, str):
        cell = _without_unit(cell, spec)
    number = read_number(cell, mark)
    if number is not None:
        return number
    if is_ambiguous(cell):
        raise CellError(f"{quoted(cell)} could have a decimal mark or a thousands separator. Write it without either.")
    if spec.type == "amount":
        return read_amount(as_text(cell))
    wanted = "a whole number" if spec.type == "integer" else "a number"
    raise CellError(f"{quoted(cell)} is not {wanted}.")


def _without_unit(text: str, spec: FieldSpec) -> str:
    """The field's own unit may stand after the figure or before it, as in `3x` and `x3`."""
    for unit in (spec.unit, spec.unit_one):
        if unit:
            text = re.sub(rf"(?<=\d) ?{re.escape(unit)}$|^{re.escape(unit)} ?(?=\d)", "", text, flags=re.IGNORECASE)
    return text
