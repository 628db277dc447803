"""What all our outputs share: the words that go with a deck, and finishing a PDF."""

import io
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

import pikepdf
import pypdfium2

from rulebinder.cards.parallel import PDFIUM
from rulebinder.cards.pictures.insertion import insert_photos, save
from rulebinder.cards.progress import OnProgress, silently
from rulebinder.cards.typesetting.project import TypstProject
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.game import Game
from rulebinder.model.text.display import credit_of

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


def bytes_of(document: pikepdf.Pdf) -> bytes:
    file = io.BytesIO()
    save(document, file)
    return file.getvalue()


def write_pdf(project: TypstProject, pdf: bytes, dpi: float, out: Path, on_progress: OnProgress = silently) -> None:
    """Writes a PDF of typeset cards, with the photos in place of their stand-ins."""
    photos = project.photos
    if photos:
        project.photo_dpis.extend(insert_photos(pdf, photos, dpi, out, on_progress).items())
    else:
        out.write_bytes(pdf)
