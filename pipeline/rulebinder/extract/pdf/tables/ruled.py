"""Tables with rules both ways, whose cells are drawn for us."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rulebinder.extract.pdf.drawing.shapes import RULE_BREAK, Shapes
from rulebinder.extract.pdf.geometry import Box, Span, around, distinct, merged
from rulebinder.extract.pdf.tables.table import Cell, Cells, PageTable, lines_in_cells
from rulebinder.extract.pdf.text.line import TextLine, on_one_baseline

# In points. Rules that are closer than this are one double rule.
DOUBLE_RULE = 4.0
# A fuller cell is a framed column of text.
MOST_CELL_LINES = 24
# A mesh with this many rules is a map's grid or hatching.
MOST_RULES = 400
# With more rows of text than this for each drawn row, the rules part only groups of rows.
MOST_ROWS_WITHIN = 1.8


@dataclass(frozen=True, slots=True)
class Mesh:
    """Rules that touch each other."""

    across: list[Box]
    down: list[Box]

    @property
    def box(self) -> Box:
        return around(self.across + self.down)

    @property
    def xs(self) -> list[float]:
        return distinct([*self.box.across, *(rule.x for rule in self.down)], DOUBLE_RULE)

    @property
    def ys(self) -> list[float]:
        return distinct([*self.box.down, *(rule.y for rule in self.across)], DOUBLE_RULE)

    def has_wall(self, x: float, y: float) -> bool:
        return any(abs(rule.x - x) <= DOUBLE_RULE and rule.top <= y <= rule.bottom for rule in self.down)

    def has_floor(self, x: float, y: float) -> bool:
        return any(abs(rule.y - y) <= DOUBLE_RULE and rule.left <= x <= rule.right for rule in self.across)


def find_meshes(shapes: Shapes) -> list[Mesh]:
    """From the smallest to the largest, so that a table within a frame is read before the frame."""
    meshes: list[Mesh] = []
    for wall in sorted(shapes.down, key=lambda rule: -rule.height)[:MOST_RULES]:
        reach = wall.grown(RULE_BREAK)
        crossed = {rule for rule in shapes.across if reach.top <= rule.top <= reach.bottom and reach.touches(rule)}
        if not crossed:
            continue
        across, down, apart = set(crossed), [wall], []
        for mesh in meshes:
            if crossed.isdisjoint(mesh.across):
                apart.append(mesh)
            else:
                across.update(mesh.across)
                down += mesh.down
        meshes = [*apart, Mesh(sorted(across), down)]
    return sorted(meshes, key=lambda mesh: mesh.box.area)


def find_ruled_tables(lines: list[TextLine], meshes: list[Mesh], shades: list[Box]) -> Iterator[PageTable]:
    for mesh in meshes:
        box = mesh.box
        inside = [line for line in lines if box.holds(line.box)]
        has_columns = len(mesh.xs) > 2 and len(mesh.ys) > 1
        if not inside or not has_columns:
            continue
        table = _read_cells(_with_shading(mesh, shades), inside)
        if table:
            lines = [line for line in lines if not box.holds(line.box)]
            yield table


def _with_shading(mesh: Mesh, shades: list[Box]) -> Mesh:
    """Where shading starts or stops, as under a header, a row needs no rule."""
    box = mesh.box
    # A row is shaded from the table's edge, and a highlighted word is not.
    shaded_rows = [shade.down for shade in shades if box.holds(shade) and abs(shade.left - box.left) < RULE_BREAK]
    edges = []
    for band in merged(shaded_rows, RULE_BREAK):
        for y in band:
            is_ruled = any(abs(rule.y - y) <= DOUBLE_RULE for rule in mesh.across)
            if box.top < y < box.bottom and not is_ruled:
                edges.append(Box(box.left, y, box.right, y))
    return Mesh(mesh.across + edges, mesh.down)


def _read_cells(mesh: Mesh, lines: list[TextLine]) -> PageTable | None:
    xs = mesh.xs
    cells = _by_cell(mesh, lines)
    used_rows = sorted({row for row, _ in cells})
    used_columns = sorted({column for _, column in cells})
    rows = []
    for row in used_rows:
        rows.append(tuple(_in_order(cells.get((row, column), [])) for column in used_columns))
    if len(used_columns) < 2 or max(map(len, cells.values())) > MOST_CELL_LINES or _is_partly_ruled(rows):
        return None
    columns = [(xs[column], xs[column + 1]) for column in used_columns]
    rows, columns = _with_overhanging_header_placed(rows, columns)
    return PageTable(tuple(rows), tuple(columns), mesh.box, is_ruled=True, is_sure=len(rows) > 1)


def _with_overhanging_header_placed(rows: list[Cells], columns: list[Span]) -> tuple[list[Cells], list[Span]]:
    """A header that is drawn wider than the body starts a column of its own, which is really the body's first."""
    header, *body = rows
    is_overhang = header[0] and not header[1] and not any(row[0] for row in body) and any(row[1] for row in body)
    if len(columns) < 3 or not is_overhang:
        return rows, columns
    rows = [(header[0], *header[2:]), *(row[1:] for row in body)]
    return rows, [(columns[0][0], columns[1][1]), *columns[2:]]


def _by_cell(mesh: Mesh, lines: list[TextLine]) -> dict[tuple[int, int], list[TextLine]]:
    """A cell that spans several belongs to the first of them.

    Word processors' table styles leave out some borders, so a missing one joins two cells only if the text agrees.
    """
    xs = mesh.xs
    column_of = {line: bisect(xs[1:-1], line.box.x) for line in lines}
    cells: dict[tuple[int, int], list[TextLine]] = {}
    for row, in_row in _by_row(mesh, column_of).items():
        for line in in_row:
            columns_to_left = [column_of[other] for other in in_row if other.box.right < line.box.left]
            first_free = max(columns_to_left, default=-1) + 1
            column = column_of[line]
            while column > first_free and not mesh.has_wall(xs[column], line.box.y):
                column -= 1
            cells.setdefault((row, column), []).append(line)
    return cells


def _by_row(mesh: Mesh, column_of: dict[TextLine, int]) -> dict[int, list[TextLine]]:
    ys = mesh.ys
    rows: dict[int, list[TextLine]] = {}
    # Baselines are rounded to half an em, so that a row's cells come from left to right.
    for line in sorted(column_of, key=lambda line: (round(line.base / line.size * 2), line.box.left)):
        row = own_row = bisect(ys[1:-1], line.box.y)
        while row and not mesh.has_floor(line.box.x, ys[row]):
            row -= 1
        is_taken = row < own_row and any(column_of[other] == column_of[line] for other in rows.get(row, ()))
        if is_taken and not line.text[0].islower():
            has_neighbour = any(other is not line and on_one_baseline(line, other) for other in column_of)
            if has_neighbour:
                row = own_row
        rows.setdefault(row, []).append(line)
    return rows


def _in_order(cell: list[TextLine]) -> Cell:
    return tuple(sorted(cell, key=lambda line: (round(line.base), line.box.left)))


def _is_partly_ruled(rows: list[Cells]) -> bool:
    """Whether the drawn cells hold several rows or columns each, which only the text's alignment can part."""
    counts = [_rows_within(row) for row in rows]
    if max(counts) > 2 and sum(counts) > MOST_ROWS_WITHIN * len(rows):
        return True
    with_columns = [row for row in rows if any(map(_has_columns_within, row))]
    return len(with_columns) > len(rows) / 2


def _rows_within(row: Cells) -> int:
    first, *others = [cell for cell in row if cell]
    beside = lines_in_cells(others)
    count = 0
    for line in first:
        if not line.text[0].islower() and any(on_one_baseline(line, other) for other in beside):
            count += 1
    return count


def _has_columns_within(cell: Cell) -> bool:
    return any(on_one_baseline(first, second) for first, second in pairwise(cell))
