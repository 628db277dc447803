"""A game's printed decks and card pictures, as its pages need them."""

from dataclasses import dataclass, field

from rulebinder.model.findings import RawFinding


@dataclass(frozen=True, slots=True)
class DeckDownload:
    """`downloads` has each paper's name and the address of its PDF."""

    title: str
    description: str
    count: int
    sheets: int
    notices: tuple[str, ...]
    preview: str
    downloads: dict[str, str]
    files: dict[str, bytes]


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


@dataclass(frozen=True, slots=True)
class RenderedCards:
    """Each part is kept under its id and stamp, so that a later printing can tell what it need not redo."""

    decks: dict[tuple[str, str], DeckDownload] = field(default_factory=dict)
    gallery: Gallery = field(default_factory=Gallery)
    gallery_stamp: str = ""
    warnings: tuple[RawFinding, ...] = field(default=(), compare=False)

    @property
    def files(self) -> dict[str, bytes]:
        return self.gallery.files | {url: data for deck in self.decks.values() for url, data in deck.files.items()}
