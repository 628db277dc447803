"""Cells so tight that they were read as one line, parted where the rows around them start a cell."""

from dataclasses import replace
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.text.line import LONE_MARKER, TextLine

# Cells of one column start within this of each other, and a tab stop holds for about this far up and down.
ALIGNED, NEAR_ROWS = 0.03, 16
# Two cells of one row may have their baselines this far apart.
TALLEST_ROW = 4
# A space may be a tab if it differs from its line's usual one by the first figure, and surely is by the second.
ODD_SPACE, WIDE_SPACE = 0.045, 0.2
# The space of a usual font, for a line with too few to show its own.
USUAL_SPACE = 0.26
# Text that is this much larger than a table's is a title, and is not parted by the table's tab stops.
LARGEST_SCALE = 1.15
# One word can start under a cell by chance.
FEWEST_WITNESSES = 2

# The cells that start near each whole point across the page, each with its exact start.
CellStarts = dict[int, list[tuple[float, TextLine]]]


def part_at_tabs(lines: list[TextLine]) -> list[TextLine]:
    """The lines, numbered afresh."""
    odd_spaces = {line: _odd_spaces(line) for line in lines}
    cell_starts = _cell_starts(lines, odd_spaces)
    parts = []
    for line in lines:
        tabs = [at for at in odd_spaces[line] if _is_at_tab_stop(line, line.words[at].left, cell_starts)]
        parts += line.divided(tabs)
    return [replace(part, order=order) for order, part in enumerate(parts)]


def _odd_spaces(line: TextLine) -> dict[int, float]:
    """By how much the space before a word is wider than the line's usual one, for those that differ from it."""
    gaps = {}
    for at, (before, word) in enumerate(pairwise(line.words), 1):
        if word.spaced:
            gaps[at] = (word.left - before.right) / line.size
    if gaps and LONE_MARKER.fullmatch(line.text.partition(" ")[0]):
        del gaps[min(gaps)]
    if len(gaps) > 2:
        usual, least = median(gaps.values()), ODD_SPACE
    else:
        usual, least = USUAL_SPACE, 2 * ODD_SPACE  # Fonts' spaces vary, so it must differ by more.
    return {at: gap - usual for at, gap in gaps.items() if abs(gap - usual) > least}


def _cell_starts(lines: list[TextLine], odd_spaces: dict[TextLine, dict[int, float]]) -> CellStarts:
    starts = []
    for before, line in pairwise(lines):
        if line.box.left > before.box.right and abs(line.base - before.base) < TALLEST_ROW * line.size:
            starts.append((line.box.left, line))
    for line in lines:
        starts += [(line.words[at].left, line) for at, excess in odd_spaces[line].items() if excess > WIDE_SPACE]
    by_point: CellStarts = {}
    for left, line in starts:
        by_point.setdefault(round(left), []).append((left, line))
    return by_point


def _is_at_tab_stop(line: TextLine, left: float, cell_starts: CellStarts) -> bool:
    witnesses = 0
    for point in range(round(left) - 1, round(left) + 2):
        for other_left, other in cell_starts.get(point, ()):
            is_aligned = abs(other_left - left) < ALIGNED * line.size
            is_near = 0 < abs(other.base - line.base) < NEAR_ROWS * line.size
            if is_aligned and is_near and other.size * LARGEST_SCALE > line.size:
                witnesses += 1
    return witnesses >= FEWEST_WITNESSES
