"""A deck for Tabletop Simulator: pictures that hold a grid of cards, and a saved object that deals them."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from rulebinder.cards.geometry import MM_PER_INCH, Size
from rulebinder.cards.output.documents import write_readme
from rulebinder.cards.output.raster import PNG_EFFORT, draw_sides
from rulebinder.cards.output.saved_object import CardGrid, saved_object
from rulebinder.cards.progress import counting
from rulebinder.cards.renderer import Card, DeckRenderer
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.decks import ChosenDeck
from rulebinder.store.atomic import output_folder

# The simulator reads at most 10 by 7 cells, keeps the last for a hidden card, and wants at most 4,096 pixels a side.
_MOST_COLUMNS = 10
_MOST_ROWS = 7
_MOST_PIXELS = 4096
_MOST_CARDS = _MOST_COLUMNS * _MOST_ROWS - 1
_LEAST_COLUMNS_OR_ROWS = 2


def write_tabletop(renderer: DeckRenderer, deck: ChosenDeck, out: Path, base_url: str) -> int:
    """Gives the number of grids. With no `base_url`, the saved object names its pictures by their place in `out`."""
    grids = _grids(renderer.copies(deck))
    game = renderer.game
    object_name = f"{game.id}.json"
    address = base_url or out.resolve().as_uri()
    with output_folder(out) as folder:
        for grid in counting(grids, len(grids), "Drawing sheets", renderer.on_progress):
            _draw(renderer, grid, [card.front for card in grid.cards], folder / grid.faces_name)
            _draw(renderer, grid, renderer.backs(grid.cards), folder / grid.backs_name)
        text = json.dumps(saved_object(game, deck, grids, address), indent=1, ensure_ascii=False)
        (folder / object_name).write_bytes(text.encode())
        notes = {
            "To load the cards": [f"Copy {object_name} into Saves/Saved Objects, then open Objects > Saved Objects."],
            "In Objects > Components > Custom > Deck, with Unique Backs ticked": [_note(grid) for grid in grids],
        }
        write_readme(folder, game, deck, notes)
    return len(grids)


def tabletop_grid(count: int) -> tuple[int, int]:
    """Columns and rows that leave the last cell free."""
    cells = count + 1
    columns = math.ceil(cells / _LEAST_COLUMNS_OR_ROWS)
    columns = min(_MOST_COLUMNS, max(_LEAST_COLUMNS_OR_ROWS, columns))
    return columns, max(_LEAST_COLUMNS_OR_ROWS, math.ceil(cells / columns))


def _grids(cards: list[Card]) -> list[CardGrid]:
    alike: dict[tuple[Size, bool], list[Card]] = {}
    for card in cards:
        alike.setdefault((card.size, card.face.is_round), []).append(card)
    grids: list[CardGrid] = []
    for group in alike.values():
        for start in range(0, len(group), _MOST_CARDS):
            part = group[start : start + _MOST_CARDS]
            grids.append(CardGrid(len(grids) + 1, part, *tabletop_grid(len(part))))
    return grids


def _draw(renderer: DeckRenderer, grid: CardGrid, sides: Sequence[CardSide], file: Path) -> None:
    size = grid.cards[0].size
    dpi = _dpi_for(size)
    width, height = size.pixels(dpi)
    picture = Image.new("RGB", (grid.columns * width, grid.rows * height), "gray")
    slots: dict[CardSide, list[int]] = {}
    for slot, side in enumerate(sides):
        slots.setdefault(side, []).append(slot)
    for side, image in draw_sides(renderer.project, list(slots), size, dpi, lambda side, image: (side, image)):
        for slot in slots[side]:
            row, column = divmod(slot, grid.columns)
            picture.paste(image, (column * width, row * height))
    picture.save(file, "PNG", compress_level=PNG_EFFORT)


def _dpi_for(card: Size) -> float:
    """The finest at which a full grid is small enough, so that every card of a deck is equally sharp."""
    widest, tallest = _MOST_PIXELS // _MOST_COLUMNS, _MOST_PIXELS // _MOST_ROWS
    return min(widest / card.width, tallest / card.height) * MM_PER_INCH


def _note(grid: CardGrid) -> str:
    return f"{grid.faces_name}, {grid.backs_name}: Width {grid.columns}, Height {grid.rows}, Number {len(grid.cards)}"
