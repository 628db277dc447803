"""Draws and tables that are accepted, but cannot do what was meant."""

import pytest

GAME = """
format: 1
id: glade
title: Glade
kinds:
  card:
    card: true
    fields: {type: {}, tags: {many: true}}
"""
CARDS = """
kind: card
entries:
  - {name: Forest, type: Basic Land}
  - {name: Dragon, type: Creature, tags: [flier, big]}
"""


def warnings_of(cli, make_game, files):
    game = make_game({"game.yaml": GAME, "authored/cards.yaml": CARDS} | files)
    run = cli("validate", game)
    assert run.status == 0
    return [line for line in (run.out + run.err).splitlines() if ": warning [" in line]


@pytest.mark.parametrize(
    ("test", "advice"),
    [
        ("card.name == 'Dargon'", "Did you mean 'Dragon'?"),
        ("card.type == 'creature'", "Did you mean 'Creature'?"),
        ("card.type == 'Land'", "has 'Land' in 'card.type'"),
        ("card.name in ['Forest', 'Dargon']", "Did you mean 'Dragon'?"),
        ("'flyer' in card.tags", "Did you mean 'flier'?"),
        ("'Land' in card.type or 'big' in card.tags or card.name != 'Dragon' or card.type == ''", None),
    ],
)
def test_a_word_that_no_card_has_is_reported(cli, make_game, test, advice):
    procedure = f"""procedures:
  hand:
    steps:
      - draw: 1
        from: all
        tally: {{found: "{test}"}}
    result: {{value: found, label: Found}}
"""
    warnings = warnings_of(cli, make_game, {"procedures/hand.yaml": procedure})
    if advice is None:
        assert warnings == []
    else:
        [warning] = warnings
        assert "hand.yaml:6:" in warning
        assert advice in warning


@pytest.mark.parametrize(
    ("heading", "cells", "reason"),
    [
        ("d6", ["1-2", "4-6"], "No row is for a 3 on d6."),
        ("Roll (**2d6**)", ["2–7", "7+"], "More than one row is for a 7 on 2d6."),
        ("d6", ["1-3", "4-6"], None),
        ("d6", ["Odd", "Even"], None),
        ("Level", ["1-2", "4-6"], None),
    ],
)
def test_a_table_whose_rows_do_not_fit_its_dice_is_reported(cli, make_game, heading, cells, reason):
    rows = "".join(f"| {cell} | Rain |\n" for cell in cells)
    chapter = f"# Weather\n\n| {heading} | Sky |\n|---|---|\n{rows}"
    warnings = warnings_of(cli, make_game, {"rules/weather.md": chapter})
    if reason is None:
        assert warnings == []
    else:
        [warning] = warnings
        assert "weather.md:3:" in warning
        assert reason in warning
