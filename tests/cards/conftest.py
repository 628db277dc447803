"""Printing a game, and reading the real PDF back."""

import io
import json
from contextlib import closing
from dataclasses import dataclass

import pdfplumber
import pypdfium2
import pytest
from PIL import Image

MM = 72 / 25.4


@dataclass
class PrintedCard:
    """Lengths are millimetres. `chars` are in the order in which they were drawn."""

    page: int
    x: float
    y: float
    width: float
    height: float
    chars: list

    @property
    def text(self):
        return " ".join(pdfplumber.utils.extract_text(self.chars, use_text_flow=True, x_tolerance_ratio=0.15).split())

    @property
    def letters(self):
        return "".join("".join(char["text"] for char in self.chars).split())

    def find(self, words):
        """The characters of the first occurrence."""
        chars = [char for char in self.chars if char["text"].strip()]
        wanted = "".join(words.split())
        start = "".join(char["text"] for char in chars).index(wanted)
        return chars[start : start + len(wanted)]

    def strays(self, margin):
        """Letters nearer than `margin` to an edge, or beyond it."""
        return [
            char["text"]
            for char in self.chars
            if char["text"].strip()
            and not (
                self.x + margin <= char["x0"] / MM <= char["x1"] / MM <= self.x + self.width - margin
                and self.y + margin <= char["top"] / MM <= char["bottom"] / MM <= self.y + self.height - margin
            )
        ]


@dataclass
class Printed:
    run: object
    pages: list
    cards: list
    lines: list
    captions: list

    def on(self, page):
        return [card for card in self.cards if card.page == page]


def read_pdf(path, run=None):
    """Each card is an object of its own on the page, so a letter that runs off a card is still counted as its own."""
    printed = Printed(run, [], [], [], [])
    with pdfplumber.open(path) as pdf:
        for number, page in enumerate(pdf.pages):
            printed.pages.append((page.width / MM, page.height / MM))
            printed.lines.append(
                [tuple(line[key] / MM for key in ("x0", "top", "x1", "bottom")) for line in page.lines]
            )
            loose = []
            for item in page.layout:
                if type(item).__name__ == "LTFigure":
                    printed.cards.append(_card(page, number, list(page.iter_layout_objects([item]))))
                elif type(item).__name__ == "LTChar":
                    loose.append(item.get_text())
            printed.captions.append("".join(loose))
    return printed


def _card(page, number, objects):
    box = max((item for item in objects if item["object_type"] == "rect"), key=lambda r: r["width"] * r["height"])
    chars = [item for item in objects if item["object_type"] == "char"]
    return PrintedCard(number, *(box[key] / MM for key in ("x0", "top", "width", "height")), chars)


@pytest.fixture
def printed(cli, tmp_path):
    """Runs `cards`, which must succeed, and reads the PDF."""

    def run(game, *options):
        result = cli("cards", game, "--out", tmp_path / "deck.pdf", *options)
        assert result.status == 0, result.err
        return read_pdf(tmp_path / "deck.pdf", result)

    return run


@pytest.fixture
def spells(make_game):
    """A game of one printed kind, from its entries. JSON is YAML, and one value to a line gives lines to point at."""

    def make(*entries, kind=None, files=None, name="game", **config):
        kinds = {"spell": {"card": True, "fields": {"cost": {"type": "integer"}}} | (kind or {})}
        game = {"format": 1, "id": "demo", "title": "Demo", "kinds": kinds} | config
        data = {"game.yaml": game, "authored/spells.yaml": {"kind": "spell", "entries": entries}}
        texts = {file: json.dumps(value, indent=1, ensure_ascii=False) for file, value in data.items()}
        return make_game(texts | (files or {}), name)

    return make


@pytest.fixture
def picture():
    """The bytes of a picture file, from an image or from one colour."""

    def make(image, form="PNG", **options):
        if isinstance(image, str):
            image = Image.new("RGB", (8, 8), image)
        file = io.BytesIO()
        image.save(file, form, **options)
        return file.getvalue()

    return make


@pytest.fixture
def components(make_game):
    """A game of several printed kinds, each given as (its layout, its entries)."""

    def make(kinds, files=None, name="game", **config):
        declared = {
            kind: {"card": True, "layout": layout, "fields": {"reverse": {}}} for kind, (layout, _) in kinds.items()
        }
        data = {"game.yaml": {"format": 1, "id": "demo", "title": "Demo", "kinds": declared} | config}
        for kind, (_, entries) in kinds.items():
            data[f"authored/{kind}.yaml"] = {"kind": kind, "entries": entries}
        return make_game({file: json.dumps(value, indent=1) for file, value in data.items()} | (files or {}), name)

    return make


@pytest.fixture
def texts_inside():
    """Reads each entry's cards within margins, which are in points: left, bottom, right and top."""

    def read(renderer, deck, margins):
        left, bottom, right, top = margins
        found = dict.fromkeys(deck.entries, "")
        for card in renderer.cards(deck):
            with closing(pypdfium2.PdfDocument(renderer.project.path_of(card.front.file))) as pdf:
                width, height = pdf.get_page_size(0)
                page = pdf[card.front.number - 1]
                text = page.get_textpage().get_text_bounded(left, bottom, width - right, height - top)
            # PDFium marks a line's last hyphen as \x02.
            found[card.entry] += text.replace("\x02", "-")
        return found

    return read
