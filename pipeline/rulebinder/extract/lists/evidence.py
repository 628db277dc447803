"""Weigh one run of names: is it a list of entries, or prose that is laid out like one?"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rulebinder.extract.layouts.scope import is_title
from rulebinder.extract.lists import english
from rulebinder.extract.lists.candidates import NEARLY_ALL, SHORTEST_TEXT, Candidate, are_alphabetical, is_text_row
from rulebinder.extract.lists.shape import count_traits, is_sentence
from rulebinder.extract.lists.usage import FEWEST_REPEATS, Usage, is_in_sentence_case, opener_of

# What this share of a run have in common is a pattern. Two can show that with labels, but it otherwise takes three.
MOST, FEWEST_ALIKE = 0.6, 3
# A first word tells something if it is this many times commoner in the run than in the rest of the book.
TELLING_OPENER = 3
# In words. Entries are mostly short enough to look up in play, and explanations mostly are not.
SHORT_TEXT, LONG_TEXT, CHAPTER_LENGTH = 90, 180, 400
# A chapter is seldom divided into as many topics as the first of these, and hardly ever into the second.
MANY, VERY_MANY = 5, 12
# The names of things seldom have as many words as this.
SENTENCE_WORDS = 3
# With no strong sign, a run is a list if its weak signs add up to the first figure, and plainly so at the second.
ENOUGH_POINTS, AMPLE_POINTS = 3, 5
# More numbered names than this are the results of a roll.
MOST_STEPS = 19
# A table of figures alone must have so many columns beside its names to be more than a price list.
FEWEST_STATS = 3

_SHARED_TRAITS = {
    "label": "they have the same labels",
    "subtitle": "each has a subtitle in one style",
    "table": "each has the same table",
    "part": "they have the same parts",
    "word": "each has a like line of figures",
}
# `Level 2` or `B` divides a list, and says nothing of what is in it.
_DIVIDER = re.compile(r"[^\W\d_]|(?:[^\W\d_]+ )?(?:\d+\w{0,3}\.?|[IVX]+)(?:[- ][^\W\d_]+)?")
_LEGAL = re.compile(r"(?i)\b(?:li[cz]en[cszç](?:e|a|ia|ja)?|copyright)\b")
_FIGURE = re.compile(r"\d")
_STEP = re.compile(r"(?:[^\W\d_]+ )?(\d+)[.:)]? ")


@dataclass(frozen=True, slots=True)
class Verdict:
    """`reason` finishes the sentence "It is a list, since..." or "It is prose, since...".

    `is_sure` says that a strong sign decided it, and `is_doubtful` that weak ones were only just enough.
    """

    is_list: bool
    is_sure: bool
    reason: str
    is_doubtful: bool = False


@dataclass(frozen=True, slots=True)
class Support:
    """What the rest of the book says of a run."""

    # Another list is set alike, and has a title that ends in the same word, or stands in the same chapter.
    has_same_title: bool = False
    has_same_style: bool = False
    # Headings like the run's own hold lists.
    is_beside_sections: bool = False
    has_surer_lists: bool = False
    # How many names are set alike under the same title in other places, as each class may have its `Talents`.
    names_elsewhere: int = 0


def is_divider(title: str) -> bool:
    return bool(_DIVIDER.fullmatch(title))


def shared_shape(candidate: Candidate) -> str:
    """What most of the run's texts have in common, if anything."""
    counts = count_traits(member.traits for member in candidate.members)
    for sort, reason in _SHARED_TRAITS.items():
        most = max((count for trait, count in counts.items() if trait.sort == sort), default=0)
        if most < MOST * len(candidate.members):
            continue
        if sort == "label" and most > 1:
            return reason
        # Chapters, too, may each open with a motto or close with a summary.
        if most >= FEWEST_ALIKE and candidate.usual_word_count < CHAPTER_LENGTH:
            return reason
    return ""


def weigh(candidate: Candidate, usage: Usage, support: Support) -> Verdict:
    if candidate.are_cards:
        return Verdict(True, True, "each is a card")
    if candidate.is_table:
        return _weigh_table(candidate, usage)
    if _share(candidate.names, is_divider) >= MOST or _is_contents(candidate, usage):
        return Verdict(False, True, "they are a table of contents, an index or the divisions of a list")
    if _LEGAL.search(candidate.node.title):
        return Verdict(False, True, "they are the terms of a licence")
    shape = shared_shape(candidate)
    if shape:
        return Verdict(True, True, shape)
    return _weigh_names_and_texts(candidate, usage, support)


def _weigh_names_and_texts(candidate: Candidate, usage: Usage, support: Support) -> Verdict:
    """For a run with no shape. The signs come in order of their strength."""
    if _are_steps(candidate.names) or _share(candidate.names, lambda name: name.endswith("?")) > 1 / 2:
        return Verdict(False, True, "they are steps or questions")
    if candidate.usual_word_count < SHORTEST_TEXT:
        return Verdict(False, False, "they have hardly any text")
    if are_alphabetical(candidate.names):
        return Verdict(True, True, "they are in alphabetical order")
    if _are_sentences(candidate.names, usage):
        return Verdict(False, True, "their names are sentences")
    if _open_alike(candidate, usage) and candidate.usual_word_count < CHAPTER_LENGTH:
        return Verdict(True, True, "they open alike")
    if usage.is_english and _reads_as_topics(candidate):
        return Verdict(False, True, "their titles are topics")
    fewest = FEWEST_ALIKE if candidate.layout != "headings" and not is_divider(candidate.node.title) else 2
    if len(candidate.members) < fewest:
        return Verdict(False, False, "they are too few")
    signs = _weak_signs(candidate, usage, support)
    points = sum(signs.values()) - _points_against(candidate, usage, support)
    if points >= ENOUGH_POINTS:
        *others, last = signs
        reason = f"{', '.join(others)}, and {last}" if others else last
        return Verdict(True, False, reason, is_doubtful=points < AMPLE_POINTS)
    return Verdict(False, False, "too little marks them as a list")


def _share(names: list[str], test: Callable[[str], object]) -> float:
    return len(list(filter(test, names))) / len(names)


def _weak_signs(candidate: Candidate, usage: Usage, support: Support) -> dict[str, int]:
    """Each sign of a list, with the points that it counts for."""
    members, title = candidate.members, candidate.node.title
    count = len(members) + support.names_elsewhere
    signs = {}
    if count >= VERY_MANY:
        signs["they are very many"] = 3
    elif count >= MANY:
        signs["they are many"] = 2
    elif count >= FEWEST_ALIKE:
        signs["they are several"] = 1
    if candidate.usual_word_count <= SHORT_TEXT:
        signs["their texts are short"] = 1
        if _share([member.text for member in members], _FIGURE.search) >= 1 / 2:
            signs["most have figures"] = 1
    if is_divider(title) or (usage.is_english and english.announces_list(title)):
        signs["the section's title names them"] = 2
    if support.has_same_title:
        signs["a section with a like title is a list"] = 2
    elif support.has_same_style:
        signs["a list nearby is set alike"] = 1
    return signs


def _points_against(candidate: Candidate, usage: Usage, support: Support) -> int:
    names = candidate.names
    points = 0
    if candidate.usual_word_count > LONG_TEXT:
        points += 2
    # The parts that each class or chapter has.
    if candidate.layout == "headings" and _share(names, usage.is_part) > 1 / 2 and not support.has_same_style:
        points += 2
    with_sections = [member for member in candidate.members if member.node and member.node.children]
    if support.is_beside_sections or len(with_sections) > len(names) / 3:
        points += 2
    if usage.has_title_case and _share(names, is_in_sentence_case) > 1 / 2:
        points += 2
    elif median(len(name.split()) for name in names) >= SENTENCE_WORDS:
        points += 1
    # A book that gives its other entries a shape would more likely have given these one.
    if support.has_surer_lists:
        points += 1
    return points


def _is_contents(candidate: Candidate, usage: Usage) -> bool:
    """Whether the names are the titles of other sections, with page numbers in or after them."""
    pointers = 0
    for member in candidate.members:
        title = member.name.strip("0123456789. ")
        words = member.text.split()
        own_use = 1 if member.node and title == member.name else 0
        has_pages = title != member.name or (words and _share(words, str.isdigit) > 1 / 5)
        if usage.titles[title] > own_use and has_pages:
            pointers += 1
    return pointers >= max(FEWEST_ALIKE, MOST * len(candidate.members))


def _are_steps(names: list[str]) -> bool:
    """`1. Choose a Class` or `Step 1: Name`, counted up one by one."""
    steps = [int(match[1][:9]) for match in map(_STEP.match, names) if match]
    is_counted_up = all(later == earlier + 1 for earlier, later in pairwise(steps))
    return len(names) / 2 < len(steps) <= MOST_STEPS and is_counted_up


def _are_sentences(names: list[str], usage: Usage) -> bool:
    is_long = median(len(name.split()) for name in names) >= SENTENCE_WORDS
    return usage.has_title_case and is_long and _share(names, is_in_sentence_case) >= MOST


def _open_alike(candidate: Candidate, usage: Usage) -> bool:
    """Whether most start with one word, which the book's other paragraphs seldom do."""
    openers: Counter[str] = Counter()
    for member in candidate.members:
        sentences = [line.text for line in member.lines[:2] if is_sentence(line.text)]
        if sentences and opener_of(sentences[0]):
            openers[opener_of(sentences[0])] += 1
    for opener, count in openers.most_common(1):
        share = count / len(candidate.members)
        share_elsewhere = (usage.openers[opener] - count) / max(1, usage.openers.total())
        return count >= FEWEST_ALIKE and share >= MOST and share > TELLING_OPENER * share_elsewhere
    return False


def _reads_as_topics(candidate: Candidate) -> bool:
    title = candidate.node.title
    if english.is_topic(title, over_headings=candidate.layout == "headings"):
        return True
    return not english.announces_list(title) and _share(candidate.names, english.is_topic_name) > 1 / 2


def _weigh_table(candidate: Candidate, usage: Usage) -> Verdict:
    names = {name for name in candidate.names if _is_name_of_thing(name)}
    # A table whose first cells come back in other tables is a stat block.
    names = {name for name in names if usage.first_cells[name] < FEWEST_REPEATS or candidate.name_column}
    if len(names) < max(FEWEST_ALIKE, NEARLY_ALL * len(candidate.members)):
        return Verdict(False, True, "its rows have no names")
    longest_cells, filled_cells = [], []
    for member in candidate.members:
        cells = member.lines[0].cells[candidate.name_column + 1 :]
        longest_cells.append(max((len(cell.split()) for cell in cells), default=0))
        filled_cells.append(len(list(filter(None, cells))))
    text_rows = [line for line in candidate.node.lines if is_text_row(line)]
    has_text_below = candidate.layout == "rows" and len(text_rows) > MOST * len(candidate.members)
    if median(longest_cells) > SHORTEST_TEXT or has_text_below:
        return Verdict(True, True, "each row has a name and a description")
    if candidate.layout == "columns" and len(names) >= MANY and median(filled_cells) >= FEWEST_STATS:
        return Verdict(True, True, "each row has a name and its figures")
    return Verdict(False, False, "its rows have no descriptions")


def _is_name_of_thing(cell: str) -> bool:
    """Not a roll, a level or a sentence."""
    return is_title(cell) and cell[0].isalpha() and not cell[0].islower() and not is_divider(cell)
