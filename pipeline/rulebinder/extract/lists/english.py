"""What English titles say. In an English book, these hints tip a doubtful list and make kinds' names singular."""

import re
from collections import Counter

# Names that open an aside within an entry or a rule.
ASIDES = ("Example", "Examples", "Note", "Notes", "Tip", "Special", "Optional", "Important", "Warning")
# A longer title is a sentence, though it may end in a plural.
MOST_SUBJECT_WORDS = 3
# A language's commonest words are short. With fewer uses of them than this, a text is too brief to tell by.
LONGEST_COMMON_WORD, FEWEST_COMMON_USES = 3, 20
# English's commonest words are about half of its short ones. Other languages share one or two of them at most.
LEAST_ENGLISH_SHARE = 0.15

_COMMONEST_WORDS = frozenset({"the", "of", "to", "and", "you", "it", "or", "for"})
_LIST_WORDS = re.compile(
    r"^(?:the |an? |(?:new|other|sample|example|more) |(?:list|types?|kinds?) of "
    r"|(?:chapter|part|appendix) [\w-]+\W+|[\d.]+\W+)+"
    r"|\s+(?:descriptions?|lists?|tables?|glossary|reference|a[-–]z)$"
)
_PREPOSITION = re.compile(r" (?:of|by|for|in|from|at|to|on|with|per) |: | [-–—] ")
_LISTS = re.compile(r"\b(?:descriptions|list|glossary|bestiary|catalog(?:ue)?|equipment|gear|grimoire)\b")
_NOT_THINGS = re.compile(
    r"\b(?:rules|basics|contents|credits|notes|thanks|mechanics|acknowledge?ments|examples|details)$"
)
_TOPICS = re.compile(
    r"\b(?:introduction|overview|welcome|foreword|preface|afterword|contents|credits|thanks|acknowledge?ments"
    r"|change ?log|(?:version|revision) history|faq|questions|basics|mechanics"
    r"|combat|movement|play|setup|advice|tips|practices|principles|guidelines|pitfalls|summary)$"
    r"|^rules$|^(?:how|what|why|about|advice|\w+ing (?:the|an?|your))\b"
)
# Headings under these are topics, but run-in names are terms to look up.
_PRIMERS = re.compile(r"\b(?:creation|(?:basic|core|key) (?:rules|concepts))$|^\w+ing$")
# `Starting Moves` are things, but `Making Moves` is advice, and nothing in the title tells which.
_OPENS_WITH_ING = re.compile(r"\w+ing ")
_TOPIC_NAME = re.compile(r"(?i)^(?:how|what|why|\w{3,}ing)\b|\b(?:your|you|they|them)\b")
_PLURAL = re.compile(r"\w\w[^sui'’]s$")
_SINGULAR_ENDINGS = [
    (r"(?<=species)$|(?<=series)$", ""),
    (r"(?<=[^aeiou])ies$", "y"),
    (r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<=hero)es$", ""),
    (r"(?<=l)ves$|(?<=lea)ves$|(?<=thie)ves$|(?<=dwar)ves$", "f"),
    (r"s$", ""),
]


def is_english(word_counts: Counter[str]) -> bool:
    short = Counter({word: count for word, count in word_counts.items() if len(word) <= LONGEST_COMMON_WORD})
    english_uses = sum(short[word] for word in _COMMONEST_WORDS)
    return short.total() < FEWEST_COMMON_USES or english_uses >= LEAST_ENGLISH_SHARE * short.total()


def subject_of(title: str) -> str:
    """What a title is about: `Gifts of the Sea` is about gifts, and `Tier 2: Foes` about foes."""
    without_asides = re.sub(r"\s*\([^()]*\)", "", title.casefold()).replace("stat block", "stat-block")
    subject = _LIST_WORDS.sub("", without_asides).strip()
    for phrase in _PREPOSITION.split(subject):
        if is_plural(phrase):
            return phrase
    return subject


def is_plural(words: str) -> bool:
    return bool(_PLURAL.search(words))


def singular(word: str) -> str:
    if is_plural(word):
        for ending, replacement in _SINGULAR_ENDINGS:
            if re.search(ending, word):
                return re.sub(ending, replacement, word)
    return word


def names_things(title: str) -> bool:
    """Whether a title is a plural noun, such as `Combat Moves`."""
    return ends_in_things(title) and len(subject_of(title).split()) <= MOST_SUBJECT_WORDS


def ends_in_things(title: str) -> bool:
    """As `Ten Useful Monster Features` does too, which is too long to say that a list follows."""
    subject = subject_of(title)
    return is_plural(subject) and not _NOT_THINGS.search(subject) and not _TOPICS.search(subject)


def announces_list(title: str) -> bool:
    is_plain_plural = names_things(title) and not _OPENS_WITH_ING.match(subject_of(title))
    return is_plain_plural or bool(_LISTS.search(title.casefold()))


def is_topic(title: str, *, over_headings: bool) -> bool:
    subject = subject_of(title)
    if over_headings and _PRIMERS.search(subject):
        return True
    return not announces_list(title) and bool(_TOPICS.search(subject))


def is_topic_name(name: str) -> bool:
    """`Making Tests`, or `Know Your Players`."""
    return bool(_TOPIC_NAME.search(name))


def is_about_list(name: str, title: str) -> bool:
    """`Learning Spells`, under `Spells`."""
    things = subject_of(title).rpartition(" ")[2]
    return is_plural(things) and things in name.casefold().split()
