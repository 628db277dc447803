"""A noun for each list, from the titles over it."""

import re
from collections import Counter
from dataclasses import dataclass

from rulebinder.extract.lists import english
from rulebinder.extract.lists.candidates import Candidate
from rulebinder.extract.lists.evidence import is_divider
from rulebinder.extract.lists.usage import LONGEST_ARTICLE, Usage

UNNAMED_KIND = "entry"

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


@dataclass(frozen=True, slots=True)
class Noun:
    """`head` is the noun itself, and `qualifier` the word before it. `is_own` says that a list's own title has it."""

    head: str
    qualifier: str = ""
    is_plural: bool = False
    is_own: bool = False

    @property
    def phrase(self) -> str:
        return f"{self.qualifier} {self.head}".strip()


def noun_in(title: str, usage: Usage) -> Noun | None:
    if usage.is_english:
        return _english_noun(title)
    # With no grammar to go by, it is the word of the title that the book uses most.
    words = [word for word in _WORD.findall(re.sub(r"\(.*", "", title)) if len(word) > LONGEST_ARTICLE]
    if not words or is_divider(title):
        return None
    return Noun(max(words, key=usage.uses_of).lower())


def _english_noun(title: str) -> Noun | None:
    subject = english.subject_of(title)
    words = _WORD.findall(subject)
    if not words or len(words[-1]) < 2:
        return None
    is_plural = english.ends_in_things(title)
    is_phrase = len(words) > english.MOST_SUBJECT_WORDS or re.search(r"\d", subject) or is_divider(title)
    if not is_plural and (is_phrase or english.is_topic_name(subject)):
        return None
    has_qualifier = len(words) == 2 and not re.search(r"\d|&", subject) and not english.is_topic_name(words[0])
    return Noun(english.singular(words[-1]), words[0] if has_qualifier else "", is_plural)


def noun_for(runs: list[Candidate], usage: Usage) -> Noun:
    """The nearest title that stands over most of the entries. In English, a plural is preferred to a nearer one."""
    total = sum(len(run.members) for run in runs)
    covered: Counter[str] = Counter()
    distances: Counter[str] = Counter()
    nouns: dict[str, list[Noun]] = {}
    for run in runs:
        seen = set()
        for distance, noun in enumerate(_nouns_over(run, usage)):
            if noun.head not in seen:
                seen.add(noun.head)
                covered[noun.head] += len(run.members)
                distances[noun.head] += distance * len(run.members)
                nouns.setdefault(noun.head, []).append(noun)
    over_most = [head for head, count in covered.items() if count > total / 2]
    if not over_most:
        return _noun_before(runs[0], usage) or _commonest(covered, nouns)

    def preference(head: str) -> tuple[bool, int, float]:
        return not any(noun.is_plural for noun in nouns[head]), -covered[head], distances[head] / covered[head]

    return _agreed(nouns[min(over_most, key=preference)])


def _nouns_over(run: Candidate, usage: Usage) -> list[Noun]:
    """Nearest first. A table's own word for its rows is nearer than any title."""
    nouns = []
    corners = {header[run.name_column] for header in run.headers}
    corner = noun_in(corners.pop(), usage) if len(corners) == 1 else None
    if corner and not corner.head.startswith(("name", "nom")):
        nouns.append(Noun(corner.head, corner.qualifier, is_plural=True, is_own=True))
    lineage = run.node.lineage()[1:] if run.layout == "section" else run.node.lineage()
    for node in lineage:
        noun = noun_in(node.title, usage)
        # A book's title names a list only if nothing nearer does.
        if noun and not (node.is_whole_book and nouns):
            nouns.append(Noun(noun.head, noun.qualifier, noun.is_plural, is_own=node is lineage[0]))
    return nouns[:1] if run.are_cards else nouns


def _noun_before(run: Candidate, usage: Usage) -> Noun | None:
    """A list that fills several chapters, or whose names are set as large as chapters' titles, may follow its title."""
    first = run.members[0].node or run.node
    chapters = [each for each in first.lineage() if not each.is_whole_book]
    if not chapters or chapters[-1].parent is None:
        return None
    siblings = chapters[-1].parent.children
    at = siblings.index(chapters[-1])
    if at == 0 or len(_WORD.findall(siblings[at - 1].title)) > 1:
        return None
    noun = noun_in(siblings[at - 1].title, usage)
    return noun if noun and (noun.is_plural or not usage.is_english) else None


def _commonest(covered: Counter[str], nouns: dict[str, list[Noun]]) -> Noun:
    for head, _ in covered.most_common(1):
        return _agreed(nouns[head])
    return Noun(UNNAMED_KIND)


def _agreed(nouns: list[Noun]) -> Noun:
    """`Combat Moves` and `Quest Moves` agree only on their last word."""
    qualifiers = {noun.qualifier for noun in nouns}
    qualifier = qualifiers.pop() if len(qualifiers) == 1 else ""
    return Noun(nouns[0].head, qualifier, nouns[0].is_plural, all(noun.is_own for noun in nouns))
