"""Glyphs into words, with accents, small capitals and spaced-out titles made plain."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from rulebinder.extract.pdf.drawing.characters import Glyph
from rulebinder.extract.pdf.drawing.letters import BULLET
from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.geometry import clusters

# A wider gap is a space in any line. Spaces are usually 0.25, and kerning seldom adds more than the second figure.
WORD_GAP, WIDEST_KERN = 0.14, 0.05
# The spaces of a line that was squeezed to fit are equal to within the first figure. Kerning may take off the second.
EQUAL_SPACES, KERNED_SHARE = 0.005, 0.3
# A squeezed line is a full one. Fewer glyphs than this may be one word with some wide kerning.
FEWEST_SQUEEZED_GLYPHS = 16
# A wider gap parts two cells or columns.
CELL_GAP = 0.72
# Letters that are further apart than this are not one spaced-out word. So many of them show how a run is spaced.
WIDEST_TRACKING, TRACKING_SAMPLE = 0.5, 40
# How far baselines may differ within a line: anywhere, and for a raised or lowered figure that touches its word.
SAME_BASELINE, SCRIPT_SHIFT = 0.2, 0.55
# A raised figure is at least two thirds of the size of its word.
SCRIPT_SCALE = 1.5
# How far back a glyph may be drawn, as an accent is, without starting a new line.
BACKSTEP = 0.7
# The sizes of small capitals that are made by shrinking the capitals.
SMALLEST_SMALL_CAPITAL, LARGEST_SMALL_CAPITAL = 0.55, 0.88

# An ellipsis and a full stop make four dots, so a leader has more.
_LEADER = re.compile(r"(?:[.…] ?){5,}")
_ACCENTS = {"¨": "\u0308", "´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "ˇ": "\u030c", "˚": "\u030a"}


class Word(NamedTuple):
    """Letters in one style. `spaced` says that a space comes before them."""

    text: str
    left: float
    right: float
    style: FontStyle
    spaced: bool


class WordRun(NamedTuple):
    """Words that were drawn one after another along a baseline."""

    words: list[Word]
    base: float


def find_words(glyphs: list[Glyph]) -> list[WordRun]:
    runs = []
    for run in _runs(glyphs):
        words = _words(_with_small_capitals(_without_leaders(run)))
        if words:
            runs.append(WordRun(words, median(glyph.base for glyph in run)))
    return runs


def _runs(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    run: list[Glyph] = []
    for glyph in glyphs:
        if run and not _follows(run[-1], glyph):
            yield run
            run = []
        if run and _is_accent_on(run[-1], glyph):
            # TeX puts an accent on an i that has no dot.
            letter = glyph.text.replace("ı", "i") + _ACCENTS[run.pop().text]
            run.append(glyph._replace(text=unicodedata.normalize("NFC", letter)))
        elif run or glyph.text != " ":
            run.append(glyph)
    if run:
        yield run


def _is_accent_on(accent: Glyph, letter: Glyph) -> bool:
    return accent.text in _ACCENTS and letter.left < (accent.left + accent.right) / 2


def _follows(last: Glyph, glyph: Glyph) -> bool:
    small, large = sorted((last.style.size, glyph.style.size))
    if glyph.left <= last.left - BACKSTEP * small:
        return False
    is_close = glyph.left - last.right < CELL_GAP * small
    shift = SCRIPT_SHIFT if is_close else SAME_BASELINE
    return abs(glyph.base - last.base) <= shift * min(large, SCRIPT_SCALE * small)


def _without_leaders(run: list[Glyph]) -> list[Glyph]:
    """A row of dots that leads the eye to a figure is a gap."""
    initials = "".join(glyph.text[0] for glyph in run)
    for leader in reversed(list(_LEADER.finditer(initials))):
        run = run[: leader.start()] + run[leader.end() :]
    return run


def _with_small_capitals(run: list[Glyph]) -> list[Glyph]:
    """Capitals shrunk to follow a full-size one are lower case."""
    for first, second in pairwise(run):
        if _starts_small_capitals(first, second):
            return _recased(run, first.style, second.style)
    return run


def _starts_small_capitals(first: Glyph, second: Glyph) -> bool:
    large, small = first.style.size, second.style.size
    if not SMALLEST_SMALL_CAPITAL <= small / large <= LARGEST_SMALL_CAPITAL:
        return False
    is_level = abs(first.base - second.base) < SAME_BASELINE * small / 2
    return is_level and _is_capital(first) and _is_capital(second)


def _is_capital(glyph: Glyph) -> bool:
    return glyph.text.isupper() or (glyph.style.small_caps and glyph.text.isalpha())


def _recased(run: list[Glyph], large: FontStyle, small: FontStyle) -> list[Glyph]:
    """A font of small capitals may give either case for either size. Amid plain text, the rest stays as typed."""
    is_amid_text = not small.small_caps and any(glyph.text.islower() and glyph.style == large for glyph in run)
    style = large._replace(small_caps=not is_amid_text)
    recased = []
    for glyph in run:
        if glyph.style == small:
            recased.append(glyph._replace(text=glyph.text.lower(), style=style))
        elif glyph.style == large and not is_amid_text:
            recased.append(glyph._replace(text=glyph.text.upper(), style=style))
        else:
            recased.append(glyph)
    return recased


def _words(run: list[Glyph]) -> list[Word]:
    least_space = _least_space(run)
    words: list[Word] = []
    letters: list[Glyph] = []
    spaced = after_space_glyph = False
    for glyph in run:
        if glyph.text == " ":
            after_space_glyph = True
            continue
        if letters:
            last = letters[-1]
            is_gap = glyph.left - last.right > least_space * max(glyph.style.size, last.style.size)
            # Some programs pad a ligature with a space that takes no room.
            is_ligature = len(last.text) > 1 and last.text.isalpha()
            is_space = is_gap or (after_space_glyph and not is_ligature)
            if is_space or _starts_word(last, glyph):
                words.append(_word_of(letters, spaced))
                letters, spaced = [], is_space
        letters.append(glyph)
        after_space_glyph = False
    if letters:
        words.append(_word_of(letters, spaced))
    return words


def _starts_word(last: Glyph, glyph: Glyph) -> bool:
    if BULLET in (glyph.text, last.text):
        return True
    if glyph.style == last.style:
        return False
    # A word that is set in two styles by a mistake is still one word.
    return not (last.text.isalpha() and glyph.text.islower() and glyph.style.size == last.style.size)


def _word_of(letters: list[Glyph], spaced: bool) -> Word:
    text = "".join(letter.text for letter in letters)
    return Word(text, letters[0].left, letters[-1].right, letters[len(letters) // 2].style, spaced)


def _least_space(run: list[Glyph]) -> float:
    """The narrowest gap that is a space in this run. Where spaces are not glyphs, its gaps show their width."""
    tracking = _tracking(run)
    if len(run) < FEWEST_SQUEEZED_GLYPHS or any(glyph.text == " " for glyph in run):
        return tracking + WORD_GAP
    gaps = {}
    for at, (first, second) in enumerate(pairwise(run)):
        gap = (second.left - first.right) / first.style.size - tracking
        if gap > WIDEST_KERN:
            gaps[at] = gap
    commonest = max(clusters(gaps, lambda at: (gaps[at], gaps[at]), EQUAL_SPACES), key=len, default=[])
    # Equal gaps that follow one another are within a few spaced-out words.
    in_a_row = [at for at in commonest if at + 1 in commonest]
    if len(commonest) < 2 or len(in_a_row) > len(commonest) / 3:
        return tracking + WORD_GAP
    return tracking + min(WORD_GAP, max(WIDEST_KERN, (1 - KERNED_SHARE) * gaps[commonest[0]]))


def _tracking(run: list[Glyph]) -> float:
    """The space added between the letters of a spaced-out title."""
    gaps = []
    for first, second in pairwise(run[:TRACKING_SAMPLE]):
        if first.text.isalpha() and second.text.isalpha():
            gaps.append((second.left - first.right) / first.style.size)
    if len(gaps) < 2:
        return 0
    # A third of the way up lies above the kerned pairs and below the spaces.
    usual = sorted(gaps)[len(gaps) // 3]
    return usual if 0 < usual < WIDEST_TRACKING else 0
