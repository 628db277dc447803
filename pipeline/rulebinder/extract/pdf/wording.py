"""Lines as inline Markdown, with bold and italic kept and words that were broken at a line's end made whole."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from rulebinder.extract.pdf.fonts import SOFT_HYPHEN
from rulebinder.extract.pdf.lines import TextLine

FEW_WORDS = 1000

# How English words usually go on after these.
_SOLID = ("any", "every", "some", "with", "there", "where", "how", "out", "over", "under", "for", "can", "the", "her")
_HYPHENATED = ("one", "two", "three", "half", "self", "well")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_WORD = re.compile(r"(?:[^\W_]+-)*[^\W_]+(?=-$)")
_SPECIAL = re.compile(r"[\\*`\[\]<]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|&(?=#?\w+;)")
_BLOCK_START = re.compile(r"^(?=#+ |[>|]|[-+] |[-=]{3}|~~~)|^\d+(?=[.)] )")
_PADDED = re.compile(r"(\s*)(.*?)(\s*)", re.DOTALL)
_SENTENCE_END = re.compile(r"[.!?…:][)\"'”’]*$")
LABEL = re.compile(r"[^\W\d_a-z][^\W\d]*(?:[ /'’&-]+[^\W\d]+\.?){0,3} ?:(?: |$)")


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text))


class Vocabulary:
    """The book's own words, which tell a hyphen that belongs to a word from one that only breaks it."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.words: Counter[str] = Counter()
        breaks: list[tuple[str, str]] = []
        start, self.marks_breaks = "", False
        for text in texts:
            found = _WORD.findall(text.lower())
            ends_broken = text.endswith(("-", SOFT_HYPHEN))
            self.words.update(found[bool(start) : len(found) - ends_broken])
            breaks += [(start, found[0])] if start and found else []
            start = found[-1] if ends_broken and found else ""
            self.marks_breaks |= bool(re.search(rf"\w{SOFT_HYPHEN}$", text))
        # A word processor may never break a word at all. Then no broken word turns up whole anywhere else.
        is_short = self.words.total() < FEW_WORDS
        self.breaks_words = is_short or any(start + end in self.words for start, end in breaks)

    def keeps_hyphen(self, before: str, after: str, *, is_soft: bool) -> bool:
        ending = _WORD.match(after)
        if not ending or not before[-1].isalpha() or (after[0].isupper() and not before.isupper()):
            return True
        start, end = before.lower(), ending[0].lower()
        if (start in _HYPHENATED or "-" in start) and not self.words[start + end]:
            return True
        if self.marks_breaks and not self.words[f"{start}-{end}"]:
            return not is_soft and not self.words[start + end]
        solid, hyphenated = self.words[start + end], self.words[f"{start}-{end}"]
        if solid or hyphenated:
            return hyphenated > solid
        if "-" in end or not self.breaks_words:
            return True
        are_words = min(len(start), len(end)) > 2 and start in self.words and end in self.words
        return are_words and start not in _SOLID

    def markdown(self, lines: Sequence[TextLine], *, emphasis: bool = True) -> str:
        pieces: list[tuple[str, str]] = []
        for line in lines:
            joint = self._joint(pieces, line.text) if pieces else ""
            for index, word in enumerate(line.words):
                mark = "*" * (2 * word.style.bold + word.style.italic) if emphasis else ""
                pieces.append(((" " * word.spaced if index else joint) + word.text, mark))
        # A soft hyphen that is drawn within a line is a real one.
        runs = [
            (re.sub(f"-?{SOFT_HYPHEN}-?", "-", "".join(text for text, _ in run)), mark)
            for mark, run in groupby(pieces, key=lambda piece: piece[1])
        ]
        return unicodedata.normalize("NFC", _marked(runs))

    def _joint(self, pieces: list[tuple[str, str]], following: str) -> str:
        """What goes between two lines. A hyphen that only broke a word is taken off the last piece."""
        text, mark = pieces[-1]
        tail = "".join(text for text, _ in pieces[-2:])[-60:].replace(SOFT_HYPHEN, "-")
        if broken := _LAST_WORD.search(tail):
            if following.split()[0] in ("and", "or") and broken[0].lower() + following.split()[0] not in self.words:
                return " "
            if not self.keeps_hyphen(broken[0], following, is_soft=text.endswith(SOFT_HYPHEN)):
                pieces[-1] = text[:-1], mark
            return ""
        # A sign stays with its figure, and an unspaced dash or slash with the next word.
        return "" if re.search(r"\w[—–/]$", tail) or (re.search(r" [+−]$", tail) and following[0].isdigit()) else " "


def _marked(runs: list[tuple[str, str]]) -> str:
    written = ""
    for index, (text, mark) in enumerate(runs):
        padded = _PADDED.fullmatch(_SPECIAL.sub(r"\\\g<0>", text))
        assert padded is not None  # Every part of the pattern may be empty.
        before, words, after = padded.groups()
        following = runs[index + 1][0][:1] if index + 1 < len(runs) else ""
        # Markdown shows the stars themselves where a mark touches another, or has a letter outside and a sign inside.
        opens = before or not (written.endswith("*") or (written[-1:].isalnum() and not words[:1].isalnum()))
        closes = after or not following.isalnum() or words[-1:].isalnum()
        is_marked = opens and closes and any(map(str.isalnum, words))
        written += before + (mark + words + mark if is_marked else words) + after
    return written.strip()


def as_paragraph(text: str) -> str:
    """Text that would otherwise start a heading, a list or a quotation is escaped."""
    return _BLOCK_START.sub(r"\g<0>\\", text)
