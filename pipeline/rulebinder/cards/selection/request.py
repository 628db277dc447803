"""The cards that a command line asks for."""

from dataclasses import dataclass, replace

from rulebinder.cards.designs.library import check_design_name, design_named
from rulebinder.cards.faces.face import SMALLEST_CARD
from rulebinder.cards.geometry import read_size
from rulebinder.cards.selection.builds import build_deck, with_sheet
from rulebinder.cards.selection.notations import notation_called
from rulebinder.model.decks import EVERY_CARD, ChosenDeck, choose, deck_called, declared_decks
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
    design: str = ""

    def prepare(self, game: Game) -> Game:
        """The game to choose from and print."""
        if self.design:
            game = _in_design(game, self.design)
        return with_sheet(game, self.build) if self.build else game

    def choose(self, game: Game) -> ChosenDeck:
        chosen = self.gather(game)
        notation_called(game, chosen.notation)
        if chosen.copies:
            return chosen
        if not any(kind.card for kind in game.kinds.values()):
            raise RulebinderError("No kind is printed. Add `card: true` to one in game.yaml.")
        if self == Request():
            raise RulebinderError("The kinds with `card: true` have no entries yet, so there is nothing to print.")
        raise RulebinderError("No card matches, so there is nothing to print.")

    def choose_again(self, old: Game, chosen: ChosenDeck) -> ChosenDeck:
        """The same choice from an earlier version. If that lacks something named, the cards of the same ids."""
        try:
            earlier = self.gather(old)
        except UsageError:
            earlier = replace(chosen, copies=self._same_cards(old, chosen))
        return earlier if old.notation else replace(earlier, notation="")

    def _same_cards(self, old: Game, chosen: ChosenDeck) -> dict[Entry, int]:
        copies = {}
        for entry, count in chosen.copies.items():
            old_entry = old.entry(entry.kind, entry.id)
            if old_entry:
                follows_quantity = count == entry.quantity and not self.copies
                copies[old_entry] = old_entry.quantity if follows_quantity else count
        return copies

    def gather(self, game: Game) -> ChosenDeck:
        """The chosen cards, of which there may be none."""
        parts = self._named_parts(game) or [self._whole_game(game)]
        passing = set(select(game, self.filter))
        copies: dict[Entry, int] = {}
        for part in parts:
            for entry, count in part.copies.items():
                if entry in passing:
                    copies[entry] = self.copies or count
        return replace(parts[0], copies=copies, notation=self.notation or parts[0].notation)

    def _named_parts(self, game: Game) -> list[ChosenDeck]:
        parts = []
        if self.deck:
            deck_id = deck_called(game, self.deck)
            parts.append(choose(game, deck_id, declared_decks(game)[deck_id]))
        if self.build:
            parts.append(build_deck(game, self.build))
        ids = tuple(typed for typed in self.ids if typed.strip())
        if ids:
            parts.append(choose(game, "chosen", Deck(title=game.phrase("Chosen cards"), cards=ids)))
        return parts

    def _whole_game(self, game: Game) -> ChosenDeck:
        if self.filter:
            return choose(game, EVERY_CARD, Deck(title=self.filter, filter=self.filter))
        return choose(game, EVERY_CARD, declared_decks(game)[EVERY_CARD])


def _in_design(game: Game, design: str) -> Game:
    """The game as it would be if every kind named this design, and none had a template.

    Pieces that are too small for it keep their own, so that a game's tokens do not stop a design from being tried.
    """
    check_design_name(game, design)
    needs_room = design_named(game, design, game.config_place).design.shows_rules
    kinds = dict(game.kinds)
    for kind_id, kind in game.kinds.items():
        if needs_room and kind.layout.size and min(read_size(kind.layout.size)) < SMALLEST_CARD:
            continue
        layout = kind.layout.model_copy(update={"design": design, "template": ""})
        kinds[kind_id] = kind.model_copy(update={"layout": layout})
    return replace(game, kinds=kinds)
