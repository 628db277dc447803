"""Where the unseen columns of a table stand, and which of them each cell is in."""

from itertools import pairwise

from rulebinder.extract.pdf.geometry import Span, merged, overlap, straddles
from rulebinder.extract.pdf.tables.rows import Strip
from rulebinder.extract.pdf.tables.table import Cells
from rulebinder.extract.pdf.text.line import TextLine, box_of

# A space in a gutter parts two cells if it is wider than any font's own, or if the next word starts flush.
NARROWEST_GUTTER, FLUSH = 0.39, 0.05


def spans_of(strip: Strip) -> list[Span]:
    return [box_of(cell).across for cell in strip.cells]


def gutters_between(spans: list[Span]) -> list[Span]:
    return [(left[1], right[0]) for left, right in pairwise(spans)]


def find_grid(strips: list[Strip]) -> list[Span]:
    """The fullest rows come first, so that a cell which spans two columns cannot fuse them."""
    rows = [spans_of(strip) for strip in strips if strip.is_row]
    columns: list[Span] = []
    for spans in sorted(rows, key=len, reverse=True):
        within_one = [span for span in spans if not straddles(span, columns)]
        columns = widened(columns, spans) or merged([*columns, *within_one])
    return _with_stray_headers_placed(columns, rows, strips[0].size)


def widened(columns: list[Span], spans: list[Span]) -> list[Span]:
    """The columns widened to hold one cell each, if there is a cell for each and that leaves them apart."""
    if len(columns) != len(spans):
        return []
    wider = [(min(column[0], span[0]), max(column[1], span[1])) for column, span in zip(columns, spans, strict=True)]
    return wider if all(start < end for start, end in gutters_between(wider)) else []


def _with_stray_headers_placed(columns: list[Span], rows: list[list[Span]], size: float) -> list[Span]:
    """Neighbours in which no row has two cells are one column, as when a header is set left and its figures right."""
    if any(len(spans) == len(columns) for spans in rows):
        return columns
    widths = [end - start for start, end in gutters_between(columns)]
    for at in sorted(range(len(widths)), key=widths.__getitem__):
        left, right = _cells_over(columns[at], rows), _cells_over(columns[at + 1], rows)
        left_rows, right_rows = {row for row, _ in left}, {row for row, _ in right}
        if len(left_rows | right_rows) < len(left | right):
            continue
        is_header_alone = {0} in (left_rows, right_rows)
        if widths[at] < size or is_header_alone or left & right:
            fused = [*columns[:at], (columns[at][0], columns[at + 1][1]), *columns[at + 2 :]]
            return _with_stray_headers_placed(fused, rows, size)
    return columns


def _cells_over(column: Span, rows: list[list[Span]]) -> set[tuple[int, Span]]:
    """Each with the index of its row."""
    cells: set[tuple[int, Span]] = set()
    for index, spans in enumerate(rows):
        cells.update((index, span) for span in spans if overlap(span, column) > 0)
    return cells


def columns_under(span: Span, columns: list[Span]) -> list[int]:
    """Those that it touches, or else the nearest."""
    shares = [overlap(span, column) for column in columns]
    return [at for at, share in enumerate(shares) if share > 0] or [shares.index(max(shares))]


def placed_in(columns: list[Span], strip: Strip) -> Cells:
    parts = []
    for cell in strip.cells:
        if strip.is_row and len(cell) == 1:
            parts += [[part] for part in _parted(cell[0], columns)]
        else:
            parts.append(cell)
    cells: list[list[TextLine]] = [[] for _ in columns]
    for part in parts:
        touched = columns_under(box_of(part).across, columns)
        free = [at for at in touched if not cells[at]]
        is_group_name = not strip.is_row and len(touched) > 1
        at = 0 if is_group_name else (free or touched)[0]
        cells[at] += part
    return tuple(map(tuple, cells))


def _parted(line: TextLine, columns: list[Span]) -> list[TextLine]:
    """Cells that nearly touch were read as one line. They part where a word starts or ends in step with a column."""
    starts = []
    for index, (before, word) in enumerate(pairwise(line.words), 1):
        is_wide = word.left - before.right > NARROWEST_GUTTER * line.size
        for gutter in gutters_between(columns):
            is_in_gutter = overlap((before.right, word.left), gutter) > 0
            is_flush = abs(word.left - gutter[1]) < FLUSH * line.size
            if word.spaced and is_in_gutter and (is_wide or is_flush):
                starts.append(index)
                break
    return line.divided(starts)
