"""What is usual in one book, against which each of its runs of names is weighed."""

import re
from collections import Counter
from statistics import median

from rulebinder.extract.inline import plain
from rulebinder.extract.labels import LONGEST_SMALL_WORD, opening_of
from rulebinder.extract.lists.english import is_english
from rulebinder.extract.lists.outline import OutlineNode
from rulebinder.extract.lists.shape import is_sentence

# A title or a name that the book has so often is a part or a label of entries.
FEWEST_REPEATS = 3
# In words. A label's value is short. A name with longer text after it must come back once more to be a label.
LONGEST_VALUE = 8
# Articles and pronouns are no longer than this in most languages, and open any sentence.
LONGEST_ARTICLE = 3
# So many letters of a word are the same in its singular and its plural, in most languages.
STEM = 5

_WORD = re.compile(r"[^\W\d_]+")


class Usage:
    """`labels` are the run-in names that come back again and again, and `stat_labels` those with short values."""

    def __init__(self, top: OutlineNode) -> None:
        self.titles: Counter[str] = Counter()
        self._stems: Counter[str] = Counter()
        self.openers: Counter[str] = Counter()
        self.first_cells: Counter[str] = Counter()
        value_sizes: dict[str, list[int]] = {}
        for node in top.walk():
            self.titles[node.title] += 1
            for line in node.lines:
                self._stems.update(word[:STEM] for word in _WORD.findall(line.text.casefold()))
                if line.shape == "row":
                    self.first_cells[plain(line.cells[0])] += 1
                    continue
                opening = opening_of(line.text)
                if opening:
                    value_sizes.setdefault(opening.name, []).append(len(opening.rest.split()))
                if is_sentence(line.text):
                    self.openers[opener_of(line.text)] += 1
        repeated = {name: sizes for name, sizes in value_sizes.items() if len(sizes) >= FEWEST_REPEATS}
        with_values = {name for name, sizes in repeated.items() if median(sizes) <= LONGEST_VALUE}
        self.labels = with_values | {name for name, sizes in repeated.items() if len(sizes) > FEWEST_REPEATS}
        self.stat_labels = {name.casefold() for name in with_values}
        self.is_english = is_english(self._stems)
        self.has_title_case = _has_title_case(list(self.titles))

    def uses_of(self, word: str) -> int:
        return self._stems[word.casefold()[:STEM]]

    def is_part(self, title: str) -> bool:
        """A title that comes back under other headings, such as `Actions`."""
        return self.titles[title] >= FEWEST_REPEATS


def opener_of(sentence: str) -> str:
    """Its first word, with the second if the first is too short to tell anything."""
    start = " ".join(sentence.split(maxsplit=2)[:2])
    words: list[str] = _WORD.findall(start.casefold())[:2]
    if words and len(words[0]) > LONGEST_ARTICLE:
        return words[0]
    return " ".join(words)


def is_in_sentence_case(name: str) -> bool:
    """`Give every monster life`, as against `Speak with the Dead`."""
    later_words = _WORD.findall(re.sub(r"\(.*|['’-]\w+", "", name))[1:]
    if any(word.islower() and len(word) > LONGEST_SMALL_WORD for word in later_words):
        return True
    return bool(later_words) and later_words[-1].islower()


def _has_title_case(titles: list[str]) -> bool:
    phrases = [title for title in titles if " " in title and not title.isupper()]
    in_sentence_case = [title for title in phrases if is_in_sentence_case(title)]
    return len(in_sentence_case) < len(phrases) / 2
