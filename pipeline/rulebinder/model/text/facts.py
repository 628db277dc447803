"""The facts of a rule's text: what a restatement must keep."""

import re
from collections.abc import Iterable

_NUMBER_WORDS = {
    **dict(zip(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), range(2, 11), strict=True)),
    "twice": 2,
}
_NUMBER = re.compile(rf"[0-9]{{1,9}}|\b(?:{'|'.join(_NUMBER_WORDS)})\b", re.IGNORECASE)
_NEVER = "(?!)"
_STEP_NUMBER = re.compile(r"^(?:[^\S\n]|[#-])*+\d++(?:\.\d+)*[.)] |(?<=\. )\d\) (?=[A-Z])", re.MULTILINE)


def numbers_in(text: str) -> set[int]:
    """The numbers above 1, in figures or in words. Those that only count steps or sections are left out."""
    numbers = set()
    for typed in _NUMBER.findall(_STEP_NUMBER.sub("", text)):
        numbers.add(_NUMBER_WORDS.get(typed.casefold()) or int(typed))
    # A restatement may fairly say "a" or "no" for these.
    return numbers - {0, 1}


def mention_pattern(names: Iterable[str], words: Iterable[str]) -> re.Pattern[str]:
    """Finds names as spelled, the longest first, and words in any letter case. Group 1 is without a plural's s."""
    spellings = [re.escape(name) for name in sorted(names, key=len, reverse=True)]
    spellings += [f"(?i:{re.escape(word)})" for word in words]
    any_spelling = "|".join(spellings) or _NEVER
    return re.compile(rf"(?<!\w)({any_spelling})s?(?!\w)")
