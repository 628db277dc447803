"""An entry's typed fields, from the recipe's patterns and the types that its kind declares."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulebinder.extract import patterns
from rulebinder.extract.claims import Claimed
from rulebinder.extract.inline import plain
from rulebinder.extract.labels import labelled_values
from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.files.recipe import FieldPattern
from rulebinder.model.formulas.amount import read_amount
from rulebinder.model.text.names import short_name, slug

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LIST_JOINT = re.compile(r"(?:(?<!\s)\s++)?,\s*(?:(?:and|or)\s+)?|(?<!\s)\s++(?:and|or)\s+")
_TAG_JOINT = re.compile(r"(?:(?<!\s)\s++)?[•·]\s*")


def fill(template: Any, groups: Mapping[str, str]) -> Any:
    """A template with each `{group}` replaced. A group that captured nothing leaves an empty string."""
    if isinstance(template, dict):
        return {key: fill(value, groups) for key, value in template.items()}
    if isinstance(template, list):
        return [fill(value, groups) for value in template]
    return PLACEHOLDER.sub(lambda name: groups.get(name[1]) or "", template or "")


def read_fields(entry: Claimed, text: str, kind: Kind) -> tuple[dict[str, Any], list[str]]:
    """The fields in the kind's order, and whatever in the entry's labels no pattern could read."""
    fields: dict[str, Any] = {}
    unread = []

    def put(settings: Mapping[str, Any]) -> None:
        for name, value in settings.items():
            if typed := [item for item in _typed(value, kind.fields[name]) if item != ""]:
                fields[name] = _merge(fields.get(name), typed if kind.fields[name].many else typed[0])

    put(fill(entry.rule.set, entry.groups))
    for label in (part for tag in entry.found.tags for part in _TAG_JOINT.split(plain(tag))):
        for pattern in entry.rule.tags:
            for settings in _settings([pattern], label):
                put(settings)
            label = patterns.remove(pattern.match, label).strip()
        unread += [label] if label else []
    own_id = slug(short_name(entry.name))
    for settings in (found for caption in entry.captions for found in _settings(entry.rule.captions, caption)):
        # A caption that names an entry introduces it, and sets nothing on it.
        if not any(own_id in _typed(value, kind.fields[name]) for name, value in settings.items()):
            put(settings)
    for settings in _settings(entry.rule.text, plain(text)):
        put(settings)
    # The first use of a label is the entry's own. A later one may belong to something that its text describes.
    for label, value in reversed(list(labelled_values((line.text for line in entry.found.body), entry.rule.labels))):
        put({entry.rule.labels[label]: value})
    return {name: fields[name] for name in kind.fields if name in fields}, unread


def _settings(rules: Iterable[FieldPattern], text: str) -> Iterator[dict[str, Any]]:
    for pattern in rules:
        if not (pattern.unless and patterns.search(pattern.unless, text)):
            yield from (fill(pattern.set, match.groupdict()) for match in patterns.find_all(pattern.match, text))


def _typed(value: Any, spec: FieldSpec) -> list[Any]:
    items = value if isinstance(value, list) else [value]
    if spec.many:
        items = [part for item in items for part in (_LIST_JOINT.split(item) if isinstance(item, str) else [item])]
    return [_convert(item.strip(), spec) if isinstance(item, str) else _with_numbers(item) for item in items]


def _convert(text: str, spec: FieldSpec) -> Any:
    """What fits no form stays as printed, for `validate` to report."""
    if not text:
        return text
    match spec.type:
        case "ref":
            return slug(text)
        case "choice":
            return next((value for value in spec.values if slug(value) == slug(text)), text)
        case "amount":
            return read_amount(text)
        case "integer" | "number":
            return _with_numbers(text)
        case "boolean":
            return {"true": True, "yes": True, "false": False, "no": False}.get(text.lower(), text)
    return text


def _with_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_numbers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_numbers(inner) for inner in value]
    return int(value) if re.fullmatch(r"[-+]?[0-9]{1,15}", value) else value


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, list) and isinstance(new, list):
        return old + [item for item in new if item not in old]
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merge(old.get(key), value) for key, value in new.items()}
    return new
