"""The page and `validate` must find the same broken rules in any build."""

import shutil
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from rulebinder.engine.examples import placed_inputs
from rulebinder.engine.sheets import creation_procedures, inputs_of_entry, sheet_of
from rulebinder.model.files.builds import build_id
from rulebinder.store.load import open_game
from support import findings

BUILDS_EACH = 30
TEXTS = [
    "",
    " ",
    "no",
    "007",
    "~",
    "a, b",
    "x: y # z",
    "- [1, {2}]",
    '"it\'s" \\n',
    "*a &b !c |d",
    "[[gone]] {sun} <b>",
    "line\nbreak\u2028\x85\x00\x7f",
    "\ufeff火 🦋 \ud83d",
]
# Opens each link in turn, and reads the page as a player would.
READ_PAGE = """async (fragments) => {
  const read = [];
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
  for (const fragment of fragments) {
    const opened = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = fragment;
    await opened;
    document.querySelector(".rb-bd-yaml").click();
    read.push({
      isLegal: texts(".rb-bd-bar b")[0] === "Legal",
      rules: texts(".rb-bd-checks p"),
      figures: texts(".rb-bd-sheet .rb-ex-figures div"),
      yaml: document.querySelector(".rb-bd-out textarea").value,
    });
  }
  return read;
}"""


def legal_starts(game, procedure):
    if procedure.id == "market-deck":
        wares = ["candle-stub", "odd-sock", "overripe-plum", "grandmothers-cardigan"]
        return [{"wares": [f"ware:{ware}" for ware in wares] * 3}]
    if procedure.id == "enemy":
        return [inputs_of_entry(game, procedure, entry) for entry in game.entries_of("stat-block")]
    builds = [build for build in game.builds if build.value.rules == procedure.id]
    starts = [placed_inputs(game, procedure, build.value.choices, build.place) for build in builds]
    return starts or [{spec.name: spec.default for spec in procedure.inputs}]


def changed(random, spec, value):
    if spec.many:
        pool = list(spec.accepts) or TEXTS
        kept = random.sample(list(value), max(len(value) - random.choice([0, 1, 1]), 0))
        return kept + random.choices(pool, k=random.choice([0, 1, 1, 2]))
    if spec.type == "number":
        return value + random.randint(-2, 2)
    if spec.type == "choice":
        return random.choice(spec.choices)[0]
    return not value if spec.type == "flag" else random.choice(TEXTS)


def random_choices(random, procedure, starts):
    """A legal build with a few changes, so that some are still legal."""
    start = random.choice(starts)
    choices = {spec.id: start[spec.name] for spec in procedure.inputs}
    lists = [spec for spec in procedure.inputs if spec.side]
    for spec in random.choices([*procedure.inputs, *lists, *lists], k=random.randint(1, 3)):
        choices[spec.id] = changed(random, spec, choices[spec.id])
    return choices


@pytest.mark.parametrize("game_id", ["ghostfield", "starter", "expedition"])
def test_the_page_and_validate_agree_on_random_builds(game_id, games, open_builder, link_to, cli, tmp_path):
    game = open_game(games[game_id])
    folder = Path(shutil.copytree(games[game_id], tmp_path / game_id))
    (folder / "builds").mkdir(exist_ok=True)
    random = Random(game_id)
    on_page = {}
    for rules, procedure in creation_procedures(game).items():
        starts = legal_starts(game, procedure)
        links = []
        for number in range(BUILDS_EACH):
            choices = random_choices(random, procedure, starts)
            links.append(link_to(game_id, rules, choices, name=f"B{number}", text=random.choice(TEXTS)))
        read = open_builder(f"{game_id}/{rules}").evaluate(READ_PAGE, links)
        assert {each["isLegal"] for each in read} == {True, False}
        for number, each in enumerate(read):
            on_page[f"{rules}-{number}"] = each
            (folder / "builds" / f"{rules}-{number}.yaml").write_text(each["yaml"], "utf-8")

    broken = defaultdict(set)
    for finding in findings(cli, folder):
        assert finding["code"] == "illegal-build", finding
        broken[Path(finding["file"]).stem].add(finding["message"].partition(": ")[2])
    assert {name: set(each["rules"]) for name, each in on_page.items() if not each["isLegal"]} == broken

    with_builds = open_game(folder)
    for build in with_builds.builds:
        each = on_page.get(build_id(build))
        if each and each["isLegal"]:
            assert each["figures"] == [label + value for label, value in sheet_of(with_builds, build).figures]
