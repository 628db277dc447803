"""The weighted sum of some columns that comes closest to a target, with no weight below zero."""

from collections.abc import Sequence
from operator import mul
from statistics import fmean

Column = Sequence[float]

# Ridge regression: each column's product with itself is raised by this share. That hardly changes a weight, but
# columns that nearly always move together then share theirs, where otherwise one could take it all by chance.
_RIDGE = 0.001


def least_squares(columns: Sequence[Column], target: Column) -> tuple[float, list[float]]:
    """The constant and the weights that make the squared errors smallest.

    A column that never varies says nothing, and gets no weight. Nor does one whose weight would be negative: the worst
    such is dropped and the rest are fitted again.
    """
    means = [fmean(column) for column in columns]
    centred = []
    for column, mean in zip(columns, means, strict=True):
        centred.append([value - mean for value in column])

    used = [index for index, column in enumerate(columns) if min(column) < max(column)]
    weights = [0.0] * len(columns)
    while used:
        solution = _solve(_normal_equations([centred[index] for index in used], target))
        if min(solution) >= 0:
            for index, weight in zip(used, solution, strict=True):
                weights[index] = weight
            break
        del used[solution.index(min(solution))]
    return fmean(target) - dot(weights, means), weights


def dot(first: Column, second: Column) -> float:
    return float(sum(map(mul, first, second)))


def _normal_equations(columns: list[list[float]], target: Column) -> list[list[float]]:
    """One row for each column: its products with every column, and then with the target."""
    rows = []
    for index, column in enumerate(columns):
        row = [dot(column, other) for other in columns]
        row[index] *= 1 + _RIDGE
        rows.append([*row, dot(column, target)])
    return rows


def _solve(rows: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so no rows need to be swapped."""
    for index in range(len(rows)):
        pivot_row = [value / rows[index][index] for value in rows[index]]
        for other, row in enumerate(rows):
            rows[other] = [value - row[index] * step for value, step in zip(row, pivot_row, strict=True)]
        rows[index] = pivot_row
    return [row[-1] for row in rows]
