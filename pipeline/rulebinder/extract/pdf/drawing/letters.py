"""Which letter a glyph stands for, where the PDF does not say so plainly."""

import io
import logging
import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from fontTools import agl
from fontTools.cffLib import CFFFontSet
from fontTools.ttLib import TTFont
from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import PSLiteral

BULLET = "•"
SOFT_HYPHEN = "\u00ad"
# What stands in the text for a glyph with no known letter. The recipe's `glyphs` maps its name to one.
PLACEHOLDER = re.compile(r"⟦([^⟦⟧]+)⟧")

# The bullets, boxes and ticks that word processors take from Wingdings, by their codes.
WINGDINGS = dict(zip(b"lnoqruv\x9f\xa1\xa7\xa8\xd8\xe0\xfb\xfc\xfe", "●■□❑□◆❖•○▪□➢→✗✓☑", strict=True))

_HYPHENS = frozenset(f"-{SOFT_HYPHEN}\u2010\u2011")
_LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆ"
# Adobe keeps old-style figures and small capitals this far above their plain forms, in the private-use area.
_EXPERT_OFFSET = 0xF700
_EXPERT_FORMS = re.compile("[\uf730-\uf739\uf761-\uf77a]")
# Private-use characters, control codes, halves of pairs and unassigned characters.
_NO_LETTER = ("Co", "Cc", "Cs", "Cn")
_INVISIBLE = ("Cf", "Zl", "Zp")
# A TrueType program finds a one-byte code in a table for Macs, or this far up in a table of symbols for Windows.
_MAC_TABLE, _SYMBOL_TABLE, _SYMBOL_OFFSET = (1, 0), (3, 0), 0xF000
_SMALL_CAPITAL_NAME = re.compile(r"\.(?:sc|smcp|c2sc|small)$|^[A-Z]small$")
# The bits of a TrueType program's `macStyle`.
_BOLD_BIT, _ITALIC_BIT = 1, 2

# It reports every oddity of a font, none of which a user can act on.
logging.getLogger("fontTools").setLevel(logging.CRITICAL)


def placeholder(name: str) -> str:
    return f"⟦{name}⟧"


def plain_letters(text: str) -> str | None:
    """What a glyph's text is in ordinary characters, or None if it is no letter at all."""
    if text.isspace():
        return " "
    # One glyph may be mapped to every hyphen that it could stand for.
    if text and _HYPHENS.issuperset(text) and text != SOFT_HYPHEN:
        return "-"
    letters = ""
    for character in text:
        category = unicodedata.category(character)
        if character in _LIGATURES:
            letters += unicodedata.normalize("NFKC", character)
        elif _EXPERT_FORMS.match(character):
            letters += chr(ord(character) - _EXPERT_OFFSET)
        elif category in _NO_LETTER or character == "\ufffd":
            return None
        elif category not in _INVISIBLE or character == SOFT_HYPHEN:
            letters += character
    return letters


class FontProgram:
    """What a font itself says of its glyphs. Fonts name them, as in `fi`, `one.oldstyle` or `a.smcp`."""

    def __init__(self, spec: Mapping[str, Any], descriptor: Mapping[str, Any]) -> None:
        self._spec = spec
        self._descriptor = descriptor
        self._is_composite = "CIDSystemInfo" in spec

    def letters_for(self, code: int) -> str | None:
        for names in (self._listed_names, self._embedded_names):
            letters = plain_letters(agl.toUnicode(names.get(code, "")))
            if letters:
                return letters
        return None

    def is_listed(self, code: int) -> bool:
        return code in self._listed_names

    @property
    def has_small_capitals(self) -> bool:
        """Whether the PDF names small capitals where the small letters would be."""
        names = [name for code, name in self._listed_names.items() if ord("a") <= code <= ord("z")]
        return bool(names) and all(_SMALL_CAPITAL_NAME.search(name) for name in names)

    @cached_property
    def stated_style(self) -> tuple[bool, bool]:
        """Whether a TrueType program calls itself bold, and italic. Printer drivers leave no other clue."""
        try:
            bits = TTFont(self._embedded("FontFile2"))["head"].macStyle
        except Exception:  # There is none, or it is damaged, which can make the parser raise anything at all.
            return False, False
        return bool(bits & _BOLD_BIT), bool(bits & _ITALIC_BIT)

    @cached_property
    def _listed_names(self) -> dict[int, str]:
        """The PDF's own list: a code, the names of the glyphs from that code on, another code, and so on."""
        encoding = resolve1(self._spec.get("Encoding"))
        differences = resolve1(encoding.get("Differences")) if isinstance(encoding, dict) else None
        names = {}
        code = 0
        for item in differences or ():
            if isinstance(item, int):
                code = item
            elif isinstance(item, PSLiteral):
                names[code] = str(item.name)
                code += 1
        return names

    @cached_property
    def _embedded_names(self) -> dict[int, str]:
        try:
            if "FontFile2" in self._descriptor:
                return self._true_type_names(TTFont(self._embedded("FontFile2")))
            return self._compact_names()
        except Exception:  # As above.
            return {}

    def _true_type_names(self, font: TTFont) -> dict[int, str]:
        if self._is_composite:
            names = font.getGlyphOrder()
            glyph_of_code = resolve1(self._spec.get("CIDToGIDMap"))
            if not isinstance(glyph_of_code, PDFStream):
                return dict(enumerate(names))
            pairs = glyph_of_code.get_data()  # Two bytes for each code.
            return {at // 2: names[int.from_bytes(pairs[at : at + 2])] for at in range(0, len(pairs), 2)}
        symbols = font["cmap"].getcmap(*_SYMBOL_TABLE)
        if symbols:
            return {code % _SYMBOL_OFFSET: name for code, name in symbols.cmap.items()}
        return dict(font["cmap"].getcmap(*_MAC_TABLE).cmap)

    def _compact_names(self) -> dict[int, str]:
        fonts = CFFFontSet()
        fonts.decompile(self._embedded("FontFile3"), None)
        return dict(enumerate(fonts[0].charset if self._is_composite else fonts[0].Encoding))

    def _embedded(self, key: str) -> io.BytesIO:
        return io.BytesIO(resolve1(self._descriptor[key]).get_data())
