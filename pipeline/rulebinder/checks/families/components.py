"""The sizes and backs that a game gives its cards."""

from collections.abc import Iterator

from rulebinder.cards.geometry import PAPERS, PRINTER_MARGIN, read_size
from rulebinder.model.findings import Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[RawFinding]:
    for deck_id, deck in game.config.decks.items():
        yield from _check_size(deck.size, "bad-deck", game.config_place.at("decks", deck_id, "size"))
    for kind_id, kind in game.kinds.items():
        place = game.config_place.at("kinds", kind_id, "layout")
        yield from _check_size(kind.layout.size, "bad-layout", place.at("size"))
        name = kind.layout.back_field
        if name and name not in kind.fields:
            message = f"{kind.label} has no field '{name}'.{did_you_mean(name, kind.fields)}"
            yield RawFinding("bad-layout", message, place.at("back_field"))


def _check_size(typed: str, code: str, place: Place) -> Iterator[RawFinding]:
    if not typed:
        return
    try:
        size = read_size(typed)
    except UsageError as error:
        yield RawFinding(code, str(error), place)
        return
    # The site offers every deck on each paper.
    for name, paper in PAPERS.items():
        room = paper.grown(-PRINTER_MARGIN)
        if min(size) > room.width or max(size) > room.height:
            message = f"A card of {size} does not fit {name.title()} paper, which has room for {room}. Make it smaller."
            yield RawFinding(code, message, place)
            return
