"""Working out a design's colours.

Lightness is measured in the Oklab colour space, where equal steps look equal whatever the hue. The matrices are those
of its definition, between linear sRGB, the responses of the eye's three cones, and lightness with two axes of colour.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rulebinder.model.files.design_values import Paint

_RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_CONES = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
_CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)
# Above this lightness, black is easier to read on a colour than white is. frame.typ draws the same line.
_PALE = 0.62
# Dark colours keep a little more of their strength than their lightness alone would leave them.
_DARKENING = 0.8
# A dark yellow is a muddy green, so these hues turn towards amber: by so many degrees from white to black.
_YELLOWS = (75, 115)
_AMBER_TURN = 65
# With less chroma than this, a colour is taken for grey.
_GREY = 0.05
# In degrees. Closer hues cannot be told apart across a table.
_LEAST_HUE_GAP = 25


class Colour(NamedTuple):
    """`lightness` and `opacity` go from 0 to 1, `chroma` from grey at 0 to about 0.3, and `hue` is in degrees."""

    lightness: float
    chroma: float = 0
    hue: float = 0
    opacity: float = 1

    @property
    def is_pale(self) -> bool:
        return self.lightness > _PALE

    def is_like(self, other: "Colour") -> bool:
        """Lightness does not count, since a design sets its own."""
        if min(self.chroma, other.chroma) < _GREY:
            return max(self.chroma, other.chroma) < _GREY
        gap = abs(self.hue - other.hue)
        return min(gap, 360 - gap) < _LEAST_HUE_GAP

    def toned(self, lightness: float) -> "Colour":
        """The same hue at another lightness. It fades towards black and white, or it could not be printed."""
        if lightness >= self.lightness:
            room_to_white = max(1 - self.lightness, 0.01)
            return self._replace(lightness=lightness, chroma=self.chroma * (1 - lightness) / room_to_white)
        chroma = self.chroma * (lightness / self.lightness) ** _DARKENING
        hue = self.hue
        if _YELLOWS[0] < hue < _YELLOWS[1]:
            hue -= (self.lightness - lightness) * _AMBER_TURN
        return Colour(lightness, chroma, hue, self.opacity)

    def hex(self) -> str:
        """As "#rrggbbaa"."""
        angle = math.radians(self.hue)
        lab = (self.lightness, self.chroma * math.cos(angle), self.chroma * math.sin(angle))
        cones = [cone**3 for cone in _times(_LAB_TO_CONES, lab)]
        channels = [*map(_from_linear, _times(_CONES_TO_RGB, cones)), self.opacity]
        return "#" + "".join(f"{round(255 * min(max(channel, 0), 1)):02x}" for channel in channels)


BLACK = Colour(0)
WHITE = Colour(1)


def read_hex(typed: str) -> Colour:
    """From "#rrggbb" or "#rgb"."""
    digits = typed.removeprefix("#")
    if len(digits) == len("rgb"):
        digits = "".join(digit * 2 for digit in digits)
    linear = [_to_linear(byte / 255) for byte in bytes.fromhex(digits)]
    lightness, red_green, yellow_blue = _times(_CONES_TO_LAB, list(map(math.cbrt, _times(_RGB_TO_CONES, linear))))
    return Colour(lightness, math.hypot(red_green, yellow_blue), math.degrees(math.atan2(yellow_blue, red_green)) % 360)


def colour_of(paint: Paint, card: Colour) -> Colour:
    if paint.base.startswith("#"):
        colour = read_hex(paint.base)
    elif paint.base == "on-card":
        colour = BLACK if card.is_pale else WHITE
    elif paint.base == "accent" and card.is_pale:
        colour = card.toned(_PALE * _DARKENING)
    else:
        colour = card
    if paint.tone is not None:
        colour = colour.toned(paint.tone / 100)
    if paint.opacity is not None:
        colour = colour._replace(opacity=paint.opacity / 100)
    return colour


def _times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2] for row in matrix]


def _to_linear(channel: float) -> float:
    """sRGB stores light on a curve, which is straight near black."""
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)


def _from_linear(light: float) -> float:
    return light * 12.92 if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055
