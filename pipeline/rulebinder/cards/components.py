"""The size and the back that a game gives each of its cards."""

from rulebinder.cards.faces.face import Face
from rulebinder.cards.geometry import CARD_SIZES, Size, read_size
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.game import Entry, Game


def designed_size(face: Face) -> Size:
    return CARD_SIZES["poker"]


def size_of(game: Game, deck: ChosenDeck, entry: Entry, face: Face, forced: Size | None = None) -> Size:
    """The first size that is given: `forced`, the deck's, the kind's or the design's. Likewise for which way is up."""
    layout = game.kinds[entry.kind].layout
    typed = deck.size or layout.size
    if forced:
        size = forced
    elif typed:
        size = read_size(typed)
    else:
        size = designed_size(face)
    return size.oriented(deck.orientation or layout.orientation)


def back_of(game: Game, entry: Entry) -> str:
    """The picture or design that the card names, or else its kind, or else the game. Empty if none does."""
    layout = game.kinds[entry.kind].layout
    own = str(entry.fields.get(layout.back_field, "")).strip()
    return own or layout.back or game.config.back
