"""The ways that a book lays entries out. Each looks at the lines from some point on, and may take a run of them."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from rulebinder.extract import patterns
from rulebinder.extract.blocks import SourcePosition
from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.labels import Opening, opening_of
from rulebinder.extract.sections import SourceLine
from rulebinder.model.files.recipe import EntryRule

MOST_NAME_WORDS = 8

_TERM = re.compile(r"\*\*(?P<name>[^*]+)\*\*(?P<colon>:?) ?(?P<text>.*)", re.DOTALL)
_CAPITALS = re.compile(r"(?P<name>[^a-z*]*[A-Z]{2})\s+(?P<text>.*)", re.DOTALL)
_OPENERS = (
    "To|The|When|Whenever|While|During|In|If|At|A|An|Each|Every|Once|After|Before|For|You|Your|This|These|Any|All"
)
_NAME_WORD = rf"(?!(?:{_OPENERS})\b)[A-Z][\w'’-]+ (?:(?:of|the|and|for|in) )*"
_RUN_IN_OPENER = re.compile(rf"(?P<name>(?:{_NAME_WORD}){{1,5}})(?P<text>(?:{_OPENERS})\b.*)")
_RUN_IN_GUESS = re.compile(rf"(?P<name>(?:{_NAME_WORD}){{1,5}})(?P<text>[A-Z][a-z]+ [a-z*].*)")


@dataclass(frozen=True, slots=True)
class Found:
    """An entry as printed: its name, the labels beside that, and its lines."""

    name: str
    spot: SourcePosition
    body: list[SourceLine]
    tags: list[str] = field(default_factory=list)
    copies: int = 0


@dataclass(frozen=True, slots=True)
class Scope:
    """What a layout sees: a section's lines, and the document's bold terms."""

    lines: list[SourceLine]
    terms: frozenset[str]
    labelled: "dict[int, dict[int, Claim]]" = field(default_factory=dict)


# The entries found, and the indexes of the lines that they take.
Claim = tuple[list[Found], list[int]]
LayoutReader = Callable[[Scope, int, EntryRule], Claim | None]


def is_title(text: str) -> bool:
    words = plain(text)
    return 0 < len(words.split()) <= MOST_NAME_WORDS and not words.endswith((".", ":", ",", ";", "!", "?"))


def is_bare_name(line: SourceLine) -> bool:
    return line.shape == "prose" and is_title(line.text) and not line.text[0].islower() and ":" not in line.text


def _is_sentence(text: str) -> bool:
    return plain(text).rstrip(")\"'”").endswith((".", "!", "?")) or len(text.split()) > 4 * MOST_NAME_WORDS


def _prose(text: str, like: SourceLine) -> SourceLine:
    return SourceLine("prose", (text,), like.spot)


def _run(lines: list[SourceLine], start: int, goes_on: Callable[[SourceLine], bool]) -> list[int]:
    """The index of a line, and of those after it that pass the test."""
    end = start + 1
    while end < len(lines) and goes_on(lines[end]):
        end += 1
    return list(range(start, end))


def _rows(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A row that starts with a name. Its other cells are labels or text, and the nameless rows under it are text."""
    row = scope.lines[at]
    if row.shape != "row":
        return None
    if row.cells == row.header or (rule.skip_header and not any(line.shape == "row" for line in scope.lines[:at])):
        return [], [at]
    if not is_title(plain(row.cells[0]).rstrip("!?")):
        return None

    def is_text(line: SourceLine) -> bool:
        return not line.opens and len(line.filled) == 1 and not is_title(line.filled[0])

    taken = _run(scope.lines, at, is_text)
    rest = row.filled[1:]
    # In a row that stands alone, the last cell is the text even if it lacks a full stop.
    texts = [cell for cell in rest if _is_sentence(cell)] or (rest[-1:] if len(taken) == 1 else [])
    body = [_prose(text, row) for text in texts] + [_prose(scope.lines[i].filled[0], scope.lines[i]) for i in taken[1:]]
    return [Found(row.cells[0], row.spot, body, [cell for cell in rest if cell not in texts])], taken


def _columns(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A table with a header: each row is an entry, named by its first cell."""
    row = scope.lines[at]
    if row.shape != "row":
        return None
    if row.opens or row.is_subheader:
        return [], [at]
    header = row.header or next((scope.lines[i].cells for i in range(at, -1, -1) if scope.lines[i].opens), ())
    if (
        not row.cells[0]
        or any(row.cells[len(header) :])
        or (len(row.filled) == 1 and len(header) > 2 and row.spot.page)
    ):
        return None
    cells = [(plain(title).rstrip(":"), cell) for title, cell in zip(header[1:], row.cells[1:], strict=False) if cell]
    tags = [f"{title}: {cell}" for title, cell in cells if title in rule.columns]
    body = [_prose(f"**{escaped(title)}:** {cell}" if title else cell, row) for title, cell in cells]
    return [Found(row.cells[0], row.spot, body, tags)], [at]


def _cells(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A table used for layout: each cell is an entry that starts with its name, in capitals or in bold."""
    row = scope.lines[at]
    matches = [_CAPITALS.fullmatch(cell) or _TERM.fullmatch(cell) for cell in row.filled]
    if row.shape != "row" or None in matches:
        return None
    found = []
    for match in filter(None, matches):
        parts = re.split(r" (?=\*\*[^*]+:\*\*)", match["text"])
        found.append(Found(match["name"], row.spot, [_prose(part, row) for part in parts]))
    return found, [at]


def _terms(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A list item or paragraph that starts with a name in bold. Items under it are its text, unless they are terms."""
    line = scope.lines[at]
    term = _TERM.fullmatch(line.text) if line.shape != "row" else None
    if not term:
        return None

    def is_inside(inner: SourceLine) -> bool:
        if line.shape == "item":
            return inner.shape == "item" and inner.depth > line.depth
        return not _TERM.match(inner.text) and (inner.shape == "item" or not inner.opens)

    def is_term(inner: SourceLine) -> bool:
        nested = _TERM.match(inner.text)
        return bool(nested and (nested["colon"] or nested["name"].endswith(":")))

    taken, nested_depth = [at], None
    for index in _run(scope.lines, at, is_inside)[1:]:
        inner = scope.lines[index]
        if nested_depth is None or inner.depth <= nested_depth:
            nested_depth = inner.depth if is_term(inner) else None
        if nested_depth is None:
            taken.append(index)
    name = term["name"] + term["colon"]
    # A name with no colon is the subject of its sentence, and stays in it.
    opening = _prose(term["text"] if name.endswith((":", ".")) else line.text, line)
    return [Found(name, line.spot, [opening, *(scope.lines[index] for index in taken[1:])])], taken


def names_in(lines: list[SourceLine], is_name: Callable[[str], bool]) -> dict[int, Opening]:
    """The lines that start with a name, in the one form that most of them share. The others are parts of entries."""
    openings = {at: opening_of(line.text) for at, line in enumerate(lines) if line.shape != "row"}
    named = {at: opening for at, opening in openings.items() if opening and is_name(opening.name)}
    forms = {at: (opening.form, lines[at].shape, lines[at].depth) for at, opening in named.items()}
    counts = Counter(forms.values())
    # Parts may outnumber their entries, but they cannot come first.
    usual = next((form for form in forms.values() if counts[form] > max(2, len(forms) / 6)), None)
    usual = usual or max(counts, key=counts.__getitem__, default=None)
    return {at: opening for at, opening in named.items() if forms[at] == usual}


def _labelled(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A name and then its text, parted by a colon or a dash or a change of type, and everything up to the next name."""
    if id(rule) not in scope.labelled:
        scope.labelled[id(rule)] = _labelled_claims(scope.lines, rule)
    return scope.labelled[id(rule)].get(at)


def _labelled_claims(lines: list[SourceLine], rule: EntryRule) -> dict[int, Claim]:
    labels = {label.casefold() for label in rule.labels}
    names = names_in(lines, lambda name: name.casefold() not in labels and bool(name_match(rule, name)))
    starts = list(names)
    # The last entry has nothing to end it, so it takes further paragraphs only if the others have them.
    are_long = sum(map(_is_new_paragraph, lines[starts[0] : starts[-1]])) > len(starts) / 4 if starts else False
    claims = {}
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        first, taken = lines[start], [start]
        for at, line in enumerate(lines[start + 1 : end], start + 1):
            if first.shape == "item":
                is_own = line.shape == "item" and line.depth > first.depth
            else:
                may_go_on = are_long or end < len(lines) or (at == start + 1 and not names[start].rest)
                is_own = not _is_new_paragraph(line) or (may_go_on and not is_title(line.text))
            if not is_own:
                break
            taken.append(at)
        body = [_prose(names[start].rest, first), *lines[start + 1 : taken[-1] + 1]]
        claims[start] = [Found(escaped(names[start].name), first.spot, body)], taken
    return claims


def _is_new_paragraph(line: SourceLine) -> bool:
    return line.shape == "prose" and line.opens and not opening_of(line.text)


def name_match(rule: EntryRule, name: str) -> re.Match[str] | None:
    """None for a name that the rule does not want."""
    if rule.unless and patterns.fullmatch(rule.unless, name):
        return None
    return patterns.fullmatch(rule.name or ".+", name)


def _titled(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A title on a line of its own, and everything up to the next one."""
    line = scope.lines[at]
    if not is_bare_name(line):
        return None
    taken = _run(scope.lines, at, lambda other: not is_bare_name(other) and other.shape != "row")
    return ([Found(line.text, line.spot, scope.lines[at + 1 : taken[-1] + 1])], taken) if len(taken) > 1 else None


def _box(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A title and the one list or paragraph under it, set in the middle of other text."""
    line = scope.lines[at]
    if line.shape != "prose" or not is_title(line.text) or at + 1 == len(scope.lines):
        return None
    taken = [at, *_run(scope.lines, at + 1, lambda other: not other.opens)]
    return [Found(line.text, line.spot, scope.lines[at + 1 : taken[-1] + 1])], taken


def _run_in(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A paragraph whose first sentence follows the name with nothing between them, and everything up to the next."""

    def split(line: SourceLine) -> re.Match[str] | None:
        if line.shape != "prose" or not line.opens:
            return None
        if certain := _RUN_IN_OPENER.fullmatch(line.text):
            return certain
        # "Ship Captains can..." is an ordinary sentence if Ship is one of the book's terms.
        guess = _RUN_IN_GUESS.fullmatch(line.text)
        return guess if guess and guess["name"].strip() not in scope.terms else None

    line = scope.lines[at]
    if not (opening := split(line)):
        return None
    taken = _run(scope.lines, at, lambda other: not split(other))
    body = [replace(line, cells=(opening["text"],)), *scope.lines[at + 1 : taken[-1] + 1]]
    return [Found(opening["name"], line.spot, body)], taken


# `section`, `headings` and `inside` take whole sections or entries rather than lines, and `claims` applies them.
LINE_LAYOUTS: dict[str, LayoutReader] = {
    "rows": _rows,
    "columns": _columns,
    "cells": _cells,
    "terms": _terms,
    "labelled": _labelled,
    "titled": _titled,
    "box": _box,
    "run-in": _run_in,
}
