"""Cards laid on sheets of paper, with their backs and the marks to cut by."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from rulebinder.cards.geometry import Flip, Paper, PaperGrid, Point, PrintSettings, grid_for
from rulebinder.cards.typesetting.project import CardSide

Marks = Literal["crop", "lines", "none"]
Segment = tuple[float, float, float, float]

NO_OFFSET = Point(0, 0)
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
    fronts: Sequence[CardSide], backs: Sequence[CardSide], style: PrintSettings, sheets: PaperLayout
) -> list[dict[str, Any]]:
    """The data for each side of each sheet."""
    grid = grid_for(sheets.paper, style.size, style.bleed)
    sides: list[dict[str, Any]] = []
    for number, start in enumerate(range(0, len(fronts), grid.capacity), 1):
        cards = [(*page, *grid.corner(slot)) for slot, page in enumerate(fronts[start : start + grid.capacity])]
        marks = cut_marks(grid, len(cards), style.bleed, sheets.marks)
        sides.append({"number": number, "cards": cards, "marks": marks, "inverted": False})
        if sheets.duplex:
            cards = [
                (*page, *corner_behind(grid, slot, sheets.duplex, sheets.offset))
                for slot, page in enumerate(backs[start : start + grid.capacity])
            ]
            inverted = not grid.turns_over_sideways(sheets.duplex)
            sides.append({"number": None, "cards": cards, "marks": [], "inverted": inverted})
    return sides


def corner_behind(grid: PaperGrid, slot: int, flip: Flip, offset: Point) -> Point:
    corner = grid.corner(grid.slot_behind(slot, flip))
    return Point(corner.x + offset.x, corner.y + offset.y)


def cut_marks(grid: PaperGrid, count: int, bleed: float, marks: Marks) -> list[Segment]:
    """Lines along every cut: across the whole page, or short marks."""
    columns, rows = min(count, grid.columns), -(-count // grid.columns)
    left, top = grid.corner(0)
    xs = _cuts(left, grid.cell.width, columns, bleed)
    ys = _cuts(top, grid.cell.height, rows, bleed)
    if marks == "lines":
        return [(x, 0, x, grid.page.height) for x in xs] + [(0, y, grid.page.width, y) for y in ys]
    if marks == "none":
        return []
    right, bottom = left + columns * grid.cell.width, top + rows * grid.cell.height
    segments = [(x, start, x, end) for x in xs for start, end in _outside(top, bottom)]
    segments += [(start, y, end, y) for y in ys for start, end in _outside(left, right)]
    # The first cut takes the margin's marks away with it, so cards that touch have a cross at each corner too.
    for x, y in product(xs, ys) if not bleed else ():
        segments += [(x - CROSS_ARM, y, x + CROSS_ARM, y), (x, y - CROSS_ARM, x, y + CROSS_ARM)]
    return segments


def _cuts(start: float, step: float, count: int, bleed: float) -> list[float]:
    return sorted({round(start + index * step + inset, 4) for index in range(count) for inset in (bleed, step - bleed)})


def _outside(low: float, high: float) -> list[tuple[float, float]]:
    return [(low - MARK_GAP - MARK_LENGTH, low - MARK_GAP), (high + MARK_GAP, high + MARK_GAP + MARK_LENGTH)]
