"""What a word's neighbours show about it, in a line written with one notation table."""

import re

from rulebinder.notation import english
from rulebinder.notation.table import Notation
from rulebinder.notation.words import JOINT, NEXT_WORD, NUMBER, SENTENCE_START, SIGN, WordInLine, any_of

_OPERATOR = r"(?:[-+−–×*/=<>≤≥]|[<>]=|x(?= )|vs\.?|versus|plus|minus|times)"
_DIE = re.compile(r"D(?:4|6|8|10|12|20|100)s?(?!\w)")


class Neighbours:
    """`statistic` is the pattern for a term with its number, in either order."""

    def __init__(self, table: Notation) -> None:
        self.known_words = table.words
        term = rf"(?<!\w){any_of(table.words)}(?![^\W\d])"
        operand = rf"(?:{NUMBER}|{term}|(?<![\w-])[A-Z]{{2,5}}(?![\w-]))"
        self.statistic = rf"(?:{term}:? ?{SIGN}?{NUMBER}|{SIGN}?{NUMBER} ?{term})"
        self.operand_before = re.compile(rf"(?:{operand}|\)|\b(?:bonus|roll|total)) ?{_OPERATOR} ?\(?$")
        self.statistic_before = re.compile(rf"{self.statistic}[ ,;/|]+$")
        self.statistic_after = re.compile(rf"[ ,;/|]+(?:{term}:? ?{SIGN}?{NUMBER}|{term} *(?:$|[,;|]|{term}))")
        self._operand_after = re.compile(rf"\)? ?{_OPERATOR} ?\(?{operand}")
        self._only_terms_before = re.compile(rf"(?:^[\s>#*+•-]*|[|\t] *)(?:{term} +)*$")
        self._only_terms_after = re.compile(rf"(?: +{term})*\.? *(?:$|[|\t])")
        self._listed_before = re.compile(rf"{term}{JOINT}$")
        self._listed_after = re.compile(rf"{JOINT}(?P<term>{term})")

    def is_in_formula(self, word: WordInLine) -> bool:
        return bool(self.operand_before.search(word.before) or self._operand_after.match(word.after))

    def is_among_terms_only(self, word: WordInLine) -> bool:
        """Its line or cell holds nothing but terms."""
        return bool(self._only_terms_before.search(word.before) and self._only_terms_after.match(word.after))

    def has_figure(self, word: WordInLine) -> bool:
        figure_before = re.search(rf"{NUMBER} ?$|\d$", word.before)
        return bool(figure_before or re.match(rf"s?:? ?{SIGN}?{NUMBER}", word.after))

    def is_listed_with_term(self, word: WordInLine) -> bool:
        return self._term_is_listed_after(word) or bool(self._listed_before.search(word.before))

    def is_introduced(self, word: WordInLine) -> bool:
        """After words that lead to a statistic, as in `your X` and `a bonus to X`."""
        return bool(english.POSSESSIVE.fullmatch(word.last_word) or english.INTRODUCTION.search(word.before))

    def is_name(self, text: str) -> bool:
        return text[:1].isupper() and text not in self.known_words and text.lower() not in english.MEASURES

    def is_beside_a_name(self, word: WordInLine) -> bool:
        return self._follows_a_name(word) or self.is_name(word.next_word)

    def is_part_of_a_word(self, word: WordInLine) -> bool:
        """As in `X-ray`, `U.S.`, `R&R`, `1ST`, `B12` and `I'd`."""
        if _DIE.match(word.text + word.after):
            return True
        if word.before[-1:].isdigit() and not re.search(rf"(?<!\w){SIGN}\d+$", word.before):
            return True
        if re.search(r"(?:[^\W\d][.&'’]|[°#@$\\])$", word.before) or re.match(r"[.&][^\W\d]|[#@]", word.after):
            return True
        is_hyphenated = re.search(r"[^\W\d]-$", word.before) or re.match(r"-[^\W\d]", word.after)
        if is_hyphenated:
            if self.is_in_formula(word):
                return False
            return word.is_letter or not word.after.startswith("-based")
        return word.is_letter and self._letter_runs_on(word)

    def _letter_runs_on(self, word: WordInLine) -> bool:
        figure = re.match(r"\d+", word.after)
        if figure:
            # `B12` is a statistic only among others, as in `A3 B12`.
            follows_one = self.statistic_before.search(word.before)
            return not (follows_one or self.statistic_after.match(word.after, figure.end()))
        return self._is_a_model_number(word) or bool(re.match(r"\w|['’]\w", word.after))

    def _is_a_model_number(self, word: WordInLine) -> bool:
        """As in `a B-52 bomber`, where the hyphen is no minus sign."""
        model = re.match(r"-\d+ (?P<noun>[a-z]+)", word.after)
        if not model or model["noun"] in english.NEVER_AFTER_ARTICLE:
            return False
        return not self.operand_before.search(word.before)

    def _term_is_listed_after(self, word: WordInLine) -> bool:
        listed = self._listed_after.match(word.after)
        if not listed:
            return False
        if listed["term"] not in english.ONE_LETTER_WORDS:
            return True
        # In `X, and A fox appears`, what looks like a second term is an article.
        follower = NEXT_WORD.match(word.after, listed.end())
        return not follower or follower["word"] in english.NEVER_AFTER_ARTICLE | english.MEASURES

    def _follows_a_name(self, word: WordInLine) -> bool:
        if not self.is_name(word.last_word) or english.POSSESSIVE.fullmatch(word.last_word):
            return False
        # Any word has a capital at the start of a sentence.
        earlier = word.before.rstrip().removesuffix(word.last_word)
        return not SENTENCE_START.search(earlier)
