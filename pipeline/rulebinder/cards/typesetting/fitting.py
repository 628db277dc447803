"""How an entry's text is divided among cards, given what Typst reports of each."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebinder.cards.faces.blocks import Block, split_blocks, without_tables, word_by_word
from rulebinder.cards.faces.face import Face
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.findings import Place, RawFinding, in_quotes
from rulebinder.model.game import Entry

SMALLEST_TEXT = 6.5
MOST_CARDS = 8
_LARGEST_CONTINUED_TEXT = 8.5
_TARGET_FILL = 0.88


@dataclass(slots=True, eq=False)
class Fitting:
    """One entry on its way to fitting. `done` holds the text of the cards that are full, and `rest` what is left."""

    entry: Entry
    face: Face
    rest: tuple[Block, ...]
    done: list[tuple[Block, ...]] = field(default_factory=list)
    splitting: bool = False
    pages: list[CardSide] = field(default_factory=list)
    text_size: float = SMALLEST_TEXT
    filled: float = 0
    lost_table: bool = False
    findings: list[RawFinding] = field(default_factory=list)

    def fail(self, code: str, message: str, name: str = "text") -> None:
        self.findings.append(RawFinding(code, message, self.entry.place(name), subject=self.entry.key))

    def fail_as_too_long(self) -> None:
        message = f"{self.entry.name} needs more than {MOST_CARDS} cards at {SMALLEST_TEXT} pt."
        self.fail("card-too-long", f"{message} Shorten its text, or print on a larger size.")


def enlarged(item: Fitting) -> Fitting | None:
    """A new start at the largest size that should need no more cards, if that is larger."""
    cards = len(item.done) + 1
    estimate = SMALLEST_TEXT * math.sqrt(_TARGET_FILL * cards / (cards - 1 + max(item.filled, 0.01)))
    size = min(math.floor(estimate * 2) / 2, _LARGEST_CONTINUED_TEXT)
    if not item.done or size <= SMALLEST_TEXT:
        return None
    return Fitting(item.entry, item.face, word_by_word(item.face.body), splitting=True, text_size=size)


def advance(item: Fitting, report: Mapping[str, Any]) -> bool:
    """Moves one card's worth of text to `done`, and says whether the entry has finished, well or badly."""
    if report["fits"]:
        item.filled = report["filled"]
        return True
    head, rest = split_blocks(item.rest, *report["cut"])
    if rest and rest[0].type == "table" and (report["cramped"] or not head):
        item.lost_table = True
        item.rest = (*head, *word_by_word(without_tables(rest[:1])), *rest[1:])
    elif report["room"] < 0 or (item.done and not head):
        above = "What the template shows" if item.face.template else "The head"
        message = f"{above} of {item.entry.name} leaves no room for its text. Shorten its name or its fields."
        item.fail("card-too-long", message, "name")
    elif len(item.done) + 1 == MOST_CARDS:
        item.fail_as_too_long()
    else:
        item.done.append(head)
        item.rest = rest
    return bool(item.findings)


def broken_words(item: Fitting, words: list[str]) -> Iterator[RawFinding]:
    for word in dict.fromkeys(words):
        message = (
            f"{in_quotes(word)} on {item.entry.name} is wider than a line, so it is split. Add a space or a hyphen."
        )
        yield RawFinding("overlong-word", message, place_of(item.entry, word), "warning", item.entry.key)


def place_of(entry: Entry, words: str) -> Place:
    """Where some words of a card were typed."""
    for name, value in {"text": entry.text, "name": entry.name, **entry.fields}.items():
        if words in str(value):
            return entry.place(name).find(words)
    return entry.place()
