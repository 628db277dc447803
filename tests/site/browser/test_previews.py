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
