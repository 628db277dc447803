"""`import` of 20,000 rows, first and again, beside an earlier release on the same files.

Set RULEBINDER_EARLIER to the `rulebinder` program of that release.
"""

import csv
import json
import os
import random
import shutil
import tempfile
from pathlib import Path

import openpyxl
from measure import EARLIER_VARIABLE, RULEBINDER, Cost, measure

ROWS = 20_000
_WORDS = ("ember", "frost", "gale", "stone", "veil", "thorn", "tide", "ash", "gleam", "howl", "root", "spark", "dusk")
_HEADERS = ("Name", "Unique ID", "Cost", "Price", "School", "Rare", "Qty", "Text")


def write_files(folder: Path) -> list[Path]:
    """The same cards as CSV, xlsx and JSON. In the workbook, the prices have a format."""
    chance = random.Random(ROWS)
    rows = []
    for number in range(ROWS):
        name = f"{' '.join(chance.sample(_WORDS, 2)).title()} {number}"
        figures = [chance.randrange(9), chance.randrange(2000) / 100]
        text = " ".join(chance.choices(_WORDS, k=20)).capitalize() + "."
        rows.append([name, f"Ab{number}", *figures, chance.choice(_WORDS[:4]), chance.choice(["yes", "no"]), 2, text])
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([_HEADERS, *rows])
    (folder / "cards.json").write_text(json.dumps([dict(zip(_HEADERS, row, strict=True)) for row in rows]), "utf-8")
    book = openpyxl.Workbook()
    for row in (_HEADERS, *rows):
        book.active.append(row)
    for cell in book.active["D"]:
        cell.number_format = '"$"0.00'
    book.save(folder / "cards.xlsx")
    return [folder / f"cards.{suffix}" for suffix in ("csv", "xlsx", "json")]


def import_twice(rulebinder: list[str], file: Path) -> tuple[Cost, Cost]:
    game = file.with_name("game")
    command: list[str | Path] = [*rulebinder, "import", file, "--game", game, "--kind", "spell"]
    costs = measure(command), measure(command)
    shutil.rmtree(game)
    return costs


def main() -> None:
    """Each command is long enough to even out by itself, and is run once."""
    earlier = os.environ.get(EARLIER_VARIABLE)
    with tempfile.TemporaryDirectory() as scratch:
        for file in write_files(Path(scratch)):
            ours = import_twice(RULEBINDER, file)
            theirs = import_twice([earlier], file) if earlier else None
            for step, label in enumerate(("first", "again")):
                cost = ours[step]
                line = f"{file.suffix[1:]:<4} {label}: {cost.cpu_seconds:.2f} s, {cost.peak_megabytes:.0f} MB"
                if theirs:
                    cpu = cost.cpu_seconds / theirs[step].cpu_seconds
                    memory = cost.peak_megabytes / theirs[step].peak_megabytes
                    line += f"; {cpu:.2f} times the other's CPU, and {memory:.2f} times its memory"
                print(line, flush=True)


if __name__ == "__main__":
    main()
