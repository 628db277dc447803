"""balance.yaml must name what exists, and every figure that it bounds must be in range."""

from collections.abc import Iterator

from rulebinder.balance.bounds import Bound, gain_bounds
from rulebinder.balance.gains import gain_table
from rulebinder.balance.plan import read_plan
from rulebinder.checks.families.effects import is_in_doubt
from rulebinder.model.findings import RawFinding
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[RawFinding]:
    if game.balance is None:
        return
    # An error in a procedure has its own finding, and would only be repeated by each roll here.
    can_roll = not any(is_in_doubt(game, procedure) for procedure in game.balance.value.procedures)
    plan = read_plan(game, rolls=can_roll)
    bounds = list(plan.bounds)
    for comparison in plan.comparisons:
        if comparison.settings.within:
            with plan.keeping_findings():
                bounds += gain_bounds(gain_table(comparison))
    yield from plan.findings
    yield from (_out_of_bounds(bound) for bound in bounds if not bound.holds)


def _out_of_bounds(bound: Bound) -> RawFinding:
    message = f"{bound.title}. {bound.in_words()} Undo the change that moved it, or widen the bound in balance.yaml."
    return RawFinding("out-of-bounds", message, bound.place, subject=bound.subject, needs_every_file=True)
