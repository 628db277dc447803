"""Writing a deck: as a PDF, as a PNG for each card, or as grids of cards for Tabletop Simulator."""

import math
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image

from rulebinder.cards.geometry import Size
from rulebinder.cards.output.raster import page_images, png_of
from rulebinder.cards.renderer import MADE_BY, DeckRenderer
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.text.display import credit_of
from rulebinder.store.atomic import output_folder

# Tabletop Simulator reads at most 10 by 7 cells, keeps the last for a hidden card, and wants at most 4,096 pixels.
TABLETOP_COLUMNS, TABLETOP_ROWS, TABLETOP_PIXELS = 10, 7, 4096
TABLETOP_FACES = TABLETOP_COLUMNS * TABLETOP_ROWS - 1


def is_our_pdf(path: Path) -> bool:
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            return bool(document.get_metadata_value("Keywords") == MADE_BY)
    except pypdfium2.PdfiumError:
        return False


def write_pngs(renderer: DeckRenderer, deck: ChosenDeck, out: Path, dpi: int, *, with_backs: bool) -> int:
    """One file for each distinct card, whatever its quantity. Gives their number."""
    cards = renderer.cards(deck)
    size = renderer.style.size.grown(renderer.style.bleed).pixels(dpi)
    sides = {"": [card.front for card in cards]} | ({"backs": renderer.backs(cards)} if with_backs else {})
    with output_folder(out) as folder:
        for inner, pages in sides.items():
            (folder / inner).mkdir(exist_ok=True)
            for card, image in zip(cards, page_images(renderer.project, pages, size), strict=True):
                (folder / inner / card.file_name).write_bytes(png_of(image, dpi))
        _write_notes(
            folder, renderer, deck, [f"{card.file_name}: {deck.copies[card.entry]}" for card in cards], "Copies"
        )
    return len(cards)


def write_tabletop(renderer: DeckRenderer, deck: ChosenDeck, out: Path) -> int:
    """Grids of faces, each with a matching grid of backs. Gives the number of grids."""
    cards = renderer.copies(deck)
    fronts, backs = [card.front for card in cards], renderer.backs(cards)
    notes = []
    with output_folder(out) as folder:
        for number, start in enumerate(range(0, len(cards), TABLETOP_FACES), 1):
            part = slice(start, start + TABLETOP_FACES)
            count = len(cards[part])
            columns, rows = tabletop_grid(count)
            for name, pages in ((f"faces-{number}.png", fronts[part]), (f"backs-{number}.png", backs[part])):
                (folder / name).write_bytes(png_of(_tabletop_picture(renderer, pages, columns, rows)))
            notes.append(f"faces-{number}.png, backs-{number}.png: Width {columns}, Height {rows}, Number {count}")
        _write_notes(folder, renderer, deck, notes, "In Objects > Components > Custom > Deck, with Unique Backs ticked")
    return len(notes)


def tabletop_grid(count: int) -> tuple[int, int]:
    """Columns and rows that leave the last cell free. The simulator takes no fewer than 2 of each."""
    columns = min(TABLETOP_COLUMNS, max(2, math.ceil((count + 1) / 2)))
    return columns, max(2, math.ceil((count + 1) / columns))


def _tabletop_cell(card: Size) -> tuple[int, int]:
    scale = min(TABLETOP_PIXELS // TABLETOP_COLUMNS / card.width, TABLETOP_PIXELS // TABLETOP_ROWS / card.height)
    return round(card.width * scale), round(card.height * scale)


def _tabletop_picture(renderer: DeckRenderer, pages: Sequence[CardSide], columns: int, rows: int) -> Image.Image:
    width, height = cell = _tabletop_cell(renderer.style.size)
    picture = Image.new("RGB", (columns * width, rows * height), "gray")
    distinct = list(dict.fromkeys(pages))
    images = dict(zip(distinct, page_images(renderer.project, distinct, cell), strict=True))
    for slot, page in enumerate(pages):
        picture.paste(images[page], (slot % columns * width, slot // columns * height))
    return picture


def _write_notes(folder: Path, renderer: DeckRenderer, deck: ChosenDeck, lines: list[str], heading: str) -> None:
    text = "\n".join([f"{renderer.game.title}: {deck.title}", credit_of(renderer.game), "", f"{heading}:", *lines, ""])
    (folder / "README.txt").write_bytes(text.encode())
