"""Making a build, as a player does."""

import io
import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from support import ROOT

CHARACTER = "ghostfield/character"
ILSA = "#sample=ilsa-marrow"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def find(page, words):
    page.get_by_label("Find by name or").fill(words)
    return page.locator(".rb-bd-picker .rb-entry")


def test_a_player_makes_a_legal_character_on_a_phone(open_builder):
    page = open_builder(CHARACTER)
    bar = page.locator(".rb-bd-bar")
    page.get_by_label("Name", exact=True).fill("Bo")
    page.get_by_label("Concept").fill("Ferryman")
    page.get_by_label("Suggestions for Skill rated 5").click()
    press(page, "Courage")
    page.get_by_label("Skill rated 4", exact=True).fill("Rowing")
    page.get_by_label("Skill rated 3", exact=True).fill("Singing")
    page.get_by_label("Traits").fill("Patient\nTall, and stooping\n\nOwes nobody\n")
    expect(bar).to_contain_text("2 still to do")

    press(page, "Choose Passion")
    press(page, "Add Anger")
    press(page, "Add Doubt")
    press(page, "Done")
    expect(page.get_by_role("list", name="Passion").get_by_role("link")).to_have_text(["Doubt"])
    expect(page.get_by_role("button", name="Choose Passion")).to_be_focused()

    press(page, "Choose Powers")
    for name, copies in (("Resilience", 3), ("Stamina", 3), ("Soulbound Weapon", 1), ("Blaze", 1)):
        row = find(page, name).first
        for _ in range(copies):
            press(row, f"Add {name}")
    expect(bar).to_contain_text("8 of 9, 1 left")
    find(page, "refrsh")
    press(page, "Add Refresh")
    page.go_back()
    expect(page.locator("[data-input=first-weapon]")).to_contain_text("Slots: 0 of 1, 1 left")
    expect(page.locator("[data-input=second-weapon]")).to_be_hidden()

    page.reload()
    expect(bar).to_contain_text("Legal")
    expect(page.locator(".rb-ex-figures div").first).to_have_text("Defense5")
    expect(page.locator(".rb-bd-sheet")).to_contain_text("Patient; Tall, and stooping; Owes nobody")


def test_a_choice_that_is_not_allowed_quotes_its_rule(open_builder):
    page = open_builder(CHARACTER)
    press(page, "Choose Powers")
    row = find(page, "weapon upgrade").first
    expect(row).to_contain_text("Not allowed: Weapon Upgrade needs Soulbound Weapon first.")
    expect(row.get_by_role("button", name="Add Weapon Upgrade")).to_be_disabled()
    press(page, "Allowed")
    expect(page.get_by_role("heading", name="Weapon Upgrade")).to_have_count(0)
    press(page, "Allowed")
    press(page, "Add anyway: Weapon Upgrade")
    expect(page.locator(".rb-bd-bar")).to_contain_text("1 rule broken")

    find(page, "blaze")
    page.get_by_role("button", name="Add Blaze").dblclick()
    expect(page.locator(".rb-bd-bar")).to_contain_text("2 of 9")
    press(page, "Done")
    page.get_by_role("button", name="Add Blaze").click(force=True)
    expect(page.locator("[data-input=powers]")).to_contain_text("Blaze lacks the Multiple keyword")


def test_a_choice_that_only_leaves_more_to_do_is_allowed(open_builder):
    page = open_builder("ghostfield/eidolon")
    page.get_by_label("Skills", exact=True).fill("Quickness")
    press(page, "Choose Powers")
    expect(page.locator(".rb-bd-picker .rb-entry").first).not_to_contain_text("Not allowed")
    press(find(page, "skill set").first, "Add Skill Set")
    press(page, "Done")
    expect(page.locator("[data-input=skills]")).to_contain_text("1 of 3, 2 left")


def test_the_button_stays_under_the_finger_when_every_row_gains_a_reason(open_builder):
    page = open_builder(CHARACTER, ILSA)
    press(page, "Remove Refresh")
    press(page, "Choose Powers")
    rows = page.locator(".rb-bd-picker .rb-entry")
    add = rows.nth(30).locator("[data-action=add]")
    add.evaluate("(button) => button.scrollIntoView({block: 'center', behavior: 'instant'})")
    top = add.bounding_box()["y"]
    add.click()
    expect(rows.first).to_contain_text("This character has 9 Powers, not 10.")
    assert add.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_the_starter_has_a_deck_builder(open_builder):
    page = open_builder("starter/market-deck", phone=False)
    press(page, "Choose Wares")
    for name in ["Candle Stub"] * 3 + ["The Moon (Allegedly)"] * 3 + ["Porch Light"] * 3:
        press(page, f"Add {name}")
    expect(page.locator(".rb-bd-bar")).to_contain_text("9 of 12, 3 left · Cost: 81 of 90, 9 left")
    expect(find(page, "candle").first).to_contain_text("at most 3 copies of Candle Stub")
    expect(find(page, "cost:8")).to_have_count(1)
    press(page, "Add Overripe Plum")
    expect(find(page, "sock").first).to_contain_text("may cost 90 in all, and these cost 95.")
    expect(page.locator(".rb-bd-curve div")).to_have_text(["53", "60", "81", "90", "103", "123"])

    hands = set()
    for _ in range(8):
        page.get_by_role("button", name="Draw").click()
        hand = page.locator(".rb-bd-hand li").all_inner_texts()
        assert len(hand) == 3
        assert hand.count("Overripe Plum") <= 1
        assert set(hand) <= {"Candle Stub", "The Moon (Allegedly)", "Porch Light", "Overripe Plum"}
        hands.add(tuple(hand))
    assert len(hands) > 1


def test_another_games_limits_are_read_from_its_rules(open_builder):
    page = open_builder("expedition/party")
    badges = page.locator(".rb-bd-spending")
    expect(badges).to_have_text(["1 of 1 to 2, 1 left", "1 of 4, 3 left", "Weight: 0 of 12, 12 left"])
    expect(page.locator(".rb-bd-curve dt")).to_have_text(["2", "3", "7", "10", "None"])
    expect(page.get_by_role("button", name="Wet")).to_be_hidden()
    press(page, "Increase Porters")
    page.get_by_label("Guides").fill("a\nb\nc")
    expect(badges).to_have_text(["3 of 2, 1 over", "1 of 4, 3 left", "Weight: 0 of 18, 18 left"])
    expect(page.locator(".rb-bd-bar")).to_contain_text("1 rule broken")


def test_a_stat_block_is_a_starting_point(open_builder):
    page = open_builder("ghostfield/enemy")
    page.get_by_text("Your builds, samples and files").click()
    page.get_by_role("link", name="Average Opponent").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Average Opponent")
    expect(page.get_by_label("Skills", exact=True)).to_have_value("Brawl\nFirearms\nMelee weapons")
    expect(page.locator(".rb-bd-bar")).to_contain_text("Legal")


def test_a_sheet_prints_on_one_page_with_boxes_and_rules(open_builder):
    page = open_builder(CHARACTER, ILSA)
    with pdfplumber.open(io.BytesIO(page.pdf(format="Letter"))) as pdf:
        [text] = [each.extract_text() for each in pdf.pages]
    assert text.startswith("Ilsa Marrow")
    for words in ("Wounds", "Hexed", "Resilience ×2", "You have +1 Defense."):
        assert words in text
    assert "Choose" not in text
    rows = page.locator(".rb-bd-boxes > div")
    expect(rows.filter(has_text=re.compile("^Action$")).locator(".rb-bd-box")).to_have_count(8)
    expect(rows.filter(has_text=re.compile("^Wounds$")).locator(".rb-bd-box")).to_have_count(3)


def test_a_build_goes_to_the_play_page(open_builder):
    page = open_builder(CHARACTER, ILSA)
    page.get_by_label("Name", exact=True).fill("Bo")
    press(page, "Play with it")
    expect(page.locator(".rb-play")).to_contain_text("Enter Bo")


def test_the_keyboard_alone_picks_an_entry(open_builder):
    page = open_builder("starter/market-deck", phone=False)
    page.get_by_label("Name", exact=True).focus()
    for key in ("Tab", "Enter", "Tab", *"plum"):
        page.keyboard.press(key)
    add = page.get_by_role("button", name="Add Overripe Plum")
    add.press("Enter")
    page.keyboard.press("Enter")
    expect(add).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Choose Wares")).to_be_focused()
    expect(page.locator(".rb-bd-bar")).to_contain_text("Saved")
    expect(page.locator(".rb-bd-holdings b").first).to_have_text("Overripe Plum ×2")


@pytest.mark.parametrize(("name", "theme"), [(CHARACTER, "light"), ("expedition/party", "dark")])
def test_the_form_and_the_picker_are_accessible_and_fit_a_phone(open_builder, name, theme):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.is_file():
        pytest.skip("run `npm install` for axe-core")
    page = open_builder(name, ILSA if name == CHARACTER else "", color_scheme=theme)
    page.evaluate(axe.read_text("utf-8"))
    page.get_by_label("Name", exact=True).fill("W" * 80)
    page.locator("textarea:visible").first.fill("1\n2\n3\n4")
    page.get_by_text("Your builds, samples and files").click()
    violations = "axe.run({preload: false}).then(({violations}) => violations.map(({id, nodes}) => id + nodes[0].html))"
    for button in (page.get_by_role("button", name="Show as YAML"), page.locator(".rb-bd-choose:visible").last):
        button.click()
        assert page.evaluate(violations) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_only_a_builder_loads_its_code_and_the_game_links_to_each(builders):
    for other in ("ghostfield/power/blaze.html", "ghostfield/index.html", "index.html"):
        assert "assets/builder" not in (builders / other).read_text("utf-8")
    overview = (builders / "ghostfield/index.html").read_text("utf-8")
    for rules in ("character", "eidolon", "enemy"):
        assert overview.count(f"ghostfield/make-{rules}.html") == 2
    sample = (builders / "ghostfield/build-ilsa-marrow.html").read_text("utf-8")
    assert f"ghostfield/make-character.html{ILSA}" in sample
