"""How lengths, type sizes, colours and conditions are typed in a design."""

import re
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from rulebinder.model.files.record import SCALAR_TYPES, as_list

# A comma is how much of the world writes a decimal point.
_NUMBER = r"[-+]?(?:\d{1,4}(?:[.,]\d+)?|\.\d+)"
_LENGTH = re.compile(rf"({_NUMBER}) ?(mm|cm|in|pt|%)?")
_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
# Longer than any paper, in millimetres or per cent. Typst would need much memory to draw a pattern on more.
_LONGEST = 500
_SIZE_RANGE = (1, 300)
_PAINT = re.compile(
    r"(?P<base>#[0-9a-f]{6}|#[0-9a-f]{3}|[^\W\d][\w-]*)"
    r"(?: tone (?P<tone>100|\d\d?)%?)?(?: opacity (?P<opacity>100|\d\d?)%?)?"
)
_FOCUS_SHARES = re.compile(r"(100|\d\d?(?:\.\d+)?) ?%?[ ,]+(100|\d\d?(?:\.\d+)?) ?%?")
_FOCUS_ACROSS = {"left": 0.0, "right": 100.0}
_FOCUS_DOWN = {"top": 0.0, "bottom": 100.0}
_MIDDLE_WORDS = ("centre", "center", "middle")
FOCUS_WORDS = (*_FOCUS_ACROSS, *_FOCUS_DOWN, *_MIDDLE_WORDS)
_MIDDLE = 50.0


class Length(NamedTuple):
    """One of the two is zero. `percent` is of the box that this one is inside."""

    mm: float = 0
    percent: float = 0

    def of(self, whole: float) -> float:
        """In millimetres, where the percentage is of `whole`."""
        return self.mm + self.percent / 100 * whole


class Paint(NamedTuple):
    """`base` is "#rrggbb" or a name. `tone` is a lightness from 0 to 100, which replaces the colour's own."""

    base: str
    tone: int | None = None
    opacity: int | None = None


class Focus(NamedTuple):
    """A point of a picture, in per cent from its top left corner."""

    across: float
    down: float


class Condition(NamedTuple):
    """It holds where `name` has one of the `values`; with no values, where it has any."""

    name: str
    values: tuple[str, ...] = ()


def _words(typed: Any) -> str:
    return " ".join(typed.casefold().split()) if isinstance(typed, str) else ""


def _read_length(typed: Any) -> Length:
    match = _LENGTH.fullmatch(_words(typed))
    if not match:
        raise ValueError("write a length such as 4mm, 0.5in, 9pt or 50%.")
    number = float(match[1].replace(",", "."))
    length = Length(percent=number) if match[2] == "%" else Length(mm=number * _MM_PER_UNIT[match[2] or "mm"])
    if abs(length.mm + length.percent) > _LONGEST:
        raise ValueError(f"a length is at most {_LONGEST}mm or {_LONGEST}%.")
    return length


def _read_extent(typed: Any) -> Length:
    length = _read_length(typed)
    if length.mm + length.percent < 0:
        raise ValueError("it cannot be negative.")
    return length


def _read_offset(typed: Any) -> Length | None:
    return None if _words(typed) == "auto" else _read_length(typed)


def _read_limit(typed: Any) -> Length | None:
    return None if _words(typed) == "auto" else _read_extent(typed)


def _read_side(typed: Any) -> Length | Literal["fit"] | None:
    return "fit" if _words(typed) == "fit" else _read_limit(typed)


def _read_padding(typed: Any) -> tuple[Length, ...]:
    """Top, right, bottom and left, from one, two or four lengths as in CSS."""
    lengths = tuple(map(_read_extent, as_list(typed)))
    if len(lengths) not in (1, 2, 4):
        raise ValueError("give one length, two as [top and bottom, sides], or four as [top, right, bottom, left].")
    return lengths * (4 // len(lengths))


def _read_points(typed: Any) -> float:
    match = _LENGTH.fullmatch(_words(typed))
    smallest, largest = _SIZE_RANGE
    if match and match[2] != "%":
        points = float(match[1].replace(",", ".")) * _MM_PER_UNIT[match[2] or "pt"] / _MM_PER_UNIT["pt"]
        if smallest <= points <= largest:
            return round(points, 2)
    raise ValueError(f"write a size of type from {smallest}pt to {largest}pt, such as 9pt.")


def _read_paint(typed: Any) -> Paint:
    match = _PAINT.fullmatch(_words(typed))
    if not match:
        raise ValueError("write a colour as \"#aa3300\" in quotes, or as a name, such as 'card tone 30 opacity 80'.")
    tone = int(match["tone"]) if match["tone"] else None
    opacity = int(match["opacity"]) if match["opacity"] else None
    return Paint(match["base"], tone, opacity)


def _read_optional_paint(typed: Any) -> Paint | None:
    return None if _words(typed) == "none" else _read_paint(typed)


def _read_fill(typed: Any) -> tuple[Paint, ...]:
    return () if _words(typed) == "none" else tuple(map(_read_paint, as_list(typed)))


def read_focus(typed: Any) -> Focus:
    shares = _FOCUS_SHARES.fullmatch(_words(typed))
    if shares:
        return Focus(float(shares[1]), float(shares[2]))
    across = down = _MIDDLE
    for word in re.split("[ -]", _words(typed)):
        if word not in FOCUS_WORDS:
            raise ValueError("write a point of the picture, such as 'top', 'bottom left' or '30% 20%'.")
        across = _FOCUS_ACROSS.get(word, across)
        down = _FOCUS_DOWN.get(word, down)
    return Focus(across, down)


def _read_conditions(typed: Any) -> tuple[Condition, ...]:
    advice = "write a name such as 'art', or a field and its values, such as {rarity: [rare, epic]}."
    conditions = []
    for item in as_list(typed):
        pairs = {item: []} if isinstance(item, str) else item
        if not isinstance(pairs, dict):
            raise ValueError(advice)
        for name, wanted in pairs.items():
            values = as_list(wanted)
            if not all(isinstance(value, str) for value in values):
                raise ValueError(advice)
            conditions.append(Condition(name, tuple(values)))
    return tuple(conditions)


def _read_patterns(typed: Any) -> tuple[str, ...]:
    patterns = as_list(typed)
    if not all(isinstance(pattern, str) for pattern in patterns):
        raise ValueError('put it in quotes, as in "{name}".')
    return tuple(patterns)


def _read_pattern(typed: Any) -> str:
    (pattern,) = _read_patterns([typed])
    return pattern


_ONE = WithJsonSchema({"type": ["string", "number"]})
_ONE_OR_MORE = WithJsonSchema({"type": [*SCALAR_TYPES, "array"], "items": {"type": SCALAR_TYPES}})

Offset = Annotated[Length | None, PlainValidator(_read_offset), _ONE]
Extent = Annotated[Length, PlainValidator(_read_extent), _ONE]
Limit = Annotated[Length | None, PlainValidator(_read_limit), _ONE]
Side = Annotated[Length | Literal["fit"] | None, PlainValidator(_read_side), _ONE]
Padding = Annotated[tuple[Length, ...], PlainValidator(_read_padding), _ONE_OR_MORE]
Points = Annotated[float, PlainValidator(_read_points), _ONE]
NamedPaint = Annotated[Paint, PlainValidator(_read_paint), _ONE]
OptionalPaint = Annotated[Paint | None, PlainValidator(_read_optional_paint), _ONE]
Fill = Annotated[tuple[Paint, ...], PlainValidator(_read_fill), _ONE_OR_MORE]
FocalPoint = Annotated[Focus, PlainValidator(read_focus), _ONE]
Pattern = Annotated[str, PlainValidator(_read_pattern), _ONE]
Patterns = Annotated[tuple[str, ...], PlainValidator(_read_patterns), _ONE_OR_MORE]
Conditions = Annotated[
    tuple[Condition, ...], PlainValidator(_read_conditions), WithJsonSchema({"type": ["string", "array", "object"]})
]
