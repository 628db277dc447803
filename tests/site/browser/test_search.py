import json

import pytest
from playwright.sync_api import expect

from rulebinder.store.load import open_game

GAMES = ("ghostfield", "untold")


def test_the_shared_queries(site, shared, open_page, search):
    queries = json.loads((shared / "sources" / "queries.json").read_bytes())
    right = {True: [], False: []}
    for game in GAMES:
        asked = [query for query in queries if query["game"] == game]
        found = search(open_page(site / game / "index.html"), *(query["q"] for query in asked))
        for query in asked:
            is_intent = query["class"] == "intent"
            names = {name.casefold() for name in found[query["q"]][: 3 if is_intent else 1]}
            right[is_intent].append(any(name.casefold() in names for name in query["accept"]))
    assert sum(right[False]) >= 0.95 * len(right[False]) > 0
    assert sum(right[True]) >= 0.8 * len(right[True]) > 0


def test_every_exact_name_comes_first_even_from_the_other_game(site, open_page, search):
    names = {entry.name for game in GAMES for entry in open_game(game).entries}
    found = search(open_page(site / "untold" / "index.html"), *(name.lower() for name in names))
    assert [name for name in names if found[name.lower()][0].lower() != name.lower()] == []


@pytest.mark.parametrize(
    ("game", "firsts"),
    [
        (
            "ghostfield",
            {
                "poison": "Poison",
                "res fire": "Resistance to Fire",
                "achievment": "Achievement",
                "charge pol": "Charge Pool",
                "quick draw": "Quickdraw",
                "catch breath": "Catching Your Breath",
                "zpa": "Zap",
                "sta": "Stamina",
                "swarms": "Swarm",
                "what does hexed do": "Hexed",
                "7.2": "Passive Powers",
                "§4.2.1": "Individual Conditions",
                "ending a conflict": "Ending a Conflict",
                "kind:weapon-effect slots>3": "Ultimate Weapon",
            },
        ),
        (
            "untold",
            {
                "MG": "MAG",
                "γ": "Boost Icons",
                "ld": "Limited Defense Roll (LD)",
                "sta": "Standard Attack Roll (SA)",
                "d20+A vs d20+PRO": "Limited Defense Roll (LD)",
            },
        ),
    ],
)
def test_each_class_of_query_with_the_current_game_first(site, open_page, search, game, firsts):
    found = search(open_page(site / game / "index.html"), *firsts)
    assert {query: names[0] for query, names in found.items()} == firsts


def test_other_alphabets_and_a_game_with_no_aliases(odd_site, open_page, search):
    firsts = {
        "eclair glace": "Éclair glacé",
        "ОГНЕН": "Огненный шар",
        "огненый": "Огненный шар",
        "поджигает": "Огненный шар",
        "火": "火の玉",
        "燃やす": "火の玉",
        "θυελλα": "Θύελλα",
        "άνεμος": "Θύελλα",
        "burning": "Ember",
    }
    found = search(open_page(odd_site / "index.html"), *firsts, "zzzz", "(*[\\")
    assert {query: names[0] for query, names in found.items() if names} == firsts


def test_the_keyboard_finds_and_opens_a_rule_and_namesakes_are_told_apart(site, open_page):
    page = open_page(site / "untold" / "rulings.html")
    page.keyboard.press("/")
    page.keyboard.type("resilience")
    first, second = page.get_by_role("option").nth(0), page.get_by_role("option").nth(1)
    expect(first).to_contain_text("Passive Power · Ghostfield")
    expect(second).to_contain_text("Eidolon Passive Power · Ghostfield")
    expect(first).to_contain_text("Defense")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("combobox")).to_have_attribute("aria-activedescendant", second.get_attribute("id"))
    page.keyboard.press("Enter")
    expect(page.locator(".rb-main .rb-label")).to_have_text("Eidolon Passive Power")
