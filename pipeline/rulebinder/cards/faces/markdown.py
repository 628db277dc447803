"""Rules text, from Markdown to a card's blocks."""

from collections.abc import Iterator, Sequence
from itertools import count, repeat
from typing import TYPE_CHECKING

from rulebinder.cards.faces.blocks import BOLD, CODE, EVERY_WORD, ITALIC, STRUCK, Block, Run, Runs, line, mark_words
from rulebinder.model.game import Game
from rulebinder.model.text.links import words_for
from rulebinder.model.text.markup import shared_parser

if TYPE_CHECKING:
    from markdown_it.token import Token

# A list nested deeper than this would leave no room for its words.
_DEEPEST_INDENT = 3
_STYLE_OF_TAG = {"strong": BOLD, "em": ITALIC, "s": STRUCK}


def markdown_blocks(game: Game, text: str, base_style: str = "") -> list[Block]:
    return _BlockReader(game, base_style).read(text)


class _BlockReader:
    """Flattens nested lists and quotations into paragraphs, each with an indent and perhaps a marker."""

    def __init__(self, game: Game, base_style: str) -> None:
        self._game = game
        self._base_style = base_style
        self._style = base_style
        self._blocks: list[Block] = []
        self._depth = 0
        # The bullet, number or quotation mark that the next paragraph starts with.
        self._marker = ""
        # For each list that is open, the markers of its items to come.
        self._list_markers: list[Iterator[str]] = []

    def read(self, text: str) -> list[Block]:
        tokens = iter(shared_parser().parse(text))
        for token in tokens:
            if token.type.endswith("list_open"):
                self._list_markers.append(_markers_of(token))
            elif token.type.endswith("list_close"):
                self._list_markers.pop()
            elif token.tag in ("li", "blockquote"):
                self._change_depth(token)
            elif token.type == "heading_open":
                self._style = self._base_style + BOLD
            elif token.type == "heading_close":
                self._style = self._base_style
            elif token.type == "table_open":
                self._blocks.append(self._table(tokens))
            elif token.type == "hr":
                self._blocks.append(Block("rule"))
            elif token.type == "inline" and token.content:
                self._add_paragraph(mark_words(self._runs(token.children or [], self._style)))
            elif token.content:  # A block of code.
                self._add_paragraph(mark_words([Run(token.content.rstrip(), CODE)]))
        return self._blocks

    def _add_paragraph(self, runs: Runs) -> None:
        self._blocks.append(Block("paragraph", runs, min(self._depth, _DEEPEST_INDENT), self._marker))
        self._marker = ""

    def _change_depth(self, token: "Token") -> None:
        """A list item or a quotation opens or closes."""
        if self._marker:  # An item with no words of its own still shows its number.
            self._add_paragraph(line("\N{ZERO WIDTH SPACE}"))
        self._depth += token.nesting
        if token.type == "blockquote_open":
            self._marker = ">"
        elif token.type == "list_item_open":
            self._marker = next(self._list_markers[-1])
            if "value" in token.attrs:
                self._marker = f"{token.attrs['value']}."

    def _table(self, tokens: Iterator["Token"]) -> Block:
        rows: list[list[Runs]] = []
        for token in tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                style = BOLD if len(rows) == 1 else ""
                rows[-1].append(mark_words(self._runs(token.children or [], style), EVERY_WORD))
        header, *body = map(tuple, rows)
        return Block("table", tuple(body), header=header)

    def _runs(self, tokens: Sequence["Token"], style: str) -> Iterator[Run]:
        for token in tokens:
            if token.tag in _STYLE_OF_TAG:
                letter = _STYLE_OF_TAG[token.tag]
                style = style + letter if token.nesting > 0 else style.replace(letter, "", 1)
            elif token.type == "term":
                yield Run(words_for(self._game, token.meta["link"]), style + BOLD)
            elif token.type == "hardbreak":
                yield Run("\n", style)
            elif token.type == "softbreak":
                yield Run(" ", style)
            elif token.type == "code_inline":
                yield Run(token.content, style + CODE)
            else:
                yield Run(token.content, style)


def _markers_of(opening: "Token") -> Iterator[str]:
    if opening.tag == "ul":
        return repeat("•")
    first = int(opening.attrs.get("start", 1))
    return (f"{number}." for number in count(first))
