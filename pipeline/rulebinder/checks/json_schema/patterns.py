"""A schema's patterns, searched within a time limit, which Python's `re` does not have."""

import re
from collections.abc import Iterator
from typing import Any

import regex
from jsonschema import ValidationError

# A real schema's patterns take microseconds.
_PATTERN_SECONDS = 1


class SlowPatternError(Exception):
    """The message names the pattern."""


def check_pattern(validator: Any, pattern: str, value: Any, schema: Any) -> Iterator[ValidationError]:
    """Takes the place of jsonschema's `pattern`."""
    if isinstance(value, str) and not _matches(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _matches(pattern: str, text: str) -> bool:
    try:
        return bool(regex.search(pattern, text, timeout=_PATTERN_SECONDS))
    except TimeoutError:
        raise SlowPatternError(f"the pattern {pattern!r} takes more than {_PATTERN_SECONDS} second") from None


class _ListedKeys(str):
    """A pattern that only lists keys. jsonschema's messages quote it as the one that the designer typed."""

    typed: str

    def __repr__(self) -> str:
        return repr(self.typed)


class KeyPatterns:
    """jsonschema searches `patternProperties` with `re` in several places that cannot be replaced.

    So each of those patterns is searched here, in the keys that entries have, and swapped for a list of its matches.
    """

    def __init__(self) -> None:
        self._keys: set[str] = set()
        # Each `patternProperties` that jsonschema reads, with a copy of it as it was typed.
        self._tables: list[tuple[dict[str, Any], dict[str, Any]]] = []

    def add_schema(self, schema: Any) -> None:
        for mapping in list(_mappings_in(schema)):
            table = mapping.get("patternProperties")
            if isinstance(table, dict):
                self._tables.append((table, dict(table)))
                self._swap(*self._tables[-1])

    def add_record(self, record: dict[str, Any]) -> None:
        known = len(self._keys)
        for mapping in _mappings_in(record):
            self._keys.update(mapping)
        if len(self._keys) > known:
            for table, typed in self._tables:
                self._swap(table, typed)

    def _swap(self, table: dict[str, Any], typed: dict[str, Any]) -> None:
        table.clear()
        for number, (pattern, subschema) in enumerate(typed.items()):
            choices = [re.escape(key) + r"\Z" for key in sorted(self._keys) if _matches(pattern, key)]
            # The comment tells apart two patterns that match the same keys, and `(?!)` matches nothing.
            listed = _ListedKeys(f"(?#{number})^(?:{'|'.join(choices) or '(?!)'})")
            listed.typed = pattern
            table[listed] = subschema


def _mappings_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _mappings_in(item)
