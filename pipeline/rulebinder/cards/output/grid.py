"""Where cards go on a piece of paper. Lengths are millimetres, from the top left corner."""

from dataclasses import dataclass
from typing import Literal

from rulebinder.cards.geometry import PAPERS, PRINTER_MARGIN, Paper, Point, Size
from rulebinder.model.findings import UsageError

# The edge on which a printer flips the paper, or else a fold that brings the backs behind the fronts.
Duplex = Literal["long", "short", "fold"]

# Between a card and the fold, so that the fold's curve and a crooked fold are cut away.
_FOLD_GAP = 3.0
# Cards that fill the room exactly must not lose a column to rounding.
_ROUNDING = 1e-6


@dataclass(frozen=True, slots=True)
class PaperGrid:
    """Equal cells from `origin`, for the fronts. A cell is a card with its bleed."""

    page: Size
    cell: Size
    origin: Point
    columns: int
    rows: int
    has_upright_fold: bool = False

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def corner(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return Point(self.origin.x + column * self.cell.width, self.origin.y + row * self.cell.height)

    def turns_over_sideways(self, duplex: Duplex) -> bool:
        """Whether the paper turns like a book's page. Otherwise it turns like a calendar's, and backs are inverted."""
        if duplex == "fold":
            return self.has_upright_fold
        side_edge = "long" if self.page.height > self.page.width else "short"
        return duplex == side_edge

    def corner_behind(self, slot: int, *, sideways: bool) -> Point:
        """A flip and a fold both mirror a cell about the middle of the page."""
        x, y = self.corner(slot)
        if sideways:
            return Point(self.page.width - x - self.cell.width, y)
        return Point(x, self.page.height - y - self.cell.height)


def grid_for(paper: Paper, card: Size, bleed: float, like: Size | None = None) -> PaperGrid:
    """Centred. The page lies as `like` does if it can, or else upright unless it holds more cards on its side."""
    cell = card.grown(bleed)
    grids = [_centred(page, cell) for page in (PAPERS[paper], PAPERS[paper].turned())]
    alike = [grid for grid in grids if grid.page == like and grid.capacity]
    room = PAPERS[paper].grown(-PRINTER_MARGIN)
    return _fullest(alike or grids, bleed, f"{paper.title()} paper, which has room for {room}. Choose a smaller size")


def folded_grid(paper: Paper, card: Size, bleed: float) -> PaperGrid:
    """The fronts lie against the fold, above it or to its left."""
    cell = card.grown(bleed)
    pages = (PAPERS[paper], PAPERS[paper].turned())
    grids = [_above_fold(page, cell) for page in pages] + [_left_of_fold(page, cell) for page in pages]
    return _fullest(grids, bleed, f"beside its back on {paper.title()} paper. Choose a smaller size, or --duplex long")


def _centred(page: Size, cell: Size) -> PaperGrid:
    x, columns = _across_page(page.width, cell.width)
    y, rows = _across_page(page.height, cell.height)
    return PaperGrid(page, cell, Point(x, y), columns, rows)


def _above_fold(page: Size, cell: Size) -> PaperGrid:
    x, columns = _across_page(page.width, cell.width)
    y, rows = _up_to_fold(page.height, cell.height)
    return PaperGrid(page, cell, Point(x, y), columns, rows)


def _left_of_fold(page: Size, cell: Size) -> PaperGrid:
    x, columns = _up_to_fold(page.width, cell.width)
    y, rows = _across_page(page.height, cell.height)
    return PaperGrid(page, cell, Point(x, y), columns, rows, has_upright_fold=True)


def _across_page(page: float, cell: float) -> tuple[float, int]:
    """Where a line of cells starts, and how many it has."""
    count = int((page - 2 * PRINTER_MARGIN + _ROUNDING) // cell)
    return (page - count * cell) / 2, count


def _up_to_fold(page: float, cell: float) -> tuple[float, int]:
    end = page / 2 - _FOLD_GAP
    count = int((end - PRINTER_MARGIN + _ROUNDING) // cell)
    return end - count * cell, count


def _fullest(grids: list[PaperGrid], bleed: float, where_and_advice: str) -> PaperGrid:
    """The first of those that hold the most."""
    best = max(grids, key=lambda grid: grid.capacity)
    if not best.capacity:
        with_bleed = ", bleed included," if bleed else ""
        raise UsageError(f"A card of {best.cell}{with_bleed} does not fit {where_and_advice}.")
    return best
