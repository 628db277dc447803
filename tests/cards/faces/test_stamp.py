"""Stamps that people have printed. Version 0.1.0 gave these, and they must never be recorded anew."""

from dataclasses import replace
from pathlib import Path

import pytest

from rulebinder.cards.faces.stamp import face_digest
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import decks_of
from rulebinder.model.files.decks import CardLook
from rulebinder.store.load import open_game

GAME = Path(__file__).parent / "stamped"
STAMPS = {
    "spell:bare": "3e69b",
    "spell:plain": "27f9b",
    "spell:tagged": "98c24",
    "spell:braces": "9907f",
    "spell:drawn": "9e81c",
    "spell:dotted": "3be34",
    "spell:uberlangenzauberspruch": "6e7af",
    "spell:marked-up": "b4ec5",
    "beast:vole": "874f8",
    "beast:stoat": "c0a45",
    "beast:heron": "756e0",
    "relic:lamp": "516d2",
}


def faces(game, notation=""):
    game = open_game(game)
    deck = replace(decks_of(game)[0], notation=notation)
    return {entry.key: face for entry, face in DeckRenderer(game).faces(deck).items()}


def test_an_unchanged_face_keeps_its_stamp():
    assert {key: face.stamp for key, face in faces(GAME).items()} == STAMPS


@pytest.mark.parametrize(("notation", "stamp"), [("primer", "cd37e"), ("playtest", "9e605")])
def test_a_face_that_a_notation_lays_out_keeps_its_stamp(notation, stamp):
    assert faces("untold", notation)["card:drowned-bell"].stamp == stamp


def test_an_extra_counts_only_when_it_is_used():
    face = faces(GAME)["beast:vole"]

    def digest(**extras):
        return face_digest("beast", face, CardLook(), "", extras)

    assert digest() == digest(symbols={}, design=None)
    assert digest().startswith(STAMPS["beast:vole"])
    assert len({digest(), digest(symbols={"a": 1}), digest(symbols={"a": 2}), digest(design={"a": 1})}) == 4
