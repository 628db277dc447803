from playwright.sync_api import expect

from rulebinder.store.load import open_game


def test_a_large_gallery_is_paged_and_has_every_card(site, open_page):
    game = open_game("ghostfield")
    cards = {f"{entry.kind}/{entry.id}.html" for entry in game.entries if game.kinds[entry.kind].card}
    page = open_page(site / "ghostfield" / "index.html", phone=True)
    page.locator(".rb-page").get_by_role("link", name="Card gallery").tap()
    shown = set()
    for number in (1, 2, 3):
        expect(page.get_by_role("navigation", name="Pages")).to_contain_text(f"Page {number} of 3")
        expect(page.locator(".rb-gallery img").first).not_to_have_js_property("naturalWidth", 0)
        addresses = page.locator(".rb-gallery a").evaluate_all("(links) => links.map((link) => link.href)")
        shown.update(address.partition("/ghostfield/")[2] for address in addresses)
        if number < 3:
            page.get_by_role("link", name="Next").tap()
    assert shown == cards
