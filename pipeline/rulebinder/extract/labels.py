"""Names and labels at the start of a line: `Fireball: it burns`, `**Range** 30 feet`."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rulebinder.extract.inline import plain

MOST_NAME_WORDS = 7
# A name that nothing but a colon or a dash marks must look like a title if it is longer than this.
MOST_PLAIN_WORDS = 3
# What stands between the parts of a stat line.
SEPARATORS = ",;|•·"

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


def opening_of(text: str) -> Opening | None:
    if marked := _MARKED.fullmatch(text):
        name, rest = plain(marked["name"]), marked["rest"]
        is_stopped = bool(marked["inside"] or marked["after"])
        if not _is_name(name) or (not is_stopped and (marked["mark"] == "*" or not rest)):
            return None
        if not is_stopped and (rest[0].islower() or rest[0] in ",;’'"):
            return Opening(name, text, marked["mark"])
        return Opening(name, f"{marked['aside'] or ''} {rest}".strip(), marked["mark"])
    if (bare := _PLAIN.fullmatch(text)) and _is_name(name := plain(bare["name"])):
        long_words = [word for word in name.split() if len(word) > 4]
        if len(name.split()) <= MOST_PLAIN_WORDS or not any(word[0].islower() for word in long_words):
            return Opening(name, bare["rest"], ":" if ":" in bare["after"] else "-")
    return None


def _is_name(text: str) -> bool:
    return 0 < len(text.split()) <= MOST_NAME_WORDS and not text[0].islower() and sum(map(str.isalpha, text)) > 1


def in_title_case(name: str) -> str:
    """A name in capitals as a title. Any other name is left as it is."""
    if not name.isupper():
        return name
    return _ROMAN.sub(lambda word: word[0].upper(), _SMALL_WORDS.sub(lambda word: word[0].lower(), name.title()))


def labelled_values(lines: Iterable[str], labels: Collection[str]) -> Iterator[tuple[str, str]]:
    """What follows each label, up to the next one or the end of the line. A label has a colon, or is in bold."""
    spelled = {label.casefold(): label for label in labels}
    names = "|".join(map(re.escape, sorted(labels, key=len, reverse=True))) or "(?!)"
    label = re.compile(rf"\*{{1,3}}({names}) ?[:.]?\*{{1,3}} ?:?|(?<!\w)({names}) ?:", re.IGNORECASE)
    for line in lines:
        lead, *parts = label.split(line)
        for marked, bare, value in zip(parts[::3], parts[1::3], parts[2::3], strict=True) if not lead else ():
            if (name := spelled.get((marked or bare).casefold())) and plain(value):
                yield name, plain(value).rstrip(f"{SEPARATORS} ")
