import re

import pytest

from importing_support import as_readers_see, column, entries
from support import SMALLEST_GAME, write_files


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,Cost\nA,1\nB,2\nC,2o\n", "Row 4, column B (Cost): '2o' is not a plain number"),
        ("Name,Cost\nA,1\nB,2\nC,-\n", "empty such cells, or declare cost: {type: number}"),
        ("Name;Cost\nA;1.500\nB;2\n", "'1.500' could have a decimal mark or a thousands separator"),
        ("Name,Cost,Cost\nA,1,2\n", "kept as 'cost_2'"),
        ("Name\nA\nB\nA\n", "this one as 'a-2'"),
        ("Name,Text\nA,See [[Nothing]].\n", "nothing is called 'Nothing'"),
    ],
)
def test_what_may_be_a_mistake_is_kept_with_a_warning(load, game, content, words):
    run = load(content)
    assert run.status == 0
    assert words in run.err
    assert len(entries(game)) == content.count("\n") - 1


def test_a_cell_that_an_overlay_hides_is_reported(load, make_game):
    make_game(SMALLEST_GAME)
    assert "authored/ sets 'cost' for Ember" in load("Name,Cost\nEmber,5\n").err


@pytest.mark.parametrize(("header", "is_advised"), [("Ability", True), ("Text", False)])
def test_a_rule_under_an_unknown_header_is_pointed_out(cli, tmp_path, header, is_advised):
    (tmp_path / "ships.csv").write_text(f"Name,{header}\nRaft,Floats.\nSloop,Beats a [[Raft]].", "utf-8")
    run = cli("import", tmp_path / "ships.csv", "--game", tmp_path / "game", "--kind", "ship")
    assert (f"If '{header}' holds it, head that column Text." in run.err) == is_advised


@pytest.mark.parametrize(
    ("usual", "other", "is_reported"),
    [("pond", "pond.", True), ("Deep sea", "deep-sea", True), ("+1 a", "-1 a", False), ("A", "A+", False)],
)
def test_two_spellings_of_one_value_are_reported(load, usual, other, is_reported):
    run = load(f"Name,Home\nA,{other}\nB,{usual}\nC,{usual}\n")
    assert (f"[two-spellings] Row 2, column B (Home): '{other}' is spelt '{usual}' in 2" in run.err) == is_reported


def test_repeated_warnings_are_counted(load):
    twins = "Name,Cost\n" + "Oar,1\n" * 41
    run = load(twins)
    assert run.err.count("warning [duplicate-name]") == 5
    assert "and 35 more [duplicate-name] warnings" in run.err
    assert load(twins, "--all-warnings").err.count("warning [duplicate-name]") == 40


@pytest.mark.parametrize("cells", [("$2.50", "$1,200.00"), ("30 ft", "2.5 ft"), ("50%", "5%")])
def test_figures_with_a_unit_are_numbers_once_declared_as_the_warning_says(load, game, cells):
    content = 'Name,Size\nA,"{}"\nB,"{}"\n'.format(*cells)
    declaration = re.search(r"\[kept-as-text\].* declare (.*) in game.yaml", load(content).err)[1]
    write_files(game, {"game.yaml": f"format: 1\nid: g\ntitle: G\nkinds: {{spell: {{fields: {{{declaration}}}}}}}"})
    assert "warning" not in load(content).err
    assert as_readers_see(game, "size") == list(cells)
    assert {type(value) for value in column(game, "size")} <= {int, float}


def test_a_broken_formula_in_a_csv_file_is_reported(load):
    assert "[formula-error] Row 2, column B (Text): #REF!" in load("Name,Text\nA,#REF!\n").err
