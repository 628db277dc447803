"""The type of a new field, from the cells of its column."""

from collections import Counter
from typing import Any

from pydantic import ValidationError

from rulebinder.exchange.importing.numbers import is_code, read_number
from rulebinder.exchange.importing.spreadsheet import Verbatim, as_text, is_flat_list
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import VariableAmount

MOST_CHOICES = 12
LONGEST_CHOICE = 30
FEWEST_ROWS_FOR_CHOICE = 6
LONGEST_PLAIN_TEXT = 80
TRUTHS = {"yes": True, "no": False, "true": True, "false": False}


def infer_field(cells: list[Any], mark: str) -> FieldSpec:
    """The narrowest type that loses nothing. `cells` are the filled ones, and `mark` is their decimal mark."""
    many = any(map(is_flat_list, cells))
    values = [item for cell in cells for item in (cell if is_flat_list(cell) else [cell]) if item is not None]
    return FieldSpec.model_validate(_type_of(values, mark, many) | {"many": many})


def is_figure(cell: Any, mark: str) -> bool:
    return not is_code(cell) and read_number(cell, mark) is not None


def describe_field(spec: FieldSpec) -> str:
    words = f"choice of {', '.join(spec.values)}" if spec.type == "choice" else spec.type
    return f"list of {words}" if spec.many else words


def _type_of(values: list[Any], mark: str, many: bool) -> dict[str, Any]:
    if not values:
        return {"type": "text"}
    if all(not isinstance(value, Verbatim) and as_text(value).casefold() in TRUTHS for value in values):
        return {"type": "boolean"}
    if all(is_figure(value, mark) for value in values) and not _are_section_numbers(values):
        whole = all(isinstance(read_number(value, mark), int) for value in values)
        signed = any(as_text(value).startswith("+") for value in values)
        return {"type": "integer" if whole else "number", "signed": signed}
    if all(_is_amount(value, mark) for value in values):
        return {"type": "amount"}
    texts = [value for value in values if isinstance(value, str)]
    if not many and any(len(text) > LONGEST_PLAIN_TEXT or "\n" in text or "[[" in text for text in texts):
        return {"type": "markdown" if len(texts) == len(values) else "text"}
    counts = Counter(texts)
    are_words = len(texts) == len(values) and all(len(text) <= LONGEST_CHOICE and text[:1].isalpha() for text in counts)
    repeats = len(values) >= max(FEWEST_ROWS_FOR_CHOICE, 2 * len(counts))
    if are_words and repeats and 1 < len(counts) <= MOST_CHOICES:
        return {"type": "choice", "values": [as_text(text) for text in counts]}
    return {"type": "text"}


def _are_section_numbers(values: list[Any]) -> bool:
    """`1.1` and `1.10` are two different cards."""
    texts = {value for value in values if isinstance(value, str) and "." in value}
    return any(text + "0" in texts and not text.endswith("0") for text in texts)


def _is_amount(value: Any, mark: str) -> bool:
    if not isinstance(value, dict):
        return is_figure(value, mark) and isinstance(read_number(value, mark), int)
    try:
        VariableAmount.model_validate(value)
    except ValidationError:
        return False
    return True
