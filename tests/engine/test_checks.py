import re
from dataclasses import replace

import pytest

from rulebinder.checks.families import effect_numbers, mechanics
from rulebinder.engine.examples import entry_example
from rulebinder.site.content.examples import entry_html
from rulebinder.store.load import open_game
from support import CONTENT, SMALLEST_GAME, edit, findings

DUEL = SMALLEST_GAME | {
    "procedures/cast.yaml": """
        kinds:
          spell: {brings: inflicts, needs_effects: true}
        procedures:
          cast:
            inputs:
              power: {min: 0, max: 3}
              range: {type: choice, values: [near, far]}
              spells: {type: entries, of: "kind:spell"}
            steps:
              - let: {bonus: power}
                modified_by: own
                say: The bonus is {bonus}, for [[Burning]].
              - roll: d6
                tally: {die: face}
            outcomes:
              hit: {when: die + bonus >= 5}
              miss:
            tables:
              chances: {rows: power, columns: power, figures: [[hit]]}
    """,
    "authored/more.yaml": """
        kind: spell
        entries:
          - name: Bolt
            cost: 1
            text: Add 2 to a near cast.
            effects:
              - {add: 2, to: bonus, when: range == 'near'}
        tables:
          - {id: chances, rows: [["", "0", "1"], ["0", 33.3%, 50%]]}
    """,
    "rules/casting.md": """
        # Casting

        ```example
        procedure: cast
        inputs: {power: 1}
        dice: [4]
        expect: {outcome: hit, odds: {hit: 1/2, miss: 50.0%}, values: {bonus: 1}}
        ```
    """,
}
CAST, MORE, CHAPTER = "procedures/cast.yaml", "authored/more.yaml", "rules/casting.md"


def test_a_sound_game_passes(cli, make_game):
    assert findings(cli, make_game(DUEL)) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"),
    [
        (CAST, "die + bonus", "die + bonsu", "unknown-name", "Did you mean 'bonus'?"),
        (CAST, "{bonus},", "{die},", "unknown-name", "'die' at this point"),
        (CAST, "{bonus},", "{bonus +},", "bad-procedure", "not a formula"),
        (CAST, "[[Burning]]", "[[Frozen]]", "dead-reference", "Frozen"),
        (CAST, '"kind:spell"', '"kind:spel"', "bad-procedure", "Did you mean 'spell'?"),
        (CAST, "brings: inflicts", "blocks: inflict, brings: inflicts", "unknown-field", "Did you mean 'inflicts'?"),
        (CAST, "max: 3}", "max: 3, default: lots}", "bad-procedure", "whole number"),
        (MORE, "to: bonus", "to: bonuses", "idle-effect", "Did you mean 'bonus'?"),
        (MORE, "'near'", "'neer'", "unknown-name", "Did you mean 'near'?"),
        (MORE, "range ==", "rang ==", "unknown-name", "Did you mean 'range'?"),
        (MORE, "range ==", "range =", "bad-value", "write =="),
        (MORE, "add: 2", "add: 3", "effect-mismatch", "does not say 3"),
        (MORE, "add: 2", "add: 1", "effect-mismatch", "does not say 1"),
        (MORE, "add: 2", "add: 2, set: 2", "bad-value", "exactly one"),
        (CHAPTER, "hit: 1/2", "hit: 2/3", "wrong-example", "is 1/2"),
        (CHAPTER, "50.0%", "50.1%", "wrong-example", "is 1/2"),
        (CHAPTER, "50.0%", "60%..80%", "wrong-example", "is 1/2 (50.0%), not 60%..80%"),
        (CHAPTER, "50.0%", "60%-80%", "bad-value", "such as 60%..80%"),
        (CHAPTER, "miss: 50.0%", "mis: 50%..", "wrong-example", "Did you mean 'miss'?"),
        (CHAPTER, "outcome: hit", "average: 1..2", "bad-example", "with a 'result'"),
        (CHAPTER, "outcome: hit", "outcome: miss", "wrong-example", "outcome hit"),
        (CHAPTER, "bonus: 1}", "bonus: 2}", "wrong-example", "'bonus' 1"),
        (CHAPTER, "power: 1", "power: 4", "wrong-example", "at most 3"),
        (CHAPTER, "power: 1", "spells: [blot]", "bad-input", "Did you mean 'bolt'?"),
        (CHAPTER, "[4]", "[7]", "bad-example", "cannot show 7"),
        (CHAPTER, "[4]", "[4, 4]", "bad-example", "uses 1 face, not 2"),
        (CHAPTER, "procedure: cast", "procedure: casts", "bad-example", "Did you mean 'cast'?"),
    ],
)
def test_one_mistake_gives_one_error_on_its_line(cli, make_game, file, old, new, code, words):
    game = make_game(DUEL)
    line = edit(game / file, old, new)
    [finding] = findings(cli, game)
    assert (finding["code"], finding["line"], finding["file"].endswith(file)) == (code, line, True)
    assert words in finding["message"]


def test_an_entry_needs_effects_or_a_handling(cli, make_game):
    game = make_game(DUEL)
    edit(game / MORE, "effects:\n      - {add: 2, to: bonus, when: range == 'near'}", "quantity: 1")
    assert [finding["code"] for finding in findings(cli, game)] == ["no-effects"]
    edit(game / MORE, "quantity: 1", "handling: narrative")
    assert findings(cli, game) == []


def test_a_misprinted_table_gives_that_one_figure(copy_game):
    game = copy_game("ghostfield")
    edit(game / "extracted/rules/_tables.yaml", "80.2%", "80.3%")
    [finding] = mechanics.check(open_game(game))
    assert finding.code == "wrong-odds"
    assert re.search(r"80\.3% in row '4d6', column '5'.*80\.2% \(65/81\)", finding.message)


def test_a_playtest_change_needs_its_text_and_its_mark(cli, copy_game):
    game = copy_game("ghostfield")

    def observed():
        loaded = open_game(game)
        run = cli(
            "odds", game, "strike", "strike=2", "defense=2", "target=swarm", "powers=firestorm", "--format", "json"
        )
        return run.json, entry_html(loaded, loaded.entry("power", "firestorm"))

    before = observed()
    overlay = game / "authored/effects/powers.yaml"
    edit(overlay, "firestorm\n    effects:\n      - {add: 4", "firestorm\n    effects:\n      - {add: 3")
    assert all(new != old for new, old in zip(observed(), before, strict=True))
    assert {finding.code for finding in effect_numbers.check(open_game(game))} == {"effect-mismatch", "changed-effect"}
    edit(overlay, "id: firestorm\n", "id: firestorm\n    changed: Too strong against crowds.\n")
    assert {finding.code for finding in effect_numbers.check(open_game(game))} == {"effect-mismatch"}
    texts = game / "authored/powers-strike.yaml"
    texts.write_text(re.sub(r"(?s)(id: firestorm.*?\s)4(\s)", r"\g<1>3\2", texts.read_text("utf-8"), count=1), "utf-8")
    assert findings(cli, game) == []


def variations(entry):
    """The entry with each number of its effects replaced in turn, by each other small number."""
    for index, effect in enumerate(entry.effects):
        for key in (effect.operation, "when"):
            formula = getattr(effect, key) or ""
            for found in re.finditer(r"-?\d+", formula):
                for number in {-1, 0, 1, 2, 3, 4, 5} - {int(found[0])}:
                    other = effect.model_copy(
                        update={key: f"{formula[: found.start()]}{number}{formula[found.end() :]}"}
                    )
                    yield replace(entry, effects=(*entry.effects[:index], other, *entry.effects[index + 1 :]))


def test_no_number_of_a_bundled_effect_can_change_unnoticed():
    game = open_game(CONTENT / "ghostfield")
    proofread = {key: numbers for file in game.mechanics for key, numbers in file.value.proofread.items()}
    tried = 0
    for entry in (entry for entry in game.entries if entry.effects):
        for varied in variations(entry):
            codes = {finding.code for finding in effect_numbers.check_numbers(game, varied, proofread[entry.key])}
            assert codes == {"effect-mismatch", "changed-effect"}, (entry.key, varied.effects)
            tried += 1
    assert tried > 400


@pytest.mark.parametrize("name", ["ghostfield", "starter"])
def test_every_entry_with_effects_shows_them_at_work(name):
    game = open_game(CONTENT / name)
    for entry in (entry for entry in game.entries if entry.effects):
        assert entry_example(game, entry).compare == entry.key
        assert "Not allowed" not in entry_html(game, entry), entry.key


def test_the_edition_in_the_source_wording_validates(cli, shared, tmp_path):
    cli("extract", shared / "sources/ghostfield-rules.md", "--game", "ghostfield", "--out", tmp_path / "edition")
    assert findings(cli, tmp_path / "edition") == []
