"""Cards of several sizes in one game, and their backs."""

import re

import pytest
from pytest import approx

POKER, TAROT, MINI = (63.5, 88.9), (69.85, 120.65), (44.45, 63.5)
KINDS = {
    "ally": ({}, [{"name": "Bo", "quantity": 10}]),
    "hero": ({"size": "tarot"}, [{"name": "Ada"}]),
    "place": ({"size": "mini", "orientation": "landscape"}, [{"name": "Fen"}]),
    "foe": ({"size": "2.5x3.5in"}, [{"name": "Imp"}]),
}
DECKS = {"big": {"size": "tarot"}, "tall": {"orientation": "portrait"}}


def sizes(deck):
    return {card.text.split()[0]: (round(card.width, 2), round(card.height, 2)) for card in deck.cards}


def test_one_run_prints_each_size_on_its_own_sheets(printed, components):
    deck = printed(components(KINDS))
    names = [[card.text.split()[0] for card in deck.on(page)] for page in range(len(deck.pages))]
    assert names == [["Bo"] * 9, ["Bo", "Imp"], ["Ada"], ["Fen"]]
    assert sizes(deck) == {"Bo": POKER, "Imp": POKER, "Ada": TAROT, "Fen": MINI[::-1]}
    assert "Sheet 4 of 4" in deck.captions[3]
    assert "13 cards on 4 sheets" in deck.run.err


@pytest.mark.parametrize(
    ("options", "bo", "ada", "fen"),
    [
        (["--deck", "big"], TAROT, TAROT, TAROT[::-1]),
        (["--deck", "tall"], POKER, TAROT, MINI),
        (["--deck", "big", "--size", "mini"], MINI, MINI, MINI[::-1]),
    ],
)
def test_the_option_wins_over_the_deck_and_the_deck_over_the_kind(printed, components, options, bo, ada, fen):
    found = sizes(printed(components(KINDS, decks=DECKS), "--copies", "1", *options))
    assert (found["Bo"], found["Ada"], found["Fen"]) == (bo, ada, fen)


def test_two_sided_paper_all_lies_as_the_calibration_page_does(printed, components):
    game = components({"hero": ({"size": "bridge"}, [{"name": "Ada"}]), "ally": ({}, [{"name": "Bo"}])})
    assert [width > height for width, height in printed(game).pages] == [True, False]
    pages = printed(game, "--duplex", "long").pages + printed(game, "--calibrate").pages
    assert pages == [approx((297, 210), abs=0.1)] * 6


def test_the_stamp_follows_the_size_that_the_game_gives_and_not_the_option(printed, components):
    def stamp(layout, *options):
        (card,) = printed(components({"ally": (layout, [{"name": "Bo"}])}), *options).cards
        return re.search(r"bo · (\w{5})", card.text)[1]

    assert stamp({}) == stamp({"size": "poker", "orientation": "portrait"}) == stamp({}, "--size", "tarot")
    assert len({stamp({}), stamp({"size": "tarot"}), stamp({"orientation": "landscape"})}) == 3


@pytest.mark.parametrize(
    ("layout", "config", "code", "words"),
    [
        ({"size": "pokr"}, {}, "bad-layout", "poker, bridge"),
        ({"size": "9x9mm"}, {}, "bad-layout", "too small"),
        ({"size": "190x280mm"}, {}, "bad-layout", "does not fit Letter"),
        ({"back_field": "revers"}, {}, "bad-layout", "Did you mean 'reverse'"),
        ({}, {"decks": {"a": {"size": "big"}}}, "bad-deck", "not a card size"),
    ],
)
def test_validate_points_at_a_wrong_size_or_back(cli, components, layout, config, code, words):
    game = components({"ally": (layout, [{"name": "Bo"}])}, **config)
    (finding,) = cli("validate", game, "--fit", "--format", "json").json["diagnostics"]
    line = (game / "game.yaml").read_text().splitlines()[finding["line"] - 1]
    assert (finding["code"], words in finding["message"]) == (code, True)
    assert re.search("size|back", line)
