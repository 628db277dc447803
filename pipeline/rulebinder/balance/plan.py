"""balance.yaml, looked up in the game. `validate` needs no more than this, and fits no curve."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rulebinder.balance.bounds import Bound, read_bound
from rulebinder.balance.gains import Comparison, read_comparison
from rulebinder.balance.pools import CardPool, read_pool
from rulebinder.model.findings import InputError, RawFinding
from rulebinder.model.game import Game


@dataclass(slots=True)
class BalancePlan:
    """A part with a mistake is left out, and has a finding instead."""

    pools: list[CardPool] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    bounds: list[Bound] = field(default_factory=list)
    findings: list[RawFinding] = field(default_factory=list)

    @contextmanager
    def keeping_findings(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.findings += [finding for finding in error.findings if finding not in self.findings]


def read_plan(game: Game, *, rolls: bool = True) -> BalancePlan:
    """Without `rolls`, the parts that need a procedure are passed over."""
    plan = BalancePlan()
    if game.balance is None:
        return plan
    file, place = game.balance.value, game.balance.place
    for curve_id, curve in file.curves.items():
        with plan.keeping_findings():
            plan.pools.append(read_pool(game.with_private_fields(), curve_id, curve, place.at("curves", curve_id)))
    if rolls:
        for gain_id, gain in file.gains.items():
            with plan.keeping_findings():
                plan.comparisons.append(read_comparison(game, gain_id, gain, place.at("gains", gain_id)))
    for bound_id, bound in file.bounds.items():
        if rolls or not bound.procedure:
            with plan.keeping_findings():
                plan.bounds.append(read_bound(game, bound_id, bound, place.at("bounds", bound_id)))
    return plan
