import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from rulebinder.store.load import open_game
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


def test_links_back_by_meaning(site, open_page):
    page = open_page(site / "ghostfield" / "condition" / "poisoned.html", java_script_enabled=False)
    for heading, name in {"Inflicted by": "Poison Cloud", "Removed by": "Restore", "Immunity from": "Toxin"}.items():
        expect(page.locator(f"h2:text-is('{heading}') + div")).to_contain_text(name)


def test_a_phone_without_javascript_can_reach_and_read_a_rule(site, open_page):
    page = open_page(site / "ghostfield" / "index.html", phone=True, java_script_enabled=False)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("navigation").get_by_role("link", name="Conditions").tap()
    page.get_by_role("link", name="Hexed", exact=True).first.tap()
    expect(page.locator(".rb-main")).to_contain_text("Charge die")


def test_previews_on_hover_focus_and_tap(site, open_page):
    entry = site / "ghostfield" / "power" / "poison.html"
    for phone, acts in ((False, ("hover", "focus")), (True, ("tap",))):
        page = open_page(entry, phone=phone)
        term = page.locator(".rb-main").get_by_role("link", name="Poisoned")
        preview = page.get_by_role("dialog", name="Poisoned")
        for act in acts:
            getattr(term, act)()
            expect(preview).to_contain_text("Action die")
            expect(preview).to_be_in_viewport(ratio=1)
            assert page.url == entry.as_uri()
            page.keyboard.press("Escape")
            expect(preview).to_be_hidden()
    term.tap()
    preview.get_by_role("link", name="Open").tap()
    expect(page.locator("h1")).to_have_text("Poisoned")


def test_the_hand_is_kept_shared_and_printed_as_cards(site, open_page):
    page = open_page(site / "ghostfield" / "action" / "maneuver.html")
    page.get_by_role("button", name="Pin Maneuver").click()
    page.goto((site / "untold" / "card" / "index.html").as_uri())
    page.get_by_role("button", name="Pin Mothkin").click()
    page.get_by_role("link", name="My hand").click()
    expect(page.locator(".rb-stack h3")).to_have_text(["Maneuver", "Mothkin"])
    page.get_by_role("button", name="Share").click()

    friend = open_page(page.get_by_label("Link to this hand").input_value())
    expect(friend.locator(".rb-stack h3")).to_have_text(["Maneuver", "Mothkin"])
    expect(friend.locator(".rb-hand-count")).to_be_empty()
    friend.get_by_role("button", name="Add these").click()
    expect(friend.locator(".rb-hand-count")).to_have_text("2")
    with pdfplumber.open(io.BytesIO(friend.pdf(format="Letter"))) as pdf:
        (sheet,) = pdf.pages
        assert all(
            words in sheet.extract_text(use_text_flow=True) for words in ("Mothkin", "Unofficial sample", "BY-SA")
        )
    friend.emulate_media(media="print")
    boxes = [card.bounding_box() for card in friend.locator(".rb-cards > *").all()]
    assert [(round(box["width"] * 25.4 / 96), round(box["height"] * 25.4 / 96)) for box in boxes] == [
        (126, 88),
        (63, 88),
    ]


@pytest.mark.parametrize(("game", "kinds"), [("ghostfield", "action condition"), ("untold", "resolution notation")])
def test_the_quick_reference_prints_on_one_sheet(site, open_page, game, kinds):
    page = open_page(site / game / "quick-reference.html", color_scheme="dark")
    names = [entry.name for entry in open_game(game).entries if entry.kind in kinds.split()]
    for paper in ("A4", "Letter"):
        with pdfplumber.open(io.BytesIO(page.pdf(format=paper))) as pdf:
            (sheet,) = pdf.pages
            text = "".join(character["text"] for character in sheet.chars)
        assert [name for name in names if name not in text.replace("ﬁ", "fi")] == []


def test_the_notation_and_the_theme_are_remembered(site, open_page):
    page = open_page(site / "untold" / "card" / "punt-pole-wallop.html")
    assert "+1 ATK" in page.locator(".rb-main").inner_text()
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.get_by_role("button", name="playtest").click()
    page.get_by_role("button", name="Dark theme").click()
    shown = page.locator(".rb-main").inner_text()
    assert ("+1 A." in shown, "MG 4" in shown, "ATK" in shown, "Swap" in shown) == (True, True, False, False)
    page.goto((site / "untold" / "diagram.html").as_uri())
    assert "MG 4" in page.locator("figure:visible").inner_text()
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    page.get_by_role("combobox").fill("standard attack")
    assert re.search(r"d20 \+ A\b", page.get_by_role("option").first.inner_text())


def test_many_facts_do_not_push_the_rule_off_a_phone(cli, tmp_path, open_page):
    traits = [f"Trait {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    rows = [["Name", "Story", *traits, "Text"]]
    rows += [
        [name, "Told at length " * 4, *(f"{name} {n}" for n in range(20)), "See [[Gale]]."] for name in ("Fog", "Gale")
    ]
    (tmp_path / "wide.csv").write_text("\n".join(map(",".join, rows)), "utf-8")
    cli("import", tmp_path / "wide.csv", "--game", tmp_path / "wide", "--kind", "spell")
    cli("build", tmp_path / "wide", "--no-cards", "--out", tmp_path / "site")
    page = open_page(tmp_path / "site/wide/spell/fog.html", phone=True)

    def check(view):
        expect(view.locator("dt")).to_have_count(21)
        expect(view.locator("dt").first).to_have_text("Trait A")
        assert view.locator(".rb-rule").bounding_box()["y"] - view.bounding_box()["y"] < 250

    check(page.locator(".rb-main"))
    page.locator(".rb-term").tap()
    check(page.get_by_role("dialog"))
    page.get_by_role("combobox").fill("gale")
    check(page.get_by_role("option").first)
    expect(page.get_by_role("option").nth(1).get_by_text("Trait T")).to_be_hidden()


def test_a_renamed_entry_keeps_its_address_and_its_place_in_a_shared_hand(odd_site, open_page):
    page = open_page(odd_site / "templates" / "index~" / "assets.html")
    page.wait_for_url("**/readme.html")
    page.goto(f"{(odd_site / 'hand.html').as_uri()}#templates/index~/assets,templates/spell/gone,%E0%")
    expect(page.locator(".rb-stack h3")).to_have_text(["Readme"])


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
