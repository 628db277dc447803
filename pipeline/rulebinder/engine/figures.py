"""Odds in the figures that a reader sees. Halves round up."""

from fractions import Fraction

from rulebinder.engine.odds import Odds
from rulebinder.engine.program import CompiledProcedure
from rulebinder.engine.questions import mean_of


def decimal(value: Fraction, places: int) -> str:
    scaled = int(abs(value) * 10**places + Fraction(1, 2))
    sign = "−" if value < 0 and scaled else ""
    units, decimals = divmod(scaled, 10**places)
    return f"{sign}{units}.{decimals:0{places}}" if places else f"{sign}{units}"


def percent(chance: Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    figure = decimal(chance * 100, 1)
    return {"0.0": "<0.1", "100.0": ">99.9"}.get(figure, figure) + "%"


def average(chances: Odds) -> str:
    return decimal(mean_of(chances), 2)


def at_least(chances: Odds, results: list[str]) -> Odds:
    """For each of some results, from the lowest up and with all that can happen among them: that result or more."""
    or_more = {}
    chance = Fraction(1)
    for result in results:
        or_more[result] = chance
        chance -= chances.get(result, 0)
    return or_more


def label_of(procedure: CompiledProcedure, outcome: str) -> str:
    for each in procedure.outcomes:
        if each.id == outcome:
            return each.label
    return outcome.replace("-", "−")
