"""A pool's curve, and the cards that are far off it."""

import math
from dataclasses import dataclass

from rulebinder.balance.dominance import DominatedCard, find_dominated
from rulebinder.balance.fitting import Fit, fit_curve
from rulebinder.balance.numbers import listed, number_in_words, rounded
from rulebinder.balance.pools import CardPool
from rulebinder.balance.samples import Sample, fewest_cards
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import counted

# Below this, the curve says more about the average price than about any card.
_WEAK_FIT = 0.5
_WEIGHT_DIGITS = 2


@dataclass(frozen=True, slots=True)
class Outlier:
    entry: Entry
    sample: Sample
    fair_price: float
    reason: str

    @property
    def verdict(self) -> str:
        return "underpriced" if self.fair_price > self.sample.price else "overpriced"


@dataclass(frozen=True, slots=True)
class Curve:
    """`fit` is None if the pool has too few cards. `notes` are sentences on how far to trust it."""

    pool: CardPool
    fit: Fit | None
    formula: str
    notes: list[str]
    outliers: list[Outlier]
    dominated: list[DominatedCard]


def curve_of(game: Game, pool: CardPool) -> Curve:
    dominated = find_dominated(game, pool)
    samples = list(pool.samples.values())
    needed = fewest_cards(len(pool.figure_names))
    if len(samples) < needed:
        note = f"A curve with these figures needs {needed} cards, and this has {len(samples)}."
        return Curve(pool, None, "", [note], [], dominated)
    fit = fit_curve(samples, pool.settings.tolerance)
    return Curve(pool, fit, _formula(pool, fit), _notes(pool, fit), _outliers(pool, fit), dominated)


def _outliers(pool: CardPool, fit: Fit) -> list[Outlier]:
    """The furthest off comes first."""
    far_off = []
    fairest_by_price: dict[float, Entry] = {}
    for entry in sorted(pool.samples, key=lambda entry: fit.formula.error(pool.samples[entry])):
        if fit.is_far_off(pool.samples[entry]):
            far_off.append(entry)
        else:
            fairest_by_price.setdefault(pool.samples[entry].price, entry)

    outliers = []
    for entry in reversed(far_off):
        sample = pool.samples[entry]
        fair_price = fit.formula.fair_price(sample.figures)
        reason = (
            f"It has {pool.price_spec.label} {number_in_words(pool.price_spec, sample.price)}, "
            f"but with {pool.in_words(sample.figures)} it would be fair at about {rounded(fair_price, 1)}."
        )
        fairest = fairest_by_price.get(sample.price)
        if fairest:
            reason += f" For the same price, {fairest.name} has {pool.in_words(pool.samples[fairest].figures)}."
        outliers.append(Outlier(entry, sample, fair_price, reason))
    return outliers


def _formula(pool: CardPool, fit: Fit) -> str:
    """As in `Cost ≈ 0.5 × Attack + 0.5 × Health − 0.5`."""
    terms = []
    for name, weight in pool.as_printed(fit.formula.weights).items():
        if weight:
            terms.append(f"{_signed(weight)} × {pool.kind.fields[name].label}")
    if round(fit.formula.base, _WEIGHT_DIGITS) or not terms:
        terms.append(_signed(fit.formula.base))
    worth = " ".join(terms).removeprefix("+ ")
    if fit.formula.bend != 1:
        worth = f"({worth}) to the power of {rounded(1 / fit.formula.bend, _WEIGHT_DIGITS)}"
    return f"{pool.price_spec.label} ≈ {worth}"


def _signed(number: float) -> str:
    """To two decimals, or to two significant digits if it is below 1."""
    size = abs(number)
    places = _WEIGHT_DIGITS
    if 0 < size < 1:
        places -= math.floor(math.log10(size)) + 1
    sign = "−" if number < 0 else "+"
    return f"{sign} {rounded(size, places)}"


def _margin(fit: Fit) -> str:
    _, most = fit.fair_range(fit.mean_price)
    return rounded(most - fit.mean_price, 1)


def _notes(pool: CardPool, fit: Fit) -> list[str]:
    price = pool.price_spec.label
    notes = [
        f"The figures explain {fit.explained:.0%} of the differences in {price} among "
        f"{counted(len(pool.samples), 'card')}, apart from any that are far off.",
        f"A card in the middle of the range is far off if its {price} is wrong by more than {_margin(fit)}.",
    ]
    if fit.explained < _WEAK_FIT:
        notes.append(f"That is little: {price} mostly pays for something else, such as the text.")
    if fit.formula.bend != 1:
        gain = "more" if fit.formula.bend > 1 else "less"
        notes.append(f"Each further point of {price} buys {gain} than the one before.")
    weights = pool.as_printed(fit.formula.weights)
    unpriced = [pool.kind.fields[name].label for name, weight in weights.items() if not weight]
    if unpriced:
        notes.append(f"These cards show no price for {listed(unpriced)}.")
    return notes
