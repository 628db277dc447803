from playwright.sync_api import expect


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


def test_a_long_preview_scrolls_and_keeps_its_buttons_in_view(site, open_page):
    page = open_page(site / "ghostfield" / "power" / "blaze.html", phone=True)
    term = page.locator(".rb-main .rb-rule").get_by_role("link", name="Strike", exact=True).first
    term.tap()
    preview = page.get_by_role("dialog", name="Strike")
    assert preview.locator(".rb-entry").evaluate("(rule) => rule.scrollHeight > rule.clientHeight")
    expect(preview.get_by_role("link", name="Open")).to_be_in_viewport(ratio=1)
    expect(preview.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    preview.get_by_role("button", name="Close").tap()
    expect(preview).to_be_hidden()


def test_the_tap_that_closes_a_preview_presses_nothing_and_the_next_one_does(site, open_page):
    page = open_page(site / "ghostfield" / "power" / "blaze.html", phone=True)
    pin = page.locator(".rb-main .rb-pin")
    page.locator(".rb-main .rb-rule .rb-term").first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    pin.tap()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(pin).to_have_attribute("aria-pressed", "false")
    pin.tap()
    expect(pin).to_have_attribute("aria-pressed", "true")


def test_a_term_in_a_chapter_previews_its_own_section(site, open_page):
    page = open_page(site / "ghostfield" / "rulings.html")
    page.get_by_role("link", name="Scene benefit", exact=True).first.hover()
    expect(page.get_by_role("dialog", name="Ending a Scene")).to_contain_text("benefit")
