import csv
import io
import json

import pytest

from support import SMALLEST_GAME, edit


def test_entries_are_flat_and_links_are_words(cli, make_game):
    game = make_game(SMALLEST_GAME)
    edit(game / "authored/spells.yaml", "[[Burning]]", "[[condition:burning]], or [[condition:burning|on fire]]")
    exported = cli("export", game).json
    assert list(exported) == ["entries", "tables"]
    assert exported["entries"][1] == {
        "id": "ember",
        "kind": "spell",
        "name": "Ember",
        "aliases": [],
        "text": "The target is Burning, or on fire.",
        "quantity": 3,
        "cost": 2,
        "inflicts": ["burning"],
        "source": None,
    }


def test_tables_are_rows_of_strings(cli):
    tables = cli("export", "ghostfield").json["tables"]
    assert {tuple(table) for table in tables} == {("title", "rows")}
    assert {type(cell) for table in tables for row in table["rows"] for cell in row} == {str}


def test_csv_keeps_links_and_disarms_formulas(cli, make_game):
    game = make_game(SMALLEST_GAME)
    edit(game / "authored/spells.yaml", "name: Ember", "name: =1+1")
    (row,) = csv.DictReader(io.StringIO(cli("export", game, "--format", "csv", "--kind", "spell").out))
    assert (row["name"], row["cost"], row["text"]) == ("'=1+1", "2", "The target is [[Burning]].")


def test_an_unknown_kind_gets_a_suggestion(cli):
    run = cli("export", "untold", "--kind", "crad")
    assert (run.status, "Did you mean 'card'?" in run.err) == (2, True)


def test_csv_guards_what_would_become_a_date_or_number(cli, make_game):
    guarded = ["2/3", "1-3", "1E3", "MAR1", "3 May", "50%", "(2)", "1:30", "5 pm", "$3", "2025-03-01", "TRUE", "#N/A"]
    plain = ["2d6", "March", "Marine 1", "X/3", "30 ft", "e"]
    records = [{"id": f"c{number}", "name": name} for number, name in enumerate(guarded + plain)]
    game = make_game(
        SMALLEST_GAME | {"authored/conditions.yaml": json.dumps({"kind": "condition", "entries": records})}
    )
    rows = csv.DictReader(io.StringIO(cli("export", game, "--format", "csv", "--kind", "condition").out))
    assert [row["name"] for row in rows] == [f"'{name}" for name in guarded] + plain


@pytest.mark.parametrize("name", ["out.csv", "out.json"])
def test_out_writes_utf_8_and_replaces_only_an_export(cli, make_game, tmp_path, name):
    game = make_game(SMALLEST_GAME)
    edit(game / "authored/spells.yaml", "name: Ember", "name: Épée")
    assert [cli("export", game, "--out", tmp_path / name).status for _ in range(2)] == [0, 0]
    assert (tmp_path / name).read_bytes().decode() == cli("export", game, "--format", name[4:]).out
    (tmp_path / name).write_text("Name\nMine\n")
    assert cli("export", game, "--out", tmp_path / name).status == 1
    assert (tmp_path / name).read_text() == "Name\nMine\n"


@pytest.mark.parametrize("options", [["--format", "xlsx"], ["--format", "csv", "--out", "cards.xlsx"]])
def test_a_format_must_suit_where_it_goes(cli, options):
    assert cli("export", "untold", *options).status == 2
