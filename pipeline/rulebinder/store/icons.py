"""The Material Design icons that come with the site's theme, and the colour and icon that stand for each kind."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rulebinder.model.game import Game

# For kinds that choose none. The two lengths share no factor, so that no pair comes back for 72 kinds.
_COLOURS = ("#5b3fb5", "#2e7031", "#b3401f", "#1d6396", "#b0265f", "#0b6e69", "#96520a", "#475a6b")
_ICONS = (
    *("star-four-points", "hexagon-slice-6", "rhombus-split", "circle-slice-8"),
    *("shield-half-full", "triangle", "octagram", "square-rounded", "cards-club"),
)


def kind_colour_and_icon(game: Game, kind_id: str) -> tuple[str, str]:
    """The same on the site and on cards."""
    kind = game.kinds[kind_id]
    position = list(game.kinds).index(kind_id)
    colour = kind.colour or _COLOURS[position % len(_COLOURS)]
    if kind.icon and icon_outline(kind.icon):
        return colour, kind.icon
    return colour, _ICONS[position % len(_ICONS)]


@cache
def icon_outline(name: str) -> str:
    """The icon as SVG path data. Empty for a name that Material Design does not have."""
    file = icon_file(name)
    if not file.is_file():
        return ""
    return " ".join(re.findall(r'<path[^>]* d="([^"]+)"', file.read_text("utf-8")))


def icon_file(name: str) -> Path:
    return _icon_folder() / f"{name}.svg"


def icon_names() -> list[str]:
    return sorted(file.stem for file in _icon_folder().glob("*.svg"))


def _icon_folder() -> Path:
    return material_folder() / ".icons" / "material"


@cache
def material_folder() -> Path:
    """Where the files of Material for MkDocs are installed."""
    theme = find_spec("material")
    assert theme and theme.origin, "mkdocs-material is a dependency"
    return Path(theme.origin).parent / "templates"
