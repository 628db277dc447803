"""How the text after a name is built: its labels, its subtitle, its tables and its parts."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from rulebinder.extract.inline import plain
from rulebinder.extract.labels import SEPARATORS, opening_of
from rulebinder.extract.sections import SourceLine

# Labels are looked for in so many of an entry's first lines, and a subtitle or a line of figures in so many.
LABELLED_LINES, HEAD_LINES = 12, 3
# A longer line is text, whether or not it ends in a full stop.
MOST_HEAD_WORDS = 14
# A trait is a list's own if this share of its entries have it.
USUAL = 0.5

# Within a stat line: a label in bold with a colon, or after a separator one with either.
_NEXT_LABEL = re.compile(
    rf"(?<=\S) (?=\*\*[^*]+:\*\*|\*\*[^*]+\*\*:)|[{SEPARATORS}] (?=\*\*[^*]+\*\* [-+−\d]|[A-Z]\w*(?: \w+)?: )"
)
_WHOLLY_STRESSED = re.compile(r"(\*{1,3})[^*:]+\1(?: (\*{1,3})[^*:]+\2)*")
_SENTENCE_END = re.compile(r"[.!?…:。][)\"'”’»]*$")


class Trait(NamedTuple):
    """One thing about an entry's text that other entries may share.

    A `subtitle` is a short line in a style of its own, and a `word` stands in such a line or in a line of figures.
    """

    sort: Literal["label", "subtitle", "word", "table", "part"]
    value: str


# The share of a list's entries that have each of its usual traits.
Profile = dict[Trait, float]


def is_sentence(text: str) -> bool:
    words = plain(text)
    return len(words.split()) > MOST_HEAD_WORDS or bool(_SENTENCE_END.search(words))


def labels_of(lines: Sequence[SourceLine]) -> dict[str, str]:
    """The `Label: value` pairs near the top of an entry."""
    found: dict[str, str] = {}
    for line in lines[:LABELLED_LINES]:
        if line.shape == "row" or _WHOLLY_STRESSED.fullmatch(line.text) or not opening_of(line.text):
            continue
        for part in _NEXT_LABEL.split(line.text):
            opening = opening_of(part)
            if not opening:
                continue
            if opening.rest != part:
                found.setdefault(opening.name, plain(opening.rest))
            elif not is_sentence(part):  # A value in small letters, as in `**Range** touch`.
                found.setdefault(opening.name, plain(part).removeprefix(opening.name).strip())
    return found


def traits_of(lines: Sequence[SourceLine]) -> set[Trait]:
    traits = {Trait("label", label.casefold()) for label in labels_of(lines)}
    for at, line in enumerate(lines[:HEAD_LINES]):
        if line.shape == "prose" and (_WHOLLY_STRESSED.fullmatch(line.text) or not opening_of(line.text)):
            traits |= _traits_of_head_line(line, is_first=at == 0)
    for line in lines[:LABELLED_LINES]:
        if line.shape == "row" and line.opens and line.filled:
            traits.add(Trait("table", _without_figures(plain(line.filled[0]))))
    return traits


def _traits_of_head_line(line: SourceLine, *, is_first: bool) -> set[Trait]:
    stress = _WHOLLY_STRESSED.fullmatch(line.text)
    words = plain(line.text)
    is_short = len(words.split()) <= MOST_HEAD_WORDS
    if not is_short or (is_sentence(words) and not stress):
        return set()
    traits = set()
    style = line.style or (stress[1] if stress else "")
    if style and is_first:
        traits.add(Trait("subtitle", style))
    if (style or re.search(r"\d", words)) and not is_sentence(words):
        traits.update(Trait("word", word) for word in re.findall(r"[^\W\d_]{2,}", words.casefold()))
    return traits


def _without_figures(text: str) -> str:
    return re.sub(r"\d+", "0", text.casefold())


def count_traits(shapes: Iterable[Iterable[Trait]]) -> Counter[Trait]:
    counts: Counter[Trait] = Counter()
    for traits in shapes:
        counts.update(traits)
    return counts


def usual_traits(shapes: Sequence[frozenset[Trait]]) -> Profile:
    counts = count_traits(shapes)
    return {trait: count / len(shapes) for trait, count in counts.items() if count >= USUAL * len(shapes)}


def profile_of(shapes: Sequence[frozenset[Trait]]) -> Profile:
    """Words vary between the parts of one list, so they count only where nothing else is usual."""
    usual = usual_traits(shapes)
    return {trait: share for trait, share in usual.items() if trait.sort != "word"} or usual


def likeness(first: Profile, second: Profile) -> float:
    """From 0, for no trait in common, to 1 for the same traits in the same shares."""
    common = either = 0.0
    for trait in sorted(first.keys() | second.keys()):
        shares = (first.get(trait, 0), second.get(trait, 0))
        common += min(shares)
        either += max(shares)
    return common / either if either else 0
