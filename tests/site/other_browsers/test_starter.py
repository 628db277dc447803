"""The builder and the play page from disk, where Firefox gives each file a store of its own."""

import pytest

from rulebinder.site.build import build_site, valid_games
from support import CONTENT


@pytest.fixture(scope="module")
def starter_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("starter") / "site"
    games, _ = valid_games([CONTENT / "starter"])
    build_site(games, site)
    return site


def test_a_deck_is_made_and_kept_from_disk(tab, starter_site):
    builder = (starter_site / "starter/make-market-deck.html").as_uri()
    tab.go(builder)
    tab.type("#rb_name", "Night")
    tab.click(".rb-bd-choose")
    tab.click("[aria-label='Add Candle Stub']")
    tab.wait_for_text(".rb-bd-bar", "1 of 12")
    tab.click(".rb-bd-done")
    tab.wait_for_text(".rb-bd-bar", "Saved in this browser")

    tab.go((starter_site / "hand.html").as_uri())
    tab.wait_for("Object.values(window.localStorage).some((value) => value.includes('ware:candle-stub'))")
    tab.go(builder)
    tab.click(".rb-bd-saved a")
    tab.wait_for_text(".rb-bd-sheet", "Night")
    tab.wait_for_text(".rb-bd-sheet", "Candle Stub")


def test_a_fight_is_kept_from_disk_and_back_leaves_a_panel(tab, starter_site):
    play = (starter_site / "starter/play.html").as_uri()
    tab.go(play)
    tab.click(".rb-play-start .rb-tiles a")
    tab.click(".rb-play-member")
    tab.wait_for_text(".rb-play-dock", "Haggle")
    cast = tab.texts(".rb-play-member")
    tab.back()
    tab.wait_for_text(".rb-play-dock", "Next")

    tab.go((starter_site / "hand.html").as_uri())
    tab.go(play)
    tab.wait_for_text(".rb-play-dock", "Next")
    assert tab.texts(".rb-play-member") == cast
