"""A procedure played once with given dice, and its exact odds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.engine.dice import NextFace, distribution, throw
from rulebinder.engine.machine import AccountLine, Machine, Refusal, skip, whole
from rulebinder.engine.phrases import plain
from rulebinder.engine.program import CompiledInput, CompiledProcedure, CompiledStep, Program, RunError, Values, Words
from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError
from rulebinder.model.formulas.evaluation import UnknownNameError, evaluate
from rulebinder.model.formulas.expression import ExpressionError

MAX_RESTARTS = 100
_ENDLESS = "This starts over without end."
_TOO_FEW = "A roll cannot have fewer than 0 dice, so none are rolled."

Odds = dict[str, Fraction]


class RefusedError(RulebinderError):
    """Inputs that break the game's rules."""

    def __init__(self, refusals: list[Refusal]) -> None:
        self.refusals = tuple(dict.fromkeys(refusals))
        super().__init__("\n  ".join(plain(refusal.words) for refusal in self.refusals))


@dataclass(frozen=True, slots=True)
class Play:
    outcome: str
    lines: tuple[AccountLine, ...]
    values: Values


def _placed(error: ExpressionError | RunError, place: Place) -> RulebinderError:
    if isinstance(error, RunError):
        error.place = error.place or place
        return error
    code = "unknown-name" if isinstance(error, UnknownNameError) else "bad-formula"
    return InputError(RawFinding(code, f"A formula fails here: {error}", place))


@contextmanager
def _findings_at(place: Place) -> Iterator[None]:
    try:
        yield
    except (ExpressionError, RunError) as error:
        raise _placed(error, place) from None


def _advance(machine: Machine, start: int, values: Values) -> tuple[int, CompiledStep | None]:
    """Takes steps up to the next that rolls or starts over, and gives that one with its index."""
    steps = machine.procedure.steps
    stop: tuple[int, CompiledStep | None] = (len(steps), None)
    for index, step in enumerate(steps[start:], start):
        try:
            if step.verb not in ("roll", "again"):
                machine.take(step, values)
            elif evaluate(step.when, values):
                stop = (index, step)
                if machine.telling and step.roll and whole(evaluate(step.roll.dice, values)) < 0:
                    machine.lines.append(AccountLine((Words(_TOO_FEW),)))
                break
            else:
                skip(step, values)
        except (ExpressionError, RunError) as error:
            # A formula may count on a rule that has already been broken, as when it divides by a refused zero.
            if not machine.refusals:
                raise _placed(error, step.place) from None
            break
    if machine.refusals:
        raise RefusedError(machine.refusals)
    return stop


def play(program: Program, procedure: CompiledProcedure, inputs: Values, next_face: NextFace) -> Play:
    machine = Machine(program, procedure, telling=True)
    with _findings_at(procedure.place.key()):
        initial = machine.start(inputs)
        values, index, restarts = dict(initial), 0, 0
        while restarts <= MAX_RESTARTS:
            index, step = _advance(machine, index, values)
            if step is None:
                return Play(machine.outcome(values), tuple(machine.lines), values)
            if step.roll:
                with _findings_at(step.place):
                    tallies, dice = throw(machine.pool(step, step.roll, values), next_face)
                    values |= zip((name for name, _ in step.formulas), tallies, strict=True)
                    machine.lines.append(AccountLine(machine.fill(step.say, values), dice=dice))
                index += 1
            else:
                machine.lines.append(AccountLine(machine.fill(step.say, values)))
                values, index, restarts = dict(initial), 0, restarts + 1
    raise RunError(_ENDLESS)


def preamble(program: Program, procedure: CompiledProcedure, inputs: Values) -> tuple[AccountLine, ...]:
    """The account up to the first roll."""
    machine = Machine(program, procedure, telling=True)
    with _findings_at(procedure.place.key()):
        _advance(machine, 0, machine.start(inputs))
    return tuple(machine.lines)


def shown_inputs(program: Program, procedure: CompiledProcedure, inputs: Values) -> list[CompiledInput]:
    """Those whose controls appear."""
    with _findings_at(procedure.place.key()):
        values = Machine(program, procedure, telling=False).start(inputs)
        return [spec for spec in procedure.inputs if evaluate(spec.shown_when, values)]


def odds(program: Program, procedure: CompiledProcedure, inputs: Values) -> Odds:
    """The chance of each outcome that can happen, in the procedure's order or from the lowest result up."""
    machine = Machine(program, procedure, telling=False)
    # A branch's chance is so many ways out of so many. Fractions would be reduced at every step, which is slow.
    ways_to: Counter[tuple[str, int]] = Counter()
    with _findings_at(procedure.place.key()):
        branches = [(0, machine.start(inputs), 1, 1)]
        while branches:
            start, values, ways, out_of = branches.pop()
            index, step = _advance(machine, start, values)
            if step is None:
                ways_to[machine.outcome(values), out_of] += ways
            elif step.roll:
                with _findings_at(step.place):
                    weights = distribution(machine.pool(step, step.roll, values), machine.budget)
                machine.budget.spend(len(weights) * len(values))
                names, out_of = [name for name, _ in step.formulas], out_of * weights.total()
                branches += [
                    (index + 1, values | dict(zip(names, tallies, strict=True)), ways * weight, out_of)
                    for tallies, weight in weights.items()
                ]
    chances: Odds = defaultdict(Fraction)
    for (outcome, out_of), ways in ways_to.items():
        chances[outcome] += Fraction(ways, out_of)
    # Starting over repeats the same odds, so the branches that do are simply left out of the whole.
    if not (total := sum(chances.values())):
        raise RunError(_ENDLESS)
    order = [outcome.id for outcome in procedure.outcomes] or sorted(chances, key=int)
    return {label: chances[label] / total for label in order if label in chances}
