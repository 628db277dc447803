"""Mistakes under a procedure's `builder` key."""

import pytest

from support import edit, findings


@pytest.mark.parametrize(
    ("old", "new", "code", "advice"),
    [
        ("spent: total_cost", "spent: total_cots", "unknown-name", "Did you mean 'total_cost'?"),
        ("curve: cost", "curve: cots", "unknown-field", "Did you mean 'cost'?"),
        ("wares:\n        budgets", "ware:\n        budgets", "unknown-name", "Did you mean 'wares'?"),
        ("hand: 3", "suggest: 'kind:moth'", "bad-procedure", "'type: text'"),
    ],
)
def test_a_mistake_is_reported_on_its_line(cli, copy_game, old, new, code, advice):
    game = copy_game("starter")
    line = edit(game / "procedures/market.yaml", old, new)
    [finding] = findings(cli, game)
    assert (finding["code"], finding["line"]) == (code, line)
    assert advice in finding["message"]


@pytest.mark.parametrize(("aids", "code"), [("hand: 3", "bad-procedure"), ("suggest: 'kind:mouth'", "bad-filter")])
def test_a_text_input_takes_only_good_suggestions(cli, copy_game, aids, code):
    game = copy_game("starter")
    edit(game / "procedures/market.yaml", "    inputs:\n", "    inputs:\n      owner: {type: text}\n")
    line = edit(game / "procedures/market.yaml", "    builder:\n", f"    builder:\n      owner: {{{aids}}}\n")
    assert [(finding["code"], finding["line"]) for finding in findings(cli, game)] == [(code, line + 1)]
