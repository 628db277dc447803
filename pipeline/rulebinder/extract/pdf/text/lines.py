"""Words into lines. A line stops at any gap wide enough to part two cells or columns."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.drawing.characters import Glyph
from rulebinder.extract.pdf.drawing.letters import BULLET
from rulebinder.extract.pdf.drawing.shapes import Shapes
from rulebinder.extract.pdf.geometry import Box, clusters
from rulebinder.extract.pdf.text.line import LONE_MARKER, TextLine, joined, line_of
from rulebinder.extract.pdf.text.words import BACKSTEP, CELL_GAP, SAME_BASELINE, Word, WordRun, find_words

# The spaces of a justified line are equal to within the first figure, and this share of them must be.
EQUAL_GAPS, SHARE_OF_EQUAL_GAPS = 0.04, 0.7
# Wider spaces are taken for justification only where the lines around show a paragraph.
LOOSEST_JUSTIFICATION = 3.0
# TeX makes the space after a full stop up to this much wider than the line's others.
AFTER_STOP = 1.6
# The lines of a justified paragraph end within this of each other, since punctuation may hang in the margin.
FLUSH = 0.3
# The lines of a paragraph are no further apart.
WIDEST_PITCH = 1.7
# How far to the left of its text a list's marker may stand, and a drawn bullet, which is also smaller than a capital.
MARKER_REACH, DOT_REACH, TALLEST_DOT = 3.5, 2, 0.9
# A drop capital is at least two lines high, and its text starts within a wide space of it.
DROP_CAPITAL_SCALE, DROP_CAPITAL_REACH = 1.9, 1.5
# In points. A rule may stray this far into the words on either side of it.
WALL_SLACK = 1


def find_lines(page: int, glyphs: list[Glyph], shapes: Shapes) -> list[TextLine]:
    """The lines in drawing order."""
    runs = find_words(glyphs)
    justified = _justified_runs(runs)
    lines: list[TextLine] = []
    for at, (words, base) in enumerate(runs):
        walls = [rule.x for rule in shapes.down if rule.top < base - WALL_SLACK and base < rule.bottom]
        widest_space = float("inf") if at in justified else _widest_space(words)
        for part in _split_at_gaps(words, widest_space, walls):
            lines.append(line_of(part, base, page, len(lines)))
    lines += _drawn_bullets(lines, shapes.dots)
    return _with_drop_capitals(_rejoined(lines, shapes.down))


def _gap(before: Word, word: Word) -> float:
    return (word.left - before.right) / max(before.style.size, word.style.size)


def _spaces(words: list[Word]) -> list[float]:
    return [_gap(before, word) for before, word in pairwise(words) if word.spaced]


def _is_small_word(word: Word) -> bool:
    return word.text[0].islower() and word.text[1:2].isalpha()


def _justified_runs(runs: list[WordRun]) -> set[int]:
    """The indexes of a narrow paragraph's lines, whose few words may stand as far apart as a table's cells."""
    blocks: list[list[int]] = []
    for at, run in enumerate(runs):
        spaces = _spaces(run.words)
        if spaces and max(spaces) - min(spaces) > EQUAL_GAPS:
            continue
        if blocks and blocks[-1][-1] == at - 1 and _is_flush_under(runs[at - 1], run):
            blocks[-1].append(at)
        else:
            blocks.append([at])
    justified = set()
    for block in blocks:
        reading_on = [at for at in block if all(map(_is_small_word, (runs[at].words[0], runs[at].words[-1])))]
        if len(block) > 1 and len(reading_on) >= len(block) / 2:
            justified.update(block)
    return justified


def _is_flush_under(upper: WordRun, lower: WordRun) -> bool:
    """Whether both start at one edge, and end at another or have only one word."""
    size = upper.words[0].style.size
    if not 0 < lower.base - upper.base < WIDEST_PITCH * size:
        return False
    starts_flush = abs(upper.words[0].left - lower.words[0].left) < FLUSH * size
    ends_flush = abs(upper.words[-1].right - lower.words[-1].right) < FLUSH * size
    return starts_flush and (ends_flush or 1 in (len(upper.words), len(lower.words)))


def _widest_space(words: list[Word]) -> float:
    """Justified prose shows itself by its equal spaces and its small letters."""
    spaces = _spaces(words)
    if len(spaces) < 2:
        return CELL_GAP
    usual = median(spaces)
    equal = [space for space in spaces if abs(space - usual) < EQUAL_GAPS]
    is_even = len(equal) > max(1, SHARE_OF_EQUAL_GAPS * len(spaces))
    small_words = len(list(filter(_is_small_word, words)))
    is_prose = small_words >= len(words) / 2 or (small_words > 1 and usual < 2 * CELL_GAP)
    if usual < LOOSEST_JUSTIFICATION and is_even and is_prose:
        return max(CELL_GAP, usual * AFTER_STOP)
    return CELL_GAP


def _split_at_gaps(words: list[Word], widest_space: float, walls: list[float]) -> Iterator[list[Word]]:
    start = 0
    for index, (before, word) in enumerate(pairwise(words), 1):
        is_walled = any(before.right - WALL_SLACK <= wall <= word.left + WALL_SLACK for wall in walls)
        if is_walled or _gap(before, word) > widest_space:
            yield words[start:index]
            start = index
    yield words[start:]


def _drawn_bullets(lines: list[TextLine], dots: list[Box]) -> list[TextLine]:
    """Bullets that are shapes, not characters."""
    bullets = []
    for line in lines:
        reach = line.box._replace(left=line.box.left - DOT_REACH * line.size, right=line.box.left)
        for dot in dots:
            if reach.holds(dot) and dot.height < TALLEST_DOT * line.size:
                word = Word(BULLET, dot.left, dot.right, line.style, spaced=False)
                bullets.append(line.with_words([word]))
                break
    return bullets


def _rejoined(lines: list[TextLine], walls: list[Box]) -> list[TextLine]:
    """Pieces of a line that were drawn out of turn go back together, and so do a list's markers and their text."""
    whole: list[TextLine] = []
    for level in clusters(lines, lambda line: (line.base - SAME_BASELINE * line.size, line.base)):
        row: list[TextLine] = []
        for line in sorted(level, key=lambda line: line.box.left):
            # A mark that is drawn straight after something to its left is a cell, such as a tick.
            follows_cell = len(row) > 1 and row[-2].order + 1 == row[-1].order
            if row and _belong_together(row[-1], line, walls, may_be_marker=not follows_cell):
                row[-1] = joined(row[-1], line)
            else:
                row.append(line)
        whole += row
    return sorted(whole, key=lambda line: line.order)


def _belong_together(first: TextLine, second: TextLine, walls: list[Box], *, may_be_marker: bool) -> bool:
    is_marker = may_be_marker and LONE_MARKER.fullmatch(first.text) and not LONE_MARKER.fullmatch(second.text)
    reach = MARKER_REACH if is_marker else CELL_GAP / 2
    gap = (second.box.left - first.box.right) / second.size
    if not -BACKSTEP < gap < reach:
        return False
    between = Box(first.box.right - WALL_SLACK, second.box.y, second.box.left + WALL_SLACK, second.box.y)
    return not any(wall.touches(between) for wall in walls)


def _with_drop_capitals(lines: list[TextLine]) -> list[TextLine]:
    capitals = [line for line in lines if len(line.text) == 1 and line.text.isupper()]
    for capital in capitals:
        beside = [line for line in lines if _is_beside_drop_capital(line, capital)]
        if not beside:
            continue
        first = min(beside, key=lambda line: line.base)
        letter = capital.words[0]._replace(style=first.words[0].style)
        whole = first.with_words([letter, first.words[0]._replace(spaced=False), *first.words[1:]])
        lines = [whole if line is first else line for line in lines if line is not capital]
    return lines


def _is_beside_drop_capital(line: TextLine, capital: TextLine) -> bool:
    gap = (line.box.left - capital.box.right) / line.size
    is_level = capital.box.top < line.base < capital.box.bottom
    return capital.size > DROP_CAPITAL_SCALE * line.size and is_level and -BACKSTEP < gap < DROP_CAPITAL_REACH
