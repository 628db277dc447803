"""Whether every card can be printed whole. It runs Typst, so `validate` does it only when asked."""

from collections.abc import Iterator

from rulebinder.cards.decks import choose, declared_decks
from rulebinder.cards.press import Press
from rulebinder.checks.families import decks
from rulebinder.model.diagnostic import Diagnostic, InputError, errors_in
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    """Finds what `rulebinder cards` would at poker size, less what the cheap checks of decks have said already."""
    known = list(decks.check(game))
    if errors_in(known):
        return
    press = Press(game)
    found: list[Diagnostic] = []
    for deck_id, declared in declared_decks(game).items():
        try:
            press.backs(press.cards(choose(game, deck_id, declared)))
        except InputError as error:
            found += error.diagnostics
    yield from (fault for fault in dict.fromkeys(found + press.warnings) if fault not in known)
