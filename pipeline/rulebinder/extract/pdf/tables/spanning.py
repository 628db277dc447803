"""A header in two tiers, such as `Range` over `Near` and `Far`, in a table with no cell borders.

Its cells are not drawn in tidy rows, so it is read by their places alone. As in a ruled table, a cell that spans
several columns or both tiers belongs to the first of them.
"""

from itertools import pairwise
from typing import NamedTuple

from rulebinder.extract.pdf.geometry import Box, Span, straddles
from rulebinder.extract.pdf.tables.grid import FLUSH, columns_under
from rulebinder.extract.pdf.tables.rows import Strip
from rulebinder.extract.pdf.tables.table import Cell, Cells, lines_in_cells, row_text
from rulebinder.extract.pdf.text.line import TextLine, box_of, on_one_baseline
from rulebinder.extract.pdf.text.wording import ends_sentence

# A header stands no further above the body, and reaches no further past its sides.
WIDEST_TIER_GAP, OVERHANG = 2.2, 4
# A longer line is a sentence about the table.
MOST_LABEL_WORDS = 6
# Two tiers of wrapped labels come in up to this many strips.
MOST_HEADER_STRIPS = 6
# How much further off centre a cell may be, for each further column that it is taken to span.
WIDER_IS_LIKELIER = 0.5


class _TierFit(NamedTuple):
    """The columns that each line of the upper tier stands over, and how badly the lines fit them."""

    misfit: float
    spans: list[range]


def header_strips(earlier: list[Strip], body: Box) -> list[Strip]:
    """Those that come just before a table's body and are set alike, and so may be its header."""
    found: list[Strip] = []
    top = body.top
    for strip in reversed(earlier[-MOST_HEADER_STRIPS:]):
        style, box = earlier[-1].lines[-1].style, strip.box
        is_near = top - box.bottom < WIDEST_TIER_GAP * style.size and box.bottom < body.top + style.size
        is_over = max(body.left - box.left, box.right - body.right) < OVERHANG * style.size
        are_labels = all(line.style == style and _is_label(line) for line in strip.lines)
        if not (is_near and is_over and are_labels):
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
    stacks = [lines_in_cells(column) for column in zip(lower, *body, strict=True)]
    if not all(stacks) or not any(lower):
        return None
    columns = [box_of(stack).across for stack in stacks]
    # A cell that spans both tiers may be set halfway between them.
    lower_level = max(cell[0].box.y for cell in lower if cell)
    is_lower = [bool(cell) and cell[-1].base > lower_level for cell in lower]
    spans = _best_spans(upper, columns, _edges(stacks), is_lower)
    is_caption = len(spans) == 1 and spans[0].start == 0
    if not spans or is_caption:
        return None
    spanned = list(zip(upper, spans, strict=True))
    if not any(_is_spanning(line, span, lower, columns) for line, span in spanned):
        return None
    top: list[Cell] = [()] * len(lower)
    bottom: list[Cell] = [()] * len(lower)
    for at, cell in enumerate(lower):
        tier = bottom if is_lower[at] else top
        tier[at] = cell
    for line, span in spanned:
        at = span.start
        if len(span) == 1:  # One cell, wrapped.
            top[at], bottom[at] = (line, *lower[at]), ()
        else:
            top[at] = (line,)
    return [tuple(top), tuple(bottom)]


def _edges(stacks: list[list[TextLine]]) -> list[float]:
    """Where the unseen borders between the columns are likely to be, and those at the two ends."""
    boxes = [box_of(stack) for stack in stacks]
    edges = [boxes[0].left]
    for (before, box), stack in zip(pairwise(boxes), stacks[1:], strict=True):
        is_flush = all(line.box.left - box.left < FLUSH * line.size for line in stack)
        edges.append(box.left if is_flush else (before.right + box.left) / 2)
    last_gutter = boxes[-1].left - boxes[-2].right
    return [*edges, boxes[-1].right + last_gutter / 2]


def _best_spans(upper: list[TextLine], columns: list[Span], edges: list[float], is_lower: list[bool]) -> list[range]:
    """The columns that each line stands over, either flush with the first or in the middle of them all."""
    # The best fit of the lines so far, for each column that is the first one left free.
    best = {0: _TierFit(0, [])}
    for line in upper:
        touched = columns_under(line.box.across, columns)
        earlier, best = best, {}
        for stop in range(touched[-1] + 1, len(columns) + 1):
            fits = []
            for first_free, fit in earlier.items():
                for start in range(first_free, touched[0] + 1):
                    span = range(start, stop)
                    if len(span) == 1 or all(is_lower[start:stop]):
                        fits.append(_TierFit(fit.misfit + _misfit(line, span, columns, edges), [*fit.spans, span]))
            if fits:
                best[stop] = min(fits, key=lambda fit: fit.misfit)
    if not best:
        return []
    return min(best.values(), key=lambda fit: fit.misfit).spans


def _misfit(line: TextLine, span: range, columns: list[Span], edges: list[float]) -> float:
    is_flush = abs(line.box.left - columns[span.start][0]) < FLUSH * line.size
    middle = (edges[span.start] + edges[span.stop]) / 2
    off_centre = 0 if is_flush else abs(line.box.x - middle) / line.size
    return off_centre - WIDER_IS_LIKELIER * len(span)


def _is_spanning(line: TextLine, span: range, lower: Cells, columns: list[Span]) -> bool:
    """The first line of a wrapped label also stands over a label, with nothing to either side of it."""
    if len(span) == 1:
        return False
    under = [lower[at][0] for at in span if columns[at][0] <= line.box.x <= columns[at][1]]
    labels = row_text(lower)
    if not under or straddles(line.box.across, columns) or len(set(labels)) < len(labels):
        return True
    is_drawn_next = under[0].order == line.order + 1
    return not is_drawn_next and len(span) > 2 and line.box.width > under[0].box.width
