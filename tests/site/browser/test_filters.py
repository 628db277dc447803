import random

import pytest
from playwright.sync_api import expect

from rulebinder.model.filters import FilterError, select
from rulebinder.model.text.display import shown_fields
from rulebinder.site.browser.scripts import link
from rulebinder.site.pages.page import TEMPLATES
from rulebinder.store.load import open_game

FILTERS_TRIED = 300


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
        value = chance.choice([value, value.upper(), f'"{value}"', f'"{value}"', f'fire,"{value}"'])
        sign = chance.choice([":", "=", "<", "<=", ">", ">="] if value.lstrip("-").isdigit() else ":::::=")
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
    (tmp_path / "filters.js").write_bytes((TEMPLATES / "js" / "filters.js").read_bytes())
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


def test_chips_typing_and_sorting_share_one_state_in_the_url(site, open_page):
    game = open_game("ghostfield")
    page = open_page(site / "ghostfield" / "power" / "index.html")
    names, box = page.locator(".rb-rows h3"), page.get_by_label("Filter", exact=True)
    box.fill("cost<=2 -keyword:soul")
    page.get_by_role("button", name="Action Power").click()
    expect(box).to_have_value("cost<=2 -keyword:soul group:action")
    for _ in range(2):
        page.get_by_role("group", name="Sort by").get_by_role("button", name="Name").click()
    expected = sorted((entry.name for entry in select(game, f"kind:power {box.input_value()}")), reverse=True)
    expect(names).to_have_text(expected)
    page.reload()
    expect(names).to_have_text(expected)
    expect(page.get_by_role("button", name="Action Power")).to_have_attribute("aria-pressed", "true")
    box.fill("cots<2")
    expect(page.locator(".rb-sort p")).to_contain_text("No entry has a field")


def test_every_chip_selects_something_and_can_be_released(odd_site, open_page):
    page = open_page(odd_site / "templates" / "spell" / "index.html")
    page.get_by_text("More filters").click()
    chips = page.locator(".rb-facet button").all()
    assert len(chips) > 12
    for chip in chips:
        chip.dispatch_event("click")
        expect(chip).to_have_attribute("aria-pressed", "true")
        assert 0 < page.locator(".rb-rows h3").count() < 6
        chip.dispatch_event("click")
        expect(page.get_by_label("Filter", exact=True)).to_have_value("")
