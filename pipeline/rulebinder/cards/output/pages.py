"""A deck as a print shop wants it: one PDF with a card on each page, which says where it is to be trimmed."""

from pathlib import Path

import pikepdf

from rulebinder.cards.geometry import POINTS_PER_MM, Size
from rulebinder.cards.output.documents import MADE_BY, PRINT_DPI, bytes_of, title_of, write_pdf
from rulebinder.cards.output.placing import page_for_each
from rulebinder.cards.output.raster import shared_backs
from rulebinder.cards.renderer import Card, DeckRenderer, by_size
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.text.display import credit_of


def write_pages(renderer: DeckRenderer, deck: ChosenDeck, out: Path, *, with_backs: bool) -> int:
    """Gives the number of pages."""
    pages: list[tuple[CardSide, Size]] = []
    for size, cards in by_size(renderer.copies(deck)).items():
        sides = _fronts_and_backs(renderer, cards) if with_backs else [card.front for card in cards]
        pages += [(side, size.grown(renderer.options.bleed)) for side in sides]
    write_pdf(renderer.project, _pdf_of(renderer, deck, pages), PRINT_DPI, out, renderer.on_progress)
    return len(pages)


def _pdf_of(renderer: DeckRenderer, deck: ChosenDeck, pages: list[tuple[CardSide, Size]]) -> bytes:
    document = page_for_each(renderer.project, pages)
    document.docinfo.Title = title_of(renderer.game, deck)
    document.docinfo.Subject = credit_of(renderer.game)
    document.docinfo.Keywords = MADE_BY
    inset = renderer.options.bleed * POINTS_PER_MM
    for page in document.pages:
        whole = pikepdf.Rectangle(page.mediabox)
        page.obj.BleedBox = whole.as_array()
        page.obj.TrimBox = pikepdf.Rectangle(inset, inset, whole.width - inset, whole.height - inset).as_array()
    return bytes_of(document)


def _fronts_and_backs(renderer: DeckRenderer, cards: list[Card]) -> list[CardSide]:
    """A back that all the cards share comes once, after them. Otherwise each card is followed by its own."""
    backs = shared_backs(renderer, cards)
    if len(set(backs.values())) == 1:
        return [*(card.front for card in cards), backs[cards[0]]]
    sides = []
    for card in cards:
        sides += [card.front, backs[card]]
    return sides
