"""A change to one aspect, in words: `cost 2 → 3`, or the passages of a text that differ."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from rulebinder.exchange.diff.items import Aspect

# Text up to this many words is quoted whole; in longer text only the changed passages are.
_SHORT_TEXT_WORDS = 25
# Unchanged words on each side of a change, so that a reader can find it.
_CONTEXT_WORDS = 3
# A longer passage loses its middle.
_LONGEST_PASSAGE_WORDS = 40
# Past this, difflib's shortcut for common words is used. It matches worse, but keeps a chapter from taking minutes.
_MOST_WORDS_COMPARED = 5000


def describe_change(old: Aspect | None, new: Aspect | None) -> Iterator[str]:
    aspect = new or old
    assert aspect is not None  # An aspect that neither version has is no change.
    before, after = _words_of(old), _words_of(new)
    if aspect.words is None:
        yield from _describe_data(aspect.label, old.value if old else None, new.value if new else None)
    elif aspect.is_prose:
        for was, now in _passages(before.split(), after.split()):
            yield f"{aspect.label} {_quote(was)} → {_quote(now)}"
    else:
        if aspect.unit and after.endswith(aspect.unit):
            before = before.removesuffix(f" {aspect.unit}")
        yield f"{aspect.label} {before or 'none'} → {after or 'none'}"


def _words_of(aspect: Aspect | None) -> str:
    return aspect.words if aspect and aspect.words else ""


def _describe_data(path: str, old: Any, new: Any) -> Iterator[str]:
    """Each innermost value that differs, after the keys that lead to it."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in new | old:
            yield from _describe_data(f"{path} {key}", old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old):
        matcher = SequenceMatcher(None, list(map(_in_words, old)), list(map(_in_words, new)))
        for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            pairs = zip_longest(old[old_start:old_end], new[new_start:new_end])
            for number, (was, now) in enumerate(pairs, new_start + 1):
                yield from _describe_data(f"{path.removesuffix('s')} {number}", was, now)
    else:
        yield f"{path} {_in_words(old)} → {_in_words(new)}"


def _in_words(data: Any) -> str:
    if data is None:
        return "none"
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {_in_words(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return ", ".join(map(_in_words, data))
    if isinstance(data, bool):
        return "yes" if data else "no"
    if isinstance(data, float):
        return f"{data:.15g}"  # The digits that a float holds exactly.
    return str(data)


def _passages(before: list[str], after: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    longest = max(len(before), len(after))
    if longest <= _SHORT_TEXT_WORDS or not before or not after:
        yield before, after
        return
    matcher = SequenceMatcher(None, before, after, autojunk=longest > _MOST_WORDS_COMPARED)
    for steps in matcher.get_grouped_opcodes(_CONTEXT_WORDS):
        _, old_start, _, new_start, _ = steps[0]
        _, _, old_end, _, new_end = steps[-1]
        yield _excerpt(before, old_start, old_end), _excerpt(after, new_start, new_end)


def _excerpt(words: list[str], start: int, end: int) -> list[str]:
    excerpt = words[start:end]
    if start > 0:
        excerpt.insert(0, "…")
    if end < len(words):
        excerpt.append("…")
    return excerpt


def _quote(words: list[str]) -> str:
    if not words:
        return "none"
    if len(words) > _LONGEST_PASSAGE_WORDS:
        half = _LONGEST_PASSAGE_WORDS // 2
        words = [*words[:half], "…", *words[-half:]]
    return f"“{' '.join(words)}”"
