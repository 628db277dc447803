"""Text that a design would hide, or make too small to read."""

import re

import pytest
from PIL import Image, ImageChops

RULES = "  rules: {show: rules, left: 5mm, right: 5mm, top: 50mm, bottom: 8mm}\n"
BADGE = "  badge: {text: '{cost}', right: 5mm, top: 47mm, width: 14mm, height: 14mm, shape: circle, fill: card}\n"
SHORT = {"name": "Short", "cost": 3, "text": "Zap."}
LONG = {"name": "Long", "cost": 3, "text": "Zap every one of them until they are sorry, and then zap them again."}


def warnings_of(deck):
    return re.findall(r"own.yaml:(\d):\d+: warning \[([\w-]+)\] (.*)", deck.run.err)


@pytest.mark.parametrize("bleed", ["0", "3"])
def test_a_later_box_is_reported_only_where_it_hides_letters(printed, designed, bleed):
    deck = printed(designed("boxes:\n" + RULES + BADGE, SHORT, LONG), "--bleed", bleed)
    [(line, code, message)] = warnings_of(deck)
    assert (line, code) == ("3", "hidden-text")
    assert message.startswith("On Long, the box 'badge' hides some of the text of 'rules'.")


@pytest.mark.parametrize("boxes", [BADGE + RULES, RULES + BADGE.replace("card", "card opacity 30")])
def test_a_box_that_is_under_the_text_or_only_tints_it_hides_nothing(printed, designed, boxes):
    assert warnings_of(printed(designed("boxes:\n" + boxes, LONG))) == []


@pytest.mark.parametrize(("opacity", "codes"), [(255, ["hidden-text"]), (0, [])])
def test_a_picture_hides_text_unless_it_is_clear(printed, designed, picture, opacity, codes):
    files = {"frame.png": picture(Image.new("RGBA", (8, 8), (200, 0, 0, opacity)))}
    deck = printed(designed("boxes:\n" + RULES + "  frame: {picture: frame.png}\n", SHORT, files=files))
    assert [code for _, code, _ in warnings_of(deck)] == codes


@pytest.mark.parametrize("design", ["framed", "full-art", "stat-block"])
@pytest.mark.parametrize("size", ["poker", "mini", "88.9x63.5mm"])
def test_no_built_in_design_hides_its_own_text(printed, designed, picture, design, size):
    full = LONG | {"attack": 12, "health": 34, "rarity": "rare", "flavour": "Ouch.", "artist": "Ann", "art": "a.png"}
    entries = [SHORT, full, full | {"name": "Saga " * 6, "text": LONG["text"] * 9}]
    game = designed(f"extends: {design}\n", *entries, files={"a.png": picture("red")})
    assert "hidden-text" not in printed(game, "--size", size).run.err


@pytest.mark.parametrize("shape", ["circle", "ellipse", "diamond", "hexagon", "shield", "banner", "burst"])
def test_text_keeps_within_its_boxs_shape(pictured, designed, shape):
    box = {"text": "{name}", "width": 34, "height": 30, "shape": shape, "fill": "#ff0000", "size": 60}

    def pixels(colour):
        game = designed({"boxes": {"a": box | {"colour": colour}}}, {"id": "a", "name": "MM MM MM MM"}, name=colour[1:])
        return pictured(game)["a"].image

    # Letters of the shape's own colour would show wherever they stuck out of it.
    difference = ImageChops.difference(pixels("#ff0000"), pixels("#ff0000 opacity 0"))
    assert max(most for _, most in difference.getextrema()) < 8


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ("{pips: '{cost}', width: 10mm, height: 5mm}", "18 pips are too small to count"),
        ("{text: '{name}', width: 40mm, height: 8mm, size: 4pt}", "Raise its 'size'"),
    ],
)
def test_what_the_design_makes_too_small_is_reported_at_its_line(printed, designed, box, words):
    [(line, code, message)] = warnings_of(printed(designed(f"boxes:\n  a: {box}\n", {"name": "A", "cost": 18})))
    assert (line, code, words in message) == ("2", "small-text", True)


def test_a_box_too_low_for_any_rules_is_the_designs_error(cli, designed, tmp_path):
    game = designed("boxes:\n  rules: {show: rules, left: 5mm, right: 5mm, height: 1mm}\n", SHORT)
    assert "own.yaml:2:3: error [card-too-long]" in cli("cards", game, "--out", tmp_path / "deck.pdf").err
