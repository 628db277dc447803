"""PNG files, Tabletop Simulator sheets, and what the site asks for."""

import io

import pytest
from PIL import Image

from rulebinder.cards.output.files import tabletop_grid
from rulebinder.cards.renderer import DeckRenderer
from rulebinder.model.decks import decks_of
from rulebinder.store.load import open_game


def png(colour):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ([], (750, 1050)),
        (["--dpi", "100"], (250, 350)),
        *((["--bleed", typed], (825, 1125)) for typed in ("3.175", "3.175mm", ".125 in")),
    ],
)
def test_a_png_for_each_card_shows_its_art(cli, spells, tmp_path, options, size):
    game = spells({"name": "Ember", "quantity": 3, "art": "art/red.png"}, files={"art/red.png": png("red")})
    assert cli("cards", game, "--format", "png", "--out", tmp_path / "out", *options).status == 0
    (file,) = (tmp_path / "out").glob("*.png")
    with Image.open(file) as image:
        assert (file.name, image.size) == ("spell.ember.png", size)
        assert image.getpixel((size[0] // 2, size[1] // 2)) == (255, 0, 0)
    assert "spell.ember.png: 3" in (tmp_path / "out/README.txt").read_text("utf-8")


def test_tabletop_sheets_hold_69_faces_in_whole_cells(cli, spells, tmp_path):
    game = spells({"name": "Ember", "quantity": 69}, {"name": "Frost"})
    assert cli("cards", game, "--format", "tts", "--out", tmp_path / "out").status == 0
    notes = (tmp_path / "out/README.txt").read_text("utf-8")
    assert "Width 10, Height 7, Number 69" in notes
    assert "Width 2, Height 2, Number 1" in notes
    with Image.open(tmp_path / "out/faces-1.png") as sheet, Image.open(tmp_path / "out/backs-1.png") as backs:
        assert max(sheet.size) <= 4096
        assert backs.size == sheet.size
        assert (sheet.width % 10, sheet.height % 7) == (0, 0)
        w, h = sheet.width // 10, sheet.height // 7
        cells = [sheet.crop((x * w, y * h, x * w + w, y * h + h)).tobytes() for y in range(7) for x in range(10)]
    assert set(cells[:69]) == {cells[0]} != {cells[69]}


def test_the_last_tabletop_cell_is_always_free():
    for count in range(1, 70):
        columns, rows = tabletop_grid(count)
        assert (2 <= columns <= 10, 2 <= rows <= 7, columns * rows > count) == (True, True, True)


def test_a_stamp_follows_what_is_printed(spells):
    def stamp(art="red", **changes):
        entry = {"name": "Ember", "art": "a.png"} | changes.pop("entry", {})
        game = open_game(spells(entry, files={"a.png": png(art)}, **changes))
        return DeckRenderer(game).stamp(decks_of(game)[0])

    assert stamp() == stamp(entry={"aliases": ["Coal"]}, name="elsewhere")
    changed = [stamp(art="blue"), stamp(credit="Me"), stamp(entry={"quantity": 2}), stamp(kind={"colour": "#112233"})]
    assert len({stamp(), *changed}) == 5


def test_a_preview_and_a_gallery(spells):
    game = open_game(spells({"name": "Ember", "quantity": 12}, {"name": "Saga", "text": "word " * 400}))
    renderer, (deck,) = DeckRenderer(game), decks_of(game)
    assert Image.open(io.BytesIO(renderer.preview(deck))).size == (600, 849)
    pictures = renderer.pictures(deck)
    assert [picture.name for picture in pictures] == ["spell.ember.png", "spell.saga.png", "spell.saga.2.png"]
    assert len({picture.data for picture in pictures}) == 3
    assert renderer.paper_count(deck) == 2


@pytest.mark.parametrize(
    ("art", "status", "words"),
    [
        ("rde.png", 0, "[missing-art] The art 'rde.png' does not exist, so Ember is printed without it. Did you mean"),
        ("../outside.png", 1, "[outside-folder]"),
        ("link.png", 1, "[outside-folder]"),
        ("broken.png", 1, "[bad-art] The art 'broken.png'"),
        ("game.yaml", 1, "[bad-art]"),
    ],
)
def test_art_that_cannot_be_shown_is_named(cli, spells, tmp_path, art, status, words):
    files = {"red.png": png("red"), "broken.png": png("red")[:30]}
    game = spells({"name": "Frost", "art": "red.png"}, {"name": "Ember", "art": art}, files=files)
    (tmp_path / "outside.png").write_bytes(png("red"))
    (game / "link.png").symlink_to(tmp_path / "outside.png")
    run = cli("cards", game, "--out", tmp_path / "deck.pdf")
    assert run.status == status
    assert "spells.yaml:10:" in run.err
    assert words in run.err
