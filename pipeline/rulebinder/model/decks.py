"""Choosing cards: a game's named decks, filters and lists of ids."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.model.files.decks import Deck, Orientation
from rulebinder.model.filters import parse_filter, select
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.origins import CHANGED, FROM, NEW, has_origins
from rulebinder.model.text.links import split_target
from rulebinder.model.text.names import label_for

EVERY_CARD = "all"
_COPIES = re.compile(r"(?P<card>.*?)\s*=\s*(?P<copies>[0-9]{1,9})")


@dataclass(frozen=True, slots=True, eq=False)
class ChosenDeck:
    """Entries in print order, each with its number of copies."""

    id: str
    title: str
    copies: Mapping[Entry, int]
    description: str = ""
    notation: str = ""
    size: str = ""
    orientation: Orientation | None = None

    @property
    def entries(self) -> list[Entry]:
        return list(self.copies)

    @property
    def count(self) -> int:
        return sum(self.copies.values())


def decks_of(game: Game) -> list[ChosenDeck]:
    """Every card as one deck, then the decks that game.yaml names. Empty decks are left out."""
    decks = [choose(game, deck_id, deck) for deck_id, deck in declared_decks(game).items()]
    return [deck for deck in decks if deck.copies]


def declared_decks(game: Game) -> dict[str, Deck]:
    decks = {EVERY_CARD: Deck(title=game.phrase("All cards"))}
    if has_origins(game):
        decks[NEW] = Deck(title=game.phrase("New and changed cards"), filter=f"{FROM}:{NEW},{CHANGED}")
    return decks | game.config.decks


def deck_called(game: Game, name: str) -> str:
    """The id of the deck with this id or title."""
    decks = declared_decks(game)
    for deck_id, deck in decks.items():
        if name.casefold() in (deck_id, deck.title.casefold()):
            return deck_id
    advice = did_you_mean(name, decks) or f" Known: {', '.join(decks)}."
    raise UsageError(f"There is no deck '{name}'.{advice}")


def choose(game: Game, deck_id: str, deck: Deck) -> ChosenDeck:
    copies: dict[Entry, int] = {}
    if deck.filter or not deck.cards:
        copies = {entry: entry.quantity for entry in passing(game, deck.filter)}
    listed: dict[Entry, int] = {}
    for item in deck.cards:
        entry, count = listed_card(game, item)
        listed[entry] = listed.get(entry, 0) + count
    copies.update(listed)
    wanted = {entry: count for entry, count in copies.items() if count > 0 and not game.is_withdrawn(entry)}
    title = deck.title or label_for(deck_id)
    return ChosenDeck(deck_id, title, wanted, deck.description, deck.notation, deck.size, deck.orientation)


def passing(game: Game, source: str) -> list[Entry]:
    """The cards that pass a filter, kind by kind. Kinds that are not cards are printed only if it asks for them."""
    asks_for_kind = any(term.field == "kind" and not term.negated for term in parse_filter(game, source))
    order = {kind_id: index for index, kind_id in enumerate(game.kinds)}
    entries = [entry for entry in select(game, source) if asks_for_kind or game.kinds[entry.kind].card]
    return sorted(entries, key=lambda entry: order[entry.kind])


def listed_card(game: Game, item: str) -> tuple[Entry, int]:
    """The entry and number of copies that `ember`, `spell:ember` or `ember=3` means."""
    counted = _COPIES.fullmatch(item.strip())
    if counted:
        return _card_called(game, counted["card"]), int(counted["copies"])
    entry = _card_called(game, item.strip())
    return entry, entry.quantity


def _card_called(game: Game, typed: str) -> Entry:
    """An id wins over a name, and a card over an entry that is none."""
    kind, words = split_target(game, typed)
    found = [] if kind else _entries_with_id(game, words)
    if not found:
        found = list(game.entries_called(words, kind))
    cards = [entry for entry in found if game.kinds[entry.kind].card]
    found = cards or found
    if not found:
        advice = did_you_mean(words, (entry.id for entry in game.entries))
        raise UsageError(f"There is no card '{typed}'.{advice}", missing=(typed,))
    if len(found) > 1:
        raise UsageError(f"'{typed}' could be {' or '.join(entry.key for entry in found)}. Write the one you mean.")
    return found[0]


def _entries_with_id(game: Game, entry_id: str) -> list[Entry]:
    entries = [game.entry(kind_id, entry_id) for kind_id in game.kinds]
    return [entry for entry in entries if entry]
