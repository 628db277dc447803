"""Cards of several sizes in one game, and their backs."""

import re

import pytest
from PIL import Image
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


def test_a_token_has_its_designs_size_or_one_from_15_mm(printed, components):
    kinds = {
        "coin": ({"design": "token"}, [{"name": "Gold"}]),
        "dot": ({"design": "token", "size": "15x15"}, [{"name": "Hit"}]),
    }
    deck = printed(components(kinds))
    assert [(card.page, round(card.width), round(card.height)) for card in deck.cards] == [(0, 25, 25), (1, 15, 15)]


def test_pieces_too_small_for_the_design_that_is_tried_keep_their_own(printed, components):
    kinds = {"ally": ({}, [{"name": "Bo"}]), "coin": ({"design": "token", "size": "25x25mm"}, [{"name": "Gold"}])}
    deck = printed(components(kinds), "--design", "full-art")
    assert [(card.text.split()[0], round(card.height)) for card in deck.cards] == [("BO", 89), ("GOLD", 25)]
    assert "The Coins are too small for 'full-art'" in deck.run.err


def test_a_back_is_the_cards_own_or_its_kinds_or_the_games_and_fills_the_bleed(cli, components, picture, tmp_path):
    allies = [{"name": "Bo", "reverse": "lime.png"}, {"name": "Cy"}, {"name": "Di"}]
    kinds = {
        "ally": ({"back": "blue.png", "back_field": "reverse"}, allies),
        "foe": ({}, [{"name": "Imp"}]),
        "place": ({}, [{"name": "Fen"}]),
    }
    game = components(kinds, {f"{name}.png": picture(name) for name in ("red", "lime", "blue")}, back="red.png")
    out = tmp_path / "out"
    assert cli("cards", game, "--format", "png", "--bleed", "3", "--dpi", "40", "--out", out).status == 0
    colours = {file.name: [colour for _, colour in Image.open(file).getcolors()] for file in (out / "backs").iterdir()}
    assert colours == {"ally.bo.png": [(0, 255, 0)], "back.png": [(0, 0, 255)], "back-2.png": [(255, 0, 0)]}


def test_the_design_option_takes_the_place_of_every_kinds_design_or_template(cli, printed, components, tmp_path):
    named = components({"ally": ({"design": "stat-block"}, [{"name": "Bo"}])}, name="named")
    template = {"t.typ": "#let face(card, body) = block(width: 100%, height: 100%, fill: white, body)"}
    other = components({"ally": ({"template": "t.typ"}, [{"name": "Bo"}])}, template)
    chosen, declared, own = printed(other, "--design", "stat-block"), printed(named), printed(other)
    assert chosen.cards[0].text == declared.cards[0].text != own.cards[0].text
    run = cli("cards", other, "--design", "fulart", "--out", tmp_path / "deck.pdf")
    assert (run.status, "Did you mean 'full-art'" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("layout", "config", "code", "words"),
    [
        ({"size": "pokr"}, {}, "bad-layout", "poker, bridge"),
        ({"size": "9x9mm"}, {}, "bad-layout", "too small"),
        ({"size": "190x280mm"}, {}, "bad-layout", "does not fit Letter"),
        ({"size": "25x25mm"}, {}, "bad-layout", "The design 'token' suits"),
        ({}, {"decks": {"a": {"size": "25x25mm"}}}, "bad-deck", "needs 35 mm"),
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
