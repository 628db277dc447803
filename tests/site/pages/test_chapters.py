"""Links into a chapter, and the pages of its tables."""

import re

import pytest
from playwright.sync_api import expect

from rulebinder.site.build import build_site, valid_games
from support import SMALLEST_GAME, write_files

GAME = SMALLEST_GAME | {
    "authored/terms.yaml": """
        kind: condition
        entries:
          - name: Wet
            text: >-
              [[chapter:play|Reaction]], [[chapter:play|resting]], [[chapter:play|Fatigue]], [[chapter:play|act]],
              [[chapter:play|rounds]], [[chapter:play|Play]], [[chapter:play]], [[chapter:play#turns|Reaction]]
    """,
    "authored/tables.yaml": "tables: [{id: loot, title: Loot, rows: [[Roll, Prize], ['1', Gold]]}]",
    "rules/play.md": """
        # Play

        A game has three rounds.

        ## Turns

        On your turn you may play a reaction, in any of the rounds.

        ```entries
        kind:spell
        ```

        ## Resting and healing

        A rest ends [[Burning]], and removes fatigue.

        ```entries
        kind:spell
        ```

        Roll *one* die.

        ```table
        loot
        ```

        Gold is worth 5.

        ## Reactions

        These interrupt.
    """,
}


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chapters")
    games, _ = valid_games([write_files(folder / "game", GAME)])
    build_site(games, folder / "site")
    return folder / "site" / "demo"


def places_linked_from(file):
    content = file.read_text("utf-8").partition('class="rb-page"')[2]
    return re.findall(r'chapter/play\.html#?([^"]*)"', content)


def test_a_link_that_names_no_heading_lands_on_what_its_words_are_about(pages):
    assert places_linked_from(pages / "condition" / "wet.html") == [
        "reactions",
        "resting-and-healing",
        "resting-and-healing",
        *["", "", "", ""],
        "turns",
    ]


def test_an_entry_links_to_where_a_chapter_first_shows_or_mentions_it(pages):
    assert places_linked_from(pages / "spell" / "ember.html") == ["spell--ember"]
    assert places_linked_from(pages / "condition" / "burning.html") == ["resting-and-healing"]
    assert (pages / "chapter" / "play.html").read_text("utf-8").count('id="spell--ember"') == 1


def test_every_link_to_read_the_chapter_leads_to_the_entry_itself(site):
    count = 0
    for file in site.glob("*/*/*.html"):
        for address in re.findall(r'href="([^"]*)">Read the chapter', file.read_text("utf-8")):
            assert address.endswith(f"#{file.parent.name}--{file.stem}")
            count += 1
    assert count > 250


@pytest.mark.parametrize("phone", [False, True])
def test_reading_the_chapter_shows_the_rule_just_below_the_header(site, open_page, phone):
    page = open_page(site / "ghostfield" / "condition" / "poisoned.html", phone=phone)
    page.get_by_role("link", name="Read the chapter").click()
    rule = page.locator(".rb-entry:target")
    expect(rule.locator("h3")).to_have_text("Poisoned")
    expect(rule).to_be_in_viewport(ratio=1)
    rule.get_by_role("link", name="Poisoned", exact=True).click(trial=True)
    assert rule.bounding_box()["y"] < 130


def test_a_tables_page_has_the_key_that_its_chapter_gives(pages, site, open_page):
    page = open_page(pages / "table-loot.html")
    expect(page.locator(".rb-page .rb-text")).to_have_text(["Roll one die.", "Gold is worth 5."])
    assert places_linked_from(pages / "table-loot.html") == ["resting-and-healing"]
    page.goto((site / "ghostfield" / "table-skill-check-odds.html").as_uri())
    expect(page.locator(".rb-page")).to_contain_text("each column a Difficulty Number")
