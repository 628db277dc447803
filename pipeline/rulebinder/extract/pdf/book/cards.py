"""Each card's name, category and text, told apart by comparing the cards of a deck with each other."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from rulebinder.extract.pdf.book.columns import PageColumn, find_columns
from rulebinder.extract.pdf.book.paragraphs import find_pieces
from rulebinder.extract.pdf.book.pieces import MARKER, Piece
from rulebinder.extract.pdf.book.stacks import with_gaps_closed
from rulebinder.extract.pdf.page.parts import CardRegion, Item, lines_in, loose_lines
from rulebinder.extract.pdf.text.line import TextLine, commonest_style, on_one_baseline, words_in
from rulebinder.extract.pdf.text.wording import LABEL

# An imprint stands within this share of a card's height from its foot.
FOOT_SHARE = 0.14
MOST_TITLE_WORDS = 9
# The distance between the baselines of a title that takes two lines.
TIGHTEST_PITCH, WIDEST_PITCH = 0.5, 1.45
# A category is shared: there are at most this many for each card.
MOST_CATEGORIES = 0.7
# A line with no more letters than this is a cost or a badge.
MOST_BADGE_LETTERS = 3
# A badge may be drawn this far back up from the line before it without starting a column.
BADGE_RISE = 2
# A card says that it goes on from another within so many lines of its top.
HEAD_LINES = 3

_CONTINUED = re.compile(r"\(?\b(?:continued|cont(?:['’]?d)?\.?)\)|\((?:[2-9] ?(?:of|/) ?\d)\)", re.IGNORECASE)
_FIRST_OF_SEVERAL = re.compile(r" \(1 ?(?:of|/) ?\d\)")

Title = list[TextLine]


class _Titles(NamedTuple):
    name: Title
    category: Title


@dataclass(slots=True, eq=False)
class CardFace:
    """A card as read. A back has no `name`. `repeats` are the lines of its copies and of its imprint."""

    card: CardRegion
    name: Title
    category: Title
    pieces: list[Piece]
    copies: int = 1
    repeats: list[TextLine] = field(default_factory=list)


def read_faces(cards: list[CardRegion]) -> dict[CardRegion, CardFace]:
    """The cards that are neither copies nor continuations of an earlier one."""
    copies: dict[str, list[CardRegion]] = {}
    for card in cards:
        copies.setdefault(_text(lines_in(card.items)), []).append(card)
    different = [same[0] for same in copies.values()]
    imprints = _imprints(different)
    titles = _names_and_categories([_without(card.items, imprints) for card in different])
    faces: list[CardFace] = []
    for (card, *others), (name, category) in zip(copies.values(), titles, strict=True):
        pieces = _pieces(card, _without(card.items, {*imprints, *name, *category}))
        repeats = [line for line in lines_in(card.items) if line in imprints]
        for other in others:
            repeats += lines_in(other.items)
        face = CardFace(card, name, category, pieces, 1 + len(others), repeats)
        if faces and _goes_on(faces[-1], face):
            faces[-1].pieces += pieces
            faces[-1].repeats += [*name, *category, *repeats]
        else:
            faces.append(face)
    return {face.card: face for face in faces}


def _text(lines: list[TextLine]) -> str:
    return " ".join(line.text for line in lines)


def _without(items: list[Item], lines: set[TextLine]) -> list[Item]:
    return [item for item in items if item not in lines]


def _letter_count(text: str) -> int:
    return len([character for character in text if character.isalpha()])


def _goes_on(first: CardFace, second: CardFace) -> bool:
    first_name = _FIRST_OF_SEVERAL.sub("", _text(first.name))
    if not first_name or _CONTINUED.sub("", _text(second.name)).strip() != first_name:
        return False
    head = [*second.name, *second.category, *lines_in(second.card.items)[:HEAD_LINES]]
    return bool(_CONTINUED.search(_text(head)))


def _pieces(card: CardRegion, items: list[Item]) -> list[Piece]:
    if not items:
        return []
    size = commonest_style(words_in(lines_in(items))).size
    if all(lower.box.bottom > upper.box.top - BADGE_RISE * size for upper, lower in pairwise(items)):
        return find_pieces([PageColumn(card.page, with_gaps_closed(items))])
    return find_pieces([replace(column, is_margin=False) for column in find_columns(card.page, items, [], size)])


def _imprints(cards: list[CardRegion]) -> set[TextLine]:
    """The small print along the foot of every card, such as the game's name and the card's number."""
    feet = [_foot(card) for card in cards]
    counts: Counter[str] = Counter()
    for foot in feet:
        counts.update(set(map(_without_number, foot)))
    shared_sizes = set()
    for foot in feet:
        for line in foot:
            is_shared = counts[_without_number(line)] > max(1, len(cards) / 2)
            if is_shared and re.search(r"[^\W\d]{3}", line.text):
                shared_sizes.add(line.size)
    imprints = set()
    for foot in feet:
        if any(line.size in shared_sizes for line in foot):
            imprints.update(foot)
    return imprints


def _without_number(line: TextLine) -> str:
    return re.sub(r"\d+", "0", line.text)


def _foot(card: CardRegion) -> list[TextLine]:
    """The last row of a card, if it is at the very bottom and in the smallest type."""
    lines = loose_lines(card.items)
    if not lines:
        return []
    last = max(lines, key=lambda line: line.base)
    foot = [line for line in lines if on_one_baseline(line, last)]
    is_at_bottom = card.box.bottom - last.base < FOOT_SHARE * card.box.height
    is_smallest = last.size <= min(line.size for line in lines)
    return foot if is_at_bottom and is_smallest and len(foot) < len(lines) else []


def _titles(items: list[Item]) -> list[Title]:
    """Short runs of lines in one style, from the top down."""
    runs: list[Title] = []
    for line in sorted(loose_lines(items), key=lambda line: (round(line.box.top), line.box.left)):
        # A badge beside the first line of a title comes between that and the second.
        above = [run for run in runs[-2:] if _is_next_line(run[-1], line)]
        if above:
            above[0].append(line)
        else:
            runs.append([line])
    return [run for run in runs if _is_title(_text(run))]


def _is_next_line(above: TextLine, line: TextLine) -> bool:
    is_alike = above.style == line.style and above.text.isupper() == line.text.isupper()
    is_under = TIGHTEST_PITCH < (line.base - above.base) / line.size < WIDEST_PITCH
    return is_alike and is_under and line.box.left < above.box.right


def _is_title(text: str) -> bool:
    is_short = len(text.split()) <= MOST_TITLE_WORDS and _letter_count(text) > 1
    return is_short and not MARKER.match(text) and not text.endswith((".", ":", ","))


def _largest_and_highest(items: list[Item]) -> _Titles:
    """A first guess at one card's name and category."""
    titles = _titles(items)
    largest = max(titles, key=lambda title: title[0].size, default=[])
    other_lines = [line for line in lines_in(items) if line not in largest]
    if not other_lines:
        return _Titles([], [])
    worded = [line for line in other_lines if _letter_count(line.text) > MOST_BADGE_LETTERS]
    top = min((line.box.bottom for line in worded), default=0)
    at_top = []
    for title in titles:
        if title is not largest and not LABEL.match(_text(title)) and title[0].box.top <= top + title[0].size:
            at_top.append(title)
    return _Titles(largest, min(at_top, key=lambda title: title[0].box.left, default=[]))


def _names_and_categories(cards: list[list[Item]]) -> list[_Titles]:
    """The largest title is the name, unless that is shared among the cards and the title next to it is not."""
    guesses = [_largest_and_highest(items) for items in cards]
    names = [_text(guess.name) for guess in guesses if guess.name]
    categories = [_text(guess.category) for guess in guesses if guess.category]
    most_shared = MOST_CATEGORIES * len(names)
    if len(set(names)) <= most_shared and len(set(categories)) > len(set(names)):
        return [_Titles(guess.category, guess.name) if guess.category else guess for guess in guesses]
    if len(set(categories)) <= most_shared and len(categories) > len(names) / 2:
        return guesses
    return [_Titles(guess.name, []) for guess in guesses]
