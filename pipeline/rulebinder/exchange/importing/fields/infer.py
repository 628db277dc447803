"""The type of a new field, from the cells of its column."""

from typing import Any

from pydantic import ValidationError

from rulebinder.exchange.importing.cell_values import RichText, ShownNumber, Verbatim, as_text, flattened, is_flat_list
from rulebinder.exchange.importing.fields.display import mixes_units
from rulebinder.exchange.importing.numbers import is_code, read_number
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import VariableAmount

# A choice becomes a row of filter buttons, so it has few and short values, and enough rows to show that they repeat.
MOST_CHOICES = 12
LONGEST_CHOICE = 30
FEWEST_ROWS_FOR_CHOICE = 6
FEWEST_USES_OF_A_CHOICE = 2  # On average.
# Longer text is prose, which needs a paragraph of its own.
LONGEST_PLAIN_TEXT = 80
_FEWEST_WORDS_IN_A_SENTENCE = 4
TRUTHS = {"yes": True, "no": False, "true": True, "false": False}


def infer_field(cells: list[Any], mark: str) -> FieldSpec:
    """The narrowest type that loses nothing. `cells` are the filled ones, and `mark` is their decimal mark."""
    many = any(map(is_flat_list, cells))
    values = flattened(cells)
    return FieldSpec.model_validate(_type_of(values, mark, many) | {"many": many})


def is_figure(cell: Any, mark: str) -> bool:
    return not is_code(cell) and read_number(cell, mark) is not None


def describe_field(spec: FieldSpec) -> str:
    words = f"choice of {', '.join(spec.values)}" if spec.type == "choice" else spec.type
    return f"list of {words}" if spec.many else words


def _type_of(values: list[Any], mark: str, many: bool) -> dict[str, Any]:
    if not values:
        return {"type": "text"}
    if all(map(_is_truth, values)):
        return {"type": "boolean"}
    if all(is_figure(value, mark) for value in values):
        if _are_section_numbers(values) or mixes_units(values, mark):
            return {"type": "text"}
        whole = all(isinstance(read_number(value, mark), int) for value in values)
        signed = any(as_text(value).startswith("+") and not isinstance(value, ShownNumber) for value in values)
        return {"type": "integer" if whole else "number", "signed": signed}
    if all(_is_amount(value, mark) for value in values):
        return {"type": "amount"}
    if not all(isinstance(value, str) for value in values):
        return {"type": "text"}
    if not many and any(map(_is_prose, values)):
        return {"type": "markdown"}
    distinct = [as_text(text) for text in dict.fromkeys(values)]
    if _are_choices(distinct, len(values)):
        return {"type": "choice", "values": distinct}
    return {"type": "text"}


def _is_truth(value: Any) -> bool:
    return not isinstance(value, Verbatim) and as_text(value).casefold() in TRUTHS


def _are_section_numbers(values: list[Any]) -> bool:
    """`1.1` and `1.10` are two different cards."""
    texts = {as_text(value) for value in values if not isinstance(value, ShownNumber)}
    return any("." in text and text + "0" in texts and not text.endswith("0") for text in texts)


def _is_amount(value: Any, mark: str) -> bool:
    if not isinstance(value, dict):
        return is_figure(value, mark) and isinstance(read_number(value, mark), int)
    try:
        VariableAmount.model_validate(value)
    except ValidationError:
        return False
    return True


def _is_prose(text: str) -> bool:
    if isinstance(text, RichText):
        # A bold word in a column of types is decoration; a sentence in italics is flavour text.
        is_sentence = text.count(" ") >= _FEWEST_WORDS_IN_A_SENTENCE - 1 or text.endswith((".", "!", "?", '"', "”"))
        if is_sentence or not text.is_cell_style:
            return True
    return len(text) > LONGEST_PLAIN_TEXT or "\n" in text or "[[" in text


def _are_choices(distinct: list[str], uses: int) -> bool:
    are_words = all(len(text) <= LONGEST_CHOICE and text[:1].isalpha() for text in distinct)
    repeat = uses >= max(FEWEST_ROWS_FOR_CHOICE, FEWEST_USES_OF_A_CHOICE * len(distinct))
    return are_words and repeat and 1 < len(distinct) <= MOST_CHOICES
