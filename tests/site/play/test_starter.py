"""The starter game is played with the same code."""

import json

from playwright.sync_api import expect

from support import CONTENT


def test_a_turn_of_the_starter(cli, open_page, player_of, tmp_path):
    assert cli("build", CONTENT / "starter", "--no-cards", "--out", tmp_path / "site").status == 0
    [page_file] = (tmp_path / "site").glob("*/play.html")
    player = player_of(open_page(page_file, phone=True, reduced_motion="reduce"))
    player.page.locator(".rb-play-start .rb-tiles a").first.click()
    player.tap("Next", "Haggle")
    expect(player.dock.get_by_role("status")).to_have_text("Point at one ware.")
    player.tap("Thimble of Nectar")
    expect(player.dock.get_by_role("status")).to_contain_text("%")
    player.roll("66")
    expect(player.log.first).to_contain_text("The dice make 12.")
    played = cli("play", CONTENT / "starter", player.save(tmp_path), "--format", "json")
    assert json.loads(played.out)["cast"] == player.state()
