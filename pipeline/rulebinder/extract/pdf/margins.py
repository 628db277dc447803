"""Stage 3: notes in a margin. They are set aside first, because a note beside a line looks like a table's row."""

from itertools import pairwise

from rulebinder.extract.pdf.geometry import around, clusters, overlap
from rulebinder.extract.pdf.lines import TextLine, commonest_style, on_one_baseline

NOTE_SCALE = 0.93
NOTE_WIDTH_SHARE = 0.62
MOST_INTRUDERS = 0.15
LONG_LINE = 18
CELL_GAP = 6


def find_margins(lines: list[TextLine]) -> list[list[TextLine]]:
    """Narrow strips of smaller text, to the left or right of the body."""
    prose = [line for line in lines if line.box.width > LONG_LINE * line.size]
    if len(prose) < 2:
        return []
    size = commonest_style(word for line in prose for word in line.words).size
    body = [line for line in lines if line.size >= NOTE_SCALE * size]
    measure = around(line.box for line in prose if line.size >= NOTE_SCALE * size)
    small = [line for line in lines if line.size < NOTE_SCALE * size and not measure.left < line.box.x < measure.right]
    margins = []
    for strip in clusters(small, lambda line: line.box.across, CELL_GAP * size):
        box, inside = around(line.box for line in strip), set(strip)
        intruders = sum(overlap(line.box.across, box.across) > 0 for line in body)
        # The outer column of a wide table in small type is drawn straight after its neighbour, row by row.
        neighbours = [(a, b) for a, b in pairwise(lines) if (a in inside) != (b in inside) and on_one_baseline(a, b)]
        is_column = sum(a.size == b.size for a, b in neighbours) > 1 or len(neighbours) > max(2, 0.6 * len(strip))
        if box.width < NOTE_WIDTH_SHARE * measure.width and intruders <= MOST_INTRUDERS * len(body) and not is_column:
            margins.append(sorted(strip, key=lambda line: line.order))
    return margins
