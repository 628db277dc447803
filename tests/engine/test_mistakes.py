"""One mistake in a procedure is one finding, on its own line, whatever depends on that procedure."""

import pytest

from support import edit, findings

HAGGLE = ("starter", "procedures/haggle.yaml")
SHARED, CREATION = ("ghostfield", "procedures/shared.yaml"), ("ghostfield", "procedures/creation.yaml")


@pytest.mark.parametrize(
    ("where", "old", "new", "words"),
    [
        (HAGGLE, "roll: 2d6", "roll: 2d6+1", "in a later step"),
        (HAGGLE, "dice + charm", "dice / 2", "Write //"),
        (HAGGLE, "say: The dice make {dice}.", "say: {dice} is it", ""),
        (HAGGLE, "dice + charm", "max(dice, charm)", "in quotes"),
        (HAGGLE, "total < cost}", "total = cost}", "write =="),
        (HAGGLE, "bargain: {}", "bargain: {when: total > 20}", "Leave 'when' off"),
        (HAGGLE, "kind:ware,mood", "kind:wares", "Widen its 'of'"),
        (HAGGLE, "modified_by: own", "modified_by: onw", "Did you mean 'own'?"),
        (HAGGLE, "roll: 2d6", "roll: 200d6", "at most 100 dice"),
        (HAGGLE, "{charm: charm}\n        modified_by: own", "{charm: charm}\n       ", "no 'modified_by'"),
        (HAGGLE, "{charm: charm}", "{charn: charm}", "calls it 'charn'"),
        (SHARED, "{dice_lost: 0}", "{dice_lost: 0 +}", "not a formula"),
        (SHARED, "blocks: immune_to, stacks", "blocks: imune_to, stacks", "Did you mean 'immune_to'?"),
        (CREATION, "len(traits) != 3", "len(traits) => 3", "Write <= or >="),
        (CREATION, "len(traits) != 3", "len(trait) != 3", "Did you mean 'traits'?"),
    ],
)
def test_a_mistake_is_reported_on_its_line_alone(cli, copy_game, where, old, new, words):
    game = copy_game(where[0])
    line = edit(game / where[1], old, new)
    found = findings(cli, game)
    assert {(finding["file"].endswith(where[1]), finding["line"]) for finding in found} == {(True, line)}, found
    assert words in found[0]["message"]


def test_a_renamed_input_is_reported_in_its_procedure_alone(cli, copy_game):
    game = copy_game("starter")
    edit(game / HAGGLE[1], "      cost: {", "      price: {")
    assert {finding["file"].endswith(HAGGLE[1]) for finding in findings(cli, game)} == {True}


def test_a_mistake_hides_no_error_in_another_procedures_build(cli, copy_game):
    game = copy_game("ghostfield")
    edit(game / "procedures/scenes.yaml", "successes < 2", "sucesses < 2")
    edit(game / CREATION[1], "len(traits) != 3", "len(traits) != 4")
    assert {finding["code"] for finding in findings(cli, game)} == {"unknown-name", "illegal-build"}


def test_an_example_that_asks_too_much_is_itself_the_error(cli, copy_game):
    game = copy_game("ghostfield")
    edit(game / "rules/04-conflicts.md", "action: 2, difficulty: 8}", "action: 2, difficulty: 8, bonus: 200}")
    assert [finding["code"] for finding in findings(cli, game)] == ["bad-example"]
