"""`validate` holds bounds, and places each mistake in balance.yaml."""

import re

import pytest

from support import ROOT, edit, findings, write_files

ALLIES = [
    {"name": "Squire", "cost": 1, "attack": 1, "faction": "crown", "quantity": 3},
    {"name": "Wolf", "cost": 2, "attack": 2, "faction": "wild", "quantity": 2},
    {
        "name": "Bear",
        "cost": 4,
        "attack": 4,
        "faction": "wild",
        "text": "Add 1.",
        "effects": [{"add": 1, "to": "pool"}],
    },
]
HAND = "{value: cheap, label: Cheap cards}"


def bound(words):
    return f"bounds:\n  it: {{{words}}}\n"


@pytest.mark.parametrize(
    ("words", "value", "holds"),
    [
        ("count: cost<=2, within: 5..", "5", True),
        ("count: cost<=2, within: ..4", "5", False),
        ("count: '', within: 6", "6", True),
        ("count: cost<=2, within: 80%..90%", "5/6", True),
        ("count: cost<=2, among: 'faction:wild', within: 70%..", "2/3", False),
        ("count: cost<=2, deck: wild, within: 2", "2", True),
        ("count: cost<=2, deck: wild, within: 66.7%", "2/3", True),
        ("procedure: hit, outcome: 1.., within: 60%..75%", "3/4", True),
        ("procedure: hit, outcome: [0, 2], within: 60%..80%", "1/2", False),
        ("procedure: hit, inputs: {allies: bear}, within: 1..1.4", "3/2", False),
    ],
)
def test_validate_and_the_report_agree_on_a_bound(cli, duel, report, words, value, holds):
    game = duel(ALLIES, bound(words))
    [shown] = report(game)["bounds"]
    assert (shown["value"], shown["holds"]) == (value, holds)
    assert [(f["code"], f["line"]) for f in findings(cli, game)] == ([] if holds else [("out-of-bounds", 2)])


def test_the_change_that_breaks_a_bound_fails_validation(cli, copy_game):
    game = copy_game("starter")
    assert cli("validate", game, "--strict").status == 0
    edit(game / "procedures/haggle.yaml", "roll: 2d6", "roll: 2d4")
    run = cli("validate", game)
    assert run.status == 1
    assert "Chance of Deal or Bargain in Haggle: 37.5%, and it must be 60% to 80%." in run.out


def test_the_odds_of_an_opening_hand_follow_the_deck(cli, duel):
    game = duel(ALLIES, bound("procedure: hand, outcome: 1.., within: 80%.."))
    steps = "[{draw: 2, from: all, tally: {cheap: card.cost <= 1}}]"
    write_files(game, {"procedures/hand.yaml": f"procedures:\n  hand:\n    steps: {steps}\n    result: {HAND}\n"})
    assert findings(cli, game) == []
    edit(game / "authored/allies.yaml", "quantity: 3", "quantity: 2")
    [finding] = findings(cli, game)
    assert "Chance that Cheap cards in Hand is at least 1: 70%, and it must be at least 80%." in finding["message"]


def test_a_figure_is_never_rounded_into_its_range(cli, duel):
    [finding] = findings(cli, duel(ALLIES, bound("count: cost<=2, within: ..83.3%")))
    assert "83.33%, and it must be at most 83.3%" in finding["message"]


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("authored/allies.yaml", "entries:", "entries: [", "yaml-syntax"),
        ("procedures/hit.yaml", "steps:", "steps: [", "yaml-syntax"),
        ("procedures/hit.yaml", "pool: dice", "pool: dise", "unknown-name"),
    ],
)
def test_an_error_elsewhere_breaks_no_bound(cli, duel, file, old, new, code):
    balance = bound("count: cost<=2, within: 5") + "  odds: {procedure: hit, inputs: {allies: bear}, within: 1..2}\n"
    game = duel(ALLIES, balance + "gains: {help: {of: 'kind:ally', price: cost, procedure: hit}}\n")
    edit(game / file, old, new)
    found = findings(cli, game)
    assert code in [finding["code"] for finding in found]
    assert not any(finding["file"].endswith("balance.yaml") for finding in found)


WHOLE = """\
curves:
  ally:
    price: cost
    buys:
      - attack
      - health
    of: cost>0
gains:
  help:
    of: kind:ally
    price: cost
    procedure: hit
    input: allies
    inputs:
      dice: 3
    situations:
      Armoured:
        armour: 1
bounds:
  cheap:
    count: cost<=2
    deck: wild
    within: 1..
  hits:
    procedure: hit
    inputs: {allies: [bear]}
    outcome: 1..
    within: 50%..99%
  mean: {procedure: hit, within: 0..2}
"""


@pytest.mark.parametrize(
    ("old", "new", "code", "advice"),
    [
        ("  ally:", "  alley:", "unknown-kind", "Did you mean 'ally'?"),
        ("price: cost", "price: cots", "unknown-field", "Did you mean 'cost'?"),
        ("- health", "- helth", "unknown-field", "Did you mean 'health'?"),
        ("- health", "- faction", "bad-balance", "does not hold one number"),
        ("of: cost>0", "of: cots>0", "bad-balance", "Did you mean 'cost'?"),
        ("of: cost>0", "tolerence: 2", "unknown-field", "Did you mean 'tolerance'?"),
        ("of: cost>0", "tolerance: 0", "out-of-range", "at least"),
        ("of: kind:ally", "of: kind:alley", "bad-balance", "Did you mean 'ally'?"),
        ("price: cost\n    procedure", "price: coast\n    procedure", "unknown-field", "Did you mean 'cost'?"),
        ("procedure: hit", "procedure: hti", "bad-balance", "It has: hit."),
        ("input: allies", "input: alies", "bad-balance", "Did you mean 'allies'?"),
        ("dice: 3", "dice: three", "bad-balance", "whole number"),
        ("armour: 1", "armor: 1", "bad-balance", "Did you mean 'armour'?"),
        ("count: cost<=2", "count: cost<=two", "bad-balance", "not a number"),
        ("count: cost<=2", "count: faction:wilde", "bad-balance", "Did you mean 'wild'?"),
        ("count: cost<=2", "count: keywords>2", "bad-balance", "holds words"),
        ("deck: wild", "among: cost>9", "bad-balance", "no cards to count among"),
        ("deck: wild", "deck: wilde", "bad-balance", "Did you mean 'wild'?"),
        ("within: 1..", "within: 1 to 5", "bad-value", "such as 60%..80%"),
        ("within: 1..", "within: 5..1", "bad-value", "lower figure first"),
        ("[bear]", "[baer]", "bad-balance", "Did you mean 'bear'?"),
        ("[bear]}", "[bear], armour: 9}", "bad-balance", "Nothing gets past armour 9."),
        ("outcome: 1..", "outcome: hit", "bad-balance", "is not a result"),
        ("within: 50%..99%", "within: ..99", "bad-balance", "write it with %"),
        ("within: 0..2", "within: 60%..", "bad-balance", "add 'outcome'"),
        ("{procedure: hit, within", "{within", "bad-value", "either 'count'"),
    ],
)
def test_a_mistake_is_reported_on_its_line_by_both_commands(cli, duel, old, new, code, advice):
    game = duel(ALLIES, WHOLE)
    line = edit(game / "balance.yaml", old, new)
    [finding] = findings(cli, game)
    assert (finding["code"], finding["line"]) == (code, line)
    assert advice in finding["message"]
    run = cli("balance", game)
    assert (run.status, run.out) == (1, "")
    assert f"balance.yaml:{line}:" in run.err


def test_a_roll_with_named_outcomes_has_no_average(cli, copy_game):
    game = copy_game("starter")
    (game / "balance.yaml").write_text(bound("procedure: haggle, within: 1..2"), "utf-8")
    [finding] = findings(cli, game)
    assert "Add 'outcome', with any of: refused, deal, bargain." in finding["message"]


def test_the_manuals_examples_for_ghostfield(copy_game, report):
    manual = (ROOT / "docs/balance.md").read_text("utf-8")
    blocks = [block for block in re.findall(r"(?s)```yaml\n(.*?)```", manual) if "procedure: strike" in block]
    game = copy_game("ghostfield")
    (game / "balance.yaml").write_text("".join(blocks), "utf-8")
    found = report(game)
    assert [each["holds"] for each in found["bounds"]] == [True, True]
    assert list(found["gains"][0]["baselines"]) == ["Individual", "Squad", "Swarm"]
