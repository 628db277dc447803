"""Finding symbols in text, and the words that stand for them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.model.text.markup import parser_for, plain_text
from rulebinder.model.text.symbols import ShownSymbol, split_symbols, symbols_in_words
from rulebinder.store.load import open_game
from support import write_files

GAME = """
    format: 1
    id: demo
    title: Demo
    symbols:
      fire: {icon: fire, colour: "#c2410c"}
      act: {icon: play, words: action, typed: ["[action]", "{A}", AP, ★, "{*}"]}
      coin: {typed: "{#}", words: coins}
      1: {icon: numeric-1-box, words: one}
      T:
      cost: {field: cost}
      price: {field: price}
      toll: {field: cost, icon: circle}
    kinds:
      spell:
        fields: {cost: {type: integer}, price: {}}
"""
SPELLS = """
    kind: spell
    entries:
      - {name: Ember, cost: 2, price: "{3}{fire}{price}"}
      - {name: Free}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return open_game(write_files(tmp_path_factory.mktemp("symbols"), {"game.yaml": GAME, "authored/a.yaml": SPELLS}))


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Deal 2{fire}.", "Deal 2 fire."),
        ("[action]: {A}{A}, then 1 AP and ★.", "action: action action, then 1 action and action."),
        ("A MAP of APples", "A MAP of APples"),
        ("{*} and {*}", "action and action"),
        ("{2}, {X}, {1} or {T}", "2 coins, X coins, one or T"),
        ("Pay {cost}, or {price}.", "Pay 2, or 3 coins fire{price}."),
        ("{water} {Fire} {{ 7*7 }}", "{water} {Fire} {{ 7*7 }}"),
        (r"\{fire} `{fire}` **{fire}**", "{fire} {fire} fire"),
        ("| a |\n|-|\n| {fire} |", "a\nfire"),
    ],
)
def test_symbols_are_read_as_their_words(game, typed, words):
    assert plain_text(game, typed, game.entry("spell", "ember")) == words


def test_a_symbol_says_what_to_draw(game):
    ember, free = game.entries
    assert split_symbols(game, "a{fire}{12}{T}{toll}", ember) == [
        "a",
        ShownSymbol("fire", "fire", icon="fire", colour="#c2410c"),
        ShownSymbol("coin", "12 coins", figure="12"),
        ShownSymbol("T", "T", figure="T"),
        ShownSymbol("toll", "2 toll", icon="circle", figure="2"),
    ]
    assert split_symbols(game, "{cost}", free) == ["{cost}"]


@given(st.lists(st.sampled_from(["{fire}", "[action]", "AP", "★", "{7}", "{", "}", "a", " a", ".", "-", "é"])))
def test_markdown_finds_the_symbols_that_plain_text_does(game, pieces):
    text = "x " + "".join(pieces)
    tokens = parser_for(game).parseInline(text)[0].children
    assert "".join(token.content for token in tokens) == text
    assert plain_text(game, text) == symbols_in_words(game, text).strip()
