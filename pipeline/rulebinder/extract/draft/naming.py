"""Names for kinds and fields, from a book's own headings and labels. The guesses at plurals are for English."""

import re
from collections.abc import Sequence

from rulebinder.model.files.kinds import BUILT_IN_FIELDS, RESERVED_KINDS
from rulebinder.model.text.names import slug

UNNAMED_KIND = "entry"
GROUP_FIELD, TAGS_FIELD = "group", "tags"
MOST_KIND_WORDS = 3

_LIST_WORDS = re.compile(
    r"^(?:the |list of |(?:chapter|part|appendix) [\w-]+\W+|[\d.]+\W+)+|\s+(?:descriptions?|lists?|a[-–]z)$"
)
_LISTS = re.compile(r"\b(?:descriptions|list|glossary|bestiary|catalog(?:ue)?|equipment|gear|grimoire)\b")
_NOT_LISTS = re.compile(
    r"\b(?:rules|basics|contents|credits|notes|thanks|mechanics|acknowledge?ments|examples)$|ing\b "
)
_TOPICS = re.compile(
    r"\b(?:introduction|overview|welcome|foreword|preface|afterword|contents|credits|thanks|acknowledge?ments"
    r"|change ?log|(?:version|revision) history|faq|questions|basics|mechanics"
    r"|combat|movement|play|setup|advice|tips|practices)$"
    r"|^rules$|\b(?:licen[cs]e|copyright)\b|^(?:how|what|why|about|advice|\w+ing (?:the|an?|your))\b"
)
# Headings under these are topics, but run-in names are terms to look up.
_PRIMERS = re.compile(r"\b(?:creation|(?:basic|core|key) (?:rules|concepts))$|^\w+ing$")
_TOPIC_NAME = re.compile(r"(?i)^(?:step \d|(?:how|what|why|\w{3,}ing)\b)|\?$")
_DIVIDER = re.compile(
    r"(?i)[a-z]|(?:level|tier|rank|circle) \w{1,5}|\d+(?:st|nd|rd|th)?(?:[- ](?:level|tier|rank|circle))?"
)
_SINGULARS = [(r"(?<=[^aeiou])ies$", "y"), (r"(?<=ss|ch|sh)es$|(?<=x)es$", ""), (r"(?<=[la])ves$", "f"), (r"s$", "")]


def is_divider(title: str) -> bool:
    """A heading such as `Level 2` or `B`, which divides a list and says nothing of what is in it."""
    return bool(_DIVIDER.fullmatch(title))


def _subject(title: str) -> str:
    """What a title is about: `Gifts of the Sea` is about gifts."""
    subject = _LIST_WORDS.sub("", re.sub(r"\s*\([^()]*\)", "", title.casefold())).strip()
    head = subject.partition(" of ")[0]
    return head if _is_plural(head) and not _is_plural(subject) else subject


def _is_plural(words: str) -> bool:
    return bool(re.search(r"\w\w[^sui'’]s$", words))


def names_a_list(title: str) -> bool:
    subject = _subject(title)
    is_things = _is_plural(subject) and len(subject.split()) <= MOST_KIND_WORDS and not _NOT_LISTS.search(subject)
    return (is_things and not _TOPICS.search(subject)) or bool(_LISTS.search(title.casefold()))


def is_explanation(title: str, names: Sequence[str], *, are_headings: bool) -> bool:
    """Whether a section's parts are topics, steps or questions, which are laid out just as entries are."""
    if are_headings and _PRIMERS.search(_subject(title)):
        return True
    if names_a_list(title):
        return False
    return bool(_TOPICS.search(_subject(title))) or sum(bool(_TOPIC_NAME.search(n)) for n in names) > len(names) / 2


def is_about_list(name: str, title: str) -> bool:
    """`Learning Spells`, under `Spells`."""
    things = _subject(title).rpartition(" ")[2]
    return _is_plural(things) and things in name.casefold().split()


def kind_words(title: str) -> list[str]:
    """`Combat Moves` gives combat and move."""
    subject = _subject(title)
    if _is_plural(subject) and not subject.endswith("species"):
        subject = next(re.sub(end, single, subject) for end, single in _SINGULARS if re.search(end, subject))
    return slug(subject).split("-")[-MOST_KIND_WORDS:] if re.search(r"[^\W\d_]", subject) else [UNNAMED_KIND]


def kind_id(words: list[str]) -> str:
    name = "-".join(words)
    return f"{name}-{UNNAMED_KIND}" if name in RESERVED_KINDS else name


def field_name(label: str) -> str:
    name = slug(label).replace("-", "_")
    return f"printed_{name}" if name in (*BUILT_IN_FIELDS, GROUP_FIELD, TAGS_FIELD) else name
