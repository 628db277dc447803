"""A two-sided page on which to measure how far a printer shifts its second side."""

from rulebinder.cards.geometry import grid_for
from rulebinder.cards.output.paper import PaperLayout
from rulebinder.cards.renderer import MADE_BY, DeckRenderer


def calibration_pdf(renderer: DeckRenderer, layout: PaperLayout) -> bytes:
    """The page lies as the cards' would, and a dot on its back shows where the offset in force puts the centre."""
    grid = grid_for(layout.paper, renderer.style.size, renderer.style.bleed)
    flip = layout.duplex or "long"
    renderer.project.load({"page": grid.page, "flip": flip, "offset": layout.offset, "maker": MADE_BY, "fonts": []})
    return renderer.project.pdf("calibration.typ")
