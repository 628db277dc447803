"""Stage 4: columns as paragraphs and tables, each running on into the next column or page where it should."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from rulebinder.extract.pdf.columns import PageColumn
from rulebinder.extract.pdf.fonts import SOFT_HYPHEN, FontStyle
from rulebinder.extract.pdf.lines import BULLETS, TextLine, commonest_style, on_one_baseline
from rulebinder.extract.pdf.tables import PageTable, continued, with_lines
from rulebinder.extract.pdf.wording import LABEL, ends_sentence

USUAL_PITCH = 1.2
WIDEST_PITCH = 2.1
PARAGRAPH_SPACE = 0.14
INDENT = 0.45
SIZE_CHANGE = 0.06
CENTRED = 0.15
RAGGED = 0.8
NARROWEST_MEASURE = 9
NEIGHBOURS = 10
MOST_STRAY_LINES = 2
STRAY_WIDTH_SHARE = 0.7
LONG_TABLE = 25
FOOTNOTE_SCALE = 0.9

MARKER = re.compile(rf"(?:[{BULLETS}] ?|[-–−*] |\(?(?P<number>\d{{1,2}})[.)] )(?=\S)")


@dataclass(slots=True, eq=False)
class Passage:
    """A paragraph or list item. `indent` is that of its first line, and `is_spaced` says that a gap comes before it."""

    page: int
    lines: list[TextLine]
    indent: float
    is_spaced: bool
    is_note: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def style(self) -> FontStyle:
        return commonest_style(word for line in self.lines for word in line.words)


@dataclass(slots=True, eq=False)
class PlacedTable:
    """`pages` has the page of each row."""

    table: PageTable
    pages: list[int]
    is_note: bool = False
    repeated_headers: list[TextLine] = field(default_factory=list)

    @property
    def page(self) -> int:
        return self.pages[0]


Piece = Passage | PlacedTable


def usual_pitches(columns: list[PageColumn]) -> dict[float, float]:
    """For each size of text, the distance between the baselines of a sentence that runs over two lines."""
    seen: dict[float, Counter[float]] = {}
    for upper, lower in (pair for column in columns for pair in pairwise(column.items)):
        if isinstance(upper, TextLine) and isinstance(lower, TextLine) and upper.size == lower.size:
            pitch = round((lower.base - upper.base) / lower.size, 2)
            if 0.8 < pitch < WIDEST_PITCH:
                seen.setdefault(lower.size, Counter())[pitch] += 10 if lower.text[0].islower() else pitch < 1.5
    return {size: counts.most_common(1)[0][0] for size, counts in seen.items() if max(counts.values())}


def find_pieces(columns: list[PageColumn], pitches: dict[float, float]) -> list[Piece]:
    """Notes come after the paragraph that they stand beside, so that they cannot break it."""
    main = _Flow(pitches)
    notes: dict[int, list[Piece]] = {}
    for column in columns:
        cut = 0 if column.is_margin else _footnotes_start(column)
        main.add(PageColumn(column.page, column.items[:cut]))
        aside = _Flow(pitches, is_note=True)
        aside.add(PageColumn(column.page, column.items[cut:]))
        notes.setdefault(column.page, []).extend(aside.pieces)
    pieces: list[Piece] = []
    waiting = sorted((note for page in notes.values() for note in page), key=_place, reverse=True)
    for piece in main.pieces:
        while waiting and _place(waiting[-1]) < _place(piece):
            pieces.append(waiting.pop())
        pieces.append(piece)
    return pieces + waiting[::-1]


def _place(piece: Piece) -> tuple[int, float]:
    if isinstance(piece, PlacedTable):
        return piece.page, piece.table.box.top
    return piece.page, piece.lines[0].box.bottom if piece.is_note else piece.lines[0].box.top


def _footnotes_start(column: PageColumn) -> int:
    for at, (above, item) in enumerate(pairwise(column.items), 1):
        is_marked = isinstance(item, TextLine) and re.match(r"[\d*†‡]", item.text) and isinstance(above, TextLine)
        if is_marked and all(lower.size < FOOTNOTE_SCALE * above.size for lower in column.items[at:]):
            is_apart = item.box.top - above.box.bottom > 1.2 * above.size
            if is_apart and at > NEIGHBOURS / 2 and above.size == column.items[at - 2].size:
                return at
    return len(column.items)


@dataclass(slots=True)
class _Flow:
    pitches: dict[float, float]
    is_note: bool = False
    pieces: list[Piece] = field(default_factory=list)
    # How much room the last line left at its end.
    room: float = 0

    def add(self, column: PageColumn) -> None:
        if not column.items:
            return
        left = column.box.left
        for at, item in enumerate(column.items):
            if isinstance(item, PageTable):
                self._add_table(item, column.page, at)
                continue
            last = self.pieces[-1] if self.pieces else None
            is_spaced = not (at and isinstance(last, Passage)) or self._is_spaced(last.lines[-1], item)
            if isinstance(last, Passage) and not (at and is_spaced) and self._goes_on(last, item, is_under=at > 0):
                last.lines.append(item)
            else:
                self.pieces.append(Passage(column.page, [item], item.box.left - left, is_spaced, self.is_note))
            near = column.items[max(0, at - NEIGHBOURS) : at + NEIGHBOURS]
            edge = max(left + NARROWEST_MEASURE * item.size, *(o.box.right for o in near if isinstance(o, TextLine)))
            self.room = edge - item.box.right

    def _add_table(self, table: PageTable, page: int, at: int) -> None:
        """`at` is how many things stand above it in its column."""
        recent = self.pieces[: -MOST_STRAY_LINES - 2 : -1]
        strays = list(takewhile(lambda piece: isinstance(piece, Passage), recent))[::-1]
        lines = [line for piece in strays if isinstance(piece, Passage) for line in piece.lines]
        last = recent[len(strays)] if len(strays) < len(recent) else None
        if isinstance(last, PlacedTable) and at <= len(lines) <= MOST_STRAY_LINES and not _is_beside(last, table, page):
            tail, head = lines[: len(lines) - at], lines[len(lines) - at :]
            may_join = all(_may_be_row(line, table) for line in lines) and not (head and table.has_header)
            if may_join and (whole := continued(with_lines(last.table, [], tail), with_lines(table, head, []))):
                last.table = whole[0]
                last.pages += [page] * (len(last.table.rows) - len(last.pages))
                last.repeated_headers += whole[1]
                del self.pieces[len(self.pieces) - len(strays) :]
                return
        self.pieces.append(PlacedTable(table, [page] * len(table.rows), self.is_note))

    def _is_spaced(self, above: TextLine, line: TextLine) -> bool:
        usual = self.pitches.get(line.size, USUAL_PITCH)
        # A line with a tall symbol in it may be pushed down a little.
        slack = PARAGRAPH_SPACE * (3 if line.text[0].islower() and not ends_sentence(above.text) else 1)
        return (line.base - above.base) / line.size > usual + slack or above.size > (1 + 2 * SIZE_CHANGE) * line.size

    def _goes_on(self, passage: Passage, line: TextLine, *, is_under: bool) -> bool:
        above = passage.lines[-1]
        if abs(above.size - line.size) > SIZE_CHANGE * line.size or (is_under and on_one_baseline(above, line)):
            return False
        is_open = not ends_sentence(above.text)
        is_full = self.room < _first_word_width(line) + RAGGED * line.size or _are_centred(above, line)
        if marker := MARKER.match(line.text):
            is_in_list = MARKER.match(passage.lines[0].text) and line.box.left < passage.lines[0].box.left + line.size
            return bool(is_open and is_full and not is_in_list and marker[0][0] not in BULLETS and len(above.text) > 30)
        if above.text.endswith(("-", SOFT_HYPHEN)) and len(above.text) > 4 and is_full:
            return True
        if _is_set_apart(above, line) and (len(passage.lines) == 1 or not is_open) and not line.text[0].islower():
            return False
        if line.text[0].islower():
            return is_full or (is_open and not _is_set_apart(above, line))
        if not is_full or _opens_with_name(line, passage, is_open):
            return False
        if not is_under:
            return is_open and (len(passage.lines) > 1 or len(above.text.split()) > 4)
        return is_open or _keeps_margin(passage, line)


def _is_beside(first: PlacedTable, second: PageTable, page: int) -> bool:
    """Short tables that start level with each other are neighbours, not one table in two columns."""
    is_level = first.page == page and abs(first.table.box.top - second.box.top) < second.size
    return is_level and len(first.table.rows) < LONG_TABLE and (second.has_header or not first.table.has_header)


def _may_be_row(line: TextLine, table: PageTable) -> bool:
    is_short = line.box.width < STRAY_WIDTH_SHARE * table.box.width or line.box.left > table.columns[0][1]
    return abs(line.size - table.size) < SIZE_CHANGE * line.size and is_short and not line.text.endswith(":")


def _are_centred(above: TextLine, line: TextLine) -> bool:
    is_inset = abs(above.box.left - line.box.left) > INDENT * line.size
    return is_inset and above.style == line.style and abs(above.box.x - line.box.x) < CENTRED * line.size


def _first_word_width(line: TextLine) -> float:
    end = next((before for before, word in pairwise(line.words) if word.spaced), line.words[-1])
    return end.right - line.box.left


def _look(style: FontStyle) -> tuple[object, ...]:
    return style.family, style.bold, style.italic, style.small_caps


def _is_set_apart(above: TextLine, line: TextLine) -> bool:
    """Whether two lines have no style in common, as a title and its text have not."""
    upper, lower = ({_look(word.style) for word in each.words} for each in (above, line))
    is_capitals = above.text.isupper() != line.text.isupper() and min(len(above.text), len(line.text)) > 8
    return upper.isdisjoint(lower) or is_capitals


def _opens_with_name(line: TextLine, passage: Passage, is_open: bool) -> bool:
    """A label or a run-in name starts a line of its own, however full the line before it is."""
    first, is_labelled = line.words[0].style, bool(LABEL.match(line.text))
    is_marked = first.bold and not passage.lines[-1].words[-1].style.bold
    if is_labelled:
        return is_marked or not is_open or bool(LABEL.match(passage.lines[-1].text))
    return is_marked and passage.lines[0].words[0].style == first and (not is_open or len(passage.lines) == 1)


def _keeps_margin(passage: Passage, line: TextLine) -> bool:
    """After a full stop, only a change of indent shows a new paragraph. A first line may differ from the rest."""
    shift = (line.box.left - passage.lines[-1].box.left) / line.size
    if MARKER.match(passage.lines[0].text) and len(passage.lines) == 1:
        return shift > INDENT
    return abs(shift) < INDENT or len(passage.lines) == 1
