"""The sizes of cards and paper, and reading them as people type them. Lengths are millimetres."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rulebinder.model.files.decks import Orientation
from rulebinder.model.findings import UsageError

Paper = Literal["a4", "letter"]

MM_PER_INCH = 25.4
POINTS_PER_MM = 72 / MM_PER_INCH
# Most desktop printers leave about this much of each edge blank.
PRINTER_MARGIN = 5.0
# Several times what any print shop asks for, or any printer drifts: more is a typing mistake.
# In points. Smaller text is hard to read across a table.
SMALLEST_TEXT = 6.5
MAX_BLEED = 10.0
MAX_OFFSET = 10.0
# A narrower piece is too small to cut out, and a longer one fits no paper.
SHORTEST_SIDE = 15.0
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

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def oriented(self, orientation: Orientation | None) -> "Size":
        if orientation == "portrait":
            return Size(min(self), max(self))
        if orientation == "landscape":
            return Size(max(self), min(self))
        return self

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


def read_size(typed: str) -> Size:
    typed = typed.strip().casefold()
    if typed in CARD_SIZES:
        return CARD_SIZES[typed]
    match = _SIZE.fullmatch(typed)
    if not match:
        raise UsageError(
            f"'{typed}' is not a card size. Use {', '.join(CARD_SIZES)}, or one like 63x88mm or 2.5x3.5in."
        )
    width, height, unit = match.groups()
    # Rounded, so that 2.5x3.5in is the very same size as poker.
    size = Size(round(float(width) * _UNITS[unit], 4), round(float(height) * _UNITS[unit], 4))
    if min(size) < SHORTEST_SIDE:
        raise UsageError(f"A card of {size} is too small to read: each side needs {SHORTEST_SIDE:g} mm or more.")
    if max(size) > LONGEST_SIDE:
        raise UsageError(f"A card of {size} does not fit any paper. Choose a smaller size.")
    return size


def read_bleed(typed: str) -> float:
    match = _LENGTH.fullmatch(typed.strip().casefold())
    if match:
        length, unit = match.groups()
        bleed = float(length) * _UNITS[unit]
        if bleed <= MAX_BLEED:
            return bleed
    raise UsageError(f"--bleed takes 0 to {MAX_BLEED:g} millimetres, such as 3, 3mm or 0.125in; not '{typed}'.")


def read_offset(typed: str) -> Point:
    match = _OFFSET.fullmatch(typed.strip().replace("−", "-"))
    if match:
        offset = Point(float(match[1]), float(match[2]))
        if abs(offset.x) <= MAX_OFFSET and abs(offset.y) <= MAX_OFFSET:
            return offset
    raise UsageError(f"--offset takes millimetres right and down, each up to {MAX_OFFSET:g}, such as 1.5,-0.5.")


@dataclass(frozen=True)
class PrintOptions:
    """What is chosen for one printing. With no `size`, each card has the one that its game gives it."""

    size: Size | None = None
    bleed: float = 0
    low_ink: bool = False


@dataclass(frozen=True)
class PrintSettings:
    """What all the cards that are typeset together share."""

    size: Size = CARD_SIZES["poker"]
    bleed: float = 0
    low_ink: bool = False
