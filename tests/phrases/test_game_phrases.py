"""A game's language and its phrases.yaml, as its pages and cards show them."""

import json
import re
from html.parser import HTMLParser

import pypdfium2
import pytest

from rulebinder import open_game
from rulebinder.model.filters import select
from rulebinder.store.phrases import phrase_keys
from support import edit, findings, write_files

WORD = re.compile(r"\b[A-Za-z]{2,}\b")
TO_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз")
LONG_WARE = "kind: ware\nentries:\n  - {name: Moth, cost: 5, stall: lamps, text: " + "The moth. " * 130 + "}\n"


def in_cyrillic(key):
    pieces = re.split(r"(\{\w+[|}])", key)
    pieces[::2] = [piece.lower().translate(TO_CYRILLIC) for piece in pieces[::2]]
    return "".join(pieces)


class PageWords(HTMLParser):
    """All that a reader sees or hears."""

    def __init__(self, file):
        super().__init__()
        self.words = set()
        self.feed(re.sub(r"<(style|script)>.*?</\1>", "", file.read_text("utf-8"), flags=re.DOTALL))

    def handle_starttag(self, _, attributes):
        for name, value in attributes:
            if name in ("aria-label", "placeholder", "alt", "title"):
                self.handle_data(value)

    def handle_data(self, text):
        self.words.update(WORD.findall(text.lower()))


def pdf_text(file):
    document = pypdfium2.PdfDocument(file)
    text = " ".join(page.get_textpage().get_text_range() for page in document)
    document.close()
    return text


@pytest.fixture
def starter(copy_game):
    def make(language="en", phrases=None, name="starter"):
        game = copy_game("starter", name)
        edit(game / "game.yaml", "id: starter", f"id: {name}\nlanguage: {language}")
        return write_files(game, {"phrases.yaml": phrases} if phrases else {})

    return make


def test_the_starter_shows_no_english_word_but_its_own(cli, starter, tmp_path):
    game = starter(phrases=json.dumps({key: in_cyrillic(key) for key in phrase_keys()}))
    write_files(game, {"authored/long.yaml": LONG_WARE})
    own = set()
    for file in [*game.glob("rules/*.md"), *game.glob("*/*.yaml"), game / "game.yaml"]:
        text = re.sub(r"(^| )# .*", "", file.read_text("utf-8"), flags=re.MULTILINE if file.suffix == ".yaml" else 0)
        own.update(WORD.findall(text.lower().replace("_", " ")))
    own |= {word + "s" for word in own} | {"pdf", "us", "letter"}

    site = tmp_path / "site"
    assert cli("build", game, "--out", site).status == 0
    pages = {page.relative_to(site).as_posix(): PageWords(page).words - own for page in site.rglob("*.html")}
    assert {"hand.html", "starter/play.html", "starter/decks.html", "starter/mood/dazzled.html"} <= pages.keys()
    assert {page: words for page, words in pages.items() if words} == {}

    printed = re.sub(r"· [0-9a-f]{5}", "", pdf_text(min(site.rglob("*.pdf"))))
    assert set(WORD.findall(printed.lower())) - own == set()
    assert "1 оф 2" in printed
    assert not re.search(r"\d of \d", printed)


def test_cards_and_their_paper_are_in_german(cli, starter, tmp_path):
    game = write_files(starter("de"), {"authored/long.yaml": LONG_WARE})
    edit(game / "game.yaml", "design: framed", "design: standard")
    assert cli("cards", game, "--duplex", "fold", "--out", tmp_path / "deck.pdf").status == 0
    text = pdf_text(tmp_path / "deck.pdf")
    for words in ("Bogen 1 von", "An der gestrichelten Linie falten", "Alle Karten", "2 von "):
        assert words in text


def test_each_game_has_its_own_phrases_and_a_wording_is_only_text(cli, starter, tmp_path):
    hostile = '</style></script><i x="y">'
    overrides = json.dumps(dict.fromkeys(["Overview", "Reference", "Menu", "Not", "Make your own"], hostile))
    site = tmp_path / "site"
    assert cli("build", starter("de-AT", overrides, "markt"), starter(), "--no-cards", "--out", site).status == 0
    german = (site / "markt/index.html").read_text("utf-8")
    assert "Meine Hand" in german
    assert "&lt;i x=" in german
    assert "<i x=" not in german
    assert german.index("assets/phrases/markt.js") < german.index("assets/site.js")
    assert '"My hand": "Meine Hand"' in (site / "assets/phrases/markt.js").read_text("utf-8")
    for page in ("starter/index.html", "hand.html"):
        english = (site / page).read_text("utf-8")
        assert "My hand" in english
        assert "phrases" not in english


def test_mistakes_are_reported_on_their_line(cli, starter):
    phrases = """
        My hand: Satchel
        Printable deck: Print and play
        "Go to {name}": Onward
        "See all {count}": "Alle {Anzahl}"
        Menu:
    """
    found = findings(cli, starter(phrases=phrases))
    assert [(each["code"], each["line"], each["severity"]) for each in found] == [
        ("unknown-phrase", 2, "warning"),
        ("lost-blank", 3, "warning"),
        ("unknown-blank", 4, "error"),
    ]
    assert "Did you mean 'Printable decks'?" in found[0]["message"]


@pytest.mark.parametrize("phrases", ["- My hand", "My hand: [a, b]", "See all {count}: {count}"])
def test_a_file_of_another_shape_is_an_error(cli, starter, phrases):
    assert {each["severity"] for each in findings(cli, starter(phrases=phrases))} == {"error"}


def test_a_language_without_phrases_has_the_english_ones(starter):
    assert open_game(starter("fi")).phrase("My hand") == "My hand"


@pytest.mark.parametrize(("language", "wording"), [("de", "Ranzen"), ("fr", "Ma main")])
def test_phrases_are_inherited_only_within_a_language(starter, make_game, language, wording):
    base = starter("de", "My hand: Ranzen")
    game = make_game({"game.yaml": f"format: 1\nid: more\ntitle: More\nextends: starter\nlanguage: {language}"})
    assert open_game(game, [base]).phrase("My hand") == wording


@pytest.mark.parametrize("source", ["flying:yes", "flying:ja", "flying:true", "-flying:no"])
def test_a_filter_written_in_english_still_holds(make_game, source):
    config = "format: 1\nid: tiere\ntitle: Tiere\nlanguage: de\nkinds: {tier: {fields: {flying: {type: boolean}}}}"
    entries = "kind: tier\nentries: [{name: Eule, flying: true}, {name: Igel, flying: false}]"
    game = open_game(make_game({"game.yaml": config, "authored/tiere.yaml": entries}))
    assert [entry.name for entry in select(game, source)] == ["Eule"]
