"""The marks that show where paper is to be cut and folded."""

import math
from functools import lru_cache
from typing import Literal

from rulebinder.cards.output.grid import PaperGrid

Marks = Literal["crop", "lines", "none"]
Segment = tuple[float, float, float, float]

# In millimetres. A mark starts clear of the cards, and ends within the margin that a printer leaves.
MARK_GAP = 0.8
MARK_LENGTH = 4.0
CROSS_ARM = 1.2


def fold_line(grid: PaperGrid) -> Segment:
    """Through the middle of the page, and no further than the crop marks, so that it crosses no caption."""
    width, height = grid.page
    if grid.has_upright_fold:
        start = grid.origin.y - MARK_GAP - MARK_LENGTH
        return width / 2, start, width / 2, height - start
    start = grid.origin.x - MARK_GAP - MARK_LENGTH
    return start, height / 2, width - start, height / 2


@lru_cache(maxsize=4)
def cut_marks(grid: PaperGrid, count: int, bleed: float, marks: Marks) -> tuple[Segment, ...]:
    """Lines along every cut: across the whole page, or short marks. Every full page has the same ones."""
    if marks == "none":
        return ()
    columns, rows = min(count, grid.columns), math.ceil(count / grid.columns)
    left, top = grid.corner(0)
    xs = _cuts(left, grid.cell.width, columns, bleed)
    ys = _cuts(top, grid.cell.height, rows, bleed)
    if marks == "lines":
        return (*[(x, 0, x, grid.page.height) for x in xs], *[(0, y, grid.page.width, y) for y in ys])
    right, bottom = left + columns * grid.cell.width, top + rows * grid.cell.height
    segments: list[Segment] = []
    for x in xs:
        segments += [(x, start, x, end) for start, end in _outside(top, bottom)]
    for y in ys:
        segments += [(start, y, end, y) for start, end in _outside(left, right)]
    if not bleed:
        # The first cut takes the margin's marks away with it, so cards that touch have a cross at each corner too.
        segments += _crosses(xs, ys)
    return tuple(segments)


def _cuts(start: float, step: float, count: int, bleed: float) -> list[float]:
    """Rounded, so that cards that touch share one cut."""
    cuts = set()
    for index in range(count):
        edge = start + index * step
        cuts.add(round(edge + bleed, 4))
        cuts.add(round(edge + (step - bleed), 4))
    return sorted(cuts)


def _outside(low: float, high: float) -> list[tuple[float, float]]:
    return [(low - MARK_GAP - MARK_LENGTH, low - MARK_GAP), (high + MARK_GAP, high + MARK_GAP + MARK_LENGTH)]


def _crosses(xs: list[float], ys: list[float]) -> list[Segment]:
    segments = []
    for x in xs:
        for y in ys:
            segments.append((x - CROSS_ARM, y, x + CROSS_ARM, y))
            segments.append((x, y - CROSS_ARM, x, y + CROSS_ARM))
    return segments
