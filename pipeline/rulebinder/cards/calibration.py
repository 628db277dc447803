"""A two-sided page on which to measure how far a printer shifts its second side."""

from rulebinder.cards.geometry import grid_for
from rulebinder.cards.press import MADE_BY, Press
from rulebinder.cards.sheets import Sheets


def calibration_pdf(press: Press, sheets: Sheets) -> bytes:
    """The page lies as the cards' would, and a dot on its back shows where the offset in force puts the centre."""
    grid = grid_for(sheets.paper, press.style.size, press.style.bleed)
    flip = sheets.duplex or "long"
    press.workshop.load({"page": grid.page, "flip": flip, "offset": sheets.offset, "maker": MADE_BY, "fonts": []})
    return press.workshop.pdf("calibration.typ")
