"""A PDF as a Document: each page is read alone, and then the pages are compared and strung together."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from rulebinder.extract.blocks import Document, Progress
from rulebinder.extract.pdf.cards import read_faces
from rulebinder.extract.pdf.characters import Recorder
from rulebinder.extract.pdf.columns import PageColumn, find_columns
from rulebinder.extract.pdf.fonts import UNREADABLE, FontStyle
from rulebinder.extract.pdf.furniture import find_furniture
from rulebinder.extract.pdf.headings import find_headings
from rulebinder.extract.pdf.lines import TextLine, commonest_style
from rulebinder.extract.pdf.pages import Item, PageText, lines_in, read_page
from rulebinder.extract.pdf.paragraphs import Passage, Piece, find_pieces, usual_pitches
from rulebinder.extract.pdf.review import LEAST_PAGE_CHARACTERS, find_doubts, find_regions
from rulebinder.extract.pdf.sidebars import with_sidebars_moved
from rulebinder.extract.pdf.source import chosen_pages, draw_page, open_pdf, refusal, stated_title
from rulebinder.extract.pdf.tables import PageTable, continued, without
from rulebinder.extract.pdf.wording import Vocabulary
from rulebinder.extract.pdf.writer import BlockWriter
from rulebinder.model.findings import InputError

# When few pages are chosen, their neighbours are read too, to learn what the running headers are.
FEW_PAGES = 6
NEIGHBOURS = 2
MOST_UNREADABLE = 0.3


def read_pdf(file: Path, choice: str = "", progress: Progress | None = None) -> Document:
    with open_pdf(file) as pdf:
        chosen = chosen_pages(file, choice, len(pdf.pages))
        recorder = Recorder(pdf.rsrcmgr)
        pages: list[PageText] = []
        for number in chosen:
            pages.append(read_page(number, draw_page(file, pdf, recorder, number), pages[-1] if pages else None))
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
    return replace(_Book(file.name, pages, body, furniture).document(), title=stated_title(pdf))


def _refuse_textless(file: Path, pages: list[PageText]) -> None:
    text = "".join(line.text for page in pages for line in page.lines())
    if not text or (all(page.is_picture for page in pages) and len(text) < LEAST_PAGE_CHARACTERS * len(pages)):
        cause = "are scanned pictures" if any(page.is_picture for page in pages) else "are blank, scanned or outlined"
        message = f"There is no text to read: the pages {cause}. Run OCR on it first, as with ocrmypdf."
        raise refusal(file, "scanned-pdf", message)
    if text.count(UNREADABLE) > MOST_UNREADABLE * len(text):
        message = "Its fonts do not say which letters they draw. Export it again, or run OCR on it."
        raise refusal(file, "scanned-pdf", message)


def _body_style(pages: list[PageText]) -> FontStyle:
    """The style of running text, which is what fills long lines outside tables."""
    loose = [item for page in pages for item in page.items if isinstance(item, TextLine)]
    prose = [line for line in loose if len(line.text.split()) > 4]
    lines = prose if len(prose) > 2 else [line for page in pages for line in page.lines()]
    return commonest_style(word for line in lines for word in line.words)


@dataclass(frozen=True, slots=True)
class _Book:
    name: str
    pages: list[PageText]
    body: FontStyle
    furniture: set[TextLine]

    def document(self) -> Document:
        columns = self._columns()
        pieces = find_pieces(columns, usual_pitches(columns))
        # What is printed around a sheet of cards is no part of the last card.
        sheets = {page.number for page in self.pages if page.cards}
        for piece in pieces:
            if piece.page in sheets and isinstance(piece, Passage):
                piece.is_note = True
        levels, captions = find_headings(pieces, self.body, {page.number: page.bands for page in self.pages})
        pieces, levels = with_sidebars_moved(pieces, levels, {page.number: page.boxes for page in self.pages})
        writer = self._written(pieces, levels, captions)
        return Document(
            self.name,
            tuple(writer.blocks),
            frozenset(range(1, writer.line_count + 1)),
            {rule: frozenset(lines) for rule, lines in writer.dropped.items()},
            doubts=tuple(sorted(find_doubts(self.pages, pieces, self.furniture), key=lambda doubt: doubt.page)),
            regions=tuple(find_regions(self.pages, columns, levels, self.furniture)),
        )

    def _written(self, pieces: list[Piece], levels: dict[Piece, int], captions: set[Piece]) -> BlockWriter:
        faces = read_faces([card for page in self.pages for card in page.cards])
        writer = BlockWriter(Vocabulary(line.text for page in self.pages for line in page.lines()))
        waiting = pieces[::-1]
        for page in self.pages:
            writer.drop("running header or page number", self.furniture.intersection(page.lines()))
            while waiting and waiting[-1].page <= page.number:
                writer.add([waiting.pop()], levels, captions)
            for card in filter(faces.__contains__, page.cards):
                writer.add_card(faces[card], level=1)
            sideways = [line for line in page.sideways if line not in self.furniture]
            writer.add([Passage(page.number, [line], 0, True, is_note=True) for line in sideways], {}, ())
        return writer

    def _columns(self) -> list[PageColumn]:
        kept = {page: self._without_furniture(page.items) for page in self.pages}
        pieces_of_tables = _pieces_of_tables([(page.number, item) for page, items in kept.items() for item in items])
        columns = []
        for page, items in kept.items():
            loose = [part for item in items for part in self._settled(item, pieces_of_tables)]
            if loose:
                columns += find_columns(page.number, sorted(loose, key=lambda x: x.order), page.bars, self.body.size)
            notes = map(self._without_furniture, page.margins)
            columns += [PageColumn(page.number, items, is_margin=True) for items in notes if items]
        return columns

    def _without_furniture(self, items: list[Item]) -> list[Item]:
        kept = (item for item in items if not self.furniture.issuperset(lines_in([item])))
        return [without(item, self.furniture) if isinstance(item, PageTable) else item for item in kept]

    def _settled(self, item: Item, pieces_of_tables: set[PageTable]) -> list[Item]:
        if isinstance(item, TextLine) or item.is_sure or item in pieces_of_tables:
            return [item]
        return list(item.lines())


def _pieces_of_tables(items: list[tuple[int, Item]]) -> set[PageTable]:
    """A stray row is a table's if it is drawn next to one, across the end of a column or page, and lines up with it."""
    found: set[PageTable] = set()
    for (page, first), (next_page, second) in pairwise(items):
        if isinstance(first, PageTable) and isinstance(second, PageTable):
            is_across_break = page != next_page or second.box.top < first.box.top
            if is_across_break and (whole := continued(first, second)) and whole[0].is_sure:
                found.update((first, second))
    return found
