import pytest
import yaml

GAME = """
format: 1
id: duel
title: Duel
kinds:
  ally:
    card: true
    fields:
      cost: {type: amount}
      attack: {type: integer}
      health: {type: integer}
      upkeep: {type: integer}
      number: {type: integer}
      faction: {type: choice, values: [crown, wild]}
      keywords: {type: text, many: true}
      rating: {type: integer, private: true}
decks:
  wild: {filter: "faction:wild"}
"""
ROLL = """
procedures:
  hit:
    inputs:
      dice: {min: 1, max: 6, default: 2}
      armour:
      allies: {type: entries, of: "kind:ally"}
    steps:
      - refuse: Nothing gets past armour 9.
        when: armour == 9 and allies
      - let: {pool: dice}
        modified_by: own
      - {roll: pool, sides: 6, tally: {hits: face > 3 + armour}}
    result: {value: hits, label: Hits}
"""


@pytest.fixture
def duel(make_game):
    """Writes a game of allies. One is a dict, or (name, cost, attack, health)."""

    def write(allies, balance="curves:\n  ally: {price: cost, buys: [attack, health]}\n"):
        keys = ("name", "cost", "attack", "health")
        records = [ally if isinstance(ally, dict) else dict(zip(keys, ally, strict=True)) for ally in allies]
        lines = "".join(f"  - {yaml.safe_dump(record, default_flow_style=True, width=999)}" for record in records)
        files = {
            "game.yaml": GAME,
            "authored/allies.yaml": f"kind: ally\nentries:\n{lines}",
            "procedures/hit.yaml": ROLL,
        }
        return make_game(files | ({"balance.yaml": balance} if balance else {}))

    return write


@pytest.fixture
def report(cli):
    def run(game):
        result = cli("balance", game, "--format", "json")
        assert result.status == 0, result.err
        return result.json

    return run


@pytest.fixture
def fair():
    """Twenty-four allies whose attack and health add up to twice their cost and one, give or take one."""
    allies = []
    for index in range(24):
        cost = 1 + index % 6
        total = 2 * cost + index // 8
        attack = index * 5 % total
        allies.append({"name": f"Ally {index}", "cost": cost, "attack": attack, "health": total - attack})
        allies[-1]["text"] = f"Ability {index}."
    return allies
