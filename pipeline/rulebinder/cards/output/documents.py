"""PDFs that are put together from typeset pages, with the photos in them."""

import io
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pikepdf

from rulebinder.cards.pictures.insertion import insert_photos
from rulebinder.cards.typesetting.project import CardSide, TypstProject


@contextmanager
def gathered(project: TypstProject, sides: Iterable[CardSide]) -> Iterator[pikepdf.Pdf]:
    """A document with a page for each side."""
    with ExitStack() as stack:
        document = stack.enter_context(pikepdf.new())
        sources: dict[str, pikepdf.Pdf] = {}
        for side in sides:
            if side.file not in sources:
                # From memory, since a large deck has more of these files than may be open at once.
                data = io.BytesIO(project.path_of(side.file).read_bytes())
                sources[side.file] = stack.enter_context(pikepdf.open(data))
            document.pages.append(sources[side.file].pages[side.number - 1])
        yield document


def finish(project: TypstProject, typeset: bytes, dpi: float, out: Path) -> None:
    """Writes a typeset PDF with its photos."""
    photos = project.photos
    if photos:
        insert_photos(project.path_of(project.keep(typeset)), photos, dpi, out)
    else:
        out.write_bytes(typeset)
