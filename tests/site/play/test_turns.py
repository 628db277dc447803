"""Taking turns on the play page."""

import json

import pytest
from playwright.sync_api import expect

from support import ROOT

POWERS = ("Resilience", "Resilience", "Stamina", "Strike Boost", "Blaze", "Toughness", "Refresh", "Poison", "Shield")


def make_character(page):
    texts = {
        "Name": "Wren",
        "Concept": "Bell ringer",
        "Skill rated 5": "Climbing",
        "Skill rated 4": "Listening",
        "Skill rated 3": "Ropes",
        "Traits": "Early\nLoud\nLoyal",
    }
    for label, text in texts.items():
        page.get_by_label(label, exact=label == "Name").first.fill(text)
    for choice, names in (("Passion", ["Anger"]), ("Powers", POWERS)):
        page.get_by_role("button", name=f"Choose {choice}").click()
        for name in names:
            page.get_by_label("Find by name or").fill(name)
            page.get_by_role("button", name=f"Add {name}", exact=True, disabled=False).click()
        page.get_by_role("button", name="Done").click()
    expect(page.locator(".rb-bd-bar b")).to_have_text("Legal")


def test_a_new_character_plays_three_rounds_and_python_agrees(site, open_page, player_of, cli, tmp_path):
    page = open_page(site / "ghostfield" / "make-character.html", phone=True, reduced_motion="reduce")
    make_character(page)
    page.get_by_role("button", name="Play with it").click()
    page.wait_for_url("**/play.html*")
    player = player_of(page)
    expect(player.card("Wren")).to_be_visible()
    player.add("Average Opponent", "Average Opponent")
    first, second = "Average Opponent", "Average Opponent 2"

    player.turn("Wren", "Maneuver")
    player.roll("34566")
    player.tap("Award")
    expect(player.card("Wren")).to_contain_text("Tokens 2")
    player.turn(first, "Maneuver")
    player.roll("3345")
    player.turn(second, "Maneuver", "Roll")

    player.turn("Wren", "Strike", second)
    player.roll("345")
    player.turn(first, "Strike", "Roll")
    player.turn(second, "Catching Your Breath", "Do it")

    for name in ("Wren", first, second):
        player.turn(name, "Maneuver", "Roll")
    expect(page.locator(".rb-play-round")).to_contain_text("Round 3")

    played = cli("play", "ghostfield", player.save(tmp_path), "--format", "json")
    assert played.status == 0, played.err
    cast = json.loads(played.out)["cast"]
    assert cast == player.state()
    assert cast["average-opponent-2"]["wounds"] == 1
    expect(player.card("Wren")).to_contain_text(f"Charge {cast['wren']['charge']}/")


RANDOM_TAPS = """(count) => {
  let seed = 7;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const unwanted = ["Options", "Leave the fight", "close", "Back", "Undo"];
  for (let tap = 0; tap < count; tap += 1) {
    const inDock = [...document.querySelectorAll(".rb-play-dock button:not([aria-disabled])")];
    const buttons = inDock.filter((button) => !unwanted.includes(button.dataset.key));
    const main = buttons.find((button) => button.dataset.key === "main");
    const members = [...document.querySelectorAll(".rb-play-member")];
    const chance = Math.random();
    let choices = buttons;
    if (chance < 0.08 || !buttons.length) choices = members;
    else if (chance < 0.5 && main) choices = [main];
    choices[Math.floor(Math.random() * choices.length)]?.click();
  }
}"""


@pytest.mark.parametrize("game", ["ghostfield", "untold"])
def test_whatever_is_tapped_python_agrees(site, open_page, player_of, cli, tmp_path, game):
    player = player_of(open_page(site / game / "play.html", phone=True, reduced_motion="reduce"))
    player.page.locator(".rb-play-start .rb-tiles a").first.click()
    expect(player.log).to_have_count(1)
    player.page.evaluate(RANDOM_TAPS, 250)
    player.page.reload()
    expect(player.notice).to_be_empty()
    file = player.save(tmp_path)
    assert len(json.loads(file.read_text("utf-8"))["turns"]) > 5
    played = cli("play", game, file, "--format", "json")
    assert played.status == 0, played.err
    assert json.loads(played.out)["cast"] == player.state()


def test_only_what_is_held_is_offered_and_a_refusal_says_why(player):
    player.turn("Boar")
    expect(player.dock.locator(".rb-play-offer")).to_have_text(["Bite"])
    player.turn("Wolf")
    expect(player.button("Howl")).to_contain_text("A howl takes 2 breath.")
    player.tap("Howl")
    expect(player.button("Do it")).to_be_disabled()

    player.turn("Wolf", "Change by hand", "Breath: more", "Done")
    player.turn("Wolf", "Howl", "Do it")
    expect(player.dock).to_contain_text("Describe the howl.")
    assert player.log.first.get_by_role("link").get_attribute("href").endswith("duel/trick/howl.html")
    player.tap("Change Wolf by hand")
    expect(player.title).to_have_text("Wolf: change by hand")


def test_odds_come_before_the_roll_and_real_dice_are_checked(player):
    player.turn("Wolf", "Bite")
    # Two dice make less than 4 in 3 ways of 36.
    expect(player.dock.get_by_role("status")).to_contain_text("91.7%")
    expect(player.dock).to_contain_text("Each of 2 jaws gives a die.")
    player.tap("Real dice")
    for typed, words in [
        ("4", "1 of 2"),
        ("4 9", "cannot show 9"),
        ("4 x", "cannot show x"),
        ("4,5,1", "takes only 2"),
        ("46", "needs more than 2"),
    ]:
        player.dock.get_by_label("Faces").fill(typed)
        expect(player.dock.get_by_role("status")).to_contain_text(words)
        expect(player.button("Use these")).to_be_disabled()
    player.tap("5", "Rub out", "2", "Use these")
    expect(player.card("Boar")).to_contain_text("Health 9/12")


def test_a_turn_is_amended_with_the_same_dice(player):
    player.add("Boar")
    player.turn("Wolf", "Bite")
    player.roll("４ ５")
    player.tap("Amend this turn", "Boar 2", "Take it again")
    assert [state["health"] for state in player.state().values()] == [9, 12, 10]
    player.turn("Wolf", "Bite")
    expect(player.button("Boar 2")).to_have_attribute("aria-pressed", "true")


def test_changes_by_hand_and_every_step_can_be_undone(player):
    before = player.state()
    player.turn("Wolf", "Change by hand", "Health: less", "Health: less", "Add", "Afraid")
    for wrong, words in (("40", "at most 9"), ("1.5", "whole number"), ("", "whole number")):
        player.dock.get_by_role("spinbutton", name="Health").fill(wrong)
        player.page.keyboard.press("Enter")
        expect(player.problem).to_contain_text(words)
        expect(player.dock.get_by_role("spinbutton", name="Health")).to_have_value("7")
    player.turn("Boar", "Change by hand", "Leave the fight")
    after = player.state()
    assert after == {"wolf": {"health": 7, "breath": 1, "moods": ["afraid"]}}

    player.tap("Undo", "Undo", "Undo")
    assert player.state() == before
    player.tap("Redo", "Redo", "Redo")
    assert player.state() == after
    player.page.reload()
    player.tap(*["Undo"] * 5)
    assert player.state() == {}


def test_the_page_warns_of_a_new_round_and_offers_what_follows_a_victory(player):
    player.tap("Undo")
    player.page.get_by_role("button", name="Add", exact=True).click()
    player.tap("Name, side and extras", "The pack", "Boar", "Done")
    player.turn("Wolf", "Bite")
    player.roll("11")
    expect(player.button("Next: Boar")).to_be_visible()
    player.turn("Wolf")
    expect(player.dock).to_contain_text("Another turn for Wolf starts round 2. Yet to act: Boar.")
    player.tap("Change by hand")
    player.dock.get_by_role("spinbutton", name="Health").fill("0")
    player.tap("Done", "Rest", "Do it")
    expect(player.card("Wolf")).to_contain_text("Health 9/9")


def test_a_double_tap_takes_one_turn(player):
    player.turn("Wolf", "Bite")
    player.button("Roll 2 dice").dblclick()
    expect(player.title).to_have_text("Wolf: Bite → Boar")
    expect(player.log).to_have_count(3)


def test_typed_names_stay_text(player, nasty, cli, duel_game, tmp_path):
    name = nasty[:50].strip() + " 狼\x7f🐺"
    player.page.get_by_role("button", name="Add", exact=True).click()
    player.tap("Name, side and extras")
    player.dock.get_by_label("Name", exact=True).fill(name)
    player.tap("The pack", "Add", "Howl", "Boar", "Done")
    player.turn(name)
    expect(player.button("Howl")).to_be_visible()
    player.tap("Bite", "Roll")
    player.options()
    player.dock.get_by_label("Name of this fight").fill(nasty)
    player.page.reload()
    expect(player.page.locator("h1")).to_have_text(nasty)
    expect(player.log.first).to_contain_text(name)
    assert player.page.locator(".rb-play script").count() == 0
    # The command puts a space for a control character.
    assert f"{name}: Bite".replace("\x7f", " ") in cli("play", duel_game, player.save(tmp_path)).out


def test_a_turn_by_keyboard_alone(player):
    keyboard = player.page.keyboard

    def press_button(name):
        for _ in range(12):
            keyboard.press("Tab")
            if player.page.evaluate("document.activeElement.innerText").startswith(name):
                return keyboard.press("Enter")
        pytest.fail(f"Tab does not reach {name}")

    press_button("Next: Wolf")
    expect(player.title).to_be_focused()
    press_button("Bite")
    keyboard.press("Escape")
    expect(player.title).to_have_text("Wolf")
    press_button("Bite")
    press_button("Roll")
    spoken = player.page.locator(".rb-play-spoken")
    expect(spoken).to_contain_text("Wolf: Bite → Boar. Each of 2 jaws gives a die. The dice make")


@pytest.mark.parametrize(("theme", "phone"), [("light", True), ("dark", False)])
def test_every_panel_is_accessible_and_fits_its_screen(duel_page, open_page, player_of, theme, phone):
    axe = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    if not axe.is_file():
        pytest.skip("run `npm install` for axe-core")
    page = open_page(duel_page, phone=phone, color_scheme=theme, reduced_motion="reduce")
    player = player_of(page)

    def check(part):
        if not page.evaluate("'axe' in window"):
            page.add_script_tag(path=axe)
        script = """async (part) => (await axe.run(part, { resultTypes: ["violations"], preload: false })).violations
          .map((violation) => `${violation.id}: ${violation.nodes[0].html}`)"""
        assert page.evaluate(script, part) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    player.tap("Add to the cast", "Wolf", "Boar", "Name, side and extras")
    check(".rb-play")
    player.tap("Done")
    for buttons in (["What they hold"], ["Bite", "All the odds"], ["Bite", "Real dice"], ["Change by hand", "Add"]):
        player.turn("Wolf", *buttons)
        check(".rb-play-dock")
    player.turn("Wolf", "Bite", "Roll", "In full")
    check(".rb-play")
    player.options()
    check(".rb-play-dock")
    page.goto((duel_page.parent / "mood" / "afraid.html").as_uri())
    page.get_by_text("Step 1 of 2").click()
    check(".rb-encounter")
