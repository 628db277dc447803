"""Rules text as Markdown tokens. HTML in it is text, and a link is a `term` token with its Link in `meta["link"]`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from rulebinder.model.diagnostic import Place
from rulebinder.model.game import Chapter, Game
from rulebinder.model.links import LINK, Link, words_for

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_FENCE = re.compile(
    r"^ {0,3}(?P<fence>```+|~~~+) *(?P<kind>[^`\s]*)[^`\n]*\n(?P<body>(?s:.*?))^ {0,3}(?P=fence)", re.MULTILINE
)


@dataclass(frozen=True, slots=True)
class Embed:
    """A fenced block in a chapter: `entries` holds a filter, `table` a table's id, and `example` YAML."""

    kind: str
    body: str
    place: Place


def new_parser() -> "MarkdownIt":
    """A parser that the caller may add render rules to."""
    from markdown_it import MarkdownIt  # Deferred: validation never renders.

    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "term", _read_term)
    return parser


shared_parser = cache(new_parser)


def _read_term(state: "StateInline", silent: bool) -> bool:
    match = LINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("term", "", 0).meta["link"] = Link.from_match(match)
    state.pos = match.end()
    return True


def plain_text(game: Game, text: str) -> str:
    """The words alone, one line for each paragraph, list item or table cell. Embedded blocks are left out."""
    lines = []
    for block in shared_parser().parse(text):
        if block.children:
            lines.append(
                "".join(
                    words_for(game, token.meta["link"])
                    if token.type == "term"
                    else " "
                    if token.type.endswith("break")
                    else token.content
                    for token in block.children
                )
            )
    return "\n".join(lines)


def find_embeds(chapter: Chapter, kind: str) -> Iterator[Embed]:
    """A chapter's fenced blocks of one kind. In a Markdown file, `place` is the first line inside the fence."""
    for match in _FENCE.finditer(chapter.text):
        if match["kind"] == kind:
            place = chapter.place
            if place.line is not None:
                place = replace(place, line=place.line + chapter.text.count("\n", 0, match.start("body")))
            yield Embed(kind, match["body"], place)


def without_embeds(text: str) -> str:
    return _FENCE.sub("", text)
