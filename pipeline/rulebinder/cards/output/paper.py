"""Cards laid on paper, with their backs and the marks to cut by."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rulebinder.cards.geometry import Flip, Paper, PaperGrid, Point, PrintSettings, grid_for
from rulebinder.cards.typesetting.project import CardSide

Marks = Literal["crop", "lines", "none"]
Segment = tuple[float, float, float, float]

NO_OFFSET = Point(0, 0)
# In millimetres. A mark starts clear of the cards, and ends within the margin that a printer leaves.
MARK_GAP = 0.8
MARK_LENGTH = 4.0
CROSS_ARM = 1.2


@dataclass(frozen=True, slots=True)
class PaperLayout:
    """How cards go on paper. `offset` moves the backs right and down, as seen from behind."""

    paper: Paper = "a4"
    marks: Marks = "crop"
    duplex: Flip | None = None
    offset: Point = NO_OFFSET


def lay_out(
    fronts: Sequence[CardSide], backs: Sequence[CardSide], style: PrintSettings, layout: PaperLayout
) -> list[dict[str, Any]]:
    """The data for each side of each piece of paper."""
    grid = grid_for(layout.paper, style.size, style.bleed)
    sides: list[dict[str, Any]] = []
    for number, start in enumerate(range(0, len(fronts), grid.capacity), 1):
        cards = [(*page, *grid.corner(slot)) for slot, page in enumerate(fronts[start : start + grid.capacity])]
        marks = cut_marks(grid, len(cards), style.bleed, layout.marks)
        sides.append({"number": number, "cards": cards, "marks": marks, "inverted": False})
        if layout.duplex:
            cards = [
                (*page, *corner_behind(grid, slot, layout.duplex, layout.offset))
                for slot, page in enumerate(backs[start : start + grid.capacity])
            ]
            inverted = not grid.turns_over_sideways(layout.duplex)
            sides.append({"number": None, "cards": cards, "marks": [], "inverted": inverted})
    return sides


def corner_behind(grid: PaperGrid, slot: int, flip: Flip, offset: Point) -> Point:
    corner = grid.corner(grid.slot_behind(slot, flip))
    return Point(corner.x + offset.x, corner.y + offset.y)


def cut_marks(grid: PaperGrid, count: int, bleed: float, marks: Marks) -> list[Segment]:
    """Lines along every cut: across the whole page, or short marks."""
    if marks == "none":
        return []
    columns, rows = min(count, grid.columns), math.ceil(count / grid.columns)
    left, top = grid.corner(0)
    xs = _cuts(left, grid.cell.width, columns, bleed)
    ys = _cuts(top, grid.cell.height, rows, bleed)
    if marks == "lines":
        return [(x, 0, x, grid.page.height) for x in xs] + [(0, y, grid.page.width, y) for y in ys]
    right, bottom = left + columns * grid.cell.width, top + rows * grid.cell.height
    segments: list[Segment] = []
    for x in xs:
        segments += [(x, start, x, end) for start, end in _outside(top, bottom)]
    for y in ys:
        segments += [(start, y, end, y) for start, end in _outside(left, right)]
    if not bleed:
        # The first cut takes the margin's marks away with it, so cards that touch have a cross at each corner too.
        segments += _crosses(xs, ys)
    return segments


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
