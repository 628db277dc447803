"""A validator for a schema in a game's folder. It may be a stranger's, so it reads nothing else and cannot run on."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin

import yaml
from jsonschema import Draft202012Validator, SchemaError, ValidationError, validators
from referencing import Registry, Resource
from referencing.jsonschema import specification_with

from rulebinder.checks.json_schema.patterns import KeyPatterns, SlowPatternError, check_pattern
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.store.files import is_inside, read_text
from rulebinder.store.folder import YAML_SUFFIXES
from rulebinder.store.yaml_reader import parse_yaml

# Each schema is known by an address under this one, so that relative references are worked out as on the web.
# Nothing is ever fetched. The folder at its end lets a `..` too many be noticed.
_GAME_ADDRESS = "https://game.invalid/game/"
# A real schema follows a few dozen references for an entry.
_MOST_REFERENCES = 20_000


class EndlessSchemaError(Exception):
    """The schema would take too long over one entry. The message says why."""


class OwnSchema:
    """Raises InputError if the schema cannot be used. `place` is where game.yaml names it."""

    def __init__(self, root: Path, typed: str, place: Place) -> None:
        self._root = root
        self._place = place
        self._resources: dict[Path, Resource[Any]] = {}
        self._references_left = _MOST_REFERENCES
        self._key_patterns = KeyPatterns()
        self._address = _GAME_ADDRESS + typed.replace("\\", "/").replace("%", "%25").replace("#", "%23")
        self.file = root / typed.replace("\\", "/")
        top = self._parse(self.file, typed)
        stated = top if isinstance(top, dict) else {}
        self._dialect: Any = validators.validator_for({"$schema": str(stated.get("$schema"))}, Draft202012Validator)
        # A schema that is published has an address, and refers to the files beside it from there.
        self._published_address = str(stated.get("$id") or stated.get("id") or "")
        self._resources[self.file] = self._resource(top, self.file)
        guarded = validators.extend(self._dialect, self._guarded_keywords())  # type: ignore[no-untyped-call]
        registry: Registry[Any] = Registry(retrieve=self._retrieve)  # type: ignore[call-arg]
        self._validator = guarded(
            {"$ref": self._address}, registry=registry.with_resource(self._address, self._resources[self.file])
        )

    def errors_in(self, record: dict[str, Any]) -> list[ValidationError]:
        self._references_left = _MOST_REFERENCES
        try:
            self._key_patterns.add_record(record)
            return list(self._validator.iter_errors(record))
        except RecursionError:
            raise EndlessSchemaError("its references go round in a circle") from None
        except SlowPatternError as error:
            raise EndlessSchemaError(str(error)) from None

    def _guarded_keywords(self) -> dict[str, Any]:
        usual = self._dialect.VALIDATORS

        def counted(keyword: str) -> Any:
            def follow(*arguments: Any) -> Any:
                self._references_left -= 1
                if self._references_left < 0:
                    raise EndlessSchemaError(f"it follows more than {_MOST_REFERENCES:,} references")
                return usual[keyword](*arguments)

            return follow

        keywords = {name: counted(name) for name in ("$ref", "$dynamicRef", "$recursiveRef") if name in usual}
        return keywords | {"pattern": check_pattern}

    def _retrieve(self, address: str) -> Resource[Any]:
        published_folder = urljoin(self._published_address, ".")
        if "://" in published_folder and address.startswith(published_folder):
            address = urljoin(self._address, address.removeprefix(published_folder))
        if not address.startswith(_GAME_ADDRESS):
            raise self._outside(address.removeprefix(urljoin(_GAME_ADDRESS, "/")), Place(self.file).find("$ref"))
        typed = unquote(address.removeprefix(_GAME_ADDRESS))
        file = self._root / typed
        if file not in self._resources:
            self._resources[file] = self._resource(self._parse(file, typed), file)
        return self._resources[file]

    def _outside(self, typed: str, place: Place) -> InputError:
        message = f"The schema '{typed}' is outside the game folder, and is not read. Copy it in, and give its path."
        return InputError(RawFinding("outside-folder", message, place))

    def _parse(self, file: Path, typed: str) -> Any:
        if not is_inside(self._root, file):
            raise self._outside(typed, self._place)
        if not file.is_file():
            message = f"There is no schema '{typed}'. Give its path from the game folder."
            raise InputError(RawFinding("bad-schema", message, self._place))
        text = read_text(file)
        try:
            if file.suffix.lower() in YAML_SUFFIXES:
                parse_yaml(text, Place(file))  # It holds the file to the limits, but reads every number as text.
                return yaml.safe_load(text)
            return json.loads(text)
        except json.JSONDecodeError as error:
            place = Place(file, line=error.lineno, column=error.colno)
            raise InputError(RawFinding("bad-schema", f"Broken JSON: {error.msg}.", place)) from None
        except (ValueError, RecursionError, yaml.YAMLError):
            raise InputError(RawFinding("bad-schema", "This cannot be read as a schema.", Place(file))) from None

    def _resource(self, schema: Any, file: Path) -> Resource[Any]:
        try:
            # Formats are left out, since Python's `re` would refuse patterns that JSON Schema allows, such as \p{L}.
            self._dialect.check_schema(schema, format_checker=None)
            schema = _without_dialect(schema)
            self._key_patterns.add_schema(schema)
        except SchemaError as error:
            message = f"This is no JSON Schema: {error.message}."
            raise InputError(RawFinding("bad-schema", message, Place(file, tuple(error.absolute_path)))) from None
        except RecursionError:
            raise InputError(RawFinding("bad-schema", "The schema nests too deeply.", Place(file))) from None
        if isinstance(schema, dict):
            schema = {key: value for key, value in schema.items() if key not in ("$id", "id")}
        return specification_with(self._dialect.META_SCHEMA["$schema"]).create_resource(schema)


def _without_dialect(schema: Any) -> Any:
    """At each `$schema`, jsonschema would change to its own validator, which has no guards."""
    if isinstance(schema, list):
        return [_without_dialect(item) for item in schema]
    if isinstance(schema, dict):
        return {key: _without_dialect(value) for key, value in schema.items() if key != "$schema"}
    return schema
