"""A game's symbols as HTML, and the style rules that draw them. Each drawing is thus sent once, however often used."""

import re
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup, escape

from rulebinder.model.files.symbols import Symbol
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.symbols import ShownSymbol, split_symbols
from rulebinder.store.files import find_picture, read_bytes

# The words are there twice: as a label for screen readers, and as unseen text to be searched, found and copied.
_SYMBOL = Markup(
    '<span class="rb-symbol rb-{shape}" data-symbol="{key}" role="img" aria-label="{words}" title="{words}">'
    '<i data-figure="{figure}"><i></i></i><span class="rb-unseen"> {words} </span></span>'
)
_WITH_NEIGHBOURS = re.compile(
    r"[(\[“‘«+−-]{0,2}\d{0,3}"  # What opens, a sign, and a figure.
    r'<span class="rb-symbol .*?</span></span>'
    r"[.,:;!?)\]”’»]*"
)
# Enough for a sharp screen, and for a symbol that is twice as wide as it is high.
_LONGEST_SIDE_PIXELS = 128
_MIDDLE_GREY = 140


def with_symbols(game: Game, text: str, entry: Entry | None = None) -> Markup:
    """Plain text as HTML. `entry` is the one that the text belongs to, for symbols that show a field."""
    return keep_symbols_with_punctuation(draw_symbols(game, text, entry))


def draw_symbols(game: Game, text: str, entry: Entry | None) -> Markup:
    pieces = []
    for piece in split_symbols(game, text, entry):
        pieces.append(escape(piece) if isinstance(piece, str) else _symbol_html(game, piece))
    return Markup().join(pieces)


def keep_symbols_with_punctuation(html: Markup) -> Markup:
    """A browser would otherwise end a line between a symbol and the figure before it, or the full stop after it."""
    if "rb-symbol" not in html:
        return html
    return Markup(_WITH_NEIGHBOURS.sub(r'<span class="rb-unbroken">\g<0></span>', str(html)))


def _symbol_html(game: Game, symbol: ShownSymbol) -> Markup:
    shape = "circle"
    if symbol.picture:
        shape = "picture"
    elif symbol.icon:
        shape = "icon"
    return _SYMBOL.format(shape=shape, key=_key(game, symbol.name), words=symbol.words, figure=symbol.figure)


def _key(game: Game, name: str) -> str:
    """By its position, since a name may hold any character."""
    return f"{game.id}/{list(game.config.symbols).index(name)}"


def symbol_rules(game: Game) -> Iterator[str]:
    for name, symbol in game.config.symbols.items():
        selector = f'[data-symbol="{_key(game, name)}"]'
        properties = _colour_and_icon(symbol)
        file = find_picture(game, symbol.picture)
        if file:
            picture = _picture_properties(file)
            properties += picture
            if not picture:
                yield f"{selector}>i{{display:none}}{selector}::before{{content:attr(aria-label)}}"
        yield f"{selector}{{{';'.join(properties)}}}"


def _colour_and_icon(symbol: Symbol) -> list[str]:
    properties = []
    if symbol.colour:
        properties.append(f"--symbol:{symbol.colour}")
        properties.append("--figure:#000" if _is_light(symbol.colour) else "--figure:#fff")
    if symbol.icon:
        properties.append(f'--outline:url("icon:{symbol.icon}")')
    return properties


def _is_light(colour: str) -> bool:
    """Whether black shows better on it than white, by the usual weights for how bright each channel looks."""
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue > _MIDDLE_GREY


def _picture_properties(file: Path) -> list[str]:
    """Empty for a damaged file, whose symbol is then shown as its words."""
    # Deferred: they bring Pillow, which most games' sites do not need.
    from rulebinder.cards.pictures.decoding import BadPictureError
    from rulebinder.cards.pictures.reading import Photo, read_picture
    from rulebinder.cards.pictures.scaling import for_web, whole

    try:
        picture = read_picture(file)
    except BadPictureError:
        return []
    # As a file of the site, a stranger's SVG could be opened by itself and run a script. In a style, it cannot.
    media_type = "image/svg+xml"
    if isinstance(picture, Photo):
        media_type = "image/webp"
        file = for_web(picture, whole(picture, _LONGEST_SIDE_PIXELS))
    address = f"data:{media_type};base64,{b64encode(read_bytes(file)).decode()}"
    return [f'--picture:url("{address}")', f"--aspect:{picture.aspect:.3f}"]
