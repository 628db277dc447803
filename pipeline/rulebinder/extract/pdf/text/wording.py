"""Lines as inline Markdown, with bold and italic kept and words that were broken at a line's end made whole."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from rulebinder.extract.pdf.drawing.letters import SOFT_HYPHEN
from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.text.line import TextLine

# A shorter text has too few words to show whether its typesetter breaks any.
FEW_WORDS = 1000
# A shorter piece of a word, such as `in` or `at`, is a word of its own only by chance.
SHORTEST_TELLING_WORD = 3
# No word is longer, so no more of a line is searched for a broken one.
LONGEST_WORD = 60
# A book hyphenates freely if more than this share of its different words have a hyphen.
SHARE_HYPHENATED = 0.02

# The book's own words decide first. Where they cannot, English puts a hyphen after these.
_HYPHENATED = ("one", "two", "three", "half", "self", "well")
# A hyphen before one of these waits for a later word, as in `one- or two-handed`.
_CONJUNCTIONS = ("and", "or", "und", "oder")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BROKEN_WORD = re.compile(r"(?:[^\W_]+-)*[^\W_]+(?=-$)")
_SPECIAL = re.compile(r"[\\*`\[\]<]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|&(?=#?\w+;)")
_BLOCK_START = re.compile(r"^(?=#+ |[>|]|[-+] |[-=]{3}|~~~)|^\d+(?=[.)] )")
_SENTENCE_END = re.compile(r"[.!?…:][)\"'”’]*$")
# Up to four words and a colon, at the start of a line.
LABEL = re.compile(r"[^\W\d_a-z][^\W\d]*(?:[ /'’&-]+[^\W\d]+\.?){0,3} ?:(?: |$)")


class _Stretch(NamedTuple):
    """Text, and the stars that mark its emphasis."""

    text: str
    stars: str


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text))


class Vocabulary:
    """The book's own words, which tell a hyphen that belongs to a word from one that only breaks it."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.words: Counter[str] = Counter()
        self.marks_breaks = False
        rejoined_words = []
        start_of_word = ""
        for text in texts:
            words = _WORD.findall(text.lower())
            whole_words = words
            if start_of_word and words:
                rejoined_words.append(start_of_word + words[0])
                whole_words = whole_words[1:]
            start_of_word = ""
            if text.endswith(("-", SOFT_HYPHEN)) and words:
                start_of_word = words[-1]
                whole_words = whole_words[:-1]
                self.marks_breaks |= text.endswith(SOFT_HYPHEN) and text[-2].isalnum()
            self.words.update(whole_words)
        # A word processor may never break a word at all. Then no broken word turns up whole anywhere else.
        self.breaks_words = self.words.total() < FEW_WORDS or any(word in self.words for word in rejoined_words)

    def keeps_hyphen(self, before: str, after: str, *, is_soft: bool) -> bool:
        ending = _WORD.match(after)
        if not ending or not before[-1].isalpha() or (after[0].isupper() and not before.isupper()):
            return True
        start, end = before.lower(), ending[0].lower()
        solid_uses, hyphenated_uses = self.words[start + end], self.words[f"{start}-{end}"]
        if (start in _HYPHENATED or "-" in start) and not solid_uses:
            return True
        if self.marks_breaks and not hyphenated_uses:
            return not is_soft and not solid_uses
        if solid_uses or hyphenated_uses:
            return hyphenated_uses > solid_uses
        if "-" in end or not self.breaks_words:
            return True
        if not (self._is_word(start) and self._is_word(end)):
            return False
        votes = self._compound_votes[f"{start}-"] + self._compound_votes[f"-{end}"]
        return votes > 0 or (votes == 0 and self._hyphenates_freely)

    def _is_word(self, letters: str) -> bool:
        return len(letters) >= SHORTEST_TELLING_WORD and letters in self.words

    @cached_property
    def _compound_votes(self) -> Counter[str]:
        """For `sun-` and `-light`: how many more of the compounds with that part have a hyphen than have none."""
        votes: Counter[str] = Counter()
        for word in self.words:
            if "-" in word:
                parts = word.split("-")
                votes.update([f"{parts[0]}-", f"-{parts[-1]}"])
                continue
            for cut in range(SHORTEST_TELLING_WORD, len(word)):
                if self._is_word(word[:cut]) and self._is_word(word[cut:]):
                    votes.subtract([f"{word[:cut]}-", f"-{word[cut:]}"])
        return votes

    @cached_property
    def _hyphenates_freely(self) -> bool:
        return len([word for word in self.words if "-" in word]) > SHARE_HYPHENATED * len(self.words)

    def markdown(self, lines: Sequence[TextLine], *, emphasis: bool = True) -> str:
        pieces: list[_Stretch] = []
        for line in lines:
            joint = self._join_to(pieces, line.text) if pieces else ""
            for index, word in enumerate(line.words):
                if index > 0:
                    joint = " " if word.spaced else ""
                pieces.append(_Stretch(joint + word.text, _stars(word.style) if emphasis else ""))
        stretches = []
        for stars, alike in groupby(pieces, key=lambda piece: piece.stars):
            text = "".join(piece.text for piece in alike)
            # A soft hyphen that is drawn within a line is a real one.
            stretches.append(_Stretch(re.sub(f"-?{SOFT_HYPHEN}-?", "-", text), stars))
        return unicodedata.normalize("NFC", _marked(stretches))

    def _join_to(self, pieces: list[_Stretch], following: str) -> str:
        """What goes between two lines. A hyphen that only broke a word is taken off the last piece."""
        last = pieces[-1]
        tail = "".join(piece.text for piece in pieces[-2:])[-LONGEST_WORD:].replace(SOFT_HYPHEN, "-")
        broken = _BROKEN_WORD.search(tail)
        if broken:
            next_word = following.split()[0]
            if next_word in _CONJUNCTIONS and broken[0].lower() + next_word not in self.words:
                return " "
            if not self.keeps_hyphen(broken[0], following, is_soft=last.text.endswith(SOFT_HYPHEN)):
                pieces[-1] = last._replace(text=last.text[:-1])
            return ""
        ends_with_dash = re.search(r"\w[—–/]$", tail)
        ends_with_sign = re.search(r" [+−]$", tail) and following[0].isdigit()
        return "" if ends_with_dash or ends_with_sign else " "


def _stars(style: FontStyle) -> str:
    bold = "**" if style.bold else ""
    italic = "*" if style.italic else ""
    return bold + italic


def _marked(stretches: list[_Stretch]) -> str:
    written = ""
    for index, (text, stars) in enumerate(stretches):
        padded = _SPECIAL.sub(r"\\\g<0>", text)
        words = padded.strip()
        before, _, after = padded.partition(words) if words else (padded, "", "")
        following = stretches[index + 1].text[:1] if index + 1 < len(stretches) else ""
        # Markdown shows the stars themselves where a mark touches another, or has a letter outside and a sign inside.
        is_blocked = written.endswith("*") or (written[-1:].isalnum() and not words[:1].isalnum())
        can_open = before or not is_blocked
        can_close = after or not following.isalnum() or words[-1:].isalnum()
        if can_open and can_close and any(map(str.isalnum, words)):
            words = stars + words + stars
        written += before + words + after
    return written.strip()


def as_paragraph(text: str) -> str:
    """Text that would otherwise start a heading, a list or a quotation is escaped."""
    return _BLOCK_START.sub(r"\g<0>\\", text)
