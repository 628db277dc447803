"""Run a recipe's regular expressions, and stop one that takes too long.

A recipe is written for Python's `re`, which has no time limit. The `regex` package has one, but it reads a few things
differently, so each pattern is first respelled to mean there what it means in `re`.
"""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TypeVar

import regex
from pydantic import BaseModel

from rulebinder.model.files.recipe import Recipe
from rulebinder.model.findings import InputError, Place, RawFinding, in_quotes

T = TypeVar("T")
Match = regex.Match[str]

# Each pattern has this much processor time for the whole source, and a second more for so many lines.
SECONDS = 2
LINES_A_SECOND = 1000

# To `re`, a fraction such as ½ is part of a word and a combining accent is not. `regex` has it the other way round.
_WORD = r"[\p{L}\p{N}_]"
_WORD_CLASSES = {r"\w": _WORD, r"\W": r"[^\p{L}\p{N}_]"}
_WORD_EDGES = {
    r"\b": rf"(?:(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD}))",
    r"\B": rf"(?:(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD}))",
}
# An escape, a set in square brackets, a count in braces, or a brace that stands for itself.
_PIECE = re.compile(r"\\N\{[^}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{(?:\d+|\d*,\d*)\}|\{", re.DOTALL)
_PIECE_OF_SET = re.compile(r"\\.|[\[|&~]|(?<=-)-", re.DOTALL)
# Version 1 allows the sets within sets that `[^\W\d]` becomes. Without `-f`, it would find ß in SS.
_FLAGS = "(?V1-f)"


class Matcher:
    """Runs the patterns of one recipe over one source. Time is added up, so many slow matches count like one."""

    def __init__(self, recipe: Recipe, place: Place, line_count: int) -> None:
        self._recipe = recipe
        self._place = place
        self._seconds_allowed = SECONDS + line_count // LINES_A_SECOND
        self._seconds_used: defaultdict[str, float] = defaultdict(float)
        self._compiled: dict[tuple[str, bool], regex.Pattern[str]] = {}

    def search(self, pattern: str, text: str) -> Match | None:
        compiled = self._compile(pattern)
        return self._timed(pattern, lambda seconds: compiled.search(text, timeout=seconds))

    def fullmatch(self, pattern: str, text: str, *, any_case: bool = False) -> Match | None:
        compiled = self._compile(pattern, any_case=any_case)
        return self._timed(pattern, lambda seconds: compiled.fullmatch(text, timeout=seconds))

    def find_all(self, pattern: str, text: str) -> list[Match]:
        compiled = self._compile(pattern)
        return self._timed(pattern, lambda seconds: list(compiled.finditer(text, timeout=seconds)))

    def remove(self, pattern: str, text: str) -> str:
        compiled = self._compile(pattern)
        return self._timed(pattern, lambda seconds: compiled.sub("", text, timeout=seconds))

    def _compile(self, pattern: str, *, any_case: bool = False) -> regex.Pattern[str]:
        if (pattern, any_case) not in self._compiled:
            flags = regex.IGNORECASE if any_case else 0
            try:
                self._compiled[pattern, any_case] = regex.compile(_respelled(pattern), flags)
            except (regex.error, RecursionError):
                message = f"The pattern {in_quotes(pattern)} is too intricate to be run. Write it more simply."
                raise self._error("bad-value", message, pattern) from None
        return self._compiled[pattern, any_case]

    def _timed(self, pattern: str, run: Callable[[float], T]) -> T:
        seconds_left = max(0.0, self._seconds_allowed - self._seconds_used[pattern])
        started = time.process_time()
        try:
            return run(seconds_left)
        except TimeoutError:
            message = (
                f"The pattern {in_quotes(pattern)} was stopped after {self._seconds_allowed} seconds. "
                "Look for a repeat that can match in many ways: (a|aa)+ finds the same as a+, but can take for ever."
            )
            raise self._error("slow-pattern", message, pattern) from None
        finally:
            self._seconds_used[pattern] += time.process_time() - started

    def _error(self, code: str, message: str, pattern: str) -> InputError:
        place = next(_places_of(pattern, self._recipe, self._place), self._place)
        return InputError(RawFinding(code, message, place))


def _respelled(pattern: str) -> str:
    return _FLAGS + _PIECE.sub(_respelled_piece, pattern)


def _respelled_piece(match: re.Match[str]) -> str:
    piece = match[0]
    if piece == "{":
        return r"\{"  # To `regex`, `{e}` and `{d}` allow misspellings.
    if piece.startswith("["):
        return "[" + _PIECE_OF_SET.sub(_respelled_piece_of_set, piece[1:])
    return _WORD_CLASSES.get(piece) or _WORD_EDGES.get(piece) or piece


def _respelled_piece_of_set(match: re.Match[str]) -> str:
    piece = match[0]
    if piece.startswith("\\"):
        return _WORD_CLASSES.get(piece, piece)
    return "\\" + piece  # To `regex`, these combine sets.


def _places_of(pattern: str, value: object, place: Place) -> Iterator[Place]:
    """Wherever the pattern stands in a recipe, or in a part of one."""
    if isinstance(value, BaseModel):
        for key, inner in value:
            yield from _places_of(pattern, inner, place.at(key))
    elif isinstance(value, tuple):
        for index, inner in enumerate(value):
            yield from _places_of(pattern, inner, place.at(index))
    elif value == pattern:
        yield place
