"""Whether a word is one of the game's terms where it stands, or only ordinary English that is spelled like one.

The less distinctive the spelling, the more the words around it must say. A term that is not recognised is left as
typed, which is the safe way to be wrong.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rulebinder.notation import english
from rulebinder.notation.letters import letter_is_term
from rulebinder.notation.neighbours import Neighbours
from rulebinder.notation.table import GAMES_REMEMBERED, Notation
from rulebinder.notation.words import WordInLine, any_of, find_words

_ARTICLE_BEFORE = re.compile(r"\b[Aa]n? (?P<figure>\d[\d.,]* )?$")


class TermFinder:
    """Finds the terms of one notation table in lines of visible text."""

    def __init__(self, table: Notation) -> None:
        self.neighbours = Neighbours(table)
        self._table = table
        self._short_form = _as_whole_word(table.long_for)
        self._long_form = _as_whole_word(table.short_for)

    def short_forms(self, line: str) -> Iterator[WordInLine]:
        for word in find_words(self._short_form, line):
            if self._is_term(word) and not self._describes_a_thing(word):
                yield word

    def long_forms(self, line: str) -> Iterator[WordInLine]:
        for word in find_words(self._long_form, line):
            if self._is_term(word):
                yield word

    def _is_term(self, word: WordInLine) -> bool:
        neighbours = self.neighbours
        if neighbours.is_part_of_a_word(word):
            return False
        if neighbours.is_among_terms_only(word):
            return True
        if word.is_letter:
            return letter_is_term(neighbours, word)
        if neighbours.has_figure(word) or neighbours.is_in_formula(word) or neighbours.is_listed_with_term(word):
            return True
        if word.text.isupper():
            return self._capitals_are_term(word)
        # A term that is also an everyday word may be the verb that starts a sentence, or part of a name.
        return not word.starts_sentence and not neighbours.is_beside_a_name(word)

    def _capitals_are_term(self, word: WordInLine) -> bool:
        """Two or more capitals are a term unless they are shouting, or part of a name or an address."""
        if self._is_shouted(word.last_word) or self._is_shouted(word.next_word):
            return False
        if self.neighbours.is_introduced(word) or word.next_word.lower() in english.MEASURES:
            return True
        follows_ordinal = re.search(r"\d(st|nd|rd|th) $", word.before)
        if follows_ordinal or self.neighbours.is_beside_a_name(word):
            return False
        heads_a_note = word.starts_sentence and re.match(r": +[^\W\d]", word.after)
        if heads_a_note:
            return False
        # As in `at ST. Mary`.
        may_be_title = word.starts_sentence or word.last_word.lower() in english.PLACE_WORDS
        return not (may_be_title and re.match(r"\. +[A-Z]", word.after))

    def _is_shouted(self, text: str) -> bool:
        return len(text) > 1 and text.isalpha() and text.isupper() and text not in self._table.words

    def _describes_a_thing(self, word: WordInLine) -> bool:
        """Between `a` and an ordinary noun, as in `a TV show` and `a 40 W bulb`. A bonus would have a sign."""
        noun = word.next_word
        if not (noun.isalpha() and noun.islower()) or noun in english.AFTER_A_STATISTIC:
            return False
        # A term that stands for an everyday word may itself be the noun.
        if not self._table.long_for[word.text].isupper():
            return False
        article = _ARTICLE_BEFORE.search(word.before)
        if not article:
            return False
        # After a figure it would be a unit, and a unit is one letter.
        return word.is_letter or not article["figure"]


@lru_cache(maxsize=GAMES_REMEMBERED)
def finder_for(table: Notation) -> TermFinder:
    return TermFinder(table)


def _as_whole_word(words: Iterable[str]) -> re.Pattern[str]:
    """A plural `s` or a figure may follow at once."""
    return re.compile(rf"(?<![^\W\d]){any_of(words)}(?=s?(?!\w)|\d+(?!\w))")
