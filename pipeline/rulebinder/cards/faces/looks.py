"""What tells kinds apart: a colour, an icon and, for black and white, the pattern of the frame."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

from rulebinder.model.files.decks import Border, CardLook
from rulebinder.model.game import Entry, Game

BORDERS: tuple[Border, ...] = get_args(Border)
_COLOURS = ("#5b3fb5", "#2e7031", "#b3401f", "#1d6396", "#b0265f", "#0b6e69", "#96520a", "#475a6b")
_ICONS = (
    *("star-four-points", "hexagon-slice-6", "rhombus-split", "circle-slice-8"),
    *("shield-half-full", "triangle", "octagram", "square-rounded", "cards-club"),
)


@dataclass(frozen=True)
class Look:
    """`icon` is the outline of the icon, as SVG path data."""

    colour: str
    icon: str
    border: Border


def declared_look(game: Game, entry: Entry) -> CardLook:
    """What the game itself says: the look of the entry's group, over that of its kind."""
    kind = game.kinds[entry.kind]
    groups = {name.casefold(): look for name, look in kind.layout.groups.items()}
    own = next(
        (groups[key] for value in entry.values_of(kind.group_by) if (key := str(value).casefold()) in groups), None
    )
    own = own or CardLook()
    return CardLook(
        colour=own.colour or kind.colour, icon=own.icon or kind.icon, border=own.border or kind.layout.border
    )


def look_of(game: Game, kind_id: str, declared: CardLook) -> Look:
    """Whatever is not declared follows from the kind's place in the game, so that no two kinds look alike."""
    colour, icon = kind_colour_and_icon(game, kind_id)
    rank = sorted(game.kinds, key=lambda other: not game.kinds[other].card).index(kind_id)
    outline = icon_outline(declared.icon or icon) or icon_outline(icon)
    return Look(declared.colour or colour, outline, declared.border or BORDERS[rank % len(BORDERS)])


def kind_colour_and_icon(game: Game, kind_id: str) -> tuple[str, str]:
    """The same on the site and on cards."""
    kind, index = game.kinds[kind_id], list(game.kinds).index(kind_id)
    icon = kind.icon if kind.icon and icon_outline(kind.icon) else _ICONS[index % len(_ICONS)]
    return kind.colour or _COLOURS[index % len(_COLOURS)], icon


@cache
def icon_outline(name: str) -> str:
    """Empty for a name that Material Design does not have."""
    file = icon_file(name)
    return " ".join(re.findall(r'<path[^>]* d="([^"]+)"', file.read_text("utf-8"))) if file.is_file() else ""


def icon_file(name: str) -> Path:
    return _icon_folder() / f"{name}.svg"


def icon_names() -> list[str]:
    return sorted(file.stem for file in _icon_folder().glob("*.svg"))


@cache
def _icon_folder() -> Path:
    theme = find_spec("material")
    assert theme and theme.origin, "mkdocs-material is a dependency"
    return Path(theme.origin).parent / "templates" / ".icons" / "material"
