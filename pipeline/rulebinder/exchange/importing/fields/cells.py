"""A cell as the value of a field."""

import re
from typing import Any

from rulebinder.exchange.cell_text import cell_to_markdown
from rulebinder.exchange.importing.cell_values import (
    RichText,
    ShownNumber,
    Unreadable,
    as_text,
    flattened,
    is_flat_list,
    quoted,
    split_list,
)
from rulebinder.exchange.importing.fields.infer import TRUTHS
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


def fits(cells: list[Any], spec: FieldSpec, mark: str) -> bool:
    """Whether an inferred field could hold every cell as it is."""
    if not spec.many and any(map(is_flat_list, cells)):
        return False
    try:
        values = flattened([read_cell(cell, spec, mark) for cell in cells if cell is not None])
    except CellError:
        return False
    match spec.type:
        case "choice":
            return all(value in spec.values for value in values)
        case "integer":
            return all(isinstance(value, int) for value in values)
        case "boolean":
            return all(isinstance(value, bool) for value in values)
        case "text":
            return not any(isinstance(cell, RichText) and not cell.is_cell_style for cell in cells)
    return None not in values


def means_nothing(cell: Any, spec: FieldSpec) -> bool:
    """A dash stands for an empty cell, unless the field could hold it or it is how a workbook shows a zero."""
    if cell is None:
        return True
    if isinstance(cell, ShownNumber):
        return False
    is_dash = isinstance(cell, str) and cell.casefold() in _DASHES
    return is_dash and spec.type not in ("text", "markdown") and cell not in spec.values


def _items(cell: Any, spec: FieldSpec) -> list[Any]:
    if isinstance(cell, list):
        return cell
    if not isinstance(cell, str) or isinstance(cell, ShownNumber) or cell in spec.values:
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
            if isinstance(cell, ShownNumber) and text not in spec.values:
                text = as_text(cell.number)
            return _read_choice(text, spec)
        case "markdown":
            paragraphs = cell if is_flat_list(cell) else [cell]
            return cell_to_markdown("\n\n".join(map(_with_emphasis, paragraphs)))
    return text


def _with_emphasis(cell: Any) -> str:
    return cell.markdown if isinstance(cell, RichText) else as_text(cell)


def _read_choice(text: str, spec: FieldSpec) -> str:
    """A value may be typed in any letter case, or as its label."""
    if text in spec.values or not fold(text):
        return text
    for value in spec.values:
        if fold(text) in (fold(value), fold(spec.labels.get(value, value))):
            return value
    return text


def _read_figure(cell: Any, spec: FieldSpec, mark: str) -> Any:
    if isinstance(cell, str) and not isinstance(cell, ShownNumber):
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
