"""A two-sided page on which to measure how far a printer shifts its second side."""

from rulebinder.cards.geometry import CARD_SIZES
from rulebinder.cards.output.documents import MADE_BY
from rulebinder.cards.output.grid import grid_for
from rulebinder.cards.output.paper import PaperLayout
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import ChosenDeck


def calibration_pdf(renderer: DeckRenderer, deck: ChosenDeck, layout: PaperLayout) -> bytes:
    """The page lies as the deck's would, and a dot on its back shows where the offset in force puts the centre."""
    sizes = renderer.sizes(deck) or [renderer.options.size or CARD_SIZES["poker"]]
    page = grid_for(layout.paper, sizes[0], renderer.options.bleed).page
    flip = layout.duplex or "long"
    renderer.project.load({"page": page, "flip": flip, "offset": layout.offset, "maker": MADE_BY, "fonts": []})
    return renderer.project.pdf("calibration.typ")
