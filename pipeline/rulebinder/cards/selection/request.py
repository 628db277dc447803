"""The cards that a command line asks for."""

from dataclasses import dataclass, replace

from rulebinder.cards.selection.builds import build_deck, with_sheet
from rulebinder.cards.selection.decks import (
    EVERY_CARD,
    ChosenDeck,
    choose,
    deck_called,
    declared_decks,
    notation_called,
)
from rulebinder.model.files.decks import Deck
from rulebinder.model.filters import select
from rulebinder.model.findings import RulebinderError, UsageError
from rulebinder.model.game import Entry, Game


@dataclass(frozen=True, slots=True)
class Request:
    """A deck, a build and ids add up, and the filter narrows them. With none of the three it looks at every card."""

    deck: str = ""
    filter: str = ""
    ids: tuple[str, ...] = ()
    build: str = ""
    copies: int | None = None
    notation: str = ""

    def prepare(self, game: Game) -> Game:
        """The game to choose from and print."""
        return with_sheet(game, self.build) if self.build else game

    def choose(self, game: Game) -> ChosenDeck:
        chosen = self._gather(game)
        notation_called(game, chosen.notation)
        if chosen.copies:
            return chosen
        if not any(kind.card for kind in game.kinds.values()):
            raise RulebinderError("No kind is printed. Add `card: true` to one in game.yaml.")
        raise RulebinderError("No card matches, so there is nothing to print." if self != Request() else _NO_CARDS)

    def choose_again(self, old: Game, chosen: ChosenDeck) -> ChosenDeck:
        """The same choice from an earlier version. If that lacks something named, the cards of the same ids."""
        try:
            earlier = self._gather(old)
        except UsageError:
            same = {old.entry(entry.kind, entry.id): (entry, count) for entry, count in chosen.copies.items()}
            copies = {
                was: was.quantity if count == entry.quantity and not self.copies else count
                for was, (entry, count) in same.items()
                if was
            }
            earlier = replace(chosen, copies=copies)
        return earlier if old.notation else replace(earlier, notation="")

    def _gather(self, game: Game) -> ChosenDeck:
        parts = []
        if self.deck:
            deck_id = deck_called(game, self.deck)
            parts.append(choose(game, deck_id, declared_decks(game)[deck_id]))
        if self.build:
            parts.append(build_deck(game, self.build))
        if ids := tuple(filter(str.strip, self.ids)):
            parts.append(choose(game, "chosen", Deck(title="Chosen cards", cards=ids)))
        if not parts:
            deck = Deck(title=self.filter, filter=self.filter) if self.filter else declared_decks(game)[EVERY_CARD]
            parts.append(choose(game, EVERY_CARD, deck))
        copies: dict[Entry, int] = {}
        for part in parts:
            copies |= part.copies
        passing = set(select(game, self.filter))
        copies = {entry: self.copies or count for entry, count in copies.items() if entry in passing}
        return replace(parts[0], copies=copies, notation=self.notation or parts[0].notation)


_NO_CARDS = "The kinds with `card: true` have no entries yet, so there is nothing to print."
