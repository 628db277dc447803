"""A deck as a folder with a PNG for each card."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from rulebinder.cards.geometry import Size
from rulebinder.cards.output.documents import write_readme
from rulebinder.cards.output.raster import draw_sides, png_of, shared_backs
from rulebinder.cards.progress import counting
from rulebinder.cards.renderer import Card, DeckRenderer, by_size
from rulebinder.cards.typesetting.project import CardSide
from rulebinder.model.decks import ChosenDeck
from rulebinder.store.atomic import output_folder


def write_pngs(renderer: DeckRenderer, deck: ChosenDeck, out: Path, dpi: int, *, with_backs: bool) -> None:
    """One file for each distinct card, whatever its quantity, and one for each distinct back."""
    cards = renderer.cards(deck)
    backs = shared_backs(renderer, cards) if with_backs else {}
    back_names = _back_names(backs)
    notes = {"Copies": [f"{_name(card)}: {deck.copies[card.entry]}" for card in cards]}
    if backs:
        notes["Backs"] = [f"{_name(card)}: {back_names[backs[card]]}" for card in cards]
    with output_folder(out) as folder:
        for size, same_size in by_size(cards).items():
            files = {card.front: folder / _name(card) for card in same_size}
            if backs:
                files |= {backs[card]: folder / back_names[backs[card]] for card in same_size}
            _draw(renderer, files, size, dpi)
        write_readme(folder, renderer.game, deck, notes)


def _name(card: Card) -> str:
    return f"{card.file_stem}.png"


def _back_names(backs: Mapping[Card, CardSide]) -> dict[CardSide, str]:
    """A card's own back has the card's name. Those that are shared are back.png, back-2.png and so on."""
    users = Counter(backs.values())
    shared = [back for back in users if users[back] > 1]
    names = {back: f"backs/{_name(card)}" for card, back in backs.items()}
    for number, back in enumerate(shared, 1):
        names[back] = "backs/back.png" if number == 1 else f"backs/back-{number}.png"
    return names


def _draw(renderer: DeckRenderer, files: Mapping[CardSide, Path], size: Size, dpi: int) -> None:
    def save(side: CardSide, image: Image.Image) -> None:
        files[side].parent.mkdir(exist_ok=True)
        files[side].write_bytes(png_of(image, dpi))

    saved = draw_sides(renderer.project, list(files), size.grown(renderer.options.bleed), dpi, save)
    list(counting(saved, len(files), "Drawing cards", renderer.on_progress))
