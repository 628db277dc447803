"""Reads back the letters on a card. Of a designer's template we fit only `body`, so the rest may be lost or tiny."""

import math
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from rulebinder.cards.geometry import SMALLEST_TEXT
from rulebinder.cards.parallel import PDFIUM
from rulebinder.model.findings import Place, RawFinding, in_quotes
from rulebinder.model.game import Entry


class Letter(NamedTuple):
    """In points. `margin` is how far it is inside the cut, and its middle is measured from the card's top left."""

    text: str
    size: float
    margin: float
    x: float
    y: float


def proofread(entry: Entry, template: Place, letters: list[Letter]) -> Iterator[RawFinding]:
    lost = "".join(letter.text for letter in letters if letter.margin < 0).strip()
    if lost:
        message = f"On {entry.name}, the template sets {in_quotes(lost)} beyond the edge of the card."
        yield RawFinding("clipped-text", message, entry.place("name"), "warning", entry.key)
    smallest = min((letter.size for letter in letters), default=SMALLEST_TEXT)
    if smallest < SMALLEST_TEXT:
        message = f"The template sets text at {smallest:g} pt, and less than {SMALLEST_TEXT} pt is hard to read."
        yield RawFinding("small-text", message, template, "warning")


def letters_on(pdf: Path, number: int, bleed_points: float) -> list[Letter]:
    letters = []
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        width, height = document.get_page_size(number - 1)
        text = document[number - 1].get_textpage()
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            if right <= left:  # A space or line break that pdfium inferred.
                continue
            margin = min(left, bottom, width - right, height - top) - bleed_points
            x, y = (left + right) / 2 - bleed_points, height - (top + bottom) / 2 - bleed_points
            letters.append(Letter(text.get_text_range(index, 1), _printed_size(text, index), margin, x, y))
    return letters


def _printed_size(text: pypdfium2.PdfTextPage, index: int) -> float:
    """A letter's font size, times any scaling of its height."""
    matrix = pypdfium2.raw.FS_MATRIX()
    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
    font_size: float = pypdfium2.raw.FPDFText_GetFontSize(text, index)
    return round(font_size * math.hypot(matrix.c, matrix.d), 1)
