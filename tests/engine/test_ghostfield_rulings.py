"""Ghostfield's procedures and wording follow its rulings."""

import re
from itertools import product

import pytest

from rulebinder.checks.families import builds
from rulebinder.engine.compile import program_of
from rulebinder.engine.examples import entry_example, play_example, read_example
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.questions import odds_of
from rulebinder.model.text.links import without_links
from rulebinder.store.load import open_game
from support import CONTENT, edit

GAME = open_game(CONTENT / "ghostfield")


def chances(command):
    procedure, *inputs = command.split()
    return odds_of(GAME, procedure, dict(pair.split("=") for pair in inputs))


def refusal(command):
    with pytest.raises(RefusedError) as refused:
        chances(command)
    return str(refused.value)


def maneuver(inputs, dice):
    example = read_example(GAME, f"{{procedure: maneuver, inputs: {{{inputs}}}, dice: {dice}}}", GAME.config_place)
    return play_example(program_of(GAME), example)[0]


def text_of(key):
    return " ".join(without_links(GAME, GAME.entry(*key.split(":")).text).split())


def test_sixes_that_do_not_fit_are_strike_dice():
    played = maneuver("skill: 4, action: 2, charge: 6", [3, 6, 1, 5, 4, 6])
    assert (played.outcome, played.values["strike_gained"], played.values["charge_gained"]) == ("5", 5, 0)
    assert played.values["token"]


@pytest.mark.parametrize("prefer", ["charge", "strike"])
def test_a_maneuver_gains_as_many_dice_as_it_reports(prefer):
    for held, sixes in product(range(7), range(7)):
        played = maneuver(f"skill: 4, action: 2, charge: {held}, prefer: {prefer}", [6] * sixes + [4] * (6 - sixes))
        sixes_kept = min(sixes, 5) if prefer == "charge" else max(sixes - 1, 0)
        assert played.values["charge_gained"] == min(sixes_kept, 6 - held)
        assert played.values["charge_gained"] + played.values["strike_gained"] == int(played.outcome) == 5


@pytest.mark.parametrize(
    ("command", "rule"),
    [
        ("summon powers=open-bond", "It takes the Summoning Power"),
        ("summon powers=summoning", "bound by Open Bond"),
        ("summon powers=open-bond,summoning,companion,magnificent-companion", "needs Empower Eidolon first"),
        ("summon powers=open-bond,summoning,unbreakable-bond", "needs Companion first"),
        ("summon powers=open-bond,summoning,companion,companion", "only once"),
        ("summon level=9 powers=open-bond,summoning", "level is 0 to 5"),
        ("maneuver skill=3 helper-action=2", "and this roll has none"),
        ("strike free=6", "Elemental Strike, which is based on electricity, fire or frost"),
        ("strike strike=2 powers=strike-boost,eidolon-strike-boost", "Strike Boost is a player's Passive Power"),
        ("strike strike=2 target-powers=resilience,eidolon-resilience", "Resilience is a player's Passive Power"),
        ("maneuver skill=3 powers=maneuver-boost,eidolon-skill-boost", "nobody has both sorts"),
        ("strike strike=8 powers=eidolon-strike-boost", "This Eidolon's Strike spends at most 7"),
        ("use-power powers=poison target-powers=body-resistance", "Body Resistance makes the target immune to Poison"),
        ("use-power powers=weaken target-powers=eidolon-body-resistance", "immune to Weakened"),
        ("use-power powers=power-block target-powers=soul-resistance", "immune to Hexed"),
        ("use-power powers=touch-of-decay target-powers=toxin-immunity", "immune to Diseased"),
        ("use-power powers=blindness target-conditions=darksighted", "Darksighted makes the target immune to Blinded"),
        ("use-power powers=summoning eidolon-level=6", "level is 0 to 5"),
        ("achievement strike=1 powers=blaze", "Say how many dice the GM grants"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_its_one_rule(command, rule):
    [line] = refusal(command).splitlines()
    assert rule in line


@pytest.mark.parametrize(
    ("command", "cost"),
    [
        ("use-power powers=poison target-powers=soul-resistance", 2),
        ("use-power powers=toxic-blast target-powers=body-resistance", 2),
        ("use-power powers=conjure-darkness target-powers=darksight", 2),
        ("use-power powers=life-drain target-conditions=diseased", 6),
        ("use-power powers=life-transfer target-conditions=diseased", 6),
    ],
)
def test_a_power_that_can_still_do_something_is_allowed(command, cost):
    assert chances(command) == {str(cost): 1}


@pytest.mark.parametrize(
    ("inputs", "the_same_as"),
    [
        ("defense=0", "defense=1"),
        ("defense=0 conditions=weakened", "defense=2"),
        ("defense=0 target-conditions=shielded", "defense=2"),
        ("defense=0 breath=yes", "defense=2"),
        ("defense=3 element=fire target-powers=resistance-to-fire breath=yes", "defense=6"),
        ("defense=3 element=frost target-powers=resistance-to-fire breath=yes", "defense=4"),
        ("defense=5 conditions=weakened breath=yes", "defense=7"),
        ("defense=2 element=frost powers=frost-spikes,fire-aura", "defense=2 powers=frost-spikes"),
        ("defense=2 powers=fire-aura target-powers=resistance-to-fire", "defense=5 action=1"),
    ],
)
def test_rulings_on_defense_and_auras(inputs, the_same_as):
    assert chances(f"strike strike=6 bonus=4 {inputs}") == chances(f"strike strike=6 bonus=4 {the_same_as}")


@pytest.mark.parametrize(
    ("inputs", "why"),
    [
        ("target=swarm", "without Mass Effect it does nothing against a swarm"),
        ("target-powers=soul-resistance", "does nothing against Soul Resistance"),
        ("conditions=diseased", "cannot heal you while you are Diseased"),
    ],
)
def test_a_keyword_that_stops_a_power_is_named_before_the_roll(cli, inputs, why):
    assert why in cli("odds", "ghostfield", "strike", "strike=2", "powers=vampiric-strike", inputs).out


def test_a_strike_offers_the_weapon_effects_that_inflict_a_condition():
    [powers] = [spec for spec in program_of(GAME).procedures["strike"].inputs if spec.id == "powers"]
    assert {f"weapon-effect:{name}" for name in ("poisonous", "cursed", "plaguebringer", "weakening")} <= {
        *powers.offers
    }


def test_every_published_summoning_holds_summoning():
    examples = [entry_example(GAME, entry) for entry in GAME.entries]
    summonings = [example for example in examples if example and example.procedure.id == "summon"]
    assert len(summonings) >= 4
    assert all("power:summoning" in example.inputs["powers"] for example in summonings)


def test_magnificent_companion_needs_empower_eidolon_in_a_build(copy_game):
    game = copy_game("ghostfield")
    edit(
        game / "builds/ilsa-marrow.yaml",
        "  powers:\n",
        "  earned: 4\n  powers:\n    - open-bond\n    - summoning\n    - companion\n    - magnificent-companion\n",
    )
    edit(game / "builds/cinder-moths.yaml", "empower-eidolon,", "companion, magnificent-companion,")
    messages = [finding.message for finding in builds.check(open_game(game))]
    assert sum("Magnificent Companion needs Empower Eidolon first" in message for message in messages) == 2


def test_infernos_keyword_is_a_ruling_and_no_correction():
    inferno = GAME.entry("power", "inferno")
    assert (inferno.fields["keywords"], inferno.fields["element"]) == (("elemental",), "fire")
    assert any(inferno.key in ruling.value.entries for ruling in GAME.rulings)
    assert not any(inferno.key in erratum.entries for erratum in GAME.errata)


@pytest.mark.parametrize(
    ("key", "says", "never"),
    [
        # The Healing keyword protects a Diseased "target", which the victim is not.
        ("power:life-drain", "victim", "target"),
        ("power:life-transfer", "victim", "target"),
        ("power:battlefield-summoning", "Each Eidolon", "that you summon"),
        ("power:charged-summoning", "Each Eidolon", "that you summon"),
        ("power:restore", "whichever of these", " and "),
        ("power:dispel", "whichever of these", " and "),
        ("advancement:advancing-passion", "suggestion", "Allow"),
        ("advancement:advancing-trait", "can allow", "Allow"),
        ("advancement:advancing-skills", "best not to", "Raise"),
        ("advancement:advancing-powers", "advised", "Never"),
        ("skill:firearms", "for example", "Trick"),
    ],
)
def test_wording_keeps_the_sources_sense(key, says, never):
    assert says in text_of(key)
    assert not re.search(never, text_of(key))
