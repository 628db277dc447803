"""Which of a kind's fields are its cost, stats and so on, and the looks that go with the usual names."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from rulebinder.model.files.decks import CardLook
from rulebinder.model.files.kinds import NUMERIC_TYPES, Kind
from rulebinder.model.findings import Place
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import slug
from rulebinder.store.files import RESOURCES, read_text
from rulebinder.store.yaml_reader import parse_yaml

SINGLE_ROLES = ("cost", "type", "faction", "rarity", "flavour", "artist", "icon", "focus")
# These are not printed as words, so a field that is `hidden` can still serve.
_UNPRINTED_ROLES = ("icon", "focus")
# So many numbers in a row are a block of scores, such as a creature's abilities.
_FEWEST_SCORES = 4
# A stat with no icon is shown with its label, and only so many, so long, fit across a card.
_MOST_LABELLED_STATS = 2
_LONGEST_STAT_LABEL = 12


@dataclass(frozen=True, slots=True)
class KindRoles:
    """The names of fields. `single` has only the roles that the kind has a field for."""

    single: Mapping[str, str]
    stats: tuple[str, ...]
    scores: tuple[str, ...]
    tags: tuple[str, ...]


@cache
def _usual() -> dict[str, Any]:
    file = RESOURCES / "site_templates" / "cards" / "usual-names.yaml"
    usual: dict[str, Any] = parse_yaml(read_text(file), Place(file))[0]
    return usual


@lru_cache(maxsize=64)
def roles_of(game: Game, kind_id: str) -> KindRoles:
    kind = game.kinds[kind_id]
    stated = {role: getattr(kind.layout.roles, role) for role in SINGLE_ROLES}
    if stated["cost"] is None:
        stated["cost"] = kind.layout.badge
    if stated["faction"] is None and kind.layout.groups:
        stated["faction"] = kind.group_by
    taken = {*stated.values(), *(kind.layout.roles.stats or ()), *kind.layout.tags}
    free = [name for name in kind.fields if name not in taken]

    single = {}
    for role, name in stated.items():
        if name is None:
            name = _usual_field(kind, role, free)
        if name in kind.fields:
            single[role] = name
    if stated["faction"] is None and "faction" not in single and _can_be_faction(kind, kind.group_by, single):
        single["faction"] = kind.group_by

    left = [name for name in free if name not in single.values() and not kind.fields[name].hidden]
    numbers = [name for name in left if kind.fields[name].type in NUMERIC_TYPES and not kind.fields[name].many]
    stats = kind.layout.roles.stats
    if stats is None:
        briefly_labelled = [name for name in numbers if len(kind.fields[name].label) <= _LONGEST_STAT_LABEL]
        stats = _usual_fields("stats", left) or tuple(briefly_labelled[:_MOST_LABELLED_STATS])
    flags = [name for name in left if kind.fields[name].type == "boolean"]
    tags = (*(kind.layout.tags or _usual_fields("tags", left)), *flags)
    return KindRoles(single, stats, _longest_run(list(kind.fields), numbers), tags)


def _usual_field(kind: Kind, role: str, free: list[str]) -> str:
    by_id = {slug(name): name for name in free if role in _UNPRINTED_ROLES or not kind.fields[name].hidden}
    for usual in _usual()["roles"][role]:
        if usual in by_id and kind.fields[by_id[usual]].type != "boolean":
            return by_id[usual]
    return ""


def _usual_fields(role: str, names: list[str]) -> tuple[str, ...]:
    return tuple(name for name in names if slug(name) in _usual()["roles"][role])


def _can_be_faction(kind: Kind, name: str, single: Mapping[str, str]) -> bool:
    """Whether the field's values make sense without their label, and it has no other role."""
    spec = kind.fields.get(name)
    if spec is None or spec.hidden or name in single.values():
        return False
    return spec.type in ("text", "choice", "ref")


def _longest_run(fields: list[str], numbers: list[str]) -> tuple[str, ...]:
    runs: list[list[str]] = [[]]
    for name in fields:
        if name in numbers:
            runs[-1].append(name)
        else:
            runs.append([])
    longest = max(runs, key=len)
    return tuple(longest) if len(longest) >= _FEWEST_SCORES else ()


def symbol_called(game: Game, words: str) -> str:
    """The name of the game's symbol with an icon or a picture that these words spell, or "" if there is none."""
    for name, symbol in game.config.symbols.items():
        if (symbol.icon or symbol.picture) and (slug(name) == slug(words) or words in symbol.typed):
            return name
    return ""


def look_of_name(game: Game, table: str, words: str) -> tuple[str, str]:
    """The symbol and colour for a stat or faction: the game's own of that name, or else the usual ones, or none."""
    usual: Mapping[str, str] = next((row for row in _usual()[table] if slug(words) in row["names"]), {})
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
        return declared.icon or "", declared.colour
    faction = str(values[0])
    symbol, colour = look_of_name(game, "factions", faction)
    # What a game says of its kind wins over what is merely usual.
    is_own = bool(symbol_called(game, faction))
    if declared.icon and (declared.icon != kind.icon or not is_own):
        symbol = declared.icon
    if declared.colour and (declared.colour != kind.colour or not (is_own and colour)):
        return symbol, declared.colour
    return symbol, colour or _faction_colours(game, field)[slug(faction)]


@lru_cache(maxsize=64)
def _faction_colours(game: Game, field: str) -> dict[str, str]:
    """A colour follows from the faction's name, and is the same on every kind. So adding or moving cards changes none.

    Where that colour is another faction's, the later of the two in the alphabet takes the next free one.
    """
    factions: set[str] = set()
    for entry in game.entries:
        factions.update(slug(str(value)) for value in entry.values_of(field))
    colours = {}
    for faction in factions:
        _, own_colour = look_of_name(game, "factions", faction)
        if own_colour:
            colours[faction] = own_colour
    palette = _usual()["other_factions"]
    for faction in sorted(factions - colours.keys()):
        first = zlib.crc32(faction.encode()) % len(palette)
        choices = palette[first:] + palette[:first]
        taken = set(colours.values())
        free = [colour for colour in choices if colour not in taken]
        colours[faction] = (free or choices)[0]
    return colours
