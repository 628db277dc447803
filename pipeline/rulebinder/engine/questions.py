"""The engine for callers that have a game, a procedure's id and inputs as a person types them."""

from collections.abc import Mapping
from fractions import Fraction

from rulebinder.engine.compile import program_of
from rulebinder.engine.inputs import Typed, read_inputs
from rulebinder.engine.odds import Odds, odds
from rulebinder.engine.program import CompiledProcedure
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.formulas.bounds import parse_bounds
from rulebinder.model.game import Game
from rulebinder.model.text.names import slug


def procedures_with_odds(game: Game) -> dict[str, CompiledProcedure]:
    return {name: procedure for name, procedure in program_of(game).procedures.items() if procedure.has_odds}


def procedure_called(game: Game, name: str) -> CompiledProcedure:
    """Raises UsageError unless the game has such a procedure, with outcomes or a result."""
    available = procedures_with_odds(game)
    procedure = available.get(name) or available.get(slug(name))
    if procedure is None:
        known = ", ".join(available) or "none"
        raise UsageError(f"{game.title} has no procedure '{name}'.{did_you_mean(name, available)} It has: {known}.")
    return procedure


def odds_of(game: Game, procedure_id: str, given: Mapping[str, Typed]) -> Odds:
    """The exact chance of each outcome. An input that is left out has its default.

    Raises UsageError for an unknown name, RefusedError for inputs that break a rule, RunError for a roll that is too
    large, and InputError for a mistake in the procedures.
    """
    procedure = procedure_called(game, procedure_id)
    return odds(program_of(game), procedure, read_inputs(game, procedure, given))


def chance_of(procedure: CompiledProcedure, chances: Odds, wanted: str) -> Fraction:
    """The chance of a named outcome, of one result, or of a range of results such as `1..`. Raises UsageError."""
    if procedure.result is None:
        named = [outcome.id for outcome in procedure.outcomes]
        if wanted not in named:
            raise UsageError(f"There is no outcome '{wanted}'.{did_you_mean(wanted, named)}")
        return chances.get(wanted, Fraction())
    try:
        results = parse_bounds(wanted)
    except ValueError:
        raise UsageError(f"'{wanted}' is not a result. Write a number, or a range such as 1.. or 2..4.") from None
    return sum((chance for result, chance in chances.items() if results.holds(int(result))), Fraction())


def mean_of(chances: Odds) -> Fraction:
    """The expected result of a procedure whose result is a number."""
    return sum((int(result) * chance for result, chance in chances.items()), Fraction())
