"""The whole starter game, translated in markt/ as docs/translating.md describes."""

import html
import re
import shutil
from pathlib import Path

import pytest

from support import edit

TRANSLATION = Path(__file__).parent / "markt"
# None of these is also a German word.
COMMON_WORDS = {"the", "and", "of", "to", "you", "your", "is", "with", "for", "this", "from", "card", "cards", "or"}
STARTER_WORDS = {"haggle", "dazzled", "drowsy", "moth", "mood", "moods", "wares", "dawn", "stars", "deal", "worth"}


@pytest.fixture
def games(cli, tmp_path):
    assert cli("new", tmp_path / "market").status == 0
    return shutil.copytree(TRANSLATION, tmp_path / "markt"), "--base", tmp_path / "market"


def words_on(page):
    source = re.sub(r"<(style|script)\b.*?</\1>", "", page.read_text("utf-8"), flags=re.DOTALL)
    labels = re.findall(r' (?:aria-label|placeholder|alt|title)="([^"]*)"', source)
    text = html.unescape(" ".join([re.sub(r"<[^>]*>", " ", source), *labels]))
    # The theme's name is a name in any language.
    return set(re.findall(r"\w+", text.replace("Material for MkDocs", "").lower()))


def test_it_is_whole_and_its_pages_are_german(cli, games, tmp_path):
    run = cli("validate", *games, "--strict")
    assert run.status == 0, run.out
    assert "0 entries and 0 chapters" in run.out + run.err

    site = tmp_path / "site"
    assert cli("build", *games, "--no-cards", "--out", site).status == 0
    pages = {page.relative_to(site).as_posix(): words_on(page) for page in site.rglob("*.html")}
    assert {"geblendet", "feilschen", "morgengrauen"} <= pages["markt/mood/dazzled.html"]
    for name, words in pages.items():
        assert words & (COMMON_WORDS | STARTER_WORDS) == set(), name


@pytest.mark.parametrize(
    ("file", "link", "english"),
    [
        ("extracted/translation/ware.yaml", "[[mood:dazzled]]", "[[dazzled]]"),
        ("rules/01-how-to-play.md", "[[ware:candle-stub]]", "[[Candle Stub]]"),
    ],
)
def test_a_link_that_would_show_the_english_name_is_reported(cli, games, file, link, english):
    line = edit(games[0] / file, link, english)
    [finding] = cli("validate", *games, "--format", "json").json["diagnostics"]
    assert (finding["code"], finding["severity"], finding["line"]) == ("untranslated-link", "warning", line)
    assert link in finding["message"]


@pytest.mark.parametrize("link", ["[[Kerzenstummel]]", "[[Candle Stub|Stummel]]"])
def test_a_link_that_shows_german_words_is_accepted(cli, games, link):
    edit(games[0] / "rules/01-how-to-play.md", "[[ware:candle-stub]]", link)
    assert cli("validate", *games, "--strict").status == 0
