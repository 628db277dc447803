"""Whether every card can be printed whole. It runs Typst, so `validate` does it only when asked."""

from collections.abc import Iterator

from rulebinder.cards.renderer import DeckRenderer
from rulebinder.checks.families import components, decks, designs, symbols
from rulebinder.model.decks import choose, declared_decks
from rulebinder.model.findings import InputError, RawFinding, errors_in
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[RawFinding]:
    """Finds what `rulebinder cards` would at each card's size, less what the cheap checks have said already."""
    known: list[RawFinding] = []
    for family in (decks, components, designs, symbols):
        known += family.check(game)
    if errors_in(known):
        return
    renderer = DeckRenderer(game)
    found: list[RawFinding] = []
    for deck_id, declared in declared_decks(game).items():
        try:
            cards = renderer.cards(choose(game, deck_id, declared))
            renderer.backs(cards)
        except InputError as error:
            found += error.findings
    # A card that is in several decks gives the same finding for each.
    for finding in dict.fromkeys(found + renderer.warnings):
        if finding not in known:
            yield finding
