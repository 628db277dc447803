"""One page as its cards, its tables, its margins and the lines that are left."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rulebinder.extract.pdf.drawing.characters import Drawing
from rulebinder.extract.pdf.drawing.second_reader import Differences
from rulebinder.extract.pdf.drawing.shapes import Shapes
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.page.frames import find_card_frames
from rulebinder.extract.pdf.page.margins import find_margins
from rulebinder.extract.pdf.tables.aligned import find_aligned_tables
from rulebinder.extract.pdf.tables.rows import drawn_across
from rulebinder.extract.pdf.tables.ruled import Mesh, find_meshes, find_ruled_tables
from rulebinder.extract.pdf.tables.table import PageTable
from rulebinder.extract.pdf.text.line import TextLine, compacted
from rulebinder.extract.pdf.text.lines import find_lines
from rulebinder.extract.pdf.text.tabs import part_at_tabs

Item = TextLine | PageTable

# A page may be a scan if pictures cover this share of it.
SCAN_COVER = 0.5
# An outline that holds a greater share of a page's lines is the page's own border or background.
SIDEBAR_SHARE = 0.45
# Only so many of the largest outlines are looked into.
MOST_BOXES = 40
# A rule that crosses this share of a page divides it.
LONG_RULE = 0.5
# In ems of the page's largest type. A taller shade is a box, not a band behind a title.
TALLEST_BAND = 3


@dataclass(frozen=True, slots=True, eq=False)
class CardRegion:
    page: int
    box: Box
    items: list[Item]


@dataclass(frozen=True, slots=True, eq=False)
class PageText:
    """`items` are in drawing order.

    `bars` are the rules and shading that cross most of the page, `bands` all shading that is only a line or two high,
    and `boxes` the outlines that hold a part of the page's text. `bullets` are the unknown glyphs taken for bullets.
    `differences` is None if the second reader could not read the page.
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
    bullets: frozenset[str]
    differences: Differences | None = None

    def level_lines(self) -> list[TextLine]:
        lines = lines_in(self.items)
        for items in (*self.margins, *(card.items for card in self.cards)):
            lines += lines_in(items)
        return lines

    def lines(self) -> list[TextLine]:
        return self.level_lines() + self.sideways


def lines_in(items: Iterable[Item]) -> list[TextLine]:
    lines = []
    for item in items:
        lines += item.lines() if isinstance(item, PageTable) else [item]
    return lines


def loose_lines(items: Iterable[Item]) -> list[TextLine]:
    """Those that are in no table."""
    return [item for item in items if isinstance(item, TextLine)]


def find_parts(number: int, drawing: Drawing, earlier_cards: list[Box]) -> PageText:
    page, shapes = drawing.box, drawing.shapes
    lines = drawn_across(part_at_tabs(find_lines(number, drawing.glyphs, shapes)))
    meshes = find_meshes(shapes)
    cards = []
    for frame in find_card_frames(page, lines, shapes, meshes, earlier_cards):
        inside = [line for line in lines if frame.holds(line.box)]
        lines = [line for line in lines if not frame.holds(line.box)]
        cards.append(CardRegion(number, frame, _with_sure_tables(inside, shapes)))
    ruled = list(find_ruled_tables(lines, meshes, shapes.shades))
    margins = find_margins(_outside(lines, ruled))
    for margin in map(set, margins):
        lines = [line for line in lines if line not in margin]
    tables = ruled + find_aligned_tables(_outside(lines, ruled), shapes)
    bands, bars = _bands_and_bars(page, lines, tables, shapes)
    sideways = []
    for glyphs in drawing.sideways:
        sideways += find_lines(number, glyphs, Shapes())
    return PageText(
        number=number,
        box=page,
        turns=drawing.turns,
        items=_items(lines, tables),
        margins=[_with_sure_tables(margin, shapes) for margin in margins],
        cards=cards,
        sideways=sideways,
        bars=bars,
        bands=bands,
        boxes=_boxes(lines, shapes, meshes),
        is_picture=sum(picture.area for picture in shapes.pictures) > SCAN_COVER * page.area,
        bullets=drawing.bullets,
    )


def _bands_and_bars(
    page: Box, lines: list[TextLine], tables: list[PageTable], shapes: Shapes
) -> tuple[list[Box], list[Box]]:
    """A table's own rules and stripes are neither."""
    tallest = TALLEST_BAND * max((line.size for line in lines), default=0)
    bands = []
    for shade in shapes.shades:
        if shade.height < tallest and not any(table.box.holds(shade) for table in tables):
            bands.append(shade)
    bars = []
    for bar in (*shapes.across, *bands):
        if bar.width > LONG_RULE * page.width and not any(table.box.grown(tallest).holds(bar) for table in tables):
            bars.append(bar)
    return bands, bars


def _boxes(lines: list[TextLine], shapes: Shapes, meshes: list[Mesh]) -> list[Box]:
    outlines = shapes.frames[:MOST_BOXES] + [mesh.box for mesh in meshes if len(mesh.down) == 2]
    boxes = []
    for outline in outlines:
        inside = [line for line in lines if outline.holds(line.box)]
        if 1 < len(inside) < SIDEBAR_SHARE * len(lines):
            boxes.append(outline)
    return boxes


def _with_sure_tables(lines: list[TextLine], shapes: Shapes) -> list[Item]:
    return _items(lines, [table for table in find_aligned_tables(lines, shapes) if table.is_sure])


def _outside(lines: list[TextLine], tables: list[PageTable]) -> list[TextLine]:
    """A table may hold a line in pieces, which keep its number."""
    taken = {line.order for line in lines_in(tables)}
    return [line for line in lines if line.order not in taken]


def _items(lines: list[TextLine], tables: list[PageTable]) -> list[Item]:
    items: list[Item] = [compacted(line) for line in _outside(lines, tables)]
    for table in tables:
        rows = []
        for row in table.rows:
            rows.append(tuple(tuple(map(compacted, cell)) for cell in row))
        items.append(replace(table, rows=tuple(rows)))
    return sorted(items, key=lambda item: item.order)
