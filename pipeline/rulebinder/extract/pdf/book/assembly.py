"""String the pages together as a Document."""

from itertools import pairwise

from rulebinder.extract.blocks import Document
from rulebinder.extract.pdf.book.cards import read_faces
from rulebinder.extract.pdf.book.columns import PageColumn, find_columns
from rulebinder.extract.pdf.book.furniture import find_furniture
from rulebinder.extract.pdf.book.headings import find_headings, with_titles_whole
from rulebinder.extract.pdf.book.names import with_names_set_apart
from rulebinder.extract.pdf.book.paragraphs import find_pieces
from rulebinder.extract.pdf.book.pieces import Passage, Piece
from rulebinder.extract.pdf.book.review import find_doubts, find_regions, find_unknown_glyphs, region_of
from rulebinder.extract.pdf.book.sidebars import with_sidebars_moved
from rulebinder.extract.pdf.book.writer import BlockWriter
from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.page.parts import Item, PageText, lines_in, loose_lines
from rulebinder.extract.pdf.tables.table import PageTable, continued, without
from rulebinder.extract.pdf.text.line import TextLine, commonest_style, words_in
from rulebinder.extract.pdf.text.wording import Vocabulary

# Running text is what fills lines of so many words. With fewer such lines than this, all the text counts.
FEWEST_PROSE_WORDS, FEWEST_PROSE_LINES = 5, 3


def assemble(name: str, title: str, pages: list[PageText], neighbours: list[PageText]) -> Document:
    """`neighbours` are pages that were not chosen, and only show what the running headers are."""
    lines = _all_lines(pages)
    body = _body_style(pages, lines)
    furniture = find_furniture(pages + neighbours, body.size)
    columns = _columns(pages, furniture, body)
    pieces = with_titles_whole(find_pieces(columns), body)
    _set_aside_text_around_cards(pieces, pages)
    pieces = with_names_set_apart(pieces, body)
    headings = find_headings(pieces, body, {page.number: page.bands for page in pages})
    pieces = with_sidebars_moved(pieces, headings.levels, {page.number: page.boxes for page in pages})
    writer = BlockWriter(Vocabulary(line.text for line in lines), body, headings)
    _write_pages(writer, pages, pieces, furniture)
    page_numbered = {page.number: page for page in pages}
    return Document(
        name,
        tuple(writer.blocks),
        lines=frozenset(range(1, len(writer.numbered) + 1)),
        dropped={rule: frozenset(numbers) for rule, numbers in writer.dropped.items()},
        title=title,
        doubts=tuple(find_doubts(pages, pieces, furniture)),
        unknown_glyphs=tuple(find_unknown_glyphs(pages)),
        regions=tuple(find_regions(pages, columns, headings, furniture)),
        line_regions=tuple(region_of(page_numbered[line.page], "line", line.box) for line in writer.numbered),
    )


def _all_lines(pages: list[PageText]) -> list[TextLine]:
    lines = []
    for page in pages:
        lines += page.lines()
    return lines


def _body_style(pages: list[PageText], all_lines: list[TextLine]) -> FontStyle:
    prose = []
    for page in pages:
        prose += [line for line in loose_lines(page.items) if len(line.text.split()) >= FEWEST_PROSE_WORDS]
    return commonest_style(words_in(prose if len(prose) >= FEWEST_PROSE_LINES else all_lines))


def _columns(pages: list[PageText], furniture: set[TextLine], body: FontStyle) -> list[PageColumn]:
    kept = {page: _without_furniture(page.items, furniture) for page in pages}
    pieces_of_tables = _pieces_of_tables(kept)
    columns = []
    for page, items in kept.items():
        settled: list[Item] = []
        for item in items:
            if isinstance(item, PageTable) and not item.is_sure and item not in pieces_of_tables:
                settled += item.lines()
            else:
                settled.append(item)
        if settled:
            columns += find_columns(page.number, sorted(settled, key=lambda item: item.order), page.bars, body.size)
        for margin in page.margins:
            notes = _without_furniture(margin, furniture)
            if notes:
                columns.append(PageColumn(page.number, notes, is_margin=True))
    return columns


def _without_furniture(items: list[Item], furniture: set[TextLine]) -> list[Item]:
    kept = [item for item in items if not furniture.issuperset(lines_in([item]))]
    return [without(item, furniture) if isinstance(item, PageTable) else item for item in kept]


def _pieces_of_tables(items_by_page: dict[PageText, list[Item]]) -> set[PageTable]:
    """A stray row is a table's if it is drawn next to one, across the end of a column or page, and lines up with it."""
    placed = []
    for page, items in items_by_page.items():
        placed += [(page, item) for item in items]
    found: set[PageTable] = set()
    for (page, first), (next_page, second) in pairwise(placed):
        if not (isinstance(first, PageTable) and isinstance(second, PageTable)):
            continue
        if page is not next_page or second.box.top < first.box.top:
            joined = continued(first, second)
            if joined and joined.table.is_sure:
                found.update((first, second))
    return found


def _set_aside_text_around_cards(pieces: list[Piece], pages: list[PageText]) -> None:
    """What is printed around a page of cards is no part of the last card."""
    with_cards = {page.number for page in pages if page.cards}
    for piece in pieces:
        if piece.page in with_cards and isinstance(piece, Passage):
            piece.is_note = True


def _write_pages(writer: BlockWriter, pages: list[PageText], pieces: list[Piece], furniture: set[TextLine]) -> None:
    cards = []
    for page in pages:
        cards += page.cards
    faces = read_faces(cards)
    waiting = pieces[::-1]
    for page in pages:
        writer.drop("running header or page number", [line for line in page.lines() if line in furniture])
        while waiting and waiting[-1].page <= page.number:
            writer.add(waiting.pop())
        for card in page.cards:
            if card in faces:
                writer.add_card(faces[card])
        for line in page.sideways:
            if line not in furniture:
                writer.add(Passage([line], indent=0, is_spaced=True, is_note=True))
