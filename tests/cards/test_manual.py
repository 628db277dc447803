"""The files that docs/cards.md shows work as it says."""

import re

from support import ROOT

DECKS, COMPONENTS = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/cards.md").read_text("utf-8"), re.DOTALL)
HEAD = "format: 1\nid: demo\ntitle: Demo\n"


def test_the_named_deck(printed, make_game):
    spells = "[{name: Ember, cost: 1}, {name: Spark, cost: 0}, {name: Gale, cost: 2}, {name: Meteor, cost: 9}]"
    kinds = "kinds: {spell: {card: true, fields: {cost: {type: integer}}}}\n"
    game = make_game({"game.yaml": HEAD + kinds + DECKS, "authored/spells.yaml": f"kind: spell\nentries: {spells}"})
    names = [card.text.split()[0] for card in printed(game, "--deck", "cheap").cards]
    assert names == ["Ember"] * 4 + ["Gale", "Meteor"]


def test_the_sizes_and_backs(cli, make_game, picture, tmp_path):
    files = {f"art/{name}.png": picture("teal") for name in ("back", "hero-back", "ruins")}
    entries = {"hero": "{name: Ada}", "place": "{name: Fen, reverse: art/ruins.png}", "token": "{name: Gold}"}
    files |= {f"authored/{kind}.yaml": f"kind: {kind}\nentries: [{entry}]" for kind, entry in entries.items()}
    game = make_game(files | {"game.yaml": HEAD + COMPONENTS})
    run = cli("cards", game, "--duplex", "long", "--out", tmp_path / "deck.pdf")
    assert run.err.endswith("deck.pdf: 3 cards on 3 sheets.\n")
    assert "warning" not in run.err
