"""The browser's Back, in the middle of a fight."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def player(open_page, duel_page, player_of):
    """Came from the game's overview."""
    page = open_page(duel_page.with_name("index.html"), phone=True, reduced_motion="reduce")
    page.goto(duel_page.as_uri())
    player = player_of(page)
    player.add("Wolf", "Boar")
    return player


def press_back(player):
    player.page.evaluate("history.back()")


def test_it_leaves_one_panel_at_a_time_and_then_the_page(player):
    resting = player.title.inner_text()
    player.turn("Wolf", "Bite")
    form = player.title.inner_text()
    player.tap("Real dice")
    for title in (form, "Wolf"):
        press_back(player)
        expect(player.title).to_have_text(title)
        player.page.wait_for_function("history.state.isPanel")
    press_back(player)
    expect(player.title).to_have_text(resting)
    expect(player.log).to_have_count(2)
    press_back(player)
    player.page.wait_for_url("**/index.html")


@pytest.mark.parametrize("reloads", [False, True])
def test_one_press_leaves_the_page_however_many_turns_were_taken(player, reloads):
    for name in ("Wolf", "Boar", "Wolf"):
        player.turn(name, "Bite", "Roll")
    if reloads:
        player.page.reload()
    press_back(player)
    player.page.wait_for_url("**/index.html")


def test_it_closes_a_search_before_the_panel_under_it(player):
    player.turn("Wolf")
    player.page.get_by_role("combobox").fill("howl")
    result = player.page.get_by_role("option").first
    expect(result).to_be_visible()
    press_back(player)
    expect(result).to_be_hidden()
    expect(player.title).to_have_text("Wolf")
    press_back(player)
    expect(player.title).not_to_have_text("Wolf")
