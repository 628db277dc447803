"""The page's engine against Python's, through the code that the page itself runs."""

import json
import shutil
from dataclasses import asdict, replace
from fractions import Fraction
from random import Random

import pytest

from rulebinder.engine.compile import program_of
from rulebinder.engine.examples import Example, inputs_in_effect, pinned_inputs
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.pools import Dice
from rulebinder.engine.program import RunError
from rulebinder.engine.questions import procedures_with_odds
from rulebinder.engine.run import play
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.expression import ExpressionError, parse_expression
from rulebinder.site.browser.examples_data import data_script
from rulebinder.site.browser.scripts import link
from rulebinder.site.content.examples import work_out, worked_html
from rulebinder.store.load import open_game
from support import CONTENT, ROOT

CASES = 2000
DRAWN_CASES = 150
SCRIPTS = ROOT / "site_templates/js"
# `workOut` is all that a live example calls between its controls and its drawing.
HARNESS = """
import { evaluate, RunError } from "./expression.js";
import { exact } from "./fraction.js";
import { workOut } from "./page/work.js";
const attempt = (work) => {
  try { return work(); } catch (error) {
    if (error instanceof RunError) return error.refusals ? error.message : null;
    throw error;
  }
};
globalThis.formulas = (trees, values) =>
  trees.map((tree) => attempt(() => evaluate(tree, new Map(Object.entries(values)))));
globalThis.cases = (starts) => JSON.stringify(JSON.parse(starts).map((start) => attempt(() => {
  const { outcome, lines, dice, series } = workOut(rulebinderMechanics.get(start.game).program, start, start);
  const odds = series.map((each) => [...each].map(([label, chance]) => [label, exact(chance)]));
  return { outcome, lines, dice, odds };
})), (key, value) => (key === "link" && !value ? undefined : value));
"""
# Each part that both draw, with what a reader sees or hears of it.
SEEN = """() => [...document.querySelectorAll(".rb-example")].map((example) => {
  const parts = `.rb-ex-lead, .rb-ex-refusal, .rb-ex-odds .rb-ex-caption, .rb-ex-legend, .rb-ex-bars li, .rb-ex-aside,
    .rb-ex-outcome, .rb-ex-tray, .rb-ex-account, .rb-ex-odds tr`;
  const drawn = [...example.querySelectorAll(parts)].map((part) => part.outerHTML);
  return drawn.map((html) => html.replaceAll(' role="status"', "").replaceAll('="~/', '="').replace(/\\s/g, ""));
})"""


@pytest.fixture(scope="module")
def games():
    folders = [CONTENT / "ghostfield", CONTENT / "untold", CONTENT / "starter"]
    return [open_game(folder) for folder in (*folders, ROOT / "tests/engine/odd-dice")]


@pytest.fixture(scope="module")
def harness(browser, games, tmp_path_factory):
    folder = shutil.copytree(SCRIPTS, tmp_path_factory.mktemp("harness") / "js") / "engine"
    (folder / "harness.js").write_text(HARNESS, "utf-8")
    page = browser.new_page()
    for script in (*map(data_script, games), link(folder / "harness.js")):
        page.add_script_tag(content=script)
    yield page
    page.close()


def random_input(random, spec):
    is_usually_left_alone = spec.folded or spec.shown_when is not True
    if random.random() < (0.8 if is_usually_left_alone else 0.3) - (0.3 if spec.side else 0):
        return spec.example
    if spec.side:
        return random.choices(list(spec.offers or spec.accepts), k=random.randint(0, 3))
    if spec.type == "number":
        return random.randint(-3 if spec.min is None else spec.min, 6 if spec.max is None else spec.max)
    return random.choice({"flag": [True, False], "text": [["a", "b"]]}.get(spec.type) or list(dict(spec.choices)))


def random_examples(games, random, count):
    """Each procedure comes first with its own example values. Half state their inputs, and some compare an entry."""
    choices = [(game, procedure) for game in games for procedure in procedures_with_odds(game).values()]
    weights = [1 + len(procedure.steps) ** 0.5 for _, procedure in choices]
    for index, (game, procedure) in enumerate(choices + random.choices(choices, weights, k=count - len(choices))):
        is_first = index < len(choices)
        inputs = {spec.name: spec.example if is_first else random_input(random, spec) for spec in procedure.inputs}
        held = [key for spec in procedure.inputs if spec.side for key in inputs[spec.name]]
        compare = random.choice(held) if held and random.random() < 0.3 else ""
        stated = tuple(inputs) if random.random() < 0.5 else ()
        example = Example(procedure, procedure.name, inputs, stated, procedure.place, compare)
        dice = Dice(random=random.random)
        try:
            play(program_of(game), procedure, inputs_in_effect(program_of(game), example), dice)
        except (RefusedError, RunError):
            dice.used.clear()
        yield game, replace(example, dice=tuple(dice.used))


def in_python(game, example):
    try:
        worked = work_out(game, example)
    except RefusedError as error:
        return str(error).replace("\n  ", "\n")
    except RunError:
        return None
    odds = []
    for series in range(len(worked.rows[0].bars)):
        odds.append([[row.outcome, row.bars[series].exact] for row in worked.rows if row.bars[series].exact != "0"])
        assert sum(Fraction(chance) for _, chance in odds[-1]) == 1
    lines = json.loads(json.dumps([asdict(line) for line in worked.lines]).replace(', "link": ""', ""))
    return {"outcome": worked.outcome, "lines": lines, "dice": worked.dice, "odds": odds}


def test_javascript_agrees_with_python(harness, games):
    examples = list(random_examples(games, Random(4), CASES))
    starts = []
    for game, example in examples:
        start = {"game": game.id, "procedure": example.procedure.id, "inputs": example.inputs, "dice": example.dice}
        starts.append(start | {"compare": example.compare, "pinned": pinned_inputs(program_of(game), example)})
    expected = [in_python(game, example) for game, example in examples]
    actual = json.loads(harness.evaluate("text => cases(text)", json.dumps(starts)))
    for start, ours, theirs in zip(starts, expected, actual, strict=True):
        assert theirs == ours, start
    worked = [start for start, result in zip(starts, expected, strict=True) if isinstance(result, dict)]
    assert {(start["game"], start["procedure"]) for start in worked} == {(s["game"], s["procedure"]) for s in starts}
    assert len(worked) > CASES * 0.6


def test_the_pages_own_script_draws_what_python_drew(browser, games):
    drawn = []
    for game, example in random_examples(games, Random(6), DRAWN_CASES):
        if in_python(game, example) is not None:
            drawn.append(worked_html(game, example))
    page = browser.new_page()
    page.set_content("".join(drawn))
    by_python = page.evaluate(SEEN)
    for script in (*map(data_script, games), link(SCRIPTS / "engine/main.js")):
        page.add_script_tag(content=script)
    page.evaluate("document.querySelectorAll('.rb-ex-odds details').forEach((fold) => (fold.open = true))")
    page.wait_for_function("!document.querySelector('.rb-ex-odds:not([hidden]) .rb-scroll:empty')")
    assert page.locator(".rb-ex-reset").count() == len(drawn) > DRAWN_CASES * 0.9
    for ours, theirs in zip(by_python, page.evaluate(SEEN), strict=True):
        is_refused = "rb-ex-refusal" in ours[0]
        assert ours == (theirs[:1] if is_refused else theirs)
    page.close()


def random_formula(random, depth):
    if depth == 0:
        leaves = ["0", "1", "-7", "3", "99999999", "true", "'a'", "''", "'3'", "'d3'", "word", "items", "[]"]
        return random.choice([*leaves, "constructor"])
    forms = [f"{{}} {sign} {{}}" for sign in ("+", "-", "*", "//", "<", ">=", "==", "!=", "in", "not in", "and", "or")]
    forms += ["not {}", "min({}, {})", "max({}, {})", "len({})", "missing({}, {})", "[{}, {}]", "{} if {} else {}"]
    forms += ["count({}, {})"]
    return "(" + random.choice(forms).format(*(random_formula(random, random.randrange(depth)) for _ in range(3))) + ")"


def test_both_evaluators_agree_on_odd_formulas(harness):
    random, values = Random(5), {"word": "a🎲b", "items": ["a", 1]}
    trees = [parse_expression(random_formula(random, 3)) for _ in range(3000)]
    results = harness.evaluate("text => JSON.stringify(formulas(...JSON.parse(text)))", json.dumps([trees, values]))
    for tree, theirs in zip(trees, json.loads(results), strict=True):
        try:
            ours = evaluate(tree, values)
        except ExpressionError:
            ours = None
        assert json.dumps(theirs) == json.dumps(ours), tree
