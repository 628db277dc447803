import pytest

from support import edit

TABLE = "extracted/primer/notation.yaml"


def findings(cli, game, code):
    return [
        each
        for each in cli("validate", game, "--no-waivers", "--format", "json").json["diagnostics"]
        if each["code"] == code
    ]


def test_the_only_unknown_term_of_the_bundled_game_is_pro(cli):
    found = findings(cli, "untold", "unknown-notation")
    assert {each["message"].split()[0] for each in found} == {"PRO"}
    assert any(each["file"].endswith("extracted/primer/resolution.yaml") for each in found)


def test_a_mistyped_term_is_found_on_its_line(cli, copy_game):
    game = copy_game("untold")
    line = edit(game / "extracted/primer/resolution.yaml", "d20 + DEF", "d20 + DFE")
    (found,) = [each for each in findings(cli, game, "unknown-notation") if "DFE" in each["message"]]
    assert (found["line"], found["severity"]) == (line, "warning")
    assert "Did you mean 'DEF'?" in found["message"]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (TABLE, "playtest: [D]", "playtest: [A]", "both ATK and DEF"),
        (TABLE, "playtest: [D]", "playtest: []", "needs 'playtest'"),
        ("notation.yaml", "kind: notation", "kind: notaton", "Did you mean 'notation'?"),
        ("notation.yaml", "short: playtest", "short: brief", "needs a field 'brief'"),
    ],
)
def test_a_table_that_cannot_be_read_back_is_an_error(cli, copy_game, file, old, new, words):
    game = copy_game("untold")
    line = edit(game / file, old, new)
    (found,) = findings(cli, game, "bad-notation")
    assert (found["line"], words in found["message"]) == (line, True)
