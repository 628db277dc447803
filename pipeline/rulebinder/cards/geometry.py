"""Where cards go on paper. Lengths are millimetres, from the top left corner."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rulebinder.model.findings import UsageError

Paper = Literal["a4", "letter"]
Flip = Literal["long", "short"]

MM_PER_INCH = 25.4
POINTS_PER_MM = 72 / MM_PER_INCH
# Most desktop printers leave about this much of each edge blank.
PRINTER_MARGIN = 5.0
MAX_BLEED = 10.0
MAX_OFFSET = 10.0
SHORTEST_SIDE = 35.0
LONGEST_SIDE = 300.0

_NUMBER = r"(?:\d{1,4}(?:\.\d+)?|\.\d+)"
_SIZE = re.compile(rf"({_NUMBER})\s*(?:mm|cm|in)?\s*[x×]\s*({_NUMBER})\s*(mm|cm|in)?")
_LENGTH = re.compile(rf"({_NUMBER})\s*(mm|cm|in)?")
_OFFSET = re.compile(rf"([-+]?{_NUMBER})\s*(?:mm)?\s*,\s*([-+]?{_NUMBER})\s*(?:mm)?")
_UNITS = {None: 1.0, "mm": 1.0, "cm": 10.0, "in": MM_PER_INCH}


class Size(NamedTuple):
    width: float
    height: float

    def grown(self, margin: float) -> "Size":
        return Size(self.width + 2 * margin, self.height + 2 * margin)

    def pixels(self, dpi: float) -> tuple[int, int]:
        return round(self.width / MM_PER_INCH * dpi), round(self.height / MM_PER_INCH * dpi)

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"


class Point(NamedTuple):
    x: float
    y: float


PAPERS: dict[Paper, Size] = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "mini": Size(44.45, 63.5),
}


@dataclass(frozen=True, slots=True)
class PaperGrid:
    """Equal cells, centred on a page. A cell is a card with its bleed."""

    page: Size
    cell: Size
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def corner(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return Point(
            (self.page.width - self.columns * self.cell.width) / 2 + column * self.cell.width,
            (self.page.height - self.rows * self.cell.height) / 2 + row * self.cell.height,
        )

    def turns_over_sideways(self, flip: Flip) -> bool:
        """Whether the sheet turns like a book's page. Otherwise it turns like a calendar's, and backs are inverted."""
        return (flip == "long") == (self.page.height > self.page.width)

    def slot_behind(self, slot: int, flip: Flip) -> int:
        row, column = divmod(slot, self.columns)
        if self.turns_over_sideways(flip):
            return row * self.columns + self.columns - 1 - column
        return (self.rows - 1 - row) * self.columns + column


def grid_for(paper: Paper, card: Size, bleed: float) -> PaperGrid:
    """The page is upright unless it holds more cards on its side."""
    cell, upright = card.grown(bleed), PAPERS[paper]
    grids = []
    for page in (upright, Size(upright.height, upright.width)):
        room = page.grown(-PRINTER_MARGIN + 1e-6)
        grids.append(PaperGrid(page, cell, int(room.width // cell.width), int(room.height // cell.height)))
    best = max(grids, key=lambda grid: grid.capacity)
    if not best.capacity:
        raise UsageError(
            f"A card of {cell}{', bleed included,' if bleed else ''} does not fit {paper.title()} paper, "
            f"which has room for {upright.grown(-PRINTER_MARGIN)}. Choose a smaller --size."
        )
    return best


def read_size(typed: str) -> Size:
    typed = typed.strip().casefold()
    if typed in CARD_SIZES:
        return CARD_SIZES[typed]
    match = _SIZE.fullmatch(typed)
    if not match:
        raise UsageError(
            f"'{typed}' is not a card size. Use {', '.join(CARD_SIZES)}, or one like 63x88mm or 2.5x3.5in."
        )
    size = Size(float(match[1]) * _UNITS[match[3]], float(match[2]) * _UNITS[match[3]])
    if min(size) < SHORTEST_SIDE:
        raise UsageError(f"A card of {size} is too small to read: each side needs {SHORTEST_SIDE:g} mm or more.")
    if max(size) > LONGEST_SIDE:
        raise UsageError(f"A card of {size} does not fit any paper. Choose a smaller --size.")
    return size


def read_bleed(typed: str) -> float:
    match = _LENGTH.fullmatch(typed.strip().casefold())
    if not match or (bleed := float(match[1]) * _UNITS[match[2]]) > MAX_BLEED:
        raise UsageError(f"--bleed takes 0 to {MAX_BLEED:g} millimetres, such as 3, 3mm or 0.125in; not '{typed}'.")
    return bleed


def read_offset(typed: str) -> Point:
    match = _OFFSET.fullmatch(typed.strip().replace("−", "-"))
    if not match or max(abs(float(part)) for part in match.groups()) > MAX_OFFSET:
        raise UsageError(f"--offset takes millimetres right and down, each up to {MAX_OFFSET:g}, such as 1.5,-0.5.")
    return Point(float(match[1]), float(match[2]))


@dataclass(frozen=True)
class PrintSettings:
    """What all the cards of one printing share."""

    size: Size = CARD_SIZES["poker"]
    bleed: float = 0
    low_ink: bool = False
