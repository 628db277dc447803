"""Where things go in the chart of a curve: each card's price across, and what its figures are worth upwards."""

import math
from collections import defaultdict
from dataclasses import dataclass

from rulebinder.balance.curves import Curve
from rulebinder.balance.fitting import Fit
from rulebinder.balance.numbers import rounded
from rulebinder.balance.samples import usual_range

# In the SVG's own units, which are about a pixel each on a phone.
WIDTH, HEIGHT = 380, 300
LEFT, RIGHT, TOP, BOTTOM = 48, 366, 14, 256
_INSET = 12
_MOST_TICKS = 8
_BAND_POINTS = 40
# Cards that fall in one square of this size are drawn as one dot, whose area grows with their number.
_CELL = 3
_SMALLEST_RADIUS, _LARGEST_RADIUS = 3.5, 9
_MOST_NAMES = 4


@dataclass(frozen=True, slots=True)
class Axis:
    """Takes values from `low` to `high` to places from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def place(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    def clamp(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def ticks(self) -> list[tuple[float, str]]:
        """Places and labels, 1, 2 or 5 times a power of ten apart."""
        least_step = (self.high - self.low) / _MOST_TICKS
        power = 10 ** math.floor(math.log10(least_step))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least_step)
        steps = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [(self.place(count * step), rounded(count * step, 9)) for count in steps]


@dataclass(frozen=True, slots=True)
class Dot:
    """`number` is an outlier's place in the list beside the chart, and 0 for any other card."""

    x: float
    y: float
    radius: float
    names: str
    number: int = 0


@dataclass(frozen=True, slots=True)
class Scatter:
    """`line` and `band` are SVG lists of points: the fair prices, and all that is near enough to them."""

    across: Axis
    up: Axis
    line: str
    band: str
    dots: list[Dot]
    outliers: list[Dot]
    is_cut_off: bool


def scatter_of(curve: Curve, fit: Fit) -> Scatter:
    points = {
        entry: (sample.price, fit.formula.fair_price(sample.figures)) for entry, sample in curve.pool.samples.items()
    }
    numbers = {outlier.entry: number for number, outlier in enumerate(curve.outliers, start=1)}
    across, up = _axes(list(points.values()), [point for entry, point in points.items() if entry not in numbers])

    outliers = []
    names_by_cell: dict[tuple[float, int], list[str]] = defaultdict(list)
    for entry, (price, worth) in points.items():
        x, y = across.place(across.clamp(price)), up.place(up.clamp(worth))
        if entry in numbers:
            outliers.append(Dot(x, y, _LARGEST_RADIUS, entry.name, numbers[entry]))
        else:
            names_by_cell[round(x), round(y / _CELL) * _CELL].append(entry.name)
    # The worst is drawn last, so that nothing covers it.
    outliers.sort(key=lambda dot: -dot.number)

    line = _points(across, up, [(across.low, across.low), (across.high, across.high)])
    is_cut_off = any(price != across.clamp(price) or worth != up.clamp(worth) for price, worth in points.values())
    return Scatter(across, up, line, _band(across, up, fit), _dots(names_by_cell), outliers, is_cut_off)


def _axes(points: list[tuple[float, float]], fair_points: list[tuple[float, float]]) -> tuple[Axis, Axis]:
    """They reach every fair card, and each outlier that would not squeeze the others into a corner."""
    lowest, highest = usual_range([price for price, _ in points])
    prices = [price for price, _ in points if lowest <= price <= highest] + [price for price, _ in fair_points]
    low, high = min(prices), max(prices)
    if low == high:
        low, high = low - 1, high + 1
    span = high - low
    worths = [min(max(worth, low - span), high + span) for _, worth in points] + [worth for _, worth in fair_points]
    across = Axis(low, high, LEFT + _INSET, RIGHT - _INSET)
    up = Axis(min(low, *worths), max(high, *worths), BOTTOM - _INSET, TOP + _INSET)
    return across, up


def _dots(names_by_cell: dict[tuple[float, int], list[str]]) -> list[Dot]:
    most = max(map(len, names_by_cell.values()), default=1)
    largest = min(_LARGEST_RADIUS, _SMALLEST_RADIUS * math.sqrt(most))
    dots = []
    for (x, y), names in names_by_cell.items():
        radius = max(largest * math.sqrt(len(names) / most), _SMALLEST_RADIUS / 2)
        words = ", ".join(names[:_MOST_NAMES])
        if len(names) > _MOST_NAMES:
            words += f" and {len(names) - _MOST_NAMES:,} more"
        dots.append(Dot(x, y, round(radius, 1), words))
    return dots


def _band(across: Axis, up: Axis, fit: Fit) -> str:
    """It runs on past both ends of the axis, and the page clips it to the chart."""
    margin = (across.high - across.low) * _INSET / (across.end - across.start)
    step = (across.high - across.low + 2 * margin) / _BAND_POINTS
    lower = []
    upper = []
    for index in range(_BAND_POINTS + 1):
        price = across.low - margin + index * step
        least, most = fit.fair_range(price)
        lower.append((price, least))
        upper.append((price, most))
    return _points(across, up, lower + upper[::-1])


def _points(across: Axis, up: Axis, points: list[tuple[float, float]]) -> str:
    return " ".join(f"{across.place(price)},{up.place(worth)}" for price, worth in points)
