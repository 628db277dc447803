"""Running headers, footers and page numbers: what stands apart at a page's edge and comes back on other pages."""

import re
from collections import Counter
from dataclasses import dataclass

from rulebinder.extract.pdf.fonts import FontStyle
from rulebinder.extract.pdf.geometry import around, clusters
from rulebinder.extract.pdf.lines import TextLine
from rulebinder.extract.pdf.pages import PageText, lines_in
from rulebinder.extract.pdf.tables import PageTable

MARGIN_SHARE = 0.16
SIDE_SHARE = 0.08
LEAST_CLEARANCE = 0.5
SAME_PLACE = 3.0  # points
MOST_EDGE_ROWS = 3
USUAL = 0.6
LARGEST_SCALE = 1.25

_PAGE_NUMBER = re.compile(r"\W*(?:(?:page|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True, eq=False)
class _EdgeRow:
    """`depth` is its distance from the top of the page or, if negative, from the bottom."""

    page: int
    lines: list[TextLine]
    depth: float
    is_clear: bool
    beyond: list[TextLine]

    def marks(self) -> set[str]:
        """What stays the same from page to page: its words, or a number's distance from the page's own."""
        texts = [line.text for line in self.lines]
        numbers = (found for text in texts for found in re.findall(r"^\d{1,4}\b|\b\d{1,4}$", text))
        return {
            *(text for text in texts if not text.isdigit()),
            *(f"\n{int(number) - self.page}" for number in numbers),
        }


def find_furniture(pages: list[PageText], body_size: float) -> set[TextLine]:
    rows = [row for page in pages for row in _edge_rows(page)]
    at_edges = {line for row in rows for line in row.lines}
    loose = (item for page in pages for item in page.items if isinstance(item, TextLine))
    in_body = Counter((line.text, line.style) for line in loose if line not in at_edges)
    running: list[_EdgeRow] = []
    for slot in clusters(rows, lambda row: (row.depth, row.depth), SAME_PLACE / 2):
        running += _running(slot, len(pages), body_size, in_body)
    # Furniture has no text between it and the edge.
    outer = {line for row in running for line in row.lines}
    found = {line for row in running if outer.issuperset(row.beyond) for line in row.lines}
    found |= _caught_in_tables(pages, [row for row in running if found.issuperset(row.lines)])
    beside = [(page, line) for page in pages for line in (*page.sideways, *_at_the_sides(page))]
    counts = Counter(text for _, text in {(page, re.sub(r"\d+", "", line.text)) for page, line in beside})
    return found | {line for _, line in beside if counts[re.sub(r"\d+", "", line.text)] > 2}


def _caught_in_tables(pages: list[PageText], running: list[_EdgeRow]) -> set[TextLine]:
    """A header or footer that stood so close to a table that it was read as its first or last row."""

    def wording(lines: list[TextLine]) -> str:
        return re.sub(r"[\d ]", "", "".join(line.text for line in sorted(lines, key=lambda line: line.box.left)))

    known = {(wording(row.lines), round(row.depth)) for row in running}
    caught: set[TextLine] = set()
    for page in pages:
        for table in (item for item in page.items if isinstance(item, PageTable)):
            for row, edge in ((table.rows[0], page.box.top), (table.rows[-1], page.box.bottom)):
                lines = [line for cell in row for line in cell]
                caught.update(lines if (wording(lines), round(lines[0].base - edge)) in known else ())
    return caught


def _at_the_sides(page: PageText) -> list[TextLine]:
    margin = SIDE_SHARE * page.box.width
    loose = (item for item in page.items if isinstance(item, TextLine))
    return [
        line for line in loose if line.box.right < page.box.left + margin or line.box.left > page.box.right - margin
    ]


def _edge_rows(page: PageText) -> list[_EdgeRow]:
    items = [*page.items, *(item for margin in page.margins for item in margin)]
    loose = set(lines_in([item for item in items if not (isinstance(item, PageTable) and item.is_sure)]))
    everything = set(page.lines()) - set(page.sideways)
    rows = clusters(sorted(everything, key=lambda line: line.order), lambda line: (line.box.y, line.base))
    boxes = [around(line.box for line in row) for row in rows]
    found: dict[int, _EdgeRow] = {}
    for edge, step in ((page.box.top, 1), (page.box.bottom, -1)):
        waiting = []
        for at in list(range(len(rows)))[::step][:MOST_EDGE_ROWS]:
            if abs(boxes[at].y - edge) > MARGIN_SHARE * page.box.height or not loose.issuperset(rows[at]):
                break
            waiting.append(at)
            inner = boxes[at + step] if 0 <= at + step < len(rows) else page.box._replace(top=1e6, bottom=1e6)
            gap = max(inner.top - boxes[at].bottom, boxes[at].top - inner.bottom)
            is_clear = gap > LEAST_CLEARANCE * rows[at][0].size
            for each in waiting:
                beyond = [line for row in (rows[:each] if step > 0 else rows[each + 1 :]) for line in row]
                found[each] = _EdgeRow(page.number, rows[each], rows[each][0].base - edge, is_clear, beyond)
            if gap > 3 * LEAST_CLEARANCE * rows[at][0].size:
                break
            waiting = [] if is_clear else waiting
    return list(found.values())


def _running(
    slot: list[_EdgeRow], page_count: int, body_size: float, in_body: Counter[tuple[str, FontStyle]]
) -> list[_EdgeRow]:
    """Of the rows at one height on their pages, those that are furniture."""
    counts = Counter(mark for row in slot for mark in row.marks())

    def is_small(row: _EdgeRow) -> bool:
        return max(line.size for line in row.lines) <= LARGEST_SCALE * body_size

    def comes_back(row: _EdgeRow) -> bool:
        # The body's own first and last lines can match by chance.
        if any(in_body[line.text, line.style] > 1 and not line.text.isdigit() for line in row.lines):
            return False
        most = max((counts[mark] for mark in row.marks()), default=0)
        return most > max(2, USUAL * page_count) or (most > 1 and row.is_clear and is_small(row) and not row.beyond)

    repeated = list(filter(comes_back, slot))
    # Where the body usually reaches this height, a repeat is chance.
    if len(repeated) > len(slot) / 2:
        styles = {line.style for row in repeated for line in row.lines}
        return [row for row in slot if row in repeated or (row.is_clear and {x.style for x in row.lines} <= styles)]
    numbered = [
        row for row in slot if row.is_clear and len(row.lines) == 1 and _PAGE_NUMBER.fullmatch(row.lines[0].text)
    ]
    return [row for row in numbered if row in repeated or (len(slot) == 1 and (row.depth < 0 or page_count == 1))]
