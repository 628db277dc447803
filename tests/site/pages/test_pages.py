import pytest
from playwright.sync_api import expect

from support import ROOT

PAGE_TYPES = (
    "index.html",
    "hand.html#ghostfield/power/blaze,untold/card/mothkin",
    "ghostfield/index.html",
    "ghostfield/condition/index.html",
    "ghostfield/condition/poisoned.html",
    "ghostfield/chapter/scenes.html",
    "ghostfield/table-skill-check-odds.html",
    "untold/entries.html?q=type:race",
    "untold/rulings.html",
    "untold/quick-reference.html",
    "untold/diagram.html",
    "untold/gallery.html",
    "untold/decks.html",
)


def serious_violations(page):
    script = """async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
      .filter((fault) => ["serious", "critical"].includes(fault.impact))
      .map((fault) => `${fault.id}: ${fault.nodes[0].html}`)"""
    return page.evaluate(script)


@pytest.mark.parametrize(("theme", "phone"), [("light", False), ("dark", True)])
def test_each_type_of_page_is_accessible_and_fits_its_screen(site, open_page, theme, phone):
    axe = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not axe.is_file():
        pytest.skip("run `npm install` for axe-core")
    page = open_page(site / "index.html", phone=phone, color_scheme=theme)
    page.add_init_script(path=axe)
    a_build = min(site.glob("ghostfield/build-*.html")).relative_to(site).as_posix()
    for path in (a_build, *PAGE_TYPES):
        page.goto(f"{site.as_uri()}/{path}")
        expect(page.get_by_role("combobox").first).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        assert serious_violations(page) == [], path
    page.get_by_role("combobox").fill("str")
    expect(page.get_by_role("option").first).to_be_visible()
    assert serious_violations(page) == []
    page.goto(f"{site.as_uri()}/ghostfield/skill/brawl.html")
    page.locator(".rb-term").first.focus()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert serious_violations(page) == []


def test_a_phone_without_javascript_can_reach_and_read_a_rule(site, open_page):
    page = open_page(site / "ghostfield" / "index.html", phone=True, java_script_enabled=False)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("navigation").get_by_role("link", name="Conditions").tap()
    page.get_by_role("link", name="Hexed", exact=True).first.tap()
    expect(page.locator(".rb-main")).to_contain_text("Charge die")


def test_markup_in_a_game_stays_text_everywhere(odd_site, open_page, nasty):
    page = open_page(odd_site / "templates" / "spell" / "nasty.html")
    assert page.title() == f"{nasty} · Odd {nasty}"
    expect(page.locator("h1")).to_have_text(nasty)
    expect(page.locator(".rb-rule p").first).to_have_text(f'{nasty} href="~/x"')
    expect(page.locator("pre")).to_have_text("```\n<img src=x>\n```")
    expect(page.locator(".rb-main img")).to_have_count(2)
    expect(page.get_by_alt_text("near")).to_have_js_property("naturalWidth", 1)
    expect(page.get_by_alt_text("drawn")).to_have_js_property("naturalWidth", 7)
    expect(page.locator(".rb-rule a")).to_have_text(["far"])
    paths = ["spell/index.html", "spell/index.html?sort=name", "quick-reference.html", "diagram.html"]
    for path in (*paths, "../hand.html#templates/spell/nasty", "chapter/index~.html"):
        page.goto(f"{odd_site.as_uri()}/templates/{path}")
        expect(page.locator(".rb-page").get_by_role("link", name=nasty, exact=True).first).to_be_visible()
        expect(page.locator("footer")).to_contain_text(f"Odd {nasty}. By {nasty}")
        expect(page.locator(":is(header, nav, .rb-content, footer) :is(script, i)")).to_have_count(0)
    page.locator(".rb-term").first.hover()
    expect(page.get_by_role("dialog").locator("h3")).to_have_text(nasty)
    page.get_by_role("combobox").fill(nasty)
    result = page.get_by_role("option").first.inner_text()
    assert (result.split("\n")[0], result.count(nasty), "Home-made" in result) == (nasty, 3, True)
