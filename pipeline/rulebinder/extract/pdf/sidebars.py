"""Stage 4: a box with a title of its own interrupts the text around it, so it waits for that text's section to end."""

from collections.abc import Mapping
from itertools import groupby

from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.paragraphs import Passage, Piece


def with_sidebars_moved(
    pieces: list[Piece], levels: Mapping[Piece, int], boxes: Mapping[int, list[Box]]
) -> tuple[list[Piece], dict[Piece, int]]:
    """The pieces in their new order, and the headings' levels, with no sidebar above the heading that follows it."""

    def box_around(piece: Piece) -> tuple[int, Box] | None:
        inner = piece.lines[0].box if isinstance(piece, Passage) else piece.table.box
        return next(((piece.page, box) for box in boxes.get(piece.page, ()) if box.holds(inner)), None)

    ordered: list[Piece] = []
    waiting: list[Piece] = []
    settled = dict(levels)
    for box, group in groupby(pieces, key=box_around):
        run = list(group)
        if box and len(run) > 1 and run[0] in levels:
            waiting += run
            continue
        for piece in run:
            if piece in levels and waiting:
                drop = max(0, levels[piece] - levels[waiting[0]])
                settled |= {each: levels[each] + drop for each in waiting if each in levels}
                ordered, waiting = ordered + waiting, []
            ordered.append(piece)
    return ordered + waiting, settled
