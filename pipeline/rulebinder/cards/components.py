"""The size and the back that a game gives each of its cards."""

from rulebinder.cards.faces.face import Face
from rulebinder.cards.geometry import CARD_SIZES, Size, read_size
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError, UsageError
from rulebinder.model.game import Entry, Game


def designed_size(face: Face) -> Size:
    return read_size(face.default_size) if face.default_size else CARD_SIZES["poker"]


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


def too_small(game: Game, deck: ChosenDeck, entry: Entry, face: Face, forced: Size | None) -> RulebinderError:
    """The error for a card that is smaller than its face allows, laid at whatever chose its size."""
    message = (
        f"A card of {size_of(game, deck, entry, face, forced)} is too small to read: each side of {entry.name} needs "
        f"{face.smallest_side:g} mm or more. The design 'token' suits smaller pieces."
    )
    if forced:
        return UsageError(message)
    if deck.size:
        return InputError(RawFinding("bad-deck", message, game.config_place.at("decks", deck.id, "size")))
    key = "size" if game.kinds[entry.kind].layout.size else "design"
    return InputError(RawFinding("bad-layout", message, game.config_place.at("kinds", entry.kind, "layout", key)))


def back_of(game: Game, entry: Entry) -> tuple[str, Place]:
    """The picture or design that the card names, or else its kind, or else the game, and where. Empty if none does."""
    layout = game.kinds[entry.kind].layout
    own = str(entry.fields.get(layout.back_field, "")).strip()
    if own:
        return own, entry.place(layout.back_field)
    if layout.back:
        return layout.back, game.config_place.at("kinds", entry.kind, "layout", "back")
    return game.config.back, game.config_place.at("back")


def names_backs(game: Game, deck: ChosenDeck) -> bool:
    for entry in deck.copies:
        typed, _ = back_of(game, entry)
        if typed:
            return True
    return False
