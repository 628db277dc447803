"""The site and the cards of a game that extends another."""

import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from extending_support import BASE, spells, write_extension
from rulebinder.site.build import build_site, valid_games
from rulebinder.site.live.preview import Preview
from support import edit, snapshot, write_files

CONFIG = """
    credit: By Bo
    withdraws: {entries: ['condition:burning'], chapters: casting}
"""
FILES = spells("{name: Gale, cost: 1, notes: Kim again, text: 'It fans [[Ember]].'}", "{id: ember, cost: 3}")


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    top = tmp_path_factory.mktemp("extension")
    return write_files(top / "base", BASE), write_extension(top / "brew", CONFIG, FILES)


@pytest.fixture(scope="module")
def brew(folders):
    base, game = folders
    games, _ = valid_games([game], [base])
    build_site(games, base.parent / "site")
    return base.parent / "site" / "brew"


def test_pages_say_where_entries_come_from_and_keep_the_credit(brew, open_page):
    for name, origin in {
        "gale": "From Brew.",
        "ember": "From Demo, and changed in Brew.",
        "frost": "From Demo.",
    }.items():
        page = open_page(brew / "spell" / f"{name}.html")
        expect(page.get_by_text(origin, exact=True)).to_be_visible()
        expect(page.get_by_text("By Bo · Based on Demo: By Ann Other · CC BY 4.0")).to_be_attached()
    assert page.locator(".rb-art").evaluate("picture => picture.naturalWidth") == 8
    assert "see the rules." in page.locator(".rb-main .rb-rule").inner_text()


def test_a_list_narrows_to_what_is_new(brew, open_page, search):
    page = open_page(brew / "index.html")
    assert search(page, "gale")["gale"][0] == "Gale"
    expect(page.get_by_role("option").first).to_contain_text("From Brew")
    page = open_page(brew / "index.html")
    page.get_by_role("link", name="See what is new or changed").click()
    expect(page.locator(".rb-rows h3")).to_have_text(["Ember", "Gale"])
    page.get_by_role("button", name="Changed", exact=True).click()
    expect(page.locator(".rb-rows h3")).to_have_text(["Gale"])


def test_the_bases_links_to_a_withdrawn_entry_lead_to_a_page_that_says_so(brew):
    assert "condition/burning.html" in (brew / "spell/ember.html").read_text("utf-8")
    assert "not used in Brew" in (brew / "condition/burning.html").read_text("utf-8")
    for file in brew.rglob("*.html"):
        for target in re.findall(r'href="([^"#?:]+\.html)', file.read_text("utf-8")):
            assert (file.parent / target).is_file(), f"{file} links to {target}"


def test_private_fields_are_on_no_page(brew):
    assert [name for name, content in snapshot(brew.parent).items() if re.search(rb"\bKim\b", content)] == []


def test_cards_are_marked_and_credited_and_the_rest_keep_their_stamps(cli, folders, tmp_path):
    base, game = folders

    def printed(*arguments):
        assert cli("cards", *arguments, "--out", tmp_path / "cards.pdf").status == 0
        with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
            return " ".join(pdf.pages[0].extract_text(use_text_flow=True, x_tolerance=1).split())

    new = printed(game, "--base", base, "--deck", "new")
    assert all(words in new for words in ("From Brew", "Changed in Brew", "By Ann Other · CC BY 4.0"))
    assert "Frost" not in new and "Kim" not in new
    stamp = re.search(r"frost · \w{5}", printed(base, "--ids", "frost"))[0]
    assert stamp in printed(game, "--base", base, "--ids", "frost")


def test_the_preview_follows_a_save_in_the_base(tmp_path):
    base, game = write_files(tmp_path / "base", BASE), write_extension(tmp_path / "brew")
    preview = Preview([game], tmp_path, cards=False, bases=[base])
    preview.reread(set())
    edit(base / "rules/02-resting.md", "Sleep.", "Doze.")
    preview.reread(preview.reached_by({base}))
    assert any(b"Doze." in content for content in snapshot(preview.site).values())
