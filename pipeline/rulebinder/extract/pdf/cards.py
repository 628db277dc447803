"""Stage 4 for a deck: each card's name, category and text, told apart by comparing the cards with each other."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rulebinder.extract.pdf.columns import PageColumn, find_columns, with_gaps_closed
from rulebinder.extract.pdf.lines import TextLine, commonest_style, on_one_baseline
from rulebinder.extract.pdf.pages import CardRegion, Item, lines_in
from rulebinder.extract.pdf.paragraphs import MARKER, Piece, find_pieces, usual_pitches
from rulebinder.extract.pdf.wording import LABEL

FOOT_SHARE = 0.14
MOST_TITLE_WORDS = 9
TITLE_PITCH = 1.45
# A category is shared: there are at most this many for each card.
MOST_CATEGORIES = 0.7

_CONTINUED = re.compile(r"\(?\b(?:continued|cont(?:['’]?d)?\.?)\)|\((?:[2-9] ?(?:of|/) ?\d)\)", re.IGNORECASE)

Title = list[TextLine]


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
    copies: dict[tuple[str, ...], list[CardRegion]] = {}
    for card in cards:
        copies.setdefault(tuple(line.text for line in lines_in(card.items)), []).append(card)
    different = [same[0] for same in copies.values()]
    imprints = _imprints(different)
    titles = _names_and_categories([[item for item in card.items if item not in imprints] for card in different])
    faces: list[CardFace] = []
    for (card, *others), (name, category) in zip(copies.values(), titles, strict=True):
        pieces = _pieces(card, [item for item in card.items if item not in {*imprints, *name, *category}])
        repeats = [line for line in lines_in(card.items) if line in imprints]
        repeats += [line for other in others for line in lines_in(other.items)]
        face = CardFace(card, name, category, pieces, 1 + len(others), repeats)
        if faces and _goes_on(faces[-1], face):
            faces[-1].pieces += pieces
            faces[-1].repeats += [*name, *category, *repeats]
        else:
            faces.append(face)
    return {face.card: face for face in faces}


def _title_text(title: Title) -> str:
    return " ".join(line.text for line in title)


def _goes_on(first: CardFace, second: CardFace) -> bool:
    heads = [_title_text(second.name), _title_text(second.category)]
    heads += [line.text for line in lines_in(second.card.items)[:3]]
    is_same = _CONTINUED.sub("", heads[0]).strip() == re.sub(r" \(1 ?(?:of|/) ?\d\)", "", _title_text(first.name))
    return bool(first.name) and is_same and any(map(_CONTINUED.search, heads))


def _pieces(card: CardRegion, items: list[Item]) -> list[Piece]:
    if not items:
        return []
    size = commonest_style(word for line in lines_in(items) for word in line.words).size
    # A badge in a corner is not a column.
    is_one_column = all(lower.box.bottom > upper.box.top - 2 * size for upper, lower in pairwise(items))
    found = (
        [PageColumn(card.page, with_gaps_closed(items))] if is_one_column else find_columns(card.page, items, [], size)
    )
    columns = [replace(column, is_margin=False) for column in found]
    return find_pieces(columns, usual_pitches(columns))


def _imprints(cards: list[CardRegion]) -> set[TextLine]:
    """The small print along the foot of every card, such as the game's name and the card's number."""
    feet = []
    for card in cards:
        lines = [item for item in card.items if isinstance(item, TextLine)]
        last = max(lines, key=lambda line: line.base, default=None)
        if last and card.box.bottom - last.base < FOOT_SHARE * card.box.height:
            foot = [line for line in lines if on_one_baseline(line, last)]
            if len(foot) < len(lines) and last.size <= min(line.size for line in lines):
                feet.append(foot)
    counts = Counter(text for foot in feet for text in {re.sub(r"\d+", "0", line.text) for line in foot})
    shared = [
        text for text, count in counts.items() if count > max(1, len(cards) / 2) and re.search(r"[^\W\d]{3}", text)
    ]
    sizes = {line.size for foot in feet for line in foot if re.sub(r"\d+", "0", line.text) in shared}
    return {line for foot in feet if any(line.size in sizes for line in foot) for line in foot}


def _titles(items: list[Item]) -> list[Title]:
    """Short runs of lines in one style, from the top down."""
    runs: list[Title] = []
    lines = sorted((item for item in items if isinstance(item, TextLine)), key=lambda x: (round(x.box.top), x.box.left))
    for line in lines:
        above = next((run for run in runs[-2:] if _is_next_line(run[-1], line)), None)
        if above:
            above.append(line)
        else:
            runs.append([line])
    return [run for run in runs if _is_title(run)]


def _is_next_line(above: TextLine, line: TextLine) -> bool:
    is_alike = above.style == line.style and above.text.isupper() == line.text.isupper()
    return is_alike and 0.5 < (line.base - above.base) / line.size < TITLE_PITCH and line.box.left < above.box.right


def _is_title(run: Title) -> bool:
    text = _title_text(run)
    is_short = len(text.split()) <= MOST_TITLE_WORDS and sum(map(str.isalpha, text)) > 1
    return is_short and not MARKER.match(text) and not text.endswith((".", ":", ","))


def _names_and_categories(cards: list[list[Item]]) -> list[tuple[Title, Title]]:
    """The largest title is the name, unless that is shared among the cards and the title next to it is not."""
    pairs: list[tuple[Title, Title]] = []
    for items in cards:
        titles = _titles(items)
        largest = max(titles, key=lambda title: title[0].size, default=[])
        others = [title for title in titles if title is not largest and not LABEL.match(_title_text(title))]
        lines = [line for line in lines_in(items) if line not in largest]
        highest = min((line.box.bottom for line in lines if sum(map(str.isalpha, line.text)) > 3), default=0)
        level = [title for title in others if title[0].box.top <= highest + title[0].size]
        pairs.append((largest, min(level, key=lambda title: title[0].box.left, default=[])) if lines else ([], []))
    firsts, seconds = ({_title_text(pair[side]) for pair in pairs if pair[side]} for side in (0, 1))
    named = sum(bool(name) for name, _ in pairs)
    if len(firsts) <= MOST_CATEGORIES * named and len(seconds) > len(firsts):
        return [(second, first) if second else (first, []) for first, second in pairs]
    has_categories = len(seconds) <= MOST_CATEGORIES * named and sum(bool(second) for _, second in pairs) > named / 2
    return pairs if has_categories else [(first, []) for first, _ in pairs]
