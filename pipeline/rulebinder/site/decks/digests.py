"""What tells, with no typesetting, whether a deck or a card would come out as it did before."""

import hashlib
from typing import Any

from rulebinder.cards.faces.face import as_json
from rulebinder.cards.renderer import Card, DeckRenderer
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.text.display import credit_of


def deck_digest(renderer: DeckRenderer, deck: ChosenDeck) -> str:
    game = renderer.game
    cards = []
    for entry, face in renderer.faces(deck).items():
        cards.append([entry.key, face.digest, face.look, deck.copies[entry]])
    return _digest(renderer, [cards, game.id, credit_of(game), deck.title, deck.description])


def card_digest(renderer: DeckRenderer, card: Card) -> str:
    return _digest(renderer, [card.face.digest, card.face.look, card.part])


def _digest(renderer: DeckRenderer, content: list[Any]) -> str:
    text = as_json([content, renderer.unstamped])
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
