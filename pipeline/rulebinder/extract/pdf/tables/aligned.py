"""Tables that only alignment holds together, helped by any level rules or shading."""

import re
from itertools import pairwise, takewhile
from statistics import median

from rulebinder.extract.pdf.drawing.shapes import Shapes, joined_rules
from rulebinder.extract.pdf.geometry import Box, around, clusters
from rulebinder.extract.pdf.tables.extent import EXTRA_ROW_GAP, strips_of_table
from rulebinder.extract.pdf.tables.grid import find_grid, placed_in
from rulebinder.extract.pdf.tables.rows import Strip, find_strips, is_divided
from rulebinder.extract.pdf.tables.spanning import MOST_HEADER_STRIPS, header_strips, two_tiers, upper_tier
from rulebinder.extract.pdf.tables.table import HEADER_TIERS, Cells, PageTable, lines_in_cells, row_text, stands_out
from rulebinder.extract.pdf.tables.wrapping import with_wrapped_lines_joined
from rulebinder.extract.pdf.text.line import TextLine, box_of
from rulebinder.extract.pdf.text.wording import LABEL

# The lines of a column of prose are wider than this, with more words, and this share of them start in mid-sentence.
PROSE_WIDTH, PROSE_WORDS, SHARE_READING_ON = 11, 4.5, 0.25
# Every shade is compared with every other, so only the largest are looked at.
MOST_SHADES = 400
# In points. A patch lies within its cell to the first figure, and the cell's padding is at most the second.
PATCH_SLACK, CELL_PADDING = 0.5, 12
# A shade that is this much wider than another is the table's or the page's, not the cell's.
CELL_TO_PATCH = 1.5
# In a line of labels that is lined up with tabs, each has its value, and perhaps one more thing beside it.
MOST_CELLS_FOR_A_LABEL = 3

_LIST_MARK = re.compile(r"[-–−*o]|\d{1,2}[.)]")


def find_aligned_tables(lines: list[TextLine], shapes: Shapes) -> list[PageTable]:
    edges = []
    for shade in _row_shades(shapes):
        edges += [shade._replace(bottom=shade.top), shade._replace(top=shade.bottom)]
    dividers = shapes.across + joined_rules(edges)
    strips = find_strips(lines, dividers)
    tables: list[PageTable] = []
    at = 0
    first_free = 0  # No header reaches back past this strip.
    while at < len(strips):
        if not strips[at].is_row:
            at += 1
            continue
        taken = strips_of_table(strips, at, dividers)
        if _starts_with_running_header(taken):
            taken = taken[:1]
        table = _under_two_tiers(taken, strips[first_free:at], dividers) or _table(taken, dividers)
        at += len(taken)
        if not table:
            continue
        # The header's own cells may have passed for a small table.
        own_lines = {line.order for line in table.lines()}
        while tables and any(line.order in own_lines for line in tables[-1].lines()):
            tables.pop()
        tables.append(table)
        if len(table.rows) > HEADER_TIERS:
            first_free = at
    return tables


def _starts_with_running_header(strips: list[Strip]) -> bool:
    """One may stand just above a table that goes on from the page before."""
    gaps = [lower.gap_under(upper) for upper, lower in pairwise(strips)]
    return len(gaps) > 1 and gaps[0] > max(gaps[1:]) + EXTRA_ROW_GAP


def _row_shades(shapes: Shapes) -> list[Box]:
    """Shading, without the patches that word processors paint again behind each line of a shaded cell."""
    shades = shapes.shades[:MOST_SHADES]
    return [shade for shade in shades if not any(_is_patch_in(other, shade) for other in shades)]


def _is_patch_in(cell: Box, patch: Box) -> bool:
    if cell == patch or cell.width >= CELL_TO_PATCH * patch.width + CELL_PADDING:
        return False
    return cell.grown(PATCH_SLACK).encloses(patch)


def _table(strips: list[Strip], dividers: list[Box]) -> PageTable | None:
    columns = find_grid(strips)
    rows = [placed_in(columns, strip) for strip in strips]
    if len(columns) < 2 or _is_prose(rows) or _is_labels(rows):
        return None
    rows = with_wrapped_lines_joined(rows, strips, dividers)
    full_rows = [row for row in rows if len(row_text(row)) > 1]
    is_sure = len(full_rows) > 2
    if len(full_rows) == 2:
        # Two lines can line up by chance, so they need another sign.
        is_ruled = any(is_divided(upper.box, lower.box, dividers) for upper, lower in pairwise(strips))
        is_full_grid = len(columns) > 2 and all(map(all, rows))
        is_sure = is_ruled or is_full_grid or stands_out(rows[0], rows[1:])
    box = around(strip.box for strip in strips)
    return PageTable(tuple(rows), tuple(columns), box, is_ruled=False, is_sure=is_sure)


def _under_two_tiers(strips: list[Strip], earlier: list[Strip], dividers: list[Box]) -> PageTable | None:
    """The table, if its header has two tiers. That may take its first strips, and some that came before it."""
    last_rows = [strip.as_row() for strip in strips[-2:]]

    def is_marked(strip: Strip) -> bool:
        # With an empty cell put first, all of the strip's own cells count.
        return stands_out(((), *strip.as_row()), last_rows)

    marked_count = len(list(takewhile(is_marked, strips[:MOST_HEADER_STRIPS])))
    is_header_marked = marked_count > 0 or (earlier and is_marked(earlier[-1]))
    for count in [marked_count] if is_header_marked else [2, 1]:
        body = strips[count:]
        if not any(strip.is_row for strip in body):
            continue
        header = header_strips(earlier + strips[:count], around(strip.box for strip in body))
        # The highest of them may be a caption, but none of the table's own strips is.
        for start in range(min(len(header), len(header) - count + 1)):
            table = _tiered_table(lines_in_cells(strip.lines for strip in header[start:]), body, dividers)
            if table:
                return table
    return None


def _tiered_table(header_lines: list[TextLine], body: list[Strip], dividers: list[Box]) -> PageTable | None:
    upper = upper_tier(header_lines)
    stacks = clusters((line for line in header_lines if line not in upper), lambda line: line.box.across)
    lower = Strip([sorted(stack, key=lambda line: line.base) for stack in stacks])
    if not lower.is_row:
        return None
    columns = find_grid([lower, *body])
    if len(columns) < 3:
        return None
    rows = [placed_in(columns, strip) for strip in body]
    header = two_tiers(upper, placed_in(columns, lower), rows)
    if not header:
        return None
    box = around([box_of(header_lines), *(strip.box for strip in body)])
    return PageTable((*header, *with_wrapped_lines_joined(rows, body, dividers)), tuple(columns), box, is_ruled=False)


def _is_prose(rows: list[Cells]) -> bool:
    """Columns of running text that happen to be drawn across."""
    if not all(_runs_on(lines_in_cells(column)) for column in zip(*rows, strict=True)):
        return False
    texts = []
    for row in rows:
        texts += row_text(row)
    reading_on = [text for text in texts if text[0].islower()]
    return len(rows) < 3 or len(reading_on) > SHARE_READING_ON * len(texts)


def _runs_on(lines: list[TextLine]) -> bool:
    if not lines:
        return False
    is_wide = median(line.box.width / line.size for line in lines) > PROSE_WIDTH
    return is_wide and median(len(line.text.split()) for line in lines) > PROSE_WORDS


def _is_labels(rows: list[Cells]) -> bool:
    """`Label: value` pairs, or the items of a list, that were lined up with tabs."""
    full_rows = [texts for texts in map(row_text, rows) if len(texts) > 1]
    return all(map(_is_marked_pair, full_rows)) or all(map(_has_later_label, full_rows))


def _is_marked_pair(texts: list[str]) -> bool:
    return len(texts) == 2 and bool(_LIST_MARK.fullmatch(texts[0]) or LABEL.fullmatch(texts[0]))


def _has_later_label(texts: list[str]) -> bool:
    """A table's last cell, too, may open with a label, but it stands among many that do not."""
    labelled = [text for text in texts[1:] if LABEL.match(text)]
    return len(labelled) >= (len(texts) - 1) / MOST_CELLS_FOR_A_LABEL and not texts[-1].endswith(":")
