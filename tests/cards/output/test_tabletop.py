"""Tabletop Simulator's pictures and its saved object."""

import json
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from PIL import Image

from rulebinder.cards.output.tabletop import tabletop_grid


@pytest.fixture
def piles(cli, tmp_path):
    def run(game, *options):
        result = cli("cards", game, "--format", "tts", "--out", tmp_path / "my cards", *options)
        assert result.status == 0, result.err
        (file,) = (tmp_path / "my cards").glob("[!.]*.json")
        return json.loads(file.read_bytes())["ObjectStates"]

    return run


def test_tabletop_sheets_hold_69_faces_in_whole_cells(cli, spells, tmp_path):
    game = spells({"name": "Ember", "quantity": 69}, {"name": "Frost"})
    assert cli("cards", game, "--format", "tts", "--out", tmp_path / "out").status == 0
    (deck,) = json.loads((tmp_path / "out/demo.json").read_bytes())["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 169), 200]
    assert list(deck["CustomDeck"]) == ["1", "2"]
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


def test_each_card_id_leads_to_the_cell_with_that_cards_face(piles, spells, picture):
    colours = {"Red": (255, 0, 0), "Lime": (0, 255, 0), "Blue": (0, 0, 255)}
    entries = [{"name": name, "art": f"{name}.png", "quantity": 2} for name in colours]
    (deck,) = piles(spells(*entries, files={f"{name}.png": picture(name) for name in colours}))
    assert deck["Name"] == "DeckCustom"
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Red", "Red", "Lime", "Lime", "Blue", "Blue"]
    for card_id, card in zip(deck["DeckIDs"], deck["ContainedObjects"], strict=True):
        number, cell = divmod(card_id, 100)
        grid = deck["CustomDeck"][str(number)]
        assert (card["Name"], card["CardID"], card["CustomDeck"]) == ("Card", card_id, {str(number): grid})
        faces, backs = (Path(url2pathname(urlsplit(grid[key]).path)) for key in ("FaceURL", "BackURL"))
        row, column = divmod(cell, grid["NumWidth"])
        with Image.open(faces) as image:
            middle = (image.width * (column + 0.5) / grid["NumWidth"], image.height * (row + 0.5) / grid["NumHeight"])
            assert image.getpixel(middle) == colours[card["Nickname"]]
        assert backs.is_file()


def test_each_size_is_a_pile_of_its_own_and_one_card_is_no_deck(piles, components):
    hero = {"name": "Ada", "text": "**Bold** and [b]plain.\n\nAgain."}
    game = components({"ally": ({}, [{"name": "Bo", "quantity": 2}]), "hero": ({"size": "tarot"}, [hero])})
    allies, ada = piles(game, "--base-url", "https://example.org/my%20cards/")
    assert (allies["Name"], ada["Name"], ada["CardID"]) == ("DeckCustom", "Card", 200)
    assert ada["Description"] == "Bold and [\N{ZERO WIDTH SPACE}b]plain.\nAgain."
    assert ada["CustomDeck"]["2"]["FaceURL"] == "https://example.org/my%20cards/faces-2.png"
    assert ada["Transform"]["scaleX"] == pytest.approx(120.65 / 88.9, abs=0.01)
    assert ada["Transform"]["posX"] > allies["Transform"]["posX"] + 2


def test_a_round_token_is_round(piles, components):
    kinds = {
        "coin": ({"design": "token"}, [{"name": "Gold"}]),
        "tile": ({"design": "token", "round": False}, [{"name": "Wall"}]),
    }
    (tokens,) = piles(components(kinds))
    assert [grid["Type"] for grid in tokens["CustomDeck"].values()] == [4, 0]


@pytest.mark.parametrize("typed", ["example.org/cards", "https://example.org/?folder=1", "https://[", "C:\\cards"])
def test_a_base_url_must_be_a_folder_on_the_web(cli, spells, tmp_path, typed):
    run = cli("cards", spells({"name": "Ember"}), "--format", "tts", "--out", tmp_path / "out", "--base-url", typed)
    assert (run.status, "such as https://" in run.err) == (2, True)
