import re
import shutil
import subprocess
import sys
import time
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from support import SMALLEST_GAME, edit

PATIENCE_MS = 60_000


@pytest.fixture
def servers():
    """The `serve` processes that a test has started."""
    started = []
    yield started
    for server in started:
        stop(server)


def stop(server):
    if server.returncode is None:
        server.terminate()
        assert "Traceback" not in server.communicate(timeout=60)[1]
        assert server.returncode == 0


@pytest.fixture
def serve(servers):
    def start(game, *options, port=0, cwd=None):
        command = [sys.executable, "-m", "rulebinder", "serve", game, "--port", str(port), *options]
        servers.append(subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", cwd=cwd))
        return re.search(r"http://127\.0\.0\.1:\d+/", next(line for line in servers[-1].stderr if "Serving" in line))[0]

    return start


def test_serve_shows_each_save_and_each_error_and_recovers(make_game, serve, open_page):
    game = make_game(SMALLEST_GAME)
    spells = game / "authored" / "spells.yaml"
    line = edit(spells, "cost: 2", "cost: lots")
    root = serve(game)
    page = open_page(f"{root}demo/spell/ember.html", expected_errors="404", service_workers="allow")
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


def test_an_open_page_follows_a_rename_and_shows_warnings_and_a_way_out(make_game, serve, open_page):
    game = make_game(SMALLEST_GAME | {"authored/more.yaml": "kind: condition\nentries: [{name: Wet, text: 'Drip.'}]"})
    more = game / "authored" / "more.yaml"
    root = serve(game, "--no-cards")
    page = open_page(f"{root}demo/condition/wet.html", expected_errors="404")
    for old, new in (("Wet", "Damp"), ("Damp", "Très humide")):
        edit(more, old, new)
        expect(page.locator("h1")).to_have_text(new, timeout=PATIENCE_MS)
    assert urlopen(f"{root}demo/condition/wet.html").url == f"{root}demo/condition/tres-humide.html"

    edit(more, "Drip.", "See [this](nowhere.md).")
    page.get_by_text("1 warning").click(timeout=PATIENCE_MS)
    expect(page.get_by_role("complementary")).to_contain_text("more.yaml:2:")

    more.unlink()
    expect(page.locator("h1")).to_have_text("There is no page here", timeout=PATIENCE_MS)
    expect(page.get_by_text("1 warning")).to_have_count(0)
    page.get_by_role("link", name="Conditions").click()
    expect(page.locator("h1")).to_have_text("Conditions")


def test_an_open_page_follows_through_a_restored_folder_and_a_restart(make_game, serve, servers, open_page, tmp_path):
    game = make_game(SMALLEST_GAME)
    conditions = game / "authored" / "conditions.yaml"
    backup = shutil.copytree(game, tmp_path / "backup")
    root = serve(".", "--no-cards", cwd=game)
    page = open_page(f"{root}demo/condition/burning.html", expected_errors="net::ERR_")
    rule = page.locator(".rb-main")

    shutil.rmtree(game)
    expect(page.get_by_role("alert")).to_contain_text("has gone", timeout=PATIENCE_MS)
    shutil.copytree(backup, game)
    expect(page.get_by_role("alert")).to_have_count(0, timeout=PATIENCE_MS)
    edit(conditions, "Lose 1", "Lose 2")
    expect(rule).to_contain_text("Lose 2", timeout=PATIENCE_MS)

    stop(servers[0])
    expect(page.get_by_text("Waiting for rulebinder serve")).to_be_visible()
    edit(conditions, "Lose 2", "Lose 3")
    serve(game, "--no-cards", port=urlsplit(root).port)
    expect(rule).to_contain_text("Lose 3", timeout=PATIENCE_MS)
