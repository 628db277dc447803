"""Entries that are set as paragraphs or list items."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rulebinder.extract.inline import escaped
from rulebinder.extract.labels import Opening, opening_of
from rulebinder.extract.layouts.scope import (
    BOLD_TERM,
    Claim,
    PrintedEntry,
    Scope,
    is_bare_name,
    is_title,
    name_match,
    prose_line,
)
from rulebinder.extract.sections import SourceLine
from rulebinder.model.files.recipe import EntryRule

# A way of marking names is a list's own if so many lines have it, and more than this share of those with a name.
FEWEST_OF_A_FORM = 3
LEAST_SHARE_OF_A_FORM = 1 / 6
# With more further paragraphs than this for each entry, a list is one of long entries.
PARAGRAPHS_OF_LONG_ENTRIES = 1 / 4

_SENTENCE_OPENERS = (
    "To|The|When|Whenever|While|During|In|If|At|A|An|Each|Every|Once|After|Before|For|You|Your|This|These|Any|All"
)
_NAME_WORD = rf"(?!(?:{_SENTENCE_OPENERS})\b)[A-Z][\w'’-]+ (?:(?:of|the|and|for|in) )*"
_NAME_BEFORE_OPENER = re.compile(rf"(?P<name>(?:{_NAME_WORD}){{1,5}})(?P<text>(?:{_SENTENCE_OPENERS})\b.*)")
_NAME_BEFORE_CAPITAL = re.compile(rf"(?P<name>(?:{_NAME_WORD}){{1,5}})(?P<text>[A-Z][a-z]+ [a-z*].*)")


def terms(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A list item or paragraph that starts with a name in bold. Items under it are its text, unless they are terms."""
    line = scope.lines[at]
    term = BOLD_TERM.fullmatch(line.text)
    if line.shape == "row" or not term:
        return None
    taken = [at]
    inner_term_depth = None  # Set while the lines belong to a term that stands under this one.
    for index in scope.run_from(at, lambda other: _stands_under(other, line))[1:]:
        inner = scope.lines[index]
        if inner_term_depth is None or inner.depth <= inner_term_depth:
            inner_term_depth = inner.depth if _is_term_with_colon(inner) else None
        if inner_term_depth is None:
            taken.append(index)
    name = term["name"] + term["colon"]
    # A name with no colon is the subject of its sentence, and stays in it.
    first_words = term["text"] if name.endswith((":", ".")) else line.text
    body = [prose_line(first_words, line), *scope.lines_at(taken[1:])]
    return Claim([PrintedEntry(name, line.spot, body)], taken)


def _stands_under(line: SourceLine, term: SourceLine) -> bool:
    if term.shape == "item":
        return line.shape == "item" and line.depth > term.depth
    return not BOLD_TERM.match(line.text) and (line.shape == "item" or not line.opens)


def _is_term_with_colon(line: SourceLine) -> bool:
    term = BOLD_TERM.match(line.text)
    return term is not None and (term["name"] + term["colon"]).endswith(":")


def labelled(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A name and then its text, parted by a colon or a dash or a change of type, and everything up to the next name."""
    if id(rule) not in scope.claims_by_rule:
        scope.claims_by_rule[id(rule)] = _labelled_claims(scope, rule)
    return scope.claims_by_rule[id(rule)].get(at)


def names_in(lines: list[SourceLine], is_name: Callable[[str], bool], *, small_letters: bool) -> dict[int, Opening]:
    """The lines that start with a name, in the one form that most of them share. The others are parts of entries."""
    openings, forms = {}, {}
    for at, line in enumerate(lines):
        opening = None if line.shape == "row" else opening_of(line.text, small_letters=small_letters)
        if opening and is_name(opening.name):
            openings[at] = opening
            forms[at] = (opening.form, line.shape, line.depth)
    if not forms:
        return {}
    counts = Counter(forms.values())
    usual, _ = counts.most_common(1)[0]
    # Parts may outnumber their entries, but they cannot come first.
    for form, count in counts.items():
        if count >= FEWEST_OF_A_FORM and count > LEAST_SHARE_OF_A_FORM * len(forms):
            usual = form
            break
    return {at: opening for at, opening in openings.items() if forms[at] == usual}


def _labelled_claims(scope: Scope, rule: EntryRule) -> dict[int, Claim]:
    lines = scope.lines
    labels = {label.casefold() for label in rule.labels}

    def is_name(name: str) -> bool:
        return name.casefold() not in labels and name_match(rule, name, scope.matcher) is not None

    names = names_in(lines, is_name, small_letters=rule.small_letters)
    if not names:
        return {}
    starts = list(names)
    further_paragraphs = sum(map(_is_new_paragraph, lines[starts[0] : starts[-1]]))
    are_long = further_paragraphs > PARAGRAPHS_OF_LONG_ENTRIES * len(starts)
    claims = {}
    for start, next_start in zip(starts, [*starts[1:], len(lines)], strict=True):
        first, opening = lines[start], names[start]
        # The last entry has nothing to end it, so it takes further paragraphs only if the others have them.
        takes_paragraphs = are_long or start != starts[-1]
        taken = [start]
        for at in range(start + 1, next_start):
            is_first_text = at == start + 1 and not opening.rest
            if not _belongs_to(first, lines[at], takes_paragraph=takes_paragraphs or is_first_text):
                break
            taken.append(at)
        body = [prose_line(opening.rest, first), *scope.lines_at(taken[1:])]
        claims[start] = Claim([PrintedEntry(escaped(opening.name), first.spot, body)], taken)
    return claims


def _belongs_to(first: SourceLine, line: SourceLine, *, takes_paragraph: bool) -> bool:
    if first.shape == "item":
        return line.shape == "item" and line.depth > first.depth
    if _is_new_paragraph(line):
        return takes_paragraph and not is_title(line.text)
    return True


def _is_new_paragraph(line: SourceLine) -> bool:
    return line.shape == "prose" and line.opens and not opening_of(line.text)


def titled(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A title on a line of its own, and everything up to the next one."""
    line = scope.lines[at]
    if not is_bare_name(line):
        return None
    taken = scope.run_from(at, lambda other: not is_bare_name(other) and other.shape != "row")
    if len(taken) == 1:
        return None
    return Claim([PrintedEntry(line.text, line.spot, scope.lines_at(taken[1:]))], taken)


def box(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A title and the one list or paragraph under it, set in the middle of other text."""
    line = scope.lines[at]
    if line.shape != "prose" or not is_title(line.text) or at + 1 == len(scope.lines):
        return None
    under = scope.run_from(at + 1, lambda other: not other.opens)
    return Claim([PrintedEntry(line.text, line.spot, scope.lines_at(under))], [at, *under])


def run_in(scope: Scope, at: int, rule: EntryRule) -> Claim | None:
    """A paragraph whose first sentence follows the name with nothing between them, and everything up to the next."""
    line = scope.lines[at]
    opening = _run_in_name(line, scope.terms)
    if not opening:
        return None
    taken = scope.run_from(at, lambda other: not _run_in_name(other, scope.terms))
    body = [replace(line, cells=(opening["text"],)), *scope.lines_at(taken[1:])]
    return Claim([PrintedEntry(opening["name"], line.spot, body)], taken)


def _run_in_name(line: SourceLine, bold_terms: frozenset[str]) -> re.Match[str] | None:
    if line.shape != "prose" or not line.opens:
        return None
    certain = _NAME_BEFORE_OPENER.fullmatch(line.text)
    if certain:
        return certain
    guess = _NAME_BEFORE_CAPITAL.fullmatch(line.text)
    # "Ship Captains can..." is an ordinary sentence if Ship is one of the book's terms.
    if guess and guess["name"].strip() not in bold_terms:
        return guess
    return None
