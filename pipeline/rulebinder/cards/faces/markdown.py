"""Rules text, from Markdown to a card's blocks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, repeat
from typing import TYPE_CHECKING

from rulebinder.cards.faces.blocks import BOLD, CODE, EVERY_WORD, ITALIC, STRUCK, Block, Run, Runs, line, mark_words
from rulebinder.cards.faces.inlines import Inline, Inlines
from rulebinder.cards.typesetting.cutting import table_as_list
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import words_for
from rulebinder.model.text.markup import parser_for
from rulebinder.notation.fields import translate_value
from rulebinder.notation.table import notation_of
from rulebinder.notation.text import translate_text

if TYPE_CHECKING:
    from markdown_it.token import Token

# A list nested deeper than this would leave no room for its words.
_DEEPEST_INDENT = 3
_STYLE_OF_TAG = {"strong": BOLD, "em": ITALIC, "s": STRUCK}


@dataclass(frozen=True, slots=True)
class CardText:
    """Reads the texts of one entry's card, in the notation that it is printed in."""

    game: Game
    entry: Entry
    notation: str
    inlines: Inlines

    def blocks(self, markdown: str, style: str = "") -> list[Block]:
        return _BlockReader(self.game, self.inlines, style).read(markdown)

    def rules(self, style: str = "") -> list[Block]:
        """The entry's own text."""
        table = notation_of(self.game)
        # The table's own rows explain the terms, so they stay as they were typed.
        if table is None or table.kind == self.entry.kind:
            return self.blocks(self.entry.text, style)
        return self.blocks(translate_text(self.game, self.entry.text, self.notation), style)

    def field(self, name: str, style: str = "") -> list[Block]:
        """A field of the type `markdown`."""
        typed = "\n\n".join(self.entry.values_of(name))
        return self.blocks(translate_value(self.game, typed, self.notation), style)

    def of_another(self, entry: Entry) -> "CardText":
        """For another entry's text on this card."""
        return CardText(self.game, entry, self.notation, self.inlines.of_another(entry))

    def on_lines(self, blocks: Iterable[Block]) -> Runs:
        """Blocks as one run of lines, for a box that holds only words."""
        runs: list[Run] = []
        for block in blocks:
            for part in table_as_list(block) if block.type == "table" else [block]:
                if part.type == "paragraph":
                    runs += [Run("\n" if runs else ""), Run(f"{part.marker} " if part.marker else ""), *part.items]
                elif part.type == "picture":
                    runs += [Run("\n" if runs else ""), Run(self.inlines.letter_for(Inline(picture=part.items[0])))]
        return tuple(run for run in runs if run.text)


class _BlockReader:
    """Flattens nested lists and quotations into paragraphs, each with an indent and perhaps a marker."""

    def __init__(self, game: Game, inlines: Inlines, base_style: str) -> None:
        self._game = game
        self._inlines = inlines
        self._base_style = base_style
        self._style = base_style
        self._blocks: list[Block] = []
        self._depth = 0
        # The bullet, number or quotation mark that the next paragraph starts with.
        self._marker = ""
        # For each list that is open, the markers of its items to come.
        self._list_markers: list[Iterator[str]] = []

    def read(self, text: str) -> list[Block]:
        tokens = iter(parser_for(self._game).parse(text))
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
                self._add_inline(token.children or [])
            elif token.content:  # A block of code.
                self._add_paragraph(mark_words([Run(token.content.rstrip(), CODE)]))
        return self._blocks

    def _add_inline(self, tokens: Sequence["Token"]) -> None:
        """A picture with a paragraph to itself is an illustration, and one among words is as high as they are."""
        is_alone = len(tokens) == 1 and tokens[0].type == "image" and not self._depth
        picture = self._inlines.picture(str(tokens[0].attrs["src"])) if is_alone else ""
        if picture:
            self._blocks.append(Block("picture", (picture,)))
        else:
            self._add_paragraph(mark_words(self._runs(tokens, self._style)))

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
                link = token.meta["link"]
                words = words_for(self._game, link)
                yield Run(self._inlines.mark(words) if link.words else words, style + BOLD)
            elif token.type == "symbol":
                yield Run(self._inlines.mark(token.content), style)
            elif token.type == "image":
                yield Run(self._picture_or_words(token), style)
            elif token.type == "hardbreak":
                yield Run("\n", style)
            elif token.type == "softbreak":
                yield Run(" ", style)
            elif token.type == "code_inline":
                yield Run(token.content, style + CODE)
            else:
                yield Run(token.content, style)

    def _picture_or_words(self, image: "Token") -> str:
        picture = self._inlines.picture(str(image.attrs["src"]))
        return self._inlines.letter_for(Inline(picture=picture)) if picture else image.content


def _markers_of(opening: "Token") -> Iterator[str]:
    if opening.tag == "ul":
        return repeat("•")
    first = int(opening.attrs.get("start", 1))
    return (f"{number}." for number in count(first))
