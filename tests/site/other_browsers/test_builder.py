"""A build made from disk, where Firefox gives each file a store of its own."""

from rulebinder.site.build import build_site, valid_games
from support import CONTENT


def test_a_deck_is_made_and_kept_from_disk(tab, tmp_path):
    games, _ = valid_games([CONTENT / "starter"])
    build_site(games, tmp_path / "site")
    builder = (tmp_path / "site/starter/make-market-deck.html").as_uri()
    tab.go(builder)
    tab.type("#rb_name", "Night")
    tab.click(".rb-bd-choose")
    tab.click("[aria-label='Add Candle Stub']")
    tab.wait_for_text(".rb-bd-bar", "1 of 12")
    tab.click(".rb-bd-done")
    tab.wait_for_text(".rb-bd-bar", "Saved in this browser")

    tab.go((tmp_path / "site/hand.html").as_uri())
    tab.wait_for("Object.values(window.localStorage).some((value) => value.includes('ware:candle-stub'))")
    tab.go(builder)
    tab.click(".rb-bd-saved a")
    tab.wait_for_text(".rb-bd-sheet", "Night")
    tab.wait_for_text(".rb-bd-sheet", "Candle Stub")
