"""Game folders as people write them."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.model.findings import InputError, Place
from rulebinder.store.load import open_game
from rulebinder.store.yaml_reader import MAX_NESTING, parse_yaml
from rulebinder.store.yaml_writer import dump_yaml
from support import SMALLEST_GAME, findings

SPELLS = "authored/spells.yaml"


def spells(*lines):
    return SMALLEST_GAME | {SPELLS: "kind: spell\nentries:\n" + "".join(f"  {line}\n" for line in lines)}


def test_the_smallest_game_loads_as_it_is(make_game):
    ember = open_game(make_game(SMALLEST_GAME)).entry("spell", "ember")
    assert (ember.name, ember.quantity, ember.fields) == ("Ember", 3, {"cost": 2, "inflicts": ("burning",)})


@pytest.mark.parametrize("typed", ["No", "007", "1:30", "1e3", "true", "2024-01-02", "Null", "0x10", "1.50"])
def test_text_stays_as_typed(make_game, typed):
    game = open_game(make_game(spells(f"- name: {typed}", "  cost: 1", f"  text: {typed}")))
    assert [(spell.name, spell.text) for spell in game.entries_of("spell")] == [(typed, typed)]


def test_choices_and_references_forgive_case_and_a_missing_list(make_game):
    game = open_game(make_game(spells("- {name: Ember, cost: 1, school: Fire, inflicts: Burning, text: }")))
    assert game.entry("spell", "ember").fields == {"cost": 1, "school": "fire", "inflicts": ("burning",)}


def test_anchors_and_merge_keys(make_game):
    game = open_game(make_game(spells("- &base {name: Ember, cost: 2, school: fire}", "- {<<: *base, name: Flare}")))
    assert game.entry("spell", "flare").fields == {"cost": 2, "school": "fire"}


def test_an_error_in_a_merged_value_points_at_the_anchor(cli, make_game):
    game = make_game(spells("- &base", "  name: Ember", "  cost: lots", "- <<: *base", "  name: Flare"))
    assert {(f["code"], f["line"], f["column"]) for f in findings(cli, game)} == {("wrong-type", 5, 11)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_windows_line_ends(make_game, encoding):
    text = "kind: spell\r\nentries:\r\n  - name: Éclair\r\n    cost: 1\r\n    text: It’s déjà vu — again.\r\n"
    game = open_game(make_game(SMALLEST_GAME | {SPELLS: text.encode(encoding)}))
    assert game.entry("spell", "eclair").text == "It’s déjà vu — again."


def test_an_overlay_sets_fields_of_an_extracted_entry(make_game):
    extracted = "kind: spell\nentries:\n- {name: Ember, cost: 2, text: Old., aliases: [Embre]}\n"
    files = spells("- {id: ember, text: New., aliases: [Spark]}") | {"extracted/book/spell.yaml": extracted}
    ember = open_game(make_game(files)).entry("spell", "ember")
    assert (ember.text, ember.fields["cost"], ember.aliases) == ("New.", 2, ("Embre", "Spark"))


def test_a_field_can_be_written_under_an_alias_from_its_table(cli, make_game):
    files = {
        "game.yaml": """
            format: 1
            id: demo
            title: Demo
            kinds:
              unit: {aliases_from: short, fields: {speed: {type: integer, min: 0, defined_by: "stat:speed"}}}
              stat: {fields: {short: {type: text}}}
        """,
        "authored/stats.yaml": "kind: stat\nentries: [{name: Speed, short: SP}]",
        "authored/units.yaml": "kind: unit\nentries:\n- {name: Hare, SP: 9}\n",
    }
    assert open_game(make_game(files)).entry("unit", "hare").fields == {"speed": 9}
    files["authored/units.yaml"] += "- {name: Snail, SP: -1}\n- {name: Cat, SP: 1, speed: 2}\n"
    assert [(f["code"], f["line"]) for f in findings(cli, make_game(files))] == [
        ("out-of-range", 4),
        ("duplicate-key", 5),
    ]


def test_chapters_are_ordered_by_number_and_named_by_their_heading(make_game):
    files = SMALLEST_GAME | {"rules/10-end.md": "# The end\n", "rules/2-start.md": "No heading.\n"}
    assert [(c.id, c.name) for c in open_game(make_game(files)).chapters] == [("start", "Start"), ("end", "The end")]


def test_a_link_out_of_the_folder_is_not_read(cli, make_game, tmp_path):
    game = make_game(SMALLEST_GAME)
    (tmp_path / "private.md").write_text("# Private words", "utf-8")
    (game / "rules").mkdir()
    (game / "rules" / "link.md").symlink_to(tmp_path / "private.md")
    result = cli("validate", game)
    assert (result.status, "outside-folder" in result.out, "Private" in result.out) == (1, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "entries: " + "[" * (MAX_NESTING + 1) + "]" * (MAX_NESTING + 1),
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
    ],
    ids=["nesting", "expansion"],
)
def test_limits_are_refused(cli, make_game, text):
    assert [f["code"] for f in findings(cli, make_game(SMALLEST_GAME | {SPELLS: text}))] == ["too-large"]


@given(st.text(alphabet="ab1 \n\t:-[]{}&*!|>'\"#,<?%@\x00é", max_size=60))
def test_any_text_gives_data_or_a_finding(text):
    try:
        _, errors = parse_yaml(text, Place(None))
    except InputError as error:
        errors = error.findings
        assert errors
    assert all(finding.place.line >= 1 and finding.place.column >= 1 for finding in errors)


@given(st.dictionaries(st.text("abno1", min_size=1), st.lists(st.text(st.characters(codec="utf-8")))))
def test_what_is_written_reads_back_the_same_here_and_elsewhere(data):
    text = dump_yaml(data)
    assert parse_yaml(text, Place(None))[0] == data == yaml.safe_load(text)


@pytest.mark.parametrize("name", ["γОгонь", "çaÆ한", "½⚔", "→x"])
def test_valid_utf8_is_never_taken_for_another_encoding(make_game, name):
    game = open_game(make_game(spells(f"- {{name: {name}, cost: 1}}")))
    assert [spell.name for spell in game.entries_of("spell")] == [name]


def test_a_tag_that_is_not_text_is_a_syntax_error(cli, make_game):
    game = make_game(SMALLEST_GAME | {"authored/more.yaml": "kind: !%ed%a0%80 spell"})
    assert "more.yaml:1:1: error [yaml-syntax]" in cli("validate", game).out
