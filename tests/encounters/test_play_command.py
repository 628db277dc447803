"""`rulebinder play`, and what `validate` says of encounters and the rules of play."""

import re

import pytest

from support import CONTENT, ROOT, edit, findings, write_files

STARTER = CONTENT / "starter"
TWO = "cast: {pip: {}, luna: {}}\n"


@pytest.fixture
def duel(tmp_path):
    page = (ROOT / "docs/encounters.md").read_text("utf-8")
    return write_files(tmp_path / "duel", dict(re.findall(r"(?s)`duel/(\S+)`:\n\n```yaml\n(.*?)```", page)))


def test_the_json_has_ids_and_a_turn_with_no_who_is_for_everyone(final_state):
    cast = final_state(
        "ghostfield",
        """
        cast:
          ilsa: {build: ilsa-marrow, side: players, state: {charge: 3}}
          foe: {entry: "stat-block:critters", side: foes, with: [Shield], state: {charge: 5, conditions: [Hexed]}}
        turns:
          - {do: end-of-conflict}
          - {who: foe, do: use-power, against: [foe], inputs: {powers: shield}}
        """,
    )
    wanted = ("action", "strike", "charge", "wounds", "tokens", "conditions")
    assert [cast["ilsa"][name] for name in wanted] == [8, 0, 2, 0, 0, []]
    assert [cast["foe"][name] for name in wanted] == [5, 0, 1, 0, 0, ["shielded"]]


def test_hand_changes_arrivals_and_departures(final_state):
    turns = "turns: [{who: pip, set: {charm: 2, wares: [Candle Stub]}}, {join: {moss: }}, {who: luna, leave: true}]"
    cast = final_state(STARTER, TWO + turns)
    assert list(cast) == ["pip", "moss"]
    assert (cast["pip"]["charm"], cast["pip"]["wares"]) == (2, ["candle-stub"])


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (TWO + "turns: [{who: pip, do: haggle}]", "illegal-turn", "Point at one ware."),
        (TWO + "turns: [{who: pipp, do: dawn}]", "bad-encounter", "Did you mean 'pip'?"),
        (TWO + "turns: [{who: pip, do: hagle}]", "bad-encounter", "Did you mean 'haggle'?"),
        (TWO + "turns: [{who: pip, do: dawn, against: luna}]", "bad-encounter", "has no target"),
        (TWO + "turns: [{who: pip, do: haggle, inputs: {war: x}}]", "bad-encounter", "Did you mean 'ware'?"),
        (
            TWO + "turns: [{who: pip, do: haggle, inputs: {ware: candle-stub}, dice: [3]}]",
            "bad-encounter",
            "more than 1",
        ),
        (TWO + "turns: [{who: pip, do: haggle, inputs: {ware: candle-stub}, dice: [3, 7]}]", "bad-encounter", "show 7"),
        (TWO + "turns: [{who: pip, set: {charm: 4}}]", "bad-encounter", "at most 3, not 4"),
        (TWO + "turns: [{who: pip, set: {charm: x}}]", "bad-encounter", "whole number"),
        (TWO + "turns: [{join: {pip: {}}}]", "bad-encounter", "already called"),
        (TWO + "turns: [{who: pip}]", "bad-value", "exactly one of"),
        (TWO + "expect: {pip: {charm: 1}}", "unexpected-state", "charm: 0, not 1"),
        (TWO + "expect: {pip: {charn: 1}}", "bad-encounter", "Did you mean 'charm'?"),
        ("\ncast: {pip: {build: nobody}}", "bad-encounter", "No build is called"),
    ],
)
def test_a_bad_file_is_refused_on_its_line(play_file, text, code, words):
    result = play_file(STARTER, text)
    assert result.status == 1
    assert re.search(rf"fight.yaml:2:\d+: error \[{code}\]", result.err), result.err
    assert words in result.err


def test_what_is_passed_over_is_a_warning(play_file):
    turn = "{who: pip, do: haggle, inputs: {ware: candle-stub, cost: 12}, dice: [3, 3, 3]}"
    result = play_file(STARTER, f"{TWO}turns: [{turn}]")
    assert result.status == 0
    assert "Pip takes Candle Stub." in result.out
    assert result.err.count("warning [unused-input]") == 2


def test_a_missing_file_is_wrong_usage(cli):
    result = cli("play", STARTER, "first-nigt")
    assert (result.status, "Did you mean 'first-night'?" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("target.armour", "target.armor", "unknown-name"),
        ("when: me.poisoned", "when: mee.poisoned", "unknown-name"),
        ("when: me.poisoned", "when: \"'venum' in me.holds\"", "unknown-name"),
        ("{me.health: 1}", "{me.helth: 1}", "unknown-name"),
        ("{me.health: 1}", "{health: 1}", "bad-play"),
        ("{me.health: 1}", "{me.poisoned: 1}", "bad-play"),
        ("do: hit", "do: hits", "unknown-name"),
        ("run: swing", "run: swung", "bad-play"),
        ("with: {armour:", "with: {armor:", "unknown-name"),
        ("when: roll.outcome > 0", "when: roll.outcom > 0", "unknown-name"),
        ("item:venom:", "item:venum:", "dead-reference"),
        ("{entry} poisons", "[[Venum]] poisons", "dead-reference"),
        ("{type: flag}", "{type: choice}", "bad-play"),
    ],
)
def test_a_mistake_in_the_rules_is_reported_on_its_line(cli, duel, old, new, code):
    file = duel / "procedures/duel.yaml"
    edit(file, old, new)
    line = next(number for number, text in enumerate(file.read_text().splitlines(), start=1) if new in text)
    assert [(finding["code"], finding["line"]) for finding in findings(cli, duel)] == [(code, line)]


def test_validate_holds_an_encounter_to_its_end(cli, duel):
    edit(duel / "procedures/duel.yaml", "{me.health: 1}", "{me.health: 2}")
    (finding,) = findings(cli, duel)
    assert (finding["code"], finding["line"]) == ("unexpected-state", 11)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("[{do: hit}]", "without end"),
        ("[{let: {x: cast}}, " + "{let: {x: {from: [x, x, x, x]}}}, " * 6 + "]", "at most 1000 things"),
        ("[" + "{for_each: '[1, 2, 3, 4, 5, 6, 7, 8, 9]', steps: [" * 7 + "{let: {x: 1}}" + "]}" * 7 + "]", "too many"),
    ],
)
def test_rules_that_never_end_are_stopped(cli, duel, steps, words):
    edit(duel / "procedures/duel.yaml", "    hit:\n    turn-start", f"    hit: {steps}\n    turn-start")
    (finding,) = findings(cli, duel)
    assert words in finding["message"]
