"""A list's filter box, chips and sorting."""

import shutil

import pytest
from playwright.sync_api import expect

from rulebinder.model.filters import select
from rulebinder.store.load import open_game

POWERS = "ghostfield/power/index.html"
CHORES = "lighthouse/chore/index.html"


def filter_box(page):
    return page.get_by_label("Filter", exact=True)


def matches(page):
    return page.locator(".rb-rows h3")


def under(page, heading):
    return page.locator("section", has=page.get_by_role("heading", name=heading)).locator("h3")


def names_of(game, source):
    return [entry.name for entry in select(game, source)]


def test_chips_typing_and_sorting_share_one_state_in_the_url(site, open_page):
    game = open_game("ghostfield")
    page = open_page(site / "ghostfield" / "power" / "index.html")
    names, box = page.locator(".rb-rows h3"), page.get_by_label("Filter", exact=True)
    box.fill("cost<=2 -keyword:soul")
    page.get_by_role("button", name="Action Power").click()
    expect(box).to_have_value("cost<=2 -keyword:soul group:action")
    for _ in range(2):
        page.get_by_role("group", name="Sort by").get_by_role("button", name="Name").click()
    expected = sorted((entry.name for entry in select(game, f"kind:power {box.input_value()}")), reverse=True)
    expect(names).to_have_text(expected)
    page.reload()
    expect(names).to_have_text(expected)
    expect(page.get_by_role("button", name="Action Power")).to_have_attribute("aria-pressed", "true")
    box.fill("cots<2")
    expect(page.get_by_text("Powers have no field “cots”")).to_be_visible()


def test_every_chip_selects_something_and_can_be_released(odd_site, open_page):
    page = open_page(odd_site / "templates" / "spell" / "index.html")
    page.get_by_text("More filters").click()
    chips = page.locator(".rb-facet button").all()
    assert len(chips) > 12
    for chip in chips:
        chip.dispatch_event("click")
        expect(chip).to_have_attribute("aria-pressed", "true")
        assert 0 < page.locator(".rb-rows h3").count() < 6
        chip.dispatch_event("click")
        expect(page.get_by_label("Filter", exact=True)).to_have_value("")


def test_entries_whose_cost_varies_follow_the_matches(site, open_page):
    varying = ["Banishment", "Guard", "Summoning", "Toxic Blast"]
    page = open_page((site / POWERS).as_uri() + "?q=cost<=2", phone=True)
    expect(matches(page)).to_have_text(names_of(open_game("ghostfield"), "kind:power cost<=2"))
    expect(under(page, "Cost varies")).to_have_text(varying)
    page.get_by_role("button", name="Cost varies for 4 more").tap()
    expect(page.get_by_role("heading", name="Cost varies")).to_be_in_viewport()

    page.goto((site / POWERS).as_uri() + "?sort=-cost")
    expect(page.locator(".rb-rows h2")).to_have_text(["Results", "Cost varies", "Cost not given"])
    expect(under(page, "Cost varies")).to_have_text(varying)

    page.get_by_role("combobox").fill("cost <= 2 group:Maneuver Power")
    expect(page.get_by_role("option")).to_contain_text(["Cost varies"])


def test_an_amount_is_listed_as_varying_only_where_it_could_match(lighthouse, open_page):
    page = open_page(lighthouse / CHORES)
    for typed, sure, varying in [
        ("effort>=4", ["Paint"], ["Haul", "Signal"]),
        ("effort:3", [], ["Polish", "Haul", "Signal"]),
        ("effort<2", ["Trim", "Polish"], ["Signal"]),
        ("effort>2 shift:pm", [], ["Polish", "Haul"]),
    ]:
        filter_box(page).fill(typed)
        expect(matches(page)).to_have_text(sure)
        expect(under(page, "Oil needed varies")).to_have_text(varying)


def test_entries_that_leave_a_field_blank_are_not_dropped_in_silence(lighthouse, open_page):
    page = open_page(lighthouse / CHORES)
    page.get_by_role("button", name="Early Watch").click()
    expect(matches(page)).to_have_text(["Trim", "Paint"])
    page.get_by_text("Watch not given (1)").click()
    expect(page.locator(".rb-undecided h3")).to_have_text(["Signal"])


def test_the_bundled_chips_find_all_that_they_describe(site, open_page):
    page = open_page(site / POWERS)
    page.get_by_text("More filters").click()
    page.get_by_role("group", name="Type").get_by_role("button", name="Passive").click()
    expect(matches(page)).to_have_count(34)
    page.goto((site / "untold/notation/index.html").as_uri())
    page.get_by_role("group", name="Appears on").get_by_role("button", name="Power").click()
    expect(matches(page)).to_contain_text(["Name (of card)", "Swap", "MAG", "UP", "Information"])


def test_a_filter_may_be_typed_in_the_words_that_the_page_shows(site, open_page):
    meanings = {
        "cost <= 2": "cost<=2",
        "cost≤2": "cost<=2",
        "cost:<=2": "cost<=2",
        "cost != 2": "-cost:2",
        "group≠Strike Power": "-group:strike",
        "cost:1-2": "cost>=1 cost<=2",
        "Cost: 3 to 4 fire": "cost>=3 cost<=4 fire",
        "group:“Strike Power”": "group:strike",
        "-group:Strike Power": "-group:strike",
        "Group: Strike Power, Eidolon Passive Power fire": "group:strike,eidolon-passive fire",
        "-type:strike": "-activation:strike",
        "–type:strike": "-activation:strike",
        "Repeat limit >= 3": "limit>=3",
        "name:Chain Lightning": "id:chain-lightning",
    }
    game, page = open_game("ghostfield"), open_page(site / POWERS)
    for typed, meant in meanings.items():
        filter_box(page).fill(typed)
        expect(matches(page)).to_have_text(names_of(game, f"kind:power {meant}"))
        assert 0 < matches(page).count() < 96
    filter_box(page).fill("cost:cheap")
    expect(page.get_by_text("Type a number, as in cost:2")).to_be_visible()

    page.goto((site / "ghostfield/entries.html").as_uri())
    for typed, meant in {
        "type:swarm": "type:swarm",
        "type:boost": "activation:boost",
        "kind:Stat blocks": "kind:stat-block",
    }.items():
        filter_box(page).fill(typed)
        expect(matches(page)).to_have_text(names_of(game, meant))


def test_labels_of_numbers_and_either_apostrophe(lighthouse, open_page):
    page = open_page(lighthouse / CHORES)
    for typed, names in {
        "wage:Unpaid": ["Trim"],
        "-watch:dog watch oil needed > 4": ["Paint"],
        "keeper’s": ["Trim"],
    }.items():
        filter_box(page).fill(typed)
        expect(matches(page)).to_have_text(names)


@pytest.mark.parametrize(
    ("typed", "advice", "fix", "names"),
    [
        ("efort>4", "Did you mean “effort”?", "effort", ["Paint"]),
        ("shift:dog-wotch haul", "Did you mean “dog-watch”?", "dog-watch", ["Haul"]),
        ("-shift:erly-watch signal", "Did you mean “early-watch”?", "early-watch", ["Signal"]),
        ("rank<=2", "Rank holds words", "Show 1, 2", ["Trim", "Polish"]),
        ("shift:am effort:4", "Nothing matches.", "Drop “effort:4” (2)", ["Trim", "Paint"]),
        ("force>1", "Chores have no field “force”", "Clear the filter", ["Trim", "Polish", "Haul", "Signal", "Paint"]),
        ("thunderstorms", "Nothing matches.", "Look in the other lists (2)", ["Squall", "Tempest"]),
    ],
)
def test_a_wrong_or_empty_filter_has_a_way_out(lighthouse, open_page, typed, advice, fix, names):
    page = open_page(f"{(lighthouse / CHORES).as_uri()}?q={typed}")
    expect(page.get_by_text(advice)).to_be_visible()
    assert matches(page).count() <= 1
    page.locator(".rb-advice").get_by_text(fix, exact=True).click()
    expect(matches(page)).to_have_text(names)


def test_a_chip_can_exclude_and_a_pressed_one_is_in_view(site, open_page):
    page = open_page(site / POWERS, phone=True)
    page.get_by_role("button", name="Exclude").tap()
    page.get_by_role("button", name="Adversity Power").tap()
    expect(filter_box(page)).to_have_value("-group:adversity")
    expect(matches(page)).to_have_count(86)

    page.reload()
    chip = page.get_by_role("button", name="Not Adversity Power", pressed=True)
    expect(chip).to_be_in_viewport(ratio=0.99)
    filter_box(page).fill("group:Passive Power -group:adversity")
    for pressed in page.get_by_role("group", name="Group").get_by_role("button", pressed=True).all():
        expect(pressed).to_be_in_viewport(ratio=0.99)
    chip.tap()
    expect(filter_box(page)).to_have_value("group:passive")


@pytest.mark.parametrize("is_missing", [True, False])
def test_a_list_whose_data_fails_to_load_says_so(lighthouse, tmp_path, open_page, is_missing):
    site = shutil.copytree(lighthouse, tmp_path / "site")
    data = site / "assets/search/lighthouse.data.js"
    whole = data.read_bytes()
    data.unlink() if is_missing else data.write_bytes(b"")
    page = open_page(f"{(site / CHORES).as_uri()}?q=shift:am", expected_errors="Failed to load")
    expect(page.get_by_text("its data could not be loaded")).to_be_visible()
    expect(matches(page)).to_have_count(0)
    data.write_bytes(whole)
    page.get_by_role("button", name="Try again").click()
    expect(matches(page)).to_have_text(["Trim", "Paint"])
