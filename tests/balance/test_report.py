"""Counts with no set-up, and the report in each format."""

import pytest

from rulebinder.site.live.designer_pages import offered_pages
from rulebinder.store.load import open_game
from support import ROOT, edit

ALLIES = [
    {"name": "Squire", "cost": 1, "attack": 1, "faction": "wild", "keywords": ["shy", "small"], "quantity": 3},
    {"name": "Wolf", "cost": 4, "attack": 1, "faction": "crown", "keywords": ["shy"], "quantity": 2, "rating": 7},
    {"name": "Hydra", "cost": {"formula": "heads"}, "keywords": ["shy", "small"]},
    {"name": "Cut", "cost": 4, "quantity": 0},
]
HOSTILE = "<img src=x onerror=alert(1)>\x1b[2J</svg>"


def copies(field):
    return {count["value"]: count["copies"] for count in field["counts"]}


def test_counts_are_weighted_by_copies(duel, report):
    found = report(duel(ALLIES, balance=None))
    [kind] = found["kinds"]
    assert (found["outliers"], found["dominated"], kind["entries"], kind["copies"]) == ([], [], 4, 6)
    assert (copies(kind["cost"]), kind["cost"]["average"]) == ({1: 3, 4: 2, "Varies": 1}, 2.2)
    assert {field["field"]: (copies(field), field["unset"]) for field in kind["fields"]} == {
        "attack": ({1: 5}, 1),
        "faction": ({"Crown": 2, "Wild": 3}, 1),
        "keywords": ({"shy": 6, "small": 4}, 0),
    }


def test_text_shows_holes_in_the_curve_and_how_to_go_on(cli, duel):
    lines = cli(
        "balance", duel([*ALLIES, {"name": "Ox", "health": 5}, {"name": "Ant", "health": 1}], None)
    ).out.splitlines()
    assert [line.split()[:2] for line in lines[4:8]] == [["1", "3"], ["2", "0"], ["3", "0"], ["4", "2"]]
    assert lines[-1] == "    ally: {price: cost, buys: [health]}"
    assert "  Fields with one value. Attack: 1 (5)." in lines


def test_many_values_become_few_bars_that_lose_no_copy(cli, duel):
    allies = [{"name": f"A{n}", "cost": n * n, "number": n, "keywords": [f"k{n % 30}"]} for n in range(1, 101)]
    text = cli("balance", duel(allies, balance=None)).out
    bars = [line.rstrip("█ ") for line in text.splitlines() if "█" in line]
    assert len(bars) <= 32
    assert sum(int(bar.split()[-1]) for bar in bars) == 200
    assert "1 to 49" in text and "15 others" in text and "Number" not in text


def test_a_game_with_no_entries(cli, make_game):
    game = make_game({"game.yaml": "format: 1\nid: bare\ntitle: Bare\n", "balance.yaml": ""})
    assert [cli("balance", game, "--format", each).status for each in ("text", "json", "html")] == [0, 0, 0]


def test_out_takes_its_format_from_the_name_and_replaces_only_a_report(cli, duel, tmp_path):
    game = duel(ALLIES)
    for name, opening in (("r.html", "<!doctype html>"), ("r.json", "{"), ("r.txt", "Rulebinder")):
        for _ in range(2):
            assert cli("balance", game, "--out", tmp_path / name).status == 0
        assert (tmp_path / name).read_text("utf-8").startswith(opening)
    run = cli("balance", game, "--format", "html", "--out", game / "game.yaml")
    assert run.status == 1
    assert "did not make it" in run.err


def test_a_name_cannot_drive_the_terminal(cli, duel, fair):
    text = cli("balance", duel([*fair, (HOSTILE, 1, 9, 9)])).out
    assert "</svg> is underpriced" in text
    assert "\x1b" not in text


def test_serve_offers_the_report():
    assert "Expected Wounds" in offered_pages([open_game("ghostfield")])["ghostfield/balance.html"].html


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1200, "light")])
def test_the_page_needs_no_other_file_fits_the_screen_and_is_accessible(
    cli, duel, fair, browser, tmp_path, width, scheme
):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.is_file():
        pytest.skip("run `npm install` for axe-core")
    helper = {"name": "W" * 90, "cost": 2, "attack": 2, "health": 3, "effects": [{"add": 1, "to": "pool"}]}
    balance = """
        curves: {ally: {price: cost, buys: [attack, health]}}
        gains: {help: {of: "kind:ally", price: cost, procedure: hit, situations: {"<b>": , Far: {armour: 1}}}}
        bounds: {few: {count: cost<=2, within: ..1}, some: {count: cost<=2, within: 1..}}
    """
    ranged = [{"name": f"Bow {n}", "upkeep": 10 * n} for n in range(7, 20)]
    game = duel([*fair, *ALLIES, *ranged, helper, (HOSTILE, 1, 999, 9), ("Dud", 6, 1, 1)], balance)
    edit(game / "game.yaml", "title: Duel", "title: </title><script>alert(1)</script>")
    assert cli("balance", game, "--out", tmp_path / "report.html").status == 0

    with browser.new_context(viewport={"width": width, "height": 800}, color_scheme=scheme) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        assert len(requests) == 1
        assert page.locator("script, img").count() == 0
        assert page.locator(".outliers b").first.inner_text().startswith("<img src=x")
        assert page.evaluate("document.documentElement.scrollWidth") == width

        chart = page.locator("svg").bounding_box()
        cheap, dear = (page.locator(f"svg .{verdict}").last.bounding_box() for verdict in ("underpriced", "overpriced"))
        assert chart["y"] <= cheap["y"] < dear["y"] < chart["y"] + chart["height"]
        bars = page.locator("figure", has_text="Cost curve").locator("dd").all()
        heights = {int(bar.inner_text()): bar.locator(".bar").bounding_box()["height"] for bar in bars}
        assert heights[8] == pytest.approx(2 * heights[4], abs=1)

        page.evaluate(axe.read_text("utf-8"))
        assert page.evaluate("axe.run().then(({violations}) => violations.map(({id}) => id))") == []
