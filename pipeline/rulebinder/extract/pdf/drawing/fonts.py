"""What each font looks like, and what its codes stand for.

Here we go beneath pdfplumber. Its characters have only a font's name, which a face and its small
capitals may share, and they lack the code from which an unknown glyph can be recovered. So pdfminer is given a stand-in
for each font, whose name is a key to its style and whose letters are already mended.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdftypes import resolve1

from rulebinder.extract.pdf.drawing.letters import WINGDINGS, FontProgram, placeholder, plain_letters
from rulebinder.extract.pdf.drawing.limits import MAX_PAGE_CHARACTERS, PageTooLargeError
from rulebinder.extract.pdf.drawing.style import FontStyle

# Semibold, on the scale from 100 to 900.
BOLD_WEIGHT = 600
# Letters, figures and their signs all come before this. A font of pictures that claims one of them means a picture.
FIRST_PICTURE = "\u2000"

# There is a flag for small capitals too, but some typesetters set it on every font.
_SYMBOLIC_FLAG, _ITALIC_FLAG, _BOLD_FLAG = 1 << 2, 1 << 6, 1 << 18
# The naming conventions of type foundries and of TeX.
_BOLD = re.compile(r"(?i:bold|black(?![a-z]{3})|heavy|demi|-medi(?!um))|[-,](?:Bd|Sb|Smbd|B)(?:It?)?$|BX[A-Z]*\d|TBI?$")
_ITALIC = re.compile(r"(?i:ital|obli|slant|kursiv)|It$|[-,]B?I$|(?:TI|SL)\d+$|TB?I$")
_SMALL_CAPS = re.compile(r"(?i:small-?caps)|Caps|[-a-z]SC(?:\d|$|-)|C[SC]C?\d+$")
_SAYS_PLAIN = re.compile(r"regular|roman?|book|light", re.IGNORECASE)
_PICTURES = re.compile(r"dings|dingbat", re.IGNORECASE)
_SUBSET_TAG = re.compile(r"^[A-Z]{6}\+")
_AFTER_FAMILY = re.compile(r"(?:PS)?(?:MT)?(?:[-,].*)?$")


class FontCatalogue(PDFResourceManager):
    """The fonts of one document. `glyphs` is the recipe's: the text for glyphs that have no known letter."""

    def __init__(self, glyphs: Mapping[str, str]) -> None:
        super().__init__()
        self.glyphs = glyphs
        self.styles: dict[str, FontStyle] = {}
        self.characters_on_page = 0
        self._stand_ins: dict[object, _StandInFont] = {}

    def get_font(self, objid: object, spec: Mapping[str, object]) -> Any:
        if objid and objid in self._stand_ins:
            return self._stand_ins[objid]
        font: Any = super().get_font(objid, spec)
        # A composite font comes back as the font inside it, which has been through here already.
        if not isinstance(font, _StandInFont):
            font = _StandInFont(font, FontProgram(spec, font.descriptor), self)
            self.styles[font.fontname] = font.style
        self._stand_ins[objid] = font
        return font


class _StandInFont:
    """Has what pdfminer asks of a font as it lays out a page."""

    def __init__(self, font: PDFFont, program: FontProgram, catalogue: FontCatalogue) -> None:
        self._font = font
        self._program = program
        self._catalogue = catalogue
        self._full_name = str(font.fontname).removesuffix("-Identity-H")
        self._texts: dict[int, str] = {}
        self._widths: dict[int, float] = {}
        self.style = _style_of(_SUBSET_TAG.sub("", self._full_name), font, program)
        self.fontname = self.style.name
        self.is_multibyte = font.is_multibyte
        self.get_descent = font.get_descent

    def is_vertical(self) -> bool:
        return False

    def char_disp(self, code: int) -> float:
        return 0

    def decode(self, data: bytes) -> Iterable[int]:
        codes = list(self._font.decode(data))
        self._catalogue.characters_on_page += len(codes)
        if self._catalogue.characters_on_page > MAX_PAGE_CHARACTERS:
            raise PageTooLargeError(f"has more than the limit of {MAX_PAGE_CHARACTERS:,} characters")
        return codes

    def char_width(self, code: int) -> float:
        if code not in self._widths:
            self._widths[code] = self._font.char_width(code)
        return self._widths[code]

    def to_unichr(self, code: int) -> str:
        if code not in self._texts:
            self._texts[code] = self._text_for(code)
        return self._texts[code]

    def _text_for(self, code: int) -> str:
        try:
            stated = self._font.to_unichr(code)
        except PDFUnicodeNotDefined:
            stated = "\ufffd"
        letters = plain_letters(stated)
        if _PICTURES.search(self._full_name):
            if letters and letters != " " and letters < FIRST_PICTURE:
                letters = None
            if letters is None and self.style.family == "Wingdings" and stated != "\ufffd":
                letters = WINGDINGS.get(ord(stated[0]) % 256)  # Its codes may be given 0xF000 higher.
        elif letters is None:
            letters = self._program.letters_for(code) or self._letters_by_encoding(code)
        if letters is not None:
            return letters
        name = self._glyph_name(stated, code)
        return self._catalogue.glyphs.get(name, placeholder(name))

    def _letters_by_encoding(self, code: int) -> str | None:
        """A font of ordinary text draws what its standard encoding says, whatever the PDF maps that to."""
        if self._font.flags & _SYMBOLIC_FLAG or self._program.is_listed(code):
            return None
        encoding: Mapping[int, str] = getattr(self._font, "cid2unicode", {})  # A composite font has none.
        return plain_letters(encoding[code]) if code in encoding else None

    def _glyph_name(self, stated: str, code: int) -> str:
        """A private-use character means one thing throughout a family, but a bare code only within one font."""
        is_private = len(stated) == 1 and "\ue000" <= stated <= "\uf8ff"
        font, number = (self.style.family, ord(stated)) if is_private else (self._full_name, code)
        return re.sub(r"[^A-Za-z0-9]+", "-", f"{font}-{number:02X}").strip("-")


def _style_of(name: str, font: PDFFont, program: FontProgram) -> FontStyle:
    weight = resolve1(font.descriptor.get("FontWeight"))
    is_heavy = isinstance(weight, int | float) and weight >= BOLD_WEIGHT
    says_bold, says_italic = (False, False) if _SAYS_PLAIN.search(name) else program.stated_style
    return FontStyle(
        family=_AFTER_FAMILY.sub("", name),
        size=0,
        bold=bool(_BOLD.search(name) or font.flags & _BOLD_FLAG or is_heavy or says_bold),
        italic=bool(_ITALIC.search(name) or font.flags & _ITALIC_FLAG or says_italic),
        small_caps=bool(_SMALL_CAPS.search(name)) or program.has_small_capitals,
    )
