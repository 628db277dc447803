"""Puts the photos in place of their stand-ins in a PDF.

The change is described in qpdf's JSON, in which a stream can name a file. Each photo is then read only as it is
written, and a deck of any size takes the memory of one.
"""

import json
import math
import tempfile
from base64 import b64encode
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import pikepdf

from rulebinder.cards.parallel import in_parallel
from rulebinder.cards.pictures.placements import ObjectId, Placement, placements_in
from rulebinder.cards.pictures.reading import Photo
from rulebinder.cards.pictures.scaling import Crop, PdfPicture, for_pdf, whole
from rulebinder.cards.pictures.stand_ins import STAND_IN_PIXELS, digest_in
from rulebinder.cards.progress import OnProgress, counting

_POINTS_PER_INCH = 72
# Smaller than this saves next to nothing, and a symbol would blur when the PDF is enlarged on a screen.
_LEAST_SIDE = 200
# For a photo whose place we cannot follow, as in a pattern: the height of a tarot card at 300 dpi.
_UNPLACED_SIDE = 1425
# In pixels. Rounding in a PDF's numbers must not add a row, or the same crop would be cached twice.
_SLACK = 0.05
# That of the pages that Typst makes.
_PDF_VERSION = "1.7"
_JPEG_START = b"\xff\xd8"


def save(pdf: pikepdf.Pdf, file: BinaryIO) -> None:
    """The same document always gives the same bytes."""
    pdf.save(file, deterministic_id=True, fix_metadata_version=False, min_version=_PDF_VERSION)


def insert_photos(
    pdf: bytes, photos: Mapping[str, Photo], dpi: float, out: Path, on_progress: OnProgress
) -> dict[Photo, float]:
    """Writes a PDF to `out` with its photos. `photos` has each by its digest.

    Gives each photo's own dots to the inch where it is drawn largest.
    """
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as folder:
        source, changes = Path(folder, "source.pdf"), Path(folder, "changes.json")
        source.write_bytes(pdf)
        own_dpis = _write_changes(source, photos, dpi, changes, on_progress)
        job = pikepdf.Job(json.dumps({"inputFile": str(source), "updateFromJson": str(changes), "outputFile": "-"}))
        # The job could write the file itself, but would say nothing if the disk filled.
        with job.create_pdf() as changed, out.open("wb") as file:
            save(changed, file)
    return own_dpis


def _write_changes(
    source: Path, photos: Mapping[str, Photo], dpi: float, out: Path, on_progress: OnProgress
) -> dict[Photo, float]:
    with pikepdf.open(source) as pdf:
        stand_ins = _stand_ins(pdf, photos)
        placed = _placed(pdf, stand_ins)
        crops = {photo: _crop(photo, placements, dpi) for photo, placements in placed.items()}
        pictures = in_parallel(lambda photo: for_pdf(photo, crops[photo]), crops)
        scaled = dict(zip(crops, counting(pictures, len(crops), "Scaling art", on_progress), strict=True))
        changes = _StreamChanges(first_free_number=int(pdf.trailer.Size))
        images: dict[Photo, str] = {}
        for stand_in, photo in stand_ins.items():
            if photo not in images:
                images[photo] = changes.add_picture(scaled[photo], crops[photo], pdf.get_object(stand_in).ColorSpace)
            changes.set_stream(stand_in, _form_showing(images[photo], photo, crops[photo]))
    out.write_text(changes.as_json(), "utf-8")
    return {photo: _own_dpi(photo, placements) for photo, placements in placed.items() if placements}


def _stand_ins(pdf: pikepdf.Pdf, photos: Mapping[str, Photo]) -> dict[ObjectId, Photo]:
    found = {}
    for item in pdf.objects:
        if not isinstance(item, pikepdf.Stream) or item.get("/Filter") != "/FlateDecode":
            continue
        if item.get("/Subtype") == "/Image" and (int(item.Width), int(item.Height)) == STAND_IN_PIXELS:
            digest = digest_in(item.read_bytes())
            if digest in photos:
                found[item.objgen] = photos[digest]
    return found


def _placed(pdf: pikepdf.Pdf, stand_ins: Mapping[ObjectId, Photo]) -> dict[Photo, list[Placement]]:
    placed: dict[Photo, list[Placement]] = {photo: [] for photo in stand_ins.values()}
    for placement in placements_in(pdf, stand_ins):
        placed[stand_ins[placement.picture]].append(placement)
    return placed


def _own_dpi(photo: Photo, placements: list[Placement]) -> float:
    """Of the photo's own pixels, in the largest of its placements."""
    densities = []
    for placement in placements:
        matrix = placement.matrix
        inches_across = math.hypot(matrix.a, matrix.b) / _POINTS_PER_INCH
        inches_down = math.hypot(matrix.c, matrix.d) / _POINTS_PER_INCH
        densities += [photo.width / inches_across, photo.height / inches_down]
    return min(densities)


def _crop(photo: Photo, placements: list[Placement], dpi: float) -> Crop:
    """All that any placement shows, with pixels enough for the largest. A photo is never enlarged."""
    if not placements:
        return whole(photo, _UNPLACED_SIDE)
    # A PDF measures upwards, and a picture downwards.
    left, right = _pixel_span([(each.seen.llx, each.seen.urx) for each in placements], photo.width)
    top, bottom = _pixel_span([(1 - each.seen.ury, 1 - each.seen.lly) for each in placements], photo.height)
    least_scale = _LEAST_SIDE / max(right - left, bottom - top)
    scale = min(max(least_scale, dpi / _own_dpi(photo, placements)), 1)
    size = (max(1, math.ceil((right - left) * scale - _SLACK)), max(1, math.ceil((bottom - top) * scale - _SLACK)))
    return Crop((left, top, right, bottom), size)


def _pixel_span(spans: list[tuple[float, float]], pixels: int) -> tuple[int, int]:
    """The whole pixels, one at least, that cover some spans. Those are given as shares of `pixels`."""
    start = math.floor(min(start for start, _ in spans) * pixels + _SLACK)
    end = math.ceil(max(end for _, end in spans) * pixels - _SLACK)
    start = min(start, pixels - 1)
    return start, max(end, start + 1)


def _form_showing(image: str, photo: Photo, crop: Crop) -> dict[str, Any]:
    """A form that fills the unit square as the stand-in did, and has the cropped picture in its part of that."""
    left, top, right, bottom = crop.box
    width, height = (right - left) / photo.width, (bottom - top) / photo.height
    x, y = left / photo.width, 1 - bottom / photo.height
    commands = f"{width:.6f} 0 0 {height:.6f} {x:.6f} {y:.6f} cm /Photo Do"
    resources = {"/XObject": {"/Photo": image}}
    return {
        "dict": {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": [0, 0, 1, 1], "/Resources": resources},
        "data": b64encode(commands.encode()).decode(),
    }


class _StreamChanges:
    """New and replaced streams, in qpdf's JSON."""

    def __init__(self, first_free_number: int) -> None:
        self._free_numbers = count(first_free_number)
        self._objects: dict[str, Any] = {}

    def set_stream(self, target: ObjectId, stream: dict[str, Any]) -> str:
        """Gives a reference to the stream."""
        reference = f"{target[0]} {target[1]} R"
        self._objects[f"obj:{reference}"] = {"stream": stream}
        return reference

    def add_picture(self, picture: PdfPicture, crop: Crop, colour_space: pikepdf.Object) -> str:
        keys = {"/ColorSpace": json.loads(colour_space.to_json())}
        if picture.mask:
            keys["/SMask"] = self._add_samples(picture.mask, crop, {"/ColorSpace": "/DeviceGray"})
        return self._add_samples(picture.colour, crop, keys)

    def as_json(self) -> str:
        return json.dumps({"qpdf": [{"jsonversion": 2}, self._objects]})

    def _add_samples(self, file: Path, crop: Crop, keys: dict[str, Any]) -> str:
        with file.open("rb") as samples:
            is_jpeg = samples.read(len(_JPEG_START)) == _JPEG_START
        image = {
            "/Type": "/XObject",
            "/Subtype": "/Image",
            "/Width": crop.size[0],
            "/Height": crop.size[1],
            "/BitsPerComponent": 8,
            "/Filter": "/DCTDecode" if is_jpeg else "/FlateDecode",
        }
        return self.set_stream((next(self._free_numbers), 0), {"dict": image | keys, "datafile": str(file)})
