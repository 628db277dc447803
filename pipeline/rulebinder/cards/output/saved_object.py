"""Tabletop Simulator's own file for some decks.

The fields are those of SaveState, ObjectState and CustomDeckState in https://kb.tabletopsimulator.com, under "Save File
Format". The shapes are numbered in https://api.tabletopsimulator.com, under "Custom Game Objects".
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulebinder.cards.geometry import CARD_SIZES, Size
from rulebinder.cards.output.documents import title_of
from rulebinder.cards.renderer import Card
from rulebinder.cards.selection.notations import notation_called
from rulebinder.cards.typesetting.batch import which_part
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.game import Game
from rulebinder.model.text.display import credit_of
from rulebinder.model.text.markup import plain_text
from rulebinder.notation.table import notation_of
from rulebinder.notation.text import translate_text

_ROUNDED_RECTANGLE = 0
_CIRCLE = 4
# A card's id is its grid's number in the hundreds, and then its cell.
_IDS_PER_GRID = 100
# The simulator's own cards are poker cards, about 3 of its units tall. Decks are laid a unit apart.
_NATURAL_SIZE = CARD_SIZES["poker"]
_UNITS_PER_MM = 3 / _NATURAL_SIZE.height
_GAP = 1
# What the simulator would take for formatting, such as [b] or the colour [ff0000].
_FORMATTING = re.compile(r"\[(?=(?:/?(?:[bius]|sub|sup)|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class CardGrid:
    """Cards of one size and shape that share a picture of faces and a picture of backs, row by row."""

    number: int
    cards: Sequence[Card]
    columns: int
    rows: int

    @property
    def faces_name(self) -> str:
        return f"faces-{self.number}.png"

    @property
    def backs_name(self) -> str:
        return f"backs-{self.number}.png"


def saved_object(game: Game, deck: ChosenDeck, grids: Sequence[CardGrid], address: str) -> dict[str, Any]:
    """A pile for each size, side by side. `address` is that of the folder with the pictures."""
    by_size: dict[Size, list[CardGrid]] = {}
    for grid in grids:
        by_size.setdefault(grid.cards[0].size, []).append(grid)
    notation = notation_called(game, deck.notation)
    title = title_of(game, deck)
    piles = []
    left = 0.0
    for size, same_size in by_size.items():
        width = size.width * _UNITS_PER_MM
        transform = _face_down(left + width / 2, size.height / _NATURAL_SIZE.height)
        left += width + _GAP
        cards = []
        for grid in same_size:
            cards += _card_objects(game, grid, notation, address, transform)
        name = f"{title} ({size})" if len(by_size) > 1 else title
        piles.append(_pile(cards, name, credit_of(game)))
    return {"SaveName": title, "ObjectStates": piles}


def _pile(cards: list[dict[str, Any]], name: str, description: str) -> dict[str, Any]:
    """The simulator has no deck of one card."""
    if len(cards) == 1:
        return cards[0]
    grids: dict[str, Any] = {}
    for card in cards:
        grids |= card["CustomDeck"]
    return {
        "Name": "DeckCustom",
        "Transform": cards[0]["Transform"],
        "Nickname": _as_text(name),
        "Description": _as_text(description),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": grids,
        "ContainedObjects": cards,
    }


def _card_objects(
    game: Game, grid: CardGrid, notation: str, address: str, transform: dict[str, float]
) -> list[dict[str, Any]]:
    folder = address.rstrip("/")
    pictures = {
        "FaceURL": f"{folder}/{grid.faces_name}",
        "BackURL": f"{folder}/{grid.backs_name}",
        "NumWidth": grid.columns,
        "NumHeight": grid.rows,
        "BackIsHidden": True,
        "UniqueBack": True,
        "Type": _CIRCLE if grid.cards[0].face.is_round else _ROUNDED_RECTANGLE,
    }
    objects = []
    for cell, card in enumerate(grid.cards):
        part = which_part(game.phrasebook, card.part, card.parts)
        name = f"{card.entry.name} ({part})" if part else card.entry.name
        objects.append(
            {
                "Name": "Card",
                "Transform": transform,
                "Nickname": _as_text(name),
                "Description": _as_text(_words_of(game, card, notation)),
                "CardID": grid.number * _IDS_PER_GRID + cell,
                "CustomDeck": {str(grid.number): pictures},
                "Hands": True,
                "HideWhenFaceDown": True,
            }
        )
    return objects


def _face_down(x: float, scale: float) -> dict[str, float]:
    position = {"posX": round(x, 2), "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180}
    return {**position, **rotation, "scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}


def _words_of(game: Game, card: Card, notation: str) -> str:
    text = card.entry.text
    if notation_of(game):
        text = translate_text(game, text, notation)
    return plain_text(game, text, card.entry)


def _as_text(words: str) -> str:
    return _FORMATTING.sub("[\N{ZERO WIDTH SPACE}", words)
