"""What lets a person check the reading of a PDF: the doubtful pages, and the regions that `--debug` draws."""

from collections.abc import Iterator

from rulebinder.extract.blocks import Doubt, Region
from rulebinder.extract.pdf.columns import PageColumn
from rulebinder.extract.pdf.fonts import UNREADABLE
from rulebinder.extract.pdf.geometry import Box, around
from rulebinder.extract.pdf.lines import TextLine
from rulebinder.extract.pdf.pages import PageText
from rulebinder.extract.pdf.paragraphs import Passage, Piece, PlacedTable
from rulebinder.extract.pdf.tables import PageTable

LEAST_PAGE_CHARACTERS = 25
SPARSE_TABLE = 0.45


def find_doubts(pages: list[PageText], pieces: list[Piece], furniture: set[TextLine]) -> Iterator[Doubt]:
    for page in pages:
        text = "".join(line.text for line in page.lines())
        if page.is_picture and len(text) < LEAST_PAGE_CHARACTERS:
            yield Doubt(page.number, "It is a picture, so any words on it were not read.")
        if any(UNREADABLE in line.text[1:] for line in page.lines()):
            yield Doubt(page.number, f"Some characters have no known letter, and are written {UNREADABLE}.")
        if not furniture.issuperset(page.sideways):
            yield Doubt(page.number, "Text that runs sideways was kept as a note, and may be out of place.")
    for placed in (piece for piece in pieces if isinstance(piece, PlacedTable) and piece.table.is_sure):
        cells = [cell for row in placed.table.rows for cell in row]
        if sum(not cell for cell in cells) > SPARSE_TABLE * len(cells):
            yield Doubt(placed.page, "A table is nearly half empty. It may be a form, or have wrong columns.")
        elif len(placed.table.rows) == 2 and not (placed.table.is_ruled or placed.table.has_header):
            yield Doubt(placed.page, "Two aligned lines were taken for a table.")


def find_regions(
    pages: list[PageText], columns: list[PageColumn], levels: dict[Piece, int], furniture: set[TextLine]
) -> Iterator[Region]:
    numbered = {page.number: page for page in pages}

    def region(page: PageText, sort: str, box: Box) -> Region:
        left, top, width, height = page.box.left, page.box.top, page.box.width, page.box.height
        shares = (box.left - left) / width, (box.top - top) / height, (box.right - left) / width
        return Region(page.number, sort, (*shares, (box.bottom - top) / height), page.turns)

    for page in pages:
        yield region(page, "page", page.box)
        yield from (region(page, "card", card.box) for card in page.cards)
        loose = [line for line in page.lines() if line not in page.sideways]
        yield from (region(page, "dropped", line.box) for line in loose if line in furniture)
    for column in columns:
        page = numbered[column.page]
        yield region(page, "note" if column.is_margin else "column", column.box)
        for table in (item for item in column.items if isinstance(item, PageTable)):
            yield region(page, "table", table.box)
            yield from (region(page, "cell", around(x.box for x in c)) for row in table.rows for c in row if c)
    for heading in (piece for piece in levels if isinstance(piece, Passage)):
        yield region(numbered[heading.page], "heading", around(line.box for line in heading.lines))
