"""Columns as paragraphs and tables, each running on into the next column or page where it should."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from rulebinder.extract.pdf.book.breaks import SIZE_CHANGE, Pitches, goes_on, is_spaced, usual_pitches
from rulebinder.extract.pdf.book.columns import PageColumn
from rulebinder.extract.pdf.book.pieces import Passage, Piece, PlacedTable
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.page.parts import loose_lines
from rulebinder.extract.pdf.tables.table import PageTable, continued, lines_in_cells, with_lines
from rulebinder.extract.pdf.text.line import TextLine
from rulebinder.extract.pdf.text.wording import ends_sentence

# A column's right edge is taken from so many lines above and below, and is at least this far from its left.
NEIGHBOURS, NARROWEST_MEASURE = 10, 9
# A centred line is at least this far in from both edges, and equally far to within the second figure.
LEAST_INSET, OFF_CENTRE = 1.5, 0.3
# A break may cut so many lines off a table, each narrower than this share of it.
MOST_STRAY_LINES, STRAY_WIDTH_SHARE = 2, 0.7
# In rows. A longer table may well be set in two columns, side by side.
LONG_TABLE = 25
# A footnote is in smaller type, well below at least a few lines of text. One with a raised mark may be closer.
FOOTNOTE_SCALE, FEWEST_LINES_ABOVE = 0.9, 6
FOOTNOTE_GAP, RAISED_FOOTNOTE_GAP = 1.2, 0.5

_FOOTNOTE_MARK = re.compile(r"[\d*†‡]")


def find_pieces(columns: list[PageColumn]) -> list[Piece]:
    """Notes come after the paragraph that they stand beside, so that they cannot break it."""
    pitches = usual_pitches(columns)
    main = _Flow(pitches)
    notes: list[Piece] = []
    for column in columns:
        # A long footnote runs on at the foot of the next page, with no mark.
        last = notes[-1] if notes else None
        runs_on = isinstance(last, Passage) and last.page == column.page - 1 and not ends_sentence(last.text)
        first_note = 0 if column.is_margin else _footnotes_start(column, needs_mark=not runs_on)
        main.add(PageColumn(column.page, column.items[:first_note]))
        aside = _Flow(pitches, is_note=True)
        aside.add(PageColumn(column.page, column.items[first_note:]))
        notes += aside.pieces
    pieces: list[Piece] = []
    notes.sort(key=_place, reverse=True)
    for piece in main.pieces:
        while notes and _place(notes[-1]) < _place(piece):
            pieces.append(notes.pop())
        pieces.append(piece)
    return pieces + notes[::-1]


def _place(piece: Piece) -> tuple[int, float]:
    if isinstance(piece, PlacedTable):
        return piece.page, piece.table.box.top
    box = piece.lines[0].box
    return piece.page, box.bottom if piece.is_note else box.top


def _footnotes_start(column: PageColumn, *, needs_mark: bool) -> int:
    for at, (above, item) in enumerate(pairwise(column.items), 1):
        if at < FEWEST_LINES_ABOVE or not (isinstance(item, TextLine) and isinstance(above, TextLine)):
            continue
        if needs_mark and not _FOOTNOTE_MARK.match(item.text):
            continue
        gap = (item.box.top - above.box.bottom) / above.size
        is_raised = item.words[0].style.size < FOOTNOTE_SCALE * item.size
        is_apart = gap > (RAISED_FOOTNOTE_GAP if is_raised or not needs_mark else FOOTNOTE_GAP)
        is_under_text = above.size == column.items[at - 2].size
        if is_apart and is_under_text and all(lower.size < FOOTNOTE_SCALE * above.size for lower in column.items[at:]):
            return at
    return len(column.items)


@dataclass(slots=True)
class _Flow:
    pitches: Pitches
    is_note: bool = False
    pieces: list[Piece] = field(default_factory=list)
    # How much room the last line left at its end.
    room: float = 0

    def add(self, column: PageColumn) -> None:
        if not column.items:
            return
        box = column.box
        for at, item in enumerate(column.items):
            if isinstance(item, PageTable):
                self._add_table(item, column.page, at)
                continue
            self._add_line(item, box, is_first=at == 0)
            near = loose_lines(column.items[max(0, at - NEIGHBOURS) : at + NEIGHBOURS])
            right_edge = max(box.left + NARROWEST_MEASURE * item.size, *(line.box.right for line in near))
            self.room = right_edge - item.box.right

    def _add_line(self, line: TextLine, column: Box, *, is_first: bool) -> None:
        last = self.pieces[-1] if self.pieces else None
        has_space = True
        if isinstance(last, Passage):
            has_space = is_first or is_spaced(last.lines[-1], line, self.pitches)
            if (is_first or not has_space) and goes_on(last, line, self.room, is_under=not is_first):
                last.lines.append(line)
                return
        indent = line.box.left - column.left
        is_centred = indent > LEAST_INSET * line.size and abs(line.box.x - column.x) < OFF_CENTRE * line.size
        self.pieces.append(Passage([line], indent, has_space, self.is_note, is_centred))

    def _add_table(self, table: PageTable, page: int, items_above: int) -> None:
        if not self._join_to_last_table(table, page, items_above):
            self.pieces.append(PlacedTable(table, page, self.is_note))

    def _join_to_last_table(self, table: PageTable, page: int, items_above: int) -> bool:
        """A break may have cut a line or two off the end of the one, or off the start of the other."""
        strays: list[Passage] = []
        last = None
        for piece in reversed(self.pieces[-MOST_STRAY_LINES - 1 :]):
            if isinstance(piece, PlacedTable):
                last = piece
                break
            strays.insert(0, piece)
        lines = lines_in_cells(stray.lines for stray in strays)
        if last is None or not items_above <= len(lines) <= MOST_STRAY_LINES or _is_beside(last, table, page):
            return False
        before_break = len(lines) - items_above
        tail, head = lines[:before_break], lines[before_break:]
        if not all(_may_be_row(line, table) for line in lines) or (head and table.has_header):
            return False
        joined = continued(with_lines(last.table, [], tail), with_lines(table, head, []))
        if not joined:
            return False
        last.table = joined.table
        last.repeated_headers += joined.repeated_header
        del self.pieces[len(self.pieces) - len(strays) :]
        return True


def _is_beside(first: PlacedTable, second: PageTable, page: int) -> bool:
    """Short tables that start level with each other are neighbours, not one table in two columns."""
    is_level = first.page == page and abs(first.table.box.top - second.box.top) < second.size
    return is_level and len(first.table.rows) < LONG_TABLE and (second.has_header or not first.table.has_header)


def _may_be_row(line: TextLine, table: PageTable) -> bool:
    is_short = line.box.width < STRAY_WIDTH_SHARE * table.box.width or line.box.left > table.columns[0][1]
    return abs(line.size - table.size) < SIZE_CHANGE * line.size and is_short and not line.text.endswith(":")
