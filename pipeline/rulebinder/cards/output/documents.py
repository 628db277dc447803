"""What all our outputs share: the words that go with a deck, and PDFs that are put together from typeset pages."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

import pypdfium2

from rulebinder.cards.parallel import PDFIUM
from rulebinder.cards.progress import OnProgress, silently
from rulebinder.cards.typesetting.project import CardSide, TypstProject
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.game import Game
from rulebinder.model.text.display import credit_of

if TYPE_CHECKING:
    import pikepdf

MADE_BY = "Made with Rulebinder"
# What print shops ask for, and as much as a desktop printer can show of a photograph.
PRINT_DPI = 300


def title_of(game: Game, deck: ChosenDeck) -> str:
    return f"{game.title}: {deck.title}"


def is_our_pdf(path: Path) -> bool:
    try:
        with PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
            return bool(document.get_metadata_value("Keywords") == MADE_BY)
    except pypdfium2.PdfiumError:
        return False


def write_readme(folder: Path, game: Game, deck: ChosenDeck, sections: Mapping[str, Sequence[str]]) -> None:
    """`sections` has the lines under each heading."""
    lines = [title_of(game, deck), credit_of(game), ""]
    for heading, section in sections.items():
        lines += [f"{heading}:", *section, ""]
    (folder / "README.txt").write_bytes("\n".join(lines).encode())


def gather_pages(
    project: TypstProject, sides: Iterable[CardSide], edit: Callable[["pikepdf.Pdf"], None] | None = None
) -> bytes:
    """A PDF with a page for each side, which `edit` may change before it is saved."""
    import pikepdf  # Deferred: a deck with no photos is put on paper without it.

    with ExitStack() as stack:
        document = stack.enter_context(pikepdf.new())
        sources: dict[str, pikepdf.Pdf] = {}
        for side in sides:
            if side.file not in sources:
                # From memory, since a large deck has more of these files than may be open at once.
                data = io.BytesIO(project.path_of(side.file).read_bytes())
                sources[side.file] = stack.enter_context(pikepdf.open(data))
            document.pages.append(sources[side.file].pages[side.number - 1])
        if edit:
            edit(document)
        saved = io.BytesIO()
        document.save(saved, deterministic_id=True, min_version="1.7")
    return saved.getvalue()


def write_pdf(project: TypstProject, typeset: bytes, dpi: float, out: Path, on_progress: OnProgress = silently) -> None:
    """Writes typeset pages with the photos in place of their stand-ins."""
    photos = project.photos
    if not photos:
        out.write_bytes(typeset)
        return
    from rulebinder.cards.pictures.insertion import insert_photos  # Deferred: it brings pikepdf.

    insert_photos(typeset, photos, dpi, out, on_progress)
