import json
import re

import pytest

from support import ROOT, SMALLEST_GAME, edit, findings, write_files

CHEAP = {"properties": {"cost": {"maximum": 1}}}
DRAFT_7 = "http://json-schema.org/draft-07/schema#"


@pytest.fixture
def check(cli, make_game):
    def run(schema, files=None, name="rules/spell.schema.json"):
        game = make_game(SMALLEST_GAME)
        edit(game / "game.yaml", "card: true", f"card: true\n    schema: {name}")
        texts = {name: schema, **(files or {})}
        write_files(game, {path: text if isinstance(text, str) else json.dumps(text) for path, text in texts.items()})
        return findings(cli, game)

    return run


@pytest.mark.parametrize(
    ("schema", "place", "words"),
    [
        (CHEAP, (5, 11), "Ember, 'cost': 2 is greater than the maximum of 1"),
        ({"properties": {"inflicts": {"items": {"enum": ["wet"]}}}}, (6, 16), "'burning' is not one of"),
        ({"properties": {"text": {"pattern": r"^\p{Ll}"}}}, (8, 11), "'The target is Burning.' does not match"),
        ({"required": ["school"]}, (3, 5), "Ember: 'school' is a required property"),
        ({"patternProperties": {"^(?!cost)": {}}, "additionalProperties": False}, (5, 5), "'cost' does not match"),
        ({"patternProperties": {r"^\p{Ll}ost": {"maximum": 1}, "^cos": {}}}, (5, 11), "greater than the maximum"),
        ({"patternProperties": {"^[^c]": {}}, "additionalProperties": False}, (5, 5), "regexes: '^[^c]'"),
        ({"allOf": [{"patternProperties": {"^[^c]": {}}}], "unevaluatedProperties": False}, (5, 5), "'cost' was"),
        ({"anyOf": [{"required": ["a"]}, {"required": ["b"]}]}, (3, 5), "Ember: the entry is not valid"),
        (
            {
                "$schema": "http://json-schema.org/draft-04/schema#",
                "properties": {"cost": {"maximum": 2, "exclusiveMaximum": True}},
            },
            (5, 11),
            "greater than or equal",
        ),
    ],
)
def test_a_finding_is_on_the_line_of_the_value(check, schema, place, words):
    (finding,) = check(schema)
    assert (finding["code"], finding["line"], finding["column"]) == ("broken-schema", *place)
    assert words in finding["message"]


@pytest.mark.parametrize(
    "schema",
    [
        {"$ref": "#/$defs/cheap", "$defs": {"cheap": CHEAP}},
        {"$ref": "parts/all.json#/cheap"},
        {"$ref": "../rules/parts/all.json#/cheap"},
        {"$ref": "parts/a.schema.yaml"},
        {
            "$schema": DRAFT_7,
            "$id": "https://example.org/cards/spell.json",
            "allOf": [{"$ref": "parts/all.json#/cheap"}],
        },
        {"$id": "https://example.org/cards/spell.json", "$ref": "https://example.org/cards/parts/all.json#/cheap"},
    ],
)
def test_references_within_the_game_are_followed(check, schema):
    files = {"rules/parts/all.json": {"cheap": CHEAP}, "rules/parts/a.schema.yaml": "properties: {cost: {maximum: 1}}"}
    codes = [each["code"] for each in check(schema, files)]
    assert codes == ["broken-schema"]


@pytest.mark.parametrize("reference", ["../../cheap.json", "..%2F..%2Fcheap.json", "{folder}/cheap.json", "link.json"])
def test_a_reference_never_leaves_the_game(check, tmp_path, reference):
    write_files(tmp_path, {"cheap.json": json.dumps(CHEAP)})
    (tmp_path / "game/rules").mkdir(parents=True)
    (tmp_path / "game/rules/link.json").symlink_to(tmp_path / "cheap.json")
    assert [each["code"] for each in check({"$ref": reference.format(folder=tmp_path.as_uri())})] == ["outside-folder"]


def test_a_web_address_is_not_fetched(check, monkeypatch):
    monkeypatch.setattr("socket.socket", lambda *arguments: pytest.fail("A socket was opened."))
    assert [each["code"] for each in check({"$ref": "https://schemas.invalid/card.json"})] == ["outside-folder"]


DOUBLING = {f"d{n}": {"$schema": DRAFT_7, "allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(40)}


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ('{"type": ', "Broken JSON"),
        ({"type": "card"}, "no JSON Schema"),
        ([1], "no JSON Schema"),
        ({"$ref": "#/$defs/none"}, "leads nowhere"),
        ({"$ref": "none.json"}, "There is no schema 'rules/none.json'"),
        ({"$ref": "#"}, "round in a circle"),
        ({"$ref": "#/$defs/d0", "$defs": DOUBLING | {"d40": {}}}, "follows more than"),
        ({"properties": {"name": {"pattern": "("}}}, "cannot be applied"),
        ({"patternProperties": {"(": {}}}, "cannot be applied"),
        ({"patternProperties": {"(.?|.?|.?){40}(?!)": {}}}, "takes more than 1 second"),
    ],
)
def test_a_faulty_schema_is_reported_once(check, schema, words):
    (finding,) = check(schema)
    assert (finding["code"], words in finding["message"]) == ("bad-schema", True), finding


def test_the_manuals_schema(check):
    page = (ROOT / "docs/checks.md").read_text("utf-8")
    (finding,) = check(re.search(r"```json\n(.*)", page)[1])
    assert "spells.yaml:{line}:{column}: {severity} [{code}] {message}\n".format(**finding) in page
