"""Changes as plain text, as Markdown for patch notes, and as JSON."""

import json
import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from rulebinder.exchange.diff.changes import Change
from rulebinder.exchange.diff.items import Aspect

NO_CHANGES = "No changes."
# Text up to this many words is quoted whole; in longer text only the changed passages are.
_SHORT_TEXT_WORDS = 25
_CONTEXT_WORDS = 3
_LONGEST_PASSAGE_WORDS = 40
_MOST_WORDS_COMPARED = 5000
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>&|~#!@$]")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def as_text(changes: list[Change]) -> str:
    sections = [
        "\n".join([_one_line(heading), *(f"  {line}" for change in group for line in _lines(change, _one_line, "{}"))])
        for heading, group in _by_heading(changes).items()
    ]
    return "\n\n".join(sections) or NO_CHANGES


def as_markdown(changes: list[Change], title: str) -> str:
    sections = [
        f"## {_escaped(heading)}\n\n"
        + "\n".join(f"- {line}" for each in group for line in _lines(each, _escaped, "**{}**"))
        for heading, group in _by_heading(changes).items()
    ]
    return "\n\n".join([f"# {_escaped(title)}: what changed", *(sections or [NO_CHANGES])])


def as_json(changes: list[Change]) -> str:
    records = [
        {
            "change": change.verb,
            "kind": change.item.kind,
            "id": change.item.id,
            "name": change.item.name,
            "old_name": change.old_name or None,
            "fields": [
                {"field": name, "old": _json_value(old), "new": _json_value(new)}
                for name, (old, new) in change.fields.items()
            ],
        }
        for change in changes
    ]
    return json.dumps({"changes": records}, indent=2, ensure_ascii=False)


def _json_value(aspect: Aspect | None) -> Any:
    value = aspect.value if aspect else None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _by_heading(changes: list[Change]) -> dict[str, list[Change]]:
    groups: dict[str, list[Change]] = {}
    for change in changes:
        groups.setdefault(change.item.heading, []).append(change)
    return groups


def _one_line(text: str) -> str:
    return _CONTROL_CHARACTERS.sub(" ", text)


def _escaped(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", _one_line(text))


def _lines(change: Change, safe: Callable[[str], str], name_form: str) -> Iterator[str]:
    name = name_form.format(safe(change.item.name))
    if change.verb == "renamed":
        yield f"{name}: renamed from {safe(change.old_name)}"
    elif change.verb != "changed":
        yield f"{name}: {change.verb}"
    for old, new in change.fields.values():
        yield from (f"{name}: {safe(words)}" for words in _describe(old, new))


def _describe(old: Aspect | None, new: Aspect | None) -> Iterator[str]:
    aspect = new or old
    assert aspect is not None  # An aspect that neither version has is no change.
    before, after = (each.words or "" if each else "" for each in (old, new))
    if aspect.words is None:
        yield from _describe_data(aspect.label, old and old.value, new and new.value)
    elif aspect.is_prose:
        for was, now in _passages(before.split(), after.split()):
            yield f"{aspect.label} {_quote(was)} → {_quote(now)}"
    else:
        if aspect.unit and after.endswith(aspect.unit):
            before = before.removesuffix(f" {aspect.unit}")
        yield f"{aspect.label} {before or 'none'} → {after or 'none'}"


def _describe_data(path: str, old: Any, new: Any) -> Iterator[str]:
    """Each innermost value that differs, after the keys that lead to it."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from _describe_data(f"{path} {key}", old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old):
        matcher = SequenceMatcher(None, list(map(_in_words, old)), list(map(_in_words, new)))
        for _, old_start, old_end, start, end in matcher.get_opcodes():
            for number, pair in enumerate(zip_longest(old[old_start:old_end], new[start:end]), start + 1):
                yield from _describe_data(f"{path.removesuffix('s')} {number}", *pair)
    else:
        yield f"{path} {_in_words(old)} → {_in_words(new)}"


def _in_words(data: Any) -> str:
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {_in_words(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return ", ".join(map(_in_words, data))
    if isinstance(data, bool):
        return "yes" if data else "no"
    return "none" if data is None else f"{data:.15g}" if isinstance(data, float) else str(data)


def _passages(before: list[str], after: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    longest = max(len(before), len(after))
    if longest <= _SHORT_TEXT_WORDS or not (before and after):
        yield before, after
        return
    # difflib's shortcut for common words makes worse matches, but keeps a long chapter from taking minutes.
    matcher = SequenceMatcher(None, before, after, autojunk=longest > _MOST_WORDS_COMPARED)
    for steps in matcher.get_grouped_opcodes(_CONTEXT_WORDS):
        yield _excerpt(before, steps[0][1], steps[-1][2]), _excerpt(after, steps[0][3], steps[-1][4])


def _excerpt(words: list[str], start: int, end: int) -> list[str]:
    return ["…"] * (start > 0) + words[start:end] + ["…"] * (end < len(words))


def _quote(words: list[str]) -> str:
    half = _LONGEST_PASSAGE_WORDS // 2
    shown = words if len(words) <= _LONGEST_PASSAGE_WORDS else [*words[:half], "…", *words[-half:]]
    return f"“{' '.join(shown)}”" if words else "none"
