"""Rows of cells, told from columns of prose by the order of drawing.

Typesetters draw a table across, cell by cell, but prose down, column by column. So a step to the right marks a row,
and the lines drawn between two such steps are one wrapped cell.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from rulebinder.extract.pdf.geometry import Box, around, clusters, overlap
from rulebinder.extract.pdf.tables.table import Cells, lines_in_cells
from rulebinder.extract.pdf.text.line import TextLine, box_of, on_one_baseline
from rulebinder.extract.pdf.text.wording import ends_sentence

# The distance between the baselines of one cell: at least, at most, and at most between two of its paragraphs.
TIGHTEST_PITCH, WIDEST_PITCH, PARAGRAPH_PITCH = 0.6, 1.75, 2.3
# The tops, middles or bottoms of a row's cells agree to within this.
LEVEL = 0.35
# A taller or a wider stack of lines is a column of prose.
MOST_CELL_LINES, WIDEST_CELL = 14, 22
# How much the sizes of type may differ within a cell, and within a row.
CELL_SIZE_RATIO, ROW_SIZE_RATIO = 1.15, 1.45
# In points. A rule may stop just short of the text, and an underline runs only just past it.
RULE_SHORTFALL, UNDERLINE_OVERRUN = 1, 3
# Fewer lines than this can stand level with each other by chance.
FEWEST_STACKED = 4
# A column of figures has them in this share of its lines, with at most a unit beside each.
SHARE_OF_FIGURES, MOST_FIGURE_WORDS = 0.7, 2


@dataclass(frozen=True, eq=False)
class Strip:
    """Cells side by side, or one line that has nothing beside it."""

    cells: list[list[TextLine]]

    @property
    def lines(self) -> list[TextLine]:
        return lines_in_cells(self.cells)

    @cached_property
    def box(self) -> Box:
        return box_of(self.lines)

    @cached_property
    def size(self) -> float:
        return max(self.lines, key=lambda line: len(line.text)).size

    @property
    def is_row(self) -> bool:
        return len(self.cells) > 1

    def as_row(self) -> Cells:
        return tuple(map(tuple, self.cells))

    def gap_under(self, upper: "Strip") -> float:
        return (self.box.top - upper.box.bottom) / self.size


def find_strips(lines: list[TextLine], dividers: list[Box]) -> list[Strip]:
    """Every line, in drawing order. `dividers` are rules and the edges of shading, which no cell crosses."""
    strips: list[Strip] = []
    taken = at = 0
    while at + 1 < len(lines):
        steps_right = lines[at + 1].box.left >= lines[at].box.right
        cells = _row_at(lines, taken, at, dividers) if steps_right else None
        if cells:
            start = at + 1 - len(cells[0])
            strips += [Strip([[line]]) for line in lines[taken:start]]
            strips.append(Strip(cells))
            taken = at = start + sum(map(len, cells))
        else:
            at += 1
    return strips + [Strip([[line]]) for line in lines[taken:]]


def is_divided(upper: Box, lower: Box, dividers: list[Box]) -> bool:
    """An underline is no longer than its words, and so divides nothing."""
    left, right = min(upper.left, lower.left), max(upper.right, lower.right)
    top, bottom = upper.y, lower.y
    for rule in dividers:
        if not top < rule.top < bottom:
            continue
        spans_both = rule.left <= left + RULE_SHORTFALL and right - RULE_SHORTFALL <= rule.right
        if spans_both and rule.width > upper.width + UNDERLINE_OVERRUN:
            return True
    return False


def _wraps(upper: TextLine, lower: TextLine, dividers: list[Box], widest_pitch: float = WIDEST_PITCH) -> bool:
    return (
        TIGHTEST_PITCH < (lower.base - upper.base) / upper.size < widest_pitch
        and overlap(upper.box.across, lower.box.across) > 0
        and _alike_in_size(upper, lower, CELL_SIZE_RATIO)
        and not is_divided(upper.box, lower.box, dividers)
    )


def _alike_in_size(first: TextLine, second: TextLine, ratio: float) -> bool:
    return max(first.size, second.size) <= ratio * min(first.size, second.size)


def _row_at(lines: list[TextLine], earliest: int, at: int, dividers: list[Box]) -> list[list[TextLine]] | None:
    """The row whose first cell ends with line `at`."""
    stack = [lines[at]]
    for line in reversed(lines[max(earliest, at - MOST_CELL_LINES - 1) : at]):
        if line.box.right > lines[at + 1].box.left or not _wraps(line, stack[0], dividers):
            break
        stack.insert(0, line)
    later_cells = _later_cells(lines, at + 1, stack, dividers)
    if not later_cells:
        return None
    rest = box_of(lines_in_cells(later_cells))
    slack = LEVEL * stack[-1].size
    first_cell = _first_cell(stack, rest, slack)
    own = box_of(first_cell)
    misalignment = min(abs(own.top - rest.top), abs(own.y - rest.y), abs(own.bottom - rest.bottom))
    cells = [first_cell, *later_cells]
    if misalignment >= 2 * slack or max(map(len, cells)) > MOST_CELL_LINES:
        return None
    return cells


def _first_cell(stack: list[TextLine], rest: Box, slack: float) -> list[TextLine]:
    """Those of the stacked lines that stand level with the rest of the row."""
    # A first cell that is taller than the others, and centred with them, starts as far above as it ends below.
    overhang = max(0.0, stack[-1].box.bottom - rest.bottom)
    centred = [line for line in stack if line.box.top >= rest.top - overhang - slack]
    if centred and abs(box_of(centred).y - rest.y) < slack and centred[0].style == stack[-1].style:
        return centred
    return [line for line in stack if line.box.top >= rest.top - slack] or stack[-1:]


def _later_cells(lines: list[TextLine], at: int, first: list[TextLine], dividers: list[Box]) -> list[list[TextLine]]:
    cells: list[list[TextLine]] = []
    left_edge, band = first[-1].box.right, box_of(first)
    while at < len(lines) and lines[at].box.left >= left_edge and _alike_in_size(lines[at], first[-1], ROW_SIZE_RATIO):
        cell = [lines[at]]
        may_be_header = first[-1].style.bold and len(cells) > 0
        for line in lines[at + 1 : at + MOST_CELL_LINES + 1]:
            pitch = PARAGRAPH_PITCH if ends_sentence(cell[-1].text) else WIDEST_PITCH
            ends_header = may_be_header and cell[-1].style.bold and not line.style.bold
            if ends_header or line.box.left < left_edge or not _wraps(cell[-1], line, dividers, pitch):
                break
            cell.append(line)
        box = box_of(cell)
        at += len(cell)
        if overlap(box.down, band.down) <= 0 or (at < len(lines) and _is_passed_by(cell, first[-1], lines[at])):
            break
        cells.append(cell)
        left_edge, band = box.right, around([band, box])
    return cells


def _is_passed_by(cell: list[TextLine], first: TextLine, following: TextLine) -> bool:
    """A note in the margin is drawn like a cell, but the text beside it goes on without waiting for it to end."""
    is_level = first.base < following.base < cell[-1].base + LEVEL * following.size
    return is_level and following.box.right < cell[0].box.left


def drawn_across(lines: list[TextLine]) -> list[TextLine]:
    """The lines, with any table that was made of one text frame for each column put in the order of its rows."""
    stacks: list[list[TextLine]] = []
    for line in lines:
        if stacks and _wraps(stacks[-1][-1], line, [], PARAGRAPH_PITCH) and line.box.width < WIDEST_CELL * line.size:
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
        together = lines_in_cells(group)
        # Columns of names alone are one long list, not a table.
        is_table = len(group) > 1 and len(set(map(_is_figures, group))) > 1
        rows = clusters(together, lambda line: (line.box.y, line.base)) if is_table else [together]
        for row in rows:
            ordered += sorted(row, key=lambda line: line.order)
    return [line if line.order == order else replace(line, order=order) for order, line in enumerate(ordered)]


def _are_level(left: list[TextLine], right: list[TextLine]) -> bool:
    """The left stack may start with a title and a header, and the right one with a header."""
    if min(len(left), len(right)) < FEWEST_STACKED or not on_one_baseline(left[-1], right[-1]):
        return False
    beside = [line for line in left if any(on_one_baseline(line, other) for other in right)]
    return len(beside) >= max(len(left) - 2, len(right) - 1) and box_of(beside).right < box_of(right).left


def _is_figures(stack: list[TextLine]) -> bool:
    figures = [line for line in stack if len(line.words) <= MOST_FIGURE_WORDS and any(map(str.isdigit, line.text))]
    return len(figures) > SHARE_OF_FIGURES * len(stack)
