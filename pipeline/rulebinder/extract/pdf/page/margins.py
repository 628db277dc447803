"""Notes in a margin. They are set aside first, because a note beside a line looks like a table's row."""

from itertools import pairwise

from rulebinder.extract.pdf.geometry import clusters, overlap
from rulebinder.extract.pdf.text.line import TextLine, box_of, commonest_style, on_one_baseline, words_in

# A note is in smaller type than the body, and much narrower.
NOTE_SCALE, NOTE_WIDTH_SHARE = 0.93, 0.62
# A few of the body's lines, such as titles, may reach into the margin.
MOST_INTRUDERS = 0.15
# A longer line is running text.
LONG_LINE = 18
# Small text that stands further apart than this is in different margins.
WIDEST_GAP = 6
# In a table's column, more than this share of the lines are drawn straight after their neighbour in the row.
SHARE_IN_ROWS = 0.6


def find_margins(lines: list[TextLine]) -> list[list[TextLine]]:
    """Narrow strips of smaller text, to the left or right of the body."""
    prose = [line for line in lines if line.box.width > LONG_LINE * line.size]
    if len(prose) < 2:
        return []
    size = commonest_style(words_in(prose)).size
    body = [line for line in lines if line.size >= NOTE_SCALE * size]
    measure = box_of(line for line in prose if line.size >= NOTE_SCALE * size)
    small = [line for line in lines if line.size < NOTE_SCALE * size and not measure.left < line.box.x < measure.right]
    margins = []
    for strip in clusters(small, lambda line: line.box.across, WIDEST_GAP * size):
        box = box_of(strip)
        intruders = [line for line in body if overlap(line.box.across, box.across) > 0]
        is_narrow = box.width < NOTE_WIDTH_SHARE * measure.width
        if is_narrow and len(intruders) <= MOST_INTRUDERS * len(body) and not _is_table_column(set(strip), lines):
            margins.append(sorted(strip, key=lambda line: line.order))
    return margins


def _is_table_column(strip: set[TextLine], lines: list[TextLine]) -> bool:
    """The outer column of a wide table in small type is drawn straight after its neighbour, row by row."""
    neighbours = []
    for first, second in pairwise(lines):
        if (first in strip) != (second in strip) and on_one_baseline(first, second):
            neighbours.append((first, second))
    in_one_size = [first for first, second in neighbours if first.size == second.size]
    return len(in_one_size) > 1 or len(neighbours) > max(2, SHARE_IN_ROWS * len(strip))
