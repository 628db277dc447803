"""The site's one stylesheet: Material's, ours, and a colour and an icon for each kind."""

import colorsys
import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from rulebinder.model.game import Game
from rulebinder.site.content.notations import switch_rules
from rulebinder.site.content.symbols import symbol_rules
from rulebinder.site.pages.page import TEMPLATES
from rulebinder.store.icons import icon_file, kind_colour_and_icon, material_folder

Colour = tuple[float, ...]

_FILES = (
    "type",
    "base",
    "frame",
    "drawers",
    "search",
    "entries",
    "lists",
    "symbols",
    "previews",
    "pages",
    "table-rolls",
    "offline",
    "print",
)
_ICON = re.compile(r'url\("icon:([\w-]+)"\)')
# Relative luminances at which text has a contrast of 4.5 or more on every background of its theme.
_BRIGHTEST_ON_LIGHT = 0.125
_DARKEST_ON_DARK = 0.40
_MOST_SATURATION_ON_DARK = 0.65
_LIGHTNESS_STEP = 0.01


def style_sheet(games: Sequence[Game]) -> bytes:
    parts = [_material_layer()]
    for name in _FILES:
        parts.append((TEMPLATES / "css" / f"{name}.css").read_text("utf-8"))
    for game in games:
        parts += _kind_rules(game)
        parts += symbol_rules(game)
    for game in games:
        parts.append(switch_rules(game))
    return _ICON.sub(lambda icon: _icon_url(icon[1]), "\n".join(parts)).encode()


def _material_layer() -> str:
    """Material's styles in the lowest cascade layer, so that none of its long selectors can beat a rule of ours."""
    [file] = (material_folder() / "assets" / "stylesheets").glob("main.*.min.css")
    rules = file.read_text("utf-8").removeprefix('@charset "UTF-8";')
    return f"@layer material {{\n{rules}\n}}"


def _kind_rules(game: Game) -> Iterator[str]:
    for kind_id in game.kinds:
        colour, icon = kind_colour_and_icon(game, kind_id)
        light, dark = _readable(colour, on_dark=False), _readable(colour, on_dark=True)
        yield f'[data-kind="{game.id}/{kind_id}"]{{--on-light:{light};--on-dark:{dark};--icon:url("icon:{icon}")}}'


def _icon_url(name: str) -> str:
    svg = icon_file(name).read_text("utf-8").strip().replace('"', "'")
    return 'url("data:image/svg+xml,{}")'.format(quote(svg, safe=" '=/:,"))


def _readable(colour: str, *, on_dark: bool) -> str:
    """The colour, made just dark or light enough to be read as text."""
    rgb: Colour = tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))
    hue, lightness, saturation = colorsys.rgb_to_hls(*rgb)
    if on_dark:
        saturation = min(saturation, _MOST_SATURATION_ON_DARK)
        while _luminance(rgb) < _DARKEST_ON_DARK:
            lightness += _LIGHTNESS_STEP
            rgb = colorsys.hls_to_rgb(hue, lightness, saturation)
    else:
        while _luminance(rgb) > _BRIGHTEST_ON_LIGHT:
            lightness -= _LIGHTNESS_STEP
            rgb = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(channel * 255) for channel in rgb).hex()


def _luminance(rgb: Colour) -> float:
    """Relative luminance, with the figures of its definition in WCAG 2."""
    red, green, blue = (_linear(channel) for channel in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    """An sRGB channel without its gamma."""
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)
