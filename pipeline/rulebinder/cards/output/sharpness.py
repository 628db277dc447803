"""Pictures that have too few pixels for a print shop."""

import math

from rulebinder.cards.output.documents import PRINT_DPI
from rulebinder.cards.pictures.reading import Photo
from rulebinder.cards.typesetting.project import TypstProject
from rulebinder.model.findings import RawFinding

_LEAST_DPI = PRINT_DPI / 2


def blurred_pictures(project: TypstProject) -> list[RawFinding]:
    """One warning for each such picture in what the project has printed."""
    lowest: dict[Photo, float] = {}
    for photo, dpi in project.photo_dpis:
        if dpi < lowest.get(photo, _LEAST_DPI):
            lowest[photo] = dpi
    warnings = []
    for photo, dpi in lowest.items():
        named = project.assets.named_at[photo]
        width, height = (math.ceil(pixels * PRINT_DPI / dpi) for pixels in (photo.width, photo.height))
        message = (
            f"'{named.value}' prints at {math.floor(dpi)} dots to the inch, so it may look blurred. It has "
            f"{photo.width} × {photo.height} pixels, and needs {width} × {height} for a print shop's {PRINT_DPI}."
        )
        warnings.append(RawFinding("blurred-art", message, named.place, "warning"))
    return warnings
