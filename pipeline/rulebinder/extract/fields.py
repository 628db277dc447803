"""An entry's typed fields, from the recipe's patterns and the types that its kind declares."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulebinder.extract.claims import ClaimedEntry
from rulebinder.extract.inline import plain
from rulebinder.extract.labels import labelled_values
from rulebinder.extract.patterns import Matcher
from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.files.recipe import FieldPattern
from rulebinder.model.formulas.amount import read_amount
from rulebinder.model.text.names import short_name, slug

Settings = dict[str, Any]

PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A run of spaces is tried only from its start, so that a long one cannot make these slow.
_LIST_JOINT = re.compile(r"(?:(?<!\s)\s++)?,\s*(?:(?:and|or)\s+)?|(?<!\s)\s++(?:and|or)\s+")
_TAG_JOINT = re.compile(r"(?:(?<!\s)\s++)?[•·]\s*")
# With more digits, a browser could not hold the number exactly.
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,15}")
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


def fill(template: Any, groups: Mapping[str, str]) -> Any:
    """A template with each `{group}` replaced. A group that captured nothing leaves an empty string."""
    if isinstance(template, dict):
        return {key: fill(value, groups) for key, value in template.items()}
    if isinstance(template, list):
        return [fill(value, groups) for value in template]
    return PLACEHOLDER.sub(lambda name: groups.get(name[1]) or "", template or "")


def read_fields(entry: ClaimedEntry, text: str, kind: Kind, matcher: Matcher) -> tuple[dict[str, Any], list[str]]:
    """The fields in the kind's order, and whatever in the entry's tags no pattern could read."""
    from_tags, unread = _read_tags(entry, matcher)
    # Where two of these set one field, the later wins.
    all_settings = [
        fill(entry.rule.set, entry.groups),
        *from_tags,
        *_read_captions(entry, kind, matcher),
        *_settings_from(entry.rule.text, plain(text), matcher),
        *_read_labels(entry),
    ]
    fields: dict[str, Any] = {}
    for settings in all_settings:
        for name, value in settings.items():
            spec = kind.fields[name]
            values = [typed for typed in _typed(value, spec) if typed != ""]
            if values:
                fields[name] = _merge(fields.get(name), values if spec.many else values[0])
    return {name: fields[name] for name in kind.fields if name in fields}, unread


def _read_tags(entry: ClaimedEntry, matcher: Matcher) -> tuple[list[Settings], list[str]]:
    tags = []
    for cell in entry.printed.tags:
        tags += _TAG_JOINT.split(plain(cell))
    settings: list[Settings] = []
    unread = []
    for tag in tags:
        left = tag
        for pattern in entry.rule.tags:
            settings += _settings_from([pattern], left, matcher)
            left = matcher.remove(pattern.match, left).strip()
        if left:
            unread.append(left)
    return settings, unread


def _read_captions(entry: ClaimedEntry, kind: Kind, matcher: Matcher) -> Iterator[Settings]:
    own_id = slug(short_name(entry.name))
    for caption in entry.captions:
        for settings in _settings_from(entry.rule.captions, caption, matcher):
            # A caption that names an entry introduces it, and sets nothing on it.
            if not any(own_id in _typed(value, kind.fields[name]) for name, value in settings.items()):
                yield settings


def _read_labels(entry: ClaimedEntry) -> list[Settings]:
    """Last to first, since the first use of a label is the entry's own. A later one may be of something it names."""
    lines = [line.text for line in entry.printed.body]
    settings = [{entry.rule.labels[label]: value} for label, value in labelled_values(lines, entry.rule.labels)]
    return settings[::-1]


def _settings_from(patterns: Iterable[FieldPattern], text: str, matcher: Matcher) -> Iterator[Settings]:
    for pattern in patterns:
        if pattern.unless and matcher.search(pattern.unless, text):
            continue
        for match in matcher.find_all(pattern.match, text):
            yield fill(pattern.set, match.groupdict())


def _typed(value: Any, spec: FieldSpec) -> list[Any]:
    """The values that a setting holds, each as the field's type."""
    items = value if isinstance(value, list) else [value]
    typed = []
    for item in items:
        if isinstance(item, str):
            parts = _LIST_JOINT.split(item) if spec.many else [item]
            typed += [_convert(part.strip(), spec) for part in parts]
        else:
            typed.append(_with_numbers(item))
    return typed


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
            return _BOOLEANS.get(text.lower(), text)
    return text


def _with_numbers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_numbers(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_numbers(inner) for inner in value]
    return int(value) if _WHOLE_NUMBER.fullmatch(value) else value


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, list) and isinstance(new, list):
        return old + [item for item in new if item not in old]
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merge(old.get(key), value) for key, value in new.items()}
    return new
