"""Rules text in either notation. Context is what a reader sees, so marks and links do not hide it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import LINK, OPENING_FENCE, Link, find_links, resolve, words_for
from rulebinder.notation.edits import Edit, apply_edits
from rulebinder.notation.lines import lengthen, shorten, unknown_terms
from rulebinder.notation.table import Notation, notation_of

_MARKUP = re.compile(
    # What holds no words to translate: a fenced block with a language, or an address.
    rf"(?P<opaque>{OPENING_FENCE} *+[a-z][^`\n]*+\n(?s:.*?)(?:^ {{0,3}}(?P=fence)|\Z)|\]\([^()\s]*\)|\b\w+://\S+)"
    rf"|{LINK.pattern}"
    # An asterisk that multiplies, and so is no mark.
    r"|(?P<times>(?<=[\w)])\*(?=[\w(])|(?<!\S)\*(?!\S))"
    # Emphasis, code, striking out and escapes.
    r"|[*`]+|~~|(?<!\w)_+|_+(?!\w)|\\(?=[^\w\s]|$)",
    re.MULTILINE,
)
_LINE = re.compile(r"[^\r\n]+")
# Unicode's object replacement character, which holds the place of something opaque.
_OBJECT = "\ufffc"


@dataclass(slots=True)
class _VisibleText:
    """The characters that a reader sees of some Markdown, each with its offset there. `links` is by offset."""

    characters: list[str] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)
    links: dict[int, re.Match[str]] = field(default_factory=dict)

    def add(self, words: str, offset: int) -> None:
        self.characters += words
        self.offsets += range(offset, offset + len(words))

    def add_link(self, words: str, link: re.Match[str]) -> None:
        """A link's words need not be in the Markdown at all, so each character has the offset of the link."""
        self.links[link.start()] = link
        self.characters += words
        self.offsets += [link.start()] * len(words)

    def lines(self) -> Iterator[re.Match[str]]:
        return _LINE.finditer("".join(self.characters).replace("\xa0", " "))


def translate_text(game: Game, text: str, to: str) -> str:
    """Text that is already in that notation, wholly or in part, is fine."""
    return apply_edits(text, text_edits(game, text, to))


def text_edits(game: Game, text: str, to: str, *, labels: bool = True) -> list[Edit]:
    table = notation_of(game)
    if table is None:
        return []
    translate_line = shorten if to == table.short else lengthen
    visible = _visible_text(game, text)
    edits = []
    edits_in_links: dict[int, list[Edit]] = {}
    for line in visible.lines():
        for edit in translate_line(table, line[0], labels=labels):
            visible_start = line.start() + edit.start
            offset = visible.offsets[visible_start]
            if offset in visible.links:
                link_start = bisect_left(visible.offsets, offset)
                edits_in_links.setdefault(offset, []).append(_moved(edit, visible_start - link_start))
            elif text.startswith(_must_be_unbroken(line[0], edit), offset):
                edits.append(_moved(edit, offset))
    for offset, link_edits in edits_in_links.items():
        edits += _reword_link(game, table, visible.links[offset], link_edits)
    return edits


def find_unknown_terms(game: Game, text: str) -> list[str]:
    """The abbreviations in a text's formulas that the game's table lacks, once each."""
    table = notation_of(game)
    if table is None:
        return []
    terms = []
    for line in _visible_text(game, text).lines():
        terms += [word.text for word in unknown_terms(table, line[0])]
    return list(dict.fromkeys(terms))


def _moved(edit: Edit, start: int) -> Edit:
    return Edit(start, start + edit.end - edit.start, edit.text)


def _must_be_unbroken(line: str, edit: Edit) -> str:
    """The characters that may have no mark among them, if the edit is to be made."""
    if edit.text:
        return line[edit.start : edit.end]
    # A dropped label could not be put back if a mark stood between it and its value.
    return line[edit.start : edit.end + 1]


def _visible_text(game: Game, text: str) -> _VisibleText:
    visible = _VisibleText()
    links_outside_code = {match.start() for _, match in find_links(text)}
    done = 0
    for mark in _MARKUP.finditer(text):
        if mark["times"]:
            continue
        visible.add(text[done : mark.start()], done)
        done = mark.end()
        if mark["target"] and mark.start() in links_outside_code:
            visible.add_link(words_for(game, Link.from_match(mark)), mark)
        elif mark["target"] or mark["opaque"]:
            visible.add(_OBJECT, mark.start())
    visible.add(text[done:], done)
    return visible


def _reword_link(game: Game, table: Notation, match: re.Match[str], edits: list[Edit]) -> list[Edit]:
    """Gives a link new words and keeps its target. Another entry's name is not notation, and is left alone."""
    link = Link.from_match(match)
    target = resolve(game, link.target)
    if isinstance(target, Entry) and target.kind != table.kind and not link.words:
        return []
    words = words_for(game, replace(link, ending=""))
    new_words = apply_edits(words, edits)
    if not new_words or any(edit.end > len(words) for edit in edits):
        return []

    if new_words == words_for(game, Link(link.target, "", "")):
        after_target = ""
    elif _is_in_table(match):
        after_target = f"\\|{new_words}"
    else:
        after_target = f"|{new_words}"
    return [Edit(match.end("target"), match.start("ending") - len("]]"), after_target)]


def _is_in_table(match: re.Match[str]) -> bool:
    line_so_far = match.string[: match.start()].rpartition("\n")[2]
    return line_so_far.lstrip().startswith("|")
