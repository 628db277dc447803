"""Each kind of error, planted in real bundled content, is found on its line."""

import re

import pytest

from support import CONTENT, SMALLEST_GAME, edit, findings

POWERS = "extracted/rules/power.yaml"
SPELLS = "authored/spells.yaml"


def file_with(game, pattern, folder="authored"):
    """The first file of the folder that holds the pattern, and the words that matched."""
    for file in sorted((game / folder).rglob("*.*")):
        if match := re.search(pattern, file.read_text("utf-8")):
            return file, match[0]
    raise AssertionError(f"{pattern} is nowhere in {folder}")


@pytest.mark.parametrize("game", ["ghostfield", "untold"])
def test_the_bundled_games_pass_strictly(cli, game):
    result = cli("validate", game, "--strict")
    assert (result.status, result.out) == (0, "")
    read = [file for file in (CONTENT / game).rglob("*") if file.suffix in (".yaml", ".md") and file.stem != "LICENSE"]
    assert f"Checked {len(read)} files" in result.err


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "advice"),
    [
        (POWERS, "cost: 4", "kost: 4", "unknown-field", "Did you mean 'cost'?"),
        (POWERS, "cost: 4", "cost: four", "wrong-type", "whole number"),
        (POWERS, "cost: 4", "cost: -4", "out-of-range", "at least 0"),
        (POWERS, "cost: 4", "cost: {formula: 'open(1)'}", "bad-value", "not allowed"),
        (POWERS, "element: fire", "element: fier", "bad-choice", "Did you mean 'fire'?"),
        (POWERS, "cost: 4", "group: action", "duplicate-key", "twice"),
        (POWERS, "- id: firestorm", "- id: blaze", "duplicate-id", "already defined"),
        (
            POWERS,
            "- id: blaze\n  name: Blaze\n  group: strike",
            "- id: blaze\n  name: Blaze",
            "missing-field",
            "'group'",
        ),
        (POWERS, "cost: 4", "cost: [4", "yaml-syntax", "Close the bracket"),
        (POWERS, "  cost: 4", "\tcost: 4", "yaml-syntax", "not tabs"),
        (POWERS, "kind: power", "kind: powr", "unknown-kind", "Did you mean 'power'?"),
        (POWERS, "inflicts: [hexed]", "inflicts: [hexd]", "dead-reference", "Did you mean 'hexed'?"),
        (POWERS, "inflicts: [poisoned]", "inflicts: [poison]", "wrong-kind", "'Poison' is a power"),
        (POWERS, "requires: [soulbound-weapon]", "requires: [weapon-upgrade]", "reference-cycle", "Weapon Upgrade →"),
        (POWERS, "element: fire", "element: frost", "broken-constraint", "elemental-strike"),
        ("game.yaml", "format: 1", "format: 2", "newer-format", "Upgrade"),
        ("game.yaml", "require: cost", "require: cots", "unknown-field", "Did you mean 'cost'?"),
        ("game.yaml", "kind: keyword", "kind: keywrd", "unknown-kind", "Did you mean 'keyword'?"),
        ("game.yaml", "- code: missing-field", "- code: wrong-type", "unused-waiver", "Remove it"),
        ("recipe.yaml", "wording: facts", "wording: fact", "bad-choice", "Did you mean 'facts'?"),
    ],
)
def test_an_error_in_data(cli, copy_game, file, old, new, code, advice):
    game = copy_game("ghostfield")
    line = edit(game / file, old, new)
    [found] = [f for f in findings(cli, game) if f["code"] == code and f["file"].endswith(file) and f["line"] == line]
    assert advice in found["message"]


@pytest.mark.parametrize(
    ("folder", "pattern", "new", "code"),
    [
        ("authored", r"\[\[Hexed\]\]", "[[Hexd]]", "dead-reference"),
        ("authored", r"\[\[Hexed\]\]", "[[Resilience]]", "ambiguous-reference"),
        ("authored", r"\[\[Hexed\]\]", "[[power:hexed]]", "wrong-kind"),
        ("authored", r"\[\[Hexed\]\]", "[[Hexed]", "broken-link"),
        ("authored", r"h[0-9a-f]{9}", "h000000000", "source-changed"),
        ("authored", r"heroics(?=\n +written_from)", "heroicks", "orphan-overlay"),
        ("rules", r"\[\[[A-Z][\w ]+\]\]", "[[chapter:nowhere]]", "dead-reference"),
        ("rules", r"skill-check-odds(?=\n```)", "skill-odds", "dead-reference"),
        ("rules", r"kind:condition", "knid:condition", "bad-filter"),
    ],
)
def test_an_error_in_text_is_found_at_its_column(cli, copy_game, folder, pattern, new, code):
    game = copy_game("ghostfield")
    file, _ = file_with(game, pattern, folder)
    file.write_text(re.sub(pattern, new, file.read_text("utf-8"), count=1), "utf-8")
    [found] = [f for f in findings(cli, game) if f["code"] == code and f["file"].endswith(file.name)]
    assert file.read_text("utf-8").split("\n")[found["line"] - 1][found["column"] - 1 :].startswith(new)


@pytest.mark.parametrize(("card_type", "field"), [("race", "mag"), ("minion", "atk"), ("minion", "A"), ("path", "str")])
def test_a_term_on_a_card_type_that_it_does_not_appear_on(cli, copy_game, card_type, field):
    game = copy_game("untold")
    card = f"kind: card\nentries:\n- name: Test\n  type: {card_type}\n  swap: Hot\n  up: 1\n  {field}: 2\n"
    (game / "authored" / "test.yaml").write_text(card, "utf-8")
    assert [(f["code"], f["line"]) for f in findings(cli, game)] == [("broken-constraint", 7)]


RESTATED = SMALLEST_GAME | {
    "extracted/book/spell.yaml": """
        kind: spell
        entries:
        - {name: Ember, cost: 2, facts: {hash: habc, numbers: [3], names: [Burning]}}
    """
}


@pytest.mark.parametrize(
    ("overlay", "codes"),
    [
        ("text: 'Deal 3 and inflict [[Burning]].'", []),
        ("text: 'Deal three and set it [[condition:burning|alight]].'", []),
        ("text: 'Deal 30 and inflict [[Burning]].'", ["added-fact", "lost-fact"]),
        ("text: Deal 3.", ["lost-fact"]),
        ("text: Deal 3., excuses: {Burning: It is in the name.}", []),
        ("text: Deal 3 by burning., excuses: {Burning: Needless.}", ["unused-excuse"]),
        ("text: Deal 5., cost: 1, changed: Too weak.", []),
        ("text: Deal 3 by burning., cost: 1", ["changed-field"]),
        ("cost: 2", ["missing-text"]),
    ],
)
def test_a_restatement_keeps_the_sources_facts(cli, make_game, overlay, codes):
    game = make_game(RESTATED | {SPELLS: f"kind: spell\nentries:\n- {{id: ember, written_from: habc, {overlay}}}\n"})
    assert sorted(f["code"] for f in findings(cli, game)) == codes
