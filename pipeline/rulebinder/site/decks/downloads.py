"""A game's printed decks and card pictures, as its pages need them."""

import shutil
import tempfile
import weakref
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.model.findings import RawFinding


class ScratchFolder:
    """A temporary folder that lasts for as long as something refers to it."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="rulebinder-decks-"))
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)


@dataclass(frozen=True, slots=True)
class DeckDownload:
    """`downloads` has each paper's name and the address of its PDF. A PDF may be very large, so it is in `folder`."""

    title: str
    description: str
    count: int
    paper_count: int
    notices: tuple[str, ...]
    preview: str
    preview_size: tuple[int, int]
    downloads: dict[str, str]
    files: dict[str, bytes | Path]
    folder: ScratchFolder


@dataclass(frozen=True, slots=True)
class GalleryCard:
    """A card in the gallery, with its picture's address in each notation."""

    kind: str
    id: str
    width: int
    height: int
    pictures: dict[str, str]


@dataclass(frozen=True, slots=True)
class Gallery:
    faces: tuple[GalleryCard, ...] = ()
    files: dict[str, bytes] = field(default_factory=dict)
    digest: str = ""


@dataclass(frozen=True, slots=True)
class RenderedCards:
    """Each deck is kept under its id and digest, so that a later printing can tell what it need not redo."""

    decks: dict[tuple[str, str], DeckDownload] = field(default_factory=dict)
    gallery: Gallery = field(default_factory=Gallery)
    warnings: tuple[RawFinding, ...] = field(default=(), compare=False)

    @property
    def files(self) -> dict[str, bytes | Path]:
        files: dict[str, bytes | Path] = dict(self.gallery.files)
        for deck in self.decks.values():
            files |= deck.files
        return files
