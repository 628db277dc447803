"""Stage 2: words into lines. A line stops at any gap wide enough to part two cells or columns."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.characters import Glyph
from rulebinder.extract.pdf.fonts import BULLET, UNREADABLE, FontStyle
from rulebinder.extract.pdf.geometry import Box, clusters
from rulebinder.extract.pdf.shapes import Shapes
from rulebinder.extract.pdf.words import BACKSTEP, CELL_GAP, SAME_BASELINE, WORD_GAP, Word, find_words

LOOSEST_JUSTIFICATION = 3.0
EQUAL_GAPS = 0.04
MARKER_REACH = 3.5
ASCENT, DESCENT = 0.72, 0.2
DROP_CAPITAL_SCALE = 1.9

BULLETS = f"{BULLET}◦▪▫■□●○◆◇♦❖‣⁃∙·►▶▸➢➤✦✧❑☐✓✔⬢⬡⚫⚪{UNREADABLE}"
LONE_MARKER = re.compile(rf"[{BULLETS}]|\(?\d{{1,2}}[.)]|\(?[a-z][.)]")


@dataclass(frozen=True, slots=True, eq=False)
class TextLine:
    """`order` is its place in the page's drawing order, and `style` that of most of its letters."""

    words: tuple[Word, ...]
    base: float
    order: int
    style: FontStyle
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


def commonest_style(words: Iterable[Word]) -> FontStyle:
    counts: Counter[FontStyle] = Counter()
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
    for run, base in find_words(glyphs):
        walls = [rule.x for rule in shapes.down if rule.top < base - 1 and base < rule.bottom]
        for words in _split_at_gaps(run, walls):
            lines.append(line_of(words, base, len(lines)))
    return _with_drop_capitals(_rejoined(lines + _drawn_bullets(lines, shapes.dots), shapes.down))


def _split_at_gaps(words: list[Word], walls: list[float]) -> Iterator[list[Word]]:
    gaps = [(b.left - a.right) / max(a.style.size, b.style.size) for a, b in pairwise(words)]
    spaces = [gap for gap, word in zip(gaps, words[1:], strict=True) if word.spaced]
    widest = CELL_GAP
    if len(spaces) >= 2 and (usual := median(spaces)) < LOOSEST_JUSTIFICATION:
        is_even = sum(abs(gap - usual) < EQUAL_GAPS for gap in spaces) > max(1, 0.7 * len(spaces))
        small_words = sum(word.text[0].islower() and word.text[1:2].isalpha() for word in words)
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
