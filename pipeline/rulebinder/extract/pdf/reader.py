"""A PDF as a Document: each page is read alone, and then the pages are compared and strung together."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path

from rulebinder.extract.blocks import Document, Progress
from rulebinder.extract.pdf.book.assembly import assemble
from rulebinder.extract.pdf.book.review import LEAST_PAGE_CHARACTERS
from rulebinder.extract.pdf.drawing.letters import PLACEHOLDER
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.page.parts import PageText
from rulebinder.extract.pdf.page.reader import PageReader, PageRefusal
from rulebinder.extract.pdf.page.workers import read_in_workers, worker_count
from rulebinder.extract.pdf.source import chosen_pages, refusal, stated_title

# When fewer pages than this are chosen, those around the first are read too, to learn what the running headers are.
FEW_PAGES, PAGES_BEFORE = 6, 2
# With a greater share of unknown glyphs, too little can be read to be worth mending in the recipe.
MOST_UNKNOWN = 0.3


def read_pdf(file: Path, choice: str, glyphs: Mapping[str, str], progress: Progress | None = None) -> Document:
    with closing(PageReader(file, glyphs)) as reader:
        chosen = chosen_pages(file, choice, len(reader.pdf.pages))
        pages: list[PageText] = []
        for page in _read_pages(file, glyphs, reader, chosen):
            pages.append(page)
            if progress:
                progress(len(pages), len(chosen))
        _refuse_textless(file, pages)
        return assemble(file.name, stated_title(reader.pdf), pages, _neighbours(reader, chosen))


def _read_pages(file: Path, glyphs: Mapping[str, str], reader: PageReader, chosen: list[int]) -> Iterator[PageText]:
    if worker_count(len(chosen)) > 1:
        results = read_in_workers(file, glyphs, chosen)
    else:
        results = (reader.read(number, []) for number in chosen)
    earlier_cards: list[Box] = []
    with closing(results):
        for number, result in zip(chosen, results, strict=True):
            page = result
            # The last few cards of a deck may be known only by the page before, which a worker has not seen.
            if earlier_cards and isinstance(page, PageText) and not page.cards:
                page = reader.read(number, earlier_cards)
            if isinstance(page, PageRefusal):
                raise refusal(file, page.code, page.message)
            earlier_cards = [card.box for card in page.cards]
            yield page


def _neighbours(reader: PageReader, chosen: list[int]) -> list[PageText]:
    if len(chosen) >= FEW_PAGES:
        return []
    first, last = max(1, chosen[0] - PAGES_BEFORE), min(len(reader.pdf.pages), chosen[0] + FEW_PAGES)
    results = [reader.read(number, []) for number in range(first, last + 1) if number not in chosen]
    return [result for result in results if isinstance(result, PageText)]


def _refuse_textless(file: Path, pages: list[PageText]) -> None:
    text = ""
    for page in pages:
        text += "".join(line.text for line in page.lines())
    are_scans = all(page.is_picture for page in pages) and len(text) < LEAST_PAGE_CHARACTERS * len(pages)
    if not text or are_scans:
        cause = "are scanned pictures" if any(page.is_picture for page in pages) else "are blank, scanned or outlined"
        message = f"There is no text to read: the pages {cause}. Run OCR on it first, as with ocrmypdf."
        raise refusal(file, "scanned-pdf", message)
    known_text, unknown_count = PLACEHOLDER.subn("", text)
    if unknown_count > MOST_UNKNOWN * (len(known_text) + unknown_count):
        message = "Its fonts do not say which letters they draw. Export it again, or run OCR on it."
        raise refusal(file, "scanned-pdf", message)
