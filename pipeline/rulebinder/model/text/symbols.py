"""Finding a game's symbols in text, and what each shows. The site, the cards and patch notes all start from here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulebinder.model.files.symbols import Symbol
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import show_value

# In a typed form, as in `{#}`. Before a letter, as in `#fire`, the sign is only itself.
_FIGURE_SIGN = re.compile(r"#(?![^\W\d])")
_FIGURE = r"[-+−]?(?:\d{1,3}|[XYZ])"


@dataclass(frozen=True, slots=True)
class ShownSymbol:
    """One use of a symbol. It is drawn as its icon or picture, or else as a circle, with any figure on top."""

    name: str
    words: str
    icon: str = ""
    picture: str = ""
    colour: str = ""
    figure: str = ""


@dataclass(frozen=True, slots=True)
class SymbolForms:
    """Every way to type a game's symbols. `pattern` has one group for each form, and `names` has that form's symbol."""

    pattern: re.Pattern[str]
    names: tuple[str, ...]


def forms_of(name: str, symbol: Symbol) -> tuple[str, ...]:
    return tuple(dict.fromkeys([f"{{{name}}}", *symbol.typed]))


def symbol_forms(game: Game) -> SymbolForms | None:
    """None for a game with no symbols."""
    if not game.config.symbols:
        return None
    return _compiled(tuple(game.config.symbols.items()))


@lru_cache(maxsize=16)
def _compiled(symbols: tuple[tuple[str, Symbol], ...]) -> SymbolForms:
    forms = []
    for name, symbol in symbols:
        forms += [(form, name) for form in forms_of(name, symbol)]
    # The first to match wins: `{1}` before `{#}`, and `>>` before `>`.
    forms.sort(key=lambda pair: (_takes_figure(pair[0]), -len(pair[0])))
    pattern = "|".join(f"({_pattern_of(form)})" for form, _ in forms)
    return SymbolForms(re.compile(pattern), tuple(name for _, name in forms))


def _takes_figure(form: str) -> bool:
    return form != "#" and bool(_FIGURE_SIGN.search(form))


def _pattern_of(form: str) -> str:
    """A form that starts or ends with a letter or a figure is not found inside a word."""
    pieces = _FIGURE_SIGN.split(form, maxsplit=1) if _takes_figure(form) else [form]
    pattern = _FIGURE.join(map(re.escape, pieces))
    if not pieces[0] or _is_ascii_word(form[0]):
        pattern = rf"(?<!\w){pattern}"
    if not pieces[-1] or _is_ascii_word(form[-1]):
        pattern = rf"{pattern}(?!\w)"
    return pattern


def _is_ascii_word(letter: str) -> bool:
    """Scripts that put no spaces between words cannot be held to their edges."""
    return letter.isascii() and letter.isalnum()


def find_symbols(game: Game, text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """The name and the match of each symbol in some plain text."""
    forms = symbol_forms(game)
    if forms is None:
        return
    for match in forms.pattern.finditer(text):
        assert match.lastindex is not None  # Each form is a group.
        yield forms.names[match.lastindex - 1], match


def split_symbols(game: Game, text: str, entry: Entry | None = None) -> list[str | ShownSymbol]:
    """Plain text as words and symbols. `entry` is the one that the text belongs to, for symbols that show a field."""
    pieces: list[str | ShownSymbol] = []
    position = 0
    for name, match in find_symbols(game, text):
        pieces.append(text[position : match.start()])
        pieces += _shown(game, name, match[0], entry)
        position = match.end()
    pieces.append(text[position:])
    return [piece for piece in pieces if piece]


def symbols_in_words(game: Game, text: str, entry: Entry | None = None) -> str:
    """The text with each symbol as its words, set off by a space from a letter or symbol that it touches."""
    result = ""
    follows_symbol = False
    for piece in split_symbols(game, text, entry):
        words = piece if isinstance(piece, str) else piece.words
        is_at_symbol = follows_symbol or isinstance(piece, ShownSymbol)
        if is_at_symbol and result[-1:].isalnum() and words[:1].isalnum():
            result += " "
        result += words
        follows_symbol = isinstance(piece, ShownSymbol)
    return result


def shown_symbol(name: str, symbol: Symbol, figure: str = "") -> ShownSymbol:
    """A symbol by itself, or carrying the figure that was typed in it."""
    words = symbol.words or name
    if figure:
        words = f"{figure} {words}".removesuffix(" #")
    elif symbol.figure and not symbol.words and symbol.figure != name:
        words = f"{symbol.figure} {name}"
    figure = figure or symbol.figure
    if not (figure or symbol.icon or symbol.picture):
        figure = name
    return ShownSymbol(name, words, symbol.icon or "", symbol.picture, symbol.colour or "", figure)


def _shown(game: Game, name: str, typed: str, entry: Entry | None) -> list[str | ShownSymbol]:
    symbol = game.config.symbols[name]
    if not symbol.field:
        return [shown_symbol(name, symbol, _typed_figure(name, symbol, typed))]
    value = field_words(game, entry, symbol.field) if entry else ""
    if symbol.icon or symbol.picture:
        return [shown_symbol(name, symbol, value)]
    if not value:
        return [typed]
    # With no entry, a value that holds this very symbol ends there.
    return split_symbols(game, value)


def field_words(game: Game, entry: Entry, field: str) -> str:
    """Empty where the entry does not set the field."""
    spec = game.kinds[entry.kind].fields.get(field)
    if spec is None:
        return ""
    return ", ".join(show_value(game, spec, value).words for value in entry.values_of(field))


def _typed_figure(name: str, symbol: Symbol, typed: str) -> str:
    """What stands in the place of a form's `#`."""
    forms = forms_of(name, symbol)
    if typed in forms:
        return ""
    for form in filter(_takes_figure, forms):
        if re.fullmatch(_pattern_of(form), typed):
            before, after = _FIGURE_SIGN.split(form, maxsplit=1)
            return typed.removeprefix(before).removesuffix(after)
    return ""
