"""How a piece of text is set."""

from typing import Any, NamedTuple

# Components of a colour run from 0 to 1. Print's blacks and whites are seldom exact.
LIGHTEST_BLACK = 0.2
DARKEST_WHITE = 0.99


class FontStyle(NamedTuple):
    family: str
    size: float
    bold: bool = False
    italic: bool = False
    small_caps: bool = False
    colour: str = ""

    @property
    def name(self) -> str:
        """Words for the style, by which later stages tell whether two things are set alike."""
        marks = {"bold": self.bold, "italic": self.italic, "small capitals": self.small_caps}
        words = [self.family, f"{self.size:g}", *(mark for mark, is_set in marks.items() if is_set), self.colour]
        return " ".join(words).strip()


def colour_name(colour: Any) -> str:
    """A name that equal colours share: 'white', '' for black or nearly, or else the rounded components."""
    given = colour if isinstance(colour, tuple | list) else [colour]
    parts = [part for part in given if isinstance(part, int | float)]  # A pattern has a name in place of numbers.
    if len(parts) == len("CMYK"):
        *inks, black = parts
        parts = [(1 - ink) * (1 - black) for ink in inks]
    if max(parts, default=0) < LIGHTEST_BLACK:
        return ""
    if min(parts) > DARKEST_WHITE:
        return "white"
    return " ".join(f"{part:.2f}" for part in parts)
