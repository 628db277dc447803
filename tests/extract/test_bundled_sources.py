"""The two real source documents, as they are and as they might be edited."""

from collections import Counter

import pytest

from rulebinder.store.load import load_game, open_game
from support import edit, findings, snapshot

DOCUMENTS = {"ghostfield": "ghostfield-rules.md", "untold": "untold-primer-tables.md"}
COUNTS = {
    "ghostfield": {"term": 34, "optional-rule": 6, "condition": 12, "action": 10, "passion": 9, "skill": 20}
    | {"keyword": 8, "power": 96, "weapon-effect": 24, "weakness": 9, "advancement": 7, "goal-difficulty": 4}
    | {"goal-type": 7, "stat-block": 2},
    "untold": {"notation": 17, "resolution": 5, "power-type": 8},
}


@pytest.fixture
def source(shared, tmp_path):
    def copy(game="ghostfield"):
        (tmp_path / DOCUMENTS[game]).write_bytes((shared / "sources" / DOCUMENTS[game]).read_bytes())
        return tmp_path / DOCUMENTS[game]

    return copy


@pytest.mark.parametrize("game", DOCUMENTS)
def test_the_stored_extraction_is_current_and_repeatable(cli, source, copy_game, game):
    folder = copy_game(game)
    before = snapshot(folder)
    assert cli("extract", source(game), "--game", folder, "--check").status == 0
    for file in (folder / "extracted").rglob("*.yaml"):
        file.unlink()
    assert cli("extract", source(game), "--game", folder, "--check").status == 1
    for _ in range(2):
        assert " 0 unclaimed" in cli("extract", source(game), "--game", folder).err
        assert snapshot(folder) == before


@pytest.mark.parametrize("game", DOCUMENTS)
def test_an_edition_has_every_entry_in_the_sources_words(cli, source, tmp_path, game):
    assert cli("extract", source(game), "--game", game, "--out", tmp_path / "edition").status == 0
    entries = [entry for entry in open_game(tmp_path / "edition").entries if entry.source]
    assert Counter(entry.kind for entry in entries) == COUNTS[game]
    assert all(entry.text and entry.layers[0].values["text"] == entry.text for entry in entries)
    lines = source(game).read_text("utf-8").casefold().split("\n")
    misplaced = [entry.name for entry in entries if entry.name.casefold() not in lines[entry.source.line - 1]]
    assert misplaced == (["Teacher-Based"] if game == "ghostfield" else [])
    assert findings(cli, tmp_path / "edition") == []
    assert cli("extract", source(game), "--game", tmp_path / "edition", "--check").status == 0


def test_fields_are_typed():
    game = open_game("ghostfield")
    power = {entry.id: entry.fields for entry in game.entries_of("power")}
    assert Counter(fields["group"] for fields in power.values()) == {
        "passive": 18, "soulbound-weapon": 6, "action": 22, "boost": 3, "maneuver": 1, "achievement": 1, "strike": 11,
        "summoning": 10, "eidolon-passive": 14, "adversity": 10,
    }  # fmt: skip
    assert (power["life-drain"]["cost"], power["life-drain"]["keywords"]) == (6, ("healing", "individual", "soul"))
    assert power["mass-effect"]["cost"].one_of == (1, 2)
    assert power["super-combo-strike"]["cost"].at_least == 1
    assert power["summoning"]["cost"].formula == "1 + eidolon_level"
    assert (power["resilience"]["limit"], power["eidolon-resilience"]["limit"].formula) == (3, "level + 1")
    assert [(tier.start, tier.value) for tier in power["eidolon-skill-boost"]["limit"].tiers] == [
        (0, 0),
        (3, 1),
        (5, 2),
    ]
    assert power["chain-lightning"]["element"] == "electricity"
    assert power["weapon-upgrade"]["requires"] == ("soulbound-weapon",)
    assert "requires" not in power["open-bond"]
    assert game.entry("stat-block", "critters").fields["wound_circles"] == 4
    assert Counter(entry.fields["slots"] for entry in game.entries_of("weapon-effect")) == {1: 16, 2: 4, 3: 3, 4: 1}


NEW_ENTRIES = [
    (
        "Zap\tType",
        "Gale\tType: Strike\tCost: 2 or 7 Charge dice\tElemental (Frost) • Soul\nAdd 9 dice.\t\t\t\n",
        "power:gale",
    ),
    ("Toughness\t\n", "Iron Will\tMultiple (1, 2)\nYou never flinch.\t\nNor blink.\t\n", "power:iron-will"),
    ("Natural Summoner", "Twin Bond\nYou may call 2 at once.\n", "power:twin-bond"),
    ("Haste\t", "Keen\tOccupies 2 Slots\t\nAdd 3 dice.\t\t\n", "weapon-effect:keen"),
    ("Darkbound\n", "Afraid of Mice\n\nIt flees from mice.\n\n", "weakness:afraid-of-mice"),
    ("Slowed\t", "Dazed\tYou cannot help others.\n", "condition:dazed"),
    ("Flashbacks During", "Lucky Break Players may reroll once.\n\n", "optional-rule:optional-lucky-break"),
    ("- **Concept:**", "- **Motto:** A saying to live by.\n", "term:motto"),
]


def test_entries_added_to_the_source_need_no_change_to_the_recipe(cli, source, copy_game):
    book, folder = source(), copy_game("ghostfield")
    known = {entry.key for entry in open_game(folder).entries}
    for anchor, added, _ in NEW_ENTRIES:
        edit(book, f"\n{anchor}", f"\n{added}{anchor}")
    assert cli("extract", book, "--game", folder).status == 0
    game = open_game(folder)
    assert {entry.key for entry in game.entries} - known == {key for *_, key in NEW_ENTRIES}
    gale = game.entry("power", "gale")
    assert (gale.fields["cost"].one_of, gale.fields["keywords"], gale.facts.numbers) == (
        (2, 7),
        ("elemental", "soul"),
        (9,),
    )
    assert "source-changed" not in {finding["code"] for finding in findings(cli, folder)}


def test_a_changed_rule_is_listed_and_then_fails_its_restatement(cli, source, copy_game):
    book, folder = source(), copy_game("ghostfield")
    edit(
        book,
        "Heroics\tType: Achievement\tCost: 2 Charge dice\t\nAdd 4",
        "Heroics\tType: Achievement\tCost: 3 Charge dice\t\nAdd 7",
    )
    before = snapshot(folder)
    checked = cli("extract", book, "--game", folder, "--check")
    assert (checked.status, "heroics: cost 2 → 3" in checked.out, snapshot(folder)) == (1, True, before)
    cli("extract", book, "--game", folder)
    assert {"source-changed", "lost-fact"} <= {f["code"] for f in findings(cli, folder) if "Heroics" in f["message"]}


def test_an_entry_removed_from_the_source_orphans_its_overlay(cli, source, copy_game):
    book, folder = source(), copy_game("ghostfield")
    edit(book, "\nTaunt\t", "\nJeer\t")
    assert cli("extract", book, "--game", folder).status == 0
    assert [finding.subject for finding in load_game(folder).findings if finding.code == "orphan-overlay"] == [
        "skill:taunt"
    ]


@pytest.mark.parametrize(
    ("old", "new", "code", "in_source"),
    [
        ("\n8.7) Optional", "\n9) Vehicles\n\nCars go fast.\n\n8.7) Optional", "unclaimed-line", True),
        ("\nZap\tType: Strike", "\nZap\tRange: far\tType: Strike", "unclaimed-line", True),
        ("\nZap\t", "\nBlaze\t", "duplicate-id", True),
        ("Brawling", "Brawl", "stale-erratum", False),
    ],
)
def test_an_error_stops_the_run_and_has_its_place(cli, source, copy_game, old, new, code, in_source):
    book, folder = source(), copy_game("ghostfield")
    line = edit(book, old, new)
    before = snapshot(folder)
    result = cli("extract", book, "--game", folder)
    assert (result.status, f"[{code}]" in result.err, snapshot(folder)) == (1, True, before)
    assert (f"{book.name}:{line + 1}:" if in_source else "recipe.yaml:") in result.err


def test_general_checks_find_the_sources_real_errors(cli, source, tmp_path):
    found = []
    for game in DOCUMENTS:
        cli("extract", source(game), "--game", game, "--no-errata", "--out", tmp_path / game)
        (tmp_path / game / "authored/powers-ruled.yaml").unlink(missing_ok=True)  # It mends what the source lacks.
        found += [(f["code"], f["message"]) for f in findings(cli, tmp_path / game, "--no-waivers")]
    for code, words in [
        ("wrong-kind", "Restore, 'removes': 'Blindness'"),
        ("wrong-kind", "Darksight, 'immune_to': 'Blindness'"),
        ("bad-choice", "'Electric'"),
        ("dead-reference", "'brawling'"),
        ("broken-constraint", "Inferno"),
        ("missing-field", "Average Opponent lacks 'type'"),
        ("unknown-notation", "PRO"),
    ]:
        assert any(code == each and words in message for each, message in found), words


def test_an_edition_never_replaces_other_work(cli, source, tmp_path):
    assert cli("extract", source("untold"), "--game", "untold", "--out", tmp_path).status == 1
    assert list(snapshot(tmp_path)) == [DOCUMENTS["untold"]]
