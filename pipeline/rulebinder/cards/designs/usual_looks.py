"""The symbols and colours that go with the names of stats, factions and counters."""

import zlib
from collections.abc import Mapping
from functools import lru_cache

from rulebinder.cards.designs.colours import read_hex
from rulebinder.cards.designs.roles import roles_of, usual_names
from rulebinder.model.files.decks import CardLook
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import slug


def symbol_called(game: Game, words: str) -> str:
    """The name of the game's symbol with an icon or a picture that these words spell, or "" if there is none."""
    for name, symbol in game.config.symbols.items():
        if (symbol.icon or symbol.picture) and (slug(name) == slug(words) or words in symbol.typed):
            return name
    return ""


def look_of_name(game: Game, table: str, words: str) -> tuple[str, str]:
    """The symbol and colour for a stat, faction or counter: the game's own, or else the usual ones, or none."""
    usual: Mapping[str, str] = next((row for row in usual_names()[table] if slug(words) in row["names"]), {})
    own = symbol_called(game, words)
    if own:
        return own, game.config.symbols[own].colour or usual.get("colour", "")
    return usual.get("icon", ""), usual.get("colour", "")


def faction_look(game: Game, entry: Entry, declared: CardLook) -> tuple[str, str | None]:
    """The card's symbol, if its faction gives one, and its colour. A look under `groups` wins over the faction's."""
    kind = game.kinds[entry.kind]
    field = roles_of(game, entry.kind).single.get("faction", "")
    values = entry.values_of(field)
    if not values:
        # Beside cards that have factions, its kind's default colour would look like one more.
        neutral = usual_names()["no_faction"] if _faction_colours(game, field) else None
        return declared.icon or "", declared.colour or neutral
    faction = str(values[0])
    symbol, colour = look_of_name(game, "factions", faction)
    # What a game says of its kind wins over what is merely usual.
    is_own = bool(symbol_called(game, faction))
    if declared.icon and (declared.icon != kind.icon or not is_own):
        symbol = declared.icon
    if declared.colour and (declared.colour != kind.colour or not (is_own and colour)):
        return symbol, declared.colour
    colour = colour or _faction_colours(game, field)[slug(faction)]
    emblems = dict(zip(usual_names()["other_factions"], usual_names()["other_emblems"], strict=True))
    return symbol or emblems.get(colour, ""), colour


def look_by_name(game: Game, entry: Entry, declared: CardLook) -> tuple[str, str | None]:
    """As `faction_look`, with the card's name for its faction. What its kind or group declares wins."""
    symbol, _ = look_of_name(game, "counters", entry.name)
    return declared.icon or symbol, declared.colour or _name_colours(game, entry.kind)[slug(entry.name)]


@lru_cache(maxsize=64)
def _name_colours(game: Game, kind_id: str) -> dict[str, str]:
    names = {slug(entry.name) for entry in game.entries if entry.kind == kind_id}
    return _colours_of(game, "counters", names, _name_colours(game.base, kind_id) if game.base else {})


@lru_cache(maxsize=64)
def _faction_colours(game: Game, field: str) -> dict[str, str]:
    """They are the same on every kind."""
    factions: set[str] = set()
    for entry in game.entries:
        factions.update(slug(str(value)) for value in entry.values_of(field))
    return _colours_of(game, "factions", factions, _faction_colours(game.base, field) if game.base else {})


def _colours_of(game: Game, table: str, names: set[str], in_base: Mapping[str, str]) -> dict[str, str]:
    """A colour follows from the name, so moving cards changes none.

    Where that colour is like another name's, the later of the two in the alphabet takes the next free one. A name
    that the game's base has keeps its colour from there.
    """
    colours = dict(in_base)
    for name in names:
        _, own_colour = look_of_name(game, table, name)
        if own_colour:
            colours[name] = own_colour
    palette = usual_names()["other_factions"]
    taken = {usual_names()["no_faction"], *colours.values()}
    for name in sorted(names - colours.keys()):
        first = zlib.crc32(name.encode()) % len(palette)
        choices = palette[first:] + palette[:first]
        free = [colour for colour in choices if colour not in taken]
        distinct = [colour for colour in free if not _is_like_any(colour, taken)]
        colours[name] = (distinct or free or choices)[0]
        taken.add(colours[name])
    return colours


def _is_like_any(colour: str, others: set[str]) -> bool:
    return any(read_hex(colour).is_like(read_hex(other)) for other in others)
