"""Running headers, footers and page numbers: what stands apart at a page's edge and comes back on other pages."""

import math
import re
from collections import Counter
from dataclasses import dataclass

from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.geometry import clusters
from rulebinder.extract.pdf.page.parts import PageText, lines_in, loose_lines
from rulebinder.extract.pdf.tables.table import PageTable, lines_in_cells
from rulebinder.extract.pdf.text.line import TextLine, box_of

# Furniture stands within this share of the page from its top or bottom, or within the second from a side.
MARGIN_SHARE, SIDE_SHARE = 0.16, 0.08
# A row with the first of these between it and the text stands apart. Past the second, the text itself begins.
LEAST_CLEARANCE, FULL_CLEARANCE = 0.5, 1.5
# In points. Furniture is at the same height on each page, to within this.
SAME_PLACE = 1.5
MOST_EDGE_ROWS = 3
# What stands on this share of the pages is furniture however it is set. So is what is on so many at a side.
SHARE_OF_PAGES, FEWEST_PAGES = 0.6, 3
# Larger text at the top of a page is a title.
LARGEST_SCALE = 1.25

_PAGE_NUMBER = re.compile(r"\W*(?:(?:page|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)
# A page's number starts or ends its line, unless the count of pages follows it.
_NUMBER_AT_END = re.compile(r"^\d{1,4}\b|\b\d{1,4}(?=(?: ?/ ?\d+| \w{1,4} \d+)?$)")


@dataclass(frozen=True, slots=True, eq=False)
class _EdgeRow:
    """`depth` is its distance from the top of the page or, if negative, from the bottom.

    `is_clear` says that it stands apart from the text, and `beyond` are the lines between it and the edge.
    """

    page: int
    lines: list[TextLine]
    depth: float
    is_clear: bool
    beyond: list[TextLine]

    def constants(self) -> set[str | int]:
        """What stays the same from page to page: its words, or a number's distance from the page's own."""
        constants: set[str | int] = set()
        for line in self.lines:
            if not line.text.isdigit():
                constants.add(line.text)
            constants.update(int(number) - self.page for number in _NUMBER_AT_END.findall(line.text))
        return constants

    @property
    def styles(self) -> set[FontStyle]:
        return {line.style for line in self.lines}


def find_furniture(pages: list[PageText], body_size: float) -> set[TextLine]:
    rows = []
    for page in pages:
        rows += _edge_rows(page)
    at_edges = _lines_of(rows)
    in_body: Counter[tuple[str, FontStyle]] = Counter()
    for page in pages:
        in_body.update((line.text, line.style) for line in loose_lines(page.items) if line not in at_edges)
    running: list[_EdgeRow] = []
    for slot in clusters(rows, lambda row: (row.depth, row.depth), SAME_PLACE):
        running += _running(slot, len(pages), body_size, in_body)
    # Furniture has no text between it and the edge.
    running_lines = _lines_of(running)
    running = [row for row in running if running_lines.issuperset(row.beyond)]
    return _lines_of(running) | _caught_in_tables(pages, running) | _down_the_sides(pages)


def _lines_of(rows: list[_EdgeRow]) -> set[TextLine]:
    return set(lines_in_cells(row.lines for row in rows))


def _wording(lines: list[TextLine]) -> str:
    """From left to right, without the figures that change from page to page."""
    text = "".join(line.text for line in sorted(lines, key=lambda line: line.box.left))
    return re.sub(r"[\d ]", "", text)


def _caught_in_tables(pages: list[PageText], running: list[_EdgeRow]) -> set[TextLine]:
    """A header or footer that stood so close to a table that it was read as its first or last row."""
    known = {(_wording(row.lines), round(row.depth)) for row in running}
    caught: set[TextLine] = set()
    for page in pages:
        for table in page.items:
            if not isinstance(table, PageTable):
                continue
            for row, edge in ((table.rows[0], page.box.top), (table.rows[-1], page.box.bottom)):
                lines = lines_in_cells(row)
                if (_wording(lines), round(lines[0].base - edge)) in known:
                    caught.update(lines)
    return caught


def _down_the_sides(pages: list[PageText]) -> set[TextLine]:
    """Tabs and titles that run down the side of several pages."""
    lines_by_wording: dict[str, list[TextLine]] = {}
    page_counts: Counter[str] = Counter()
    for page in pages:
        margin = SIDE_SHARE * page.box.width
        at_sides = list(page.sideways)
        for line in loose_lines(page.items):
            if line.box.right < page.box.left + margin or line.box.left > page.box.right - margin:
                at_sides.append(line)
        for line in at_sides:
            lines_by_wording.setdefault(_wording([line]), []).append(line)
        page_counts.update({_wording([line]) for line in at_sides})
    found = set()
    for wording, lines in lines_by_wording.items():
        if page_counts[wording] >= FEWEST_PAGES:
            found.update(lines)
    return found


def _edge_rows(page: PageText) -> list[_EdgeRow]:
    loose: set[TextLine] = set()
    for items in (page.items, *page.margins):
        loose.update(lines_in(item for item in items if not (isinstance(item, PageTable) and item.is_sure)))
    in_order = sorted(page.level_lines(), key=lambda line: line.order)
    rows = clusters(in_order, lambda line: (line.box.y, line.base))
    found = _rows_from_edge(page, page.box.top, rows, loose)
    found += _rows_from_edge(page, page.box.bottom, rows[::-1], loose)
    return found


def _rows_from_edge(page: PageText, edge: float, rows: list[list[TextLine]], loose: set[TextLine]) -> list[_EdgeRow]:
    """`rows` start at that edge. Rows that are set close together stand apart from the text if the innermost does."""
    is_clear: list[bool] = []
    first_of_group = 0
    for at, row in enumerate(rows[:MOST_EDGE_ROWS]):
        box = box_of(row)
        if abs(box.y - edge) > MARGIN_SHARE * page.box.height or not loose.issuperset(row):
            break
        gap = math.inf
        if at + 1 < len(rows):
            inner = box_of(rows[at + 1])
            gap = max(inner.top - box.bottom, box.top - inner.bottom) / row[0].size
        is_clear[first_of_group:] = [gap > LEAST_CLEARANCE] * (at + 1 - first_of_group)
        if gap > FULL_CLEARANCE:
            break
        if gap > LEAST_CLEARANCE:
            first_of_group = at + 1
    found = []
    for at, row in enumerate(rows[: len(is_clear)]):
        found.append(_EdgeRow(page.number, row, row[0].base - edge, is_clear[at], lines_in_cells(rows[:at])))
    return found


def _running(
    slot: list[_EdgeRow], page_count: int, body_size: float, in_body: Counter[tuple[str, FontStyle]]
) -> list[_EdgeRow]:
    """Of the rows at one height on their pages, those that are furniture."""
    counts: Counter[str | int] = Counter()
    for row in slot:
        counts.update(row.constants())

    def comes_back(row: _EdgeRow) -> bool:
        # The body's own first and last lines can match by chance.
        if any(in_body[line.text, line.style] > 1 and not line.text.isdigit() for line in row.lines):
            return False
        uses = max((counts[constant] for constant in row.constants()), default=0)
        if uses >= FEWEST_PAGES and uses > SHARE_OF_PAGES * page_count:
            return True
        is_small = max(line.size for line in row.lines) <= LARGEST_SCALE * body_size
        return uses > 1 and row.is_clear and is_small and not row.beyond

    repeated = [row for row in slot if comes_back(row)]
    # Where the body usually reaches this height, a repeat is chance.
    if len(repeated) > len(slot) / 2:
        styles = {line.style for line in _lines_of(repeated)}
        return [row for row in slot if row in repeated or (row.is_clear and row.styles <= styles)]
    page_numbers = []
    for row in slot:
        is_number = row.is_clear and len(row.lines) == 1 and _PAGE_NUMBER.fullmatch(row.lines[0].text)
        is_alone = len(slot) == 1 and (row.depth < 0 or page_count == 1)
        if is_number and (row in repeated or is_alone):
            page_numbers.append(row)
    return page_numbers
