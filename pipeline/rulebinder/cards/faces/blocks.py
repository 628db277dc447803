"""A card's text as flat blocks of styled runs, which Typst receives as data and never as source."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, Literal, NamedTuple

# In letters. Shorter words fit any line, or any narrow one, so only these are measured.
LONG_WORD = 12
NARROW_WORD = 6
# Table cells and the like can be narrower than any word.
EVERY_WORD = 1
# So many letters are wider than any card, so the rest of a word need not be measured.
_LONGEST_MEASURED = 200

# Characters for private use, each of which stands for one of a card's symbols or pictures. symbols.typ has them too.
FIRST_INLINE = 0x100000
MOST_INLINES = 500
INLINE = re.compile("[\U00100000-\U0010fffd]")
_GAP_BESIDE_INLINE = re.compile(rf"(?<=\S)(?={INLINE.pattern})|(?<={INLINE.pattern})(?=\S)")
_WORD_BEFORE_INLINE = re.compile(rf"\w {INLINE.pattern}")

# A run's style is any number of these letters.
BOLD, ITALIC, STRUCK, CODE, LABEL = "b", "i", "s", "c", "l"
# A line can break at a space, after a dash or slash between letters, and anywhere in Chinese, Japanese and Korean.
_WORD = re.compile(r"(?:[^ \t\n\u2e80-\ud7af](?<![^\W\d][-–—/](?=[^\W\d])))+[-–—/]?")


class Run(NamedTuple):
    """Text in one style. `word` is set on the parts of a word that may be too wide for its line."""

    text: str
    style: str = ""
    word: str = ""


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Block:
    """`items` is what a card may end between: a paragraph's runs, a table's rows, or a row of fields."""

    type: Literal["paragraph", "table", "fields", "stats", "rule", "picture"]
    items: tuple[Any, ...] = ()
    indent: int = 0
    marker: str = ""
    header: tuple[Runs, ...] = ()
    tight: bool = False


@lru_cache(maxsize=1024)
def line(text: str, style: str = "", shortest: int = LONG_WORD) -> Runs:
    """Some words with no markup, on one line."""
    return mark_words([Run(" ".join(text.split()), style)], shortest)


def mark_words(runs: Iterable[Run], shortest: int = LONG_WORD) -> Runs:
    """The runs, divided so that each word of `shortest` letters or more stands apart and is marked."""
    # Typst gives a tab no width at all.
    runs = [Run(run.text.replace("\t", " "), run.style) for run in runs if run.text]
    whole = words_of(runs)
    if not whole.isascii() and INLINE.search(whole):
        runs = _joined_to_inlines(runs)
        whole = words_of(runs)
    if max(map(len, whole.split(" "))) < shortest:
        return tuple(runs)
    stretches = iter(_stretches(whole, shortest))
    marked = []
    position = run_end = stretch_end = 0
    word = ""
    for run in runs:
        run_end += len(run.text)
        while position < run_end:
            while stretch_end <= position:
                stretch_end, word = next(stretches)
            stop = min(run_end, stretch_end)
            marked.append(Run(whole[position:stop], run.style, word))
            position = stop
    return tuple(marked)


def _joined_to_inlines(runs: list[Run]) -> list[Run]:
    """A line could otherwise break between a symbol and whatever it touches, or the word or figure before it."""
    joined = []
    last_letter = " "
    for run in runs:
        text = _GAP_BESIDE_INLINE.sub("\N{WORD JOINER}", last_letter + run.text)
        joined.append(Run(text[1:], run.style))
        last_letter = run.text[-1]
    for index, (run, following) in enumerate(pairwise(joined)):
        if _WORD_BEFORE_INLINE.fullmatch(run.text[-2:] + following.text[0]):
            joined[index] = Run(run.text[:-1] + "\N{NO-BREAK SPACE}", run.style)
    return joined


def _stretches(text: str, shortest: int) -> list[tuple[int, str]]:
    """Where each long word ends, with that word, and where the text between two of them ends, with no word."""
    stretches = []
    for word in _WORD.finditer(text):
        if len(word[0]) >= shortest:
            stretches.append((word.start(), ""))
            stretches.append((word.end(), word[0][:_LONGEST_MEASURED]))
    stretches.append((len(text), ""))
    return stretches


def words_of(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def is_right_to_left(block: Block) -> bool:
    """Whether it is a paragraph whose first letter is of a script such as Hebrew or Arabic."""
    if block.type != "paragraph":
        return False
    for letter in words_of(block.items):
        direction = unicodedata.bidirectional(letter)
        if direction in ("L", "R", "AL") and not INLINE.match(letter):
            return direction != "L"
    return False


def headed(heading: Run, blocks: Sequence[Block]) -> list[Block]:
    """The blocks with a heading run into their first line, where that is a plain paragraph."""
    heading_runs = mark_words([heading])
    if blocks and blocks[0].type == "paragraph" and not blocks[0].indent:
        first = replace(blocks[0], items=heading_runs + blocks[0].items)
        return [first, *blocks[1:]]
    return [Block("paragraph", heading_runs), *blocks]
