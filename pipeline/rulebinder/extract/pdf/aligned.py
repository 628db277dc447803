"""Stage 3: tables that only alignment holds together, helped by any level rules or shading."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from statistics import median

from rulebinder.extract.pdf.geometry import Box, Span, around, clusters, merged, overlap, straddles
from rulebinder.extract.pdf.lines import TextLine, line_of
from rulebinder.extract.pdf.rows import Strip, box_of, find_strips, is_divided
from rulebinder.extract.pdf.shapes import Shapes
from rulebinder.extract.pdf.spanning import MOST_HEAD_STRIPS, header_strips, two_tiers, upper_tier
from rulebinder.extract.pdf.tables import HEADER_TIERS, Cells, PageTable, cell_text, row_text, stands_out
from rulebinder.extract.pdf.wording import LABEL, ends_sentence
from rulebinder.extract.pdf.wrapping import with_wrapped_lines_joined

WIDEST_ROW_GAP = 2.2
EXTRA_ROW_GAP = 0.9
MOST_LINES_BETWEEN_ROWS = 4
MOST_GROUP_WORDS = 7
HEADING_SCALE = 1.15
NARROWEST_GUTTER = 0.3
SAMPLE_ROWS = 8
PROSE_WIDTH = 11
PROSE_WORDS = 4.5

_LIST_MARK = re.compile(r"[-–−*o]|\d{1,2}[.)]")


def find_aligned_tables(lines: list[TextLine], shapes: Shapes) -> list[PageTable]:
    dividers = shapes.across + [box._replace(top=y, bottom=y) for box in _row_shades(shapes) for y in box.down]
    strips = find_strips(lines, dividers)
    tables: list[PageTable] = []
    at = free = 0
    while at < len(strips):
        run = _run_from(strips, at, dividers) if strips[at].is_row else strips[at : at + 1]
        # A running header may stand just above a table that goes on from the page before.
        gaps = [(lower.box.top - upper.box.bottom) / lower.size for upper, lower in pairwise(run)]
        if len(gaps) > 1 and gaps[0] > max(gaps[1:]) + EXTRA_ROW_GAP:
            run = run[:1]
        earlier, at = strips[free:at], at + len(run)
        if run[0].is_row and (table := _under_two_tiers(run, earlier, dividers) or _table(run, dividers)):
            # The header's own cells may have passed for a small table.
            own = {line.order for line in table.lines()}
            while tables and any(line.order in own for line in tables[-1].lines()):
                tables.pop()
            tables.append(table)
            free = at if len(table.rows) > HEADER_TIERS else free
    return tables


def _row_shades(shapes: Shapes) -> list[Box]:
    """Shading, without the patches that word processors paint again behind each line of a shaded cell."""
    shades = shapes.shades[:400]

    def is_patch(box: Box) -> bool:
        return any(
            other != box and around([box, other.grown(0.5)]) == other.grown(0.5) and other.width < 1.5 * box.width + 12
            for other in shades
        )

    return [box for box in shades if not is_patch(box)]


def _spans(strip: Strip) -> list[Span]:
    return [box_of(cell).across for cell in strip.cells]


def _columns(run: list[Strip]) -> list[Span]:
    """Where the cells stand. The fullest rows come first, so that a cell which spans two columns cannot fuse them."""
    rows = [_spans(strip) for strip in run if strip.is_row]
    columns: list[Span] = []
    for spans in sorted(rows, key=len, reverse=True):
        columns = _paired(columns, spans) or merged([*columns, *(s for s in spans if not straddles(s, columns))])
    return _with_stray_headers_placed(columns, rows, run[0].size)


def _paired(columns: list[Span], spans: list[Span]) -> list[Span]:
    """The columns widened to hold one cell each, if there is a cell for each and that leaves them apart."""
    if len(columns) != len(spans):
        return []
    wider = [(min(a[0], b[0]), max(a[1], b[1])) for a, b in zip(columns, spans, strict=True)]
    return wider if all(left[1] < right[0] for left, right in pairwise(wider)) else []


def _run_from(strips: list[Strip], start: int, dividers: list[Box]) -> list[Strip]:
    """The strips that make one table with the row at `start`."""
    run, columns = [strips[start]], _spans(strips[start])
    waiting: list[Strip] = []
    gaps: list[float] = []
    for strip in strips[start + 1 :]:
        gap = (strip.box.top - (waiting or run)[-1].box.bottom) / run[-1].size
        is_spaced = len(gaps) > 1 and gap > max(gaps) + EXTRA_ROW_GAP and strip.is_row and not waiting
        is_ruled = gap >= WIDEST_ROW_GAP and is_divided((waiting or run)[-1].box, strip.box, dividers)
        if not -0.5 < gap < WIDEST_ROW_GAP * (1 + is_ruled / 2) or is_spaced or len(waiting) > MOST_LINES_BETWEEN_ROWS:
            break
        if not strip.is_row:
            if not _may_stand_between(strip, run[-1], columns):
                break
            waiting.append(strip)
        elif _fits(strip, run, columns, strictly=bool(waiting)):
            run += [*waiting, strip]
            waiting, columns = [], _columns(run[:SAMPLE_ROWS] + run[SAMPLE_ROWS:][-SAMPLE_ROWS:])
            gaps.append(gap)
        else:
            break
    for strip in waiting:
        if not _ends_last_row(strip, run, columns, dividers):
            break
        run.append(strip)
    return run


def _may_stand_between(strip: Strip, last: Strip, columns: list[Span]) -> bool:
    """A group's name, a row with one cell filled, or the rest of a wrapped cell."""
    line = strip.lines[0]
    if line.size > HEADING_SCALE * last.size or overlap(line.box.across, (columns[0][0], columns[-1][1])) < 0:
        return False
    is_name = len(line.text.split()) <= MOST_GROUP_WORDS and not ends_sentence(line.text.rstrip(":"))
    return is_name or not straddles(line.box.across, columns)


def _fits(strip: Strip, run: list[Strip], columns: list[Span], *, strictly: bool) -> bool:
    spans = _spans(strip)
    if max(strip.size, run[-1].size) > (1.4 if len(run) == 1 else HEADING_SCALE) * min(strip.size, run[-1].size):
        return False
    cells, first = _cells(strip), _cells(run[0])
    if row_text(cells) == row_text(first) and not re.search(r"\d|^\W*$", row_text(first)[0]):
        return False
    if strictly and stands_out(cells, list(map(_cells, run[1:]))):
        return False
    clashes = sum(straddles(span, columns) for span in spans) + sum(straddles(column, spans) for column in columns)
    hits = sum(any(overlap(span, column) > -strip.size for column in columns) for span in spans)
    if strictly:
        return bool(_paired(columns, spans)) or (not clashes and hits >= (len(spans) if len(run) > 2 else 2))
    gutters = [(left[1], right[0]) for left, right in pairwise(columns)]
    shared = sum(any(overlap((a[1], b[0]), gutter) > 0 for gutter in gutters) for a, b in pairwise(spans))
    return bool(_paired(columns, spans)) or (shared > 0 and hits >= 2 and clashes <= (shared + 1) // 2)


def _ends_last_row(strip: Strip, run: list[Strip], columns: list[Span], dividers: list[Box]) -> bool:
    line, above = strip.lines[0], run[-1].box
    if straddles(line.box.across, columns) or line.box.top - above.bottom > 0.7 * line.size:
        return False
    whole = Box(columns[0][0], line.box.top, columns[-1][1], line.box.bottom)
    if is_divided(above, line.box, dividers):
        return is_divided(whole, whole._replace(top=whole.bottom, bottom=whole.bottom + 2 * line.size), dividers)
    return line.box.left > columns[0][1] or not (line.text[0].isupper() or line.text[0] in "*†")


def _table(run: list[Strip], dividers: list[Box]) -> PageTable | None:
    columns = _columns(run)
    rows = [_placed(strip, columns) for strip in run]
    if len(columns) < 2 or _is_prose(rows) or _is_labels(rows):
        return None
    rows = with_wrapped_lines_joined(rows, run, dividers)
    full = sum(len(row_text(row)) > 1 for row in rows)
    is_ruled = any(is_divided(upper.box, lower.box, dividers) for upper, lower in pairwise(run))
    is_marked = is_ruled or stands_out(rows[0], rows[1:]) or (len(columns) > 2 and all(map(all, rows)))
    is_sure = full > 2 or (full == 2 and is_marked)
    return PageTable(tuple(rows), tuple(columns), around(strip.box for strip in run), is_ruled=False, is_sure=is_sure)


def _under_two_tiers(run: list[Strip], earlier: list[Strip], dividers: list[Box]) -> PageTable | None:
    """The table, if its header has two tiers. That may take the run's first strips, and some that came before it."""
    tail = list(map(_cells, run[-2:]))

    def is_marked(strip: Strip) -> bool:
        return stands_out(((), *_cells(strip)), tail)

    marked = len(list(takewhile(is_marked, run[:MOST_HEAD_STRIPS])))
    for count in [marked] if marked or (earlier and is_marked(earlier[-1])) else [2, 1]:
        body = run[count:]
        if not any(strip.is_row for strip in body):
            continue
        head = header_strips(earlier + run[:count], around(strip.box for strip in body))
        # The highest of them may be a caption.
        for start in range(min(len(head), len(head) - count + 1)):
            if table := _tiered_table([line for strip in head[start:] for line in strip.lines], body, dividers):
                return table
    return None


def _tiered_table(head: list[TextLine], body: list[Strip], dividers: list[Box]) -> PageTable | None:
    upper = upper_tier(head)
    stacks = clusters((line for line in head if line not in upper), lambda line: line.box.across)
    labels = Strip([sorted(stack, key=lambda line: line.base) for stack in stacks])
    if not labels.is_row:
        return None
    columns = _columns([labels, *body])
    rows = [_placed(strip, columns) for strip in body]
    if len(columns) < 3 or not (header := two_tiers(upper, _placed(labels, columns), rows)):
        return None
    box = around([box_of(head), *(strip.box for strip in body)])
    return PageTable((*header, *with_wrapped_lines_joined(rows, body, dividers)), tuple(columns), box, is_ruled=False)


def _cells(strip: Strip) -> Cells:
    return tuple(map(tuple, strip.cells))


def _with_stray_headers_placed(columns: list[Span], rows: list[list[Span]], size: float) -> list[Span]:
    """Neighbours in which no row has two cells are one column, as when a header is set left and its figures right."""
    if any(len(spans) == len(columns) for spans in rows):
        return columns
    users = [{(at, span) for at, spans in enumerate(rows) for span in spans if overlap(span, c) > 0} for c in columns]
    for at in sorted(range(len(columns) - 1), key=lambda at: columns[at + 1][0] - columns[at][1]):
        cells = users[at] | users[at + 1]
        owners = ({row for row, _ in side} for side in users[at : at + 2])
        is_close = columns[at + 1][0] - columns[at][1] < size
        if len({row for row, _ in cells}) == len(cells) and (is_close or {0} in owners or users[at] & users[at + 1]):
            fused = [*columns[:at], (columns[at][0], columns[at + 1][1]), *columns[at + 2 :]]
            return _with_stray_headers_placed(fused, rows, size)
    return columns


def _placed(strip: Strip, columns: list[Span]) -> Cells:
    cells: list[list[TextLine]] = [[] for _ in columns]
    for cell in strip.cells:
        parts = [[part] for part in _parted(cell[0], columns)] if strip.is_row and len(cell) == 1 else [cell]
        for part in parts:
            shares = [overlap(box_of(part).across, column) for column in columns]
            touched = [at for at, share in enumerate(shares) if share > 0] or [shares.index(max(shares))]
            is_group_name = not strip.is_row and len(touched) > 1
            cells[0 if is_group_name else next((at for at in touched if not cells[at]), touched[0])] += part
    return tuple(map(tuple, cells))


def _parted(line: TextLine, columns: list[Span]) -> Iterator[TextLine]:
    """Cells that nearly touch were read as one line. They part where a word starts or ends in step with a column."""
    start = 0
    for index, (before, word) in enumerate(pairwise(line.words), 1):
        for left, right in pairwise(columns):
            is_in_gutter = overlap((before.right, word.left), (left[1], right[0])) > 0
            is_wide = word.left - before.right > 1.3 * NARROWEST_GUTTER * line.size
            if word.spaced and is_in_gutter and (is_wide or abs(word.left - right[0]) < 0.05 * line.size):
                yield line_of(line.words[start:index], line.base, line.order)
                start = index
                break
    yield line_of(line.words[start:], line.base, line.order) if start else line


def _is_prose(rows: list[Cells]) -> bool:
    """Columns of running text that happen to be drawn across."""

    def runs_on(lines: list[TextLine]) -> bool:
        return (
            bool(lines)
            and median(line.box.width / line.size for line in lines) > PROSE_WIDTH
            and median(len(line.text.split()) for line in lines) > PROSE_WORDS
        )

    columns = [[line for cell in column for line in cell] for column in zip(*rows, strict=True)]
    starts = [cell_text(cell)[0].islower() for row in rows for cell in row if cell]
    return all(map(runs_on, columns)) and (len(rows) < 3 or sum(starts) > len(starts) / 4)


def _is_labels(rows: list[Cells]) -> bool:
    """`Label: value` pairs, or the items of a list, that were lined up with tabs."""
    full = [row_text(row) for row in rows if len(row_text(row)) > 1]
    if all(len(texts) == 2 and (_LIST_MARK.fullmatch(texts[0]) or LABEL.fullmatch(texts[0])) for texts in full):
        return True
    return all(any(map(LABEL.match, texts[1:])) and not texts[-1].endswith(":") for texts in full)
