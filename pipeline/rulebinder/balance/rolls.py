"""The one figure of a roll that a gain or a bound is about: the chance of some outcomes, or the average result."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.balance.mistakes import mistake, mistakes_at
from rulebinder.engine.figures import label_of
from rulebinder.engine.inputs import BadInputError
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.program import CompiledProcedure, RunError
from rulebinder.engine.questions import chance_of, mean_of, odds_of, procedure_called
from rulebinder.model.files.mechanics import Given
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.formulas.bounds import BETWEEN, parse_bounds
from rulebinder.model.game import Game


@dataclass(frozen=True, slots=True)
class RollFigure:
    """With no `outcomes`, it is the average result. `place` is the gain or the bound."""

    game: Game
    procedure: CompiledProcedure
    outcomes: tuple[str, ...]
    place: Place

    @property
    def is_chance(self) -> bool:
        return bool(self.outcomes)

    @property
    def label(self) -> str:
        procedure = self.procedure
        if procedure.result is None:
            wanted = " or ".join(label_of(procedure, outcome) for outcome in self.outcomes)
            return f"Chance of {wanted} in {procedure.name}"
        if not self.outcomes:
            return f"Average of {procedure.result_label} in {procedure.name}"
        wanted = " or ".join(range_in_words(outcome) for outcome in self.outcomes)
        return f"Chance that {procedure.result_label} in {procedure.name} is {wanted}"

    def value(self, inputs: Given) -> Fraction:
        """Raises the engine's own errors."""
        chances = odds_of(self.game, self.procedure.id, inputs)
        if not self.outcomes:
            return mean_of(chances)
        total = Fraction()
        with mistakes_at(self.place.at("outcome")):
            # Taken one result at a time, so that ranges which overlap count nothing twice.
            for result, chance in chances.items():
                total += max(chance_of(self.procedure, {result: chance}, wanted) for wanted in self.outcomes)
        return total

    def check_range(self, within: str) -> None:
        """A range in the wrong unit, such as `..80` for a chance, would hold whatever happened."""
        bounds = parse_bounds(within)
        is_past_certainty = any(end is not None and abs(end) > 1 for end in (bounds.low, bounds.high))
        if self.is_chance and is_past_certainty and "%" not in within:
            raise mistake("This bounds a chance, so write it with %, as in 60%..80%.", self.place.at("within"))
        if not self.is_chance and "%" in within:
            message = "This bounds an average. Leave out the %, or add 'outcome' to bound a chance."
            raise mistake(message, self.place.at("within"))

    def checked_value(self, inputs: Given, places: Mapping[str, Place], place: Place) -> Fraction:
        """For inputs that must work. `places` says where each is written, and `place` where they are as a whole."""
        try:
            return self.value(inputs)
        except BadInputError as error:
            missing = (error.item,) if error.item else ()
            raise mistake(str(error), places.get(error.name, place).find(error.item), missing=missing) from None
        except RefusedError as error:
            raise mistake(f"The rules refuse these inputs: {on_one_line(error)}", place) from None
        except RunError as error:
            if error.place and self._fails_with_no_inputs():
                raise InputError(RawFinding("bad-procedure", str(error), error.place)) from None
            raise mistake(str(error), place) from None

    def _fails_with_no_inputs(self) -> bool:
        """If so, the mistake is in the procedure, and not in what balance.yaml gives it."""
        try:
            odds_of(self.game, self.procedure.id, {})
        except (RefusedError, RunError) as error:
            return isinstance(error, RunError)
        return False


def read_roll(game: Game, procedure_id: str, outcomes: tuple[str, ...], place: Place) -> RollFigure:
    with mistakes_at(place.at("procedure")):
        procedure = procedure_called(game, procedure_id)
    if procedure.result is None and not outcomes:
        known = ", ".join(outcome.id for outcome in procedure.outcomes)
        message = f"'{procedure.id}' ends in an outcome, which has no average. Add 'outcome', with any of: {known}."
        raise mistake(message, place.at("procedure"))
    return RollFigure(game, procedure, outcomes, place)


def range_in_words(typed: str) -> str:
    """As in `60% to 80%` and `at least 3`."""
    ends = [end.strip() for end in BETWEEN.split(typed)]
    if len(ends) == 1:
        return ends[0]
    low, high = ends
    if not low:
        return f"at most {high}"
    return f"{low} to {high}" if high else f"at least {low}"


def places_of(inputs: Given, place: Place) -> dict[str, Place]:
    return {name: place.at(name) for name in inputs}


def on_one_line(error: Exception) -> str:
    return " ".join(str(error).split())
