"""A table on a page, and how its pieces on different pages or columns go together."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.geometry import Box, Span, overlap
from rulebinder.extract.pdf.text.line import TextLine, commonest_style, words_in

Cell = tuple[TextLine, ...]
Cells = tuple[Cell, ...]

# So many rows are enough to show how a table's body is set.
SAMPLE_ROWS = 6
HEADER_TIERS = 2
# In points. Two pieces of one table have type of one size, and columns that overlap by more than a hair.
SAME_SIZE, LEAST_OVERLAP = 0.6, 1


@dataclass(frozen=True, slots=True, eq=False)
class PageTable:
    """`is_sure` is false for a row or two that count as a table only if they prove to be a piece of one."""

    rows: tuple[Cells, ...]
    columns: tuple[Span, ...]
    box: Box
    is_ruled: bool
    is_sure: bool = True

    def lines(self) -> list[TextLine]:
        return lines_in_rows(self.rows)

    @property
    def order(self) -> int:
        return min(line.order for line in self.lines())

    @property
    def size(self) -> float:
        return lines_in_cells(self.rows[-1])[0].size

    @property
    def has_header(self) -> bool:
        return len(self.rows) > 1 and stands_out(self.rows[0], self.rows[1:])

    @property
    def has_subheader(self) -> bool:
        if len(self.rows) <= HEADER_TIERS or all(self.rows[0]):
            return False
        return all(stands_out(row, self.rows[HEADER_TIERS:]) for row in self.rows[:HEADER_TIERS])


class JoinedTable(NamedTuple):
    table: PageTable
    repeated_header: list[TextLine]


def lines_in_cells(cells: Iterable[Sequence[TextLine]]) -> list[TextLine]:
    lines: list[TextLine] = []
    for cell in cells:
        lines += cell
    return lines


def lines_in_rows(rows: Iterable[Cells]) -> list[TextLine]:
    lines = []
    for row in rows:
        lines += lines_in_cells(row)
    return lines


def cell_text(cell: Cell) -> str:
    return " ".join(line.text for line in cell)


def row_text(row: Cells) -> list[str]:
    return [cell_text(cell) for cell in row if cell]


def stacked(upper: Cells, lower: Cells) -> Cells:
    """Two rows as one."""
    return tuple(above + below for above, below in zip(upper, lower, strict=True))


def without(table: PageTable, unwanted: Container[TextLine]) -> PageTable:
    """The table with some lines taken out, and with them any row or column that held nothing else."""
    rows = []
    for row in table.rows:
        cells = []
        for cell in row:
            cells.append(tuple(line for line in cell if line not in unwanted))
        if any(cells):
            rows.append(cells)
    used = [at for at in range(len(table.columns)) if any(row[at] for row in rows)]
    kept = []
    for cells in rows:
        kept.append(tuple(cells[at] for at in used))
    return replace(table, rows=tuple(kept), columns=tuple(table.columns[at] for at in used))


def with_lines(table: PageTable, above: Sequence[TextLine], below: Sequence[TextLine]) -> PageTable:
    """The table with a row for each line: a group's name or the end of a cell, which a break cut off from it."""

    def row_of(line: TextLine) -> Cells:
        touched = [at for at, column in enumerate(table.columns) if overlap(column, line.box.across) > 0]
        cells: list[Cell] = [()] * len(table.columns)
        cells[min(touched, default=0)] = (line,)
        return tuple(cells)

    upper = [*map(row_of, above), *table.rows]
    return replace(table, rows=_run_on(upper, [row_of(line) for line in below]))


def stands_out(row: Cells, others: Sequence[Cells]) -> bool:
    """Whether a row is set differently from the others, as a header is. First cells often are, and do not count."""
    own_words = words_in(lines_in_cells(row[1:]))
    other_words = words_in(lines_in_rows(other[1:] for other in others[-SAMPLE_ROWS:]))
    styles = {word.style for word in own_words if any(map(str.isalnum, word.text))}
    if not styles or not other_words:
        return False
    usual = commonest_style(other_words)
    if not usual.bold and all(style.bold for style in styles):
        return True
    # Figures and signs are often in a font of their own.
    if not any(map(str.isalpha, "".join(word.text for word in own_words))):
        return False
    return all(_is_stronger(style, usual) for style in styles)


def _is_stronger(style: FontStyle, usual: FontStyle) -> bool:
    if usual.bold and not style.bold:
        return False
    return style._replace(size=0, italic=False) != usual._replace(size=0, italic=False)


def continued(first: PageTable, second: PageTable) -> JoinedTable | None:
    """One table, if the second goes on from the first."""
    if abs(first.size - second.size) > SAME_SIZE and len(first.rows) > 1:
        return None
    repeats = _repeated_rows(first, second)
    if not repeats and (second.has_header or first.is_ruled != second.is_ruled):
        return None
    places = _matching_columns(first, second, has_same_header=repeats > 0)
    if places is None:
        return None
    rows = []
    for row in second.rows[repeats:]:
        cell_at = dict(zip(places, row, strict=True))
        rows.append(tuple(cell_at.get(at, ()) for at in range(len(first.columns))))
    whole = replace(first, rows=_run_on(first.rows, rows), is_sure=first.is_sure or second.is_sure or repeats > 0)
    return JoinedTable(whole, lines_in_rows(second.rows[:repeats]))


def _repeated_rows(first: PageTable, second: PageTable) -> int:
    # Under a header of one tier, the second row may come again by chance.
    tiers = 1 if all(first.rows[0]) else HEADER_TIERS
    count = 0
    for earlier, later in zip(first.rows[:tiers], second.rows, strict=False):
        if row_text(earlier) != row_text(later):
            break
        count += 1
    return count


def _run_on(upper: Sequence[Cells], lower: list[Cells]) -> tuple[Cells, ...]:
    """Rows from both sides of a break, which may have fallen in the middle of one."""
    kept = list(upper)
    while lower and _is_rest_of_row(lower[0], kept):
        kept[-1] = stacked(kept[-1], lower.pop(0))
    return (*kept, *lower)


def _is_rest_of_row(row: Cells, above: Sequence[Cells]) -> bool:
    if all(row):
        return False
    if not row[0] and len(row_text(row)) == 1:
        return True
    for at, cell in enumerate(row):
        starts_small = cell_text(cell)[:1].islower()
        if starts_small and not any(cell_text(other[at])[:1].islower() for other in above):
            return True
    return False


def _matching_columns(first: PageTable, second: PageTable, *, has_same_header: bool) -> list[int] | None:
    """Which of the first's columns each of the second's is. The second may stand in another column of the page."""
    if has_same_header and len(first.columns) == len(second.columns):
        return list(range(len(first.columns)))
    for shift in (0, first.columns[0][0] - second.columns[0][0]):
        places = []
        for left, right in second.columns:
            span = (left + shift, right + shift)
            hits = [at for at, column in enumerate(first.columns) if overlap(column, span) > LEAST_OVERLAP]
            if len(hits) == 1:
                places += hits
        if len(set(places)) == len(second.columns):
            return places
    return None
