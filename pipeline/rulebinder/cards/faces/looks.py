"""What tells kinds apart: a colour, an icon and, for black and white, the pattern of the frame."""

from dataclasses import dataclass
from typing import get_args

from rulebinder.model.files.decks import Border, CardLook
from rulebinder.model.game import Entry, Game
from rulebinder.store.icons import icon_outline, kind_colour_and_icon

BORDERS: tuple[Border, ...] = get_args(Border)


@dataclass(frozen=True)
class Look:
    """`icon` is the outline of the icon, as SVG path data."""

    colour: str
    icon: str
    border: Border


def declared_look(game: Game, entry: Entry) -> CardLook:
    """What the game itself says: the look of the entry's group, over that of its kind."""
    kind = game.kinds[entry.kind]
    group = _look_of_group(game, entry)
    return CardLook(
        colour=group.colour or kind.colour, icon=group.icon or kind.icon, border=group.border or kind.layout.border
    )


def _look_of_group(game: Game, entry: Entry) -> CardLook:
    kind = game.kinds[entry.kind]
    looks = {name.casefold(): look for name, look in kind.layout.groups.items()}
    for value in entry.values_of(kind.group_by):
        group = str(value).casefold()
        if group in looks:
            return looks[group]
    return CardLook()


def look_of(game: Game, kind_id: str, declared: CardLook) -> Look:
    """Whatever is not declared follows from the kind's place in the game, so that no two kinds look alike."""
    colour, icon = kind_colour_and_icon(game, kind_id)
    outline = icon_outline(declared.icon or icon) or icon_outline(icon)
    printed_kinds_first = sorted(game.kinds, key=lambda other: not game.kinds[other].card)
    border = BORDERS[printed_kinds_first.index(kind_id) % len(BORDERS)]
    return Look(declared.colour or colour, outline, declared.border or border)
