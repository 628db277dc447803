"""Gains for each point of price, against icepool and by hand."""

from fractions import Fraction

import icepool

from support import findings

TYPES = ("Individual", "Squad", "Swarm")
# Each Power's cost, and its Bonus dice against each Type.
STRIKE_POWERS = {
    **dict.fromkeys(["blaze", "frost-spikes", "zap"], (3, 4, 3, 2)),
    **dict.fromkeys(["firestorm", "ice-hurricane", "chain-lightning"], (3, 2, 3, 4)),
    "inferno": (5, 4, 4, 4),
    "force-attack": (4, 5, 5, 5),
    "leap-attack": (1, 2, 1, 1),
    "whirlwind-attack": (1, 1, 2, 1),
    "shadow-strike": (1, 0, 0, 0),
    "vampiric-strike": (3, 0, 0, 0),
}
ALLIES = [
    {"name": "Archer", "cost": 4, "text": "Add 2.", "effects": [{"add": 2, "to": "pool"}]},
    {"name": "Scout", "cost": 1, "text": "Add 1.", "effects": [{"add": 1, "to": "pool"}]},
    {"name": "Stray", "cost": 0, "text": "Add 1.", "effects": [{"add": 1, "to": "pool"}]},
    {"name": "Idler", "cost": 1, "faction": "wild"},
]
TABLE = "gains:\n  help:\n    of: kind:ally\n    price: cost\n    procedure: hit\n"


def cells(found, situation):
    return {row["id"]: tuple(row["situations"][situation].values()) for row in found["gains"][0]["entries"]}


def test_ghostfields_wounds_for_each_charge_die(report):
    def wounds(dice):
        return ((dice @ (icepool.d6 >= 3)) // 3).mean()

    [table] = report("ghostfield")["gains"]
    rows = {row["id"]: row["situations"] for row in table["entries"]}
    assert rows.keys() == STRIKE_POWERS.keys()
    for power, (cost, *bonuses) in STRIKE_POWERS.items():
        for target, bonus in zip(TYPES, bonuses, strict=True):
            assert Fraction(rows[power][target]["per_point"]) == (wounds(6 + bonus) - wounds(6)) / cost
    assert Fraction(rows["shadow-strike"]["Blinded Individual"]["per_point"]) == wounds(9) - wounds(6)


def test_the_best_buy_is_first_and_a_free_card_has_only_its_whole_gain(duel, report):
    assert list(cells(report(duel(ALLIES, TABLE)), "Gain").items()) == [
        ("scout", ("1/2", "1/2", None)),
        ("archer", ("1", "1/4", None)),
        ("stray", ("1/2", None, None)),
    ]


def test_a_chance_in_situations_that_already_hold_a_card_or_refuse_one(cli, duel, report):
    more = "    outcome: [1.., 2]\n    inputs: {dice: 1}\n    situations: {Led: {Allies: stray}, Wall: {armour: 9}}\n"
    game = duel(ALLIES, TABLE + more)
    found = report(game)
    assert found["gains"][0]["baselines"] == {"Led": "3/4", "Wall": "0"}
    assert cells(found, "Led")["archer"] == ("3/16", "3/64", None)
    assert cells(found, "Wall")["archer"] == (None, None, "Nothing gets past armour 9.")
    assert "Archer is refused: Nothing gets past armour 9." in cli("balance", game).out


def test_a_gain_out_of_range_is_reported_on_the_cards_price(cli, duel):
    [finding] = findings(cli, duel(ALLIES, TABLE + "    within: ..0.4\n"))
    assert (finding["code"], finding["line"]) == ("out-of-bounds", 4)
    assert finding["file"].endswith("allies.yaml")
    assert "Gain of Scout for each point of Cost, in 'Gain': 0.50, and it must be at most 0.4." in finding["message"]


def test_an_effect_that_would_be_passed_over_stops_the_report(cli, duel):
    run = cli("balance", duel([{"name": "Archer", "cost": 1, "effects": [{"add": 1, "to": "poll"}]}], TABLE))
    assert (run.status, run.out) == (1, "")
    assert "[idle-effect]" in run.err
