"""Names and labels at the start of a line: `Fireball: it burns`, `**Range** 30 feet`."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rulebinder.extract.inline import plain

# Anything longer that opens a line in bold is a stressed phrase.
MOST_NAME_WORDS = 7
# A name that nothing but a colon or a dash marks must look like a title if it is longer than this.
MOST_PLAIN_WORDS = 3
# A title may leave words up to this length in small letters, as in `Blow from Above`.
LONGEST_SMALL_WORD = 4
# What stands between the parts of a stat line.
SEPARATORS = ",;|•·"

# A name in bold or italics, perhaps with an aside in brackets, and a stop inside or after the stars.
_MARKED = re.compile(
    r"(?P<mark>\*{1,3})(?P<name>(?:\\.|[^*\\]){1,80}?) ?(?P<inside>[:.]?)(?P=mark)(?!\*)"
    r"(?P<aside> \([^()]{1,40}\)(?= ?[:.–—]))?(?P<after> ?[:.](?!\S)| [-–]+(?= )| ?—)? ?(?P<rest>.*)",
    re.DOTALL,
)
_PLAIN = re.compile(r"(?P<name>[^\W_](?:[^:.;!?*–—]{0,60}?))(?P<after> ?:| [-–—]) (?P<rest>.+)", re.DOTALL)
_SMALL_WORDS = re.compile(
    r"(?<=\w )(?:A|An|And|As|At|By|For|From|In|Of|On|Or|The|To|With)(?= \w)|(?<=\w['’])(?:[STDM]|Ll|Re|Ve)\b"
)
_ROMAN = re.compile(r"\b(?:I[ivx]i?|[VX]i{1,3})\b")


class Opening(NamedTuple):
    """`form` is how the name is marked. A name that is the subject of its sentence is in `rest` too."""

    name: str
    rest: str
    form: str


def opening_of(text: str, *, small_letters: bool = False) -> Opening | None:
    """With `small_letters`, a name may start with one if it is in bold or italics and has a stop after it."""
    marked = _MARKED.fullmatch(text)
    if marked:
        return _marked_opening(marked, small_letters=small_letters)
    unmarked = _PLAIN.fullmatch(text)
    if unmarked:
        return _unmarked_opening(unmarked)
    return None


def _marked_opening(match: re.Match[str], *, small_letters: bool) -> Opening | None:
    name, rest, mark = plain(match["name"]), match["rest"], match["mark"]
    has_stop = match["inside"] or match["after"]
    if not _is_name(name.upper() if small_letters and has_stop else name):
        return None
    if not has_stop:
        if mark == "*" or not rest:
            return None
        is_subject = rest[0].islower() or rest[0] in ",;’'"
        if is_subject:
            return Opening(name, match.string, mark)
    aside = match["aside"] or ""
    return Opening(name, f"{aside} {rest}".strip(), mark)


def _unmarked_opening(match: re.Match[str]) -> Opening | None:
    name = plain(match["name"])
    if not _is_name(name):
        return None
    words = name.split()
    looks_like_title = not any(word[0].islower() for word in words if len(word) > LONGEST_SMALL_WORD)
    if len(words) > MOST_PLAIN_WORDS and not looks_like_title:
        return None
    return Opening(name, match["rest"], ":" if ":" in match["after"] else "-")


def _is_name(text: str) -> bool:
    letters = [character for character in text if character.isalpha()]
    return len(letters) > 1 and len(text.split()) <= MOST_NAME_WORDS and not text[0].islower()


def in_title_case(name: str) -> str:
    """A name in capitals as a title. Any other name is left as it is."""
    if not name.isupper():
        return name
    title = _SMALL_WORDS.sub(lambda word: word[0].lower(), name.title())
    return _ROMAN.sub(lambda numeral: numeral[0].upper(), title)


def labelled_values(lines: Iterable[str], labels: Collection[str]) -> Iterator[tuple[str, str]]:
    """What follows each label, up to the next one or the end of the line. A label has a colon, or is in bold."""
    if not labels:
        return
    spellings = {label.casefold(): label for label in labels}
    longest_first = sorted(labels, key=len, reverse=True)
    names = "|".join(map(re.escape, longest_first))
    any_label = re.compile(rf"\*{{1,3}}({names}) ?[:.]?\*{{1,3}} ?:?|(?<!\w)({names}) ?:", re.IGNORECASE)
    for line in lines:
        # After the text before the first label, the split gives the pattern's two groups and a value, over and over.
        lead, *parts = any_label.split(line)
        if lead:
            continue
        for marked, unmarked, value in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            label = spellings.get((marked or unmarked).casefold())
            if label and plain(value):
                yield label, plain(value).rstrip(f"{SEPARATORS} ")
