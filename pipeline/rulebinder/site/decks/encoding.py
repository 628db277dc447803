"""The file format for a picture of cards."""

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageColor

from rulebinder.cards.output.raster import PNG_EFFORT
from rulebinder.cards.pictures.scaling import webp_of
from rulebinder.cards.renderer import Card, DeckRenderer

# From none of an ink to all of it. With white, black and one colour, their mixtures make 171 shades.
_INK_STEPS = 17


def is_flat(renderer: DeckRenderer, cards: Iterable[Card]) -> bool:
    """Whether each is printed in nothing but black and its own colour. A game's font may have coloured emoji."""
    if renderer.project.own_fonts:
        return False
    return not any(card.face.art or card.face.template or card.face.boxes or card.face.inlines for card in cards)


def suffix_for(renderer: DeckRenderer, cards: Iterable[Card]) -> str:
    """Faces of a few flat colours are quickest and sharpest with a palette."""
    return "png" if is_flat(renderer, cards) else "webp"


def encoded(renderer: DeckRenderer, cards: Sequence[Card], image: Image.Image) -> bytes:
    """`image` shows these cards, or some of them."""
    if not is_flat(renderer, cards):
        return webp_of(image)
    colours = {card.face.look.colour for card in cards if card.face.look}
    if len(colours) == 1:
        # Finding a picture's palette would take as long as drawing it.
        image = image.quantize(palette=_palette_of(colours.pop()), dither=Image.Dither.NONE)
    else:
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=PNG_EFFORT)
    return file.getvalue()


@lru_cache(maxsize=64)
def _palette_of(colour: str) -> Image.Image:
    """Every mixture of a colour with white and black."""
    ink = ImageColor.getrgb(colour)
    channels = []
    for of_ink in range(_INK_STEPS + 1):
        for of_white in range(_INK_STEPS + 1 - of_ink):
            channels += [round((channel * of_ink + 255 * of_white) / _INK_STEPS) for channel in ink]
    palette = Image.new("P", (1, 1))
    palette.putpalette(channels)
    return palette
