"""A word in its line, and the pieces of pattern that describe what may stand around it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# How many characters on each side are looked at, which keeps the work linear in the length of a line.
REACH = 80
SIGN = "[-+−–±]"
NUMBER = r"(?:\d*[dD]\d+|\d+(?:[.,]\d+)*)(?!\w)"
# What joins the items of a list.
JOINT = r"(?:, (?:and |or |nor )?|,| and/or | and | or | nor | & | ?/ ?)"
LAST_WORD = re.compile(r"(?P<word>[^\W\d_][\w'’]*) +$")
NEXT_WORD = re.compile(r" +[\"“‘'(]?(?P<word>\w+)")
SENTENCE_START = re.compile(r"(?:^|[.!?:;|•·\t]|\d\)|\s[-–]|—)[\s\"“”‘'(\[>#*+-]*$")
_MATCHES_NOTHING = "(?!)"


@dataclass(frozen=True, slots=True)
class WordInLine:
    """A word in a line, and what stands on each side of it."""

    text: str
    start: int
    end: int
    before: str
    after: str

    @property
    def last_word(self) -> str:
        found = LAST_WORD.search(self.before)
        return found["word"] if found else ""

    @property
    def next_word(self) -> str:
        found = NEXT_WORD.match(self.after)
        return found["word"] if found else ""

    @property
    def starts_sentence(self) -> bool:
        return bool(SENTENCE_START.search(self.before))

    @property
    def is_letter(self) -> bool:
        return len(self.text) == 1


def find_words(pattern: str | re.Pattern[str], line: str) -> Iterator[WordInLine]:
    for match in re.finditer(pattern, line):
        start, end = match.span()
        before = line[max(0, start - REACH) : start]
        if start > REACH:
            before = "…" + before  # So that where it was cut is not taken for the start of the line.
        yield WordInLine(match[0], start, end, before, line[end : end + REACH])


def any_of(words: Iterable[str]) -> str:
    """A pattern for any one of some words, longest first."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    choices = "|".join(re.escape(word) for word in longest_first)
    return f"(?:{choices or _MATCHES_NOTHING})"
