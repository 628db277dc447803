import re

from playwright.sync_api import expect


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


def test_previews_and_results_follow_the_notation(site, open_page):
    page = open_page(site / "untold" / "power-type" / "index.html")
    page.get_by_role("button", name="playtest").click()
    page.get_by_role("link", name="Can damage be less than 0?").hover()
    expect(page.get_by_role("dialog")).to_contain_text("If V is equal to MG", use_inner_text=True)
    for query, words in {"negative damage": "If V is equal to MG", "damage, healing and draining": "5 MG"}.items():
        page.get_by_role("combobox").fill(query)
        expect(page.get_by_role("option").first).to_contain_text(words, use_inner_text=True)
        assert not re.search("MAG|VIT", page.get_by_role("option").first.inner_text())


def test_a_ruling_about_the_books_own_words_is_not_translated(site, open_page):
    page = open_page(site / "untold" / "rulings.html")
    page.get_by_role("button", name="playtest").click()
    expect(page.locator("#damage")).to_contain_text("takes MG minus V", use_inner_text=True)
    expect(page.locator("#abbreviations")).to_contain_text("spell out ABS, UP, MAG", use_inner_text=True)
    for address in ("rulings.html", "notation/str.html", "chapter/reading-a-card.html"):
        page.goto((site / "untold" / address).as_uri())
        assert "bonus to STR, AGI, RES" in page.locator(".rb-ruling", has_text="abbreviations as printed").inner_text()
    page.get_by_role("combobox").fill("what do the abbreviations stand for")
    expect(page.get_by_role("option").first).to_contain_text("STR, AGI", use_inner_text=True)
