"""A card's text as flat blocks of styled runs, which Typst receives as data and never as source."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, repeat
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rulebinder.model.game import Game
from rulebinder.model.text.links import LINK, Link, words_for
from rulebinder.model.text.markup import shared_parser

if TYPE_CHECKING:
    from markdown_it.token import Token

# Shorter words fit any line, or any narrow one, so only these are measured.
LONG_WORD = 12
NARROW_WORD = 6
MAX_INDENT = 3
_LONGEST_PIECE = 40
_LONGEST_WORD = 200

BOLD, ITALIC, STRUCK, CODE, LABEL = "b", "i", "s", "c", "l"
_STYLES = {"strong": BOLD, "em": ITALIC, "s": STRUCK}
# A line can break at a space, after a dash or slash between letters, and anywhere in Chinese, Japanese and Korean.
_WORD = re.compile(r"(?:[^ \t\n\u2e80-\ud7af](?<![^\W\d][-–—/](?=[^\W\d])))+[-–—/]?")
# Most cards say one paragraph with links and no other markup, which is not worth the Markdown parser's time.
_PLAIN_SENTENCES = re.compile(r"[^\W\d_](?:[^\W_]|[ .,;:?!'’\"“”()+%/–—×-])*+(?<! )")
_PIECE = re.compile(rf"[^ \n]{{1,{_LONGEST_PIECE}}}[ \n]*|[ \n]+")


class Run(NamedTuple):
    """Text in one style. `word` is set on the parts of a word that may be too wide for its line."""

    text: str
    style: str = ""
    word: str = ""


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Block:
    """`items` is what a card may end between: a paragraph's runs, a table's rows, or a row of fields."""

    type: Literal["paragraph", "table", "fields", "stats", "rule"]
    items: tuple[Any, ...] = ()
    indent: int = 0
    marker: str = ""
    header: tuple[Runs, ...] = ()
    tight: bool = False


@lru_cache(maxsize=1024)
def line(text: str, style: str = "", shortest: int = LONG_WORD) -> Runs:
    return mark_words([Run(" ".join(text.split()), style)], shortest)


def mark_words(runs: Iterable[Run], shortest: int = LONG_WORD) -> Runs:
    """The runs, divided so that each word of `shortest` letters or more stands apart and is marked."""
    # Typst gives a tab no width at all.
    runs = [Run(run.text.replace("\t", " "), run.style) for run in runs if run.text]
    whole = words_of(runs)
    if max(map(len, whole.split(" "))) < shortest:
        return tuple(runs)
    words = [word for word in _WORD.finditer(whole) if len(word[0]) >= shortest]
    marked: list[Run] = []
    start, index = 0, 0
    for text, style, _ in runs:
        at, end = start, start + len(text)
        while at < end:
            word = words[index] if index < len(words) else None
            inside = word is not None and word.start() <= at
            stop = end if word is None else min(end, word.end() if inside else word.start())
            marked.append(
                Run(text[at - start : stop - start], style, word[0][:_LONGEST_WORD] if word and inside else "")
            )
            index += word is not None and stop == word.end()
            at = stop
        start = end
    return tuple(marked)


def words_of(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def is_right_to_left(block: Block) -> bool:
    """Whether it is a paragraph whose first letter is of a script such as Hebrew or Arabic."""
    directions = map(unicodedata.bidirectional, words_of(block.items) if block.type == "paragraph" else "")
    return next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"


def markdown_blocks(game: Game, text: str, base_style: str = "") -> list[Block]:
    if _PLAIN_SENTENCES.fullmatch(LINK.sub("link", text)) and "\\" not in text and "\n" not in text:
        return [Block("paragraph", mark_words(_plain_runs(game, text, base_style)))]
    return parsed_blocks(game, text, base_style)


def _plain_runs(game: Game, text: str, style: str) -> Iterator[Run]:
    start = 0
    for match in LINK.finditer(text):
        yield Run(text[start : match.start()], style)
        yield Run(words_for(game, Link.from_match(match)), style + BOLD)
        start = match.end()
    yield Run(text[start:], style)


def parsed_blocks(game: Game, text: str, base_style: str = "") -> list[Block]:
    blocks: list[Block] = []
    depth, marker, style = 0, "", base_style
    markers: list[Iterator[str]] = []
    tokens = iter(shared_parser().parse(text))
    for token in tokens:
        if token.type.endswith("list_open"):
            markers.append(_markers(token))
        elif token.type.endswith("list_close"):
            markers.pop()
        elif token.tag in ("li", "blockquote"):
            if marker:  # An item with no words of its own still shows its number.
                blocks.append(Block("paragraph", line("\u200b"), min(depth, MAX_INDENT), marker))
            depth += token.nesting
            marker = "" if token.nesting < 0 else next(markers[-1]) if token.tag == "li" else ">"
            marker = f"{token.attrs['value']}." if "value" in token.attrs else marker
        elif token.type.startswith("heading"):
            style = base_style + BOLD if token.nesting > 0 else base_style
        elif token.type == "table_open":
            blocks.append(_table(game, tokens))
        elif token.type == "hr":
            blocks.append(Block("rule"))
        elif token.content:
            runs = _runs(game, token.children, style) if token.children else [Run(token.content.rstrip(), CODE)]
            blocks.append(Block("paragraph", mark_words(runs), min(depth, MAX_INDENT), marker))
            marker = ""
    return blocks


def _markers(opening: "Token") -> Iterator[str]:
    if opening.tag == "ul":
        return repeat("•")
    return (f"{number}." for number in count(int(opening.attrs.get("start", 1))))


def headed(heading: Run, blocks: Sequence[Block]) -> list[Block]:
    """The blocks with a heading run into their first line, where that is a plain paragraph."""
    if blocks and blocks[0].type == "paragraph" and not blocks[0].indent:
        return [replace(blocks[0], items=(*mark_words([heading]), *blocks[0].items)), *blocks[1:]]
    return [Block("paragraph", mark_words([heading])), *blocks]


def _runs(game: Game, tokens: Sequence["Token"], style: str) -> Iterator[Run]:
    for token in tokens:
        if letter := _STYLES.get(token.tag):
            style = style + letter if token.nesting > 0 else style.replace(letter, "", 1)
        elif token.type == "term":
            yield Run(words_for(game, token.meta["link"]), style + BOLD)
        elif token.type.endswith("break"):
            yield Run("\n" if token.type == "hardbreak" else " ", style)
        else:
            yield Run(token.content, style + CODE if token.type == "code_inline" else style)


def _table(game: Game, tokens: Iterator["Token"]) -> Block:
    rows: list[list[Runs]] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(mark_words(_runs(game, token.children or [], BOLD if len(rows) == 1 else ""), shortest=1))
    return Block("table", tuple(map(tuple, rows[1:])), header=tuple(rows[0]))


def without_tables(blocks: Iterable[Block]) -> tuple[Block, ...]:
    """Each table row as a paragraph that names its columns, for tables too wide or rows too tall for a card."""
    return tuple(new for block in blocks for new in (_rows_in_words(block) if block.type == "table" else [block]))


def _rows_in_words(table: Block) -> Iterator[Block]:
    for row in table.items or [((),) * len(table.header)]:
        runs: list[Run] = []
        for heading, cell in zip(table.header, row, strict=True):
            runs += [Run("; " if runs else ""), *heading, Run(": " if heading and cell else ""), *cell]
        yield Block("paragraph", mark_words(runs), indent=1, marker="•")


def word_by_word(blocks: Iterable[Block]) -> tuple[Block, ...]:
    """The same text with a run for each word, so that a card can end in the middle of a paragraph."""
    return tuple(
        replace(block, items=tuple(run._replace(text=text) for run in block.items for text in _PIECE.findall(run.text)))
        if block.type == "paragraph"
        else block
        for block in blocks
    )


def split_blocks(blocks: Sequence[Block], whole: int, items: int) -> tuple[tuple[Block, ...], tuple[Block, ...]]:
    """What comes before and after a cut that follows `whole` blocks and `items` of the next block's items."""
    if not items:
        return tuple(blocks[:whole]), tuple(blocks[whole:])
    cut = blocks[whole]
    before, after = replace(cut, items=cut.items[:items]), replace(cut, items=cut.items[items:], marker="")
    return (*blocks[:whole], before), (after, *blocks[whole + 1 :])
