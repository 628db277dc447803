"""Each bundled procedure against a second statement of its rules, written with icepool or by brute force."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from rulebinder.engine.compile import program_of
from rulebinder.engine.inputs import read_inputs
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.odds import odds
from rulebinder.store.load import open_game
from support import CONTENT

GAMES = {name: open_game(CONTENT / name) for name in ("ghostfield", "untold", "starter")}
TYPES = ("individual", "squad", "swarm")
# Bonus dice against each Type, and the element.
STRIKE_POWERS = {
    "blaze": (4, 3, 2, "fire"),
    "frost-spikes": (4, 3, 2, "frost"),
    "zap": (4, 3, 2, "electricity"),
    "firestorm": (2, 3, 4, "fire"),
    "ice-hurricane": (2, 3, 4, "frost"),
    "chain-lightning": (2, 3, 4, "electricity"),
    "inferno": (4, 4, 4, "fire"),
    "force-attack": (5, 5, 5, None),
    "leap-attack": (2, 1, 1, None),
    "whirlwind-attack": (1, 2, 1, None),
    "vampiric-strike": (0, 0, 0, None),
    "power-strike": (1, 0, 0, None),
    "multi-strike": (0, 1, 0, None),
    "area-strike": (0, 0, 1, None),
}
AURAS = {"fire-aura": "fire", "frost-aura": "frost", "shock-aura": "electricity"}
PASSIVES = ["darksight", "shining", "body-resistance", "haste", "protection", "darkbound", "resilience", "fire-eater"]
CONDITIONS = [entry.id for entry in GAMES["ghostfield"].entries_of("condition")]


def engine(game, procedure, **given):
    """None for a refusal."""
    program = program_of(GAMES[game])
    typed = {name: value if isinstance(value, list) else str(value) for name, value in given.items()}
    chosen = program.procedures[procedure]
    try:
        return odds(program, chosen, read_inputs(GAMES[game], chosen, typed))
    except RefusedError:
        return None


def chances(die):
    return {str(outcome): Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def successes(dice, reroll=False, least=3):
    die = icepool.d6.reroll([1, 2], depth=1) if reroll else icepool.d6
    return max(dice, 0) @ die.map(lambda face: int(face >= least))


def suffered(conditions, powers):
    found = set(conditions) | ({"quickened"} if "haste" in powers else set())
    found |= {"shielded"} if "protection" in powers else set()
    if "darkness" in found and "shining" not in powers:
        found.add("blinded")
    if "darksighted" in found or "darksight" in powers:
        found -= {"blinded"}
    return found - ({"weakened"} if "body-resistance" in powers else set())


def lost(conditions, powers):
    return ("blinded" in suffered(conditions, powers)) + ("darkbound" in powers and "darkness" not in conditions)


def skill_dice(skill, conditions):
    return skill - ("slowed" in conditions) if skill else 2


def some(random, items, most):
    return random.sample(sorted(items), random.randint(0, most))


def strike_by_hand(strike, action, defense, target, powers, conditions, target_conditions, target_powers, reroll):
    used = {STRIKE_POWERS[power][3] for power in powers if power in STRIKE_POWERS} - {None}
    auras = [AURAS[power] for power in powers if power in AURAS]
    element = next(iter([*used, *auras]), None)
    boosts = powers.count("strike-boost")
    if (
        not 1 <= strike <= 6 + 2 * boosts
        or boosts > 2
        or action > 2
        or len(used) > 1
        or element not in (auras or [element])
    ):
        return None
    own, foe = suffered(conditions, powers), suffered(target_conditions, target_powers)
    dice = strike + action + ("empowered" in own) - lost(conditions, powers)
    dice += sum(STRIKE_POWERS[power][TYPES.index(target)] for power in powers if power in STRIKE_POWERS)
    dice += bool(auras) * (2 if "elemental-force" in powers else 1) + 2 * bool(element and "elemental-surge" in powers)
    dice += 3 * ("shadow-strike" in powers and "blinded" in foe) + 3 * (f"vulnerable-to-{element}" in target_powers)
    defense = max(defense, 1)
    defense += ("shielded" in foe) + ("weakened" in own) + ("resilience" in target_powers)
    defense += 3 * (f"resistance-to-{element}" in target_powers)
    return chances(successes(dice, reroll) // defense)


def test_strike():
    random, allowed = Random(1), 0
    others = [*AURAS, *PASSIVES, "elemental-force", "elemental-surge", "shadow-strike"]
    defences = [
        *PASSIVES,
        "resistance-to-fire",
        "resistance-to-frost",
        "vulnerable-to-fire",
        "vulnerable-to-electricity",
    ]
    for _ in range(400):
        case = {
            "strike": random.choice([*range(9), 3, 4, 5, 6]),
            "action": random.choice([0, 1, 2] * 5 + [3]),
            "defense": random.randint(0, 7),
            "target": random.choice(TYPES),
            "powers": some(random, STRIKE_POWERS, 2)
            + some(random, others, 4)
            + ["strike-boost"] * random.choice([0, 0, 0, 1, 1, 2, 3]),
            "conditions": some(random, CONDITIONS, 4),
            "target_conditions": some(random, CONDITIONS, 4),
            "target_powers": some(random, defences, 3),
            "reroll": random.random() < 0.4,
        }
        expected = strike_by_hand(**case)
        assert engine("ghostfield", "strike", **case) == expected, case
        allowed += expected is not None
    assert 150 < allowed < 370


@pytest.mark.parametrize("helpers", [0, 2])
def test_maneuver(helpers):
    random = Random(2)
    for _ in range(60):
        skill, action, reroll = random.choice([0, 2, 3, 4, 5]), random.randint(0, 2), random.random() < 0.4
        boosts, tactics, lent = random.randint(0, 4), random.randint(0, 2), random.randint(0, 2 * helpers)
        powers = some(random, [*PASSIVES, "squad-tactics"], 4) + ["maneuver-boost"] * boosts
        powers += ["tactical-maneuvering"] * tactics
        conditions = some(random, CONDITIONS, 4)
        dice = skill_dice(skill, conditions) + action + ("quickened" in suffered(conditions, powers))
        dice += helpers + lent + bool(helpers and "squad-tactics" in powers) - lost(conditions, powers)
        expected = icepool.lowest(successes(dice, reroll), 5 + (3 * tactics if helpers else boosts))
        case = {"skill": skill, "action": action, "powers": powers, "conditions": conditions, "reroll": reroll}
        procedure = "combined-maneuver" if helpers else "maneuver"
        assert engine("ghostfield", procedure, helpers=helpers, helper_action=lent, **case) == chances(expected), case


@pytest.mark.parametrize("helpers", [0, 1])
def test_achievement(helpers):
    random = Random(3)
    extras = [*PASSIVES, "heroics", "achievement-boost", "strike-boost", "tactical-maneuvering", "fire-aura"]
    for _ in range(120):
        skill, strike, action = random.choice([0, 2, 3, 4, 5]), random.randint(0, 9), random.randint(0, 2)
        powers, conditions, reroll = some(random, extras, 5), some(random, CONDITIONS, 4), random.random() < 0.4
        difficulty, lent = random.randint(4, 12), random.randint(0, 3 * helpers)
        limit = 6 + 2 * ("achievement-boost" in powers) + 3 * bool(helpers and "tactical-maneuvering" in powers)
        dice = skill_dice(skill, conditions) + strike + lent + action + helpers + 4 * ("heroics" in powers)
        made = successes(dice - lost(conditions, powers), reroll) >= difficulty
        expected = chances(made.if_else("achieved", "missed")) if strike and strike + lent <= limit else None
        case = {"skill": skill, "strike": strike, "action": action, "difficulty": difficulty, "powers": powers}
        case |= {"conditions": conditions, "reroll": reroll, "helpers": helpers, "helper_strike": lent}
        assert engine("ghostfield", "combined-achievement" if helpers else "achievement", **case) == expected, case


@pytest.mark.parametrize(("skill", "difficulty"), list(product(range(2, 6), range(3, 7))))
def test_skill_checks_by_brute_force(skill, difficulty):
    bands = ["failure", "success-at-cost", "success"] + ["success-with-benefit"] * 3
    counts = [sum(face >= difficulty for face in faces) for faces in product(range(1, 7), repeat=skill)]
    for procedure, labels in (("skill-check", bands), ("pass-fail-check", ["failure"] * 2 + ["success"] * 4)):
        expected = {label: Fraction(ways, 6**skill) for label, ways in Counter(labels[n] for n in counts).items()}
        assert engine("ghostfield", procedure, skill=skill, difficulty=difficulty) == expected


@pytest.mark.parametrize(("mine", "theirs"), [(0, 0), (3, 1), (-2, 5), (25, 0), (0, 19), (0, 30)])
def test_d20_rolls(mine, theirs):
    own, other = icepool.d20 + mine, icepool.d20 + theirs
    attack, challenge = chances((own >= other).if_else("hit", "miss")), own >= 10 + theirs
    assert engine("untold", "standard-attack", **{"atk": mine, "def": theirs}) == attack
    assert engine("untold", "limited-defense", atk=mine, pro=theirs) == attack
    assert engine("untold", "abs-challenge", bonus=mine, mag=theirs) == chances(challenge.if_else("success", "failure"))
    assert engine("untold", "overcome", bonus=mine, mag=theirs) == chances(
        challenge.if_else("overcome", "still-affected")
    )
    contest = (own - other).map(lambda margin: ("win" if margin > 0 else "lose") if margin else icepool.Reroll)
    assert engine("untold", "abs-contest", bonus=mine, rival=theirs) == chances(contest)
    assert engine("untold", "abs-check", bonus=mine) == chances(own)


@pytest.mark.parametrize(("charm", "cost"), list(product((-1, 0, 2), (5, 8, 12))))
def test_the_starter_game(charm, cost):
    bands = (2 @ icepool.d6 + charm - cost).map(
        lambda over: "refused" if over < 0 else "deal" if over < 3 else "bargain"
    )
    assert engine("starter", "haggle", charm=charm, cost=cost) == chances(bands)


@pytest.mark.parametrize(
    ("procedure", "given", "expected"),
    [
        ("disarm", {"slots": 3, "weapons": 2}, successes(8)),
        ("disarm", {"slots": 1, "conditions": "blinded"}, successes(1)),
        ("crazy-action", {}, icepool.Die(["maneuver"] * 3 + ["strike", "power", "choice"])),
        ("maneuver", {"skill": 2, "powers": "pneumatic", "beyond": True, "gifts": 2}, successes(5)),
        ("maneuver", {"skill": 2, "powers": "pneumatic"}, successes(2)),
        ("maneuver", {"skill": 2, "reroll": 1, "trait_dice": 2}, successes(2, True) + successes(2)),
        ("maneuver", {"skill": 2, "helpers": 2, "helper_powers": "squad-tactics"}, successes(5)),
        ("strike", {"strike": 2, "defense": 5, "breath": 1, "bonus": 9}, successes(11) // 6),
        ("strike", {"strike": 2, "defense": 6, "breath": 1, "bonus": 9}, successes(11) // 6),
        ("strike", {"strike": 1, "target_powers": "overwhelmable", "attacker": "swarm"}, successes(4)),
        ("strike", {"strike": 1, "target_powers": "weak-spot", "weak_spot": 1}, successes(6)),
        ("strike", {"strike": 1, "powers": "warfare-summoning", "just_summoned": 1}, successes(3)),
        ("strike", {"strike": 1, "ally_powers": "super-combo-strike", "combo": 3}, successes(4)),
        ("strike", {"free": 10, "element": "fire", "powers": "elemental-surge"}, successes(12)),
        ("strike", {"strike": 1, "element": "electricity", "powers": "fire-aura,zap"}, successes(5)),
    ],
)
def test_rarer_rolls(procedure, given, expected):
    assert engine("ghostfield", procedure, **given) == chances(expected)


@pytest.mark.parametrize(
    ("game", "procedure", "given", "expected"),
    [
        ("ghostfield", "use-power", {"powers": "blaze,elemental-surge", "conditions": "hexed"}, 6),
        ("ghostfield", "use-power", {"powers": "poison,soul-resistance", "conditions": "hexed"}, 2),
        ("ghostfield", "use-power", {"powers": "banishment", "target_eidolon_level": 3}, 5),
        ("ghostfield", "use-power", {"powers": "summoning", "eidolon_level": 5}, 6),
        ("ghostfield", "use-power", {"powers": "summoning,natural-summoner", "eidolon_level": 1}, 2),
        (
            "ghostfield",
            "use-power",
            {"powers": "natural-summoner,summoning", "eidolon_level": 5, "conditions": "hexed"},
            4,
        ),
        ("ghostfield", "use-power", {"powers": "mass-effect,shield"}, 4),
        ("ghostfield", "use-power", {"powers": "mass-effect,slow", "target": "swarm"}, 3),
        ("ghostfield", "use-power", {"powers": "slow", "target": "swarm"}, None),
        ("ghostfield", "use-power", {"powers": "slow", "target_powers": "body-resistance"}, None),
        ("ghostfield", "use-power", {"powers": "life-drain", "conditions": "diseased"}, None),
        ("ghostfield", "use-power", {"powers": "toxic-blast", "extra_target": 2}, 4),
        ("ghostfield", "use-power", {"powers": "guard", "num_allies_to_guard": 3}, 3),
        ("ghostfield", "use-power", {"powers": "super-combo-strike", "given": 4}, 4),
        ("ghostfield", "catch-your-breath", {"capacity": 5}, 3),
        ("ghostfield", "catch-your-breath", {"held": 7, "powers": "stamina"}, 1),
        ("ghostfield", "end-of-conflict", {"held": 2, "strike": 9}, 6),
        ("ghostfield", "end-of-conflict", {"held": 1, "strike": 5, "keep_strike": 1}, 3),
        ("ghostfield", "take-wounds", {"wounds": 1, "powers": "toughness"}, 3),
        ("ghostfield", "weapon-room", {"powers": "soulbound-weapon,weapon-upgrade", "effects": "returning"}, 1),
        ("ghostfield", "summon", {"level": 1, "powers": "open-bond,summoning,empower-eidolon,charged-summoning"}, 1),
        ("ghostfield", "summon", {"level": 2, "powers": "open-bond,summoning,empower-eidolon"}, None),
        ("ghostfield", "eidolon-skills", {"powers": "eidolon-skill-set"}, 3),
        ("untold", "damage", {"mag": 5, "vit": 2}, 3),
        ("untold", "damage", {"mag": 2, "vit": 5}, 0),
        ("untold", "healing", {"mag": 5, "up": 9, "starting_up": 12}, 3),
        ("untold", "healing", {"mag": 5, "used_today": 1}, None),
        ("untold", "drain", {"mag": 3, "value": 2, "periods": 0}, -1),
        ("untold", "drain", {"mag": 3, "value": 2, "periods": 9}, 2),
        ("untold", "aegis", {"vit": 1, "bonus": 2}, 3),
        ("untold", "augment", {"value": -1, "bonus": 3}, 2),
    ],
)
def test_sums(game, procedure, given, expected):
    assert engine(game, procedure, **given) == (None if expected is None else {str(expected): 1})
