"""Costs and limits: a fixed number, a choice, an open range, a formula, or tiers."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from rulebinder.model.files.record import Record, Text
from rulebinder.model.formulas.expression import Expression, ExpressionError, parse_expression
from rulebinder.model.phrases import Phrasebook


class Tier(Record):
    """One step of a tiered amount. It holds until the next one starts."""

    start: int
    """The lowest value of `by` in this tier."""
    value: int
    """The amount in this tier."""


class VariableAmount(Record):
    """An amount that is not one fixed number. Give exactly one of `one_of`, `at_least`, `formula` and `tiers`."""

    one_of: Annotated[tuple[int, ...], Field(min_length=2)] | None = None
    """The amounts to choose from."""
    at_least: int | None = None
    """The smallest amount; any more is allowed."""
    formula: Expression | None = None
    """A formula, such as `1 + level`."""
    tiers: Annotated[tuple[Tier, ...], Field(min_length=1)] | None = None
    """Steps that depend on `by`."""
    by: Text | None = None
    """What the tiers depend on, such as `level`."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        forms = [form for form in (self.one_of, self.at_least, self.formula, self.tiers) if form is not None]
        if len(forms) != 1:
            raise ValueError("give exactly one of one_of, at_least, formula and tiers.")
        if (self.tiers is None) != (self.by is None):
            raise ValueError("'tiers' and 'by' go together.")
        return self


def describe_amount(amount: int | VariableAmount, variables: Mapping[str, str], phrasebook: Phrasebook) -> str:
    """The amount as a reader sees it. `variables` gives the words for names in formulas."""

    def words_for(name: str) -> str:
        return variables.get(name, name.replace("_", " "))

    if isinstance(amount, int):
        return str(amount)
    if amount.one_of:
        conjunction = phrasebook.phrase("or")
        return f" {conjunction} ".join(map(str, amount.one_of))
    if amount.formula:
        return re.sub(r"[^\W\d]\w*", lambda name: words_for(name[0]), amount.formula).replace("*", "×")
    if amount.tiers:
        return _describe_tiers(amount.tiers, words_for(amount.by or ""), phrasebook)
    return phrasebook.phrase("{number} or more", number=amount.at_least)


def _describe_tiers(tiers: tuple[Tier, ...], by: str, phrasebook: Phrasebook) -> str:
    """As in `1 at level 0–2, 2 at level 3, 3 at level 4+`."""
    spans = []
    for tier, following in pairwise(tiers):
        last = following.start - 1
        spans.append(str(last) if last == tier.start else f"{tier.start}–{last}")
    spans.append(f"{tiers[-1].start}+")
    described = []
    for tier, span in zip(tiers, spans, strict=True):
        described.append(phrasebook.phrase("{value} at {name} {span}", value=tier.value, name=by, span=span))
    return ", ".join(described)


def as_number(amount: object) -> float | None:
    """What filters and sorting compare: a number, or the least of a variable amount. A formula and text have none."""
    if isinstance(amount, int | float) and not isinstance(amount, bool):
        return amount
    if not isinstance(amount, VariableAmount):
        return None
    if amount.one_of:
        return min(amount.one_of)
    return min(tier.value for tier in amount.tiers) if amount.tiers else amount.at_least


def read_amount(printed: str) -> Any:
    """An amount as a book prints it, in the form that a game file holds. Words that fit no form come back unchanged.

    `1, 2, 3` counts up to a limit and so means 3. In a formula, each run of words becomes one name.
    """
    text = re.sub(r"^\(([^()]*)\)$", r"\1", printed.strip())
    numbers = [int(number) for number in re.findall(r"\d{1,9}", text)]
    if re.fullmatch(r"\d{1,9}", text):
        return numbers[0]
    if re.fullmatch(r"\d+(, ?\d+)+", text) and numbers == list(range(1, len(numbers) + 1)):
        return numbers[-1]
    if re.fullmatch(r"\d+( or more|\+)", text):
        return {"at_least": numbers[0]}
    if re.fullmatch(r"\d+((, ?|,? or )\d+)+", text):
        return {"one_of": numbers}
    formula = re.sub(r"(?<=\d)(?: per |\s?[x×] )", " * ", text)
    formula = re.sub(r"[A-Za-z][A-Za-z.' ]*[A-Za-z]|[A-Za-z]", lambda words: _as_name(words[0]), formula)
    formula = re.sub(r"\(1 \* (\w+)\)", r"\1", formula)
    try:
        parse_expression(formula)
    except ExpressionError:
        return printed
    return {"formula": formula}


def _as_name(words: str) -> str:
    return "_".join(re.findall(r"[a-z]+", words.lower().replace("'s", "")))
