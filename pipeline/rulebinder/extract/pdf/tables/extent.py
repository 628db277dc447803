"""How far down a table with no cell borders goes."""

import re

from rulebinder.extract.pdf.geometry import Box, Span, overlap, straddles
from rulebinder.extract.pdf.tables.grid import find_grid, gutters_between, spans_of, widened
from rulebinder.extract.pdf.tables.rows import Strip, is_divided
from rulebinder.extract.pdf.tables.table import row_text, stands_out
from rulebinder.extract.pdf.text.wording import ends_sentence

# The space between two rows: at least, at most, and at most where a rule or the edge of a stripe lies in it.
NARROWEST_ROW_GAP, WIDEST_ROW_GAP, WIDEST_RULED_GAP = -0.5, 2.2, 3.3
# A row that is this much further down than any before it starts another table.
EXTRA_ROW_GAP = 0.9
# A row that is stretched to fit a picture or a page may leave this much empty.
TALLEST_ROW = 6
# The rest of a wrapped cell is no further from the line above it.
WIDEST_LINE_GAP = 0.7
# More lone lines than this between two rows are a paragraph between two tables.
MOST_LINES_BETWEEN_ROWS = 4
MOST_GROUP_WORDS = 7
# How much the sizes of type may differ between two rows, and between a header and the first row.
ROW_SCALE, HEADER_SCALE = 1.15, 1.4
# So many rows from each end of a long table are enough to show its columns.
SAMPLE_ROWS = 8


def strips_of_table(strips: list[Strip], start: int, dividers: list[Box]) -> list[Strip]:
    """The strips that make one table with the row at `start`."""
    taken, columns = [strips[start]], spans_of(strips[start])
    lone_lines: list[Strip] = []  # These belong to the table only if another row follows, or if they end a cell.
    gaps: list[float] = []
    for strip in strips[start + 1 :]:
        above = (lone_lines or taken)[-1]
        gap = (strip.box.top - above.box.bottom) / taken[-1].size
        is_after_tall_row = not lone_lines and _is_after_tall_row(taken, strip, columns, dividers)
        if len(lone_lines) > MOST_LINES_BETWEEN_ROWS or not (
            is_after_tall_row or _is_near(above, strip, gap, dividers)
        ):
            break
        if not strip.is_row:
            if not _may_stand_between(strip, taken[-1], columns):
                break
            lone_lines.append(strip)
            continue
        is_spaced = len(gaps) > 1 and gap > max(gaps) + EXTRA_ROW_GAP and not lone_lines
        if is_spaced and not is_after_tall_row:
            break
        if not _fits(strip, taken, columns, strictly=bool(lone_lines)):
            break
        taken += [*lone_lines, strip]
        lone_lines = []
        columns = find_grid(taken[:SAMPLE_ROWS] + taken[SAMPLE_ROWS:][-SAMPLE_ROWS:])
        gaps.append(gap)
    for strip in lone_lines:
        if not _ends_last_row(strip, taken[-1], columns, dividers):
            break
        taken.append(strip)
    return taken


def _is_near(above: Strip, strip: Strip, gap: float, dividers: list[Box]) -> bool:
    if gap < WIDEST_ROW_GAP:
        return gap > NARROWEST_ROW_GAP
    return gap < WIDEST_RULED_GAP and is_divided(above.box, strip.box, dividers)


def _is_after_tall_row(taken: list[Strip], strip: Strip, columns: list[Span], dividers: list[Box]) -> bool:
    """Whether a wide space is only the empty part of a row: one rule or edge lies in it, and the next row fits."""
    above = taken[-1]
    if len(taken) < 2 or not EXTRA_ROW_GAP < strip.gap_under(above) < TALLEST_ROW:
        return False
    between = {round(rule.y) for rule in dividers if is_divided(above.box, strip.box, [rule])}
    if len(between) != 1 or not widened(columns, spans_of(strip)):
        return False
    return not stands_out(strip.as_row(), [each.as_row() for each in taken[1:]])


def _may_stand_between(strip: Strip, last: Strip, columns: list[Span]) -> bool:
    """A group's name, a row with one cell filled, or the rest of a wrapped cell."""
    line = strip.lines[0]
    if line.size > ROW_SCALE * last.size or overlap(line.box.across, (columns[0][0], columns[-1][1])) < 0:
        return False
    is_name = len(line.text.split()) <= MOST_GROUP_WORDS and not ends_sentence(line.text.rstrip(":"))
    return is_name or not straddles(line.box.across, columns)


def _fits(strip: Strip, taken: list[Strip], columns: list[Span], *, strictly: bool) -> bool:
    """After lone lines, which may have been the space between two tables, a row must fit `strictly`."""
    small, large = sorted((strip.size, taken[-1].size))
    if large > (HEADER_SCALE if len(taken) == 1 else ROW_SCALE) * small or _repeats_header(strip, taken[0]):
        return False
    if strictly and stands_out(strip.as_row(), [each.as_row() for each in taken[1:]]):
        return False
    spans = spans_of(strip)
    if widened(columns, spans):
        return True
    clashes = [span for span in spans if straddles(span, columns)]
    clashes += [column for column in columns if straddles(column, spans)]
    hits = _overlapping(spans, columns, -strip.size)
    if strictly:
        return not clashes and hits >= (len(spans) if len(taken) > 2 else 2)
    shared_gutters = _overlapping(gutters_between(spans), gutters_between(columns), 0)
    return shared_gutters > 0 and hits >= 2 and len(clashes) <= (shared_gutters + 1) // 2


def _overlapping(spans: list[Span], others: list[Span], least: float) -> int:
    count = 0
    for span in spans:
        if any(overlap(span, other) > least for other in others):
            count += 1
    return count


def _repeats_header(strip: Strip, first: Strip) -> bool:
    """Rows of figures or signs may well be the same."""
    header = row_text(first.as_row())
    return row_text(strip.as_row()) == header and not re.search(r"\d|^\W*$", header[0])


def _ends_last_row(strip: Strip, last: Strip, columns: list[Span], dividers: list[Box]) -> bool:
    line = strip.lines[0]
    if straddles(line.box.across, columns) or line.box.top - last.box.bottom > WIDEST_LINE_GAP * line.size:
        return False
    if is_divided(last.box, line.box, dividers):
        # Under a rule, it is a row of its own if another rule closes it.
        row = Box(columns[0][0], line.box.top, columns[-1][1], line.box.bottom)
        return is_divided(row, row._replace(top=row.bottom, bottom=row.bottom + 2 * line.size), dividers)
    may_be_note = line.text[0].isupper() or line.text[0] in "*†"
    return line.box.left > columns[0][1] or not may_be_note
