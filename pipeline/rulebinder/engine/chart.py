"""Odds as the rows of a bar chart. js/engine/chart.js lays them out the same way."""

from dataclasses import dataclass
from fractions import Fraction

from rulebinder.engine.figures import at_least, label_of, percent
from rulebinder.engine.program import CompiledProcedure
from rulebinder.engine.run import Odds

FULL_WIDTH = 1000


@dataclass(frozen=True, slots=True)
class Bar:
    """`width` is out of FULL_WIDTH. `or_more` is empty for a named outcome."""

    percent: str
    exact: str
    or_more: str
    width: int


@dataclass(frozen=True, slots=True)
class ChartRow:
    """A bar for each set of odds."""

    outcome: str
    label: str
    bars: tuple[Bar, ...]


def chart_rows(procedure: CompiledProcedure, series: list[Odds]) -> list[ChartRow]:
    possible = {outcome for chances in series for outcome in chances}
    counted = procedure.result is not None
    order = sorted(possible, key=int) if counted else [outcome.id for outcome in procedure.outcomes]
    longest = max(chance for chances in series for chance in chances.values())

    def bar(chances: Odds, outcome: str) -> Bar:
        chance = chances.get(outcome, Fraction())
        or_more = percent(at_least(chances, outcome)) if counted else ""
        return Bar(percent(chance), str(chance), or_more, int(chance / longest * FULL_WIDTH))

    return [
        ChartRow(each, label_of(procedure, each), tuple(bar(chances, each) for chances in series)) for each in order
    ]
