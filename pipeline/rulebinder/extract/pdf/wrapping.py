"""Stage 3: which lines of a table with no cell borders start a row, and which are the rest of the row above."""

import re
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.geometry import Box, straddles
from rulebinder.extract.pdf.lines import on_one_baseline
from rulebinder.extract.pdf.rows import Strip, box_of, is_divided
from rulebinder.extract.pdf.tables import Cells, cell_text, row_text, stands_out

TIGHTER = 0.12


def with_wrapped_lines_joined(rows: list[Cells], run: list[Strip], dividers: list[Box]) -> list[Cells]:
    """Where a table was drawn line by line, or typed with tabs, one row may have come in several strips."""
    divided = [is_divided(upper.box, lower.box, dividers) for upper, lower in pairwise(run)]
    gaps = [(lower.box.top - upper.box.bottom) / lower.size for upper, lower in pairwise(run)]
    openers = [at for at, row in enumerate(rows[1:]) if row[0] and run[at + 1].is_row]
    usual_gap = median(gaps[at] for at in openers) if openers else 0
    rules_decide = len(openers) > 1 and sum(divided[at] for at in openers) > 0.7 * len(openers)
    whole = [rows[0]]
    for at, row in enumerate(rows[1:]):
        is_tight = gaps[at] < usual_gap - TIGHTER
        if divided[at]:
            goes_on = False
        elif at == 0 and _is_rest_of_header(rows, divided):
            goes_on = True
        elif all(row):
            reads_on = cell_text(row[0])[0].islower() and not cell_text(whole[-1][0])[:1].islower()
            goes_on = reads_on and (is_tight or rules_decide)
        else:
            goes_on = rules_decide or _is_rest_of_row(whole[-1], row, is_tight, gaps[at] <= usual_gap + TIGHTER)
        whole.append(tuple(a + b for a, b in zip(whole.pop(), row, strict=True)) if goes_on else row)
    return whole


def _is_rest_of_header(rows: list[Cells], divided: list[bool]) -> bool:
    if len(rows) < 3 or len(row_text(rows[1])) < 2:
        return False
    if len(row_text(rows[0])) < len(row_text(rows[1])) - 1 and _has_spanning_cell(rows[0], rows[1]):
        return False
    if stands_out(rows[1], rows[2:]) or (divided[1] and not any(divided[2:-1])):
        return stands_out(rows[0], rows[2:]) == stands_out(rows[1], rows[2:])

    def figures(row: Cells) -> int:
        return sum(bool(re.search(r"\d", text)) for text in row_text(row))

    is_all_figures = all(figures(row) >= max(2, len(row) - 1) for row in rows[2:])
    return is_all_figures and not figures(rows[0]) + figures(rows[1]) and not stands_out(rows[0], rows[1:2])


def _has_spanning_cell(upper: Cells, lower: Cells) -> bool:
    spans = [box_of(list(cell)).across for cell in lower if cell]
    return any(straddles(box_of(list(cell)).across, spans) for cell in upper if cell)


def _is_rest_of_row(above: Cells, row: Cells, is_tight: bool, is_close: bool) -> bool:
    pairs = [(upper, lower) for upper, lower in zip(above, row, strict=True) if lower]
    if not is_close or not all(upper and not on_one_baseline(upper[-1], lower[0]) for upper, lower in pairs):
        return False
    if any(upper[-1].words[-1].style.bold != lower[0].words[0].style.bold for upper, lower in pairs):
        return False
    reads_on = all(
        cell_text(upper).endswith((",", "-")) or (lower[0].text[0].islower() and " " in cell_text(upper))
        for upper, lower in pairs
    )
    if row[0]:
        return len(pairs) == 1 and (is_tight or (reads_on and not cell_text(above[0])[0].islower()))
    is_wordy = all(len(cell_text(upper).split()) > 3 for upper, _ in pairs)
    return is_tight or reads_on or is_wordy
