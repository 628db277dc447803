"""Changes as plain text, as Markdown for patch notes, and as JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from rulebinder.exchange.diff.changes import Change
from rulebinder.exchange.diff.items import Aspect
from rulebinder.exchange.diff.wording import describe_change
from rulebinder.model.text.plain import without_control_characters

NO_CHANGES = "No changes."
# With those that GitHub reads as a mention, an issue's number or a formula.
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>&|~#!@$]")


def as_text(changes: list[Change]) -> str:
    sections = []
    for heading, group in _by_heading(changes).items():
        lines = [without_control_characters(heading)]
        for name, words in _notes(group):
            lines.append(f"  {without_control_characters(name)}: {without_control_characters(words)}")
        sections.append("\n".join(lines))
    return "\n\n".join(sections) or NO_CHANGES


def as_markdown(changes: list[Change], title: str) -> str:
    blocks = [f"# {_escaped(title)}: what changed"]
    for heading, group in _by_heading(changes).items():
        lines = [f"- **{_escaped(name)}**: {_escaped(words)}" for name, words in _notes(group)]
        blocks += [f"## {_escaped(heading)}", "\n".join(lines)]
    if not changes:
        blocks.append(NO_CHANGES)
    return "\n\n".join(blocks)


def as_json(changes: list[Change]) -> str:
    return json.dumps({"changes": [_json_record(change) for change in changes]}, indent=2, ensure_ascii=False)


def _json_record(change: Change) -> dict[str, Any]:
    fields = []
    for name, (old, new) in change.fields.items():
        fields.append({"field": name, "old": _json_value(old), "new": _json_value(new)})
    return {
        "change": change.verb,
        "kind": change.item.kind,
        "id": change.item.id,
        "name": change.item.name,
        "old_name": change.old_name or None,
        "fields": fields,
    }


def _json_value(aspect: Aspect | None) -> Any:
    value = aspect.value if aspect else None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _by_heading(changes: list[Change]) -> dict[str, list[Change]]:
    groups: dict[str, list[Change]] = {}
    for change in changes:
        groups.setdefault(change.item.heading, []).append(change)
    return groups


def _notes(changes: list[Change]) -> Iterator[tuple[str, str]]:
    """For each line of the notes, the name of what changed and how it did."""
    for change in changes:
        name = change.item.name
        if change.verb == "renamed":
            yield name, f"renamed from {change.old_name}"
        elif change.verb != "changed":
            yield name, change.verb
        for old, new in change.fields.values():
            for words in describe_change(old, new):
                yield name, words


def _escaped(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", without_control_characters(text))
