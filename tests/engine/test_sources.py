"""Each random source against icepool or brute force, and against every way that it can be played."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import comb
from random import Random

import icepool
import pytest
from icepool import d, d6

from rulebinder.engine.compile import program_of
from rulebinder.engine.inputs import read_inputs
from rulebinder.engine.odds import chances_of
from rulebinder.engine.pools import Dice
from rulebinder.engine.program import AT_DEPTH_LIMIT
from rulebinder.engine.questions import odds_of
from rulebinder.engine.run import play
from rulebinder.engine.wording import account, plain
from rulebinder.store.load import open_game
from support import ROOT, SMALLEST_GAME, edit, findings, write_files

DEMO = ROOT / "tests/engine/odd-dice"


def game_with(steps, result="total", inputs="{}"):
    procedure = (
        f"procedures:\n  try:\n    inputs: {inputs}\n    steps: {steps}\n    result: {{value: {result}, label: X}}\n"
    )
    return SMALLEST_GAME | {"procedures/try.yaml": procedure}


def as_chances(die):
    return {str(result): Fraction(ways, die.denominator()) for result, ways in die.items()}


@pytest.mark.parametrize(
    ("roll", "expected"),
    [
        ("roll: 4dF", 4 @ icepool.Die([-1, 0, 1])),
        ("roll: d66", 10 * d6 + d6),
        ("roll: 1, sides: 66", d(66)),
        ("roll: d100", d(100)),
        ("roll: d%", d(100)),
        ("roll: 2, faces: [0, 0, 1, 1, 2, −3]", 2 @ icepool.Die([0, 0, 1, 1, 2, -3])),
        ("roll: 3, faces: [5, 0, 0, 9], keep_lowest: 2", icepool.Die([5, 0, 0, 9]).lowest(3, 2)),
        ("roll: 1d6, explode: face == 6", d6.explode(depth=9)),
        ("roll: 3D6!, explode_depth: 3", 3 @ d6.explode(depth=3)),
        ("roll: 5d10!kh2, explode_depth: 2", d(10).explode(depth=2).highest(5, 2)),
        ("roll: 2d6, explode: face >= 5, reroll: face == 1", 2 @ d6.reroll([1], depth=1).explode([5, 6], depth=9)),
        ("roll: 2d1!, explode_depth: 4, keep_highest: 1", icepool.Die([5])),
        ("roll: 4d6 kh3", d6.highest(4, 3)),
        ("roll: 4d6dl1", d6.highest(4, 3)),
        ("roll: 4d6dh", d6.lowest(4, 3)),
        ("roll: 2d20kl", d(20).lowest(2)),
        ("roll: 2d6k5", 2 @ d6),
        ("roll: 2d6kh0", icepool.Die([0])),
        ("roll: 20d6!", 20 @ d6.explode(depth=9)),
        ("roll: 9, faces: [-1000, 0, 7, 7, 1000]", 9 @ icepool.Die([-1000, 0, 7, 7, 1000])),
        ("roll: 40d20kh4", d(20).highest(40, 4)),
    ],
)
def test_dice_agree_with_icepool(make_game, roll, expected):
    game = open_game(make_game(game_with(f"[{{{roll}, tally: {{total: face}}}}]")))
    assert odds_of(game, "try", {}) == as_chances(expected)


def test_a_large_exploding_pool_with_tallies_that_pull_apart(make_game):
    steps = "[{roll: 20d6!, tally: {hits: face >= 5, ones: 0 - (face == 1)}}]"
    game = open_game(make_game(game_with(steps, result="hits + ones")))
    # A total that exploded n times is 6n and a last face. At the limit, that face is a 6.
    one_die = d6.explode(depth=9).map(lambda total: total // 6 + (total % 6 == 5) - (total % 6 == 1))
    assert odds_of(game, "try", {}) == as_chances(20 @ one_die)


def test_the_chance_of_the_depth_limit_has_its_own_key(cli, make_game):
    game = make_game(game_with("[{roll: 3d4!, explode_depth: 1, tally: {total: face}}]"))
    answer = cli("odds", game, "try", "--format", "json").json
    assert Fraction(answer["at_depth_limit"]) == 1 - Fraction(15, 16) ** 3
    assert sum(map(Fraction, answer["outcomes"].values())) == 1
    assert "counts as it fell: 17.6% (721/4096)" in cli("odds", game, "try").out


@pytest.mark.parametrize(("values", "typed"), [("[4, 6, 8]", "8"), ("[4, 6, 8]", "d8"), ("[d4, d8]", "8")])
def test_a_choice_can_be_the_size_of_a_die(make_game, values, typed):
    inputs = f"{{die: {{type: choice, values: {values}}}}}"
    steps = "[{roll: 1, sides: die, explode: face == die, explode_depth: 1, tally: {total: face}}]"
    game = open_game(make_game(game_with(steps, "total + die", inputs)))
    assert odds_of(game, "try", {"die": typed}) == as_chances(d(8).explode(depth=1) + 8)


def test_equal_states_merge_between_rolls(make_game):
    steps = "[{let: {total: 0}}" + ", {roll: 1d6, tally: {die: face}}, {let: {total: total + die}}" * 20 + "]"
    assert odds_of(open_game(make_game(game_with(steps))), "try", {}) == as_chances(20 @ d6)


def test_a_value_that_only_an_effect_or_a_field_reads_is_not_merged_away(make_game):
    steps = """[{roll: d2, tally: {first: face}}, {roll: d3, tally: {level: face}}, {roll: d1, tally: {total: face}},
      {let: {total: total}, modified_by: own}]"""
    files = game_with(steps, inputs="{held: {type: entries, of: 'kind:spell'}}")
    game = make_game(files)
    edit(game / "game.yaml", "type: integer, min: 0,", "type: amount,")
    edit(
        game / "authored/spells.yaml",
        "cost: 2",
        "cost: {formula: 10 * level}\n    effects: [{add: first + entry.cost, to: total}]",
    )
    assert odds_of(open_game(game), "try", {"held": "ember"}) == as_chances(1 + d(2) + 10 * d(3))


class EveryWay(Dice):
    """Follows one path of choices, and notes the other paths that branch off it."""

    def __init__(self, path):
        super().__init__()
        self.path, self.chance, self.others = list(path), Fraction(1), []

    def pick(self, pool, copies):
        if len(self.used) == len(self.path):
            first, *rest = [index for index, left in enumerate(copies) if left]
            self.others += [[*self.path, index] for index in rest]
            self.path.append(first)
        index = self.path[len(self.used)]
        self.used.append(index)
        self.chance *= Fraction(copies[index], sum(copies))
        return index


def assert_odds_are_those_of_every_play(game, procedure_id, given):
    program = program_of(game)
    procedure = program.procedures[procedure_id]
    inputs = read_inputs(game, procedure, given)
    played_out, stopped, paths = Counter(), 0, [[]]
    while paths:
        dice = EveryWay(paths.pop())
        played = play(program, procedure, inputs, dice)
        played_out[played.outcome] += dice.chance
        stopped += dice.chance if AT_DEPTH_LIMIT in played.values else 0
        paths += dice.others
    chances = chances_of(program, procedure, inputs)
    assert (chances.outcomes, chances.at_depth_limit) == (dict(played_out), stopped)


@pytest.mark.parametrize(
    ("procedure", "given"),
    [
        ("burst", {"count": "2", "keep": "1", "redo": "yes"}),
        ("words", {"count": "4"}),
        ("hand", {"size": "2", "more": "2", "fussy": "yes"}),
        ("pick", {"count": "2"}),
        ("sky", {}),
    ],
)
def test_the_odds_are_those_of_every_way_to_play(procedure, given):
    assert_odds_are_those_of_every_play(open_game(DEMO), procedure, given)


def random_step(random):
    test = random.choice(["true", "true", "a > b", "a == 1", "b < 2"])
    name = random.choice("ab")
    if random.random() < 0.3:
        return {"let": {name: random.choice(["a + b", "a - 1", "0", "a * b"])}, "when": test}
    if random.random() < 0.5:
        tally = random.choice(["card.cost", "card.cost > a", "card.school == 'fire'", "card == 'ember' and b"])
        reshuffle = random.random() < 0.3
        return {
            "draw": random.choice([1, 1, 2]),
            "from": "all",
            "reshuffle": reshuffle,
            "tally": {name: tally},
            "when": test,
        }
    more = random.choice(
        [{}, {"keep_lowest": 1}, {"reroll": "face == b"}, {"explode": "face == 2", "explode_depth": 1}]
    )
    return {"roll": "min(a, 2)", "sides": 2, "tally": {name: random.choice(["face", "face > b"])}, "when": test} | more


def test_random_procedures_have_the_odds_of_every_way_to_play(tmp_path):
    random = Random(1)
    procedures = {}
    for number in range(60):
        steps = [{"let": {"a": 1, "b": 1}}, *(random_step(random) for _ in range(3))]
        procedures[f"p{number}"] = {
            "steps": steps,
            "result": {"value": random.choice(["a", "b", "a + 9 * b"]), "label": "X"},
        }
    files = {name: (DEMO / name).read_text("utf-8") for name in ("game.yaml", "authored/spells.yaml")}
    files["authored/conditions.yaml"] = "kind: condition\nentries: [{name: Ember}]"
    game = open_game(write_files(tmp_path, files | {"procedures/p.yaml": json.dumps({"procedures": procedures})}))
    for procedure in procedures:
        assert_odds_are_those_of_every_play(game, procedure, {})


def test_later_draws_lack_the_cards_of_earlier_ones():
    deck = [(1, "fire")] * 3 + [(4, "fire"), (2, "frost"), (2, "frost"), (3, "frost")]
    results = Counter()
    for order in permutations(deck, 5):
        cheap = sum(cost <= 2 for cost, _ in order[:3])
        late = sum(school == "fire" and cost > cheap for cost, school in order[3:])
        results.update(str(cheap + 4 * late + chill - 2) for chill in (2, 2, 3))
    expected = {result: Fraction(ways, results.total()) for result, ways in results.items()}
    assert odds_of(open_game(DEMO), "hand", {"size": "3", "more": "2"}) == expected


def test_the_odds_of_a_hand_follow_an_import(cli, make_game, tmp_path):
    files = game_with("[{draw: 7, from: 'kind:card', tally: {total: card.cost <= 2}}]")
    game = make_game({"game.yaml": files["game.yaml"]})
    for cheap in (100, 40):
        rows = [f"Card {number},{1 if number < cheap else 5}" for number in range(300)]
        (tmp_path / "cards.csv").write_text("\n".join(["Name,Cost", *rows]), "utf-8")
        assert cli("import", tmp_path / "cards.csv", "--game", game, "--kind", "card").status == 0
        write_files(game, {"procedures/try.yaml": files["procedures/try.yaml"]})
        expected = {str(n): Fraction(comb(cheap, n) * comb(300 - cheap, 7 - n), comb(300, 7)) for n in range(8)}
        assert odds_of(open_game(game), "try", {}) == expected


def test_cards_that_lack_a_number_are_pointed_out(cli, make_game):
    game = make_game(game_with("[{draw: 1, from: all, tally: {total: card.cost <= 1}}]"))
    edit(game / "game.yaml", "condition: {}", "condition: {card: true}")
    assert "1 of the 4 cards has no cost, which counts as 0." in cli("odds", game, "try").out


def told(game, procedure_id, given, faces):
    program = program_of(game)
    procedure = program.procedures[procedure_id]
    lines = account(program, play(program, procedure, read_inputs(game, procedure, given), Dice(faces)).events)
    return [plain(line.words) + "".join(f" {change.amount}" for change in line.changes) for line in lines if line.words]


def test_namesakes_of_different_kinds_are_told_apart():
    demo = open_game(DEMO)
    assert told(demo, "words", {"spells": "ember"}, []) == ["Ember leaves you Smouldering."]
    assert odds_of(demo, "words", {"spells": "ember"}) == {"1": 1}
    assert odds_of(demo, "words", {"conditions": "ember"}) == {"0": 1}


def test_a_penalty_reads_as_a_loss_and_an_idle_entry_is_explained():
    demo = open_game(DEMO)
    assert told(demo, "words", {"count": "1", "conditions": "ember"}, []) == ["You lose 1 die of {flame}. −1"]
    assert told(demo, "words", {"conditions": "ember"}, []) == ["Smouldering has no effect here. Its rule: Lose 1 die."]


def test_an_entry_that_lifts_a_refusal_is_not_called_idle():
    given = {"powers": "mass-effect,slow", "target": "swarm"}
    assert "no effect" not in " ".join(told(open_game("ghostfield"), "use-power", given, []))


def test_a_tie_is_spoken_of_only_when_there_is_one():
    untold = open_game("untold")
    assert "tie" in told(untold, "standard-attack", {}, [7, 7])[-1]
    assert "tie" not in " ".join(told(untold, "standard-attack", {}, [8, 7]) + told(untold, "abs-challenge", {}, [3]))


def test_a_run_carries_values_that_are_not_its_inputs(make_game):
    game = open_game(make_game(game_with("[{roll: d6, tally: {total: face}}, {let: {purse: purse + total}}]")))
    program = program_of(game)
    assert play(program, program.procedures["try"], {"purse": 10}, Dice([4])).values["purse"] == 14


@pytest.mark.parametrize(
    ("step", "advice"),
    [
        ("roll: d20+5", "in a later step"),
        ("roll: 2d6 + 1d4", "a step of its own"),
        ("roll: 5d10>=8", "hits: face >= 5"),
        ("roll: 4d6r1", "reroll: face == 1"),
        ("roll: 3d6!>4", "explode: face >= 5"),
        ("roll: 3", "add 'sides' or 'faces'"),
        ("roll: 2d6, sides: 8", "only the number of dice"),
        ("roll: 4d6kh3, keep_lowest: 1", "kept once"),
        ("roll: 1d6, explode_depth: 3", "needs dice that explode"),
        ("roll: 1d6!, explode_depth: 99", "at most 20"),
        ("roll: 1, faces: [hit, miss], reroll: face == 'mis'", "Did you mean 'miss'?"),
        ("roll: 1, faces: ['a, b']", "cannot hold a comma"),
        ("draw: 1", "as in 'from: all'"),
        ("draw: 1, from: al", "Did you mean 'all'?"),
        ("draw: 1, from: 'cost>9'", "has no cards"),
        ("draw: 1, from: all", "inside a roll's 'tally'"),
        ("roll_on: rumours", "There is no table 'rumours'"),
    ],
)
def test_a_mistake_in_a_roll_gets_advice_on_its_line(cli, make_game, step, advice):
    [finding] = findings(cli, make_game(game_with(f"[{{{step}, tally: {{total: face != 0}}}}]")))
    assert (finding["line"], finding["file"].endswith("try.yaml")) == (4, True)
    assert advice in finding["message"]


def test_a_deck_cannot_be_overdrawn(cli, make_game):
    draw = "{draw: 2, from: all, tally: {total: card.cost}}"
    assert "from the 1 that the deck has left" in cli("odds", make_game(game_with(f"[{draw}, {draw}]")), "try").err


def test_bounds_on_a_range_of_results_and_on_the_average(cli, make_game):
    chapter = "# R\n\n```example\nprocedure: try\nexpect:\n  odds: {4..: 45%..55%}\n  average: 3..3.5\n```\n"
    game = make_game(game_with("[{roll: d6, tally: {total: face}}]") | {"rules/r.md": chapter})
    assert findings(cli, game) == []
    edit(game / "procedures/try.yaml", "d6", "d8")
    assert [(finding["code"], finding["line"]) for finding in findings(cli, game)] == [
        ("wrong-example", 6),
        ("wrong-example", 7),
    ]
