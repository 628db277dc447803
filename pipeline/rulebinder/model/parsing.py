"""Check raw data against a model, and say what is wrong in a designer's words."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from rulebinder.model.findings import KeyPath, Place, RawFinding, did_you_mean, in_quotes

T = TypeVar("T")

MOST_FINDINGS = 50_000
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text (put it in quotes if it starts with [ or {, or holds ': ')",
    "list": "a list",
    "tuple": "a list",
    "dict": "'key: value' pairs",
    "model": "'key: value' pairs",
}
_BOUNDS = {"greater_than_equal": ("at least", "ge"), "less_than_equal": ("at most", "le")}
_USUAL_WORDS = {
    **dict.fromkeys(("qty", "count", "copies"), "quantity"),
    **dict.fromkeys(("description", "desc", "rule", "rules"), "text"),
    **dict.fromkeys(("cards", "items"), "entries"),
    "title": "name",
    "name": "title",
    "license": "licence",
}


@cache
def adapter_for(model: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(model)


def parse(model: type[T], data: Any, place: Place) -> tuple[T | None, list[RawFinding]]:
    """The value, or None and every finding that stopped it."""
    adapter = adapter_for(model)  # type: ignore[arg-type]
    try:
        return adapter.validate_python(data), []
    except ValidationError as failure:
        return None, list(explain(failure, adapter, data, place))


def explain(failure: ValidationError, adapter: TypeAdapter[Any], data: Any, place: Place) -> Iterator[RawFinding]:
    if failure.error_count() > MOST_FINDINGS:
        message = f"More than {MOST_FINDINGS:,} values here are wrong, too many to list. Split the file to see them."
        yield RawFinding("too-large", message, place)
        return
    schema = cache(adapter.json_schema)
    reported: set[tuple[KeyPath, str]] = set()
    for error in failure.errors(include_url=False):
        keys = _written_keys(error["loc"], data)
        missing_key = str(error["loc"][-1]) if error["type"] == "missing" else ""
        # Each branch of a union fails in its own way; the first is enough.
        if (keys, missing_key) not in reported:
            reported.add((keys, missing_key))
            yield _describe(error, place.at(*keys), schema)


def _written_keys(location: KeyPath, data: Any) -> KeyPath:
    """The steps of pydantic's location that exist in the data, without the names of union branches."""
    keys = []
    for step in location:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            keys.append(step)
            data = data[step]
    return tuple(keys)


def _describe(error: ErrorDetails, place: Place, schema: Callable[[], dict[str, Any]]) -> RawFinding:
    kind, context = error["type"], error.get("ctx", {})
    field = _field_named(place)
    given = _quoted(error["input"])
    if kind == "extra_forbidden":
        known = _known_keys(schema(), error["loc"][:-1])
        advice = _advice_for_key(str(error["loc"][-1]), error["input"], known)
        return RawFinding("unknown-field", f"Unknown field {field}.{advice}", place.key())
    if kind == "missing":
        return RawFinding("missing-field", f"The field '{error['loc'][-1]}' is missing. Add it.", place)
    if kind in _BOUNDS:
        words, bound = _BOUNDS[kind]
        return RawFinding("out-of-range", f"{field} must be {words} {context[bound]:g}, not {given}.", place)
    if kind == "literal_error":
        choices = [choice.strip("' ") for choice in context["expected"].replace(" or ", ",").split(",")]
        advice = did_you_mean(str(error["input"]), choices)
        return RawFinding("bad-choice", f"{field} must be {context['expected']}, not {given}.{advice}", place)
    if kind == "bad_choice":
        return RawFinding("bad-choice", f"{field} {error['msg']}", place)
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        return RawFinding("wrong-type", f"{field} must be {expected}, not {given}.", place)
    return RawFinding("bad-value", f"{field}: {context.get('error', error['msg'])}", place)


def _field_named(place: Place) -> str:
    """What a message calls the value: by the nearest key above it, as an item of a list has none of its own."""
    for key in reversed(place.keys):
        if isinstance(key, str):
            return f"'{key}'"
    return "The file"


def _advice_for_key(key: str, value: Any, known: list[str]) -> str:
    if ":" in key:
        return " Put a space after the colon."
    meant = _USUAL_WORDS.get(key.casefold())
    if meant in known:
        return f" Did you mean '{meant}'?"
    if close := did_you_mean(key, known):
        return close
    if value is None:
        return " If this is the rest of a text inside { }, put that text in quotes."
    return f" Known: {', '.join(known)}." if known else ""


def _quoted(value: Any) -> str:
    if value is None:
        return "empty"
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "'key: value' pairs"
    return in_quotes(str(value))


def _known_keys(schema: dict[str, Any], location: KeyPath) -> list[str]:
    """The keys that the JSON Schema allows at a location."""
    nodes = _branches(schema, schema)
    for step in location:
        inner = []
        for node in nodes:
            inner += _branches(schema, _child(node, step))
        # A step that leads nowhere is pydantic's name for a branch of a union, not a key.
        nodes = inner or nodes
    keys = []
    for node in nodes:
        keys += node.get("properties", ())
    return list(dict.fromkeys(keys))


def _branches(schema: dict[str, Any], node: Any) -> list[dict[str, Any]]:
    """A node of the schema and each alternative that it offers, with references followed."""
    if not isinstance(node, dict):
        return []
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        return _branches(schema, schema["$defs"][name])
    branches = [node]
    for option in (*node.get("anyOf", ()), *node.get("oneOf", ())):
        branches += _branches(schema, option)
    return branches


def _child(node: dict[str, Any], step: str | int) -> Any:
    if isinstance(step, int):
        return node.get("items")
    if step in node.get("properties", ()):
        return node["properties"][step]
    patterned = node.get("patternProperties", {})
    return next(iter(patterned.values()), node.get("additionalProperties"))
