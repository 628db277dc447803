"""Symbols: that each can be drawn, and that what looks like one in a text is one."""

import re
from collections.abc import Iterator

from rulebinder.checks.texts import markdown_texts
from rulebinder.model.files.symbols import Symbol
from rulebinder.model.findings import Place, RawFinding, closest, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import entry_at, place_of_match
from rulebinder.model.text.markup import without_embeds
from rulebinder.model.text.symbols import field_words, find_symbols, forms_of
from rulebinder.store.files import find_picture
from rulebinder.store.icons import icon_names, icon_outline

# Code and links are shown as typed, and so is anything after a backslash.
_LITERAL = re.compile(r"`[^`\n]*`|\[\[[^\[\]\n]*\]\]|\\.")
# Something in braces, or in square brackets that start no Markdown link. A brace that is not closed counts too.
_BRACKETED = re.compile(r"\{[^{}\n]{1,40}\}|\[[^\[\]\n]{1,40}\](?![(\[])|\{\w{1,40}")
# Any two single letters differ by one slip, so shorter names are near misses only by their case or spacing.
_SHORTEST_MISSPELT = 3


def check(game: Game) -> Iterator[RawFinding]:
    if not game.config.symbols:
        return
    owners: dict[str, str] = {}
    for name, symbol in game.config.symbols.items():
        place = game.config_place.at("symbols", name)
        yield from _check_symbol(game, symbol, place)
        for form in forms_of(name, symbol):
            if owners.setdefault(form, name) != name:
                message = f"'{form}' already stands for the symbol '{owners[form]}'. Type this one in another way."
                yield RawFinding("bad-symbol", message, place.key())
    for text, place, subject in _texts(game):
        yield from _check_text(game, text, place, subject, list(owners))
    for entry in game.entries:
        yield from _check_name(game, entry.name, entry.place("name"), entry.key)
    for chapter in game.chapters:
        yield from _check_name(game, chapter.name, chapter.place, "")


def _check_symbol(game: Game, symbol: Symbol, place: Place) -> Iterator[RawFinding]:
    if symbol.icon and not icon_outline(symbol.icon):
        message = f"Material Design has no icon '{symbol.icon}'.{did_you_mean(symbol.icon, icon_names())}"
        yield RawFinding("bad-symbol", message, place.at("icon"))
    if symbol.picture and not find_picture(game, symbol.picture):
        message = f"'{symbol.picture}' is no picture in the game folder. Give its path from there."
        yield RawFinding("bad-symbol", message, place.at("picture"))
    fields: set[str] = set()
    for kind in game.kinds.values():
        fields.update(kind.fields)
    if symbol.field and symbol.field not in fields:
        advice = did_you_mean(symbol.field, fields)
        message = f"No kind has a field '{symbol.field}'.{advice}"
        # Unless it is misspelt, the field may come with a spreadsheet that is still to be imported.
        yield RawFinding("bad-symbol", message, place.at("field"), "error" if advice else "warning")


def _check_name(game: Game, name: str, place: Place, subject: str) -> Iterator[RawFinding]:
    """A form without brackets, such as `T` or `>>`, may well be meant as itself in a name."""
    for _, match in find_symbols(game, name):
        if match[0].startswith(("{", "[")):
            message = f"A name cannot hold a symbol, so '{match[0]}' is shown as typed. Move it to a field or the text."
            yield RawFinding("unknown-symbol", message, place, "warning", subject)


def _texts(game: Game) -> Iterator[tuple[str, Place, str]]:
    """All the Markdown, and the fields of plain text or choices."""
    yield from markdown_texts(game, "")
    for kind_id, kind in game.kinds.items():
        text_fields = [name for name, spec in kind.fields.items() if spec.type in ("text", "choice")]
        for entry in game.entries_of(kind_id):
            for name in text_fields:
                for index, text in enumerate(entry.values_of(name)):
                    yield text, entry.place(name, index), entry.key


def _check_text(game: Game, text: str, place: Place, subject: str, forms: list[str]) -> Iterator[RawFinding]:
    shown = _LITERAL.sub(" ", without_embeds(text))
    entry = entry_at(game, subject)
    inside_symbols: set[int] = set()
    for name, match in find_symbols(game, shown):
        inside_symbols.update(range(match.start(), match.end()))
        if entry and _lacks_value(game, entry, game.config.symbols[name]):
            field = game.config.symbols[name].field
            message = f"'{match[0]}' shows the field '{field}', which {entry.name} does not set. Set it, or reword."
            yield RawFinding("empty-symbol", message, place_of_match(match, place), "warning", subject)
    for match in _BRACKETED.finditer(shown):
        if match.start() in inside_symbols:
            continue
        meant = _nearest_form(match[0], forms)
        if meant:
            message = f"'{match[0]}' is no symbol, so it is shown as typed. Did you mean '{meant}'?"
            yield RawFinding("unknown-symbol", message, place_of_match(match, place), "warning", subject)


def _lacks_value(game: Game, entry: Entry, symbol: Symbol) -> bool:
    return bool(symbol.field) and not field_words(game, entry, symbol.field)


def _nearest_form(typed: str, forms: list[str]) -> str | None:
    """The declared form with the same brackets that this is a slip for, if any."""
    by_inside = {_inside(form): form for form in forms if form[0] == typed[0]}
    inside = _inside(typed)
    if inside in by_inside:
        return by_inside[inside]
    if len(inside) < _SHORTEST_MISSPELT:
        return None
    # A slip adds or drops a letter at most. More, as in {fireball} beside {fire}, is another word.
    of_like_length = [other for other in by_inside if abs(len(other) - len(inside)) <= 1]
    nearest = closest(inside, of_like_length)
    return by_inside[nearest] if nearest else None


def _inside(form: str) -> str:
    return form.strip("{}[] ").casefold()
