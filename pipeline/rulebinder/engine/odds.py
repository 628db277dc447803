"""The exact odds of a procedure. js/engine/odds.js is its twin.

Every way that the dice can fall is followed at once. A *branch* is one set of values, the step that it has reached, and
a whole-number weight in proportion to its chance. At a roll, each branch splits into one for each way the pool can
fall. Before that, branches that agree on every value that still matters are merged, by adding their weights. So seven
d6 rolled one after another make a few dozen branches, and not 6 ** 7.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from rulebinder.engine.distributions import CardGroups, Fall, dice_falls
from rulebinder.engine.machine import Machine
from rulebinder.engine.pools import Pool, make_pool
from rulebinder.engine.program import (
    AT_DEPTH_LIMIT,
    DRAWN_PREFIX,
    CompiledProcedure,
    CompiledStep,
    Program,
    Roll,
    RunError,
    Values,
    errors_at,
)
from rulebinder.engine.run import ENDLESS, drawn_before

# Python will not write out a number of more than 4,300 digits, and nobody could read it.
_LARGEST_TOTAL = 10**4000

Odds = dict[str, Fraction]


@dataclass(frozen=True, slots=True)
class Chances:
    """`at_depth_limit` is the chance that an exploding die is stopped. Those rolls are among the outcomes too."""

    outcomes: Odds
    at_depth_limit: Fraction


@dataclass(slots=True)
class _Branch:
    index: int
    values: Values
    weight: int


def odds(program: Program, procedure: CompiledProcedure, inputs: Values) -> Odds:
    """The chance of each outcome that can happen, in the procedure's order or from the lowest result up."""
    return chances_of(program, procedure, inputs).outcomes


def chances_of(program: Program, procedure: CompiledProcedure, inputs: Values) -> Chances:
    machine = Machine(program, procedure, inputs, recording=False)
    values = dict(machine.start)
    branches = [_Branch(machine.advance(0, values), values, 1)]
    for index, step in enumerate(procedure.steps):
        if step.roll:
            with errors_at(step.place):
                branches = _after_roll(machine, index, step.roll, branches)

    # A branch that stopped at `again` would repeat these very odds. Leaving it out of the total says just that: if a
    # pass ends in an outcome with chance p and starts over with chance r, then p + rp + r²p + … is p / (1 − r).
    finished = [branch for branch in branches if branch.index == len(procedure.steps)]
    if not finished:
        raise RunError(ENDLESS)
    weights: Counter[str] = Counter()
    with errors_at(procedure.place.key()):
        for branch in finished:
            weights[machine.outcome(branch.values)] += branch.weight
    total = weights.total()
    stopped = sum(branch.weight for branch in finished if branch.values.get(AT_DEPTH_LIMIT))
    order = [outcome.id for outcome in procedure.outcomes] or sorted(weights, key=int)
    outcomes = {outcome: Fraction(weights[outcome], total) for outcome in order if outcome in weights}
    return Chances(outcomes, Fraction(stopped, total))


def _after_roll(machine: Machine, index: int, roll: Roll, branches: list[_Branch]) -> list[_Branch]:
    """Splits the branches that wait at this step, and takes each part on to its next roll.

    Branches may roll pools of different sizes, or none. To keep their weights in proportion, each is scaled as if its
    pool had the same number of ways: the least common multiple of them all.
    """
    step = machine.procedure.steps[index]
    weight_so_far = sum(branch.weight for branch in branches)
    rolling = _merged([branch for branch in branches if branch.index == index], roll.needed)
    falls_by_branch = _falls(machine, step, roll, rolling)
    totals = [sum(fall.weight for fall in falls) for falls in falls_by_branch]
    common_total = lcm(*totals)
    if common_total * weight_so_far > _LARGEST_TOTAL:
        raise RunError("The exact odds would run to thousands of digits. Use fewer dice, or a lower 'explode_depth'.")

    after = [branch for branch in branches if branch.index > index]
    for branch in after:
        branch.weight *= common_total
    for branch, falls, total in zip(rolling, falls_by_branch, totals, strict=True):
        machine.budget.spend(len(falls) * len(branch.values))
        weight_of_one_way = branch.weight * (common_total // total)
        for fall in falls:
            values = branch.values | dict(zip(step.names, fall.tallies, strict=True))
            if roll.deck:
                values[DRAWN_PREFIX + roll.deck] = list(fall.drawn)
            if fall.is_at_depth_limit:
                values[AT_DEPTH_LIMIT] = True
            after.append(_Branch(machine.advance(index + 1, values), values, weight_of_one_way * fall.weight))
    return after


def _merged(branches: list[_Branch], names: tuple[str, ...]) -> list[_Branch]:
    """One branch for each set of values of these names. Its other values are those of the first that was merged."""
    merged: dict[Hashable, _Branch] = {}
    for branch in branches:
        first = merged.setdefault(_key(branch.values, names), branch)
        if first is not branch:
            first.weight += branch.weight
    return list(merged.values())


def _falls(machine: Machine, step: CompiledStep, roll: Roll, branches: list[_Branch]) -> list[list[Fall]]:
    """The falls of each branch's pool. Most branches roll the same pool, which is worked out once."""
    decks: dict[Hashable, CardGroups] = {}
    known: dict[Hashable, list[Fall]] = {}
    falls_by_branch = []
    for branch in branches:
        pool_key = _key(branch.values, roll.reads)
        drawn = tuple(drawn_before(roll, branch.values))
        if (pool_key, drawn) not in known:
            if not roll.deck:
                known[pool_key, drawn] = dice_falls(_pool(machine, step, roll, branch), machine.budget)
            else:
                if pool_key not in decks:
                    decks[pool_key] = CardGroups(_pool(machine, step, roll, branch))
                known[pool_key, drawn] = decks[pool_key].falls(drawn, machine.budget)
        falls_by_branch.append(known[pool_key, drawn])
    return falls_by_branch


def _pool(machine: Machine, step: CompiledStep, roll: Roll, branch: _Branch) -> Pool:
    pool = make_pool(machine.program, step, roll, branch.values)
    machine.budget.spend(len(pool.faces))
    return pool


def _key(values: Values, names: tuple[str, ...]) -> Hashable:
    chosen = [values.get(name) for name in names]
    return tuple(tuple(value) if isinstance(value, list) else value for value in chosen)
