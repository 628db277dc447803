"""What Typst draws in place of a photo: a drawing of the same size, filled with a few pixels that spell its digest."""

import io
from base64 import b64encode

from PIL import Image

from rulebinder.cards.pictures.reading import Photo

# With the 16 letters of a digest, this makes one row of 8 pixels, at 3 bytes each.
_MARK = b"stand-in"
STAND_IN_PIXELS = (8, 1)
_POINTS_PER_INCH = 72


def stand_in_for(photo: Photo) -> bytes:
    png = io.BytesIO()
    Image.frombytes("RGB", STAND_IN_PIXELS, _MARK + photo.digest.encode()).save(png, "PNG")
    width = photo.width / photo.dpi * _POINTS_PER_INCH
    height = photo.height / photo.dpi * _POINTS_PER_INCH
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        'viewBox="0 0 1 1" preserveAspectRatio="none">'
        '<image width="1" height="1" preserveAspectRatio="none" '
        f'href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/></svg>'
    ).encode()


def digest_in(pixels: bytes) -> str:
    """Empty for pixels that are no stand-in's."""
    return pixels.removeprefix(_MARK).decode("latin-1") if pixels.startswith(_MARK) else ""
