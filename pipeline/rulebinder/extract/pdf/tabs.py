"""Stage 2: cells so tight that they were read as one line, parted where the rows around them start a cell."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.lines import LONE_MARKER, TextLine, line_of

ALIGNED = 0.03
NEAR_ROWS = 16
TALLEST_ROW = 4
ODD_SPACE = 0.045
WIDE_SPACE = 0.2
USUAL_SPACE = 0.26
LARGEST_SCALE = 1.15
FEWEST_WITNESSES = 2


def part_at_tabs(lines: list[TextLine]) -> list[TextLine]:
    """The lines, numbered afresh."""
    oddities = {line: _odd_spaces(line) for line in lines}
    starts = [
        (line.box.left, line)
        for before, line in pairwise(lines)
        if line.box.left > before.box.right and abs(line.base - before.base) < TALLEST_ROW * line.size
    ]
    starts += [(line.words[at].left, line) for line in lines for at, odd in oddities[line].items() if odd > WIDE_SPACE]
    by_place: dict[int, list[tuple[float, TextLine]]] = {}
    for left, line in starts:
        by_place.setdefault(round(left), []).append((left, line))
    parts = [part for line in lines for part in _parts(line, oddities[line], by_place)]
    return [replace(part, order=order) for order, part in enumerate(parts)]


def _odd_spaces(line: TextLine) -> dict[int, float]:
    """By how much the space before a word is wider than the line's usual one, for those that differ from it."""
    gaps = {at: (b.left - a.right) / line.size for at, (a, b) in enumerate(pairwise(line.words), 1) if b.spaced}
    if gaps and LONE_MARKER.fullmatch(line.text.partition(" ")[0]):
        del gaps[min(gaps)]
    # Fonts' spaces vary, so a line too short to show its own must differ by more.
    usual, least = (median(gaps.values()), ODD_SPACE) if len(gaps) > 2 else (USUAL_SPACE, 2 * ODD_SPACE)
    return {at: gap - usual for at, gap in gaps.items() if abs(gap - usual) > least}


def _parts(
    line: TextLine, oddities: dict[int, float], starts: dict[int, list[tuple[float, TextLine]]]
) -> Iterator[TextLine]:
    start = 0
    for at in oddities:
        left = line.words[at].left
        witnesses = sum(
            abs(other_left - left) < ALIGNED * line.size and 0 < abs(other.base - line.base) < NEAR_ROWS * line.size
            for near in (-1, 0, 1)
            for other_left, other in starts.get(round(left) + near, ())
            if other.size * LARGEST_SCALE > line.size
        )
        if witnesses >= FEWEST_WITNESSES:
            yield line_of(line.words[start:at], line.base, line.order)
            start = at
    yield line_of(line.words[start:], line.base, line.order) if start else line
