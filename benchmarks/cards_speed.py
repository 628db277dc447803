"""`cards` beside protograf on the same 2,000 cards, and its own growth and memory with backs.

protograf is installed in a temporary environment, unless PROTOGRAF_PYTHON names a Python that has it. It is run both
ways: with bold terms, as ours are printed, and with plain text, which is its fastest. Its cards have the words, frame,
band and picture block of ours, in one text box. They have no icons, and their text is not fitted.
"""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import CONDITIONS, RULEBINDER, typical, write_game
from pypdfium2 import PdfDocument

from rulebinder.model.text.links import without_links
from rulebinder.store.load import open_game

CARDS = 2_000
SIZES = (500, 1_000, 2_000, 4_000)
PEER = "protograf==0.5.2"

_PEER_SCRIPT = """
from protograf import *
Create(filename="peer.pdf", paper="A4", margin=0.9)
Data(filename="cards.csv")
Deck(card_size="poker", grid_marks=True)
Card("all", rectangle(x=0.25, y=0.25, width=5.85, height=8.4, stroke="#1d6396", stroke_width=4, fill=None))
Card("all", rectangle(x=0.45, y=0.45, width=5.45, height=0.95, fill="#1d6396"))
Card("all", text(text=T("{{ name }}"), x=3.1, y=1.1, font_size=12, stroke="white"))
Card("all", text(text=T("Spell, cost {{ cost }}"), x=3.1, y=1.8, font_size=8))
Card("all", rectangle(x=0.55, y=2, width=5.25, height=2, fill="#e4edf2"))
Card("all", text(text=T("{{ %s }}"), x=0.55, y=4.1, width=5.25, height=4, font_size=9, align="left", %s=True))
Card("all", text(text=T("{{ foot }}"), x=3.1, y=8.4, font_size=6.5))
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
        writer.writerow(["name", "cost", "foot", "plain", "bold"])
        for spell in game.entries_of("spell"):
            state = game.entry("condition", spell.fields["inflicts"][0])
            text = f"School: {spell.fields['school']}\nInflicts: [[{state.name}]]\n{spell.text}"
            bold = text.replace("[[", "<b>").replace("]]", "</b>").replace("\n", "<br>")
            foot = f"{spell.id} - 3f9c1 - {game.title}"
            writer.writerow([spell.name, spell.fields["cost"], foot, without_links(game, text), bold])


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
            Path("peer.pdf").unlink(missing_ok=True)
            peer = typical([python, "peer.py"])
            if len(PdfDocument(Path("peer.pdf").read_bytes())) < CARDS / 9:
                raise SystemExit("protograf did not print every card")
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
