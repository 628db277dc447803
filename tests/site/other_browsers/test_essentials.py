"""What a player does most, in the engines of the phones that are not Chromium's."""

import pytest
from selenium.webdriver import Keys

from rulebinder.site.build import build_site, valid_games
from support import SMALLEST_GAME, write_files

GAME = SMALLEST_GAME | {
    "authored/more.yaml": """
        kind: spell
        entries:
          - {name: Blizzard, cost: 5, school: frost, text: Snow falls.}
          - {name: Spark, cost: 1, school: fire, text: A small flame.}
    """,
    "procedures/casting.yaml": """
        procedures:
          cast:
            explains: ["spell:spark"]
            steps:
              - {roll: 6d20, tally: {total: face}, say: "The dice add up to {total}."}
            result: {value: total, label: Total}
    """,
    "rules/casting.md": f"""
        # Casting

        ## Choosing

        {"Choose a spell. " * 400}

        ## Burning

        A target may be [[Burning]].
    """,
}
SEARCH_BOX = "[role=combobox]"


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("essentials")
    games, _ = valid_games([write_files(folder / "game", GAME)])
    build_site(games, folder / "site")
    return folder / "site"


@pytest.fixture
def root(small_site, hosted):
    """Each test has its own port, and so its own storage."""
    with hosted(small_site) as address:
        yield address


def test_search_opens_a_result_and_back_returns_to_the_query(tab, root):
    tab.go(f"{root}index.html")
    tab.type(SEARCH_BOX, "blizard")
    tab.wait_for_text("[role=option]", "Snow falls.")
    tab.type(SEARCH_BOX, Keys.ENTER)
    tab.wait_for_text("h1", "Blizzard")
    tab.back()
    tab.wait_for_text("[role=option]", "Blizzard")
    assert tab.run("document.querySelector(arguments[0]).value", SEARCH_BOX) == "blizard"


def test_a_filter_narrows_a_list_and_back_returns_to_it(tab, root):
    names = ".rb-rows h3"
    tab.go(f"{root}demo/spell/index.html")
    tab.type(".rb-filter", "cost<=2")
    tab.wait_for("document.querySelectorAll(arguments[0]).length === 2", names)
    assert sorted(tab.texts(names)) == ["Ember", "Spark"]
    tab.click(f"{names} a[href*=ember]")
    tab.wait_for_text("h1", "Ember")
    tab.back()
    tab.wait_for("document.querySelectorAll(arguments[0]).length === 2", names)
    assert tab.run("document.querySelector('.rb-filter').value") == "cost<=2"


@pytest.mark.parametrize("from_disk", [False, True])
def test_pins_on_two_pages_reach_the_hand(tab, root, small_site, from_disk):
    if from_disk:
        root = f"{small_site.as_uri()}/"
    tab.go(f"{root}demo/spell/ember.html")
    tab.click(".rb-main .rb-pin")
    tab.click(".rb-rule .rb-term")
    tab.wait_for_text("h1", "Burning")
    tab.click(".rb-main .rb-pin")
    tab.click(".rb-hand-link")
    tab.wait_for_text(".rb-hand", "Lose 1 health")
    assert tab.texts(".rb-hand .rb-stack h3") == ["Ember", "Burning"]


def test_a_roll_gives_new_dice(tab, root):
    tab.go(f"{root}demo/spell/spark.html")
    tab.wait_for_text(".rb-example", "Roll")
    dice = tab.texts(".rb-example [role=img]")
    assert len(dice) == 6
    tab.click(".rb-example .rb-primary")
    tab.wait_for("document.querySelector('.rb-example [role=img]')")
    assert tab.texts(".rb-example [role=img]") != dice


def test_a_link_lands_on_its_heading(tab, root):
    tab.go(f"{root}demo/condition/burning.html")
    tab.click(".rb-links a[href*=chapter]")
    tab.wait_for("document.querySelector('h2#burning').getBoundingClientRect().bottom < innerHeight")
    assert tab.run("scrollY") > 0


def test_pages_and_search_work_with_no_signal(tab, small_site, hosted):
    with hosted(small_site) as root:
        tab.go(root)
        tab.wait_for_text(".rb-offline", "Ready")
    tab.go(f"{root}demo/spell")
    tab.wait_for_text("h1", "Spells")
    tab.type(SEARCH_BOX, "burning")
    tab.wait_for_text("[role=option]", "Lose 1 health")
