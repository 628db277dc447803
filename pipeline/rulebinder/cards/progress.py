"""Telling whoever waits how far a long step has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
# It is given the step's name, how many things are done, and how many there are.
OnProgress = Callable[[str, int, int], None]


def silently(step: str, done: int, total: int) -> None:
    """For work that nobody watches."""


def counting(items: Iterable[Item], total: int, step: str, on_progress: OnProgress) -> Iterator[Item]:
    for done, item in enumerate(items, 1):
        on_progress(step, done, total)
        yield item
