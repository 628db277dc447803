import pytest

from rulebinder.checks.families import builds
from rulebinder.engine.sheets import sheets_of
from rulebinder.store.load import open_game
from rulebinder.store.positions import locate
from support import CONTENT, edit

HERO, EIDOLON = "builds/ilsa-marrow.yaml", "builds/cinder-moths.yaml"
BLOCKS = "extracted/rules/stat-block.yaml"


def test_sheets_hold_derived_figures():
    eidolon, hero = sheets_of(open_game(CONTENT / "ghostfield"))
    assert dict(hero.figures) == {
        "Defense": "4",
        "Wound Circles": "3",
        "Action Pool": "8",
        "Charge Pool": "6",
        "Strike limit": "8",
        "Achievement limit": "6",
        "Maneuver limit": "5",
        "Slots per weapon": "2",
    }
    assert [(entry.id, copies) for entry, copies in dict(hero.groups)["Powers"]][:2] == [
        ("resilience", 2),
        ("stamina", 1),
    ]
    assert [value for _, value in eidolon.figures[:4]] == ["3", "2", "4", "4"]


@pytest.mark.parametrize(
    ("file", "old", "new", "rule"),
    [
        (HERO, "passion: compassion", "passion: [anger, fear]", "1 Passion, not 2"),
        (HERO, "- refresh", "- stamina\n    - refresh", "9 Powers, not 10"),
        (HERO, "- refresh", "- blaze", "Blaze lacks the Multiple keyword"),
        (HERO, "- refresh", "- companion", "Companion needs Open Bond"),
        (HERO, "- refresh", "- inferno", "Only an enemy"),
        (HERO, "- refresh", "- refersh", "Did you mean 'refresh'?"),
        (HERO, "[fire-aura, shining]", "[fire-aura, haste]", "fill 3 slots, and it has room for 2"),
        (HERO, "[fire-aura, shining]", "[ultimate-weapon]", "occupies 4 slots"),
        (HERO, "mark-of-power: Her", "second-weapon: haste\n  mark-of-power: Her", "more weapons than"),
        (HERO, "rules: character", "rules: charater", "Did you mean 'character'?"),
        (EIDOLON, "- firestorm", "- eidolon-toughness", "at most 1 time here, not 2"),
        (EIDOLON, "- firestorm", "- eidolon-skill-boost", "at most 0 times"),
        (EIDOLON, "- firestorm", "- stamina", "cannot take Stamina"),
        (EIDOLON, "weakness: vulnerable-to-frost", "weakness: weak-spot", "level 2 or higher"),
        (EIDOLON, "empower-eidolon, ", "", "takes Empower Eidolon 1 time"),
        (BLOCKS, "defense: 3", "defense: 1", "Average Opponent: An enemy's Defense is 2 or more"),
        (BLOCKS, "skipping", "quickdraw", "Critters: Quickdraw needs Soulbound Weapon"),
    ],
)
def test_an_illegal_build_is_told_what_and_where(copy_game, file, old, new, rule):
    game = copy_game("ghostfield")
    line = edit(game / file, old, new)
    [finding] = locate(builds.check(open_game(game)))
    assert rule in finding.message
    assert finding.file.endswith(file)
    assert finding.line == line or "9 Powers" in rule
