import hashlib
import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from rulebinder.store.load import open_game
from support import ROOT, SMALLEST_GAME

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


def test_every_exact_name_comes_first_on_the_home_page(site, open_page, search):
    names = {entry.name for game in GAMES for entry in open_game(game).entries}
    found = search(open_page(site / "index.html"), *(name.lower() for name in names))
    assert [name for name in names if found[name.lower()][0].lower() != name.lower()] == []


def test_the_game_being_read_answers_before_a_namesake_in_another(site, open_page, search):
    firsts = {
        "strength": "STR",
        "shield": "Aegis Power",
        "healing": "Healing Power",
        # Untold has nothing close to the first of these, and only something alike in meaning to the second.
        "poison": "Poison",
        "vampiric strike": "Vampiric Strike",
    }
    found = search(open_page(site / "untold" / "index.html"), *firsts)
    assert {query: names[0] for query, names in found.items()} == firsts


def test_a_set_phrase_may_end_in_a_narrower_word(site, open_page, search):
    found = search(open_page(site / "ghostfield" / "index.html"), "dropped my dagger", "hit several orcs")
    assert {"Returning", "Improved Grip"} & set(found["dropped my dagger"][:5])
    assert "Area Strike" in found["hit several orcs"][:5]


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
                "hit many enemies": "Area Strike",
                "attack multiple enemies": "Area Strike",
                "retreat": "Ending a Conflict",
                "skill check": "Skill checks",
                "condition": "Conditions",
                "how do i attack": "Strike",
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
                "power type": "Power types",
                "PRO": "What is PRO?",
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
    page = open_page(site / "ghostfield" / "rulings.html")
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


def test_players_questions_are_answered_in_the_top_five(site, open_page, search):
    by_game = yaml.safe_load((ROOT / "benchmarks" / "site_questions.yaml").read_text("utf-8"))
    is_answered = {}
    for game, questions in by_game.items():
        page = open_page(site / game / "index.html")
        search(page)
        folder = page.url.removesuffix("index.html")
        for question, answers in questions.items():
            page.get_by_role("combobox").fill(question)
            addresses = page.get_by_role("option").evaluate_all("(options) => options.map((option) => option.href)")
            pages = [address.removeprefix(folder).replace(".html", "") for address in addresses[:5]]
            is_answered[question] = not set(pages).isdisjoint(answers)
    held_out = sorted(is_answered, key=lambda question: hashlib.sha256(question.encode()).hexdigest())[50:]
    assert len(held_out) == 50
    assert len([question for question in held_out if not is_answered[question]]) <= 2


def test_general_english_serves_a_game_with_no_search_terms(lighthouse, open_page, search):
    firsts = {
        "get my hit points back": "Haul",
        "paralyze all enemies": "Signal",
        "paralize": "Signal",
        "can we give the tower up": "Dawn",
    }
    page = open_page(lighthouse / "index.html")
    assert {query: names[0] for query, names in search(page, *firsts).items()} == firsts
    result = page.get_by_role("option").first
    expect(result.locator(".rb-rule")).to_have_text("The crew may surrender the tower, and lose nothing.")
    result.click()
    page.wait_for_url("**/chapter/nights.html#dawn")


def test_a_result_can_be_pinned_by_touch_and_by_keyboard(lighthouse, open_page):
    page = open_page(lighthouse / "lighthouse/index.html", phone=True)
    page.get_by_role("combobox").fill("shift:pm")
    pin, result = page.get_by_role("button", name="Pin Haul"), page.get_by_role("option", name="Haul")
    assert 0 <= pin.bounding_box()["y"] - result.bounding_box()["y"] < 10
    pin.tap()
    expect(pin).to_have_attribute("aria-pressed", "true")
    page.get_by_role("combobox").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Pin Polish")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".rb-hand-count")).to_have_text("2")
    expect(result).to_be_visible()


@pytest.mark.parametrize(
    ("start", "query", "name"), [("index", "shift:pm", "Haul"), ("chapter/nights", "dawn", "Dawn")]
)
def test_back_returns_to_the_results_and_then_closes_them(lighthouse, open_page, start, query, name):
    page = open_page(lighthouse / "index.html", phone=True)
    first, second = page.url, (lighthouse / f"lighthouse/{start}.html").as_uri()
    page.goto(second)
    box, result = page.get_by_role("combobox"), page.get_by_role("option", name=name).first
    box.press_sequentially(query)
    result.tap()
    page.wait_for_url(lambda url: url != second)
    expect(result).to_be_hidden()

    page.go_back()
    expect(box).to_have_value(query)
    expect(result).to_have_attribute("aria-selected", "true")
    page.go_back()
    expect(result).to_be_hidden()
    assert page.url == second
    page.go_back()
    page.wait_for_url(first)


def test_results_that_were_closed_cost_no_further_press_of_back(lighthouse, open_page):
    page = open_page(lighthouse / "index.html")
    first = page.url
    page.goto((lighthouse / "lighthouse/index.html").as_uri())
    for query in ("trim", "haul"):
        page.get_by_role("combobox").fill(query)
        expect(page.get_by_role("option").first).to_be_visible()
        page.keyboard.press("Escape")
    page.evaluate("history.back()")
    page.wait_for_url(first)


def test_the_keys_work_once_the_panel_has_the_focus(lighthouse, open_page):
    page = open_page(lighthouse / "lighthouse/index.html")
    page.get_by_role("combobox").fill("shift:am")
    page.get_by_text("2 results").click()
    expect(page.locator(".rb-drop")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url("**/trim.html")


def test_the_tap_that_closes_the_results_presses_nothing(lighthouse, open_page):
    page = open_page(lighthouse / "lighthouse/chore/index.html", has_touch=True)
    page.get_by_role("combobox").fill("trim")
    expect(page.get_by_role("option").first).to_be_visible()
    pin = page.get_by_role("button", name="Pin Polish")
    pin.tap()
    expect(page.get_by_role("option").first).to_be_hidden()
    expect(pin).to_have_attribute("aria-pressed", "false")


def test_the_manuals_site_settings_work_as_shown(cli, make_game, tmp_path, open_page, search):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "site.md").read_text("utf-8"), re.DOTALL)
    toll = "kind: condition\nentries: [{name: Toll, text: Lose 2 marks.}]"
    game = make_game(SMALLEST_GAME | {"site.yaml": "".join(blocks), "authored/toll.yaml": toll})
    assert cli("build", game, "--no-cards", "--out", tmp_path / "site").status == 0
    page = open_page(tmp_path / "site/demo/quick-reference.html")
    expect(page.locator(".rb-quick h3")).to_have_text(["Burning", "Toll", "Ember"])
    assert search(page, "money", "cash", "gold") == {"money": ["Toll"], "cash": ["Toll"], "gold": ["Toll"]}
