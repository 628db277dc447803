"""Take single pages of a PDF through the first four stages."""

from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pdfplumber.page import Page

from rulebinder.extract.pdf.drawing.characters import read_drawing
from rulebinder.extract.pdf.drawing.fonts import FontCatalogue
from rulebinder.extract.pdf.drawing.limits import PageTooLargeError, check_instructions
from rulebinder.extract.pdf.drawing.second_reader import compare_words, stroked_origins
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.page.parts import PageText, find_parts
from rulebinder.extract.pdf.source import open_pdf


class PageRefusal(NamedTuple):
    """Why a page cannot be read, as the code and the message of a finding."""

    code: str
    message: str


class PageReader:
    """Holds a PDF open for pdfplumber, which reads it, and for PDFium, which checks that reading."""

    def __init__(self, file: Path, glyphs: Mapping[str, str]) -> None:
        self.pdf = open_pdf(file)
        self._fonts = FontCatalogue(glyphs)
        self.pdf.rsrcmgr = self._fonts
        self._pdfium: pypdfium2.PdfDocument | None = None
        with suppress(pypdfium2.PdfiumError):  # Then the report says of each page that it was not checked.
            self._pdfium = pypdfium2.PdfDocument(file)

    def close(self) -> None:
        self.pdf.close()
        if self._pdfium is not None:
            self._pdfium.close()

    def read(self, number: int, earlier_cards: list[Box]) -> PageText | PageRefusal:
        page = self.pdf.pages[number - 1]
        self._fonts.characters_on_page = 0
        try:
            instructions = check_instructions(page)
            page.layout  # noqa: B018 (The page must prove to be within its limits before PDFium is given it.)
            second_text, stroked = self._second_reading(number, find_stroked=instructions.strokes_text)
            drawing = read_drawing(page, self._fonts.styles, stroked)
        except Exception as error:  # A damaged page can make the parser raise anything at all.
            return _refusal(number, error)
        finally:
            self._forget(page)
        parts = find_parts(number, drawing, earlier_cards)
        if second_text is None:
            return parts
        return replace(parts, differences=compare_words(second_text, (line.text for line in parts.lines())))

    def _second_reading(self, number: int, *, find_stroked: bool) -> tuple[str | None, set[tuple[int, int]]]:
        if self._pdfium is None:
            return None, set()
        try:
            with closing(self._pdfium[number - 1]) as page, closing(page.get_textpage()) as text:
                return text.get_text_bounded(), stroked_origins(page, text) if find_stroked else set()
        except pypdfium2.PdfiumError:
            return None, set()

    def _forget(self, page: Page) -> None:
        """pdfminer would keep every page's drawing and pictures until the file is closed, and has no call to stop."""
        page.close()
        self.pdf.doc._cached_objs.clear()


def _refusal(number: int, error: Exception) -> PageRefusal:
    for cause in (error, *error.args):  # pdfplumber wraps what is raised beneath it.
        if isinstance(cause, PageTooLargeError):
            return PageRefusal("too-large", f"Page {number} {cause}. Leave it out with --pages.")
    message = f"Page {number} is damaged. Export the PDF again, or leave the page out with --pages."
    return PageRefusal("broken-pdf", message)
