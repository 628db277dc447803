"""`balance` on a pool of allies with planted mistakes, beside `validate` on the same game."""

import json
import random
import tempfile
from pathlib import Path

from measure import RULEBINDER, measure, typical

SIZES = (250, 2_500, 25_000)
BROKEN_CARDS = 5
# As in most games, few cards have an effect on the dice.
ONE_WITH_EFFECTS_IN = 10

_GAME = """format: 1
id: bench
title: Bench
kinds:
  ally:
    card: true
    fields:
      cost: {type: integer}
      attack: {type: integer}
      health: {type: integer}
      faction: {type: choice, values: [crown, wild, deep]}
"""
_PROCEDURES = """procedures:
  attack:
    inputs: {dice: {default: 3}, allies: {type: entries, of: "kind:ally"}}
    steps:
      - {let: {pool: dice}, modified_by: own}
      - {roll: pool, sides: 6, tally: {hits: face >= 4}}
    result: {value: hits, label: Hits}
"""
_BALANCE = """curves:
  ally: {price: cost, buys: [attack, health]}
gains:
  attack: {of: "kind:ally", price: cost, procedure: attack, situations: {Few: {dice: 2}, Many: {dice: 8}}}
bounds:
  cheap: {count: cost<=2, within: 10%..50%}
"""


def write_pool(folder: Path, size: int) -> Path:
    """Half the cards have no text, which makes them all rivals. The first few cost far too little."""
    chance = random.Random(size)
    lines = ["kind: ally", "entries:"]
    for number in range(size):
        cost = chance.randint(1, 8)
        total = 2 * cost + 1 + chance.randint(-1, 1)
        if number < BROKEN_CARDS:
            cost, total = 1, 16
        attack = chance.randrange(total)
        lines += [f"  - name: Ally {number}", f"    cost: {cost}", f"    attack: {attack}"]
        lines += [f"    health: {total - attack}", f"    faction: {chance.choice(['crown', 'wild', 'deep'])}"]
        if number % ONE_WITH_EFFECTS_IN == 0:
            dice = chance.randint(1, 4)
            lines += [f"    text: Roll {dice} more.", f"    effects: [{{add: {dice}, to: pool}}]"]
        elif number % 2:
            lines.append(f"    text: When it arrives, do what scene {number} says.")
    files = {
        "game.yaml": _GAME,
        "balance.yaml": _BALANCE,
        "procedures/attack.yaml": _PROCEDURES,
        "authored/allies.yaml": "\n".join(lines),
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def main() -> None:
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            game, out = write_pool(Path(scratch, "game"), size), Path(scratch, "report.json")
            ours = typical([*RULEBINDER, "balance", game, "--format", "html"])
            peer = typical([*RULEBINDER, "validate", game])
            measure([*RULEBINDER, "balance", game, "--out", out])
            found = {card["id"] for card in json.loads(out.read_bytes())["outliers"]}
        planted = {f"ally-{number}" for number in range(BROKEN_CARDS)}
        print(
            f"{size:>6,} cards: balance {ours.cpu_seconds:.2f} s, {ours.peak_megabytes:.0f} MB; validate "
            f"{peer.cpu_seconds:.2f} s; ratio {ours.cpu_seconds / peer.cpu_seconds:.1f}; found "
            f"{len(found & planted)} of {BROKEN_CARDS} broken cards and {len(found - planted)} others"
        )


if __name__ == "__main__":
    main()
