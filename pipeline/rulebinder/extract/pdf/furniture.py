"""Running headers, footers and page numbers: what stands apart at a page's edge and comes back on other pages."""

import re
from collections import Counter
from dataclasses import dataclass

from rulebinder.extract.pdf.geometry import around, clusters
from rulebinder.extract.pdf.lines import TextLine
from rulebinder.extract.pdf.pages import PageText, lines_in
from rulebinder.extract.pdf.tables import Table

MARGIN_SHARE = 0.16
SIDE_SHARE = 0.08
LEAST_CLEARANCE = 0.5
SAME_PLACE = 3.0  # points
MOST_EDGE_ROWS = 3
LARGEST_SCALE = 1.25

_PAGE_NUMBER = re.compile(r"\W*(?:(?:page|p\.) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)


@dataclass(frozen=True, slots=True, eq=False)
class _EdgeRow:
    """`depth` is its distance from the top of the page or, if negative, from the bottom."""

    page: int
    lines: list[TextLine]
    depth: float
    is_clear: bool

    def marks(self) -> set[str]:
        """What stays the same from page to page: its words, or a number's distance from the page's own."""
        texts = [line.text for line in self.lines]
        numbers = (found for text in texts for found in re.findall(r"^\d{1,4}\b|\b\d{1,4}$", text))
        return {*texts, *(f"\n{int(number) - self.page}" for number in numbers)}


def find_furniture(pages: list[PageText], body_size: float) -> set[TextLine]:
    rows = [row for page in pages for row in _edge_rows(page)]
    found: set[TextLine] = set()
    for slot in clusters(rows, lambda row: (row.depth, row.depth), SAME_PLACE / 2):
        found.update(line for row in _running(slot, len(pages), body_size) for line in row.lines)
    beside = [(page, line) for page in pages for line in (*page.sideways, *_at_the_sides(page))]
    counts = Counter(text for _, text in {(page, re.sub(r"\d+", "", line.text)) for page, line in beside})
    return found | {line for _, line in beside if counts[re.sub(r"\d+", "", line.text)] > 2}


def _at_the_sides(page: PageText) -> list[TextLine]:
    margin = SIDE_SHARE * page.box.width
    loose = (item for item in page.items if isinstance(item, TextLine))
    return [line for line in loose if line.box.right < page.box.left + margin or line.box.left > page.box.right - margin]


def _edge_rows(page: PageText) -> list[_EdgeRow]:
    items = [*page.items, *(item for margin in page.margins for item in margin)]
    loose = set(lines_in([item for item in items if not (isinstance(item, Table) and item.is_sure)]))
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
            found |= {each: _EdgeRow(page.number, rows[each], rows[each][0].base - edge, is_clear) for each in waiting}
            if gap > 3 * LEAST_CLEARANCE * rows[at][0].size:
                break
            waiting = [] if is_clear else waiting
    return list(found.values())


def _running(slot: list[_EdgeRow], page_count: int, body_size: float) -> list[_EdgeRow]:
    """Of the rows at one height on their pages, those that are furniture."""
    counts = Counter(mark for row in slot for mark in row.marks())

    def is_small(row: _EdgeRow) -> bool:
        return max(line.size for line in row.lines) <= LARGEST_SCALE * body_size

    def comes_back(row: _EdgeRow) -> bool:
        most = max(counts[mark] for mark in row.marks())
        return most > 1 and ((row.is_clear and is_small(row)) or most > max(2, 0.6 * page_count))

    repeated = list(filter(comes_back, slot))
    # Where the body usually reaches this height, a repeat is chance.
    if len(repeated) > len(slot) / 2:
        styles = {line.style for row in repeated for line in row.lines}
        return [row for row in slot if row in repeated or (row.is_clear and {x.style for x in row.lines} <= styles)]
    numbered = [row for row in slot if row.is_clear and len(row.lines) == 1 and _PAGE_NUMBER.fullmatch(row.lines[0].text)]
    return [row for row in numbered if row in repeated or (len(slot) == 1 and (row.depth < 0 or page_count == 1))]
