"""Run a recipe's regular expressions, and stop one that takes too long.

`re` has no time limit, but it heeds signals. The `regex` package has one, but gives `\\w`, `{e}` and `[[:` other
meanings, which would change what saved recipes find.
"""

import re
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

from pydantic import BaseModel

from rulebinder.model.files.recipe import Recipe
from rulebinder.model.findings import InputError, Place, RawFinding, in_quotes

T = TypeVar("T")

# Each pattern has this much processor time for the whole source, and a second more for so many lines.
SECONDS, LINES_A_SECOND = 2, 1000
TICKS_A_SECOND = 20

_compiled = lru_cache(maxsize=4096)(re.compile)  # A long book's recipe has more patterns than `re` remembers.
_running: str | None = None


def search(pattern: str, text: str) -> re.Match[str] | None:
    return _run(pattern, _compiled(pattern).search, text)


def fullmatch(pattern: str, text: str, flags: int = 0) -> re.Match[str] | None:
    return _run(pattern, _compiled(pattern, flags).fullmatch, text)


def find_all(pattern: str, text: str) -> list[re.Match[str]]:
    return _run(pattern, list, _compiled(pattern).finditer(text))


def remove(pattern: str, text: str) -> str:
    return _run(pattern, _compiled(pattern).sub, "", text)


def _run(pattern: str, use: Callable[..., T], *arguments: object) -> T:
    global _running
    try:
        _running = pattern
        return use(*arguments)
    finally:
        _running = None


@contextmanager
def time_limit(recipe: Recipe, place: Place, line_count: int) -> Iterator[None]:
    """Each tick of a timer is charged to the pattern that it interrupts, so many slow matches count like one."""
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    seconds = SECONDS + line_count // LINES_A_SECOND
    ticks: Counter[str | None] = Counter()

    def charge(*_: object) -> None:
        ticks[_running] += 1
        if _running and ticks[_running] > seconds * TICKS_A_SECOND:
            message = (
                f"The pattern {in_quotes(_running)} was stopped after {seconds} seconds. "
                "Look for a repeat inside a repeat: (a+)+ finds the same as a+, but can take for ever."
            )
            raise InputError(RawFinding("slow-pattern", message, next(_places_of(_running, recipe, place), place)))

    earlier = signal.signal(signal.SIGVTALRM, charge)
    signal.setitimer(signal.ITIMER_VIRTUAL, 1 / TICKS_A_SECOND, 1 / TICKS_A_SECOND)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


def _places_of(pattern: str, value: object, place: Place) -> Iterator[Place]:
    if isinstance(value, BaseModel | tuple):
        for key, inner in enumerate(value) if isinstance(value, tuple) else value:
            yield from _places_of(pattern, inner, place.at(key))
    elif value == pattern:
        yield place
