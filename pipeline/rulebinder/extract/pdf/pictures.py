"""For `--debug`: each page as a picture, with what the reader saw drawn on it."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw
from pypdfium2 import PdfDocument, PdfiumError

from rulebinder.extract.blocks import Region
from rulebinder.extract.pdf.source import refusal

# Enough to read small print.
LONG_SIDE_PIXELS = 1200
# The quickest, since packing the pictures takes longer than drawing them.
COMPRESSION = 1
COLOURS = {
    "column": "blue",
    "note": "teal",
    "card": "purple",
    "table": "red",
    "cell": "orange",
    "heading": "green",
    "dropped": "gray",
}
# In pixels: how far outside its text each sort of region is outlined, so that those within others can be seen.
MARGINS, USUAL_MARGIN = {"cell": 0, "column": 5, "note": 5}, 2
_NUMBERED = ("column", "note", "card")


def write_pictures(file: Path, regions: Iterable[Region], folder: Path) -> dict[int, float]:
    """Gives the width over the height of each page's picture."""
    by_page: dict[int, list[Region]] = {}
    for region in regions:
        by_page.setdefault(region.page, []).append(region)
    shapes = {}
    try:
        with closing(PdfDocument(file)) as pdf:
            for number, on_page in by_page.items():
                with closing(pdf[number - 1]) as page:
                    bitmap = page.render(scale=LONG_SIDE_PIXELS / max(page.get_size()), rotation=90 * on_page[0].turns)
                    picture = bitmap.to_pil().convert("RGB")
                _outline(picture, on_page)
                picture.save(folder / f"page-{number:03}.png", compress_level=COMPRESSION)
                shapes[number] = picture.width / picture.height
    except PdfiumError:
        raise refusal(file, "broken-pdf", "Its pages cannot be drawn. Export it again, or leave --debug out.") from None
    return shapes


def _outline(picture: Image.Image, regions: list[Region]) -> None:
    """Columns, notes and cards are numbered in reading order."""
    pen = ImageDraw.Draw(picture)
    count = 0
    for region in regions:
        if region.sort not in COLOURS:
            continue
        colour, margin = COLOURS[region.sort], MARGINS.get(region.sort, USUAL_MARGIN)
        left, right = sorted(edge * picture.width for edge in region.edges[::2])
        top, bottom = sorted(edge * picture.height for edge in region.edges[1::2])
        pen.rectangle((left - margin, top - margin, right + margin, bottom + margin), None, colour, 2 if margin else 1)
        if region.sort in _NUMBERED:
            count += 1
            pen.text((left - margin - 2, top), str(count), colour, anchor="ra", font_size=14)
