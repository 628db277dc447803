"""Stage 3: a header in two tiers, such as `Range` over `Near` and `Far`, in a table with no cell borders.

Its cells are not drawn in tidy rows, so it is read by their places alone. As in a ruled table, a cell that spans
several columns or both tiers belongs to the first of them.
"""

from itertools import pairwise
from operator import itemgetter

from rulebinder.extract.pdf.geometry import Box, Span, overlap, straddles
from rulebinder.extract.pdf.lines import TextLine, on_one_baseline
from rulebinder.extract.pdf.rows import Strip, box_of
from rulebinder.extract.pdf.tables import Cells, row_text
from rulebinder.extract.pdf.wording import ends_sentence

WIDEST_TIER_GAP = 2.2
MOST_LABEL_WORDS = 6
MOST_HEAD_STRIPS = 6
OVERHANG = 4
FLUSH = 0.05
# How much further off centre a cell may be, for each further column that it is taken to span.
WIDER_IS_LIKELIER = 0.5


def header_strips(earlier: list[Strip], body: Box) -> list[Strip]:
    """Those that come just before a table's body and are set alike, and so may be its header."""
    found: list[Strip] = []
    top = body.top
    for strip in reversed(earlier[-MOST_HEAD_STRIPS:]):
        style, box = earlier[-1].lines[-1].style, strip.box
        is_near = top - box.bottom < WIDEST_TIER_GAP * style.size and box.bottom < body.top + style.size
        is_over = max(body.left - box.left, box.right - body.right) < OVERHANG * style.size
        if not (is_near and is_over and all(line.style == style and _is_label(line) for line in strip.lines)):
            break
        found.insert(0, strip)
        top = min(top, box.top)
    return found


def _is_label(line: TextLine) -> bool:
    return len(line.text.split()) <= MOST_LABEL_WORDS and not ends_sentence(line.text)


def upper_tier(lines: list[TextLine]) -> list[TextLine]:
    highest = min(lines, key=lambda line: line.base)
    return sorted((line for line in lines if on_one_baseline(line, highest)), key=lambda line: line.box.left)


def two_tiers(upper: list[TextLine], lower: Cells, body: list[Cells]) -> list[Cells] | None:
    """The header's two rows, if any of the `upper` lines spans columns. `lower` is the rest of the header."""
    stacks = [[line for cell in column for line in cell] for column in zip(lower, *body, strict=True)]
    if not all(stacks) or not any(lower):
        return None
    columns = [box_of(stack).across for stack in stacks]
    # A cell that spans both tiers may be set halfway between them.
    level = max(cell[0].box.y for cell in lower if cell)
    labelled = [bool(cell) and cell[-1].base > level for cell in lower]
    spans = _spans(upper, columns, _edges(stacks), labelled)
    if not spans or (len(upper) == 1 and spans[0].start == 0):  # A caption.
        return None
    if not any(
        len(span) > 1 and _is_spanning(line, span, lower, columns) for line, span in zip(upper, spans, strict=True)
    ):
        return None
    top = [() if is_low else cell for cell, is_low in zip(lower, labelled, strict=True)]
    bottom = [cell if is_low else () for cell, is_low in zip(lower, labelled, strict=True)]
    for line, span in zip(upper, spans, strict=True):
        at = span.start
        if len(span) == 1:  # One cell, wrapped.
            top[at], bottom[at] = (line, *lower[at]), ()
        else:
            top[at] = (line,)
    return [tuple(top), tuple(bottom)]


def _edges(stacks: list[list[TextLine]]) -> list[float]:
    """Where the unseen borders between the columns are likely to be, and those at the two ends."""
    boxes = list(map(box_of, stacks))
    edges = [boxes[0].left]
    for (before, box), stack in zip(pairwise(boxes), stacks[1:], strict=True):
        is_flush = all(line.box.left - box.left < FLUSH * line.size for line in stack)
        edges.append(box.left if is_flush else (before.right + box.left) / 2)
    return [*edges, boxes[-1].right + (boxes[-1].left - boxes[-2].right) / 2]


def _spans(upper: list[TextLine], columns: list[Span], edges: list[float], labelled: list[bool]) -> list[range]:
    """The columns that each line stands over, either flush with the first or in the middle of them all."""

    def touched(line: TextLine) -> list[int]:
        shares = [overlap(line.box.across, column) for column in columns]
        return [at for at, share in enumerate(shares) if share > 0] or [shares.index(max(shares))]

    def misfit(line: TextLine, span: range) -> float:
        is_flush = abs(line.box.left - columns[span.start][0]) < FLUSH * line.size
        off_centre = 0 if is_flush else abs(line.box.x - (edges[span.start] + edges[span.stop]) / 2) / line.size
        return off_centre - WIDER_IS_LIKELIER * len(span)

    # The best fit of the lines so far, for each column that is the first one left free.
    best: dict[int, tuple[float, list[range]]] = {0: (0, [])}
    for line in upper:
        own, earlier, best = touched(line), best, {}
        for stop in range(own[-1] + 1, len(columns) + 1):
            fits = [
                (cost + misfit(line, span), [*spans, span])
                for free, (cost, spans) in earlier.items()
                for span in (range(start, stop) for start in range(free, own[0] + 1))
                if len(span) == 1 or all(labelled[span.start : stop])
            ]
            best |= {stop: min(fits, key=itemgetter(0))} if fits else {}
    return min(best.values(), key=itemgetter(0))[1] if best else []


def _is_spanning(line: TextLine, span: range, lower: Cells, columns: list[Span]) -> bool:
    """The first line of a wrapped label also stands over a label, with nothing to either side of it."""
    under = next((lower[at][0] for at in span if columns[at][0] <= line.box.x <= columns[at][1]), None)
    labels = row_text(lower)
    if under is None or straddles(line.box.across, columns) or len(set(labels)) < len(labels):
        return True
    return under.order != line.order + 1 and len(span) > 2 and line.box.width > under.box.width
