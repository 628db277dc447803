import random

import pytest

from rulebinder.model.filters import FilterError, select
from rulebinder.model.text.display import shown_fields
from rulebinder.site.browser.scripts import link
from rulebinder.site.pages.page import TEMPLATES
from rulebinder.store.load import open_game
from support import write_files

FILTERS_TRIED = 300
COMPARISONS = [":", "=", "<", "<=", ">", ">=", " <= ", "≤", " ≥", ":<=", ": > ", " = ", "=<", ": "]


def random_filters(game):
    """Mostly terms that some entry passes, spelled as people might, with a little rubbish."""
    chance = random.Random(5)

    def term():
        entry = chance.choice(game.entries)
        pairs = [("kind", game.kinds[entry.kind].plural), ("id", entry.id), ("name", entry.name), ("", entry.name[1:5])]
        pairs += [("", word) for word in entry.text.split()[:2]]
        for field in shown_fields(game, entry):
            held = entry.values_of(field.name)[0]
            pairs += [(field.name, field.values[0].words), (field.name.rstrip("s"), str(held)[:20]), (field.name, "2")]
        field, value = chance.choice(pairs)
        value = chance.choice([value, value.upper(), f'"{value}"', f"“{value}”", f'fire,"{value}"'])
        sign = chance.choice(COMPARISONS if value.lstrip("-").isdigit() else ":::::=")
        rubbish = chance.choice([""] * 25 + ['"', ",", " x:1", " kind:", " id<a", " -"])
        return chance.choice(["", "", "-"]) + (field and field + sign) + value + rubbish

    return [" ".join(term() for _ in range(chance.randint(1, 2))) for _ in range(FILTERS_TRIED)]


def selected_keys(game, source):
    try:
        return [entry.key for entry in select(game, source)]
    except FilterError:
        return None


@pytest.mark.parametrize("name", ["ghostfield", "untold", "templates"])
def test_the_page_filters_as_the_pipeline_does(name, site, odd_site, odd_game, browser, tmp_path):
    game, built = (open_game(odd_game), odd_site) if name == "templates" else (open_game(name), site)
    for module in ("filters.js", "phrases.js"):
        (tmp_path / module).write_bytes((TEMPLATES / "js" / module).read_bytes())
    (tmp_path / "main.js").write_text(
        """import { FilterError, select } from "./filters.js";
        self.keys = (source) => {
          try { return select(rulebinderGames[0], source).map((entry) => `${entry.kind}:${entry.id}`); }
          catch (error) { if (error instanceof FilterError) return null; throw error; }
        };""",
        "utf-8",
    )
    expected = {source: selected_keys(game, source) for source in random_filters(game)}
    with browser.new_page() as page:
        page.add_script_tag(path=built / "assets" / "search" / f"{name}.data.js")
        page.add_script_tag(content=link(tmp_path / "main.js"))
        found = page.evaluate("(sources) => sources.map((source) => keys(source)?.join(' ') ?? null)", list(expected))
    assert {s: keys if keys is None else keys.split() for s, keys in zip(expected, found, strict=True)} == expected
    assert sum(map(bool, expected.values())) > len(expected) / 3
    assert None in expected.values()


@pytest.mark.parametrize(
    ("grade", "name"), [("a+", "Ember"), ("A", "Огненный шар"), ("A-", "Θύελλα"), ("कील", "火の玉")]
)
def test_signs_tell_values_apart(odd_game, grade, name):
    assert [entry.name for entry in select(open_game(odd_game), f"grade:{grade}")] == [name]


@pytest.mark.parametrize(
    "typed", ["cost <= 2", "cost≤2", "cost:<=2", "cost: <= 2", "cost =< 2", "cost < 3", "-cost >= 3 cost>=0"]
)
def test_a_comparison_may_be_written_as_people_write_it(odd_game, typed):
    assert [entry.name for entry in select(open_game(odd_game), typed)] == ["Ember", "火の玉"]


def test_a_saved_filter_keeps_its_meaning(tmp_path):
    spells = """
        kind: spell
        entries:
          - {name: Near, range: "<30", school: wild magic, cost: {formula: 1 + level}, text: Roll if cost <= 2.}
          - {name: Far, range: "300", school: wild, cost: 1, text: A magic arrow.}
    """
    kinds = "kinds: {spell: {fields: {range: {}, school: {label: Art}, cost: {type: amount}}}}"
    files = {"game.yaml": f"format: 1\nid: a\ntitle: A\n{kinds}", "authored/spells.yaml": spells}
    game = open_game(write_files(tmp_path / "game", files))
    meanings = {"range:<30": "Near", "cost<=2": "Far", '"cost <= 2"': "Near", "school:wild magic": "Far"}
    assert {source: select(game, source)[0].name for source in meanings} == meanings
    assert all(len(select(game, source)) == 1 for source in meanings)
