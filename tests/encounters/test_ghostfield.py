"""Ghostfield's rules of play. Each expected figure was worked out by hand from the rules."""

from pathlib import Path

import pytest

from rulebinder.encounters.compile import play_rules
from rulebinder.encounters.replay import replay
from rulebinder.model.files.encounter import Encounter
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place
from rulebinder.model.parsing import parse
from rulebinder.store.load import open_game
from rulebinder.store.yaml_reader import parse_yaml
from support import CONTENT

GAME = open_game(CONTENT / "ghostfield")
SOURCES = {
    "wren": "build: {name: Wren, rules: character}",
    "tam": "build: {name: Tam, rules: character}",
    "ilsa": "build: ilsa-marrow",
    "moths": "build: cinder-moths",
    "thug": "entry: average-opponent",
    "shade": "entry: average-opponent",
    "rats": "entry: critters",
    "goal": "entry: easy",
    "ogre": "build: {name: Ogre, rules: enemy, choices: {skill-rating: 5, wound-circles: 9, strike-limit: 8}}",
}
SUMMONER = "with: [open-bond, summoning]"


def play(cast, turns, expect=""):
    members = ", ".join(f"{name}: {{{SOURCES[name]}, {rest}}}" for name, rest in cast.items())
    listed = ", ".join(f"{{{turn}}}" for turn in turns)
    place = Place(Path("fight.yaml"))
    data, _ = parse_yaml(f"cast: {{{members}}}\nturns: [{listed}]\nexpect: {{{expect}}}", place)
    encounter, findings = parse(Encounter, data, place)
    assert findings == []
    return replay(GAME, play_rules(GAME), Placed(encounter, place))


def strike(who, against, dice, inputs=""):
    return f"who: {who}, do: strike, against: {against}, inputs: {{{inputs or f'strike: {len(dice)}'}}}, dice: {dice}"


def maneuver(who, inputs, dice, against="[]"):
    return f"who: {who}, do: maneuver, against: {against}, inputs: {{{inputs}}}, dice: {dice}"


def power(who, powers, against="[]"):
    return f"who: {who}, do: use-power, against: {against}, inputs: {{powers: [{powers}]}}"


def rest(who):
    return f"who: {who}, do: catch-your-breath"


END = "do: end-of-conflict"
PLAYED = {
    "a miss gives back Strike and Action dice, but not Charge": (
        {"wren": "with: [leap-attack], state: {strike: 2, charge: 1}", "thug": ""},
        [strike("wren", "thug", [1, 1, 2, 3, 4], "strike: 2, action: 1, powers: [leap-attack]")],
        "wren: {strike: 2, action: 6, charge: 0}",
    ),
    "a Maneuver with no success gives back every die": (
        {"wren": "", "tam": ""},
        [maneuver("wren", "skill: 3, action: 1, gifts: 1", [1, 1, 2, 2, 1])],
        "wren: {action: 6, marked_skills: [3]}, tam: {action: 6}",
    ),
    "a gift is spent, and a 6 with no room is a Strike die": (
        {"wren": "state: {charge: 5}", "tam": ""},
        [maneuver("wren", "skill: 3, gifts: 1", [6, 6, 2, 3])],
        "wren: {charge: 6, strike: 2}, tam: {action: 5}",
    ),
    "the third Skill gives 2 free dice and clears the marks": (
        {"wren": "state: {marked_skills: [5, 4]}"},
        [maneuver("wren", "skill: 3, free-charge: 1", [3, 4, 5])],
        "wren: {strike: 4, charge: 1, tokens: 0, marked_skills: []}",
    ),
    "one Skill is never marked": (
        {"thug": ""},
        [maneuver("thug", "skill: 4", [1, 1, 1, 3])],
        "thug: {strike: 1, marked_skills: []}",
    ),
    "an ally's Trait pays for a reroll": (
        {"wren": "", "tam": "state: {marked_traits: 1}"},
        [maneuver("wren", "skill: 3, reroll: true", [1, 2, 3, 6, 1])],
        "wren: {strike: 1, charge: 1}, tam: {marked_traits: 0}",
    ),
    "Powers count once, in the figures and in the roll": (
        {"ilsa": "with: [power:toughness]", "thug": "state: {strike: 6, action: 2}"},
        [strike("thug", "ilsa", [3] * 8, "strike: 6, action: 2")],
        "ilsa: {wounds: 2, wound_circles: 4, action: 8}",
    ),
    "an enemy keeps its own limit": (
        {"wren": "", "ogre": "state: {strike: 8}"},
        [strike("ogre", "wren", [6] * 8)],
        "wren: {wounds: 3}, ogre: {strike: 0}",
    ),
    "Catching Your Breath lasts until the next action": (
        {"wren": "state: {action: 1}", "thug": "state: {strike: 2}"},
        [rest("wren"), strike("thug", "wren", [3, 4]), maneuver("wren", "", [1, 1]), strike("thug", "wren", [3, 4])],
        "wren: {action: 4, wounds: 1}",
    ),
    "pooled tokens buy a second target, each with its own Defense": (
        {"wren": "state: {strike: 4, tokens: 2}", "tam": "state: {tokens: 2}", "thug": "", "rats": ""},
        [strike("wren", "[thug, rats]", [3, 4, 5, 6])],
        "wren: {tokens: 0}, tam: {tokens: 1}, thug: {wounds: 1}, rats: {wounds: 2}",
    ),
    "taking an ally's Wounds bypasses Defense, and counts for Love": (
        {"ilsa": "with: [love], state: {tokens: 2}", "wren": "", "thug": "state: {strike: 2}"},
        [strike("thug", "wren", [3, 4], "strike: 2, taken-by: ilsa")],
        "ilsa: {wounds: 1, tokens: 0, charge: 3}, wren: {wounds: 0}",
    ),
    "an extra action is no new turn": (
        {"wren": "with: [poisoned], state: {strike: 1, tokens: 1}", "thug": ""},
        [strike("wren", "thug", [1], "strike: 1, extra: true")],
        "wren: {action: 6, tokens: 0}",
    ),
    "helpers pay their dice and spend their turn": (
        {"wren": "", "tam": "with: [squad-tactics, poisoned]"},
        ["who: wren, do: combined-maneuver, inputs: {skill: 3, helper-action: 2}, dice: [1, 1, 1, 1, 1, 3, 4]"],
        "wren: {strike: 2}, tam: {action: 3}",
    ),
    "a Goal in the cast gives the difficulty": (
        {"wren": "state: {strike: 2}", "goal": ""},
        ["who: wren, do: achievement, against: goal, inputs: {skill: 4, strike: 2}, dice: [3, 3, 4, 4, 5, 6]"],
        "wren: {strike: 0}, goal: {achieved: true}",
    ),
    "an Achievement that falls short loses its dice, and Doubt keeps the Charge": (
        {"wren": "with: [doubt, heroics], state: {strike: 1, charge: 2}"},
        ["who: wren, do: achievement, inputs: {strike: 1, difficulty: 8, powers: heroics}, dice: '1,1,1,1,1,1,3'"],
        "wren: {strike: 0, charge: 2}",
    ),
    "a lost weapon does nothing until it is won back": (
        {"ilsa": "state: {strike: 1}", "thug": ""},
        ["who: ilsa, do: disarm, dice: [1, 3, 4, 6]", strike("ilsa", "thug", [3, 4, 5])],
        "ilsa: {disarmed: [1], strike: 0, charge: 1}, thug: {wounds: 1}",
    ),
    "Darkness reaches someone whose Shining weapon is lost": (
        {"ilsa": "", "thug": "with: [conjure-darkness], state: {charge: 2}"},
        [power("thug", "conjure-darkness"), "who: ilsa, do: disarm, dice: [1, 1, 1, 1]"],
        "ilsa: {conditions: [darkness]}, thug: {conditions: [darkness]}",
    ),
    "Darkness at the start covers both sides": (
        {"wren": "state: {conditions: [darkness]}", "thug": "state: {conditions: [hexed]}"},
        [maneuver("thug", "skill: 4", [3, 3, 3])],
        "thug: {strike: 3}",
    ),
    "an Eater and a weakness answer the element": (
        {"ilsa": "state: {strike: 1}", "rats": "with: [fire-eater]"},
        [strike("ilsa", "rats", [1, 1, 3, 3, 3], "strike: 1")],
        "rats: {wounds: 1, charge: 1}",
    ),
    "an Eidolon spends its own dice first": (
        {"wren": f"{SUMMONER}, state: {{strike: 2, charge: 3}}", "moths": "state: {strike: 1, charge: 1}", "thug": ""},
        [strike("moths", "thug", [1, 3, 3, 3], "strike: 2, powers: [firestorm]")],
        "moths: {strike: 0, charge: 0}, wren: {strike: 1, charge: 1}",
    ),
    "only the first summoning brings dice": (
        {"wren": "with: [summoning, charged-summoning, battlefield-summoning], state: {charge: 4}", "moths": ""},
        [power("wren", "summoning", "moths"), "who: wren, do: dismiss", "who: wren, do: summon"],
        "moths: {strike: 1, charge: 1, away: false}, wren: {charge: 0}",
    ),
    "Bloodlust counts an Eidolon's Wounds, and Glory does not": (
        {"wren": "with: [summoning, bloodlust, glory]", "moths": "state: {strike: 6}", "thug": "state: {wounds: 2}"},
        [strike("moths", "thug", [3] * 6)],
        "wren: {charge: 1}",
    ),
    "the Vortex ends as its maker acts": (
        {"shade": "with: [magic-vortex, shield], state: {charge: 5}"},
        [power("shade", "magic-vortex"), power("shade", "shield")],
        "shade: {conditions: [shielded]}",
    ),
    "the end of a Conflict, for a character and an Eidolon": (
        {
            "wren": "state: {action: 4, strike: 5, charge: 3, wounds: 1, tokens: 1}",
            "moths": "state: {action: 0, charge: 3}",
        },
        [END],
        "wren: {action: 6, strike: 0, charge: 2, wounds: 1, tokens: 0}, moths: {action: 4, charge: 0}",
    ),
    "a guard whom one roll defeats has still guarded the rest": (
        {
            "wren": "with: [guard], state: {guarding: [tam]}",
            "tam": "",
            "shade": "with: [inferno], state: {strike: 2, charge: 5}",
        },
        [strike("shade", "[]", [6] * 6, "strike: 2, powers: [inferno]")],
        "wren: {wounds: 3, guarding: []}, tam: {wounds: 0}",
    ),
    "a Goal lowers the Defense that Powers have raised": (
        {"ilsa": "state: {goal_defense: -2}", "thug": "state: {strike: 2}"},
        [strike("thug", "ilsa", [3, 3])],
        "ilsa: {wounds: 1}",
    ),
    "two Conditions from one hit anger once": (
        {"wren": "with: [cursed, poisonous], state: {strike: 3}", "thug": "with: [anger]"},
        [strike("wren", "thug", [3, 3, 3])],
        "thug: {charge: 2, conditions: [hexed, poisoned]}",
    ),
    "a defeated Eidolon that is healed is still away": (
        {"wren": "with: [summoning, life-transfer], state: {charge: 6}", "moths": "", "thug": ""},
        ["who: moths, do: take-wounds, inputs: {wounds: 2}", power("wren", "life-transfer", "[thug, moths]")],
        "moths: {wounds: 1, away: true}",
    ),
    "a member's own end is not applied again": (
        {"wren": "state: {action: 0, strike: 5, charge: 5, tokens: 1}", "tam": "state: {charge: 4}"},
        [f"who: wren, {END}, inputs: {{keep-strike: true}}", END],
        "wren: {action: 2, strike: 3, charge: 3}, tam: {charge: 2}",
    ),
}
REFUSED = {
    "has 1 in the Strike Pool": ({"wren": "state: {strike: 1}", "thug": ""}, [strike("wren", "thug", [3, 3])]),
    "at most 6 Strike dice": ({"thug": "state: {strike: 7}", "wren": ""}, [strike("thug", "wren", [3] * 7)]),
    "does not have Leap Attack": (
        {"thug": "state: {strike: 1, charge: 1}", "wren": ""},
        [strike("thug", "wren", [3], "strike: 1, powers: [leap-attack]")],
    ),
    "costs 3 Charge dice": (
        {"thug": "with: [poison, hexed], state: {charge: 2}", "wren": ""},
        [power("thug", "poison", "wren")],
    ),
    "no Skill rated 5": ({"thug": ""}, [maneuver("thug", "skill: 5", [3] * 5)]),
    "takes 2 from the Action Pool": (
        {"wren": "with: [poisoned], state: {action: 2}"},
        [maneuver("wren", "skill: 3, action: 2", [3] * 5)],
    ),
    "marked Trait": ({"wren": ""}, [maneuver("wren", "skill: 3, reroll: true", [3] * 3)]),
    "defeated": ({"wren": "state: {wounds: 3}"}, [rest("wren")]),
    "Individual keyword": (
        {"wren": "with: [poison], state: {charge: 2}", "rats": ""},
        [power("wren", "poison", "rats")],
    ),
    "reaches 1 target": (
        {"wren": "with: [shield], state: {charge: 6}", "tam": ""},
        [power("wren", "shield", "[wren, tam]")],
    ),
    "Magic Vortex lasts": (
        {"shade": "with: [magic-vortex], state: {charge: 3}", "wren": "with: [shield], state: {charge: 2}"},
        [power("shade", "magic-vortex"), power("wren", "shield")],
    ),
    "has vanished": (
        {"wren": "state: {strike: 1}", "shade": "with: [blink]"},
        [strike("wren", "shade", [1]), strike("wren", "shade", [1])],
    ),
    "same type of action": ({"moths": "with: [restless]"}, [maneuver("moths", "", [1, 1])] * 2),
    "the die says strike": (
        {"moths": "with: [crazy], state: {strike: 1}"},
        ["who: moths, do: crazy-action, dice: [4]", rest("moths")],
    ),
    "this turn is for Catching": (
        {"moths": "with: [cowardly]"},
        ["who: moths, do: take-wounds, inputs: {wounds: 1}", maneuver("moths", "", [1, 1])],
    ),
    "summoned first": ({"wren": SUMMONER, "moths": "state: {away: true}"}, [rest("moths")]),
    "only on someone who is defeated": (
        {"wren": "with: [rise-of-the-phoenix], state: {charge: 5}", "tam": "state: {wounds: 2}"},
        [power("wren", "rise-of-the-phoenix", "tam")],
    ),
    "only on an Eidolon": (
        {"wren": "with: [banishment], state: {charge: 5}", "thug": ""},
        [power("wren", "banishment", "thug")],
    ),
    "takes 3 Awesome Tokens": (
        {"wren": "state: {strike: 1, tokens: 2}", "thug": "", "shade": ""},
        [strike("wren", "[thug, shade]", [3])],
    ),
    "their own Eidolon": ({"wren": SUMMONER, "moths": ""}, ["who: wren, do: combined-maneuver, against: moths"]),
}


@pytest.mark.parametrize("case", PLAYED)
def test_a_rule_is_carried_out(case):
    assert [finding.message for finding in play(*PLAYED[case]).findings] == []


@pytest.mark.parametrize("rule", REFUSED)
def test_the_last_turn_is_refused_by_its_rule(rule):
    cast, turns = REFUSED[rule]
    with pytest.raises(InputError) as raised:
        play(cast, turns)
    (finding,) = raised.value.findings
    assert (finding.code, finding.place.keys) == ("illegal-turn", ("turns", len(turns) - 1))
    assert rule in finding.message


def test_a_second_turn_begins_the_next_round():
    played = play({"wren": "", "thug": ""}, [rest("wren"), rest("thug"), rest("thug"), rest("wren")]).played
    assert [each.fight.round for each in played[1:]] == [1, 1, 2, 2]


def test_the_gm_is_asked_when_a_side_is_beaten():
    cast = {"wren": "state: {strike: 3}", "thug": "state: {wounds: 2}"}
    lines = play(cast, [strike("wren", "thug", [3, 3, 3])]).played[-1].lines
    assert [line.account.words[0].text[:19] for line in lines if line.asks] == ["Nobody on that side"]
