"""Everything that the balance report says, worked out once for all its formats."""

from dataclasses import dataclass

from rulebinder.balance.bounds import Bound, gain_bounds
from rulebinder.balance.counts import KindCounts, count_kind
from rulebinder.balance.curves import Curve, curve_of
from rulebinder.balance.gains import GainTable, gain_table
from rulebinder.balance.numbers import listed
from rulebinder.balance.plan import read_plan
from rulebinder.balance.pools import CardPool
from rulebinder.model.files.balance import MOST_FIGURES
from rulebinder.model.findings import InputError, RawFinding, errors_in
from rulebinder.model.game import Game
from rulebinder.model.text.names import counted

# Each format starts with these words, so that a later run knows the file for its own.
MARK = "Rulebinder balance report"


@dataclass(frozen=True, slots=True)
class BalanceReport:
    game: Game
    kinds: list[KindCounts]
    curves: list[Curve]
    gains: list[GainTable]
    bounds: list[Bound]
    warnings: list[RawFinding]

    def summary(self) -> str:
        """What there is to look at, in a sentence. Empty if balance.yaml asks for nothing to be looked for."""
        phrases = []
        if self.curves:
            outliers = sum(len(curve.outliers) for curve in self.curves)
            dominated = sum(len(curve.dominated) for curve in self.curves)
            phrases.append(f"{counted(outliers, 'card')} far off the curve")
            phrases.append(f"{counted(dominated, 'card')} beaten or equalled by another")
        if self.bounds:
            broken = sum(not bound.holds for bound in self.bounds)
            phrases.append(f"{counted(broken, 'bound')} broken")
        return f"Found {listed(phrases)}." if phrases else ""

    def suggested_curve(self) -> str:
        """For a game with no balance.yaml, a line to start one with. Empty if no kind has the figures for it."""
        if self.game.balance:
            return ""
        for kind in self.kinds:
            figures = [field.name for field in kind.fields if len(field.numbers) > 1 and not field.spec.many]
            if kind.cost and len(kind.cost.numbers) > 1 and figures:
                return f"{kind.id}: {{price: {kind.cost.name}, buys: [{', '.join(figures[: MOST_FIGURES - 1])}]}}"
        return ""


def balance_report(game: Game) -> BalanceReport:
    """Raises InputError for mistakes in balance.yaml."""
    plan = read_plan(game)
    if errors_in(plan.findings):
        raise InputError(*plan.findings)
    whole = game.with_private_fields()
    gains = [gain_table(comparison) for comparison in plan.comparisons]
    bounds = list(plan.bounds)
    for table in gains:
        bounds += gain_bounds(table)
    curves = [curve_of(whole, pool) for pool in plan.pools]
    return BalanceReport(game, _count_kinds(whole, plan.pools), curves, gains, bounds, plan.findings)


def _count_kinds(game: Game, pools: list[CardPool]) -> list[KindCounts]:
    """Kinds with a cost come first, and then the other cards."""
    prices: dict[str, str] = {}
    for pool in pools:
        prices.setdefault(pool.kind_id, pool.settings.price)
    kinds = [count_kind(game, kind_id, prices.get(kind_id, "")) for kind_id in game.kinds if game.entries_of(kind_id)]
    return sorted(kinds, key=lambda counts: (counts.cost is None, not counts.kind.card))
