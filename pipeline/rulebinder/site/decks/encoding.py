"""The file format for a picture of cards."""

import io
from collections.abc import Iterable

from PIL import Image

from rulebinder.cards.output.raster import PNG_EFFORT
from rulebinder.cards.pictures.scaling import webp_of
from rulebinder.cards.renderer import Card


def suffix_for(cards: Iterable[Card]) -> str:
    """Faces of a few flat colours are quickest and sharpest with a palette."""
    for card in cards:
        face = card.face
        if face.art or face.template or face.boxes or face.inlines:
            return "webp"
    return "png"


def encoded(image: Image.Image, suffix: str) -> bytes:
    if suffix == "webp":
        return webp_of(image)
    file = io.BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=PNG_EFFORT)
    return file.getvalue()
