"""Stage 2: characters into words, with accents, small capitals and spaced-out titles made plain."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from rulebinder.extract.pdf.characters import Glyph
from rulebinder.extract.pdf.fonts import BULLET, FontStyle

WORD_GAP = 0.14
CELL_GAP = 0.72
WIDEST_TRACKING = 0.5
SAME_BASELINE = 0.2
SCRIPT_SHIFT = 0.55
BACKSTEP = 0.7
SMALL_CAPITAL_SCALES = (0.55, 0.88)
SHORTEST_LEADER = 4

_ACCENTS = {"¨": "\u0308", "´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "ˇ": "\u030c", "˚": "\u030a"}


class Word(NamedTuple):
    """Letters in one style. `spaced` says that a space comes before them."""

    text: str
    left: float
    right: float
    style: FontStyle
    spaced: bool


def find_words(glyphs: list[Glyph]) -> Iterator[tuple[list[Word], float]]:
    """Words that were drawn one after another, and their baseline."""
    for run in _runs(glyphs):
        yield _words(_with_small_capitals(_without_leaders(run))), median(glyph.base for glyph in run)


def _runs(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Glyphs that were drawn one after another along a baseline."""
    run: list[Glyph] = []
    for glyph in glyphs:
        if run and not _follows(run[-1], glyph):
            yield run
            run = []
        if run and run[-1].text in _ACCENTS and glyph.left < (run[-1].left + run[-1].right) / 2:
            letter = glyph.text.replace("ı", "i") + _ACCENTS[run.pop().text]
            run.append(glyph._replace(text=unicodedata.normalize("NFC", letter)))
        elif run or glyph.text != " ":
            run.append(glyph)
    if run:
        yield run


def _follows(last: Glyph, glyph: Glyph) -> bool:
    small, large = sorted((last.style.size, glyph.style.size))
    shift = SCRIPT_SHIFT if glyph.left - last.right < CELL_GAP * small else SAME_BASELINE
    return abs(glyph.base - last.base) <= shift * min(large, 1.5 * small) and glyph.left > last.left - BACKSTEP * small


def _without_leaders(run: list[Glyph]) -> list[Glyph]:
    """A row of dots that leads the eye to a figure is a gap."""
    marks = "".join(glyph.text[0] for glyph in run)
    for leader in reversed(list(re.finditer(rf"(?:[.…] ?){{{SHORTEST_LEADER + 1},}}", marks))):
        run = run[: leader.start()] + run[leader.end() :]
    return run


def _with_small_capitals(run: list[Glyph]) -> list[Glyph]:
    """Capitals shrunk to follow a full-size one are lower case."""
    low, high = SMALL_CAPITAL_SCALES
    for first, second in pairwise(run):
        large, small = first.style.size, second.style.size
        is_pair = all(
            glyph.text.isupper() or (glyph.style.small_caps and glyph.text.isalpha()) for glyph in (first, second)
        )
        if is_pair and low <= small / large <= high and abs(first.base - second.base) < SAME_BASELINE * small / 2:
            # A font of small capitals may give either case for either size. In plain text, the rest is as typed.
            is_text = not second.style.small_caps and any(g.text.islower() and g.style == first.style for g in run)
            style = first.style._replace(small_caps=not is_text)
            cases = {first.style: str if is_text else str.upper, second.style: str.lower}
            return [g._replace(text=cases[g.style](g.text), style=style) if g.style in cases else g for g in run]
    return run


def _words(run: list[Glyph]) -> list[Word]:
    tracking = _tracking(run)
    words: list[Word] = []
    letters: list[Glyph] = []
    spaced = after_space = False

    def end_word() -> None:
        if letters:
            text = "".join(letter.text for letter in letters)
            words.append(Word(text, letters[0].left, letters[-1].right, letters[len(letters) // 2].style, spaced))
            letters.clear()

    for glyph in run:
        if glyph.text == " ":
            after_space = True
            continue
        if letters:
            last = letters[-1]
            is_gap = glyph.left - last.right > (tracking + WORD_GAP) * max(glyph.style.size, last.style.size)
            # Some programs pad a ligature with a space that takes no room.
            is_space = is_gap or (after_space and len(last.text) == 1)
            # A word that is set in two styles by a mistake is still one word.
            is_same_word = last.text.isalpha() and glyph.text.islower() and glyph.style.size == last.style.size
            if is_space or (glyph.style != last.style and not is_same_word) or BULLET in (glyph.text, last.text):
                end_word()
                spaced = is_space
        letters.append(glyph)
        after_space = False
    end_word()
    return words


def _tracking(run: list[Glyph]) -> float:
    """The space added between the letters of a spaced-out title."""
    gaps = [(b.left - a.right) / a.style.size for a, b in pairwise(run[:40]) if a.text.isalpha() and b.text.isalpha()]
    usual = sorted(gaps)[len(gaps) // 3] if len(gaps) >= 2 else 0
    return usual if 0 < usual < WIDEST_TRACKING else 0
