"""What a layout is given and what it gives back, and the tests that several layouts share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from rulebinder.extract.blocks import SourcePosition
from rulebinder.extract.inline import plain
from rulebinder.extract.patterns import Match, Matcher
from rulebinder.extract.sections import SourceLine
from rulebinder.model.files.recipe import EntryRule

# A longer line is a sentence, even without a full stop.
MOST_TITLE_WORDS = 8

BOLD_TERM = re.compile(r"\*\*(?P<name>[^*]+)\*\*(?P<colon>:?) ?(?P<text>.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class PrintedEntry:
    """An entry as printed: its name, the labels beside that, and its lines."""

    name: str
    spot: SourcePosition
    body: list[SourceLine]
    tags: list[str] = field(default_factory=list)
    copies: int = 0


@dataclass(frozen=True, slots=True)
class Claim:
    """The entries that a layout found, and the indexes of the lines that they take. A header row gives no entry."""

    entries: list[PrintedEntry]
    taken: list[int]


@dataclass(frozen=True, slots=True)
class Scope:
    """What a layout sees: a section's lines, and the document's bold terms.

    A layout that weighs all the lines at once keeps its claims in `claims_by_rule`, under the rule's `id()`.
    """

    lines: list[SourceLine]
    terms: frozenset[str]
    matcher: Matcher
    claims_by_rule: dict[int, dict[int, Claim]] = field(default_factory=dict)

    def run_from(self, start: int, goes_on: Callable[[SourceLine], bool]) -> list[int]:
        """The index of a line, and of those after it that pass the test."""
        end = start + 1
        while end < len(self.lines) and goes_on(self.lines[end]):
            end += 1
        return list(range(start, end))

    def lines_at(self, indexes: list[int]) -> list[SourceLine]:
        return [self.lines[index] for index in indexes]


def is_title(text: str) -> bool:
    words = plain(text)
    return 0 < len(words.split()) <= MOST_TITLE_WORDS and not words.endswith((".", ":", ",", ";", "!", "?"))


def is_bare_name(line: SourceLine) -> bool:
    return line.shape == "prose" and is_title(line.text) and not line.text[0].islower() and ":" not in line.text


def prose_line(text: str, origin: SourceLine) -> SourceLine:
    """A paragraph of these words, at the place of the line that they come from."""
    return SourceLine("prose", (text,), origin.spot)


def name_match(rule: EntryRule, name: str, matcher: Matcher) -> Match | None:
    """None for a name that the rule does not want."""
    if rule.unless and matcher.fullmatch(rule.unless, name):
        return None
    return matcher.fullmatch(rule.name or ".+", name)
