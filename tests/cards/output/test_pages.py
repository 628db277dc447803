"""A page for each card, for a print shop."""

import pdfplumber
import pytest
from pytest import approx

MM = 72 / 25.4
BOXES = ("mediabox", "bleedbox", "trimbox")


@pytest.fixture
def pages(cli, tmp_path):
    """Each page's first word and its boxes in millimetres."""

    def run(game, *options):
        result = cli("cards", game, "--format", "pages", "--out", tmp_path / "deck.pdf", *options)
        assert result.status == 0, result.err
        found = []
        with pdfplumber.open(tmp_path / "deck.pdf") as pdf:
            for page in pdf.pages:
                boxes = {name: [side / MM for side in getattr(page, name)] for name in BOXES}
                found.append((page.extract_text().split()[0], boxes))
        return found

    return run


@pytest.mark.parametrize(("options", "bleed"), [([], 3.175), (["--bleed", "2mm"], 2), (["--bleed", "0"], 0)])
def test_every_copy_has_a_page_that_says_where_it_is_trimmed(pages, components, options, bleed):
    game = components({"ally": ({}, [{"name": "Bo", "quantity": 2}]), "hero": ({"size": "tarot"}, [{"name": "Ada"}])})
    found = pages(game, *options)
    assert [word for word, _ in found] == ["Bo", "Bo", "Ada"]
    for (_, boxes), (width, height) in zip(found, [(63.5, 88.9), (63.5, 88.9), (69.85, 120.65)], strict=True):
        assert boxes["trimbox"] == approx([bleed, bleed, width + bleed, height + bleed], abs=0.01)
        assert boxes["bleedbox"] == approx([0, 0, width + 2 * bleed, height + 2 * bleed], abs=0.01)
        assert boxes["mediabox"] == approx(boxes["bleedbox"], abs=0.01)


def test_a_shared_back_comes_once_and_differing_backs_follow_their_cards(pages, components):
    game = components({"ally": ({}, [{"name": "Bo"}, {"name": "Cy"}]), "foe": ({}, [{"name": "Imp"}])})
    assert [word for word, _ in pages(game, "--duplex", "long", "--ids", "bo,cy")] == ["Bo", "Cy", "Demo"]
    assert [word for word, _ in pages(game, "--duplex", "long")] == ["Bo", "Demo", "Cy", "Demo", "Imp", "Demo"]


def test_a_photo_is_held_once_and_the_same_input_gives_the_same_bytes(cli, spells, picture, tmp_path):
    entries = [{"name": f"Spell {number}", "art": "a.png"} for number in range(61)]
    game = spells(*entries, files={"a.png": picture("red")})
    made = []
    for _ in range(2):
        assert cli("cards", game, "--format", "pages", "--out", tmp_path / "deck.pdf").status == 0
        made.append((tmp_path / "deck.pdf").read_bytes())
    assert made[0].count(b"/Subtype /Image") == 1
    assert made[0] == made[1]
