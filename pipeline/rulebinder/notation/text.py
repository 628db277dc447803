"""Rules text in either notation. Context is what a reader sees, so marks and links do not hide it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import LINK, OPENING_FENCE, Link, find_links, resolve, words_for
from rulebinder.notation.lines import Edit, apply_edits, lengthen, shorten, unknown_terms
from rulebinder.notation.table import Notation, notation_of

_MARKUP = re.compile(
    rf"(?P<opaque>{OPENING_FENCE} *+[a-z][^`\n]*+\n(?s:.*?)(?:^ {{0,3}}(?P=fence)|\Z)|\]\([^()\s]*\)|\b\w+://\S+)"
    rf"|{LINK.pattern}"
    r"|(?P<times>(?<=[\w)])\*(?=[\w(])|(?<!\S)\*(?!\S))"
    r"|[*`]+|~~|(?<!\w)_+|_+(?!\w)|\\(?=[^\w\s]|$)",
    re.MULTILINE,
)
_LINE = re.compile(r"[^\r\n]+")
_OBJECT = "\ufffc"


@dataclass(slots=True)
class _View:
    """The visible characters of some Markdown, each with its offset there. A link's all have the link's offset."""

    characters: list[str] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)
    links: dict[int, re.Match[str]] = field(default_factory=dict)

    def add(self, words: str, offset: int, *, step: int = 1) -> None:
        self.characters += words
        self.offsets += (offset + step * index for index in range(len(words)))

    def lines(self) -> Iterator[re.Match[str]]:
        return _LINE.finditer("".join(self.characters).replace("\xa0", " "))


def translate_text(game: Game, text: str, to: str) -> str:
    """Text that is already in that notation, wholly or in part, is fine."""
    return apply_edits(text, text_edits(game, text, to))


def text_edits(game: Game, text: str, to: str, *, labels: bool = True) -> list[Edit]:
    table = notation_of(game)
    if table is None:
        return []
    change = shorten if to == table.short else lengthen
    view = _view(game, text)
    edits = []
    in_links: dict[int, list[Edit]] = {}
    for line in view.lines():
        for edit in change(table, line[0], labels=labels):
            first, length = line.start() + edit.start, edit.end - edit.start
            start = view.offsets[first]
            if start in view.links:
                inset = first - bisect_left(view.offsets, start)
                in_links.setdefault(start, []).append(replace(edit, start=inset, end=inset + length))
            # A label is dropped only if no mark stands between it and its value, where it could not be put back.
            elif text.startswith(line[0][edit.start : edit.end + (not edit.text)], start):
                edits.append(replace(edit, start=start, end=start + length))
    return edits + [
        edit for start, inner in in_links.items() for edit in _reword(game, table, view.links[start], inner)
    ]


def find_unknown_terms(game: Game, text: str) -> list[str]:
    """The abbreviations in a text's formulas that the game's table lacks, once each."""
    table = notation_of(game)
    lines = _view(game, text).lines() if table else ()
    return list(dict.fromkeys(spot.word for line in lines if table for spot in unknown_terms(table, line[0])))


def _view(game: Game, text: str) -> _View:
    view, done = _View(), 0
    real_links = {match.start() for _, match in find_links(text)}
    for mark in _MARKUP.finditer(text):
        if mark["times"]:
            continue
        view.add(text[done : mark.start()], done)
        done = mark.end()
        if mark["target"] and mark.start() in real_links:
            view.links[mark.start()] = mark
            view.add(words_for(game, Link.from_match(mark)), mark.start(), step=0)
        elif mark["target"] or mark["opaque"]:
            view.add(_OBJECT, mark.start())
    view.add(text[done:], done)
    return view


def _reword(game: Game, table: Notation, match: re.Match[str], edits: list[Edit]) -> Iterator[Edit]:
    """Gives a link new words and keeps its target. Another entry's name is not notation, and is left alone."""
    link = Link.from_match(match)
    words = words_for(game, replace(link, ending=""))
    target = resolve(game, link.target)
    is_name = isinstance(target, Entry) and target.kind != table.kind and not link.words
    new_words = apply_edits(words, edits)
    if is_name or not new_words or any(edit.end > len(words) for edit in edits):
        return
    in_table = match.string[: match.start()].rpartition("\n")[2].lstrip().startswith("|")
    is_default = new_words == words_for(game, Link(link.target, "", ""))
    tail = "" if is_default else ("\\|" if in_table else "|") + new_words
    yield Edit(match.end("target"), match.start("ending") - len("]]"), tail)
