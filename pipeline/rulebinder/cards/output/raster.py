"""Our own PDF pages as pixels."""

import io
from collections.abc import Iterable, Iterator
from contextlib import closing

import pypdfium2
from PIL import Image

from rulebinder.cards.output.documents import finish, gathered
from rulebinder.cards.typesetting.project import CardSide, TypstProject


def page_images(project: TypstProject, pages: Iterable[CardSide], size: tuple[int, int]) -> Iterator[Image.Image]:
    file = io.BytesIO()
    with gathered(project, pages) as pdf:
        pdf.save(file)
    out = project.path_of("out.pdf")
    finish(project, file.getvalue(), 300, out)
    with closing(pypdfium2.PdfDocument(out.read_bytes())) as document:
        for page in document:
            yield _render(page, size)


def first_page_png(pdf: bytes, width: int) -> bytes:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[0]
        return png_of(_render(page, (width, round(width * page.get_height() / page.get_width()))))


def png_of(image: Image.Image, dpi: int = 72, *, few_colours: bool = False) -> bytes:
    """A palette halves the size, and suits a card with no photograph on it."""
    file = io.BytesIO()
    if few_colours:
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def _render(page: pypdfium2.PdfPage, size: tuple[int, int]) -> Image.Image:
    """Fills exactly `size`; `page.render` rounds up, which would leave a pale line between neighbouring cards."""
    with closing(page), closing(pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        image: Image.Image = bitmap.to_pil()
        return image
