import json

import openpyxl
import pytest

from importing_support import as_readers_see, by_id, entries, styled_workbook
from rulebinder.store.load import open_game
from support import SMALLEST_GAME, snapshot, write_files

AWKWARD = ["=1+1", "2/3", "007", "12", "yes", "'tis", "#N/A", "a, b", "two\nlines", "**bold** 2*3*4", "_x000D_"]


@pytest.fixture
def book(tmp_path):
    return tmp_path / "edit.xlsx"


def change(book, title, **cells):
    opened = openpyxl.load_workbook(book)
    for position, value in cells.items():
        opened[title][position] = value
    opened.save(book)


def test_every_value_survives_into_another_game(cli, tmp_path, book):
    records = [
        {"name": f"C{number}", "text": text, "code": text, "tags": [text, "x"], "cost": number / 4, "rare": number > 3}
        for number, text in enumerate(AWKWARD)
    ]
    fields = "{code: {}, tags: {many: true}, cost: {type: number}, rare: {type: boolean}}"
    config = f"format: 1\nid: a\ntitle: A\nkinds: {{k: {{fields: {fields}}}}}"
    write_files(tmp_path, {"a/game.yaml": config, "a/authored/k.yaml": json.dumps({"kind": "k", "entries": records})})
    assert cli("export", tmp_path / "a", "--out", book).status == 0
    assert not any(cell.data_type in "fe" for row in openpyxl.load_workbook(book)["k"] for cell in row)
    assert cli("import", book, "--game", tmp_path / "b", "--kind", "k").status == 0
    assert entries(tmp_path / "b") == entries(tmp_path / "a")


@pytest.mark.parametrize("form", ["xlsx", "csv", "json"])
def test_formats_and_privacy_survive_an_export(cli, tmp_path, form):
    game, out = tmp_path / "game", tmp_path / f"out.{form}"
    rows = [["Name", "Fee", "Share", "Notes"], ["Oar", (2.5, "$0.00"), (0.5, "?/?"), "secret"]]
    rows.append(["Mast", (4, '0" gems"'), (1 / 3, "?/?"), None])
    styled_workbook(tmp_path / "cards.xlsx", rows, hidden="D")
    cli("import", tmp_path / "cards.xlsx", "--game", game, "--kind", "part")
    before = cli("export", game).json["entries"]
    assert "private fields too" in cli("export", game, "--out", out).err
    assert "warning" not in cli("import", out, "--game", game, "--kind", "part", "--replace").err
    assert [each | {"source": 0} for each in cli("export", game).json["entries"]] == [e | {"source": 0} for e in before]
    assert as_readers_see(game, "fee") + as_readers_see(game, "share") == ["$2.50", "4 gems", "1/2", "1/3"]
    assert "notes" not in open_game(game).entries[0].fields


def test_only_what_was_edited_changes(cli, tmp_path, book):
    game = tmp_path / "game"
    write_files(tmp_path, {"cards.csv": "Name,Cost,Tag,Text\nOar,1,wood,Row.\nMast,2,tall,Hold.\nKeel,3,deep,Stay.\n"})
    cli("import", tmp_path / "cards.csv", "--game", game, "--kind", "part")
    write_files(game, {"authored/a.yaml": "kind: part\nentries: [{id: oar, text: Mine.}, {name: Flag, cost: 9}]"})
    cli("export", game, "--format", "xlsx", "--out", book)
    before = snapshot(game)
    assert "Left 4 entries as before" in cli("import", book, "--game", game, "--kind", "part").err
    assert snapshot(game) == before

    change(book, "part", G2=5, C3="Spar", H3=None, C6="Rope", G6=1, A7="keel", C7="Fin", G7=4)
    run = cli("import", book, "--game", game, "--kind", "part")
    assert "'5' overwrites '1', which cards.csv gave" in run.err
    assert by_id(game, "name", "cost", "tag", "text") == {
        "oar": ("Oar", 5, "wood", "Mine."),
        "mast": ("Spar", 2, None, "Hold."),
        "keel": ("Keel", 3, "deep", "Stay."),
        "flag": ("Flag", 9, None, ""),
        "rope": ("Rope", 1, None, ""),
        "fin": ("Fin", 4, None, ""),
    }
    assert "Mine." not in str(snapshot(game / "extracted"))
    after = snapshot(game)
    cli("import", book, "--game", game, "--kind", "part")
    assert snapshot(game) == after


@pytest.mark.parametrize(("source", "kind"), [("ghostfield", "power"), ("untold", "card"), ("starter", "ware")])
def test_a_bundled_game_is_unchanged_by_its_own_workbook(cli, copy_game, book, source, kind):
    game = copy_game(source)
    cli("export", game, "--out", book)
    assert "warning" not in cli("import", book, "--game", game, "--kind", kind).err
    assert not list(game.glob("extracted/edit_*"))


def test_columns_may_be_moved_and_hidden(cli, make_game, book):
    game = make_game(SMALLEST_GAME)
    cli("export", game, "--out", book)
    opened = openpyxl.load_workbook(book)
    opened["spell"].move_range("A1:A2", cols=20)
    for text_or_cost in "EG":
        opened["spell"].column_dimensions[text_or_cost].hidden = True
    opened.save(book)
    assert "Left 1 entry as before" in cli("import", book, "--game", game, "--kind", "spell").err
    ember = open_game(game).entry("spell", "ember")
    assert (ember.text, list(ember.fields)) == ("The target is [[Burning]].", ["inflicts"])


def test_an_edit_that_authored_hides_is_reported(cli, make_game, book):
    game = make_game(SMALLEST_GAME)
    cli("export", game, "--out", book)
    change(book, "spell", G2=7)
    run = cli("import", book, "--game", game, "--kind", "spell")
    assert run.err.count("warning") == 1
    assert "authored/ sets 'cost' for Ember" in run.err


def test_an_edited_workbook_is_never_replaced(cli, make_game, book):
    game = make_game(SMALLEST_GAME)
    assert [cli("export", game, "--out", book).status for _ in range(2)] == [0, 0]
    change(book, "spell", G2=7)
    edited = book.read_bytes()
    assert (cli("export", game, "--out", book).status, book.read_bytes()) == (1, edited)


def test_text_too_long_for_a_cell_is_refused(cli, make_game, book):
    game = make_game(
        SMALLEST_GAME | {"authored/b.yaml": f"kind: condition\nentries:\n- name: A\n  text: {'x' * 40000}"}
    )
    assert "b.yaml:4:9: error [too-large]" in cli("export", game, "--out", book).err


def test_outside_spells_survive_a_workbook(cli, shared, tmp_path, book):
    first, second = tmp_path / "first", tmp_path / "second"
    cli("import", shared / "outside/open5e-srd/Spell.json", "--game", first, "--kind", "spell")
    cli("export", first, "--out", book)
    assert "Left 339 entries as before" in cli("import", book, "--game", first, "--kind", "spell").err
    cli("import", book, "--game", second, "--kind", "spell")
    assert cli("diff", first, second).out == "No changes.\n"
    assert entries(second, without=("source",)) == entries(first, without=("source",))
