"""What lets a person check the reading of a PDF: its doubtful pages, and the regions that `--debug` draws."""

from collections import Counter
from collections.abc import Iterator

from rulebinder.extract.blocks import Doubt, Region, UnknownGlyph
from rulebinder.extract.pdf.book.columns import PageColumn
from rulebinder.extract.pdf.book.headings import Headings
from rulebinder.extract.pdf.book.pieces import Passage, Piece, PlacedTable
from rulebinder.extract.pdf.drawing.letters import PLACEHOLDER
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.page.parts import PageText
from rulebinder.extract.pdf.tables.table import PageTable
from rulebinder.extract.pdf.text.line import TextLine, box_of

# A page with fewer characters than this has only a page number or a stamp.
LEAST_PAGE_CHARACTERS = 25
# The share of empty cells above which a table is doubtful.
SPARSE_TABLE = 0.45
# So many words are enough to find a place on a page.
MOST_WORDS_SHOWN = 6


def find_doubts(pages: list[PageText], pieces: list[Piece], furniture: set[TextLine]) -> list[Doubt]:
    doubts: list[Doubt] = []
    for page in pages:
        doubts += _page_doubts(page, furniture)
    for piece in pieces:
        if isinstance(piece, PlacedTable) and piece.table.is_sure:
            doubts += [Doubt(piece.page, message) for message in _table_doubts(piece.table)]
    return sorted(doubts, key=lambda doubt: doubt.page)


def _page_doubts(page: PageText, furniture: set[TextLine]) -> Iterator[Doubt]:
    text = "".join(line.text for line in page.lines())
    if page.is_picture and len(text) < LEAST_PAGE_CHARACTERS:
        yield Doubt(page.number, "It is a picture, so any words on it were not read.")
    if PLACEHOLDER.search(text):
        yield Doubt(page.number, "Some glyphs have no known letter, and are written in ⟦ ⟧.")
    if not furniture.issuperset(page.sideways):
        yield Doubt(page.number, "Text that runs sideways was kept as a note, and may be out of place.")
    if page.differences is None:
        yield Doubt(page.number, "A second reader could not open it, so its words were not checked.", differs=True)
    elif page.differences.missing or page.differences.extra:
        sides = {"has": page.differences.missing, "lacks": page.differences.extra}
        clauses = [f"{verb} {_some_of(words)}" for verb, words in sides.items() if words]
        yield Doubt(
            page.number, f"A second reader {', and '.join(clauses)}.", differs=True, words=page.differences.extra
        )


def _some_of(words: tuple[str, ...]) -> str:
    shown = ", ".join(f"'{word}'" for word in words[:MOST_WORDS_SHOWN])
    return f"{shown} and {len(words) - MOST_WORDS_SHOWN} more" if len(words) > MOST_WORDS_SHOWN else shown


def _table_doubts(table: PageTable) -> Iterator[str]:
    empty_cells = sum(row.count(()) for row in table.rows)
    if empty_cells > SPARSE_TABLE * len(table.rows) * len(table.columns):
        yield "A table is nearly half empty. It may be a form, or have wrong columns."
    elif len(table.rows) == 2 and not (table.is_ruled or table.has_header):
        yield "Two aligned lines were taken for a table."


def find_unknown_glyphs(pages: list[PageText]) -> list[UnknownGlyph]:
    """Those that stand in the text, the commonest first, and then those that were only ever taken for bullets."""
    counts: Counter[str] = Counter()
    first_uses: dict[str, tuple[int, str]] = {}
    for page in pages:
        for line in page.lines():
            for name in PLACEHOLDER.findall(line.text):
                counts[name] += 1
                first_uses.setdefault(name, (page.number, line.text))
    glyphs = {name: UnknownGlyph(name, *first_uses[name], count) for name, count in counts.most_common()}
    for page in pages:
        for name in PLACEHOLDER.findall("".join(sorted(page.bullets))):
            glyphs.setdefault(name, UnknownGlyph(name, page.number))
    return list(glyphs.values())


def region_of(page: PageText, sort: str, box: Box) -> Region:
    whole = page.box
    left, right = ((edge - whole.left) / whole.width for edge in box.across)
    top, bottom = ((edge - whole.top) / whole.height for edge in box.down)
    return Region(page.number, sort, (left, top, right, bottom), page.turns)


def find_regions(
    pages: list[PageText], columns: list[PageColumn], headings: Headings, furniture: set[TextLine]
) -> list[Region]:
    numbered = {page.number: page for page in pages}
    regions = []
    for page in pages:
        regions.append(region_of(page, "page", page.box))
        regions += [region_of(page, "card", card.box) for card in page.cards]
        regions += [region_of(page, "dropped", line.box) for line in page.level_lines() if line in furniture]
    for column in columns:
        page = numbered[column.page]
        regions.append(region_of(page, "note" if column.is_margin else "column", column.box))
        for item in column.items:
            if isinstance(item, PageTable):
                regions += _table_regions(page, item)
    for heading in headings.levels:
        if isinstance(heading, Passage):
            regions.append(region_of(numbered[heading.page], "heading", box_of(heading.lines)))
    return regions


def _table_regions(page: PageText, table: PageTable) -> list[Region]:
    regions = [region_of(page, "table", table.box)]
    for row in table.rows:
        regions += [region_of(page, "cell", box_of(cell)) for cell in row if cell]
    return regions
