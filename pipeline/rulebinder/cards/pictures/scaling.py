"""A part of a photo at the size that it is shown, encoded for a PDF or for a web page. Each is made once."""

import io
import math
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms

from rulebinder.cards.pictures.cache import cached
from rulebinder.cards.pictures.decoding import decoded, opened
from rulebinder.cards.pictures.reading import Photo, digest_of
from rulebinder.model.findings import RulebinderError
from rulebinder.store.files import read_bytes

# The standard face shows at most 300,000 pixels of art at 300 dpi, so this keeps a card under 150 kB.
_BYTES_PER_PIXEL = 0.45
# A symbol or another small picture is not worth squeezing.
_FREE_BYTES = 16_000
_JPEG_QUALITIES = (90, 80, 70, 55, 40, 25)
_WEB_QUALITY = 75
# Pillow's default of 4 takes twice as long, for files a twentieth smaller.
_WEB_EFFORT = 2
# What sets each of EXIF's orientations upright. Pillow's own function for this fails on other, damaged, tags.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Crop(NamedTuple):
    """A part of a photo, in its own pixels from the top left, and the size in pixels to scale that part to."""

    box: tuple[int, int, int, int]
    size: tuple[int, int]


class PdfPicture(NamedTuple):
    """Files of samples, each either a JPEG or deflated. `mask` says how opaque each pixel is."""

    colour: Path
    mask: Path | None


def whole(photo: Photo, longest_side: int) -> Crop:
    scale = min(1, longest_side / max(photo.width, photo.height))
    return Crop((0, 0, photo.width, photo.height), (math.ceil(photo.width * scale), math.ceil(photo.height * scale)))


def for_pdf(photo: Photo, crop: Crop) -> PdfPicture:
    image = cache(lambda: _scaled(photo, crop))
    colour = cached((photo.digest, crop, "colour"), lambda: _samples(image().convert("RGB"), photo))
    if not photo.has_transparency:
        return PdfPicture(colour, None)
    return PdfPicture(colour, cached((photo.digest, crop, "mask"), lambda: _samples(image().getchannel("A"), photo)))


def for_web(photo: Photo, crop: Crop) -> Path:
    return cached((photo.digest, crop, "web"), lambda: webp_of(_scaled(photo, crop)))


def webp_of(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "WEBP", quality=_WEB_QUALITY, method=_WEB_EFFORT)
    return file.getvalue()


def _scaled(photo: Photo, crop: Crop) -> Image.Image:
    """Upright, in sRGB, and with no metadata."""
    data = read_bytes(photo.file)
    if digest_of(data) != photo.digest:
        raise RulebinderError(f"{photo.file} changed while it was being used. Try again.")
    image = opened(data)
    left, top, right, bottom = crop.box
    scale = max(crop.size[0] / (right - left), crop.size[1] / (bottom - top))
    with decoded(image, least=(math.ceil(image.width * scale), math.ceil(image.height * scale))):
        upright = image.transpose(_TURNS[photo.orientation]) if photo.orientation in _TURNS else image
        # A JPEG may have been decoded smaller than it is.
        width, height = upright.size
        box = (
            left * width / photo.width,
            top * height / photo.height,
            right * width / photo.width,
            bottom * height / photo.height,
        )
        small = _resizable(upright, photo).resize(crop.size, Image.Resampling.LANCZOS, box)
    small = _in_srgb(small, image.info.get("icc_profile"))
    small.info = {}
    return small


def _resizable(image: Image.Image, photo: Photo) -> Image.Image:
    if image.mode.startswith("I"):
        # 16-bit grey, which `convert` would clip to white.
        image = image.point(lambda shade: shade / 256).convert("L")
    if photo.has_transparency:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    if image.mode in ("RGB", "L", "CMYK"):
        return image
    # Pillow warns when a palette with an alpha table goes straight to RGB.
    return image.convert("RGBA").convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        # Viewers pass over a profile that is damaged or does not suit its picture, and so do we.
        with suppress(ImageCms.PyCMSError):
            source = io.BytesIO(profile)
            image = ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode) or image
    return image.convert(mode)


def _samples(image: Image.Image, photo: Photo) -> bytes:
    """The best encoding that is small enough. Flat colour and line art stay exact."""
    most_bytes = max(image.width * image.height * _BYTES_PER_PIXEL, _FREE_BYTES)
    if not photo.is_jpeg:
        exact = zlib.compress(image.tobytes())
        if len(exact) <= most_bytes:
            return exact
    for quality in _JPEG_QUALITIES:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality)
        if file.tell() <= most_bytes:
            break
    return file.getvalue()
