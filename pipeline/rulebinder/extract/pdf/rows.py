"""Stage 3: rows of cells, told from columns of prose by the order of drawing.

Typesetters draw a table across, cell by cell, but prose down, column by column. So a step to the right marks a row,
and the lines drawn between two such steps are one wrapped cell.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from rulebinder.extract.pdf.geometry import Box, around, clusters, overlap
from rulebinder.extract.pdf.lines import TextLine, on_one_baseline
from rulebinder.extract.pdf.wording import ends_sentence

LINE_PITCHES = (0.6, 1.75)
PARAGRAPH_PITCH = 2.3
LEVEL = 0.35
MOST_CELL_LINES = 14
CELL_WIDTH = 22
FEWEST_STACKED = 4
LARGEST_SIZE_RATIO = 1.45


@dataclass(frozen=True, eq=False)
class Strip:
    """Cells side by side, or one line that has nothing beside it."""

    cells: list[list[TextLine]]

    @property
    def lines(self) -> list[TextLine]:
        return [line for cell in self.cells for line in cell]

    @cached_property
    def box(self) -> Box:
        return box_of(self.lines)

    @cached_property
    def size(self) -> float:
        return max(self.lines, key=lambda line: len(line.text)).size

    @property
    def is_row(self) -> bool:
        return len(self.cells) > 1


def box_of(lines: list[TextLine]) -> Box:
    return around(line.box for line in lines)


def find_strips(lines: list[TextLine], dividers: list[Box]) -> list[Strip]:
    """Every line, in drawing order. `dividers` are rules and the edges of shading, which no cell crosses."""
    strips: list[Strip] = []
    taken = at = 0
    while at + 1 < len(lines):
        cells = _row_at(lines, taken, at, dividers) if lines[at + 1].box.left >= lines[at].box.right else None
        if cells:
            start = at + 1 - len(cells[0])
            strips += [*(Strip([[line]]) for line in lines[taken:start]), Strip(cells)]
            taken = at = start + sum(map(len, cells))
        else:
            at += 1
    return strips + [Strip([[line]]) for line in lines[taken:]]


def is_divided(upper: Box, lower: Box, dividers: list[Box]) -> bool:
    """An underline is no longer than its words, and so divides nothing."""
    left, right = min(upper.left, lower.left), max(upper.right, lower.right)
    return any(
        upper.y < rule.y < lower.y
        and rule.left <= left + 1
        and right - 1 <= rule.right
        and rule.width > upper.width + 3
        for rule in dividers
    )


def _wraps(upper: TextLine, lower: TextLine, dividers: list[Box], pitch: float = LINE_PITCHES[1]) -> bool:
    return (
        LINE_PITCHES[0] < (lower.base - upper.base) / upper.size < pitch
        and overlap(upper.box.across, lower.box.across) > 0
        and _alike_in_size(upper, lower, 1.15)
        and not is_divided(upper.box, lower.box, dividers)
    )


def _alike_in_size(first: TextLine, second: TextLine, ratio: float = LARGEST_SIZE_RATIO) -> bool:
    return max(first.size, second.size) <= ratio * min(first.size, second.size)


def _row_at(lines: list[TextLine], earliest: int, at: int, dividers: list[Box]) -> list[list[TextLine]] | None:
    """The row whose first cell ends with line `at`."""
    above = [lines[at]]
    for line in reversed(lines[max(earliest, at - MOST_CELL_LINES - 1) : at]):
        if line.box.right > lines[at + 1].box.left or not _wraps(line, above[0], dividers):
            break
        above.insert(0, line)
    others = _later_cells(lines, at + 1, above, dividers)
    if not others:
        return None
    rest = box_of([line for cell in others for line in cell])
    # A first cell that is taller than the others, and centred with them, starts as far above as it ends below.
    overhang = max(0.0, above[-1].box.bottom - rest.bottom)
    slack = LEVEL * above[-1].size
    first = [line for line in above if line.box.top >= rest.top - slack] or above[-1:]
    centred = [line for line in above if line.box.top >= rest.top - overhang - slack]
    if centred and abs(box_of(centred).y - rest.y) < slack and centred[0].style == above[-1].style:
        first = centred
    own = box_of(first)
    is_aligned = min(abs(own.top - rest.top), abs(own.y - rest.y), abs(own.bottom - rest.bottom)) < 2 * slack
    return [first, *others] if is_aligned and max(map(len, [first, *others])) <= MOST_CELL_LINES else None


def _later_cells(lines: list[TextLine], at: int, first: list[TextLine], dividers: list[Box]) -> list[list[TextLine]]:
    cells: list[list[TextLine]] = []
    left_edge, band = first[-1].box.right, box_of(first)
    while at < len(lines) and lines[at].box.left >= left_edge and _alike_in_size(lines[at], first[-1]):
        cell = [lines[at]]
        for line in lines[at + 1 : at + MOST_CELL_LINES + 1]:
            pitch = PARAGRAPH_PITCH if ends_sentence(cell[-1].text) else LINE_PITCHES[1]
            ends_header = first[-1].style.bold and cell[-1].style.bold and not line.style.bold and len(cells) > 0
            if ends_header or line.box.left < left_edge or not _wraps(cell[-1], line, dividers, pitch):
                break
            cell.append(line)
        box = box_of(cell)
        at += len(cell)
        if overlap(box.down, band.down) <= 0 or _is_passed_by(cell, first[-1], lines[at : at + 1]):
            break
        cells.append(cell)
        left_edge, band = box.right, around([band, box])
    return cells


def _is_passed_by(cell: list[TextLine], first: TextLine, following: list[TextLine]) -> bool:
    """A note in the margin is drawn like a cell, but the text beside it goes on without waiting for it to end."""
    return any(
        line.box.right < cell[0].box.left and first.base < line.base < cell[-1].base + LEVEL * line.size
        for line in following
    )


def drawn_across(lines: list[TextLine]) -> list[TextLine]:
    """The lines, with any table that was made of one text frame for each column put in the order of its rows."""
    stacks: list[list[TextLine]] = []
    for line in lines:
        if stacks and _wraps(stacks[-1][-1], line, [], PARAGRAPH_PITCH) and line.box.width < CELL_WIDTH * line.size:
            stacks[-1].append(line)
        else:
            stacks.append([line])
    groups: list[list[list[TextLine]]] = []
    for stack in stacks:
        if groups and _are_level(groups[-1][-1], stack):
            groups[-1].append(stack)
        else:
            groups.append([stack])
    ordered = []
    for group in groups:
        # Columns of names alone are one long list, not a table.
        is_table = len(group) > 1 and len(set(map(_is_figures, group))) > 1
        together = [line for stack in group for line in stack]
        rows = clusters(together, lambda line: (line.box.y, line.base)) if is_table else [together]
        ordered += [line for row in rows for line in sorted(row, key=lambda line: line.order)]
    return [line if line.order == order else replace(line, order=order) for order, line in enumerate(ordered)]


def _are_level(left: list[TextLine], right: list[TextLine]) -> bool:
    if min(len(left), len(right)) < FEWEST_STACKED or not on_one_baseline(left[-1], right[-1]):
        return False
    beside = [line for line in left if any(on_one_baseline(line, other) for other in right)]
    return len(beside) >= max(len(left) - 2, len(right) - 1) and box_of(beside).right < box_of(right).left


def _is_figures(stack: list[TextLine]) -> bool:
    return sum(len(line.words) < 3 and any(map(str.isdigit, line.text)) for line in stack) > 0.7 * len(stack)
