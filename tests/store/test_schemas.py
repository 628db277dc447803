"""The JSON Schemas are current, documented, and accept what the models accept."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from rulebinder.store.load import load_game, open_game
from rulebinder.store.schemas import file_type_schemas, kind_schemas
from support import CONTENT, ROOT, SMALLEST_GAME, edit, snapshot

GAMES = ["ghostfield", "untold", "starter"]
SCHEMA_FOR = {
    "procedures": "procedures",
    "encounters": "encounter",
    "builds": "build",
    "extracted": "data",
    "authored": "data",
}


class EditorLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which only true and false are booleans."""

    yaml_implicit_resolvers = {
        first: [
            (tag, re.compile(r"^(?:true|True|TRUE|false|False|FALSE)$") if tag.endswith(":bool") else pattern)
            for tag, pattern in resolvers
        ]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def as_an_editor_reads(file):
    return json.loads(json.dumps(yaml.load(file.read_bytes(), EditorLoader)))


def test_the_committed_schemas_are_current(cli, tmp_path):
    assert cli("schemas", "ghostfield", "untold", "--out", tmp_path / "schemas").status == 0
    assert snapshot(tmp_path / "schemas") == snapshot(ROOT / "schemas"), "run `make schemas`"


def test_every_schema_is_valid_and_every_field_is_described():
    for name, schema in (file_type_schemas() | kind_schemas(open_game("untold"))).items():
        Draft202012Validator.check_schema(schema)
        for model in [schema, *schema.get("$defs", {}).values()]:
            bare = [key for key, field in model.get("properties", {}).items() if "description" not in field]
            assert not bare, (name, model.get("title"))


@pytest.mark.parametrize("game", GAMES)
def test_the_schemas_accept_every_bundled_file(game):
    schemas = file_type_schemas() | kind_schemas(open_game(CONTENT / game))
    files = [file for file in (CONTENT / game).rglob("[!.]*.yaml") if ".github" not in file.parts]
    assert files
    for file in files:
        data, top = as_an_editor_reads(file), file.relative_to(CONTENT / game).parts[0]
        name = f"{data['kind']}.entries" if "entries" in data and top in ("authored", "extracted") else None
        schema = schemas[f"{name or SCHEMA_FOR.get(top, file.stem)}.schema.json"]
        assert [error.message for error in Draft202012Validator(schema).iter_errors(data)] == [], file


@pytest.mark.parametrize(
    ("file", "old", "new", "accepted"),
    [
        ("spell", "cost: 2", "cost: 0", True),
        ("spell", "cost: 2", "cost: -1", False),
        ("spell", "cost: 2", "cost: two", False),
        ("spell", "cost: 2", "cost: 2.5", False),
        ("spell", "cost: 2", "cost: [2]", False),
        ("spell", "cost: 2", "cost: true", False),
        ("spell", "cost: 2", "kost: 2", False),
        ("spell", "    cost: 2\n", "", False),
        ("spell", "    name: Ember\n", "", False),
        ("spell", "  - id: ember\n    name", "  - name", True),
        ("spell", "name: Ember", "name: 007", True),
        ("spell", "name: Ember", "name: No", True),
        ("spell", "name: Ember", "name: ' '", False),
        ("spell", "name: Ember", "name: {a: b}", False),
        ("spell", "id: ember", "id: ../ember", False),
        ("spell", "id: ember", "id: Ember", False),
        ("spell", "quantity: 3", "quantity: 1001", False),
        ("spell", "quantity: 3", "school: frost", True),
        ("spell", "quantity: 3", "school: FROST", True),
        ("spell", "quantity: 3", "school: ice", False),
        ("spell", "quantity: 3", "aliases: Spark", True),
        ("spell", "[burning]", "burning", True),
        ("spell", "[burning]", "[[burning]]", False),
        ("game", "format: 1", "format: 2", False),
        ("game", "title: Demo", "title: 1984", True),
        ("game", "title: Demo", "titel: Demo", False),
        ("game", "type: integer", "type: int", False),
        ("game", "card: true", "card: sometimes", False),
    ],
)
def test_schemas_and_models_agree(cli, make_game, file, old, new, accepted):
    game = make_game(SMALLEST_GAME)
    assert cli("schemas", game).status == 0
    path, schema = ("game.yaml", "game") if file == "game" else ("authored/spells.yaml", "spell.entries")
    edit(game / path, old, new)
    validator = Draft202012Validator(json.loads((game / "schemas" / f"{schema}.schema.json").read_bytes()))
    assert validator.is_valid(as_an_editor_reads(game / path)) == accepted
    assert (cli("validate", game).status == 0) == accepted


def test_a_schema_that_someone_else_wrote_is_kept(cli, make_game):
    game = make_game(SMALLEST_GAME | {"schemas/game.schema.json": "{}"})
    assert cli("schemas", game).status == 1
    assert (game / "schemas" / "game.schema.json").read_bytes() == b"{}"
    assert not load_game(game).findings
