"""Tables' captions that have a printed number, such as `Table 3: Weather`."""

import re
from collections import Counter
from itertools import pairwise

from rulebinder.extract.pdf.book.pieces import Passage, Piece, PlacedTable

# A longer paragraph that starts so is about the table.
MOST_WORDS = 12

_NUMBER = r"[^\W\d_]{3,}\.? \d+(?:[.-]\d+)?"
_CAPTION = re.compile(rf"(?P<number>{_NUMBER}): (?=\S)")


def find_numbered_captions(pieces: list[Piece]) -> set[Piece]:
    """Like a page's number, a table's is print's way of finding it. It is taken off unless the text refers to it."""
    numbers: dict[Passage, str] = {}
    for piece, following in pairwise(piece for piece in pieces if not piece.is_note):
        if isinstance(piece, Passage) and isinstance(following, PlacedTable):
            match = _CAPTION.match(piece.lines[0].text)
            if match and len(piece.text.split()) <= MOST_WORDS and not piece.text.endswith("."):
                numbers[piece] = match["number"]
    # `Level 1: Cantrips` is no caption's number, though a table may follow it. One word numbers all the tables.
    words = {number.split()[0] for number in numbers.values()}
    tables = [piece for piece in pieces if isinstance(piece, PlacedTable)]
    if len(words) != 1 or len(set(numbers.values())) < max(2, len(numbers), len(tables) / 2):
        return set()
    mention = re.compile(rf"{re.escape(words.pop())} \d+(?:[.-]\d+)?")
    mentions: Counter[str] = Counter()
    for piece in pieces:
        if isinstance(piece, Passage):
            mentions.update(mention.findall(piece.text))
    for caption, number in numbers.items():
        if mentions[number] == 1:
            caption.lines[0] = caption.lines[0].without_start(len(number.replace(" ", "")) + len(":"))
    return set(numbers)
