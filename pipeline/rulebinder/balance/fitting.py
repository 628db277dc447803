"""The curve that most cards follow, found so that the cards which do not follow it cannot move it.

A curve says `price ** bend = base + weights · figures`. Plain least squares would be pulled towards a broken card
until that card looked fair, so the fit has three steps:

1. Take the three quarters of the cards whose rank by price is nearest to their rank by figures. Ranks know nothing
   of how extreme a card is.
2. Fit those, take the three quarters that are nearest to the fit, and repeat. This is Rousseeuw's least trimmed
   squares.
3. Let in every card that is within the tolerance, fit again, and repeat until no more come in. This is Hadi and
   Simonoff's forward search. The cards left outside have been judged by a curve that they had no part in.

A card with an extreme number, such as a mistyped 999, could settle that figure's weight all by itself. It takes no
part until the curve of the others is complete.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import NormalDist, fmean

from rulebinder.balance.least_squares import dot, least_squares
from rulebinder.balance.samples import Sample, columns_of, fewest_cards, nearest, rank_gaps, without_extremes

# Step 2 settles within a few rounds; later ones only trade cards that fit about equally well.
_TRIMMING_ROUNDS = 5
# The chance that a fair pool, scattered like a bell curve, has any card reported.
_FALSE_ALARM_CHANCE = 0.005
# In a pool of a handful, no card could ever be that sure a case. Past this many deviations, it is reported anyway.
_MOST_SCATTERS = 5.0
# However tidy the pool is, a card that is one price step off, or a third off, is not far off.
_LEAST_STEPS = 1.5
_LEAST_RATIO = 4 / 3
# Above 1, each further point of price buys more than the last did. Below 1, it buys less.
_BENDS = (1 / 3, 1 / 2, 2 / 3, 1.5, 2.0)
# A bend must save more error than this many broken cards could account for.
_CARDS_TO_EARN_A_BEND = 1.5


@dataclass(frozen=True, slots=True)
class PriceFormula:
    base: float
    weights: tuple[float, ...]
    bend: float

    def fair_price(self, figures: Sequence[float]) -> float:
        worth = self.base + dot(self.weights, figures)
        if self.bend == 1:
            return worth
        return math.pow(max(worth, 0), 1 / self.bend)

    def error(self, sample: Sample) -> float:
        return abs(self.fair_price(sample.figures) - sample.price)


@dataclass(frozen=True, slots=True)
class Fit:
    """A formula, and how far a card may be from it.

    Three figures describe the prices of the cards that follow the formula: their mean, their `variation` about it as a
    sum of squares, and the share of that which is `explained`.
    """

    formula: PriceFormula
    tolerance: float
    explained: float
    mean_price: float
    variation: float
    is_tolerance_stated: bool = False

    def fair_range(self, price: float) -> tuple[float, float]:
        """The least and the most that the figures of a card with this price may be worth."""
        if self.is_tolerance_stated:
            return price - self.tolerance, price + self.tolerance
        # As in any prediction interval, the curve is less sure at prices far from those that it was fitted to.
        tolerance = self.tolerance * math.sqrt(1 + (price - self.mean_price) ** 2 / self.variation)
        return min(price - tolerance, price / _LEAST_RATIO), max(price + tolerance, price * _LEAST_RATIO)

    def is_far_off(self, sample: Sample) -> bool:
        least, most = self.fair_range(sample.price)
        return not least <= self.formula.fair_price(sample.figures) <= most


def fit_curve(samples: Sequence[Sample], tolerance: float | None = None) -> Fit:
    """Needs `fewest_cards` samples, in any order. A `tolerance` changes what is reported, but not the curve."""
    fit = _best_fit(sorted(samples, key=lambda sample: (sample.price, sample.figures)))
    if tolerance is None:
        return fit
    return replace(fit, tolerance=tolerance, is_tolerance_stated=True)


def _best_fit(pool: list[Sample]) -> Fit:
    ordinary = without_extremes(pool)
    if len(ordinary) < fewest_cards(len(pool[0].figures)) - 1:
        ordinary = pool
    start = nearest(ordinary, rank_gaps(ordinary))
    straight = _fit_with_bend(start, ordinary, pool, bend=1)
    if pool[0].price < 0:
        return straight  # A negative price has no square root.

    bent = [_fit_with_bend(start, ordinary, pool, bend) for bend in _BENDS]
    cap = min(fit.tolerance for fit in [straight, *bent])
    best = min(bent, key=lambda fit: _capped_loss(fit, pool, cap))
    saving = _capped_loss(straight, pool, cap) - _capped_loss(best, pool, cap)
    return best if saving > _CARDS_TO_EARN_A_BEND else straight


def _fit_with_bend(start: list[Sample], ordinary: list[Sample], pool: list[Sample], bend: float) -> Fit:
    trusted = start
    for _ in range(_TRIMMING_ROUNDS):
        formula = _formula_for(trusted, bend)
        closer = nearest(ordinary, [formula.error(sample) for sample in ordinary])
        if closer == trusted:
            break
        trusted = closer

    least_tolerance = _LEAST_STEPS * _price_step(pool)
    fit = _fit_trusted(trusted, bend, len(pool), least_tolerance)
    for candidates in (ordinary, pool):
        while True:
            within = [sample for sample in candidates if not fit.is_far_off(sample)]
            if len(within) <= len(trusted):
                break
            trusted = within
            fit = _fit_trusted(trusted, bend, len(pool), least_tolerance)
    return fit


def _fit_trusted(trusted: list[Sample], bend: float, pool_size: int, least_tolerance: float) -> Fit:
    formula = _formula_for(trusted, bend)
    squared_error = sum(formula.error(sample) ** 2 for sample in trusted)
    degrees_of_freedom = len(trusted) - len(formula.weights) - 1
    scatter = math.sqrt(squared_error / degrees_of_freedom)
    tolerance = scatter * _scatters_to_be_far_off(pool_size, degrees_of_freedom)

    mean_price = fmean(sample.price for sample in trusted)
    variation = sum((sample.price - mean_price) ** 2 for sample in trusted)
    explained = max(0.0, 1 - squared_error / variation) if variation else 0.0
    return Fit(formula, max(tolerance, least_tolerance), explained, mean_price, variation or math.inf)


def _formula_for(samples: list[Sample], bend: float) -> PriceFormula:
    base, weights = least_squares(columns_of(samples), [math.pow(sample.price, bend) for sample in samples])
    return PriceFormula(base, tuple(weights), bend)


def _scatters_to_be_far_off(pool_size: int, degrees_of_freedom: int) -> float:
    """How many standard deviations from the curve a card must be.

    A larger pool has more chances of a stray card, so the chance of a false alarm is shared among all of them and
    between both sides. A small pool's scatter is itself uncertain, so the normal quantile is widened to Student's, by
    Gleason's approximation.
    """
    normal = -NormalDist().inv_cdf(_FALSE_ALARM_CHANCE / (2 * pool_size))
    widening = (degrees_of_freedom - 1.5) / (degrees_of_freedom - 1) ** 2
    student = math.sqrt(degrees_of_freedom * math.expm1(widening * normal**2))
    return min(student, _MOST_SCATTERS)


def _price_step(samples: list[Sample]) -> float:
    """The smallest difference between two prices."""
    prices = sorted({sample.price for sample in samples})
    return min((higher - lower for lower, higher in pairwise(prices)), default=1)


def _capped_loss(fit: Fit, samples: list[Sample], cap: float) -> float:
    """The squared errors, in units of the cap. No card counts for more than 1, however broken it is."""
    return sum(min(fit.formula.error(sample) / cap, 1) ** 2 for sample in samples)
