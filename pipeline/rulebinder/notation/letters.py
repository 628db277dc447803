"""Whether a single letter is one of the game's terms. It may as well be an article, a label or an initial."""

import re

from rulebinder.notation import english
from rulebinder.notation.neighbours import Neighbours
from rulebinder.notation.words import JOINT, LAST_WORD, NEXT_WORD, NUMBER, SIGN, WordInLine

_NUMBERED_THING = re.compile(r"(?P<word>[A-Z][a-z]+) \d+ $")
_ENDS_PHRASE = re.compile(rf" *(?:$|[.;)|·•\t]|, (?!{SIGN}?\d+(?:,| or )|\d|or\b|if\b))")
_LETTERS_BEFORE = re.compile(rf"(?:\b[A-Z](?:{JOINT}| to | through ))*$")
_LETTERS_AFTER = re.compile(rf"(?:(?:{JOINT}| to | through )[A-Z]\b)*")
_FIGURE_BEFORE = re.compile(rf"(?P<sign>(?<!\w){SIGN})?(?:{NUMBER} |\d+|\bX )$")
_FIGURE_AFTER = re.compile(rf"(?P<gap>: *| \((?={SIGN})| *)(?P<sign>{SIGN})?(?:{NUMBER}|X\b)")


def letter_is_term(neighbours: Neighbours, word: WordInLine) -> bool:
    if _is_a_label(neighbours, word):
        return False
    if _follows_figure(neighbours, word) or _precedes_figure(neighbours, word) or _is_subject(word):
        return True
    if _may_be_article(word):
        return _reads_on_as_term(neighbours, word)
    if neighbours.is_in_formula(word) or neighbours.is_listed_with_term(word):
        return True
    is_initial = neighbours.is_name(word.next_word) or re.match(r"\. [A-Z]\.", word.after)
    if is_initial:
        return False
    opens_list = word.before.endswith("(") and word.after.startswith(",")
    return neighbours.is_introduced(word) or word.next_word.lower() in english.MEASURES or opens_list


def _is_a_label(neighbours: Neighbours, word: WordInLine) -> bool:
    """As in `Plan B`, `from X to Y`, or a run of letters that are not all terms."""
    run_before = _LETTERS_BEFORE.search(word.before)
    run_after = _LETTERS_AFTER.match(word.after)
    assert run_before and run_after  # Both patterns can match nothing.
    for letter in re.findall(r"\b[A-Z]\b", run_before[0] + run_after[0]):
        if letter not in neighbours.known_words and letter not in english.ONE_LETTER_WORDS:
            return True
    if word.next_word in english.MEASURES:
        return False
    noun = LAST_WORD.search(word.before[: run_before.start()]) or _NUMBERED_THING.search(word.before)
    if not noun or noun["word"].lower().removesuffix("s") not in english.LETTERED_THINGS:
        return False
    has_modifier = re.match(rf":? ?{SIGN} ?\d", word.after)
    return not has_modifier


def _follows_figure(neighbours: Neighbours, word: WordInLine) -> bool:
    figure = _FIGURE_BEFORE.search(word.before)
    if not figure:
        return False
    if figure["sign"]:
        return True
    if neighbours.is_name(word.next_word):
        return False
    # `2 A fox appears` is a row of a table, and in `HP 2 A fox` the figure belongs to another term.
    starts_line = not word.before[: figure.start()].strip()
    is_taken = starts_line or neighbours.statistic_before.search(word.before)
    return not (is_taken and _may_be_article(word))


def _precedes_figure(neighbours: Neighbours, word: WordInLine) -> bool:
    figure = _FIGURE_AFTER.match(word.after)
    if not figure:
        return False
    rest = word.after[figure.end() :]
    ends_phrase = bool(_ENDS_PHRASE.match(rest) or neighbours.statistic_after.match(rest))
    if ":" in figure["gap"]:
        return ends_phrase or bool(figure["sign"])
    if not figure["gap"]:
        return ends_phrase or figure["sign"] != "-"
    if word.text not in english.ONE_LETTER_WORDS:
        return not re.match(r"-[^\W\d]", rest)

    # What is left may be an article, as in `A 10-foot wall` and `A +2 sword`.
    if ends_phrase:
        return True
    follower = NEXT_WORD.match(rest)
    if figure["sign"] and follower and follower["word"] in english.CLAUSE_OPENERS:
        return True
    is_mid_sentence = word.last_word.islower() or neighbours.is_introduced(word)
    return is_mid_sentence and not rest.startswith(("-", "%"))


def _is_subject(word: WordInLine) -> bool:
    """As in `when X is 0` and `the X of a foe`."""
    opener = word.last_word.lower()
    if word.next_word in english.VERBS_OF_CHANGE:
        return word.starts_sentence or opener == "the" or opener in english.CLAUSE_OPENERS
    return opener == "the" and word.next_word == "of"


def _may_be_article(word: WordInLine) -> bool:
    if word.text not in english.ONE_LETTER_WORDS:
        return False
    if word.next_word:
        return word.next_word.lower() not in english.NEVER_AFTER_ARTICLE
    return bool(re.match(rf" +{SIGN}\d", word.after))


def _reads_on_as_term(neighbours: Neighbours, word: WordInLine) -> bool:
    """In mid-sentence an article has no capital, so a little evidence is enough."""
    if word.starts_sentence or neighbours.is_name(word.next_word):
        return False
    if word.last_word and word.next_word in english.MEASURES:
        return True
    # A dash or an equals sign may as well lead to a new phrase.
    is_added = neighbours.operand_before.search(word.before) and not re.search(r"[-–=] $", word.before)
    return bool(is_added or english.POSSESSIVE.fullmatch(word.last_word))
