import re
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from support import SMALLEST_GAME, edit

PATIENCE_MS = 60_000


@pytest.fixture
def serve():
    servers = []

    def start(game):
        command = [sys.executable, "-m", "rulebinder", "serve", game, "--port", "0"]
        servers.append(subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8"))
        return re.search(r"http://127\.0\.0\.1:\d+/", next(line for line in servers[-1].stderr if "Serving" in line))[0]

    yield start
    for server in servers:
        server.terminate()
        assert "Traceback" not in server.communicate(timeout=60)[1]
        assert server.returncode == 0


def test_serve_shows_each_save_and_each_error_and_recovers(make_game, serve, open_page):
    game = make_game(SMALLEST_GAME)
    spells = game / "authored" / "spells.yaml"
    line = edit(spells, "cost: 2", "cost: lots")
    root = serve(game)
    page = open_page(f"{root}demo/spell/ember.html", expected_errors="404", service_workers="allow")
    # A page in use is reloaded only by the server's word, and not again when its service worker changes.
    page.add_init_script('addEventListener("DOMContentLoaded", () => dispatchEvent(new Event("input")))')
    expect(page.get_by_role("alert")).to_contain_text(f"spells.yaml:{line}:")
    edit(spells, "cost: lots", "cost: 5")
    expect(page.locator(".rb-main")).to_contain_text("Cost 5", timeout=PATIENCE_MS)
    deck = urlopen(f"{root}demo/demo-all-a4.pdf").read()
    edit(spells, "[[Burning]]", "[[<b>Burnt]]")
    expect(page.get_by_role("alert")).to_contain_text("<b>Burnt", timeout=PATIENCE_MS)
    expect(page.locator(".rb-main")).to_contain_text("Cost 5")
    edit(spells, "[[<b>Burnt]]", "warm")
    expect(page.locator(".rb-main")).to_contain_text("is warm", timeout=PATIENCE_MS)
    expect(page.get_by_role("alert")).to_have_count(0)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while urlopen(f"{root}demo/demo-all-a4.pdf").read() == deck:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    # Closing a page while it reloads can wait for ever. One that shows an error has no reload to come.
    edit(spells, "cost: 5", "cost: last")
    expect(page.get_by_role("alert")).to_contain_text("'last'", timeout=PATIENCE_MS)
