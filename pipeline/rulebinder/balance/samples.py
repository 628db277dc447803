"""Cards as bare numbers, and ways to pick out the ones that a curve can safely be fitted to."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode

# Beyond one card for each unknown of a curve: two to measure the scatter with, and one to judge.
_SPARE_CARDS = 3
_TRUSTED_SHARE = 0.75
# Tukey's "far out": this many times the distance between the quartiles, beyond either of them.
_FAR_OUT = 3
# With fewer cards than this, an ordinary use of a rare figure cannot be told from a broken one.
_FEWEST_TO_PRICE_A_FIGURE = 3


@dataclass(frozen=True, slots=True)
class Sample:
    """One card's numbers. More of each figure is better."""

    price: float
    figures: tuple[float, ...]


def fewest_cards(figure_count: int) -> int:
    """How many cards a curve needs."""
    unknowns = figure_count + 1
    return unknowns + _SPARE_CARDS


def columns_of(samples: Sequence[Sample]) -> list[tuple[float, ...]]:
    """For each figure, every sample's value."""
    return list(zip(*[sample.figures for sample in samples], strict=True))


def without_extremes(samples: list[Sample]) -> list[Sample]:
    """Those whose every number is of the same order as the other cards' are."""
    extreme: set[int] = set()
    prices = tuple(sample.price for sample in samples)
    for column in [prices, *columns_of(samples)]:
        low, high = usual_range(column)
        extreme.update(index for index, value in enumerate(column) if not low <= value <= high)
    return [sample for index, sample in enumerate(samples) if index not in extreme]


def usual_range(values: Sequence[float]) -> tuple[float, float]:
    """Each different value counts once, or a figure that is nearly always 0 would be extreme wherever it is not."""
    distinct = sorted(set(values))
    last = len(distinct) - 1
    lower, upper = distinct[last // 4], distinct[last * 3 // 4]
    if lower == upper:
        return distinct[0], distinct[-1]
    return lower - _FAR_OUT * (upper - lower), upper + _FAR_OUT * (upper - lower)


def nearest(samples: list[Sample], distances: list[float]) -> list[Sample]:
    """The trusted share of the samples that have the smallest distances, in their own order.

    A figure that few cards have would never get a weight if they were all left out, and they would then all look
    overpriced. So the nearer half of those that have it are always among the chosen.
    """
    count = max(int(_TRUSTED_SHARE * len(samples)), fewest_cards(len(samples[0].figures)) - 1)
    by_distance = sorted(range(len(samples)), key=distances.__getitem__)
    chosen = set(by_distance[:count])
    for column in columns_of(samples):
        commonest = mode(column)
        others = [index for index in by_distance if column[index] != commonest]
        if len(others) >= _FEWEST_TO_PRICE_A_FIGURE:
            chosen.update(others[: (len(others) + 1) // 2])
    return [samples[index] for index in sorted(chosen)]


def rank_gaps(samples: list[Sample]) -> list[float]:
    """For each sample, how far its rank by price is from its rank by all its figures together."""
    ranks_by_figure = [_ranks(column) for column in columns_of(samples)]
    figure_ranks = _ranks([sum(ranks) for ranks in zip(*ranks_by_figure, strict=True)])
    price_ranks = _ranks([sample.price for sample in samples])
    return [abs(by_price - by_figures) for by_price, by_figures in zip(price_ranks, figure_ranks, strict=True)]


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the middle of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
