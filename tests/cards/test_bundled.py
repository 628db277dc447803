"""The bundled games' cards."""

from collections import Counter

import pytest

from rulebinder.cards.renderer import DeckRenderer
from rulebinder.engine.sheets import sheets_of
from rulebinder.model.decks import decks_of
from rulebinder.store.load import open_game
from support import edit


@pytest.mark.parametrize("name", ["ghostfield", "untold"])
def test_every_bundled_card_fits_one_card(name):
    game = open_game(name)
    renderer = DeckRenderer(game)
    fittings = [fitting for deck in decks_of(game) for fitting in renderer.fit(deck)]
    assert {f.entry for f in fittings} == {entry for entry in game.entries if game.kinds[entry.kind].card}
    assert [f.entry.name for f in fittings if len(f.pages) != 1 or f.text_size < 6.5] == []
    assert renderer.warnings == []


@pytest.mark.parametrize(("name", "sort"), [("ghostfield", lambda e: e.kind), ("untold", lambda e: e.fields["type"])])
def test_each_sort_of_card_has_a_frame_of_its_own(name, sort):
    game = open_game(name)
    pairs = {(sort(entry), face.look.border) for entry, face in DeckRenderer(game).faces(decks_of(game)[0]).items()}
    assert len(pairs) == len(dict(pairs)) == len({border for _, border in pairs}) == 6


def test_a_power_shows_its_cost_and_keywords(printed):
    (card,) = printed("ghostfield", "--ids", "blaze").cards
    assert card.letters.startswith("Blaze" + "StrikePower" + "Elemental(Fire)" + "3Chargedice")


@pytest.mark.parametrize(("notation", "stats"), [("primer", "Level 4 MAG 8"), ("playtest", "LV 4 MG 8")])
def test_a_card_is_laid_out_as_the_translation_table_says(printed, notation, stats):
    (card,) = printed("untold", "--ids", "drowned-bell", "--notation", notation).cards
    swap, cost, reach, figures = (card.find(words) for words in ("Story", "6", "100 ft", stats))
    assert cost[0]["x0"] > swap[-1]["x1"]
    assert cost[0]["top"] > swap[-1]["bottom"]
    assert "Bold" in cost[0]["fontname"]
    assert "Bold" not in swap[0]["fontname"]
    assert figures[0]["top"] - reach[0]["bottom"] > 30, "the picture block lies between"
    assert card.find("A bell")[0]["top"] > figures[0]["bottom"]
    assert "αβγ" in card.letters
    assert "Unofficial sample" in card.text
    assert ("MAG" in card.text, "Swap" in card.text) == (notation == "primer",) * 2


def test_the_layout_follows_the_data(printed, copy_game):
    game = copy_game("untold")
    table = game / "extracted/primer/notation.yaml"
    edit(table, "[action, duration, range]", "[range, duration, action]")
    edit(table, "bold: true", "bold: false")
    edit(table, "position: below\n", "position: above\n")
    (card,) = printed(game, "--ids", "drowned-bell").cards
    assert card.find("Range")[0]["x0"] < card.find("Action")[0]["x0"]
    assert "Bold" not in card.find("6")[0]["fontname"]
    assert card.find("Level")[0]["top"] - card.find("100 ft")[0]["bottom"] < 20


def test_a_build_is_its_sheet_and_its_cards(printed):
    game = open_game("ghostfield")
    sheet = next(sheet for sheet in sheets_of(game) if sheet.id == "ilsa-marrow")
    cards = printed("ghostfield", "--build", sheet.id).cards
    own = "".join(card.letters for card in cards if card.text.startswith(sheet.title))
    assert all("".join(f"{label}:{value}".split()) in own for label, value in sheet.figures)
    wanted = Counter()
    for entry, copies in (pair for _, pairs in sheet.groups for pair in pairs if game.kinds[pair[0].kind].card):
        wanted[entry.id] += copies
    assert {key: sum(f" {key} · " in card.text for card in cards) for key in wanted} == wanted
