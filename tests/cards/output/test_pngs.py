"""A PNG for each card."""

import pytest
from PIL import Image

TEMPLATE = """
#let face(card, body) = block(width: 100%, height: 100%, inset: 4mm, body)
#let back(card) = rect(width: 100%, height: 100%, fill: if card.id == "gale" { red } else { blue })
"""


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ([], (750, 1050)),
        (["--dpi", "100"], (250, 350)),
        *((["--bleed", typed], (825, 1125)) for typed in ("3.175", "3.175mm", ".125 in")),
    ],
)
def test_a_png_for_each_card_shows_its_art(cli, spells, picture, tmp_path, options, size):
    game = spells({"name": "Ember", "quantity": 3, "art": "art/red.png"}, files={"art/red.png": picture("red")})
    assert cli("cards", game, "--format", "png", "--out", tmp_path / "out", *options).status == 0
    (file,) = (tmp_path / "out").glob("*.png")
    with Image.open(file) as image:
        assert (file.name, image.size) == ("spell.ember.png", size)
        assert image.getpixel((size[0] // 2, size[1] // 2)) == (255, 0, 0)
    assert "spell.ember.png: 3" in (tmp_path / "out/README.txt").read_text("utf-8")


def test_each_card_has_its_own_size(cli, components, tmp_path):
    game = components({"hero": ({"size": "tarot"}, [{"name": "Ada"}]), "ally": ({}, [{"name": "Bo"}])})
    assert cli("cards", game, "--format", "png", "--dpi", "100", "--out", tmp_path / "out").status == 0
    sizes = {file.name: Image.open(file).size for file in (tmp_path / "out").rglob("*.png")}
    assert sizes == {"hero.ada.png": (275, 475), "ally.bo.png": (250, 350)}


def test_a_shared_back_is_written_once_even_if_a_template_draws_it_for_each_card(cli, spells, tmp_path):
    entries = [{"name": name} for name in ("Ember", "Frost", "Gale")]
    game = spells(*entries, kind={"layout": {"template": "t.typ"}}, files={"t.typ": TEMPLATE})
    out = tmp_path / "out"
    assert cli("cards", game, "--format", "png", "--duplex", "long", "--dpi", "40", "--out", out).status == 0
    assert sorted(file.name for file in (out / "backs").iterdir()) == ["back.png", "spell.gale.png"]
    notes = (out / "README.txt").read_text("utf-8")
    assert "spell.frost.png: backs/back.png\nspell.gale.png: backs/spell.gale.png" in notes
