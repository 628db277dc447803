"""Tables that are rolled on: the first column holds ranges, which together cover all that some dice can show."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.model.findings import UsageError, in_quotes
from rulebinder.model.formulas.dice_notation import DiceNotation, read_dice

Rows = Sequence[Sequence[str]]

_NUMBER = r"([-+]?[0-9]{1,4})"
_SPAN = re.compile(rf"{_NUMBER}(?:(?:-|to|\.\.+){_NUMBER})?")
_OR_MORE = re.compile(rf"{_NUMBER}(?:\+|or(?:more|higher|above|over))|(?:≥|>=){_NUMBER}")
_OR_LESS = re.compile(rf"{_NUMBER}(?:-|or(?:less|lower|fewer|below|under))|(?:≤|<=){_NUMBER}")
_PAIR = re.compile(rf"{_NUMBER}(?:,|/|or){_NUMBER}")
_DASHES = re.compile("[−–—‑‒]")
# German books write W6 for d6.
_DICE_IN_HEADING = re.compile(r"(?<!\w)([0-9]{0,2})[dw]([0-9]{1,4}|%|f)(?!\w)", re.IGNORECASE)
_SPEAKS_OF_ROLLING = re.compile(r"\b(?:rolls?|rolled|die|dice)\b", re.IGNORECASE)
_USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "d66", "2d4", "2d6", "2d8", "2d10", "2d12", "3d6", "4dF")
# Percentile dice show 00 for 100.
_HUNDRED = "00"
# Beyond any total, for a row such as `10+`.
_NO_LIMIT = 10**6
# Over all the dice of one roll.
_MOST_FACES = 1000


@dataclass(frozen=True, slots=True)
class TableDice:
    """`limits` has the highest total for each row below the header. They rise from row to row."""

    name: str
    dice: DiceNotation
    limits: tuple[int, ...]


def table_dice(rows: Rows) -> TableDice:
    """The dice that the first heading names, or else those that the ranges fit. Raises UsageError with the reason."""
    if len(rows) < 2 or not all(rows):
        raise UsageError("It needs a header, and then a row for each result.")
    spans = [_span(row[0]) for row in rows[1:]]
    named = _dice_named_in(rows[0][0])
    names = [named] if named else [*_USUAL_DICE, f"d{spans[-1][1]}"]
    problem = ""
    for name in names:
        dice = read_dice(name)
        if dice and 1 <= dice.count * len(dice.values) <= _MOST_FACES:
            problem = _misfit(name, dice, spans, is_named=bool(named))
            if not problem:
                return TableDice(name, dice, tuple(high for _, high in spans))
    raise UsageError(problem if named and problem else "Its ranges fit no die. Name one in the first heading, as 2d6.")


def dice_to_offer(rows: Rows) -> TableDice | None:
    """The dice for a table's Roll button. A column of single numbers under a heading like `Level` gets none."""
    try:
        found = table_dice(rows)
    except UsageError:
        return None
    heading = rows[0][0].strip()
    if _dice_named_in(heading) or _SPEAKS_OF_ROLLING.search(heading):
        return found
    row_spans = [_span(row[0]) for row in rows[1:]]
    has_ranges = any(low != high for low, high in row_spans)
    says_nothing = not any(map(str.isalpha, heading))
    return found if found.name in _USUAL_DICE and (has_ranges or says_nothing or found.dice.faces) else None


def why_not_rolled(rows: Rows) -> str:
    """What is wrong with a table that names its dice and has a range in each row. Empty for any other table."""
    try:
        spans = [_span(row[0]) for row in rows[1:]]
    except UsageError:
        return ""
    if not spans or not _dice_named_in(rows[0][0]):
        return ""
    try:
        table_dice(rows)
    except UsageError as error:
        return str(error)
    return ""


def _dice_named_in(heading: str) -> str:
    named = _DICE_IN_HEADING.search(heading)
    return f"{named[1]}d{named[2].upper()}" if named else ""


def _span(cell: str) -> tuple[int, int]:
    """The lowest and the highest total that a cell such as `3`, `4–6` or `10+` is for."""
    text = _DASHES.sub("-", "".join(cell.split()).lower()).removesuffix(".")
    span = _SPAN.fullmatch(text)
    if span:
        return _number(span[1]), _number(span[2] or span[1])
    pair = _PAIR.fullmatch(text)
    if pair and _number(pair[1]) + 1 == _number(pair[2]):
        return _number(pair[1]), _number(pair[2])
    or_more = _OR_MORE.fullmatch(text)
    if or_more:
        return _number(or_more[1] or or_more[2]), _NO_LIMIT
    or_less = _OR_LESS.fullmatch(text)
    if or_less:
        return -_NO_LIMIT, _number(or_less[1] or or_less[2])
    raise UsageError(f"{in_quotes(cell)} in its first column is not a number or a range such as 1-3.")


def _number(digits: str) -> int:
    return 100 if digits == _HUNDRED else int(digits)


def _misfit(name: str, dice: DiceNotation, spans: list[tuple[int, int]], *, is_named: bool) -> str:
    """Why the rows are not for these dice; empty if they are."""
    totals = _totals(dice)
    row_reached = 0
    for total in totals:
        rows = [index for index, (low, high) in enumerate(spans) if low <= total <= high]
        if len(rows) != 1:
            return f"{'More than one' if rows else 'No'} row is for a {total} on {name}."
        if rows[0] < row_reached:
            return "Its rows must run from the lowest roll to the highest."
        row_reached = rows[0]
    # Where the heading names the dice, rows beyond them are for rolls with a modifier.
    if not is_named and (spans[0][0], spans[-1][1]) != (totals[0], totals[-1]):
        return f"Its rows go beyond {name}."
    return ""


def _totals(dice: DiceNotation) -> list[int]:
    totals = {0}
    for _ in range(dice.count):
        totals = {total + value for total in totals for value in dice.values}
    return sorted(totals)
