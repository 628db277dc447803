"""What a picture file holds, or else why it cannot be shown."""

import hashlib
import json
import re
import struct
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from PIL import ExifTags, Image

from rulebinder.cards.pictures.cache import cached
from rulebinder.cards.pictures.decoding import BadPictureError, decoded, opened
from rulebinder.store.files import read_bytes

_LFS_POINTER = b"version https://git-lfs"
# Of EXIF's orientations: the usual one, and those of a camera held on its side.
_UPRIGHT = 1
_QUARTER_TURNS = (5, 6, 7, 8)
# What Typst takes for a picture that does not say.
_DEFAULT_DPI = 72
# A figure with no background has at least this share of clear pixels. A painting with rounded corners has far less.
_LEAST_CLEAR_SHARE = 0.1
_HALF_CLEAR = 128
_SVG_LENGTH = re.compile(r"\s*(\d*\.?\d+)\s*(px|pt|pc|mm|cm|in)?\s*")
_SVG_UNITS = {None: 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


@dataclass(frozen=True, slots=True)
class SvgPicture:
    """An SVG file, which needs no scaling."""

    file: Path
    digest: str
    aspect: float


@dataclass(frozen=True, slots=True)
class Photo:
    """Any picture that is made of pixels. Its width and height are as it is meant to be seen, upright."""

    file: Path
    digest: str
    width: int
    height: int
    orientation: int
    dpi: float
    is_jpeg: bool
    is_animated: bool
    has_transparency: bool
    is_cut_out: bool

    @property
    def aspect(self) -> float:
        return self.width / self.height


def read_picture(file: Path) -> SvgPicture | Photo:
    """Raises BadPictureError. A picture is decoded to its end once, since a cut one would print half blank."""
    data = read_bytes(file)
    if not data.strip():
        raise BadPictureError("the file is empty. Save or copy it again")
    if data.startswith(_LFS_POINTER):
        raise BadPictureError("the file is only a Git LFS pointer to the picture. Run `git lfs pull`")
    if file.suffix.casefold() == ".svg":
        # Git changes the line ends of a text file from one computer to another.
        return SvgPicture(file, digest_of(data.replace(b"\r\n", b"\n")), _svg_aspect(data))
    digest = digest_of(data)
    facts = cached((digest, "facts"), lambda: json.dumps(_facts_of(data)).encode())
    return Photo(file, digest, **json.loads(facts.read_bytes()))


def is_pointer_to(pointer: Path, file: Path) -> bool:
    """Whether one file is the Git LFS pointer to another, which it names by its SHA-256."""
    data = read_bytes(pointer)
    return data.startswith(_LFS_POINTER) and hashlib.sha256(read_bytes(file)).hexdigest().encode() in data


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _facts_of(data: bytes) -> dict[str, float]:
    image = opened(data)
    width, height = image.size
    with decoded(image, least=(1, 1)):
        orientation = _orientation_of(image)
        opacities = _opacities(image)
        is_animated = _is_animated(image)
    if orientation in _QUARTER_TURNS:
        width, height = height, width
    dpi = float(image.info.get("dpi", (0, 0))[0])
    return {
        "width": width,
        "height": height,
        "orientation": orientation,
        "dpi": dpi if dpi >= 1 else _DEFAULT_DPI,
        "is_jpeg": image.format in ("JPEG", "MPO"),
        "is_animated": is_animated,
        "has_transparency": any(opacities[:-1]),
        "is_cut_out": sum(opacities[:_HALF_CLEAR]) > _LEAST_CLEAR_SHARE * sum(opacities),
    }


def _opacities(image: Image.Image) -> list[int]:
    """How many pixels have each opacity, from clear to solid. Empty for a picture that has no such thing."""
    return image.convert("RGBA").getchannel("A").histogram() if image.has_transparency_data else []


def _orientation_of(image: Image.Image) -> int:
    """A viewer shows a picture whose EXIF data is damaged as it is stored."""
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation)
    except (SyntaxError, ValueError, struct.error):
        return _UPRIGHT
    return orientation if isinstance(orientation, int) else _UPRIGHT


def _is_animated(image: Image.Image) -> bool:
    """A camera's second picture is no animation, and nor is a GIF that is damaged after its first frame."""
    try:
        return image.format != "MPO" and getattr(image, "is_animated", False)
    except (OSError, IndexError, struct.error):
        return False


def _svg_aspect(data: bytes) -> float:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise BadPictureError(f"the file is cut short, or is not SVG ({error}). Save it again") from None
    width, height = _svg_length(root.get("width", "")), _svg_length(root.get("height", ""))
    view_box = root.get("viewBox", "").replace(",", " ").split()
    if not (width and height) and len(view_box) == 4:
        width, height = _svg_length(view_box[2]), _svg_length(view_box[3])
    return width / height if width and height else 1


def _svg_length(typed: str) -> float:
    """In pixels; 0 for a length that is missing, or is a share of something else."""
    match = _SVG_LENGTH.fullmatch(typed)
    return float(match[1]) * _SVG_UNITS[match[2]] if match else 0
