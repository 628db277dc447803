"""Stage 3: tables with rules both ways, whose cells are drawn for us."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from rulebinder.extract.pdf.geometry import Box, around, distinct, merged
from rulebinder.extract.pdf.lines import TextLine, on_one_baseline
from rulebinder.extract.pdf.shapes import RULE_BREAK, Shapes
from rulebinder.extract.pdf.tables import Cells, PageTable

DOUBLE_RULE = 4.0  # points
MOST_CELL_LINES = 24
# A mesh with this many rules is a map's grid or hatching.
MOST_RULES = 400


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
    meshes: list[Mesh] = []
    across = shapes.across
    for wall in sorted(shapes.down, key=lambda rule: -rule.height)[:MOST_RULES]:
        reach = wall.grown(RULE_BREAK)
        crossed = {rule for rule in across if reach.top <= rule.top <= reach.bottom and reach.touches(rule)}
        met = [mesh for mesh in meshes if not crossed.isdisjoint(mesh.across)]
        if crossed:
            whole = Mesh(
                sorted(crossed.union(*(mesh.across for mesh in met))), [wall, *(r for mesh in met for r in mesh.down)]
            )
            meshes = [mesh for mesh in meshes if mesh not in met] + [whole]
    return sorted(meshes, key=lambda mesh: mesh.box.width * mesh.box.height)


def find_ruled_tables(lines: list[TextLine], meshes: list[Mesh], shades: list[Box]) -> Iterator[PageTable]:
    for mesh in meshes:
        box = mesh.box
        inside = [line for line in lines if box.holds(line.box)]
        if (
            inside
            and len(mesh.xs) > 2
            and len(mesh.ys) > 1
            and (table := _read_cells(_with_shading(mesh, shades), inside))
        ):
            lines = [line for line in lines if not box.holds(line.box)]
            yield table


def _with_shading(mesh: Mesh, shades: list[Box]) -> Mesh:
    """Where shading starts or stops, as under a header, a row needs no rule."""
    box = mesh.box
    # A row is shaded from the table's edge, and a highlighted word is not.
    bands = merged(
        (each.down for each in shades if box.holds(each) and abs(each.left - box.left) < RULE_BREAK), RULE_BREAK
    )
    edges = [y for band in bands for y in band if not any(abs(rule.y - y) <= DOUBLE_RULE for rule in mesh.across)]
    return Mesh(mesh.across + [Box(box.left, y, box.right, y) for y in edges if box.top < y < box.bottom], mesh.down)


def _read_cells(mesh: Mesh, lines: list[TextLine]) -> PageTable | None:
    xs, cells = mesh.xs, _by_cell(mesh, lines)
    used_rows, used_columns = (sorted(set(axis)) for axis in zip(*cells, strict=True))
    rows = tuple(tuple(_in_order(cells.get((row, column), [])) for column in used_columns) for row in used_rows)
    if len(used_columns) < 2 or max(map(len, cells.values())) > MOST_CELL_LINES or _is_partly_ruled(rows):
        return None
    columns = tuple((xs[column], xs[column + 1]) for column in used_columns)
    return PageTable(rows, columns, mesh.box, is_ruled=True, is_sure=len(rows) > 1)


def _by_cell(mesh: Mesh, lines: list[TextLine]) -> dict[tuple[int, int], list[TextLine]]:
    """A cell that spans several belongs to the first of them.

    Word processors' table styles leave out some borders, so a missing one joins two cells only if the text agrees.
    """
    xs, ys = mesh.xs, mesh.ys
    column_of = {line: bisect(xs[1:-1], line.box.x) for line in lines}
    rows: dict[int, list[TextLine]] = {}
    for line in sorted(lines, key=lambda line: (round(line.base / line.size * 2), line.box.left)):
        row = own = bisect(ys[1:-1], line.box.y)
        while row and not mesh.has_floor(line.box.x, ys[row]):
            row -= 1
        is_taken = row < own and any(column_of[other] == column_of[line] for other in rows.get(row, ()))
        if is_taken and not line.text[0].islower() and sum(on_one_baseline(line, other) for other in lines) > 1:
            row = own
        rows.setdefault(row, []).append(line)
    cells: dict[tuple[int, int], list[TextLine]] = {}
    for row, in_row in rows.items():
        for line in in_row:
            column = column_of[line]
            first = max((column_of[other] + 1 for other in in_row if other.box.right < line.box.left), default=0)
            while column > first and not mesh.has_wall(xs[column], line.box.y):
                column -= 1
            cells.setdefault((row, column), []).append(line)
    return cells


def _in_order(cell: list[TextLine]) -> tuple[TextLine, ...]:
    return tuple(sorted(cell, key=lambda line: (round(line.base), line.box.left)))


def _is_partly_ruled(rows: tuple[Cells, ...]) -> bool:
    """Whether the drawn cells hold several rows or columns each, which only the text's alignment can part."""

    def rows_within(row: Cells) -> int:
        first, *others = [cell for cell in row if cell]
        starts = (line for line in first if not line.text[0].islower())
        return sum(any(on_one_baseline(line, other) for cell in others for other in cell) for line in starts)

    def has_columns_within(row: Cells) -> bool:
        return any(on_one_baseline(first, second) for cell in row for first, second in pairwise(cell))

    counts = list(map(rows_within, rows))
    return (max(counts) > 2 and sum(counts) > 1.8 * len(rows)) or sum(map(has_columns_within, rows)) > len(rows) / 2
