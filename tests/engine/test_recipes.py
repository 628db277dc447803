"""The manual's recipes, as printed, against icepool."""

import re
from fractions import Fraction

import icepool
import pytest
from icepool import d, d6, d20

from rulebinder.checks.validate import validate
from rulebinder.engine.questions import odds_of, procedures_with_odds
from rulebinder.store.load import open_game
from support import ROOT, write_files

CHEAP = icepool.Deck({1: 8, 0: 22})


@pytest.fixture(scope="module")
def tavern(tmp_path_factory):
    page = (ROOT / "docs/dice.md").read_text("utf-8")
    files = dict(re.findall(r"(?s)`tavern/(\S+)`:\n\n```yaml\n(.*?)```", page))
    return write_files(tmp_path_factory.mktemp("tavern"), files)


def action(faces):
    if faces.count(6) >= 2:
        return "critical"
    return {6: "success", 5: "partial", 4: "partial"}.get(max(faces), "failure")


def first_turn():
    def then_one_more(cheap, size):
        return icepool.Die({1: 8 - cheap, 0: 22 - (size - cheap)}) + cheap

    mulligan = CHEAP.deal(4).sum().map(lambda cheap: then_one_more(cheap, 4))
    hands = CHEAP.deal(5).sum().map(lambda cheap: then_one_more(cheap, 5) if cheap else mulligan)
    return hands.map(lambda cheap: "playable" if cheap else "stuck")


def rumour(results):
    return (2 @ d6).map(lambda total: results[0 if total <= 5 else 1 if total <= 9 else 2])


PASSES = {True: "success", False: "failure"}
RECIPES = [
    ("check", {}, (d20 >= 15).map(PASSES)),
    ("check", {"edge": "advantage"}, (d20.highest(2) >= 15).map(PASSES)),
    ("check", {"edge": "disadvantage"}, (d20.lowest(2) >= 15).map(PASSES)),
    ("action", {"rating": "1"}, d6.pool(1).expand().map(action, star=False)),
    ("action", {"rating": "4"}, d6.pool(4).expand().map(action, star=False)),
    (
        "contest",
        {"mine": "5"},
        (5 @ (d6 >= 5) - 3 @ (d6 >= 5)).reroll([0], depth="inf").map(lambda lead: "win" if lead > 0 else "lose"),
    ),
    ("damage", {}, d6.explode(depth=2)),
    (
        "trait",
        {"die": "d8"},
        icepool.highest(d(8).explode(depth=9), d6.explode(depth=9)).map(
            lambda best: "raise" if best >= 8 else PASSES[best >= 4]
        ),
    ),
    ("brawl", {}, 3 @ icepool.Die([0, 0, 0, 1, 1, 2])),
    ("rumour", {}, rumour(["The well is cursed · 1", "The mayor is in debt · 2", "The bridge is out · 5"])),
    ("rumour-price", {}, rumour([1, 2, 5])),
    ("hand", {}, CHEAP.deal(5).sum()),
    ("first-turn", {}, first_turn()),
]


@pytest.mark.parametrize(("procedure", "given", "expected"), RECIPES)
def test_a_recipe_agrees_with_icepool(tavern, procedure, given, expected):
    chances = {str(result): Fraction(ways, expected.denominator()) for result, ways in expected.items()}
    assert odds_of(open_game(tavern), procedure, given) == chances


def test_every_recipe_is_valid_and_tested(tavern):
    assert list(validate(tavern)) == []
    assert set(procedures_with_odds(open_game(tavern))) == {procedure for procedure, _, _ in RECIPES}
