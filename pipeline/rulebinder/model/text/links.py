"""Links in rules text: `[[Name]]`, `[[kind:id]]` and `[[kind:id|words]]`, found without rendering the Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulebinder.model.files.content import Ruling
from rulebinder.model.files.kinds import RESERVED_KINDS
from rulebinder.model.findings import Place
from rulebinder.model.game import Chapter, Entry, Game

Target = Entry | Chapter | Ruling

# In a Markdown table the bar is typed as `\|`. Letters that follow the brackets join the link, as in `[[Strike]]s`.
LINK = re.compile(r"\[\[(?P<target>[^\[\]|]+?)(?:\\?\|(?P<words>[^\[\]]+))?\]\](?P<ending>[a-z]*)")
# Possessive, as what follows it must be: a long line of tildes could otherwise be divided in countless ways.
OPENING_FENCE = r"^ {0,3}(?P<fence>```++|~~~++)"
# Fenced code, inline code and escapes are matched first, so that brackets inside them make no link.
_LITERAL_OR_LINK = re.compile(
    rf"{OPENING_FENCE}[^`\n]*+\n(?s:.*?)(?:^ {{0,3}}(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`+)(?!`)[^\n]*?(?<!`)(?P=ticks)(?!`)"
    rf"|\\.|{LINK.pattern}|(?P<unclosed>\[\[(?=[^\W\d]))",
    re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Link:
    """A link as typed."""

    target: str
    words: str
    ending: str

    @classmethod
    def from_match(cls, match: re.Match[str]) -> "Link":
        target = " ".join(match["target"].split())
        words = " ".join((match["words"] or "").split())
        return cls(target, words, match["ending"])


def find_links(text: str) -> Iterator[tuple[Link, re.Match[str]]]:
    """Every link outside code, with its match."""
    if "[[" not in text:
        return
    # Most texts have no code and no escape, and the simpler pattern is much quicker.
    may_hide_links = "`" in text or "~~~" in text or "\\" in text
    pattern = _LITERAL_OR_LINK if may_hide_links else LINK
    for match in pattern.finditer(text):
        if match["target"]:
            yield Link.from_match(match), match


def find_unclosed_links(text: str) -> Iterator[re.Match[str]]:
    """Each `[[` before a word that does not go on to make a link."""
    if "[[" in LINK.sub("", text):
        yield from (match for match in _LITERAL_OR_LINK.finditer(text) if match["unclosed"])


def place_of_match(match: re.Match[str], text_place: Place) -> Place:
    """Where something found in a text stands in its file."""
    needle = match[0].partition("\n")[0]
    return text_place.find(needle, match.string.count(needle, 0, match.start()))


def split_target(game: Game, target: str) -> tuple[str | None, str]:
    """The kind, if the target starts with one, and the rest. A name may itself hold a colon."""
    kind, colon, rest = target.partition(":")
    kind = kind.strip().casefold()
    if colon and (kind in game.kinds or kind in RESERVED_KINDS):
        return kind, rest.strip()
    return None, target


def candidates_for(game: Game, target: str) -> list[Target]:
    """All that a target could mean: one thing for a good link, none for a dead one, more for an ambiguous one."""
    kind, words = split_target(game, target)
    if kind == "chapter":
        return [chapter for chapter in game.chapters if chapter.id == words.partition("#")[0]]
    if kind == "ruling":
        return [ruling.value for ruling in game.rulings if ruling.value.id == words]
    return list(game.entries_called(words, kind) or game.entries_called(target))


def entry_at(game: Game, key: str) -> Entry | None:
    """The entry whose key is exactly this `kind:id`."""
    kind, _, entry_id = key.partition(":")
    return game.entry(kind, entry_id)


def resolve(game: Game, target: str) -> Target | None:
    found = candidates_for(game, target)
    return found[0] if len(found) == 1 else None


def words_for(game: Game, link: Link) -> str:
    """What a reader sees in place of the link."""
    kind, typed = split_target(game, link.target)
    if link.words or not kind:
        return (link.words or link.target) + link.ending
    found = resolve(game, link.target)
    if found is None:
        return typed + link.ending
    name = found.title if isinstance(found, Ruling) else found.name
    return name + link.ending


def without_links(game: Game, text: str) -> str:
    """The Markdown with each link reduced to its words."""
    if "[[" not in text:
        return text

    def words(match: re.Match[str]) -> str:
        return words_for(game, Link.from_match(match)) if match["target"] else match[0]

    return _LITERAL_OR_LINK.sub(words, text)
