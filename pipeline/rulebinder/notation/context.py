"""Whether a word is one of the game's terms where it stands, or only ordinary English that is spelled like one.

The less distinctive the spelling, the more the words around it must say. A term that is not recognised is left as
typed, which is the safe way to be wrong.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulebinder.notation import english
from rulebinder.notation.table import Notation

# How many characters on each side are looked at, which keeps the work linear in the length of a line.
REACH = 80
SIGN = "[-+−–±]"
NUMBER = r"(?:\d*[dD]\d+|\d+(?:[.,]\d+)*)(?!\w)"
_OPERATOR = r"(?:[-+−–×*/=<>≤≥]|[<>]=|x(?= )|vs\.?|versus|plus|minus|times)"
_JOINT = r"(?:, (?:and |or |nor )?|,| and/or | and | or | nor | & | ?/ ?)"
_DIE = re.compile(r"D(?:4|6|8|10|12|20|100)s?(?!\w)")
_ARTICLE_BEFORE = re.compile(r"\b[Aa]n? (?P<figure>\d[\d.,]* )?$")
_LAST_WORD = re.compile(r"(?P<word>[^\W\d_][\w'’]*) +$")
_NUMBERED_THING = re.compile(r"(?P<word>[A-Z][a-z]+) \d+ $")
_NEXT_WORD = re.compile(r" +[\"“‘'(]?(?P<word>\w+)")
_ENDS_PHRASE = re.compile(rf" *(?:$|[.;)|·•\t]|, (?!{SIGN}?\d+(?:,| or )|\d|or\b|if\b))")
_SENTENCE_START = re.compile(r"(?:^|[.!?:;|•·\t]|\d\)|\s[-–]|—)[\s\"“”‘'(\[>#*+-]*$")


@dataclass(frozen=True, slots=True)
class WordInLine:
    """A word in a line, and what stands on each side of it."""

    word: str
    start: int
    end: int
    before: str
    after: str

    @classmethod
    def of(cls, match: re.Match[str]) -> "WordInLine":
        start, end = match.span()
        before = ("…" if start > REACH else "") + match.string[max(0, start - REACH) : start]
        return cls(match[0], start, end, before, match.string[end : end + REACH])

    @property
    def last_word(self) -> str:
        return found["word"] if (found := _LAST_WORD.search(self.before)) else ""

    @property
    def next_word(self) -> str:
        return found["word"] if (found := _NEXT_WORD.match(self.after)) else ""

    @property
    def starts_sentence(self) -> bool:
        return bool(_SENTENCE_START.search(self.before))


def any_of(words: Iterable[str]) -> str:
    """A pattern for any one of some words, longest first. With no words it matches nothing."""
    return "(?:" + ("|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or "(?!)") + ")"


class TermFinder:
    """Finds the terms of one notation table in lines of visible text."""

    def __init__(self, table: Notation) -> None:
        self.words, self._long_for = table.words, table.long_for
        self.term = term = rf"(?<!\w){any_of(table.words)}(?![^\W\d])"
        self.stat = rf"(?:{term}:? ?{SIGN}?{NUMBER}|{SIGN}?{NUMBER} ?{term})"
        operand = rf"(?:{NUMBER}|{term}|(?<![\w-])[A-Z]{{2,5}}(?![\w-]))"
        self._short = _as_whole_word(list(table.long_for))
        self._long = _as_whole_word(list(table.short_for))
        self._operand_before = re.compile(rf"(?:{operand}|\)|\b(?:bonus|roll|total)) ?{_OPERATOR} ?\(?$")
        self._operand_after = re.compile(rf"\)? ?{_OPERATOR} ?\(?{operand}")
        self._only_terms_before = re.compile(rf"(?:^[\s>#*+•-]*|[|\t] *)(?:{term} +)*$")
        self._only_terms_after = re.compile(rf"(?: +{term})*\.? *(?:$|[|\t])")
        self._joined_before = re.compile(rf"{term}{_JOINT}$")
        self._joined_after = re.compile(rf"{_JOINT}(?P<term>{term})")
        self._stat_before = re.compile(rf"{self.stat}[ ,;/|]+$")
        self._stats_after = re.compile(rf"[ ,;/|]+(?:{term}:? ?{SIGN}?{NUMBER}|{term} *(?:$|[,;|]|{term}))")

    def short_forms(self, line: str) -> Iterator[WordInLine]:
        spots = map(WordInLine.of, self._short.finditer(line))
        return (spot for spot in spots if self._is_term(spot) and not self._describes_a_thing(spot))

    def long_forms(self, line: str) -> Iterator[WordInLine]:
        return (spot for spot in map(WordInLine.of, self._long.finditer(line)) if self._is_term(spot))

    def is_in_formula(self, spot: WordInLine) -> bool:
        return bool(self._operand_before.search(spot.before) or self._operand_after.match(spot.after))

    def _is_term(self, spot: WordInLine) -> bool:
        if self._is_part_of_a_word(spot):
            return False
        if self._only_terms_before.search(spot.before) and self._only_terms_after.match(spot.after):
            return True
        if len(spot.word) == 1:
            return self._letter_is_term(spot)
        return self._capitals_are_term(spot) if spot.word.isupper() else self._word_is_term(spot)

    def _describes_a_thing(self, spot: WordInLine) -> bool:
        """Between `a` and an ordinary noun, as in `a TV show` and `a 40 W bulb`. A bonus would have a sign."""
        noun = spot.next_word
        is_ordinary = noun.isalpha() and noun.islower() and noun not in english.AFTER_A_STATISTIC
        article = _ARTICLE_BEFORE.search(spot.before)
        # A term that stands for an everyday word may itself be the noun, and a unit is one letter.
        is_initials = self._long_for[spot.word].isupper()
        return bool(is_ordinary and is_initials and article and (not article["figure"] or len(spot.word) == 1))

    def _is_part_of_a_word(self, spot: WordInLine) -> bool:
        """As in `X-ray`, `U.S.`, `R&R`, `1ST`, `B12` and `I'd`."""
        is_letter = len(spot.word) == 1
        if _DIE.match(spot.word + spot.after):
            return True
        if spot.before[-1:].isdigit() and not re.search(rf"(?<!\w){SIGN}\d+$", spot.before):
            return True
        if re.search(r"(?:[^\W\d][.&'’]|[°#@$\\])$", spot.before) or re.match(r"[.&][^\W\d]|[#@]", spot.after):
            return True
        if re.search(r"[^\W\d]-$", spot.before) or re.match(r"-[^\W\d]", spot.after):
            return not self.is_in_formula(spot) and (is_letter or not spot.after.startswith("-based"))
        model = re.match(r"-\d+ ([a-z]+)", spot.after)
        is_model = (
            model and model[1] not in english.NEVER_AFTER_ARTICLE and not self._operand_before.search(spot.before)
        )
        figure = re.match(r"\d+", spot.after)
        if is_letter and figure:
            return not (self._stat_before.search(spot.before) or self._stats_after.match(spot.after, figure.end()))
        return is_letter and bool(is_model or re.match(r"\w|['’]\w", spot.after))

    def _capitals_are_term(self, spot: WordInLine) -> bool:
        """Two or more capitals are a term unless they are shouting, or part of a name or an address."""
        if self._has_figure(spot) or self.is_in_formula(spot) or self._is_joined(spot):
            return True
        neighbours = (spot.last_word, spot.next_word)
        if any(len(word) > 1 and word.isalpha() and word.isupper() and word not in self.words for word in neighbours):
            return False
        if self._is_introduced(spot) or spot.next_word.lower() in english.MEASURES:
            return True
        if self._follows_a_name(spot) or self._is_name(spot.next_word) or re.search(r"\d(st|nd|rd|th) $", spot.before):
            return False
        if spot.starts_sentence and re.match(r": +[^\W\d]", spot.after):
            return False
        is_title = spot.starts_sentence or spot.last_word.lower() in english.PLACE_WORDS
        return not (is_title and re.match(r"\. +[A-Z]", spot.after))

    def _word_is_term(self, spot: WordInLine) -> bool:
        """A term that is also an everyday word may be the verb that starts a sentence, or part of a name."""
        if self._has_figure(spot) or self.is_in_formula(spot) or self._is_joined(spot):
            return True
        in_a_name = self._follows_a_name(spot) or self._is_name(spot.next_word)
        return not in_a_name and not spot.starts_sentence

    def _letter_is_term(self, spot: WordInLine) -> bool:
        if self._is_a_label(spot):
            return False
        if self._follows_figure(spot) or self._precedes_figure(spot):
            return True
        if self._is_subject(spot):
            return True
        if self._may_be_article(spot):
            return self._reads_on_as_term(spot)
        if self.is_in_formula(spot) or self._is_joined(spot):
            return True
        if self._is_name(spot.next_word) or re.match(r"\. [A-Z]\.", spot.after):
            return False
        opens_list = spot.before.endswith("(") and spot.after.startswith(",")
        return self._is_introduced(spot) or spot.next_word.lower() in english.MEASURES or opens_list

    def _is_subject(self, spot: WordInLine) -> bool:
        """As in `when X is 0` and `the X of a foe`."""
        opener = spot.last_word.lower()
        if spot.next_word in english.VERBS_OF_CHANGE:
            return spot.starts_sentence or opener == "the" or opener in english.CLAUSE_OPENERS
        return opener == "the" and spot.next_word == "of"

    def _may_be_article(self, spot: WordInLine) -> bool:
        follower = spot.next_word.lower() or ("0" if re.match(rf" +{SIGN}\d", spot.after) else "")
        return spot.word in english.ONE_LETTER_WORDS and bool(follower) and follower not in english.NEVER_AFTER_ARTICLE

    def _reads_on_as_term(self, spot: WordInLine) -> bool:
        """In mid-sentence an article has no capital, so a little evidence is enough."""
        if spot.starts_sentence or self._is_name(spot.next_word):
            return False
        if spot.last_word and spot.next_word in english.MEASURES:
            return True
        is_added = self._operand_before.search(spot.before) and not re.search(r"[-–=] $", spot.before)
        return bool(is_added) or bool(english.POSSESSIVE.fullmatch(spot.last_word))

    def _is_a_label(self, spot: WordInLine) -> bool:
        """As in `Plan B`, `from X to Y`, or a run of letters that are not all terms."""
        run_before = re.search(rf"(?:\b[A-Z](?:{_JOINT}| to | through ))*$", spot.before)
        run_after = re.match(rf"(?:(?:{_JOINT}| to | through )[A-Z]\b)*", spot.after)
        assert run_before and run_after  # Both patterns can match nothing.
        letters = re.findall(r"\b[A-Z]\b", run_before[0] + run_after[0])
        if any(letter not in self.words and letter not in english.ONE_LETTER_WORDS for letter in letters):
            return True
        if spot.next_word in english.MEASURES:
            return False
        head = _LAST_WORD.search(spot.before[: run_before.start()]) or _NUMBERED_THING.search(spot.before)
        noun = head["word"].lower().removesuffix("s") if head else ""
        return noun in english.LETTERED_THINGS and not re.match(rf":? ?{SIGN} ?\d", spot.after)

    def _has_figure(self, spot: WordInLine) -> bool:
        return bool(re.search(rf"{NUMBER} ?$|\d$", spot.before) or re.match(rf"s?:? ?{SIGN}?{NUMBER}", spot.after))

    def _follows_figure(self, spot: WordInLine) -> bool:
        figure = re.search(rf"(?P<sign>(?<!\w){SIGN})?(?:{NUMBER} |\d+|\bX )$", spot.before)
        if not figure or (self._is_name(spot.next_word) and not figure["sign"]):
            return False
        # `2 A fox appears` is a row of a table, and in `HP 2 A fox` the figure is taken.
        is_taken = not spot.before[: figure.start()].strip() or self._stat_before.search(spot.before)
        return not (is_taken and not figure["sign"] and self._may_be_article(spot))

    def _precedes_figure(self, spot: WordInLine) -> bool:
        figure = re.match(rf"(?P<gap>: *| \((?={SIGN})| *)(?P<sign>{SIGN})?(?:{NUMBER}|X\b)", spot.after)
        if not figure:
            return False
        rest = spot.after[figure.end() :]
        ends_phrase = bool(_ENDS_PHRASE.match(rest) or self._stats_after.match(rest))
        if ":" in figure["gap"]:
            return ends_phrase or bool(figure["sign"])
        if not figure["gap"]:
            return figure["sign"] != "-" or ends_phrase
        if spot.word not in english.ONE_LETTER_WORDS:
            return not re.match(r"-[^\W\d]", rest)
        follower = _NEXT_WORD.match(rest)
        is_mid_sentence = (spot.last_word.islower() or self._is_introduced(spot)) and not rest.startswith(("-", "%"))
        goes_on = figure["sign"] and follower and follower["word"] in english.CLAUSE_OPENERS
        return ends_phrase or bool(goes_on) or is_mid_sentence

    def _is_joined(self, spot: WordInLine) -> bool:
        """Listed with another term."""
        following = self._joined_after.match(spot.after)
        if following and following["term"] in english.ONE_LETTER_WORDS:
            follower = _NEXT_WORD.match(spot.after, following.end())
            if follower and follower["word"] not in english.NEVER_AFTER_ARTICLE | english.MEASURES:
                following = None
        return bool(following or self._joined_before.search(spot.before))

    def _is_introduced(self, spot: WordInLine) -> bool:
        return bool(english.POSSESSIVE.fullmatch(spot.last_word) or english.INTRODUCTION.search(spot.before))

    def _follows_a_name(self, spot: WordInLine) -> bool:
        earlier = spot.before.rstrip().removesuffix(spot.last_word)
        is_name = self._is_name(spot.last_word) and not english.POSSESSIVE.fullmatch(spot.last_word)
        return is_name and not _SENTENCE_START.search(earlier)

    def _is_name(self, word: str) -> bool:
        return word[:1].isupper() and word not in self.words and word.lower() not in english.MEASURES


def _as_whole_word(words: list[str]) -> re.Pattern[str]:
    """A plural `s` or a figure may follow at once."""
    return re.compile(rf"(?<![^\W\d]){any_of(words)}(?=s?(?!\w)|\d+(?!\w))")


reader_for = lru_cache(maxsize=8)(TermFinder)
