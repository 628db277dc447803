"""A line of text, and the ways to join and divide one."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rulebinder.extract.pdf.drawing.letters import BULLET
from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.geometry import Box, around
from rulebinder.extract.pdf.text.words import SAME_BASELINE, WORD_GAP, Word

# How far capitals rise above the baseline, and tails hang below it, in a usual font.
ASCENT, DESCENT = 0.72, 0.2
# Later stages look at where a list's marker and the first word after it stand, but at no word beyond.
PLACED_WORDS = 3

BULLETS = f"{BULLET}◦▪▫■□●○◆◇♦❖‣⁃∙·►▶▸➢➤✦✧❑☐✓✔⬢⬡⚫⚪"
LONE_MARKER = re.compile(rf"[{BULLETS}]|\(?\d{{1,2}}[.)]|\(?[a-z][.)]")


@dataclass(frozen=True, slots=True, eq=False)
class TextLine:
    """`order` is its place in its page's drawing order, and `style` that of most of its letters."""

    words: tuple[Word, ...]
    base: float
    page: int
    order: int
    style: FontStyle
    box: Box
    text: str

    @property
    def size(self) -> float:
        return self.style.size

    def part(self, start: int, end: int | None = None) -> "TextLine":
        """Some of its words, as a line with the same number."""
        return self.with_words(self.words[start:end])

    def with_words(self, words: Sequence[Word]) -> "TextLine":
        return line_of(words, self.base, self.page, self.order)

    def without_start(self, character_count: int) -> "TextLine":
        """The spaces between its first words do not count."""
        words = list(self.words)
        while character_count >= len(words[0].text):
            character_count -= len(words.pop(0).text)
        first = words[0]._replace(text=words[0].text[character_count:].lstrip())
        return self.with_words([first, *words[1:]])

    def divided(self, starts: list[int]) -> list["TextLine"]:
        """Its parts, where a new one starts at each of these words."""
        if not starts:
            return [self]
        return [self.part(start, end) for start, end in zip([0, *starts], [*starts, None], strict=True)]


def line_of(words: Sequence[Word], base: float, page: int, order: int) -> TextLine:
    style = commonest_style(words)
    box = Box(words[0].left, base - ASCENT * style.size, words[-1].right, base + DESCENT * style.size)
    return TextLine(tuple(words), base, page, order, style, box, text_of(words))


def text_of(words: Iterable[Word]) -> str:
    return "".join(f" {word.text}" if word.spaced else word.text for word in words).strip()


def words_in(lines: Iterable[TextLine]) -> list[Word]:
    words: list[Word] = []
    for line in lines:
        words += line.words
    return words


def box_of(lines: Iterable[TextLine]) -> Box:
    return around(line.box for line in lines)


def commonest_style(words: Iterable[Word]) -> FontStyle:
    counts: Counter[FontStyle] = Counter()
    for word in words:
        counts[word.style] += 0 if word.text == BULLET else len(word.text)
    return max(counts, key=counts.__getitem__)


def joined(first: TextLine, second: TextLine) -> TextLine:
    spaced = second.box.left - first.box.right > WORD_GAP * second.size or first.text == BULLET
    longer = max(second, first, key=lambda line: len(line.text))
    words = [*first.words, second.words[0]._replace(spaced=spaced), *second.words[1:]]
    return longer.with_words(words)


def compacted(line: TextLine) -> TextLine:
    """The line with its later words run together, to save memory once their places no longer matter."""
    words = list(line.words[:PLACED_WORDS])
    for word in line.words[PLACED_WORDS:]:
        last = words[-1]
        if word.style == last.style:
            space = " " if word.spaced else ""
            words[-1] = Word(last.text + space + word.text, last.left, word.right, last.style, last.spaced)
        else:
            words.append(word)
    return TextLine(tuple(words), line.base, line.page, line.order, line.style, line.box, line.text)


def on_one_baseline(first: TextLine, second: TextLine) -> bool:
    return abs(first.base - second.base) <= SAME_BASELINE * max(first.size, second.size)
