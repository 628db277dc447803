from fractions import Fraction

import icepool
import pytest

from support import SMALLEST_GAME


def game_with(make_game, steps, result="total"):
    procedure = (
        f"procedures:\n  try:\n    inputs: {{n: }}\n    steps: {steps}\n    result: {{value: {result}, label: Total}}\n"
    )
    return make_game(SMALLEST_GAME | {"procedures/try.yaml": procedure})


def test_json_holds_exact_fractions(cli):
    run = cli("odds", "ghostfield", "skill-check", "skill=4", "difficulty=5", "--format", "json")
    assert run.json == {
        "outcomes": {"failure": "16/81", "success-at-cost": "32/81", "success": "8/27", "success-with-benefit": "1/9"}
    }


def test_text_explains_the_pool_and_rounds_halves_up(cli):
    assert "6.3%" in cli("odds", "ghostfield", "skill-check", "skill=4", "difficulty=4").out
    assert "(Blaze +4)" in cli("odds", "ghostfield", "strike", "strike=2", "defense=2", "powers=blaze").out


def test_without_a_procedure_it_lists_them(cli):
    run = cli("odds", "untold")
    assert (run.status, run.err) == (0, "")
    assert "standard-attack: atk, def\n" in run.out
    assert cli("odds", "untold", "--format", "json").json["procedures"]["standard-attack"] == ["atk", "def"]


def test_a_pool_below_zero_is_explained(cli, make_game):
    game = game_with(make_game, "[{roll: n, sides: 6, tally: {total: face}}]")
    assert "none are rolled" in cli("odds", game, "try", "n=-1").out
    assert "none are rolled" not in cli("odds", game, "try", "n=0").out


@pytest.mark.parametrize(
    ("powers", "most"),
    [("blaze", 4), ("firestorm", 4), ("whirlwind-attack,leap-attack", 4), ("shadow-strike,power-strike", 3)],
)
def test_the_gm_grants_no_more_than_a_strike_powers_own_dice(cli, powers, most):
    def run(*more):
        return cli("odds", "ghostfield", "achievement", "skill=3", "strike=1", "difficulty=6", "--format=json", *more)

    assert run(f"powers={powers}", f"gm-dice={most}").json == run(f"bonus={most}").json
    assert f"here {most}, not {most + 1}" in run(f"powers={powers}", f"gm-dice={most + 1}").err


def test_leadership_lets_a_helper_use_heroics(cli):
    def run(*more):
        return cli("odds", "ghostfield", "combined-achievement", "strike=2", "difficulty=6", "--format=json", *more)

    assert run("powers=leadership", "helper-powers=heroics").json == run("bonus=4").json
    assert "only if the leader has Leadership" in run("helper-powers=heroics").err
    assert "once in a roll" in run("powers=leadership,heroics", "helper-powers=heroics").err


@pytest.mark.parametrize(
    ("inputs", "rule"),
    [
        ("achievement strike=1 powers=blaze,zap gm-dice=2", "only with their own element"),
        ("achievement strike=1 powers=vampiric-strike gm-dice=1", "here 0, not 1"),
        ("combined-maneuver powers=eidolon-skill-boost", "cannot lead"),
        ("combined-maneuver helper-powers=squad-tactics,squad-tactics", "only once"),
    ],
)
def test_other_rolls_refuse_what_the_rules_forbid(cli, inputs, rule):
    assert rule in cli("odds", "ghostfield", *inputs.split()).err


def test_inputs_as_people_type_them(cli):
    plain = ["strike=9", "target=squad", "powers=strike-boost,strike-boost,leap-attack", "reroll=true"]
    typed = [
        "Strike=+9",
        "target=Squad",
        "powers=STRIKE BOOST, Strike-Boost,",
        "powers=power:leap_attack",
        "reroll=Yes",
    ]
    runs = [cli("odds", "ghostfield", "strike", *each, "conditions=", "--format", "json") for each in (plain, typed)]
    assert runs[0].json == runs[1].json


@pytest.mark.parametrize(
    ("inputs", "rule"),
    [
        ("strike=7", "at most 6 Strike dice, not 7. Strike Boost raises"),
        ("strike=2 action=3", "0 to 2 Action dice"),
        ("strike=2 powers=blaze,zap", "combine only with their own element"),
        ("strike=2 powers=heroics", "Heroics is an Achievement Power"),
        ("strike=2 powers=blaze,blaze", "Blaze lacks the Multiple keyword"),
        ("strike=2 bonus=99", "at most 100 dice"),
    ],
)
def test_a_refusal_quotes_the_rule(cli, inputs, rule):
    run = cli("odds", "ghostfield", "strike", *inputs.split())
    assert (run.status, run.out) == (1, "")
    assert rule in run.err


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("standard-atack", "Did you mean 'standard-attack'?"),
        ("standard-attack attk=1", "Did you mean 'atk'?"),
        ("standard-attack atk=1.5", "whole number"),
        ("standard-attack atk", "NAME=VALUE"),
        ("standard-attack atk=1 ATK=2", "given twice"),
        ("healing used-today=perhaps", "true or false"),
    ],
)
def test_wrong_usage_says_what_to_type(cli, arguments, advice):
    run = cli("odds", "untold", *arguments.split())
    assert run.status == 2
    assert advice in run.err


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("roll: 4d6, keep_highest: 3", icepool.d6.highest(4, 3)),
        ("roll: 2d20, keep_lowest: 1", icepool.d20.lowest(2, 1)),
        ("roll: 3d4, reroll: face == 1, keep_highest: 2", icepool.d4.reroll([1], depth=1).highest(3, 2)),
        ("roll: 0, sides: 6", icepool.Die([0])),
    ],
)
def test_other_dice_need_no_code(cli, make_game, step, expected):
    game = game_with(make_game, f"[{{{step}, tally: {{total: face}}}}]")
    outcomes = cli("odds", game, "try", "--format", "json").json["outcomes"]
    assert outcomes == {str(total): str(Fraction(ways, expected.denominator())) for total, ways in expected.items()}


def test_one_roll_can_size_the_next(cli, make_game):
    game = game_with(make_game, "[{roll: d3, tally: {count: face}}, {roll: count, sides: 4, tally: {total: face}}]")
    expected = icepool.d(3) @ icepool.d4
    outcomes = cli("odds", game, "try", "--format", "json").json["outcomes"]
    assert outcomes == {str(total): str(Fraction(ways, expected.denominator())) for total, ways in expected.items()}


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[{roll: 100d1000, tally: {total: face}}]", "more than 2,000,000 steps"),
        ("[{roll: 100d1000!, explode_depth: 20, tally: {total: 0}}]", "thousands of digits"),
        ("[{roll: d5000, tally: {total: face}}]", "1 to 1000 sides"),
        ("[{let: {total: 1}}, {again: Once more., when: true}]", "without end"),
        ("[{let: {total: 1 // n}}]", "try.yaml:4:"),
        ("[{let: {total: \"'many'\"}}]", "A number is needed"),
        ("[{do: try}]", "circle"),
        ("[{let: {total: 1}, modified_by: nobody}]", "has the side 'nobody'"),
    ],
)
def test_what_cannot_be_worked_out_is_an_error(cli, make_game, steps, message):
    run = cli("odds", game_with(make_game, steps), "try")
    assert run.status == 1
    assert message in run.err


def test_exploding_dice_print_a_table_that_can_be_read(cli, make_game):
    game = game_with(make_game, "[{roll: 8d6!, tally: {total: face}}]")
    lines = cli("odds", game, "try").out.splitlines()
    assert len(lines) < 100
    assert max(map(len, lines)) < 120
    assert "Rarer results, up to 480, are listed by --format json." in lines
    assert "480" in cli("odds", game, "try", "--format", "json").json["outcomes"]
