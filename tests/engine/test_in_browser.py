"""The JavaScript engine against the Python one, and the examples as a reader uses them."""

import json
import shutil
from fractions import Fraction
from random import Random

import pytest

from rulebinder.cli.app import main
from rulebinder.engine.chart import chart_rows
from rulebinder.engine.compile import program_of
from rulebinder.engine.phrases import plain
from rulebinder.engine.program import RunError
from rulebinder.engine.run import RefusedError, odds, play
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.expression import ExpressionError, parse_expression
from rulebinder.site.browser.examples_data import data_script
from rulebinder.site.browser.scripts import link
from rulebinder.site.content.examples import entry_html
from rulebinder.store.load import open_game
from support import CONTENT, ROOT, SMALLEST_GAME, write_files

CASES = 2000
SCRIPTS = ROOT / "site_templates/js"
HOSTILE = "<img src=x onerror=alert(1)></script>"
OTHER_DICE = SMALLEST_GAME | {
    "procedures/rolls.yaml": f"""
        procedures:
          pick:
            name: "{HOSTILE}"
            explains: ["spell:ember"]
            inputs:
              count: {{min: 0, max: 4, example: 3}}
              low: {{type: flag, label: "{HOSTILE}"}}
              notes: {{type: text, many: true}}
            steps:
              - {{roll: count, sides: 8, keep_highest: 2, reroll: face == 1, when: not low, tally: {{total: face}}}}
              - {{roll: count, sides: 4, keep_lowest: 1, when: low, tally: {{total: face}}}}
              - {{roll: total // 4 - 1, sides: 3, tally: {{more: face - 4}}, say: "{HOSTILE} {{more}} {{notes}}"}}
            result: {{value: (more - total) // 3, label: Score}}
    """
}
HARNESS = """
import { evaluate, RunError } from "./expression.js";
import { exact, percent } from "./fraction.js";
import { odds, play } from "./run.js";
const attempt = (work) => {
  try { return work(); } catch (error) {
    if (error instanceof RunError) return error.refusals ? error.message : null;
    throw error;
  }
};
globalThis.formulas = (trees, values) =>
  trees.map((tree) => attempt(() => evaluate(tree, new Map(Object.entries(values)))));
globalThis.cases = (cases) => JSON.stringify(JSON.parse(cases).map(([game, id, inputs, faces]) => attempt(() => {
  const { program } = globalThis.rulebinderMechanics.get(game);
  const chances = [...odds(program, program.procedures[id], inputs)];
  const { outcome, lines } = play(program, program.procedures[id], inputs, () => faces.shift());
  const told = lines.map(({ words, changes, dice }) => [
    words.map(({ text }) => text).join(""),
    changes.map(({ entry, amount }) => [entry.link, amount]),
    dice.map(({ face, was, kept, marks }) => [face, was, kept, marks]),
  ]);
  return [chances.map(([label, chance]) => [label, exact(chance), percent(chance)]), outcome, told];
})));
"""


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folders = [CONTENT / "ghostfield", CONTENT / "untold", CONTENT / "starter"]
    return [open_game(folder) for folder in (*folders, write_files(tmp_path_factory.mktemp("demo"), OTHER_DICE))]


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
    if random.random() < (0.8 if spec.folded or spec.shown_when is not True else 0.3) - 0.3 * bool(spec.side):
        return spec.example
    if spec.side:
        return [random.choice(spec.offers or spec.accepts) for _ in range(random.randint(0, 3))]
    if spec.type == "number":
        return random.randint(-3 if spec.min is None else spec.min, 6 if spec.max is None else spec.max)
    return random.choice({"flag": [True, False], "text": [["a", "b"]]}.get(spec.type) or list(dict(spec.choices)))


def in_python(random, program, procedure, inputs, faces):
    def next_face(sides):
        faces.append(random.randint(1, sides))
        return faces[-1]

    try:
        chances, played = odds(program, procedure, inputs), play(program, procedure, inputs, next_face)
    except (RefusedError, RunError) as error:
        return str(error).replace("\n  ", "\n") if isinstance(error, RefusedError) else None
    assert sum(chances.values()) == Fraction(1)
    rows = [row for row in chart_rows(procedure, [chances]) if row.outcome in chances]
    told = [
        [
            plain(line.words),
            [[change.entry.link, change.amount] for change in line.changes],
            [[die.face, die.was, die.kept, die.marks] for die in line.dice],
        ]
        for line in played.lines
    ]
    return [[[row.outcome, row.bars[0].exact, row.bars[0].percent] for row in rows], played.outcome, told]


def test_javascript_agrees_with_python(harness, games):
    random = Random(4)
    choices = [(game, each) for game in games for each in program_of(game).procedures.values() if each.has_odds]
    weights = [1 + len(procedure.steps) ** 0.5 for _, procedure in choices]
    cases, expected = [], []
    for game, procedure in random.choices(choices, weights, k=CASES):
        inputs, faces = {spec.name: random_input(random, spec) for spec in procedure.inputs}, []
        expected.append(in_python(random, program_of(game), procedure, inputs, faces))
        cases.append([game.id, procedure.id, inputs, faces])
    actual = json.loads(harness.evaluate("text => cases(text)", json.dumps(cases)))
    for case, ours, theirs in zip(cases, expected, actual, strict=True):
        assert theirs == ours, case
    worked = {(case[0], case[1]) for case, result in zip(cases, expected, strict=True) if isinstance(result, list)}
    assert len(worked) == len(choices)
    assert sum(isinstance(result, list) for result in expected) > CASES * 0.6


def random_formula(random, depth):
    if depth == 0:
        return random.choice(
            ["0", "1", "-7", "3", "99999999", "true", "'a'", "''", "word", "items", "[]", "constructor"]
        )
    forms = [f"{{}} {sign} {{}}" for sign in ("+", "-", "*", "//", "<", ">=", "==", "!=", "in", "not in", "and", "or")]
    forms += ["not {}", "min({}, {})", "max({}, {})", "len({})", "missing({}, {})", "[{}, {}]", "{} if {} else {}"]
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


@pytest.fixture(scope="module")
def site(tmp_path_factory, games):
    out = tmp_path_factory.mktemp("built") / "site"
    with pytest.raises(SystemExit) as stop:
        main(["build", "ghostfield", str(games[-1].root), "--no-cards", "--out", str(out)])
    assert not stop.value.code
    return out


@pytest.fixture
def visit(browser, site):
    contexts, errors = [], []

    def open_page(path, query="", **options):
        contexts.append(browser.new_context(viewport={"width": 360, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((site / path).as_uri() + query)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


FIRESTORM = "ghostfield/power/firestorm.html"


def test_a_reader_changes_rolls_and_shares_an_example(visit):
    page = visit(FIRESTORM)
    example = page.locator(".rb-example")
    example.get_by_role("button", name="Increase Strike dice").click()
    example.get_by_role("button", name="Squad").click()
    example.get_by_role("button", name="Add").first.click()
    example.get_by_label("Find by name").fill("surge")
    example.get_by_role("button", name="Elemental Surge").click()
    example.get_by_role("button", name="Roll", exact=True).click()
    assert example.locator(".rb-ex-die").count() == 5 + 1 + 3 + 2
    assert "With Firestorm" in example.inner_text()
    shared = visit(FIRESTORM, "?" + page.url.partition("?")[2])
    assert shared.locator(".rb-example-result").text_content() == example.locator(".rb-example-result").text_content()
    example.get_by_role("spinbutton", name="Strike dice").fill("7")
    assert "at most 6 Strike dice" in example.get_by_role("alert").inner_text()
    example.get_by_role("button", name="Reset").click()
    assert "?" not in page.url
    example.locator(".rb-ex-account").get_by_role("link", name="Defense").evaluate("link => location = link.href")
    page.wait_for_url("**/term/defense.html")


@pytest.mark.parametrize("path", [FIRESTORM, "ghostfield/condition/hexed.html", "ghostfield/power/strike-boost.html"])
def test_without_javascript_the_same_case_is_worked_out(visit, path):
    def told(page):
        for fold in page.locator(".rb-ex-odds summary").all():
            fold.click()
            page.locator(".rb-example td").first.wait_for()
        parts = ".rb-ex-bars, .rb-ex-outcome, .rb-ex-account, .rb-ex-aside, .rb-example th, .rb-example td, .rb-ex-die"
        return ["".join(text.split()) for text in page.locator(parts).all_text_contents()]

    still = told(visit(path, java_script_enabled=False))
    assert len(still) > 2
    assert still == told(visit(path))


def test_an_open_table_follows_the_controls(visit):
    page = visit(FIRESTORM)
    page.locator("summary", has_text="Table").click()
    chances = page.locator(".rb-example td:first-of-type")
    chances.first.wait_for()
    before = chances.all_inner_texts()
    page.get_by_role("button", name="Increase Strike dice").click()
    assert before != chances.all_inner_texts() == page.locator(".rb-ex-bar:nth-child(2)").all_inner_texts()


def test_a_mangled_address_keeps_the_starting_values(visit):
    query = "?strike=9,x,&strike.strike=lots&strike.target=moon&strike.powers=constructor,power:firestorm"
    assert visit(FIRESTORM, query).locator(".rb-ex-die").count() == 9


def test_a_games_words_stay_text(visit, games):
    assert "<img" not in entry_html(games[-1], games[-1].entry("spell", "ember"))
    example = visit("demo/spell/ember.html", f"?pick.notes={HOSTILE}").locator(".rb-example")
    assert example.locator(".rb-ex-account").inner_text().count(HOSTILE) == 2
    assert example.locator("img").count() == 0


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_an_unfolded_example_is_accessible_and_fits_a_phone(visit, theme):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.is_file():
        pytest.skip("run `npm install` for axe-core")
    page = visit(FIRESTORM, "?strike.bonus=21&strike.reroll=true", color_scheme=theme)
    for opener in (*page.locator(".rb-example summary").all(), page.locator(".rb-ex-add").first):
        opener.click()
    page.evaluate(axe.read_text("utf-8"))
    assert page.evaluate("axe.run('.rb-example').then(({violations}) => violations.map(({id}) => id))") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
