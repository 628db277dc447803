"""What a font looks like, from its name and its description, and what its codes stand for."""

import re
import struct
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdftypes import PDFStream, resolve1

UNREADABLE = "\ufffd"
BULLET = "•"
SOFT_HYPHEN = "\u00ad"
BOLD_WEIGHT = 600

# There is a flag for small capitals too, but some typesetters set it on every font.
_ITALIC_FLAG, _BOLD_FLAG = 1 << 6, 1 << 18
# The naming conventions of type foundries and of TeX.
_BOLD = re.compile(r"(?i:bold|black(?![a-z]{3})|heavy|demi|-medi(?!um))|[-,](?:Bd|Sb|Smbd|B)(?:It?)?$|BX[A-Z]*\d|TBI?$")
_ITALIC = re.compile(r"(?i:ital|obli|slant|kursiv)|It$|[-,]B?I$|(?:TI|SL)\d+$|TB?I$")
_SMALL_CAPS = re.compile(r"(?i:small-?caps)|Caps|[-a-z]SC(?:\d|$|-)|C[SC]C?\d+$")
_SAYS_PLAIN = re.compile(r"regular|roman?|book|light", re.IGNORECASE)
_PICTURES = re.compile(r"dings|dingbat", re.IGNORECASE)
_FAMILY = re.compile(r"(?:[A-Z]{6}\+)?(.*?)(?:PS)?(?:MT)?(?:[-,].*)?")
# Adobe keeps small capitals and old-style figures this far above their plain forms, in the private-use area.
_EXPERT_OFFSET = 0xF700


class FontStyle(NamedTuple):
    family: str
    size: float
    bold: bool = False
    italic: bool = False
    small_caps: bool = False
    colour: str = ""


@dataclass(slots=True)
class Font:
    """A font, with each code's text and width remembered."""

    font: PDFFont
    style: FontStyle
    draws_pictures: bool
    known: dict[int, tuple[str, float]] = field(default_factory=dict)

    def glyph(self, code: int) -> tuple[str, float]:
        if code not in self.known:
            try:
                text = _cleaned(self.font.to_unichr(code))
            except PDFUnicodeNotDefined:
                text = UNREADABLE
            is_picture = self.draws_pictures and text != " " and (text < "\u2000" or text == UNREADABLE)
            self.known[code] = BULLET if is_picture else text, self.font.char_width(code)
        return self.known[code]


def face_of(font: PDFFont) -> Font:
    name = str(font.fontname).removesuffix("-Identity-H")
    weight = resolve1(font.descriptor.get("FontWeight"))
    is_heavy = isinstance(weight, int | float) and weight >= BOLD_WEIGHT
    marked = 0 if _SAYS_PLAIN.search(name) else _embedded_style(font)
    family = _FAMILY.fullmatch(name)
    style = FontStyle(
        family=family[1] if family else name,
        size=0,
        bold=bool(_BOLD.search(name[7:] if "+" in name else name) or font.flags & _BOLD_FLAG or is_heavy or marked & 1),
        italic=bool(_ITALIC.search(name) or font.flags & _ITALIC_FLAG or marked & 2),
        small_caps=bool(_SMALL_CAPS.search(name)),
    )
    return Font(font, style, bool(_PICTURES.search(name)))


def _embedded_style(font: PDFFont) -> int:
    """The style bits of a TrueType program, 1 for bold and 2 for italic. Printer drivers leave no other clue."""
    program = resolve1(font.descriptor.get("FontFile2"))
    data = program.get_data() if isinstance(program, PDFStream) else b""
    entry = data.find(b"head", 12, 1024)
    try:
        (start,) = struct.unpack_from(">I", data, entry + 8)
        return int(struct.unpack_from(">H", data, start + 44)[0]) if entry > 0 else 0
    except struct.error:
        return 0


def _cleaned(text: str) -> str:
    if text.isspace():
        return " "
    # One glyph may be mapped to every character that it could stand for.
    if text and set(text) <= set(f"-{SOFT_HYPHEN}\u2010\u2011") and text != SOFT_HYPHEN:
        return "-"
    return "".join(map(_plain_character, text))


def _plain_character(character: str) -> str:
    if "\ufb00" <= character <= "\ufb06":
        return unicodedata.normalize("NFKC", character)
    if "\uf730" <= character <= "\uf739" or "\uf761" <= character <= "\uf77a":
        return chr(ord(character) - _EXPERT_OFFSET)
    category = unicodedata.category(character)
    if category == "Co":
        return BULLET
    if category in ("Cc", "Cs", "Cn"):
        return UNREADABLE
    return "" if category in ("Cf", "Zl", "Zp") and character != SOFT_HYPHEN else character
