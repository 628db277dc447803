"""A designer's own boxes: where they go, what they hold, and how they vary."""

import random
import re

import pdfplumber
import pytest
from PIL import Image

MM = 72 / 25.4
RED, BLUE, WHITE = "#ff0000", "#0000ff", "#ffffff"
RULES = {"show": "rules", "left": "5mm", "right": "5mm", "top": "50mm", "bottom": "5mm"}
STAMP = {"text": "#{stamp}", "left": "5mm", "top": "5mm", "height": "3mm"}


def left_of(card, words):
    return card.find(words)[0]["x0"] / MM - card.x


def test_lengths_are_real_unless_the_design_is_drawn_for_another_size(printed, designed):
    lefts = {"A": "10", "B": "1cm", "C": "0,5 in", "D": "36pt", "E": "50%"}
    boxes = {name.lower(): {"text": name, "left": left, "top": 9, "height": 9} for name, left in lefts.items()}
    card = printed(designed({"boxes": boxes}, {"name": "X"}), "--size", "100x140mm").cards[0]
    assert [left_of(card, name) for name in lefts] == pytest.approx([10, 10, 12.7, 12.7, 50], abs=0.05)
    game = designed({"size": "50x70mm", "boxes": boxes}, {"name": "X"}, name="scaled")
    assert printed(game).cards[0].width == pytest.approx(50, abs=0.05)
    scaled = printed(game, "--size", "100x140mm").cards[0]
    assert (left_of(scaled, "A"), scaled.chars[0]["size"]) == pytest.approx((20, 18), abs=0.05)


def test_a_design_varies_by_fields_and_has_no_box_for_an_empty_one(pictured, designed, picture):
    boxes = {
        "frame": {"picture": "art/{faction}.png", "top": 0, "height": 10},
        "gem": {"top": 20, "height": 10, "fill": "gem"},
        "attack": {"text": "{attack}", "top": 40, "height": 10, "left": 4, "fill": RED},
    }
    variants = [{"when": {"rarity": ["rare", "Very Rare"]}, "colours": {"gem": BLUE}}]
    entries = [
        {"name": "A", "faction": "fire", "attack": 0},
        {"name": "B", "faction": "Sea Folk", "rarity": "very rare"},
    ]
    files = {"art/fire.png": picture("red"), "art/sea-folk.png": picture("blue")}
    cards = pictured(designed({"colours": {"gem": RED}, "boxes": boxes, "variants": variants}, *entries, files=files))
    assert [cards["a"].at(30, y) for y in (5, 25, 45)] == [RED, RED, RED]
    assert [cards["b"].at(30, y) for y in (5, 25, 45)] == [BLUE, BLUE, WHITE]


def test_whatever_no_box_always_shows_is_printed_with_the_rules(printed, designed):
    boxes = {
        "rules": RULES,
        "both": {"text": "{attack}/{health}", "left": 5, "top": 5, "height": 9},
        "pips": {"pips": "{cost}", "left": 5, "right": 5, "top": 15, "height": 4},
        "roomy": {"text": "by {artist}", "unless": "crowded", "left": 5, "top": 25, "height": 4},
        "first": {"each": "words", "most": 1, "text": "{each}", "left": 5, "top": 35, "height": 4},
    }
    whole = {"name": "A", "attack": 1, "health": 2, "cost": 3, "words": ["one"], "rarity": "odd"}
    partial = {"name": "B", "attack": 1, "cost": 21, "artist": "Kim", "words": ["one", "two"]}
    only_on_back = {"when": {"artist": "Kim"}, "back": {"ground": {"fill": RED}}}
    design = {"boxes": boxes, "leave_out": ["rarity"], "variants": [only_on_back]}
    cards = printed(designed(design, whole, partial, fields={"words": {"many": True}})).cards
    assert cards[0].letters == "1/2one"
    assert cards[1].letters == "Cost:21Attack:1Artist:KimWords:one,twobyKimone"


def test_pips_repeat_a_symbol(pictured, designed):
    pips = {"pips": "{cost}", "symbol": "square", "left": 5, "right": 5, "top": 5, "height": 10, "colour": RED}
    cards = pictured(designed({"boxes": {"pips": pips}}, *({"name": f"N{n}", "cost": n} for n in (0, 2, 3))))
    for count in (0, 2, 3):
        assert [cards[f"n{count}"].at(x, 10) for x in (10, 20, 30, 40)] == [RED] * count + [WHITE] * (4 - count)


def test_art_is_cropped_round_its_focus_and_runs_into_the_bleed(pictured, designed, picture):
    halves = Image.new("RGB", (800, 200), "red")
    halves.paste("blue", (400, 0, 800, 200))
    entries = [{"name": "A", "art": "a.png"}, {"name": "B", "art": "a.png", "focus": "90% 50%"}]
    design = {"boxes": {"art": {"show": "art", "focus": "left", "top": 0, "height": 60}}}
    cards = pictured(designed(design, *entries, files={"a.png": picture(halves)}), "--bleed", "3")
    assert [cards["a"].at(x, y) for x, y in ((0.4, 0.4), (69, 30), (30, 64))] == [RED, RED, WHITE]
    assert [cards["b"].at(x, y) for x, y in ((0.4, 0.4), (69, 30))] == [BLUE, BLUE]


def test_art_gives_way_only_once_the_text_has_shrunk(printed, designed):
    boxes = {
        "column": {"layout": "column", "left": 5, "right": 5, "top": 5, "bottom": 5},
        "art": {"inside": "column", "height": 50, "min_height": 10, "fill": RED},
        "rules": {"inside": "column", "show": "rules", "size": 10, "shrink_first_to": 8},
    }
    cards = printed(designed({"boxes": boxes}, *({"name": f"N{n}", "text": "word " * n} for n in (5, 60, 130)))).cards
    sizes = [round(card.chars[0]["size"], 1) for card in cards]
    tops = [round(card.chars[0]["bottom"] / MM - card.y) for card in cards]
    assert sizes[0] == 10 > sizes[1] >= sizes[2] == 8
    assert tops[0] == pytest.approx(tops[1], abs=1)
    assert tops[2] < tops[1] - 10


def test_a_design_extends_another_key_by_key(printed, designed):
    base = (
        "boxes:\n  a: {text: '{name}', left: 10, top: 5, height: 9}\n  b: {text: gone, left: 5, top: 20, height: 9}\n"
    )
    changes = {"a": {"left": "auto", "right": 10, "width": "fit", "capitals": True}, "b": {"hidden": True}}
    game = designed(
        {"extends": "designs/base.yaml", "boxes": changes}, {"name": "Ember"}, files={"designs/base.yaml": base}
    )
    (card,) = printed(game).cards
    assert card.letters == "EMBER"
    assert card.chars[-1]["x1"] / MM - card.x == pytest.approx(53.5, abs=0.1)


@pytest.mark.parametrize(
    ("name", "problem"), [("Two words", None), ("Quite a few more words", "small-text"), ("W" * 40, "clipped-text")]
)
def test_text_fits_itself_and_says_when_it_cannot(printed, designed, name, problem):
    box = {"text": "{name}", "left": 10, "width": 15, "top": 10, "height": 3, "size": 14}
    deck = printed(designed({"boxes": {"title": box}}, {"id": "a", "name": name}))
    assert re.findall(r"spells.yaml:6:\d+: warning \[([\w-]+)\] .*box 'title'", deck.run.err) == (
        [problem] if problem else []
    )
    if problem != "clipped-text":
        assert max(char["x1"] for char in deck.cards[0].chars) / MM - deck.cards[0].x <= 25.05


def test_what_lies_outside_the_safe_zone_is_named_once_at_its_line(printed, designed):
    design = """
        boxes:
          ground: {fill: card}
          centred: {text: "{name}", align: centre}
          corner: {text: "{name}", left: 1mm, top: 10mm, height: 4mm}
          turned: {text: "{name} of the north", left: 20mm, width: 24mm, top: 4mm, height: 4mm, rotate: 90}
    """
    warnings = printed(designed(design, {"name": "A"}, {"name": "B"})).run.err
    found = re.findall(r"own.yaml:(\d):\d+: warning \[outside-safe-zone\] What the box '(\w+)'", warnings)
    assert found == [("4", "corner"), ("5", "turned")]


def test_a_design_with_no_box_for_the_text_says_so_unless_that_is_meant(printed, designed):
    design, entry = {"boxes": {"stamp": STAMP}}, {"name": "A", "text": "Burn."}
    assert "[text-left-off]" in printed(designed(design, entry)).run.err
    assert "warning" not in printed(designed(design | {"leave_out": ["text"]}, entry, name="meant")).run.err


def test_only_the_cards_that_a_change_reaches_get_a_new_stamp(printed, designed):
    def stamps(colour, box="frame"):
        variants = [{"when": {"faction": "fire"}, "boxes": {box: {"fill": colour}}}]
        design = {"boxes": {box: {"fill": WHITE}, "stamp": STAMP}, "variants": variants}
        game = designed(design, {"name": "A", "faction": "fire"}, {"name": "B"}, name=colour[1:] + box)
        return [card.letters for card in printed(game).cards]

    red, blue = stamps(RED), stamps(BLUE)
    assert (red[0] == blue[0], red[1] == blue[1]) == (False, True)
    assert stamps(RED, box="renamed") == red


def test_words_in_a_design_are_never_code(printed, designed):
    typed = '#read("x") $y$ // {{ 7*7 }} ]'
    box = {"text": [typed, "{name}"], "left": 4, "right": 4}
    assert (
        printed(designed({"boxes": {"a": box}}, {"id": "a", "name": "*{cost}*"})).cards[0].text
        == f"{typed} · *{{cost}}*"
    )


def test_a_back_is_the_designs_own_and_gives_away_no_more_than_it_names(printed, designed):
    entries = [{"name": "A", "faction": "fire", "text": "Burn."}, {"name": "B"}]
    assert [card.letters for card in printed(designed("framed", *entries), "--duplex", "long").on(1)] == [
        "DemoSPELL"
    ] * 2
    files = {"designs/back.yaml": "boxes:\n  a: {text: '{name}', align: centre}\n  b: {show: rules, left: 5, top: 60}"}
    game = designed("framed", *entries, layout={"back": "designs/back.yaml"}, files=files, name="own")
    assert sorted(card.letters for card in printed(game, "--duplex", "long").on(1)) == ["ABurn.", "B"]


def random_design(chance):
    lengths = ["0mm", "2mm", "9mm", "40%", "100%", "90mm"]
    holds = [
        {"text": "{name}"},
        {"text": "{name} and {name} again"},
        {"symbol": "{icon}"},
        {"pips": "{cost}"},
        {"show": "art"},
        {},
    ]
    holds += [{"layout": layout} for layout in ("column", "row", "wrap")] * 2
    holds += [{"show": part} for part in ("type-row", "frame")] + [{"each": "stats", "text": "{each}"}]
    choices = {key: [*lengths, "-5mm"] for key in ("left", "right", "top", "bottom")}
    choices |= {key: [*lengths, "fit", "fit"] for key in ("width", "height")}
    choices |= dict.fromkeys(
        ("min_width", "max_width", "min_height", "max_height", "padding", "gap", "radius"), lengths
    )
    choices |= {"optional": [True], "free": [True], "rotate": [30], "align": ["spread", "right"], "halo": ["white"]}
    choices |= {"shape": ["circle", "banner", "shield", "burst"], "texture": ["rays", "stripes"], "crop": [False]}
    boxes = {}
    for number in range(10):
        box = {key: chance.choice(choices[key]) for key in chance.sample(sorted(choices), 4)}
        box |= {"fill": ["card", "white opacity 50"], "inside": chance.choice(["", *list(boxes)[:5]])}
        boxes[f"b{number}"] = box | chance.choice(holds)
    layouts = [name for name, box in boxes.items() if "layout" in box and not box["inside"]]
    return {"boxes": boxes | {"rules": {"show": "rules", "inside": chance.choice(["", *layouts]), "optional": True}}}


@pytest.mark.parametrize("seed", range(12))
def test_any_design_prints_its_text_or_says_that_it_has_no_room(cli, designed, picture, tmp_path, seed):
    entry = {"name": "Ember", "cost": 3, "attack": 1, "health": 2, "text": "Zap it.", "art": "a.png"}
    game = designed(random_design(random.Random(seed)), entry, files={"a.png": picture("red")})
    run = cli("cards", game, "--out", tmp_path / "deck.pdf", *["--low-ink"] * (seed % 2))
    assert set(re.findall(r"error \[([\w-]+)\]", run.err)) == ({"card-too-long"} if run.status else set()), run.err
    if not run.status:
        with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
            assert "Zap" in "".join(char["text"] for char in pdf.chars)
