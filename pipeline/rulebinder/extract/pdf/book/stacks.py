"""Lines that were drawn one under another, which are read in that order wherever a page is cut."""

from dataclasses import dataclass
from itertools import takewhile

from rulebinder.extract.pdf.geometry import Box, around, overlap
from rulebinder.extract.pdf.page.parts import Item, loose_lines
from rulebinder.extract.pdf.text.line import TextLine, joined, on_one_baseline
from rulebinder.extract.pdf.text.wording import LABEL

# The next line of a stack is no further down.
STACK_GAP = 0.75
# A gap is looked for in so many lines before and after, up to this far above and below.
NEAR_COUNT, NEAR_DISTANCE = 3, 2.6
# A tag beside a name is no wider than the first of these, and stands at least the second away from it.
WIDEST_TAG, TAG_GAP = 16, 2
# In points. A name is at least this much larger than its tag, if it is not bolder.
SIZE_STEP = 1
# A mark or a number has up to so many characters, and its text follows within a tab's width.
LONGEST_MARK, TAB = 5, 3
# Lines that end within this of each other end at a justified column's edge.
FLUSH = 0.1
# Two lines of ragged text can end at one point by chance.
FEWEST_FLUSH_LINES = 3


@dataclass(frozen=True, slots=True, eq=False)
class Stack:
    """A bar across the page is an empty stack."""

    items: list[Item]
    box: Box


def find_stacks(items: list[Item]) -> list[Stack]:
    edges = _justified_edges(items)
    runs: list[list[Item]] = []
    for item in with_gaps_closed(items):
        if runs and _is_next_line(runs[-1], item):
            runs[-1].append(item)
        else:
            runs.append([item])
    return [Stack(run, _box_within_column(run, edges)) for run in runs]


def _justified_edges(items: list[Item]) -> list[Box]:
    """For each justified column, the box of one of its full lines."""
    by_edges: dict[tuple[int, int], list[Box]] = {}
    for line in loose_lines(items):
        if line.text[0].islower():
            by_edges.setdefault((round(line.box.left), round(line.box.right)), []).append(line.box)
    return [boxes[0] for boxes in by_edges.values() if len(boxes) >= FEWEST_FLUSH_LINES]


def _box_within_column(run: list[Item], edges: list[Box]) -> Box:
    """TeX lets a line that it cannot break run on into the gutter, which must not join the columns."""
    box = around(item.box for item in run)
    reach = TAB * run[0].size
    for edge in edges:
        if abs(edge.left - box.left) < reach and edge.right < box.right < edge.right + reach:
            overfull = [item for item in run if item.box.right > edge.right + FLUSH * item.size]
            if len(overfull) == 1 or len(overfull) < len(run) / 2:
                return box._replace(right=edge.right)
    return box


def with_gaps_closed(items: list[Item]) -> list[Item]:
    """A gap is only a tab or a wide space, not a gutter, if a line nearby runs across it."""
    edges = _justified_edges(items)
    whole: list[Item] = []
    for at, item in enumerate(items):
        last = whole[-1] if whole else None
        if isinstance(item, TextLine) and isinstance(last, TextLine):
            nearby = [*whole[-NEAR_COUNT - 1 : -1], *items[at + 1 : at + NEAR_COUNT + 1]]
            if _is_one_line(last, item, nearby) or _fills_justified_line(last, items[at : at + NEAR_COUNT], edges):
                whole[-1] = joined(last, item)
                continue
        whole.append(item)
    return whole


def _is_tag(name: TextLine, line: TextLine) -> bool:
    """A label, a cost or a level, set well to the right of a name."""
    if line.box.left < name.box.right or line.box.width > WIDEST_TAG * line.size:
        return False
    if LABEL.match(line.text):
        return True
    is_bolder = not line.style.bold and all(word.style.bold for word in name.words)
    is_name = (is_bolder or name.size > line.size + SIZE_STEP) and len(name.text) > 2 and not name.text.endswith(":")
    return is_name and line.box.left - name.box.right > TAG_GAP * line.size


def _is_one_line(first: TextLine, second: TextLine, nearby: list[Item]) -> bool:
    gap = second.box.left - first.box.right
    if gap < 0 or not on_one_baseline(first, second) or _is_tag(first, second):
        return False
    if first.text.endswith(":") or (len(first.text) <= LONGEST_MARK and gap < TAB * first.size):
        return True
    for other in nearby:
        runs_across = other.box.left < first.box.right and other.box.right > second.box.left
        is_near = -overlap(other.box.down, first.box.down) < NEAR_DISTANCE * first.size
        if runs_across and is_near and abs(other.size - second.size) < SIZE_STEP:
            return True
    return False


def _fills_justified_line(first: TextLine, following: list[Item], edges: list[Box]) -> bool:
    """Whether a piece and those after it on its baseline reach from edge to edge of a justified column."""
    pieces = list(takewhile(lambda item: isinstance(item, TextLine) and on_one_baseline(first, item), following))
    if not pieces or pieces[0].box.left < first.box.right:
        return False
    second = pieces[0]
    if isinstance(second, TextLine) and _is_tag(first, second) and not second.text.endswith("-"):
        return False
    slack = FLUSH * first.size
    for edge in edges:
        ends_flush = any(abs(piece.box.right - edge.right) < slack for piece in pieces)
        if ends_flush and abs(first.box.left - edge.left) < slack:
            return True
    return False


def _is_next_line(run: list[Item], item: Item) -> bool:
    last = run[-1]
    if not (isinstance(item, TextLine) and isinstance(last, TextLine)):
        return False
    if on_one_baseline(last, item):
        return _is_tag(last, item)
    shares_width = any(overlap(above.box.across, item.box.across) > 0 for above in run[-2:])
    return shares_width and item.base > last.base and item.box.top - last.box.bottom < STACK_GAP * last.size
