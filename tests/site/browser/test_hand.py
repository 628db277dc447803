import io

import pdfplumber
from playwright.sync_api import expect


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


def test_a_renamed_entry_keeps_its_address_and_its_place_in_a_shared_hand(odd_site, open_page):
    page = open_page(odd_site / "templates" / "index~" / "assets.html")
    page.wait_for_url("**/readme.html")
    page.goto(f"{(odd_site / 'hand.html').as_uri()}#templates/index~/assets,templates/spell/gone,%E0%")
    expect(page.locator(".rb-stack h3")).to_have_text(["Readme"])
