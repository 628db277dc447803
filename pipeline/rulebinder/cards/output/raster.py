"""Typeset cards as pixels."""

import hashlib
import io
import math
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import pypdfium2
from PIL import Image

from rulebinder.cards.geometry import Size
from rulebinder.cards.output.documents import PRINT_DPI, bytes_of, write_pdf
from rulebinder.cards.output.placing import page_for_each
from rulebinder.cards.parallel import PDFIUM, in_parallel
from rulebinder.cards.renderer import Card, DeckRenderer, by_size
from rulebinder.cards.typesetting.project import CardSide, TypstProject

Result = TypeVar("Result")

# What one thread draws at a time, such as 5 cards for print or 22 for a gallery. PDFium reads the fonts anew for each.
_PIXELS_PER_BATCH = 4_500_000
# A higher level takes three times as long, for files a tenth smaller.
PNG_EFFORT = 3
_WHITE = (255, 255, 255, 255)


def draw_sides(
    project: TypstProject,
    sides: Sequence[CardSide],
    size: Size,
    dpi: float,
    use: Callable[[CardSide, Image.Image], Result],
    batch_size: int | None = None,
) -> Iterator[Result]:
    """What `use` makes of each side's picture, in order. It is called on every core. `size` includes the bleed."""
    pixels = size.pixels(dpi)

    def draw_batch(batch: Sequence[CardSide]) -> list[Result]:
        with tempfile.TemporaryDirectory(prefix="rulebinder-") as folder:
            file = Path(folder, "cards.pdf")
            pdf = bytes_of(page_for_each(project, [(side, size) for side in batch]))
            write_pdf(project, pdf, dpi, file)
            with _opened(file) as document:
                return [use(side, _drawn(document, index, pixels)) for index, side in enumerate(batch)]

    count = batch_size or max(1, _PIXELS_PER_BATCH // math.prod(pixels))
    batches = [sides[start : start + count] for start in range(0, len(sides), count)]
    for results in in_parallel(draw_batch, batches):
        yield from results


def fingerprints(renderer: DeckRenderer, sides: Iterable[CardSide], size: Size) -> dict[CardSide, bytes]:
    """Two sides have the same fingerprint if they print alike, to the pixel."""
    distinct = list(dict.fromkeys(sides))
    with_bleed = size.grown(renderer.options.bleed)
    return dict(draw_sides(renderer.project, distinct, with_bleed, PRINT_DPI, _fingerprint))


def shared_backs(renderer: DeckRenderer, cards: Iterable[Card]) -> dict[Card, CardSide]:
    """Each card's back, with one page for all that print alike. A template draws one for each card, come what may."""
    shared: dict[Card, CardSide] = {}
    for size, same_size in by_size(dict.fromkeys(cards)).items():
        backs = renderer.backs(same_size)
        if len(set(backs)) > 1:
            printed = fingerprints(renderer, backs, size)
            first: dict[bytes, CardSide] = {}
            backs = [first.setdefault(printed[back], back) for back in backs]
        shared.update(zip(same_size, backs, strict=True))
    return shared


def first_page(pdf: Path, width: int) -> Image.Image:
    with _opened(pdf) as document:
        with PDFIUM:
            page = Size(*document.get_page_size(0))
        return _drawn(document, 0, (width, round(width * page.height / page.width)))


def png_of(image: Image.Image, dpi: int) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=PNG_EFFORT)
    return file.getvalue()


def _fingerprint(side: CardSide, image: Image.Image) -> tuple[CardSide, bytes]:
    return side, hashlib.sha256(image.tobytes()).digest()


@contextmanager
def _opened(pdf: Path) -> Iterator[pypdfium2.PdfDocument]:
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        yield document
    finally:
        with PDFIUM:
            document.close()


def _drawn(document: pypdfium2.PdfDocument, index: int, pixels: tuple[int, int]) -> Image.Image:
    """Fills exactly `pixels`; `page.render` rounds up, which would leave a pale line between neighbouring cards."""
    raw = pypdfium2.raw
    with (
        PDFIUM,
        closing(document[index]) as page,
        # Four bytes a pixel, red first, is the form that PDFium draws fastest.
        closing(pypdfium2.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGRx, rev_byteorder=True)) as bitmap,
    ):
        bitmap.fill_rect(_WHITE, 0, 0, *pixels)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        image: Image.Image = bitmap.to_pil().convert("RGB")
    return image
