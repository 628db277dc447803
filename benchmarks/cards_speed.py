"""`cards` beside protograf on the same 2,000 cards, and its own growth and memory with backs.

protograf is installed in a temporary environment, unless PROTOGRAF_PYTHON names a Python that has it. It is run both
ways: with bold terms, as ours are printed, and with plain text, which is its fastest.
"""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import CONDITIONS, RULEBINDER, typical, write_game

from rulebinder.model.links import without_links
from rulebinder.store.load import open_game

CARDS = 2_000
SIZES = (500, 1_000, 2_000, 4_000)
PEER = "protograf==0.5.2"

_PEER_SCRIPT = """
from protograf import *
Create(filename="peer.pdf", paper="A4", margin=0.9)
Data(filename="cards.csv")
Deck(card_size="poker", grid_marks=True)
Card("all", rectangle(x=0.3, y=7.4, width=5.7, height=1.1, fill="#1d6396"))
Card("all", text(text=T("{{ name }}"), x=3.1, y=7.8, font_size=12, stroke="white"))
Card("all", text(text=T("Cost {{ cost }}, {{ school }}"), x=3.1, y=6.8, font_size=8))
Card("all", text(text=T("{{ %s }}"), x=0.4, y=1, width=5.5, height=5, font_size=9, align="left", %s=True))
Save()
"""


def peer_python(scratch: Path) -> str | Path:
    if given := os.environ.get("PROTOGRAF_PYTHON"):
        return given
    subprocess.run([sys.executable, "-m", "venv", scratch / "peer"], check=True)
    python = scratch / "peer" / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", PEER], check=True)
    return python


def write_table(folder: Path, table: Path) -> None:
    game = open_game(folder)
    with table.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["name", "cost", "school", "plain", "bold"])
        for spell in game.entries_of("spell"):
            bold = spell.text.replace("[[", "<b>").replace("]]", "</b>")
            texts = [without_links(game, spell.text), bold]
            writer.writerow([spell.name, spell.fields["cost"], spell.fields["school"], *texts])


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        python = peer_python(scratch)
        games = {size: write_game(scratch / str(size), size + CONDITIONS) for size in SIZES}
        for size, game in games.items():
            cost = typical([*RULEBINDER, "cards", game, "--out", scratch / "ours.pdf", "--duplex", "long"])
            each = 1000 * cost.cpu_seconds / size
            print(f"{size:,} with backs: {cost.cpu_seconds:.1f} s, {each:.1f} ms a card, {cost.peak_megabytes:.0f} MB")
        fronts = [*RULEBINDER, "cards", games[CARDS], "--out", scratch / "ours.pdf"]
        ours = typical(fronts)
        write_table(games[CARDS], scratch / "cards.csv")
        os.chdir(scratch)
        for column, option in (("bold", "html"), ("plain", "wrap")):
            Path("peer.py").write_text(_PEER_SCRIPT % (column, option), "utf-8")
            peer = typical([python, "peer.py"])
            # A shared machine changes pace while the peer runs, so we are timed on both sides of it.
            before, ours = ours, typical(fronts)
            seconds = (before.cpu_seconds + ours.cpu_seconds) / 2
            print(
                f"{CARDS:,} fronts: {before.cpu_seconds:.1f} s before and {ours.cpu_seconds:.1f} s after, "
                f"{ours.peak_megabytes:.0f} MB; protograf with {column} text: {peer.cpu_seconds:.1f} s, "
                f"{peer.peak_megabytes:.0f} MB; ratio {peer.cpu_seconds / seconds:.1f}",
                flush=True,
            )
        os.chdir(scratch.parent)


if __name__ == "__main__":
    main()
