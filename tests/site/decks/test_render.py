"""The decks and the gallery that the site offers, and what a later printing need not redo."""

import io
import json

import pytest
from PIL import Image, ImageChops

from rulebinder.cards.output.raster import draw_sides
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import decks_of
from rulebinder.site.decks.digests import deck_digest
from rulebinder.site.decks.downloads import RenderedCards
from rulebinder.site.decks.render import print_game
from rulebinder.store.load import open_game


@pytest.fixture
def game(make_game):
    def make(*entries, art="red", kind=None, name="game", **config):
        settings = {"format": 1, "id": "demo", "title": "Demo", "kinds": {"spell": {"card": True} | (kind or {})}}
        files = {
            "game.yaml": json.dumps(settings | config),
            "authored/spells.yaml": json.dumps({"kind": "spell", "entries": entries}),
        }
        folder = make_game(files, name)
        Image.new("RGB", (8, 8), art).save(folder / "a.png")
        return open_game(folder)

    return make


def test_a_digest_follows_what_is_printed(game):
    def digest(entry=None, **changes):
        made = game({"name": "Ember", "art": "a.png"} | (entry or {}), **changes)
        return deck_digest(DeckRenderer(made), decks_of(made)[0])

    assert digest() == digest({"aliases": ["Coal"]}, name="elsewhere")
    changed = [digest(art="blue"), digest(credit="Me"), digest({"quantity": 2}), digest(kind={"colour": "#112233"})]
    changed += [digest(title="Other"), digest(decks={"all": {"title": "All cards", "size": "mini"}})]
    assert len({digest(), *changed}) == 7


def test_a_preview_and_a_gallery(game):
    made = game({"name": "Ember", "quantity": 12, "art": "a.png"}, {"name": "Saga", "text": "word " * 400})
    printed = print_game(made, RenderedCards())
    (deck,) = printed.decks.values()
    assert Image.open(io.BytesIO(printed.files[deck.preview])).size == deck.preview_size == (600, 849)
    assert (deck.count, deck.paper_count) == (14, 2)
    assert all(printed.files[url].read_bytes().startswith(b"%PDF") for url in deck.downloads.values())
    assert [tile.id for tile in printed.gallery.faces] == ["ember", "saga", "saga"]
    pictures = [printed.files[tile.pictures[""]] for tile in printed.gallery.faces]
    assert len(set(pictures)) == 3
    with Image.open(io.BytesIO(pictures[0])) as ember:
        assert ember.size == (375, 525)
        assert ember.getpixel((187, 262)) == pytest.approx((255, 0, 0), abs=5)


@pytest.mark.parametrize("colour", ["#b3401f", "#ffe066", "#112233", "#ffffff"])
def test_a_flat_cards_picture_keeps_its_colours(game, colour):
    table = "| Roll | Result |\n|---|---|\n| 1 | **Miss** |"
    made = game({"name": "Ember", "text": f"Burn *them*.\n\n{table}"}, kind={"colour": colour})
    printed = print_game(made, RenderedCards())
    (tile,) = printed.gallery.faces
    renderer = DeckRenderer(made)
    (card,) = renderer.cards(decks_of(made)[0])
    (drawn,) = draw_sides(renderer.project, [card.front], card.size, 150, lambda _, image: image)
    with Image.open(io.BytesIO(printed.files[tile.pictures[""]])) as saved:
        assert saved.mode == "P"
        assert ImageChops.difference(saved.convert("RGB"), drawn).convert("L").getextrema()[1] <= 12


def test_only_a_changed_card_is_drawn_again_and_warnings_stay_until_mended(game):
    long_word = {"name": "Saga", "text": "w" * 90}
    decks = {"sagas": {"cards": ["saga"]}}
    first = print_game(game({"name": "Ember"}, long_word, decks=decks), RenderedCards())
    same = print_game(game({"name": "Ember"}, long_word, decks=decks), first)
    assert same == first
    assert [warning.code for warning in same.warnings] == ["overlong-word"]
    mended = print_game(game({"name": "Ember"}, {"name": "Saga"}, decks=decks), same)
    ember, saga = (tile.pictures[""] for tile in mended.gallery.faces)
    assert (mended.files[ember] is first.files[ember], saga in first.files, mended.warnings) == (True, False, ())
