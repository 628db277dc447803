"""Filters such as `kind:power cost<=2 -keyword:soul "fire storm"`, for decks, chapters and the site's lists.

Every term must hold. `field:a,b` is either value, `-` negates, and a bare word is looked for in names and text.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rulebinder.model.files.kinds import NUMERIC_TYPES
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.formulas.amount import as_number
from rulebinder.model.game import Entry, Game
from rulebinder.model.origins import FROM, has_origins, origins_of
from rulebinder.model.text.display import words_that_match
from rulebinder.model.text.links import without_links
from rulebinder.model.text.names import plural_of, slug

_TERM = re.compile(r'(?P<minus>-?)(?:(?P<field>\w[\w-]*)(?P<sign><=|>=|[:=<>]))?(?P<value>(?:"[^"]*"?|[^\s"])*)')
_VALUE = re.compile(r'"([^"]*)"?|([^,"]+)')
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
# Signs and symbols at either end tell values apart, as in A+ and A-, or A♠ and A♥. A slug would drop them.
_MARKED = re.compile(r"([-+#\u2190-\u2bff]*)(.*?)([-+#\u2190-\u2bff]*)", re.DOTALL)
_ORDERINGS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# A comparison as people write it, such as `cost <= 2`, `cost≤2` or `cost:<=2`; or a quoted phrase, which is left alone.
_LOOSE_COMPARISON = re.compile(
    r'"[^"]*"?|(?<!\S)(?P<minus>-?)(?P<field>\w[\w-]*) *(?:: *)?(?P<sign><=|>=|=<|=>|[<>=≤≥:]) *(?=[-+]?\d)'
)
_PLAIN_SIGNS = {"≤": "<=", "=<": "<=", "≥": ">=", "=>": ">="}
_CURLY_QUOTES = re.compile("[“”„]")
_BUILT_IN = ("kind", "id", "name")


class FilterError(UsageError):
    """A filter that cannot be read, or that names something the game lacks."""


@dataclass(frozen=True, slots=True)
class Term:
    field: str
    sign: str
    values: tuple[str, ...]
    negated: bool


def parse_filter(game: Game, source: str) -> list[Term]:
    terms = []
    for match in _TERM.finditer(_tidied(game, source)):
        values = _values_in(match["value"])
        if match["field"] and not values:
            raise FilterError(f"'{match[0]}' needs a value, with no space before it.")
        is_one_number = len(values) == 1 and _NUMBER.fullmatch(values[0])
        if match["sign"] in _ORDERINGS and not is_one_number:
            raise FilterError(f"'{match[0]}' compares with something that is not a number.")
        if not values:
            continue
        field = _field_called(game, match["field"]) if match["field"] else ""
        if field == "kind":
            values = tuple(_kind_called(game, value) for value in values)
        terms.append(Term(field, match["sign"] or "", values, negated=bool(match["minus"])))
    return terms


def _tidied(game: Game, source: str) -> str:
    """Only a field of numbers can be compared, so `range:<30` may still ask for the words `<30`."""

    def tighten(match: re.Match[str]) -> str:
        if not match["field"] or not _holds_numbers(game, match["field"]):
            return match[0]
        return match["minus"] + match["field"] + _PLAIN_SIGNS.get(match["sign"], match["sign"])

    return _LOOSE_COMPARISON.sub(tighten, _CURLY_QUOTES.sub('"', source))


def _holds_numbers(game: Game, typed: str) -> bool:
    specs = []
    for kind in game.kinds.values():
        specs += [spec for name, spec in kind.fields.items() if slug(name) in _forms_of(typed)]
    return any(spec.type in NUMERIC_TYPES for spec in specs)


def _forms_of(typed: str) -> tuple[str, str]:
    """A field that holds several values may be typed in the singular."""
    return slug(typed), plural_of(slug(typed))


def _values_in(typed: str) -> tuple[str, ...]:
    values = []
    for quoted, bare in _VALUE.findall(typed):
        if quoted or bare:
            values.append(quoted or bare)
    return tuple(values)


def select(game: Game, source: str) -> list[Entry]:
    """The entries that pass the filter, in the game's order."""
    terms = parse_filter(game, source)
    passing = list(game.entries)
    for term in terms:
        passing = [entry for entry in passing if _holds(game, entry, term) != term.negated]
    return passing


@lru_cache(maxsize=4096)
def spelling(value: str) -> str:
    """The form in which values are compared. One with no letter or digit stays as it is."""
    marked = _MARKED.fullmatch(value.strip())
    assert marked is not None  # Every part of the pattern is optional.
    before, words, after = marked.groups()
    if not any(character.isalnum() for character in words):
        return value.strip()
    return before + slug(words) + after


@lru_cache(maxsize=64)
def _spellings(values: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(spelling, values))


def _field_called(game: Game, typed: str) -> str:
    if typed in _BUILT_IN:
        return typed
    fields = {}
    for kind in game.kinds.values():
        for name in kind.fields:
            fields[slug(name)] = name
    for name in _BUILT_IN:
        fields[name] = name
    if has_origins(game):
        fields[FROM] = FROM
    for form in _forms_of(typed):
        if form in fields:
            return fields[form]
    raise FilterError(f"No entry has a field '{typed}'.{did_you_mean(typed, fields.values())}")


def _kind_called(game: Game, typed: str) -> str:
    for kind_id, kind in game.kinds.items():
        if slug(typed) in (slug(kind_id), slug(kind.label), slug(kind.plural)):
            return kind_id
    raise FilterError(f"There is no kind '{typed}'.{did_you_mean(typed, game.kinds)}")


def _holds(game: Game, entry: Entry, term: Term) -> bool:
    if not term.field:
        words = " ".join((entry.name, *entry.aliases, without_links(game, entry.text))).casefold()
        return any(value.casefold() in words for value in term.values)
    if term.field == "kind":
        return entry.kind in term.values
    if term.field == FROM and has_origins(game):
        return not _spellings(origins_of(game, entry)).isdisjoint(_spellings(term.values))
    if term.field in _BUILT_IN:
        return spelling(getattr(entry, term.field)) in _spellings(term.values)
    return any(_matches(game, entry, term, value) for value in entry.values_of(term.field))


def _matches(game: Game, entry: Entry, term: Term, value: Any) -> bool:
    if (number := as_number(value)) is not None:
        compare = _ORDERINGS.get(term.sign, operator.eq)
        return any(compare(number, float(wanted)) for wanted in term.values if _NUMBER.fullmatch(wanted))
    if term.sign in _ORDERINGS:
        return False
    words = words_that_match(game, game.kinds[entry.kind].fields[term.field], value)
    return not {spelling(str(value)), *map(spelling, words)}.isdisjoint(_spellings(term.values))
