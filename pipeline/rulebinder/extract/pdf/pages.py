"""Stage 3 for one page: its cards, its tables, and the lines that are left."""

from dataclasses import dataclass, replace

from rulebinder.extract.pdf.aligned import find_aligned_tables
from rulebinder.extract.pdf.characters import Drawing
from rulebinder.extract.pdf.frames import find_card_frames
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.lines import TextLine, compacted, find_lines
from rulebinder.extract.pdf.margins import find_margins
from rulebinder.extract.pdf.rows import drawn_across
from rulebinder.extract.pdf.ruled import find_meshes, find_ruled_tables
from rulebinder.extract.pdf.shapes import Shapes
from rulebinder.extract.pdf.tables import PageTable
from rulebinder.extract.pdf.tabs import part_at_tabs

Item = TextLine | PageTable

SCAN_COVER = 0.5
SIDEBAR_SHARE = 0.45
MOST_BOXES = 40
LONG_RULE = 0.5
_NO_SHAPES = Shapes([], [], [], [], [], [])


@dataclass(frozen=True, slots=True, eq=False)
class CardRegion:
    page: int
    box: Box
    items: list[Item]


@dataclass(frozen=True, slots=True, eq=False)
class PageText:
    """`items` are in drawing order.

    `bars` are the rules and shading that cross most of the page, `bands` all shading that is only a line or two high,
    and `boxes` the outlines that hold a part of the page's text.
    """

    number: int
    box: Box
    turns: int
    items: list[Item]
    margins: list[list[Item]]
    cards: list[CardRegion]
    sideways: list[TextLine]
    bars: list[Box]
    bands: list[Box]
    boxes: list[Box]
    is_picture: bool

    def lines(self) -> list[TextLine]:
        parts = [self.items, *self.margins, *(card.items for card in self.cards)]
        return lines_in([item for part in parts for item in part]) + self.sideways


def lines_in(items: list[Item]) -> list[TextLine]:
    return [line for item in items for line in (item.lines() if isinstance(item, PageTable) else [item])]


def read_page(number: int, drawing: Drawing, before: PageText | None = None) -> PageText:
    page, shapes = drawing.box, drawing.shapes
    lines = drawn_across(part_at_tabs(find_lines(drawing.glyphs, shapes)))
    meshes = find_meshes(shapes)
    cards = []
    for frame in find_card_frames(page, lines, shapes, meshes, [card.box for card in before.cards] if before else []):
        inside = [line for line in lines if frame.holds(line.box)]
        lines = [line for line in lines if not frame.holds(line.box)]
        cards.append(
            CardRegion(number, frame, _items(inside, [t for t in find_aligned_tables(inside, shapes) if t.is_sure]))
        )
    ruled = list(find_ruled_tables(lines, meshes, shapes.shades))
    margins = find_margins(_outside(lines, ruled))
    in_margins = {line for margin in margins for line in margin}
    lines = [line for line in lines if line not in in_margins]
    notes = [_items(margin, [t for t in find_aligned_tables(margin, shapes) if t.is_sure]) for margin in margins]
    tables = ruled + find_aligned_tables(_outside(lines, ruled), shapes)
    items = _items(lines, tables)
    tallest = 3 * max((line.size for line in lines), default=0)
    bands = [box for box in shapes.shades if box.height < tallest and not any(t.box.holds(box) for t in tables)]
    bars = [
        box
        for box in (*shapes.across, *bands)
        if box.width > LONG_RULE * page.width and not any(table.box.grown(tallest).holds(box) for table in tables)
    ]
    outlines = (*shapes.frames[:MOST_BOXES], *(mesh.box for mesh in meshes if len(mesh.down) == 2))
    boxes = [box for box in outlines if 1 < sum(box.holds(line.box) for line in lines) < SIDEBAR_SHARE * len(lines)]
    covered = sum(picture.width * picture.height for picture in shapes.pictures)
    sideways = [line for glyphs in drawing.sideways for line in find_lines(glyphs, _NO_SHAPES)]
    is_picture = covered > SCAN_COVER * page.width * page.height
    return PageText(number, page, drawing.turns, items, notes, cards, sideways, bars, bands, boxes, is_picture)


def _outside(lines: list[TextLine], tables: list[PageTable]) -> list[TextLine]:
    """A table may hold a line in pieces, which keep its number."""
    taken = {line.order for table in tables for line in table.lines()}
    return [line for line in lines if line.order not in taken]


def _items(lines: list[TextLine], tables: list[PageTable]) -> list[Item]:
    small = [replace(t, rows=tuple(tuple(tuple(map(compacted, c)) for c in row) for row in t.rows)) for t in tables]
    items: list[Item] = [*map(compacted, _outside(lines, tables)), *small]
    return sorted(items, key=lambda item: item.order)
