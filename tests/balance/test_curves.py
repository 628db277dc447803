"""Outliers and dominated cards, from real files."""

from random import Random

import pytest

from support import edit


def pairs(found):
    return [(card["id"], card["by"]) for card in found["dominated"]]


def test_outliers_come_with_their_figures_and_the_reason(duel, report, fair):
    assert report(duel(fair))["outliers"] == []
    bear, dud = report(duel([*fair, ("Dud", 6, 1, 2), ("Bear", 1, 8, 7)]))["outliers"]
    assert (dud["kind"], dud["id"], dud["verdict"]) == ("ally", "dud", "overpriced")
    assert (bear["verdict"], bear["price"], bear["figures"]) == ("underpriced", 1, {"attack": 8, "health": 7})
    assert bear["fair_price"] == pytest.approx(7, abs=0.5)
    assert bear["reason"].startswith("It has Cost 1, but with Attack 8 and Health 7 it would be fair at about")


def test_a_drawback_pays_for_figures(duel, report, fair):
    costly = [{"name": f"Ogre {n}", "cost": 1, "attack": 2 * n + 1, "health": 2, "upkeep": n} for n in (3, 4, 5, 6)]
    assert len(report(duel(fair + costly))["outliers"]) == 4
    found = report(duel(fair + costly, "curves: {ally: {price: cost, buys: [attack, health], drawbacks: upkeep}}"))
    assert found["outliers"] == []
    assert found["curves"][0]["fit"]["weights"]["upkeep"] == pytest.approx(-1, abs=0.2)


def test_cards_without_fixed_numbers_are_named_and_left_out(duel, report, fair):
    others = [{"name": "Token", "attack": 1}, {"name": "Spell", "cost": 3}, ("Hydra", {"at_least": 1}, 9, 9)]
    found = report(duel(fair + others))
    reasons = {card["id"]: card["reason"] for card in found["curves"][0]["left_out"]}
    assert reasons == {"token": "no Cost", "spell": "no Attack or Health", "hydra": "no fixed Cost"}
    assert found["outliers"] == []


def test_a_column_that_one_x_made_text_still_has_a_curve(duel, report, fair):
    game = duel([*fair, ("Hydra", "X", 1, 1), ("Bear", 1, 8, 7)])
    edit(game / "game.yaml", "{type: amount}", "{type: text}")
    assert [card["id"] for card in report(game)["outliers"]] == ["bear"]


def test_a_curve_may_take_part_of_a_kind_and_a_private_figure(duel, report):
    allies = [{"name": f"A{n}", "cost": n, "rating": 10 * n, "faction": "wild"} for n in range(1, 8)]
    allies += [{"name": name, "cost": 1, "rating": 70, "faction": name} for name in ("wild", "crown")]
    found = report(duel(allies, "curves: {beasts: {kind: ally, of: 'faction:wild', price: cost, buys: rating}}"))
    assert [(card["id"], card["curve"]) for card in found["outliers"]] == [("wild", "beasts")]


def test_too_few_cards_give_no_curve_but_can_be_dominated(duel, report):
    found = report(duel([("Weak", 2, 1, 1), ("Strong", 2, 9, 9)]))
    assert (found["curves"][0]["fit"], found["outliers"], pairs(found)) == (None, [], [("weak", "strong")])
    assert "needs 6 cards" in found["curves"][0]["notes"][0]


@pytest.mark.parametrize(
    ("ours", "theirs", "reason"),
    [
        ({}, {"cost": 1}, "Rival has the same text, with Cost 1 against 2."),
        ({}, {}, "Rival has the same text and the same figures."),
        ({"text": "Guard  an\n[[Rival]]."}, {"text": "guard an Rival.", "health": 3}, "Health 3 against 2"),
        ({"keywords": ["a", "b"]}, {"keywords": ["b", "a"], "health": 3}, "Health 3 against 2"),
        ({"faction": "wild"}, {"faction": "crown", "health": 3}, "They differ in Faction."),
        ({"upkeep": 0, "rating": 4}, {"health": 3}, "with Health 3 against 2."),
        ({"text": "Guard."}, {"health": 3}, None),
        ({"keywords": ["flying"]}, {"health": 3}, None),
        ({}, {"health": 3, "upkeep": 1}, None),
        ({}, {"health": 3, "attack": 1}, None),
        ({}, {"health": 3, "cost": 3}, None),
        ({"effects": [{"add": 1, "to": "pool"}]}, {"health": 3}, None),
    ],
)
def test_what_makes_a_card_dominated(duel, report, ours, theirs, reason):
    plain = {"cost": 2, "attack": 2, "health": 2}
    found = report(duel([{"name": "Rival"} | plain | theirs, {"name": "Ours"} | plain | ours]))
    assert pairs(found) == ([("ours", "rival")] if reason else [])
    assert not reason or reason in found["dominated"][0]["reason"]


def test_same_says_which_fields_must_match(duel, report):
    allies = [
        {"name": "Best", "cost": 1, "attack": 3, "faction": "wild", "keywords": ["shy"]},
        {"name": "Kin", "cost": 2, "attack": 3, "faction": "wild"},
        {"name": "Stranger", "cost": 3, "attack": 3, "faction": "crown"},
    ]
    found = report(duel(allies, "curves: {ally: {price: cost, buys: attack, same: [faction]}}"))
    assert pairs(found) == [("kin", "best")]


def test_dominance_agrees_with_comparing_every_pair(duel, report):
    random = Random(1)
    allies = [
        {"name": f"a{n}", "number": n, "text": random.choice(["", "Guard.", "Fly."])}
        | {name: random.randint(1, 5) for name in ("cost", "attack", "health")}
        for n in range(1, 151)
    ]

    def beats(one, other):
        gaps = [other["cost"] - one["cost"], one["attack"] - other["attack"], one["health"] - other["health"]]
        return one["text"] == other["text"] and min(gaps) >= 0 and (any(gaps) or one["number"] < other["number"])

    by_name = {ally["name"]: ally for ally in allies}
    found = dict(pairs(report(duel(allies))))
    assert list(found) == [ally["name"] for ally in allies if any(beats(other, ally) for other in allies)]
    assert all(beats(by_name[by], by_name[card]) and by not in found for card, by in found.items())
