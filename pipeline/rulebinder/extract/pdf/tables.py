"""A table on a page, and how its pieces on different pages or columns go together."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from rulebinder.extract.pdf.geometry import Box, Span, overlap
from rulebinder.extract.pdf.lines import TextLine, commonest_style

Cell = tuple[TextLine, ...]
Cells = tuple[Cell, ...]

SAMPLE_ROWS = 6
HEADER_TIERS = 2
SAME_SIZE = 0.6  # points


@dataclass(frozen=True, slots=True, eq=False)
class PageTable:
    """`is_sure` is false for a row or two that count as a table only if they prove to be a piece of one."""

    rows: tuple[Cells, ...]
    columns: tuple[Span, ...]
    box: Box
    is_ruled: bool
    is_sure: bool = True

    def lines(self) -> Iterator[TextLine]:
        return (line for row in self.rows for cell in row for line in cell)

    @property
    def order(self) -> int:
        return min(line.order for line in self.lines())

    @property
    def size(self) -> float:
        return next(line.size for cell in self.rows[-1] for line in cell)

    @property
    def has_header(self) -> bool:
        return len(self.rows) > 1 and stands_out(self.rows[0], self.rows[1:])

    @property
    def has_subheader(self) -> bool:
        if len(self.rows) <= HEADER_TIERS or all(self.rows[0]):
            return False
        return all(stands_out(row, self.rows[HEADER_TIERS:]) for row in self.rows[:HEADER_TIERS])


def without(table: PageTable, unwanted: Container[TextLine]) -> PageTable:
    """The table with some lines taken out, and with them any row or column that held nothing else."""
    rows = [tuple(tuple(line for line in cell if line not in unwanted) for cell in row) for row in table.rows]
    used = [at for at in range(len(table.columns)) if any(row[at] for row in rows)]
    kept = tuple(tuple(row[at] for at in used) for row in rows if any(row))
    return replace(table, rows=kept, columns=tuple(table.columns[at] for at in used))


def with_lines(table: PageTable, above: Sequence[TextLine], below: Sequence[TextLine]) -> PageTable:
    """The table with a row for each line: a group's name or the end of a cell, which a break cut off from it."""

    def row_of(line: TextLine) -> Cells:
        own = next((at for at, column in enumerate(table.columns) if overlap(column, line.box.across) > 0), 0)
        return tuple((line,) if at == own else () for at in range(len(table.columns)))

    return replace(table, rows=_run_on((*map(row_of, above), *table.rows), list(map(row_of, below))))


def cell_text(cell: Cell) -> str:
    return " ".join(line.text for line in cell)


def row_text(row: Cells) -> list[str]:
    return [cell_text(cell) for cell in row if cell]


def stands_out(row: Cells, others: Sequence[Cells]) -> bool:
    """Whether a row is set differently from the others, as a header is. First cells often are, and do not count."""
    own, usual = (
        [word for each in rows for cell in each[1:] for line in cell for word in line.words]
        for rows in ([row], others[-SAMPLE_ROWS:])
    )
    styles = {word.style for word in own if any(map(str.isalnum, word.text))}
    if not styles or not usual:
        return False
    other = commonest_style(usual)
    if all(style.bold > other.bold for style in styles):
        return True
    # Figures and signs are often in a font of their own.
    has_letters = any(character.isalpha() for word in own for character in word.text)
    plain = other._replace(size=0, italic=False)
    return has_letters and all(s.bold >= other.bold and s._replace(size=0, italic=False) != plain for s in styles)


def continued(first: PageTable, second: PageTable) -> tuple[PageTable, list[TextLine]] | None:
    """One table, if the second goes on from the first, and the lines of the header that it repeats."""
    if abs(first.size - second.size) > SAME_SIZE and len(first.rows) > 1:
        return None
    pairs = zip(first.rows[:HEADER_TIERS], second.rows, strict=False)
    repeats = len(list(takewhile(lambda pair: row_text(pair[0]) == row_text(pair[1]), pairs)))
    # Under a header of one tier, the second row may come again by chance.
    repeats = min(repeats, 1) if all(first.rows[0]) else repeats
    if not repeats and (second.has_header or first.is_ruled != second.is_ruled):
        return None
    places = _matching_columns(first, second, repeats > 0)
    if places is None:
        return None
    rows = [
        tuple(row[places.index(at)] if at in places else () for at in range(len(first.columns)))
        for row in second.rows[repeats:]
    ]
    whole = replace(first, rows=_run_on(first.rows, rows), is_sure=first.is_sure or second.is_sure or repeats > 0)
    return whole, [line for row in second.rows[:repeats] for cell in row for line in cell]


def _run_on(upper: Sequence[Cells], lower: list[Cells]) -> tuple[Cells, ...]:
    """Rows from both sides of a break, which may have fallen in the middle of one."""
    kept = list(upper)
    while lower and _is_rest_of_row(lower[0], kept):
        kept[-1] = tuple(above + below for above, below in zip(kept[-1], lower.pop(0), strict=True))
    return (*kept, *lower)


def _is_rest_of_row(row: Cells, above: Sequence[Cells]) -> bool:
    if all(row):
        return False
    starts_oddly = any(
        cell and cell[0].text[0].islower() and not any(cell_text(other[at])[:1].islower() for other in above)
        for at, cell in enumerate(row)
    )
    return starts_oddly or (not row[0] and len(row_text(row)) == 1)


def _matching_columns(first: PageTable, second: PageTable, repeats: bool) -> list[int] | None:
    """Which of the first's columns each of the second's is. The second may stand in another column of the page."""
    if repeats and len(first.columns) == len(second.columns):
        return list(range(len(first.columns)))
    for shift in (0, first.columns[0][0] - second.columns[0][0]):
        hits = [
            [at for at, column in enumerate(first.columns) if overlap(column, (left + shift, right + shift)) > 1]
            for left, right in second.columns
        ]
        if all(len(hit) == 1 for hit in hits) and len({hit[0] for hit in hits}) == len(hits):
            return [hit[0] for hit in hits]
    return None
