"""A box with a title of its own interrupts the text around it, so it waits for that text's section to end."""

from collections.abc import Mapping
from itertools import groupby

from rulebinder.extract.pdf.book.pieces import Passage, Piece
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.text.wording import ends_sentence


def with_sidebars_moved(pieces: list[Piece], levels: dict[Piece, int], boxes: Mapping[int, list[Box]]) -> list[Piece]:
    """The pieces in their new order. `levels` is changed, so that no sidebar is above the heading that follows it."""
    ordered: list[Piece] = []
    waiting: list[Piece] = []
    is_in_sidebar = False
    for box, group in groupby(pieces, key=lambda piece: _box_around(piece, boxes)):
        run = list(group)
        # A box that a column's end cuts in two goes on in another, with no title.
        is_rest = is_in_sidebar and run[0] not in levels
        if box is not None and (is_rest or _is_sidebar(run, levels)):
            waiting += run
            is_in_sidebar = True
            continue
        for piece in run:
            if is_in_sidebar and piece not in levels and _is_set_like_sidebar(piece, waiting, ordered):
                waiting.append(piece)
                continue
            is_in_sidebar = False
            if piece in levels and waiting:
                _lower_to(levels[piece], waiting, levels)
                ordered += waiting
                waiting = []
            ordered.append(piece)
    return ordered + waiting


def _box_around(piece: Piece, boxes: Mapping[int, list[Box]]) -> tuple[int, Box] | None:
    inner = piece.lines[0].box if isinstance(piece, Passage) else piece.table.box
    for box in boxes.get(piece.page, ()):
        if box.holds(inner):
            return piece.page, box
    return None


def _is_sidebar(run: list[Piece], levels: dict[Piece, int]) -> bool:
    """A box around a title and its subtitle alone is the head of the text below it."""
    has_text = any(not isinstance(piece, Passage) or ends_sentence(piece.text) for piece in run if piece not in levels)
    return run[0] in levels and has_text


def _is_set_like_sidebar(piece: Piece, sidebar: list[Piece], main: list[Piece]) -> bool:
    """Where a box's second half is not seen, its type may still tell it from the text that it interrupts."""
    last, last_of_main = sidebar[-1], main[-1] if main else None
    if not (isinstance(piece, Passage) and isinstance(last, Passage) and isinstance(last_of_main, Passage)):
        return False
    own, of_sidebar, of_main = ((each.style.family, each.style.size) for each in (piece, last, last_of_main))
    return own == of_sidebar != of_main


def _lower_to(level: int, sidebars: list[Piece], levels: dict[Piece, int]) -> None:
    steps = max(0, level - levels[sidebars[0]])
    for piece in sidebars:
        if piece in levels:
            levels[piece] += steps
