"""The menu, and a chapter's contents."""

import pytest
from playwright.sync_api import expect

# The button that opens each drawer on a phone, and a spot on the screen that is outside it.
DRAWERS = [("Menu", (345, 28)), ("In this chapter", (20, 28))]


@pytest.fixture
def chapter(site):
    return site / "ghostfield" / "chapter" / "conflicts.html"


@pytest.mark.parametrize("scripts", [True, False])
def test_a_drawer_closes_by_its_button_or_by_a_tap_outside_that_presses_nothing(chapter, open_page, scripts):
    page = open_page(chapter, phone=True, java_script_enabled=scripts)
    for name, outside in DRAWERS:
        opener, drawer = page.get_by_role("button", name=name), page.get_by_role("navigation", name=name)
        opener.tap()
        expect(drawer).to_be_visible()
        # Beneath these spots are the theme's button or the link to the hand, and the menu's button.
        page.touchscreen.tap(*outside)
        expect(page.locator(":popover-open")).to_have_count(0)
        expect(page.locator(".rb-theme")).to_have_attribute("aria-pressed", "false")
        opener.tap()
        drawer.get_by_role("button", name="Close").tap()
        expect(drawer).to_be_hidden()
        assert page.url == chapter.as_uri()


def test_the_keyboard_stays_in_an_open_drawer_and_returns_to_its_button(chapter, open_page):
    page = open_page(chapter, phone=True)
    for name, _ in DRAWERS:
        opener, drawer = page.get_by_role("button", name=name), page.get_by_role("navigation", name=name)
        opener.press("Enter")
        expect(drawer.get_by_role("button", name="Close")).to_be_focused()
        page.keyboard.press("Shift+Tab")
        expect(drawer.get_by_role("link").last).to_be_focused()
        page.keyboard.press("Tab")
        expect(drawer.get_by_role("button", name="Close")).to_be_focused()
        page.keyboard.press("Escape")
        expect(opener).to_be_focused()


def test_a_drawer_that_becomes_a_column_lets_go_of_the_page(chapter, open_page):
    page = open_page(chapter, phone=True)
    page.get_by_role("button", name="Menu").tap()
    page.set_viewport_size({"width": 1100, "height": 740})
    expect(page.locator(":popover-open, [inert]")).to_have_count(0)


def test_a_phone_can_reach_every_heading_from_anywhere_in_a_chapter(chapter, open_page):
    page = open_page(f"{chapter.as_uri()}#ending-a-conflict", phone=True)
    opener = page.get_by_role("button", name="In this chapter")
    contents = page.get_by_role("navigation", name="In this chapter")
    expect(opener).to_be_in_viewport(ratio=1)
    expect(opener).to_contain_text("Ending a Conflict")
    opener.tap()
    headings = page.locator(".rb-text > :is(h2, h3)").all_inner_texts()
    assert len(headings) > 10
    assert contents.get_by_role("link").all_inner_texts() == headings
    contents.get_by_role("link", name="Recovering").tap()
    expect(contents).to_be_hidden()
    expect(opener).to_contain_text("Recovering")
    bar = opener.bounding_box()
    assert 0 <= page.locator("#recovering").bounding_box()["y"] - bar["y"] - bar["height"] < 40
    page.go_back()
    expect(opener).to_contain_text("Ending a Conflict")


@pytest.mark.parametrize("phone", [False, True])
def test_the_menu_shows_the_current_page(site, open_page, phone):
    page = open_page(site / "ghostfield" / "chapter" / "optional-rules.html", phone=phone)
    if phone:
        page.get_by_role("button", name="Menu").tap()
    expect(page.locator(".rb-menu > [aria-current]")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_each_kind_of_control_shows_the_keyboards_focus(site, open_page):
    script = """() => [...document.querySelectorAll("a, button, summary, select, [tabindex='0']")]
      .filter((control) => {
        control.focus();
        const style = getComputedStyle(control);
        const hasRing = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
        return document.activeElement === control && !hasRing;
      }).map((control) => control.outerHTML.slice(0, 80))"""
    page = open_page(site / "index.html")
    for path in ("chapter/scenes.html", "condition/poisoned.html", "weapon-effect/index.html"):
        page.goto(f"{site.as_uri()}/ghostfield/{path}")
        page.keyboard.press("Tab")
        assert page.evaluate(script) == []
