"""Symbols and pictures in a card's text."""

import re

import pytest
from PIL import Image

SYMBOLS = {
    "block": {"icon": "square", "colour": "#ff0000", "typed": ["[block]"]},
    "gem": {"picture": "art/gem.png"},
    "coin": {"typed": "{#}"},
    "cost": {"field": "cost"},
}
TEMPLATE = """
    #let face(card, body) = block(width: 100%, height: 100%, inset: 4mm, fill: white, {
      [#card.fields.note.value #card.symbols.gem]
      body
    })
"""


@pytest.fixture
def game_of(spells, picture):
    def make(*entries, layout=None, symbols=SYMBOLS, **more):
        kind = {"fields": {"cost": {"type": "integer"}, "note": {}}, "layout": layout or {}}
        files = {"art/gem.png": picture("blue"), "card.typ": TEMPLATE}
        return spells(*entries, kind=kind, symbols=symbols, files=files, **more)

    return make


@pytest.fixture
def patches(cli, tmp_path):
    """For each card in order, how many pixels are pure red and how many pure blue."""

    def count(game):
        run = cli("cards", game, "--format", "png", "--out", tmp_path / "cards")
        assert (run.status, "warning" in run.err) == (0, False), run.err
        counts = []
        for file in sorted((tmp_path / "cards").glob("*.png")):
            colours = {colour: number for number, colour in Image.open(file).convert("RGB").getcolors(2**24)}
            counts.append((colours.get((255, 0, 0), 0), colours.get((0, 0, 255), 0)))
        return counts

    return count


@pytest.mark.parametrize("layout", [{}, {"design": "framed"}, {"design": "stat-block"}, {"template": "card.typ"}])
def test_symbols_are_drawn_in_text_and_in_fields(patches, game_of, layout):
    entries = [{"name": "A", "text": "Take [block].", "note": "-"}, {"name": "B", "note": "{gem}{gem} {block}"}]
    (red, blue), (other_red, more_blue) = patches(game_of(*entries, layout=layout))
    assert min(red, other_red) > 200
    assert more_blue > blue + 400


def test_a_symbol_is_drawn_in_the_words_of_a_link(printed, game_of):
    [card] = printed(game_of({"name": "Ember", "text": "Pay [[Ember|{3} for it]]s."})).cards
    assert "Pay3forits." in card.letters.replace("\N{WORD JOINER}", "")


def test_a_symbol_shrinks_with_its_text(patches, game_of):
    (large, _), (small, _) = patches(
        game_of({"name": "A", "text": "{block}"}, {"name": "B", "text": "{block} " + "word " * 170})
    )
    assert 0 < small < 0.7 * large


def test_figures_are_printed_and_other_braces_stay_as_typed(printed, game_of):
    (card,) = printed(game_of({"name": "A", "cost": 4, "text": "Pay {12} or {cost}, {ice} `{gem}` and {X}"})).cards
    assert "Pay12or4,{ice}{gem}andX" in card.letters.replace("\N{WORD JOINER}", "")
    assert card.find("12")[0]["size"] < card.find("Pay")[0]["size"]


def test_no_line_breaks_between_a_symbol_and_what_it_touches(printed, game_of):
    text = " ".join(f"{'i' * (number % 7 + 1)} +{{8}}{{9}}%" for number in range(45))
    (card,) = printed(game_of({"name": "A", "text": text})).cards
    signs = [char for char in card.chars if set(char["text"]) & set("+%")]
    assert len(signs) == 90
    assert all(plus["top"] == pytest.approx(end["top"]) for plus, end in zip(signs[::2], signs[1::2], strict=True))
    assert len({round(char["top"]) for char in signs}) > 5


def test_a_picture_in_text_is_printed_small_among_words_and_large_alone(patches, game_of):
    entries = [{"name": "A", "text": "Pay ![](art/gem.png) now."}, {"name": "B", "text": "See:\n\n![map](art/gem.png)"}]
    (_, among_words), (_, alone) = patches(game_of(*entries, symbols={}))
    assert 1000 < among_words < alone / 20


def test_a_missing_picture_leaves_its_words_and_a_warning(printed, game_of):
    deck = printed(game_of({"name": "A", "text": "Pay ![coins](art/none.png) now."}))
    assert "Pay coins now." in deck.cards[0].text
    assert "[dead-reference]" in deck.run.err


def test_only_cards_that_use_a_symbol_are_stamped_anew_when_it_changes(printed, game_of):
    def stamps(name, symbols):
        game = game_of({"name": "A", "text": "{block}"}, {"name": "B", "text": "Plain."}, symbols=symbols, name=name)
        return [re.search(r"· (\w{5})", card.text)[1] for card in printed(game).cards]

    none, red = stamps("none", {}), stamps("red", SYMBOLS)
    green = stamps("green", {"block": {"icon": "square", "colour": "#00ff00"}})
    assert len({none[0], red[0], green[0]}) == 3
    assert none[1] == red[1] == green[1]


def test_a_text_is_set_apart_from_a_long_field_above_it(printed, game_of):
    def gap(note):
        (card,) = printed(game_of({"name": "A", "note": note, "text": "Zap."}, name=f"game{len(note)}")).cards
        return card.find("Zap")[0]["top"] - card.find("end")[0]["top"]

    assert gap("Against all that lives under the ground, this works to no end") > gap("No end") + 5
