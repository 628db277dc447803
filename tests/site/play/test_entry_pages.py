"""The short encounter on an entry's page, and what other pages are spared."""

import re

from playwright.sync_api import expect


def test_an_encounter_is_stepped_through_with_no_script(duel_page, open_page):
    page = open_page(duel_page.parent / "mood" / "afraid.html", phone=True, java_script_enabled=False)
    encounter = page.locator(".rb-encounter")
    expect(encounter.get_by_text("Fear <b>bites</b>")).to_be_visible()
    expect(encounter).to_contain_text("Health 9. Breath 1. Moods Afraid. Holds Howl, Pounce.")
    expect(encounter.get_by_text("costs Wolf 1 health")).to_be_hidden()
    expect(encounter.get_by_text("Step 2 of 2")).to_be_hidden()
    encounter.get_by_text("Step 1 of 2").click()
    expect(encounter.get_by_text("costs Wolf 1 health")).to_be_visible()
    expect(encounter.get_by_text("Health 12 → 10")).to_be_visible()
    expect(encounter.get_by_text("Step 2 of 2")).to_be_visible()


def test_it_is_played_on_and_the_readers_own_fight_is_kept(player, duel_page):
    for _ in range(2):
        player.page.goto((duel_page.parent / "mood" / "afraid.html").as_uri())
        player.page.get_by_text("Step 1 of 2").click()
        player.page.get_by_text("Step 2 of 2").click()
        player.page.get_by_role("link", name="Play on from here").click()
        expect(player.card("Wolf")).to_contain_text("Health 7/9")
    player.options()
    expect(player.dock.locator("[data-key^=aside]")).to_have_count(1)
    player.tap("Wolf, Boar")
    expect(player.card("Wolf")).to_contain_text("Health 9/9")


def test_other_pages_load_none_of_it(duel_page):
    def assets_of(path):
        return set(re.findall(r'assets/([\w/.]+\.(?:js|css))"', (duel_page.parent / path).read_text("utf-8")))

    assert assets_of("mood/proud.html") == {"site.css", "site.js"}
    assert assets_of("mood/afraid.html") == {"site.css", "site.js", "examples.css", "encounters.css"}
    assert "actionsFor" not in (duel_page.parents[1] / "assets" / "site.js").read_text("utf-8")
    assert 'duel/play.html"' in (duel_page.parent / "index.html").read_text("utf-8")


def test_a_game_with_no_rules_of_play_has_no_page(odd_site):
    assert list(odd_site.rglob("play*")) == []
