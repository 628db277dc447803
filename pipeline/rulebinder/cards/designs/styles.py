"""A box's settings as design/styles.typ reads them: scaled to the card, with real colours, and with ink saved."""

from functools import lru_cache
from typing import Any, NamedTuple

from rulebinder.cards.designs.colours import WHITE, Colour, colour_of
from rulebinder.cards.designs.design import default_settings
from rulebinder.cards.geometry import SMALLEST_TEXT
from rulebinder.model.files.design_values import Length, Paint

Style = dict[str, Any]
# A box's settings where they are not the default, as pairs, so that equal ones are found.
Settings = tuple[tuple[str, Any], ...]

_SHARE_ACROSS = {"left": 0.0, "spread": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0}
_SHARE_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_FAINT_WHITE = Paint("#ffffff", opacity=10)
# Words shrink to this share of their size before they take a second line.
_ONE_LINE_SHARE = 0.85

# To save ink: the lightness of text that was white, of other pale colours, and of outlines.
_TEXT_TONE, _PALE_TONE, _OUTLINE_TONE = 0.34, 0.55, 0.45
# Lighter or greyer than this, a colour is only a tinted white.
_NEARLY_WHITE, _NEARLY_GREY = 0.85, 0.04
# In millimetres.
_THINNEST_OUTLINE, _THICKEST_OUTLINE = 0.15, 0.3
# A fill that is less opaque than this is a tint, and hides nothing.
_HIDING = 0.5


class Scene(NamedTuple):
    """What all the boxes of a card share."""

    colour: Colour
    zoom: float
    low_ink: bool


@lru_cache(maxsize=4096)
def style_of(stated: Settings, scene: Scene) -> Style:
    settings = default_settings() | dict(stated)
    saves_ink = scene.low_ink and settings["low_ink"] != "keep"
    style = {key: _scaled(value, scene.zoom) for key, value in settings.items()}
    style |= {"part": style.pop("show"), "saves_ink": saves_ink, "zoom": scene.zoom, "card": scene.colour.hex()}
    style["padding"] = [_scaled(side, scene.zoom) for side in settings["padding"]]
    style |= _sizes(settings, scene.zoom) | _shares(settings)
    colours = _colours(settings, scene.colour)
    if saves_ink:
        colours = _with_ink_saved(colours, settings["low_ink"], scene.colour)
        thickness = min(max(style["stroke_width"].mm, _THINNEST_OUTLINE), _THICKEST_OUTLINE)
        style |= {"texture": "none", "stroke_width": Length(thickness)}
    style["fill"] = [colour.hex() for colour in colours.fill]
    style["is_solid"] = _is_hiding(colours.fill)
    for key, colour in colours.single.items():
        style[key] = colour.hex() if colour else None
    return style


def _scaled(value: Any, zoom: float) -> Any:
    return value._replace(mm=value.mm * zoom) if isinstance(value, Length) else value


def _sizes(settings: Style, zoom: float) -> Style:
    """A smaller card does not make type too small to read, though a design may ask for that, and is then warned."""

    def scaled(points: float) -> float:
        return max(points * zoom, min(points, SMALLEST_TEXT))

    size = scaled(settings["size"])
    if settings["show"] == "rules":
        size = max(size, SMALLEST_TEXT)
    least = SMALLEST_TEXT
    if settings["min_size"]:
        least = max(min(scaled(settings["min_size"]), size), SMALLEST_TEXT)
    if settings["shrink_first_to"]:
        first = scaled(settings["shrink_first_to"])
    else:
        first = size if settings["show"] == "rules" else size * _ONE_LINE_SHARE
    return {"size": size, "min_size": least, "shrink_first_to": min(max(first, least), size)}


def _shares(settings: Style) -> Style:
    """How much of the spare room goes to the left of its content, and above it."""
    is_read_from_top = settings["show"] == "rules" or settings["layout"] in ("column", "wrap")
    valign = settings["valign"] or ("top" if is_read_from_top else "middle")
    return {"across": _SHARE_ACROSS[settings["align"]], "down": _SHARE_DOWN[valign]}


class _Colours(NamedTuple):
    fill: list[Colour]
    single: dict[str, Colour | None]


def _colours(settings: Style, card: Colour) -> _Colours:
    paints = {key: settings[key] for key in ("stroke", "shadow", "halo", "colour")}
    paints["label_colour"] = settings["label_colour"] or Paint("accent")
    paints["texture_colour"] = settings["texture_colour"] or _FAINT_WHITE
    single = {key: colour_of(paint, card) if paint else None for key, paint in paints.items()}
    return _Colours([colour_of(paint, card) for paint in settings["fill"]], single)


def _with_ink_saved(colours: _Colours, manner: str, card: Colour) -> _Colours:
    """White still hides what is under it, as the fill did. Pale text would vanish on it."""
    is_hiding = _is_hiding(colours.fill)
    is_outlined = manner == "outline" and (is_hiding or colours.single["stroke"] is not None)
    single = colours.single | {
        "stroke": card.toned(_OUTLINE_TONE) if is_outlined else None,
        "shadow": None,
        "halo": WHITE if colours.single["halo"] else None,
        "colour": _darkened(colours.single["colour"], card),
        "label_colour": _darkened(colours.single["label_colour"], card),
    }
    return _Colours([WHITE] if is_hiding else [], single)


def _is_hiding(fill: list[Colour]) -> bool:
    return bool(fill) and all(colour.opacity > _HIDING for colour in fill)


def _darkened(colour: Colour | None, card: Colour) -> Colour | None:
    if colour is None or not colour.is_pale:
        return colour
    if colour.lightness > _NEARLY_WHITE or colour.chroma < _NEARLY_GREY:
        return card.toned(_TEXT_TONE)
    return colour.toned(_PALE_TONE)
