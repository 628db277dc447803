"""Stage 2: characters into words and lines. A line stops at any gap wide enough to part two cells or columns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from rulebinder.extract.pdf.characters import Glyph
from rulebinder.extract.pdf.fonts import BULLET, UNREADABLE, Style
from rulebinder.extract.pdf.geometry import Box, clusters
from rulebinder.extract.pdf.shapes import Shapes

WORD_GAP = 0.14
CELL_GAP = 0.72
LOOSEST_JUSTIFICATION = 3.0
EQUAL_GAPS = 0.04
WIDEST_TRACKING = 0.5
SAME_BASELINE = 0.2
SCRIPT_SHIFT = 0.55
BACKSTEP = 0.7
MARKER_REACH = 3.5
ASCENT, DESCENT = 0.72, 0.2
SMALL_CAPITAL_SCALES = (0.55, 0.88)
DROP_CAPITAL_SCALE = 1.9
SHORTEST_LEADER = 4

BULLETS = f"{BULLET}◦▪▫■□●○◆◇♦❖‣⁃∙·►▶▸➢➤✦✧❑☐✓✔⬢⬡⚫⚪{UNREADABLE}"
LONE_MARKER = re.compile(rf"[{BULLETS}]|\(?\d{{1,2}}[.)]|\(?[a-z][.)]")
_ACCENTS = {"¨": "\u0308", "´": "\u0301", "`": "\u0300", "ˆ": "\u0302", "˜": "\u0303", "ˇ": "\u030c", "˚": "\u030a"}


class Word(NamedTuple):
    """Letters in one style. `spaced` says that a space comes before them."""

    text: str
    left: float
    right: float
    style: Style
    spaced: bool


@dataclass(frozen=True, slots=True, eq=False)
class TextLine:
    """`order` is its place in the page's drawing order, and `style` that of most of its letters."""

    words: tuple[Word, ...]
    base: float
    order: int
    style: Style
    box: Box
    text: str

    @property
    def size(self) -> float:
        return self.style.size


def line_of(words: Sequence[Word], base: float, order: int) -> TextLine:
    style = commonest_style(words)
    box = Box(words[0].left, base - ASCENT * style.size, words[-1].right, base + DESCENT * style.size)
    text = "".join(" " * word.spaced + word.text for word in words).strip()
    return TextLine(tuple(words), base, order, style, box, text)


def commonest_style(words: Iterable[Word]) -> Style:
    counts: Counter[Style] = Counter()
    for word in words:
        counts[word.style] += len(word.text) if word.text != BULLET else 0
    return max(counts, key=counts.__getitem__)


def joined(first: TextLine, second: TextLine) -> TextLine:
    spaced = second.box.left - first.box.right > WORD_GAP * second.size or first.text == BULLET
    longer = max(second, first, key=lambda line: len(line.text))
    words = [*first.words, second.words[0]._replace(spaced=spaced), *second.words[1:]]
    return line_of(words, longer.base, longer.order)


def compacted(line: TextLine) -> TextLine:
    """The line with its later words run together, to save memory once their places no longer matter."""
    words = list(line.words[:3])
    for word in line.words[3:]:
        if word.style == words[-1].style:
            words[-1] = words[-1]._replace(text=words[-1].text + " " * word.spaced + word.text, right=word.right)
        else:
            words.append(word)
    return TextLine(tuple(words), line.base, line.order, line.style, line.box, line.text)


def on_one_baseline(first: TextLine, second: TextLine) -> bool:
    return abs(first.base - second.base) <= SAME_BASELINE * max(first.size, second.size)


def find_lines(glyphs: list[Glyph], shapes: Shapes) -> list[TextLine]:
    """The lines in drawing order."""
    lines: list[TextLine] = []
    for run in _runs(glyphs):
        base = median(glyph.base for glyph in run)
        walls = [rule.x for rule in shapes.down if rule.top < base - 1 and base < rule.bottom]
        for words in _split_at_gaps(_words(_with_small_capitals(_without_leaders(run))), walls):
            lines.append(line_of(words, base, len(lines)))
    return _with_drop_capitals(_rejoined(lines + _drawn_bullets(lines, shapes.dots), shapes.down))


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
            # A word that is set in two styles by a slip is still one word.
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


def _split_at_gaps(words: list[Word], walls: list[float]) -> Iterator[list[Word]]:
    gaps = [(b.left - a.right) / max(a.style.size, b.style.size) for a, b in pairwise(words)]
    spaces = [gap for gap, word in zip(gaps, words[1:], strict=True) if word.spaced]
    widest = CELL_GAP
    if len(spaces) >= 2 and (usual := median(spaces)) < LOOSEST_JUSTIFICATION:
        is_even = sum(abs(gap - usual) < EQUAL_GAPS for gap in spaces) > max(1, 0.7 * len(spaces))
        small_words = sum(word.text[0].islower() and len(word.text) > 1 for word in words)
        if is_even and (small_words >= len(words) / 2 or (small_words > 1 and usual < 2 * CELL_GAP)):
            widest = max(widest, usual * 1.6)  # Justified prose.
    start = 0
    for index, gap in enumerate(gaps, 1):
        if gap > widest or any(words[index - 1].right - 1 <= wall <= words[index].left + 1 for wall in walls):
            yield words[start:index]
            start = index
    if words:
        yield words[start:]


def _drawn_bullets(lines: list[TextLine], dots: list[Box]) -> list[TextLine]:
    """Bullets that are shapes, not characters."""
    bullets = []
    for line in lines:
        reach = line.box._replace(left=line.box.left - 2 * line.size, right=line.box.left)
        if dot := next((dot for dot in dots if reach.holds(dot) and dot.height < 0.9 * line.size), None):
            word = Word(BULLET, dot.left, dot.right, line.style, False)
            bullets.append(line_of([word], line.base, line.order))
    return bullets


def _rejoined(lines: list[TextLine], walls: list[Box]) -> list[TextLine]:
    """Pieces of a line that were drawn out of turn go back together, and so do a list's markers and their text."""
    whole: list[TextLine] = []
    for level in clusters(lines, lambda line: (line.base - SAME_BASELINE * line.size, line.base)):
        start = len(whole)
        for line in sorted(level, key=lambda line: line.box.left):
            # A mark that is drawn straight after something to its left is a cell, such as a tick.
            is_cell = len(whole) > start + 1 and whole[-2].order + 1 == whole[-1].order
            if len(whole) > start and _belong_together(whole[-1], line, walls, may_be_marker=not is_cell):
                whole[-1] = joined(whole[-1], line)
            else:
                whole.append(line)
    return sorted(whole, key=lambda line: line.order)


def _belong_together(first: TextLine, second: TextLine, walls: list[Box], *, may_be_marker: bool) -> bool:
    gap = (second.box.left - first.box.right) / second.size
    is_marker = may_be_marker and LONE_MARKER.fullmatch(first.text) and not LONE_MARKER.fullmatch(second.text)
    if not -BACKSTEP < gap < (MARKER_REACH if is_marker else CELL_GAP / 2):
        return False
    between = Box(first.box.right - 1, second.box.y, second.box.left + 1, second.box.y)
    return not any(wall.touches(between) for wall in walls)


def _with_drop_capitals(lines: list[TextLine]) -> list[TextLine]:
    for capital in [line for line in lines if len(line.text) == 1 and line.text.isupper()]:
        beside = [
            line
            for line in lines
            if capital.size > DROP_CAPITAL_SCALE * line.size
            and capital.box.top < line.base < capital.box.bottom
            and -BACKSTEP < (line.box.left - capital.box.right) / line.size < 1.5
        ]
        if beside:
            first = min(beside, key=lambda line: line.base)
            letter = capital.words[0]._replace(style=first.words[0].style)
            whole = line_of([letter, first.words[0]._replace(spaced=False), *first.words[1:]], first.base, first.order)
            lines = [whole if line is first else line for line in lines if line is not capital]
    return lines
