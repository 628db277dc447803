"""Odds as a reader sees them: a leading figure, bars and a table. js/engine/chart.js words them the same way.

A *series* is one set of odds. An example has one, or two when it compares with and without an entry.
"""

from dataclasses import dataclass
from fractions import Fraction

from rulebinder.engine.figures import at_least, average, label_of, percent
from rulebinder.engine.odds import Odds
from rulebinder.engine.program import CompiledProcedure
from rulebinder.model.phrases import Phrasebook

FULL_WIDTH = 1000
# Exploding dice have a long tail of results. Those that are together rarer than this get no bar.
_RARE = Fraction(1, 2000)
_FEWEST_BARS_TO_CUT = 12


@dataclass(frozen=True, slots=True)
class Bar:
    """`width` is out of FULL_WIDTH. `or_more` is empty for a named outcome."""

    percent: str
    exact: str
    or_more: str
    width: int


@dataclass(frozen=True, slots=True)
class ChartRow:
    """A bar for each series. A row that `is_rare` is only in the table."""

    outcome: str
    label: str
    bars: tuple[Bar, ...]
    is_rare: bool


@dataclass(frozen=True, slots=True)
class Lead:
    """The figure that a player wants first, for each series, and what it is."""

    figures: tuple[str, ...]
    words: tuple[str, ...]


def chart_rows(procedure: CompiledProcedure, series: list[Odds]) -> list[ChartRow]:
    is_number = procedure.result is not None
    if is_number:
        order = sorted({result for chances in series for result in chances}, key=int)
    else:
        order = [outcome.id for outcome in procedure.outcomes]
    longest = max(max(chances.values()) for chances in series)
    or_more_series = [at_least(chances, order) for chances in series]
    rows = []
    for index, outcome in enumerate(order):
        bars = []
        for chances, or_more in zip(series, or_more_series, strict=True):
            chance = chances.get(outcome, Fraction())
            width = int(chance / longest * FULL_WIDTH)
            bars.append(Bar(percent(chance), str(chance), percent(or_more[outcome]) if is_number else "", width))
        in_tail = is_number and index >= _FEWEST_BARS_TO_CUT
        is_rare = in_tail and all(or_more[outcome] < _RARE for or_more in or_more_series)
        rows.append(ChartRow(outcome, label_of(procedure, outcome), tuple(bars), is_rare))
    return rows


def lead_of(procedure: CompiledProcedure, series: list[Odds], phrasebook: Phrasebook) -> Lead | None:
    """For a number that can be nothing, the chance of at least 1. For any other, its average."""
    if procedure.result is None or not procedure.rolls_dice:
        return None
    label, nouns = procedure.result_label, procedure.result_nouns
    if all(int(result) >= 1 for chances in series for result in chances):
        if nouns:
            words = _in_pieces(phrasebook.phrase("{nouns} on average"), "{nouns}", nouns[1])
        else:
            words = _in_pieces(phrasebook.phrase("{label}, on average"), "{label}", label)
        return Lead(tuple(map(average, series)), words)
    figures = []
    for chances in series:
        above_zero = [chance for result, chance in chances.items() if int(result) >= 1]
        figures.append(percent(sum(above_zero, Fraction())))
    if nouns:
        return Lead(tuple(figures), _in_pieces(phrasebook.phrase("at least 1 {noun}"), "{noun}", nouns[0]))
    return Lead(tuple(figures), _in_pieces(phrasebook.phrase("{label}: at least 1"), "{label}", label))


def _in_pieces(wording: str, blank: str, words: str) -> tuple[str, ...]:
    """The game's words stay a piece of their own, since they may hold symbols."""
    pieces = [words if piece == blank else piece for piece in wording.partition(blank)]
    return tuple(piece for piece in pieces if piece)
