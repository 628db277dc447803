"""The page on which `serve` shows card designs."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support import SMALLEST_GAME, edit

PATIENCE_MS = 60_000
DESIGN = """
    boxes:
      title: {text: "{name}", left: 10mm, top: 10mm, width: 30mm, height: 8mm}
      rules: {show: rules, left: 5mm, right: 5mm, top: 30mm, bottom: 5mm}
"""


@pytest.fixture
def served(make_game):
    """A game with a design of its own, and the address at which it is served."""
    game = make_game(SMALLEST_GAME | {"designs/own.yaml": DESIGN})
    edit(game / "game.yaml", "    card: true", "    card: true\n    layout: {design: designs/own.yaml}")
    edit(game / "authored/spells.yaml", "name: Ember", "name: <b>Ember")
    command = [sys.executable, "-m", "rulebinder", "serve", game, "--port", "0", "--no-cards"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        yield game, re.search(r"http://\S+/", next(line for line in server.stderr if "Serving" in line))[0]
        server.terminate()
        server.communicate()


def test_a_saved_design_is_shown_with_its_boxes_and_warnings(served, open_page):
    game, root = served
    page = open_page(f"{root}demo/")
    page.get_by_role("link", name="Card designs").click()
    expect(page.locator("figcaption")).to_have_text(["<b>Ember", "Back"], timeout=PATIENCE_MS)
    title = page.locator('[data-words^="title"]')
    title.hover()
    expect(page.locator("figcaption").first).to_have_text("title: 30.0 × 8.0 mm, left 10.0, top 10.0")
    before = page.locator("image").first.get_attribute("href")
    page.get_by_label("Safe zone").uncheck()

    edit(game / "designs/own.yaml", "left: 10mm", "left: 1mm")
    expect(page.locator(".findings")).to_contain_text("own.yaml:2 What the box 'title'", timeout=PATIENCE_MS)
    assert "left 1.0" in title.get_attribute("data-words")
    assert page.locator("image").first.get_attribute("href") != before
    expect(page.locator(".safe").first).to_be_hidden()

    edit(game / "designs/own.yaml", "left: 1mm", "left: far")
    expect(page.get_by_role("alert")).to_contain_text("own.yaml:2:", timeout=PATIENCE_MS)
