"""What the benchmarks share: a game of any size, and the CPU time and peak memory of a command."""

import os
import random
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

RULEBINDER = [sys.executable, "-m", "rulebinder"]
# The `rulebinder` program of an earlier release, for the scripts that compare with one.
EARLIER_VARIABLE = "RULEBINDER_EARLIER"
CONDITIONS = 20
ENTRIES_PER_FILE = 500
LONG_SECONDS = 20

_GAME = """format: 1
id: bench
title: Bench
kinds:
  condition: {}
  spell:
    card: true
    fields:
      cost: {type: integer, min: 0, required: true}
      school: {type: choice, values: [fire, frost, storm]}
      inflicts: {type: ref, kind: condition, many: true}
"""
_WORDS = ("ember", "frost", "gale", "stone", "veil", "thorn", "tide", "ash", "gleam", "howl", "root", "spark", "dusk")


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    peak_megabytes: float


def measure(command: list[str | Path]) -> Cost:
    """Runs a command, which must succeed."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(map(str, command[:6]))} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def typical(command: list[str | Path]) -> Cost:
    """The median of three runs. A long command evens out by itself, and is run once."""
    first = measure(command)
    if first.cpu_seconds > LONG_SECONDS:
        return first
    return sorted((first, measure(command), measure(command)), key=lambda cost: cost.cpu_seconds)[1]


def write_game(folder: Path, entries: int) -> Path:
    """A valid game in which every spell refers to a condition by a field, and links to the same first one."""
    chance = random.Random(entries)
    (folder / "authored").mkdir(parents=True)
    (folder / "game.yaml").write_text(_GAME, "utf-8")
    conditions = "".join(f"  - name: State {n}\n    text: Lose {n} health.\n" for n in range(CONDITIONS))
    (folder / "authored" / "conditions.yaml").write_text(f"kind: condition\nentries:\n{conditions}", "utf-8")
    spells = [
        f"  - name: {' '.join(chance.sample(_WORDS, 2)).title()} {n}\n"
        f"    cost: {chance.randrange(9)}\n"
        f"    school: {chance.choice(['fire', 'frost', 'storm'])}\n"
        f"    inflicts: [state-{chance.randrange(CONDITIONS)}]\n"
        f"    text: The target is in [[State 0]] until {' '.join(chance.choices(_WORDS, k=20))}.\n"
        for n in range(entries - CONDITIONS)
    ]
    for start in range(0, len(spells), ENTRIES_PER_FILE):
        text = "kind: spell\nentries:\n" + "".join(spells[start : start + ENTRIES_PER_FILE])
        (folder / "authored" / f"spells-{start}.yaml").write_text(text, "utf-8")
    return folder
