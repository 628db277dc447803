"""Mistakes that are easy to make in a first game.yaml."""

import pytest

from support import findings

START = "format: 1\nid: demo\ntitle: Demo\n"


@pytest.mark.parametrize(("kind", "is_reported"), [("cards", True), ("card", False), ("token", False)])
def test_an_empty_kind_is_reported_if_it_is_spelt_like_an_imported_one(cli, tmp_path, kind, is_reported):
    game = tmp_path / "demo"
    (tmp_path / "set.csv").write_text("Name,Cost\nRaft,1\n", "utf-8")
    cli("import", tmp_path / "set.csv", "--game", game, "--kind", "card")
    (game / "game.yaml").write_text(f"{START}kinds:\n  {kind}: {{layout: {{design: framed}}}}\n", "utf-8")
    found = [(each["code"], each["line"], "Did you mean 'card'?" in each["message"]) for each in findings(cli, game)]
    assert found == ([("unused-kind", 5, True)] if is_reported else [])


@pytest.mark.parametrize(
    ("symbol", "advice"),
    [
        ("{icon: fire, colour: #c2410c}", 'as in "#c2410c"'),
        ("{colour: #F00, icon: fire}", 'as in "#F00"'),
        ('{icon: fire, colour: "#c2410c"', "Close the bracket"),
    ],
)
def test_a_colour_without_quotes_is_named_as_the_cause(cli, make_game, symbol, advice):
    [found] = findings(cli, make_game({"game.yaml": f"{START}symbols:\n  fire: {symbol}\n"}))
    assert found["line"] == 5
    assert advice in found["message"]
