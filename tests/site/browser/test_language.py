"""What a game's `language` does to its pages and cards."""

import pdfplumber
import pytest
from playwright.sync_api import expect

from rulebinder.site.build import build_site, valid_games
from support import write_files

ENTRIES = {
    "sv": "[{name: Älg, text: Stor.}, {name: Zebra, text: Flickorna springer.}, {name: Apa, text: Liten.}]",
    "es": "[{name: Luz, text: Dos curaciones.}, {name: Sombra, text: Un golpe.}]",
    "ar": "[{name: نار, text: تحرق العدو.}]",
}


def game_in(folder, language, entries):
    config = f"{{format: 1, id: in-{language}, title: T, language: {language}, kinds: {{card: {{card: true}}}}}}"
    return write_files(folder / language, {"game.yaml": config, "authored/a.yaml": f"kind: card\nentries: {entries}"})


@pytest.fixture(scope="module")
def tongues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    games, _ = valid_games([game_in(folder, language, entries) for language, entries in ENTRIES.items()])
    build_site(games, folder / "site")
    return folder / "site"


@pytest.mark.parametrize(
    ("path", "language", "direction"),
    [("in-sv/index.html", "sv", "ltr"), ("in-ar/entries.html", "ar", "rtl"), ("index.html", "en", "ltr")],
)
def test_a_page_states_its_language(tongues, open_page, path, language, direction):
    page = open_page(tongues / path, phone=True)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("body")).to_have_attribute("dir", direction)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_names_sort_by_the_games_alphabet(tongues, open_page):
    page = open_page(tongues / "in-sv/card/index.html", locale="en-GB")
    page.get_by_role("button", name="Name", exact=True).click()
    expect(page.locator(".rb-rows h3")).to_have_text(["Apa", "Zebra", "Älg"])


@pytest.mark.parametrize(("game", "query", "name"), [("sv", "flickas", "Zebra"), ("es", "curación", "Luz")])
def test_search_takes_off_the_languages_endings(tongues, open_page, search, game, query, name):
    assert search(open_page(tongues / f"in-{game}/index.html"), query)[query] == [name]


def test_rules_text_is_hyphenated_by_its_language(cli, tmp_path):
    word = "Donaudampfschifffahrtsgesellschaftskapitänsmützenhalterung"

    def printed(language):
        game = game_in(tmp_path, language, f"[{{name: Hut, text: {word}}}]")
        run = cli("cards", game, "--out", tmp_path / "cards.pdf")
        with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
            text = pdf.pages[0].extract_text()
        return "-\n" in text or "\xad" in text, "is wider than a line" in run.err

    assert printed("de") == (True, False)
    assert printed("en") == (False, True)
    assert printed("xx") == (False, True)
