"""How long `serve` takes to show a one-card edit to the largest bundled game, and then to reprint its decks."""

import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from measure import RULEBINDER

from rulebinder.site.urls import entry_url
from rulebinder.store.files import bundled_games, find_game
from rulebinder.store.load import open_game

EDITS = 5


def wait_for_line(server: subprocess.Popen[str], words: str) -> str:
    assert server.stderr
    return next(line for line in server.stderr if words in line)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        games = [open_game(shutil.copytree(find_game(name), Path(scratch, name))) for name in bundled_games()]
        game = max(games, key=lambda each: len(each.entries))
        card = next(entry for entry in game.entries if game.kinds[entry.kind].card and entry.text.count("\n") > 1)
        file, line = card.place("text").file, card.text.partition("\n")[0]
        command = [*RULEBINDER, "serve", *(each.root for each in games), "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
            try:
                address = re.findall(r"http://\S+", wait_for_line(server, "Serving"))[0] + entry_url(game, card)
                for edit in range(EDITS):
                    mark, started = f"Edited{'!' * (edit + 1)}", time.monotonic()
                    file.write_text(file.read_text("utf-8").replace(line, f"{line} {mark}", 1), "utf-8")
                    while mark.encode() not in urlopen(address).read():
                        time.sleep(0.05)
                    shown = time.monotonic() - started
                    wait_for_line(server, "Updated")
                    print(f"page after {shown:.2f} s, decks after {time.monotonic() - started:.2f} s (wall clock)")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
