"""What Chromium downloads on a first visit, uncompressed, until the site says that it is ready to work offline.

It is measured for the bundled games, and for a game in which every card has a large photograph of its own. An
argument sets the number of those cards.
"""

import shutil
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from cards_art import add_art, painting
from measure import CONDITIONS, RULEBINDER, measure, write_game
from playwright.sync_api import sync_playwright

CARDS = 200
PATIENCE_MS = 300_000


def first_visit_sizes(site: Path) -> list[int]:
    """The size of each answer that the host gave."""
    sizes = []

    class Handler(SimpleHTTPRequestHandler):
        def send_header(self, keyword: str, value: str) -> None:
            if keyword == "Content-Length":
                sizes.append(int(value))
            super().send_header(keyword, value)

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(site))) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            program = shutil.which("chromium") or shutil.which("chromium-browser")
            page = playwright.chromium.launch(executable_path=program).new_page()
            page.goto(f"http://127.0.0.1:{host.server_port}/")
            page.wait_for_selector(".rb-offline[data-state$=ready]", timeout=PATIENCE_MS)
        host.shutdown()
    return sizes


def report(name: str, games: list[str | Path], site: Path) -> None:
    measure([*RULEBINDER, "build", *games, "--out", site])
    whole = sum(file.stat().st_size for file in site.rglob("*") if file.is_file() and file.suffix != ".pdf")
    sizes = first_visit_sizes(site)
    print(f"{name}: {sum(sizes) / 1e6:.1f} MB in {len(sizes):,} requests, of {whole / 1e6:.1f} MB besides the PDFs")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else CARDS
    with tempfile.TemporaryDirectory() as scratch:
        report("the bundled games", ["ghostfield", "untold"], Path(scratch, "bundled"))
        game = write_game(Path(scratch, "game"), count + CONDITIONS)
        add_art(game)
        # The site keeps one copy of pictures that look alike, so each must really differ.
        for seed, file in enumerate(sorted(game.glob("art/*.jpg"))):
            file.write_bytes(painting(seed))
        report(f"{count:,} cards with art", [game], Path(scratch, "site"))


if __name__ == "__main__":
    main()
