"""Which lines of a table with no cell borders start a row, and which are the rest of the row above."""

import re
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.geometry import Box, straddles
from rulebinder.extract.pdf.tables.rows import Strip, is_divided
from rulebinder.extract.pdf.tables.table import Cell, Cells, cell_text, row_text, stacked, stands_out
from rulebinder.extract.pdf.text.line import box_of, on_one_baseline

# Lines within a cell are closer than two rows by at least this, if they are closer at all.
TIGHTER = 0.12
# Where this share of the sure rows have a rule above them, only a rule starts a row.
SHARE_OF_RULED_ROWS = 0.7
# A cell with more words than this may well have wrapped.
FEW_WORDS = 3


def with_wrapped_lines_joined(rows: list[Cells], strips: list[Strip], dividers: list[Box]) -> list[Cells]:
    """Where a table was drawn line by line, or typed with tabs, one row may have come in several strips."""
    # These tell of the space above each row but the first.
    divided = [is_divided(upper.box, lower.box, dividers) for upper, lower in pairwise(strips)]
    gaps = [lower.gap_under(upper) for upper, lower in pairwise(strips)]
    sure_rows = [at for at, row in enumerate(rows[1:]) if row[0] and strips[at + 1].is_row]
    usual_gap = median(gaps[at] for at in sure_rows) if sure_rows else 0
    ruled_rows = [at for at in sure_rows if divided[at]]
    rules_decide = len(sure_rows) > 1 and len(ruled_rows) > SHARE_OF_RULED_ROWS * len(sure_rows)
    whole = [rows[0]]
    for at, row in enumerate(rows[1:]):
        is_tight = gaps[at] < usual_gap - TIGHTER
        is_close = gaps[at] <= usual_gap + TIGHTER
        if divided[at]:
            goes_on = False
        elif at == 0 and _is_rest_of_header(rows, divided):
            goes_on = True
        elif all(row):
            reads_on = _starts_small(row[0]) and not _starts_small(whole[-1][0])
            goes_on = reads_on and (is_tight or rules_decide)
        else:
            goes_on = rules_decide or (is_close and _is_rest_of_row(whole[-1], row, is_tight=is_tight))
        if goes_on:
            whole[-1] = stacked(whole[-1], row)
        else:
            whole.append(row)
    return whole


def _starts_small(cell: Cell) -> bool:
    return cell_text(cell)[:1].islower()


def _is_rest_of_header(rows: list[Cells], divided: list[bool]) -> bool:
    first, second, *body = rows
    if not body or len(row_text(second)) < 2:
        return False
    if len(row_text(first)) < len(row_text(second)) - 1 and _has_spanning_cell(first, second):
        return False
    has_only_rule_under_it = divided[1] and not any(divided[2:-1])
    if stands_out(second, body) or has_only_rule_under_it:
        return stands_out(first, body) == stands_out(second, body)
    body_is_figures = all(_figure_count(row) >= max(2, len(row) - 1) for row in body)
    are_words = _figure_count(first) == 0 and _figure_count(second) == 0
    return body_is_figures and are_words and not stands_out(first, [second])


def _figure_count(row: Cells) -> int:
    return len([text for text in row_text(row) if re.search(r"\d", text)])


def _has_spanning_cell(upper: Cells, lower: Cells) -> bool:
    spans = [box_of(cell).across for cell in lower if cell]
    return any(straddles(box_of(cell).across, spans) for cell in upper if cell)


def _is_rest_of_row(above: Cells, row: Cells, *, is_tight: bool) -> bool:
    pairs = [(upper, lower) for upper, lower in zip(above, row, strict=True) if lower]
    if not all(_may_go_on(upper, lower) for upper, lower in pairs):
        return False
    reads_on = all(_reads_on(upper, lower) for upper, lower in pairs)
    if row[0]:
        return len(pairs) == 1 and (is_tight or (reads_on and not _starts_small(above[0])))
    is_wordy = all(len(cell_text(upper).split()) > FEW_WORDS for upper, _ in pairs)
    return is_tight or reads_on or is_wordy


def _may_go_on(upper: Cell, lower: Cell) -> bool:
    if not upper or on_one_baseline(upper[-1], lower[0]):
        return False
    return upper[-1].words[-1].style.bold == lower[0].words[0].style.bold


def _reads_on(upper: Cell, lower: Cell) -> bool:
    text = cell_text(upper)
    return text.endswith((",", "-")) or (_starts_small(lower) and " " in text)
