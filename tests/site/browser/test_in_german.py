"""What the scripts show and announce for the starter game with `language: de`. Its own text stays English."""

import re
import shutil

import pytest
import yaml
from playwright.sync_api import expect

from rulebinder.site.build import build_site, valid_games
from rulebinder.site.pages.page import TEMPLATES
from support import CONTENT, edit

GERMAN = yaml.safe_load((TEMPLATES / "phrases/de.yaml").read_text("utf-8"))
BLANK = re.compile(r"\{[^}]*\}")
# Hidden parts count too, since a tap can show them.
TEXTS = """() => {
  const texts = [document.title];
  for (const each of document.body.querySelectorAll(":not(script, style)")) {
    texts.push(...["aria-label", "placeholder", "title"].map((name) => each.getAttribute(name) ?? ""));
    for (const child of each.childNodes) if (child instanceof Text) texts.push(child.data);
  }
  return texts.map((text) => text.trim()).filter(Boolean);
}"""
IS_CUT_OFF = "(labels) => labels.some((label) => label.scrollWidth > label.clientWidth)"


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


@pytest.fixture(scope="module")
def german_site(tmp_path_factory):
    game = shutil.copytree(CONTENT / "starter", tmp_path_factory.mktemp("german") / "game")
    edit(game / "game.yaml", "id: starter", "id: starter\nlanguage: de")
    games, _ = valid_games([game])
    build_site(games, game.parent / "site")
    return game.parent / "site"


@pytest.fixture(scope="module")
def english_on():
    """The English phrases on a page, and the words that are neither the game's nor a German phrase's."""
    own = ""
    for file in [*CONTENT.glob("starter/rules/*.md"), *CONTENT.glob("starter/**/*.yaml")]:
        own += file.read_text("utf-8").lower()
    known = words_in(own) | words_in(BLANK.sub(" ", " ".join(GERMAN.values())))
    known |= {word + "s" for word in known}
    # The game's own text has an "or" that stands alone between two links.
    translated = {key for key, wording in GERMAN.items() if key != wording} - {"or"}

    def found(page):
        texts = page.evaluate(TEXTS)
        return (translated & set(texts)) | (words_in(" ".join(texts)) - known)

    return found


@pytest.fixture
def open_german(german_site, open_page):
    return lambda path: open_page(f"{german_site.as_uri()}/{path}", phone=True, reduced_motion="reduce")


def press(page, name):
    """By keyboard, since quick taps on one spot count as a double tap, and a mouse opens previews."""
    page.get_by_role("button", name=name).first.press("Enter")


def test_search(open_german, english_on):
    page = open_german("starter/index.html")
    page.get_by_role("combobox").first.fill("dazzled")
    expect(page.locator(".rb-status")).to_have_text(re.compile(r"^\d+ Treffer$"))
    assert english_on(page) == set()
    page.get_by_role("combobox").first.fill("wares")
    expect(page.get_by_role("option").first).to_have_attribute("href", re.compile("ware/index.html$"))


def test_a_filtered_list(open_german, english_on):
    page = open_german("starter/ware/index.html?q=cost<=7")
    expect(page.locator(".rb-sort p")).to_have_text(re.compile(r"^\d+ von \d+$"))
    assert english_on(page) == set()
    page.locator(".rb-filter").fill("stall:moth")
    expect(page.locator(".rb-list")).to_contain_text("Nichts hier hat Stall „moth“.")
    assert english_on(page) == set()


def test_my_hand(open_german, english_on):
    page = open_german("hand.html#starter/mood/dazzled,starter/mood/moth")
    expect(page.locator(".rb-lead")).to_contain_text("1 Eintrag, davon 0 in deiner eigenen Hand.")
    assert english_on(page) == set()
    page.locator(".rb-keep").click()
    expect(page).to_have_title(re.compile("^Meine Hand"))
    press(page, "Dazzled an meine Hand anheften")
    expect(page.locator(".rb-gap")).to_contain_text("Dazzled ist nicht mehr angeheftet.")
    assert english_on(page) == set()


def test_an_example(open_german, english_on):
    page = open_german("starter/mood/dazzled.html")
    example = page.locator("[data-example]").first
    press(example, "Würfeln")
    press(example, "erhöhen")
    example.get_by_text("Tabelle").click()
    expect(example).to_contain_text("Als Bruch")
    assert english_on(page) == set()
    example.get_by_role("spinbutton").first.fill("")
    expect(example).to_contain_text("Gib eine ganze Zahl ein")
    assert english_on(page) == set()


def test_the_builder(open_german, english_on):
    page = open_german("starter/make-market-deck.html")
    expect(page.locator(".rb-bd-bar")).to_contain_text("noch offen")
    assert english_on(page) == set()
    press(page, "wählen")
    press(page, "Candle Stub hinzufügen")
    assert english_on(page) == set()
    page.locator(".rb-bd-done").click()
    press(page, "Probehand ziehen")
    expect(page.locator(".rb-bd-bar")).to_contain_text("In diesem Browser gespeichert")
    assert english_on(page) == set()


def test_the_play_page(open_german, english_on):
    page = open_german("starter/play.html")
    dock = page.locator(".rb-play-dock")
    steps = ["Beteiligte hinzufügen", "Moth", "Fertig", "Weiter: Moth", "Haggle", "Candle Stub", "2 Würfel werfen"]
    for name in [*steps, "Rückgängig", "Weiter: Moth", "Von Hand ändern"]:
        press(dock, name)
        assert english_on(page) == set(), name
        is_cut_off = dock.locator(".rb-primary span").evaluate_all(IS_CUT_OFF)
        assert not is_cut_off, name
    expect(page.locator(".rb-play-log")).to_contain_text("Auftritt Moth")
    press(page, "Optionen")
    expect(dock).to_contain_text("Als Datei speichern")
    assert english_on(page) == set()
