import io
import shutil

import pdfplumber
import pytest
from playwright.sync_api import expect

BLOCK_STORAGE = (
    'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })'
)


def open_hand(open_page, site, keys, **options):
    """With pins as the first release stored them."""
    page = open_page(site / "hand.html", **options)
    store = "(urls) => localStorage.setItem(`rulebinder:${new URL('.', location).pathname}:hand`, urls)"
    page.evaluate(store, " ".join(f"{key}.html" for key in keys))
    page.reload()
    return page


def chores(*names):
    return [f"lighthouse/chore/{name}" for name in names]


def held(page):
    return page.locator(".rb-stack h3")


def printed_words(page):
    with pdfplumber.open(io.BytesIO(page.pdf(format="A4"))) as pdf:
        return "".join(character["text"] for paper in pdf.pages for character in paper.chars)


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


def test_a_double_tap_unpins_one_entry_and_undo_puts_it_back(lighthouse, open_page):
    page = open_hand(open_page, lighthouse, chores("trim", "polish", "haul", "signal", "paint"), phone=True)
    expect(held(page)).to_have_count(5)
    # At the end of the page, where a shorter page would slide the rows down.
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    box = page.get_by_role("button", name="Pin Signal").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(held(page)).to_have_text(["Trim", "Polish", "Haul", "Paint"])
    expect(page.locator(".rb-hand-count")).to_have_text("4")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    page.get_by_role("button", name="Undo").tap()
    page.reload()
    expect(held(page)).to_have_text(["Trim", "Polish", "Haul", "Signal", "Paint"])


def test_unpinning_keeps_the_focus(lighthouse, open_page):
    page = open_hand(open_page, lighthouse, chores("trim", "haul"))
    pin, undo = page.get_by_role("button", name="Pin Haul"), page.get_by_role("button", name="Undo")
    pin.press("Enter")
    expect(undo).to_be_focused()
    page.keyboard.press("Enter")
    expect(pin).to_be_focused()
    page.get_by_role("button", name="Unpin all").press("Enter")
    expect(held(page)).to_have_count(0)
    page.keyboard.press("Enter")
    expect(held(page)).to_have_text(["Trim", "Haul"])


def test_a_shared_hand_is_told_from_ones_own(lighthouse, open_page):
    page = open_hand(open_page, lighthouse, chores("trim"))
    page.goto(page.url + "#rb_content")
    expect(page.get_by_role("heading", level=1)).to_have_text("My hand")
    expect(held(page)).to_have_text(["Trim"])

    link = f"{(lighthouse / 'hand.html').as_uri()}#{','.join(chores('trim', 'haul'))}"
    page.goto(link)
    expect(page.get_by_role("heading", level=1)).to_have_text("A shared hand")
    expect(page).to_have_title("A shared hand · Lighthouse")
    expect(page.locator(".rb-lead")).to_contain_text("2 entries, with 1 in your own hand")
    page.get_by_role("button", name="Pin Trim").click()
    expect(page.locator(".rb-lead")).to_contain_text("2 entries, with 0 in your own hand")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page.locator("#rb_content")).to_be_focused()
    expect(held(page)).to_have_text(["Trim", "Haul"])
    assert page.url == link


def test_pins_follow_renamed_entries_and_name_deleted_ones(lighthouse, open_page):
    page = open_hand(open_page, lighthouse, chores("buff", "ring-the-bell", "carry-up", "index~"))
    expect(held(page)).to_have_text(["Polish", "Haul"])
    expect(page.get_by_text("Ring the bell (Chore, Lighthouse) is no longer on this site.")).to_be_visible()
    expect(page.locator(".rb-hand-count")).to_have_text("2")
    page.get_by_role("button", name="Remove Ring the bell").click()
    page.reload()
    expect(held(page)).to_have_count(2)
    expect(page.get_by_text("Ring the bell")).to_have_count(0)

    page.evaluate(
        "for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].replace('polish', 'buff')"
    )
    page.goto((lighthouse / "lighthouse/chore/polish.html").as_uri())
    expect(page.get_by_role("button", name="Pin Polish")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    "path", ["hand.html#lighthouse/gale/squall,lighthouse/gale/tempest", "lighthouse/quick-reference.html"]
)
def test_a_printed_table_keeps_its_last_column(lighthouse, open_page, path):
    page = open_page(f"{lighthouse.as_uri()}/{path}")
    expect(page.locator(".rb-stack table")).to_have_count(2)
    words = printed_words(page)
    assert "Lastcolumn" in words
    assert "Zq" in words
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 726, "height": 1000})
    overflows = "(frames) => frames.filter((frame) => frame.scrollWidth > frame.clientWidth).length"
    assert page.locator(".rb-scroll:visible").evaluate_all(overflows) == 0


def test_cards_are_fitted_again_after_a_notation_switch(site, open_page):
    page = open_page(f"{(site / 'hand.html').as_uri()}#untold/card/false-lantern,untold/card/halo-of-fireflies")
    expect(held(page)).to_have_count(2)
    # So that the long notation needs smaller type than the short one.
    page.add_style_tag(content=".rb-cards [data-long] { letter-spacing: 0.3em }")
    sizes = "(cards) => cards.map((card) => card.className + card.style.getPropertyValue('--fitted'))"
    cards = page.locator(".rb-cards > *")
    page.get_by_role("button", name="playtest").click()
    short = cards.evaluate_all(sizes)
    page.get_by_role("button", name="primer").click()
    assert cards.evaluate_all(sizes) != short
    assert max(cards.evaluate_all("(cards) => cards.map((card) => card.offsetHeight * 25.4 / 96)")) < 88.3


def test_blocked_storage_is_reported_and_a_link_is_offered(lighthouse, open_page):
    page = open_page("about:blank")
    page.add_init_script(BLOCK_STORAGE)
    page.goto((lighthouse / "lighthouse/chore/index.html").as_uri())
    for name in ("Pin Trim", "Pin Polish"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("alert")).to_contain_text("not letting the site save anything")
    page.get_by_role("link", name="Keep as a link").click()
    expect(held(page)).to_have_text(["Trim", "Polish"])
    page.get_by_role("link", name="See my own").click()
    expect(page.locator(".rb-lead")).to_contain_text("not letting the site save anything")


def test_a_hand_on_disk_is_shared_as_a_list_that_another_copy_can_open(lighthouse, tmp_path, open_page):
    page = open_hand(open_page, lighthouse, chores("trim", "haul"), permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_text("This list is copied instead.")).to_be_visible()
    message = page.evaluate("navigator.clipboard.readText()")
    assert message.startswith("Trim (Chore, Lighthouse)")
    assert "file:" not in message

    friend = open_page(shutil.copytree(lighthouse, tmp_path / "elsewhere") / "hand.html")
    friend.get_by_text("Open a friend’s hand").click()
    friend.get_by_label("A friend’s link or list").fill(message)
    expect(held(friend)).to_have_text(["Trim", "Haul"])
