"""For `--debug`: each page as a picture, with what the reader saw drawn on it."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw
from pypdfium2 import PdfDocument, PdfiumError

from rulebinder.extract.blocks import Region
from rulebinder.extract.pdf.source import refusal

LONG_SIDE_PIXELS = 1200
COLOURS = {
    "column": "blue",
    "note": "teal",
    "card": "purple",
    "table": "red",
    "cell": "orange",
    "heading": "green",
    "dropped": "gray",
}
_NUMBERED = ("column", "note", "card")


def write_pictures(file: Path, regions: Iterable[Region], folder: Path) -> None:
    by_page: dict[int, list[Region]] = {}
    for region in regions:
        by_page.setdefault(region.page, []).append(region)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with closing(PdfDocument(file)) as pdf:
            for number, on_page in by_page.items():
                with closing(pdf[number - 1]) as page:
                    bitmap = page.render(scale=LONG_SIDE_PIXELS / max(page.get_size()), rotation=90 * on_page[0].turns)
                    _marked(bitmap.to_pil().convert("RGB"), on_page).save(folder / f"page-{number:03}.png")
    except PdfiumError:
        raise refusal(file, "broken-pdf", "Its pages cannot be drawn. Export it again, or leave --debug out.") from None


def _marked(picture: Image.Image, regions: list[Region]) -> Image.Image:
    """Columns, notes and cards are numbered in reading order."""
    pen = ImageDraw.Draw(picture)
    count = 0
    for region in (region for region in regions if region.sort in COLOURS):
        margin = {"cell": 0, "column": 5, "note": 5}.get(region.sort, 2)
        left, right = sorted(edge * picture.width for edge in region.edges[::2])
        top, bottom = sorted(edge * picture.height for edge in region.edges[1::2])
        colour = COLOURS[region.sort]
        pen.rectangle((left - margin, top - margin, right + margin, bottom + margin), None, colour, 2 if margin else 1)
        if region.sort in _NUMBERED:
            count += 1
            pen.text((left - margin - 2, top), str(count), colour, anchor="ra", font_size=14)
    return picture
