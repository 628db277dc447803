import csv
import io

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
