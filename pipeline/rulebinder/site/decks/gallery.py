"""A small picture of each card, in each of the game's notations."""

from dataclasses import replace

from PIL import Image

from rulebinder.cards.geometry import MM_PER_INCH, Size
from rulebinder.cards.output.raster import draw_sides
from rulebinder.cards.renderer import Card, DeckRenderer, by_size
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.game import Game
from rulebinder.notation.table import notation_of
from rulebinder.site.decks.digests import card_digest, deck_digest
from rulebinder.site.decks.downloads import Gallery, GalleryCard
from rulebinder.site.decks.encoding import encoded, is_flat, suffix_for

# Every card is shown equally wide. This is about twice a tile's width, for sharp screens: a poker card at 150 dpi.
_WIDTH = 375
# Much of the time that a flat card takes goes on its fonts, which a batch reads once.
_FLAT_BATCH = 100


def editions_of(game: Game, deck: ChosenDeck) -> list[ChosenDeck]:
    """The deck in each notation."""
    table = notation_of(game)
    return [replace(deck, notation=name) for name in table.names] if table else [deck]


def gallery_of(renderer: DeckRenderer, editions: list[ChosenDeck], earlier: Gallery) -> Gallery:
    """A picture's address follows from what it shows, so those that `earlier` has are not drawn again."""
    digest = " ".join(deck_digest(renderer, deck) for deck in editions)
    if digest == earlier.digest:
        return earlier
    tiles: dict[str, GalleryCard] = {}
    cards_by_url: dict[str, Card] = {}
    for deck in editions:
        for card in renderer.cards(deck):
            url = f"assets/cards/{card_digest(renderer, card)}.{suffix_for(renderer, [card])}"
            cards_by_url[url] = card
            tile = GalleryCard(card.entry.kind, card.entry.id, *card.size.pixels(_dpi_for(card.size)), {})
            tiles.setdefault(card.file_stem, tile).pictures[deck.notation] = url
    drawn = _draw(renderer, [card for url, card in cards_by_url.items() if url not in earlier.files])
    files = {url: earlier.files.get(url) or drawn[card.front] for url, card in cards_by_url.items()}
    return Gallery(tuple(tiles.values()), files, digest)


def _draw(renderer: DeckRenderer, cards: list[Card]) -> dict[CardSide, bytes]:
    by_front = {card.front: card for card in cards}

    def encode(side: CardSide, image: Image.Image) -> tuple[CardSide, bytes]:
        return side, encoded(renderer, [by_front[side]], image)

    drawn: dict[CardSide, bytes] = {}
    for size, same_size in by_size(cards).items():
        fronts = [card.front for card in same_size]
        batch = _FLAT_BATCH if is_flat(renderer, same_size) else None
        drawn.update(draw_sides(renderer.project, fronts, size, _dpi_for(size), encode, batch))
    return drawn


def _dpi_for(size: Size) -> float:
    return _WIDTH / size.width * MM_PER_INCH
