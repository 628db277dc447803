"""What js/encounters/ offers a page, and what it makes of a bad file."""

import json

import pytest

from rulebinder.site.browser.encounters_data import play_data
from rulebinder.store.load import open_game
from support import CONTENT

CAST = {
    "ilsa": {"build": "ilsa-marrow", "state": {"strike": 3, "charge": 1}},
    "shade": {"entry": "average-opponent", "with": ["stream-of-power", "poison", "life-drain"]},
}


@pytest.fixture(scope="module")
def ask(harness):
    """Works out JavaScript that can use `api`, `rules`, and `fight` with the cast above."""
    harness.evaluate(
        """([data, cast]) => {
          globalThis.rules = JSON.parse(data);
          globalThis.fight = api.replay(rules, {cast, turns: []})[0].fight;
        }""",
        [play_data(open_game(CONTENT / "ghostfield")), CAST],
    )
    as_text = "(key, value) => value instanceof Map ? [...value] : typeof value === 'bigint' ? Number(value) : value"
    return lambda source: json.loads(harness.evaluate(f"JSON.stringify({source}, {as_text})"))


def words(refusal):
    return "".join(part["text"] for part in refusal or ())


def reasons(form, control_id):
    (control,) = [control for control in form["controls"] if control["id"] == control_id]
    return {option["label"]: words(option["refusal"]) for option in control["options"]}


def test_an_action_that_cannot_be_taken_says_why(ask):
    offers = {offer["id"]: words(offer["refusal"]) for offer in ask("api.actionsFor(rules, fight, 'shade')")}
    assert offers["maneuver"] == ""
    assert "Strike die, and Average Opponent has none" in offers["strike"]
    assert "switch-weapon" not in offers
    assert [offer["id"] for offer in ask("api.actionsFor(rules, fight, '')")] == ["end-of-conflict"]


def test_a_form_is_ready_to_roll_and_offers_only_what_is_held(ask):
    form = ask("api.formFor(rules, fight, {who: 'ilsa', do: 'strike'})")
    assert (form["refusal"], form["turn"]["against"], form["turn"]["inputs"]) == (None, ["shade"], {"strike": 3})
    assert reasons(form, "powers") == {
        "Blaze": "Using Blaze costs 3 Charge dice, and Ilsa Marrow has 1.",
        "Elemental Surge": "",
    }
    # With the aura there are 4 dice, and 3 of them show 3 or more in 48 of 81 rolls.
    hit = dict(form["roll"]["odds"])["1"]
    assert (form["roll"]["count"], hit["top"] * 81) == (4, hit["bottom"] * 48)


def test_what_the_start_of_the_turn_brings_can_be_spent(ask):
    why_not = reasons(ask("api.formFor(rules, fight, {who: 'shade', do: 'use-power'})"), "powers")
    assert why_not == {"Poison": "", "Life Drain": "Using Life Drain costs 6 Charge dice, and Average Opponent has 2."}


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ('{"cast": {"a": {"bui', "cut short"),
        ("[]", "cast cannot be read"),
        ('{"cast": {"a": {"build": "constructor"}}}', "No build is called"),
        ('{"cast": {"a": {"entry": "critters", "state": {"charge": "x"}}}}', "whole number"),
        ('{"cast": {"a": {"entry": "critters", "with": ["toString"]}}}', "Nothing here is called"),
        ('{"cast": {}, "turns": [{"do": "constructor"}]}', "No action is called"),
        ('{"cast": {}, "turns": [{"who": "a"}]}', "Turn 1"),
        ('{"cast": {}, "round": 0}', "round"),
    ],
)
def test_a_bad_file_gets_a_message(ask, script, message):
    source = f"api.replay(rules, api.readScript({json.dumps(script)}))"
    assert message in ask(f"(() => {{ try {{ {source}; }} catch (error) {{ return error.message; }} }})()")
