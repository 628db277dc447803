"""Odds in the figures that a reader sees. Halves round up."""

from fractions import Fraction

from rulebinder.engine.program import CompiledProcedure
from rulebinder.engine.run import Odds


def decimal(value: Fraction, places: int) -> str:
    scaled = int(abs(value) * 10**places + Fraction(1, 2))
    digits = str(scaled).rjust(places + 1, "0")
    return ("−" if value < 0 and scaled else "") + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def percent(chance: Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    figure = decimal(chance * 100, 1)
    return {"0.0": "<0.1", "100.0": ">99.9"}.get(figure, figure) + "%"


def average(chances: Odds) -> str:
    return decimal(sum((int(result) * chance for result, chance in chances.items()), Fraction()), 2)


def at_least(chances: Odds, result: str) -> Fraction:
    return sum((chance for other, chance in chances.items() if int(other) >= int(result)), Fraction())


def label_of(procedure: CompiledProcedure, outcome: str) -> str:
    return next((each.label for each in procedure.outcomes if each.id == outcome), outcome.replace("-", "−"))
