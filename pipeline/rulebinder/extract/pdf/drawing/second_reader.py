"""PDFium's reading of a page, against which ours is checked, so that nothing is lost in silence."""

import ctypes
import math
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

import pypdfium2
import regex
from pypdfium2 import raw

from rulebinder.extract.pdf.drawing.letters import PLACEHOLDER, SOFT_HYPHEN

# The two readers may decode a font's upper half differently, so Latin words are compared by their runs of A to Z.
# Lone letters are left out, since PDFium reads a spaced-out title letter by letter.
_TOKEN = regex.compile(r"[a-z]{2,}|[0-9]+|[\p{L}--\p{Latin}]{2,}", regex.V1)
# A word with a character that PDFium has no letter for.
_UNREAD_WORD = regex.compile(r"(?<!\S)(?=\S*?[[\p{Cc}\p{Co}\ufffd]--\s])\S+", regex.V1)
# PDFium writes the first three for a hyphen at the end of a line. The others are codes that pass for spaces.
_STAND_INS = str.maketrans(f"\x02\ufffe{SOFT_HYPHEN}\x0b\x0c", "   \ufffd\ufffd")


@dataclass(frozen=True, slots=True)
class Differences:
    """Words and figures that only PDFium read on a page, and those that only we did."""

    missing: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()


def compare_words(theirs: str, our_lines: Iterable[str]) -> Differences:
    theirs, unread_count = _UNREAD_WORD.subn(" ", theirs.translate(_STAND_INS))
    our_text = _folded(PLACEHOLDER.sub(" ", "\n".join(our_lines)))
    their_text = _folded(theirs)
    our_tokens, their_tokens = Counter(_TOKEN.findall(our_text)), Counter(_TOKEN.findall(their_text))
    # A word that is overprinted to look bold may be read twice, so one that both have anywhere on the page is no loss.
    missing = [token for token in their_tokens if token not in our_tokens]
    extra = [token for token in our_tokens if token not in their_tokens]
    unspaced_ours, unspaced_theirs = "".join(our_text.split()), "".join(their_text.split())
    # Where PDFium runs words together or breaks one up, it is as likely to be wrong as we are. Two words that only we
    # run together, though, are a loss.
    missing = [token for token in missing if _is_lost(token, unspaced_ours, extra, missing)]
    extra = [token for token in extra if token not in unspaced_theirs or any(word in token for word in missing)]
    # A word that PDFium could not spell may be two to us, as `it’s` is.
    if len(extra) <= 2 * unread_count + len(missing):
        extra = [token for token in extra if not unread_count or any(word in token for word in missing)]
    return Differences(tuple(missing), tuple(extra))


def _is_lost(word: str, unspaced_ours: str, extra: list[str], missing: list[str]) -> bool:
    """Whether we lack its letters, or have them run into another whole word, which a piece of one word is not."""
    if word not in unspaced_ours or (word.isdigit() and not any(word in token for token in extra)):
        return True
    for token in extra:
        rest = token.replace(word, "", 1)
        if rest != token and any(other in rest and len(other) > 2 for other in missing):
            return True
    return False


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def stroked_origins(page: pypdfium2.PdfPage, text: pypdfium2.PdfTextPage) -> set[tuple[int, int]]:
    """Where the outlined letters start, to the nearest point, in the terms of pdfplumber's `matrix`."""
    left, bottom, right, top = page.get_mediabox()
    origins: set[tuple[int, int]] = set()
    page_x, page_y = ctypes.c_double(), ctypes.c_double()
    for index in range(text.count_chars()):
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
        if mode != raw.FPDF_TEXTRENDERMODE_FILL_STROKE:
            continue
        raw.FPDFText_GetCharOrigin(text, index, page_x, page_y)
        x, y, width, height = page_x.value - left, page_y.value - bottom, right - left, top - bottom
        for _ in range(page.get_rotation() // 90):
            x, y, width, height = y, width - x, height, width
        # The two readers may round a half differently.
        origins.update(product((math.floor(x), math.ceil(x)), (math.floor(y), math.ceil(y))))
    return origins
