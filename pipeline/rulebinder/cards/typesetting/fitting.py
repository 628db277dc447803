"""How an entry's text is divided among cards, given what Typst reports of each."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebinder.cards.designs.library import is_built_in
from rulebinder.cards.faces.blocks import INLINE, Block
from rulebinder.cards.faces.face import Face
from rulebinder.cards.geometry import SMALLEST_TEXT
from rulebinder.cards.typesetting.cutting import split_blocks, table_as_list, without_stray_words, word_by_word
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.findings import Place, RawFinding, in_quotes
from rulebinder.model.game import Entry

# In points.
_LARGEST_CONTINUED_TEXT = 8.5
_SIZE_STEP = 0.5
MOST_CARDS = 8
# Lines and paragraphs break unevenly, so text that is enlarged aims to fill only this share of its cards.
_TARGET_FILL = 0.88
# The last card counts as at least this full.
_LEAST_FILL = 0.01


@dataclass(slots=True, eq=False)
class Fitting:
    """One entry on its way to fitting.

    `done` holds the text of the cards that are full, and `rest` what is left. `splitting` is set once one card has
    proved too small. `filled` is the share of the last card's room that its text takes, and `lost_table` says whether
    a table had to become a list.
    """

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

    def fail_for_want_of_room(self) -> None:
        design = own_design(self.face)
        if design and self.face.boxes:
            box = self.face.boxes.design.place_of_rules()
            place = design if is_built_in(box.file) else box
            message = (
                f"This design leaves no room for the text of {self.entry.name}. "
                "Make the box that shows the rules higher, or shorten what the boxes above it show."
            )
            self.findings.append(RawFinding("card-too-long", message, place, subject=self.entry.key))
            return
        above = "What the template shows" if self.face.template else "The head"
        message = f"{above} of {self.entry.name} leaves no room for its text. Shorten its name or its fields."
        self.fail("card-too-long", message, "name")


def own_design(face: Face) -> Place | None:
    """The file of its design, if that is one of the game's."""
    place = face.boxes.design.layers[-1].place if face.boxes else None
    return place if place and not is_built_in(place.file) else None


def enlarged(fitting: Fitting) -> Fitting | None:
    """A new start at the largest size that should need no more cards, if that is larger."""
    if not fitting.done:
        return None
    cards_available = _TARGET_FILL * (len(fitting.done) + 1)
    cards_filled = len(fitting.done) + max(fitting.filled, _LEAST_FILL)
    # The room that a text takes goes with the square of its size.
    estimate = SMALLEST_TEXT * math.sqrt(cards_available / cards_filled)
    size = min(math.floor(estimate / _SIZE_STEP) * _SIZE_STEP, _LARGEST_CONTINUED_TEXT)
    if size <= SMALLEST_TEXT:
        return None
    return Fitting(fitting.entry, fitting.face, word_by_word(fitting.face.body), splitting=True, text_size=size)


def advance(fitting: Fitting, report: Mapping[str, Any]) -> bool:
    """Moves one card's worth of text to `done`, and says whether the entry has finished, well or badly."""
    if report["fits"]:
        fitting.filled = report["filled"]
        return True
    cut = report["cut"]
    if fitting.face.boxes:  # People have printed the standard face, whose cards must still be divided as theirs were.
        cut = without_stray_words(fitting.rest, *cut)
    fitted, rest = split_blocks(fitting.rest, *cut)
    if fitting.face.boxes and len(fitted) > 1 and fitted[-1].type == "rule":
        fitted = fitted[:-1]  # The end of the card divides them as well.
    is_stopped_by_table = rest and rest[0].type == "table" and (report["cramped"] or not fitted)
    if is_stopped_by_table:
        fitting.lost_table = True
        fitting.rest = (*fitted, *word_by_word(table_as_list(rest[0])), *rest[1:])
    elif report["room"] < 0 or (fitting.done and not fitted):
        fitting.fail_for_want_of_room()
    elif len(fitting.done) + 1 == MOST_CARDS:
        fitting.fail_as_too_long()
    else:
        fitting.done.append(fitted)
        fitting.rest = rest
    return bool(fitting.findings)


def broken_words(entry: Entry, words: list[str]) -> Iterator[RawFinding]:
    for word in dict.fromkeys(words):
        message = f"{quoted(word)} on {entry.name} is wider than a line, so it is split. Add a space or a hyphen."
        yield RawFinding("overlong-word", message, place_of(entry, word), "warning", entry.key)


def quoted(words: str) -> str:
    """Words from a card, for a message. Their symbols can no longer be told apart."""
    return in_quotes(" ".join(INLINE.sub("◆", words).replace("\N{WORD JOINER}", "").split()))


def place_of(entry: Entry, words: str) -> Place:
    """Where some words of a card were typed."""
    for name, value in {"text": entry.text, "name": entry.name, **entry.fields}.items():
        if words in str(value):
            return entry.place(name).find(words)
    return entry.place()
