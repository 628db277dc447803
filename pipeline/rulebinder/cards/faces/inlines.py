"""The symbols and pictures in one card's text.

Each stands in the text as a single private-use character, which Typst swaps for the drawing. So it goes wherever a
letter can: into a badge, a table, a line that is cut between two cards, or a designer's template.
"""

from typing import NamedTuple
from urllib.parse import unquote

from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.blocks import FIRST_INLINE, MOST_INLINES
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.game import Entry
from rulebinder.model.text.names import is_id
from rulebinder.model.text.symbols import ShownSymbol, shown_symbol, split_symbols
from rulebinder.store.files import picture_path
from rulebinder.store.icons import icon_outline


class Inline(NamedTuple):
    """What symbols.typ draws: an icon's outline, a picture or else a circle, with any figure on top."""

    outline: str = ""
    picture: str = ""
    colour: str = ""
    figure: str = ""


class Inlines:
    def __init__(self, assets: Assets, entry: Entry) -> None:
        self._assets = assets
        self._game = assets.game
        self._entry = entry
        self._letters: dict[Inline, str] = {}

    @property
    def used(self) -> tuple[Inline, ...]:
        """In the order of their characters."""
        return tuple(self._letters)

    def of_another(self, entry: Entry) -> "Inlines":
        """For another entry's text on the same card: symbols show that entry's fields, and share the characters."""
        other = Inlines(self._assets, entry)
        other._letters = self._letters
        return other

    def mark(self, text: str) -> str:
        """Plain text with each symbol as its character."""
        if not self._game.config.symbols:
            return text
        marked = ""
        for piece in split_symbols(self._game, text, self._entry):
            if isinstance(piece, str):
                marked += piece
                continue
            inline = self._drawing_of(piece)
            marked += self.letter_for(inline) if inline else piece.words
        return marked

    def named(self, name: str) -> Inline | None:
        """One of the game's symbols, or else a Material Design icon."""
        if name in self._game.config.symbols:
            return self._drawing_of(shown_symbol(name, self._game.config.symbols[name]))
        outline = icon_outline(name) if is_id(name) else ""
        return Inline(outline) if outline else None

    def picture(self, address: str) -> str:
        """Typst's name for the picture at a Markdown address. Empty if it is not in the game, as `validate` warns."""
        return self._found_picture(unquote(address), self._entry.place("text"))

    def letter_for(self, inline: Inline) -> str:
        if inline not in self._letters:
            if len(self._letters) == MOST_INLINES:
                message = f"{self._entry.name} has more than {MOST_INLINES} different symbols and pictures. Use fewer."
                raise InputError(
                    RawFinding("card-too-long", message, self._entry.place("text"), subject=self._entry.key)
                )
            self._letters[inline] = chr(FIRST_INLINE + len(self._letters))
        return self._letters[inline]

    def _drawing_of(self, symbol: ShownSymbol) -> Inline | None:
        """None if its icon or picture is missing."""
        place = self._game.config_place.at("symbols", symbol.name, "picture")
        picture = self._found_picture(symbol.picture, place) if symbol.picture else ""
        outline = icon_outline(symbol.icon) if symbol.icon else ""
        if (symbol.picture or symbol.icon) and not (picture or outline):
            return None
        return Inline(outline, picture, symbol.colour, symbol.figure)

    def _found_picture(self, typed: str, place: Place) -> str:
        """It is looked for where the site looks."""
        path = picture_path(self._game, typed)
        return self._assets.picture(path, place) if path else ""
