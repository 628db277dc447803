"""Seeded pools of several shapes: a fair one has no outlier, and a broken card cannot hide in it."""

from random import Random
from statistics import linear_regression

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.balance.fitting import fit_curve
from rulebinder.balance.least_squares import least_squares
from rulebinder.balance.samples import Sample

SEEDS = range(4)


def shared_out(random, total):
    total = max(1, round(total))
    attack = random.randrange(total)
    return attack, total - attack


def with_a_rare_keyword(random, cost):
    flying = int(cost > 3 and random.random() < 0.4)
    return (*shared_out(random, 2 * cost + 1 - 6 * flying + random.randint(-1, 1)), flying)


# The figures of a fair card of some cost.
SHAPES = {
    "exact": lambda random, cost: shared_out(random, 2 * cost + 1),
    "give or take one": lambda random, cost: shared_out(random, 2 * cost + 1 + random.randint(-1, 1)),
    "bell curve": lambda random, cost: shared_out(random, 2 * cost + 2 + random.gauss(0, 1)),
    "figures that move together": lambda random, cost: (cost, cost + 1),
    "mostly exact": lambda random, cost: (cost + random.choice([0] * 8 + [1, -1]), cost + 1),
    "dear cards get more": lambda random, cost: shared_out(random, cost**2 / 2 + cost + 1 + random.randint(-1, 1)),
    "dear cards get less": lambda random, cost: shared_out(random, 8 * cost**0.5 + random.randint(-1, 1)),
    "scatter grows with cost": lambda random, cost: shared_out(random, (2 * cost + 1) * random.uniform(0.85, 1.15)),
    "a rare keyword": with_a_rare_keyword,
}


def pool(random, shape, size):
    """As in most games, cheap cards are commoner."""
    costs = random.choices(range(1, 11), weights=[14, 22, 20, 15, 10, 7, 5, 3, 2, 2], k=size)
    return [Sample(cost, SHAPES[shape](random, cost)) for cost in costs]


def far_off(samples, tolerance=None):
    fit = fit_curve(samples, tolerance)
    return [sample for sample in samples if fit.is_far_off(sample)]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_fair_pool_has_no_outlier(shape):
    for seed in SEEDS:
        assert far_off(pool(Random(seed), shape, 80)) == [], seed
    assert far_off(pool(Random(0), shape, 500)) == []


@pytest.mark.parametrize("shape", SHAPES)
def test_broken_cards_are_found_and_no_others(shape):
    for seed in SEEDS:
        random = Random(seed)
        fair, figures = pool(random, shape, 60), SHAPES[shape]
        for broken in (
            [Sample(1, figures(random, 7))],
            [Sample(8, figures(random, 1))],
            [Sample(2, (999, *figures(random, 2)[1:]))],
            [Sample(99, figures(random, 5))],
            [Sample(1, figures(random, 9)) for _ in range(8)],
        ):
            assert far_off(fair + broken) == broken, seed


def test_a_card_that_least_squares_would_hide_is_found_in_a_small_pool():
    fair = [Sample(cost, (2 * cost + 1,)) for cost in (1, 2, 2, 3, 4, 5)]
    broken = Sample(3, (60,))
    slope, base = linear_regression([each.figures[0] for each in [*fair, broken]], [1, 2, 2, 3, 4, 5, 3])
    assert abs(base + slope * 60 - broken.price) < 0.5
    assert far_off([*fair, broken]) == [broken]


def test_a_pool_in_which_most_cards_cost_the_same():
    for seed in SEEDS:
        random = Random(seed)
        fair = [Sample(cost, SHAPES["give or take one"](random, cost)) for cost in [2] * 34 + [1, 4, 5, 5, 6, 7]]
        assert far_off([*fair, Sample(2, (8, 8))]) == [Sample(2, (8, 8))], seed


def test_the_going_rate_is_recovered_whatever_the_order():
    random = Random(1)
    figures = [(random.randint(0, 6), random.randint(1, 9)) for _ in range(40)]
    samples = [Sample(2 * attack + health - 1, (attack, health)) for attack, health in figures] + [Sample(1, (9, 9))]
    formula = fit_curve(samples).formula
    assert (*formula.weights, formula.base, formula.bend) == pytest.approx((2, 1, -1, 1), abs=0.03)
    random.shuffle(samples)
    assert fit_curve(samples).formula == formula


def test_a_stated_tolerance_is_the_only_test():
    samples = [Sample(cost, (cost,)) for cost in range(1, 13)] + [Sample(11, (12,))]
    assert (far_off(samples), far_off(samples, 0.5), far_off(samples, 1.5)) == ([], samples[-1:], [])


def test_least_squares_agrees_with_the_standard_library_and_gives_no_negative_weight():
    across, up = [1, 2, 4, 7, 8], [2, 2, 5, 6, 9]
    slope, base = linear_regression(across, up)
    found_base, weights = least_squares([across, [3] * 5], up)
    assert (found_base, *weights) == pytest.approx((base, slope, 0), abs=0.01)
    assert least_squares([across], up[::-1]) == (4.8, [0])


NUMBERS = st.sampled_from([0, 0, 1, 2, 3, -4, 0.5, 1e-9, 1e15, -1e15])


@settings(max_examples=60)
@given(st.lists(st.builds(Sample, NUMBERS, st.tuples(NUMBERS, NUMBERS)), min_size=6, max_size=12))
def test_any_numbers_give_a_fit(samples):
    fit = fit_curve(samples)
    assert fit.tolerance > 0
    assert 0 <= fit.explained <= 1
    assert min(fit.formula.weights) >= 0
