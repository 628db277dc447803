import pytest

from importing_support import CLEAN, column
from support import SMALLEST_GAME, snapshot


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('Name,Text,Cost\nA,"two\nlines",1\nB,,two\n', "cards.csv:4:4: error [bad-cell] Row 3, column C (Cost): 'two'"),
        ('Name,Text,Cost\n"A, b" ,"x\n""y"", z", two\n', "cards.csv:3:11: error [bad-cell] Row 2, column C"),
        ("Name,Cost\nA,1\nB,2\n,4\n", "Row 4, column A (Name): the name is missing"),
        ("Name,Cost\nA,-1\n", "Row 2, column B (Cost): 'cost' must be at least 0"),
        ("Name,Cost\nA,\nB,1\n", "Row 2, column B (Cost): it is empty"),
        ("Name,School\nA,fire\n", "Every spell needs 'cost'"),
        ("Name,Cost,School\nA,1,frots\n", "Did you mean 'frost'?"),
        ("Name,Cost,Qty\nA,1,1.5\n", "Row 2, column C (Qty)"),
        ("Name;Cost\nA;1.500\n", "thousands separator"),
        ("Name,Cost\nA,1\n,2\n", "Row 3, column A (Name): the name is missing"),
        ("Name,Cost,Text\nA,1,Burn, then draw\n", "Row 2, column D: 'then draw' is past the last header"),
        ('Name,Cost,Text\nA,1,"Burn\nB,2,"Rest"\n', "Row 2: a cell's quotation marks"),
        ("Ember,2\nFrost,3\n", "no header"),
        ("Name,Cost\n", "nothing under the header"),
        ('[{"name": "A", "cost": 1},\n {"name": "B", "cost": "two"}]', "cards.csv:2:24: error [bad-cell] Record 2"),
        ('{"A": {"cost": 1}, "A": {"cost": 2}}', "'A' is given twice"),
        ('[{"name": "A"},]', "Broken JSON"),
        ('[{"a": ' + "[" * 5000, "nest at most"),
        (b"PK\x03\x04 torn", "not a workbook"),
    ],
)
def test_an_error_names_its_place_and_nothing_is_written(load, make_game, content, words):
    game = make_game(SMALLEST_GAME)
    before = snapshot(game)
    run = load(content)
    assert (run.status, snapshot(game)) == (1, before)
    assert words in run.err


def test_a_failed_first_import_leaves_no_folder(load, game):
    assert load("Name,Qty\nA,many\n").status == 1
    assert not game.exists()


@pytest.mark.parametrize("kind", ["../up", "chapter", ""])
def test_a_kind_must_be_usable(load, game, kind):
    assert load(CLEAN, kind=kind).status == 2
    assert not game.exists()


@pytest.mark.parametrize(
    ("file", "count"),
    [("spells.csv", 339), ("Spell.json", 339), ("MagicItem.json", 757), ("ConditionDescription.json", 15)],
)
def test_outside_files_import_and_validate(cli, shared, game, file, count):
    assert cli("import", shared / "outside/open5e-srd" / file, "--game", game, "--kind", "thing").status == 0
    assert len(column(game, "text")) == count
    assert cli("validate", game, "--strict").status == 0
