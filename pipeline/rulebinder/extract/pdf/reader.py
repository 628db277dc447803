"""A PDF as a Document: each page is read alone, and then the pages are compared and strung together."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

from rulebinder.extract.blocks import Document, Doubt, Region
from rulebinder.extract.pdf.cards import read_faces
from rulebinder.extract.pdf.characters import Recorder
from rulebinder.extract.pdf.columns import Column, find_columns
from rulebinder.extract.pdf.fonts import UNREADABLE, Style
from rulebinder.extract.pdf.furniture import find_furniture
from rulebinder.extract.pdf.geometry import Box, around
from rulebinder.extract.pdf.headings import find_headings
from rulebinder.extract.pdf.lines import TextLine, commonest_style
from rulebinder.extract.pdf.pages import Item, PageText, lines_in, read_page
from rulebinder.extract.pdf.paragraphs import Passage, Piece, PlacedTable, find_pieces, usual_pitches
from rulebinder.extract.pdf.source import chosen_pages, draw_page, open_pdf, refusal
from rulebinder.extract.pdf.tables import Table, continued
from rulebinder.extract.pdf.wording import Vocabulary
from rulebinder.extract.pdf.writer import BlockWriter
from rulebinder.model.diagnostic import InputError

# When few pages are chosen, their neighbours are read too, to learn what the running headers are.
FEW_PAGES = 6
NEIGHBOURS = 2
LEAST_PAGE_CHARACTERS = 25
MOST_UNREADABLE = 0.3
SPARSE_TABLE = 0.45

Progress = Callable[[int, int], None]


def read_pdf(file: Path, choice: str = "", progress: Progress | None = None) -> Document:
    with open_pdf(file) as pdf:
        chosen = chosen_pages(file, choice, len(pdf.pages))
        recorder = Recorder(pdf.rsrcmgr)
        pages = []
        for number in chosen:
            pages.append(read_page(number, draw_page(file, pdf, recorder, number)))
            if progress:
                progress(len(pages), len(chosen))
        _refuse_textless(file, pages)
        nearby = range(max(1, chosen[0] - NEIGHBOURS), min(len(pdf.pages), chosen[0] + FEW_PAGES) + 1)
        context = []
        for number in (number for number in nearby if number not in chosen and len(chosen) < FEW_PAGES):
            with suppress(InputError):
                context.append(read_page(number, draw_page(file, pdf, recorder, number)))
    body = _body_style(pages)
    furniture = find_furniture(pages + context, body.size)
    return _Book(file.name, pages, body, furniture).document()


def _refuse_textless(file: Path, pages: list[PageText]) -> None:
    text = "".join(line.text for page in pages for line in page.lines())
    if not text or (all(page.is_picture for page in pages) and len(text) < LEAST_PAGE_CHARACTERS * len(pages)):
        cause = "are scanned pictures" if any(page.is_picture for page in pages) else "are blank, scanned or outlined"
        message = f"There is no text to read: the pages {cause}. Run OCR on it first, as with ocrmypdf."
        raise refusal(file, "scanned-pdf", message)
    if text.count(UNREADABLE) > MOST_UNREADABLE * len(text):
        message = "Its fonts do not say which letters they draw. Export it again, or run OCR on it."
        raise refusal(file, "scanned-pdf", message)


def _body_style(pages: list[PageText]) -> Style:
    """The style of running text, which is what fills long lines outside tables."""
    loose = [item for page in pages for item in page.items if isinstance(item, TextLine)]
    prose = [line for line in loose if len(line.text.split()) > 4]
    lines = prose if len(prose) > 2 else [line for page in pages for line in page.lines()]
    return commonest_style(word for line in lines for word in line.words)


@dataclass(frozen=True, slots=True)
class _Book:
    name: str
    pages: list[PageText]
    body: Style
    furniture: set[TextLine]

    def document(self) -> Document:
        columns = self._columns()
        pieces = find_pieces(columns, usual_pitches(columns))
        levels, captions = find_headings(pieces, self.body, {page.number: page.bands for page in self.pages})
        faces = read_faces([card for page in self.pages for card in page.cards])
        writer = BlockWriter(Vocabulary(line.text for page in self.pages for line in page.lines()))
        by_page = {page: list(on_page) for page, on_page in groupby(pieces, key=lambda piece: piece.page)}
        for page in self.pages:
            writer.drop("running header or page number", self.furniture.intersection(page.lines()))
            has_cards = bool(page.cards)
            for piece in by_page.get(page.number, ()):
                # What is printed around a sheet of cards is no part of the last card.
                if has_cards and isinstance(piece, Passage):
                    piece.is_note = True
            writer.add(by_page.get(page.number, ()), {} if has_cards else levels, captions)
            for card in filter(faces.__contains__, page.cards):
                writer.add_card(faces[card], level=1)
            sideways = [line for line in page.sideways if line not in self.furniture]
            writer.add([Passage(page.number, [line], 0, True, is_note=True) for line in sideways], {}, ())
        return Document(
            self.name,
            tuple(writer.blocks),
            frozenset(range(1, writer.line_count + 1)),
            {rule: frozenset(lines) for rule, lines in writer.dropped.items()},
            doubts=tuple(sorted(self._doubts(pieces), key=lambda doubt: doubt.page)),
            regions=tuple(self._regions(columns, levels)),
        )

    def _columns(self) -> list[Column]:
        kept = {page: [item for item in page.items if not self._is_furniture(item)] for page in self.pages}
        pieces_of_tables = _pieces_of_tables([(page.number, item) for page, items in kept.items() for item in items])
        columns = []
        for page, items in kept.items():
            loose = [part for item in items for part in self._settled(item, pieces_of_tables)]
            if loose:
                columns += find_columns(page.number, sorted(loose, key=lambda x: x.order), page.bars, self.body.size)
            notes = ([item for item in margin if not self._is_furniture(item)] for margin in page.margins)
            columns += [Column(page.number, items, is_margin=True) for items in notes if items]
        return columns

    def _is_furniture(self, item: Item) -> bool:
        return self.furniture.issuperset(lines_in([item]))

    def _settled(self, item: Item, pieces_of_tables: set[Table]) -> list[Item]:
        if isinstance(item, TextLine) or item.is_sure or item in pieces_of_tables:
            return [item]
        return [line for line in item.lines() if line not in self.furniture]

    def _doubts(self, pieces: list[Piece]) -> Iterator[Doubt]:
        for page in self.pages:
            text = "".join(line.text for line in page.lines())
            if page.is_picture and len(text) < LEAST_PAGE_CHARACTERS:
                yield Doubt(page.number, "It is a picture, so any words on it were not read.")
            if any(UNREADABLE in line.text[1:] for line in page.lines()):
                yield Doubt(page.number, f"Some characters have no known letter, and are written {UNREADABLE}.")
            if not self.furniture.issuperset(page.sideways):
                yield Doubt(page.number, "Text that runs sideways was kept as a note, and may be out of place.")
        for placed in (piece for piece in pieces if isinstance(piece, PlacedTable) and piece.table.is_sure):
            cells = [cell for row in placed.table.rows for cell in row]
            if sum(not cell for cell in cells) > SPARSE_TABLE * len(cells):
                yield Doubt(placed.page, "A table is nearly half empty. It may be a form, or have wrong columns.")
            elif len(placed.table.rows) == 2 and not placed.table.is_ruled:
                yield Doubt(placed.page, "Two aligned lines were taken for a table.")

    def _regions(self, columns: list[Column], levels: dict[Piece, int]) -> Iterator[Region]:
        pages = {page.number: page for page in self.pages}

        def region(page: PageText, sort: str, box: Box) -> Region:
            left, top, width, height = page.box.left, page.box.top, page.box.width, page.box.height
            shares = (box.left - left) / width, (box.top - top) / height, (box.right - left) / width
            return Region(page.number, sort, (*shares, (box.bottom - top) / height), page.turns)

        for page in self.pages:
            yield region(page, "page", page.box)
            yield from (region(page, "card", card.box) for card in page.cards)
            loose = set(page.lines()) - set(page.sideways)
            yield from (region(page, "dropped", line.box) for line in loose if line in self.furniture)
        for column in columns:
            page = pages[column.page]
            yield region(page, "note" if column.is_margin else "column", column.box)
            for table in (item for item in column.items if isinstance(item, Table)):
                yield region(page, "table", table.box)
                yield from (region(page, "cell", around(x.box for x in c)) for row in table.rows for c in row if c)
        for heading in (piece for piece in levels if isinstance(piece, Passage)):
            yield region(pages[heading.page], "heading", around(line.box for line in heading.lines))


def _pieces_of_tables(items: list[tuple[int, Item]]) -> set[Table]:
    """A stray row is a table's if it is drawn next to one, across the end of a column or page, and lines up with it."""
    found: set[Table] = set()
    for (page, first), (next_page, second) in pairwise(items):
        if isinstance(first, Table) and isinstance(second, Table):
            is_across_break = page != next_page or second.box.top < first.box.top
            if is_across_break and (whole := continued(first, second)) and whole[0].is_sure:
                found.update((first, second))
    return found
