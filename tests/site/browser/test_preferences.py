import re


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
