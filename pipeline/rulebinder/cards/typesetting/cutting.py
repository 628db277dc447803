"""Cutting a card's blocks in two, so that its text can continue on another card."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulebinder.cards.faces.blocks import Block, Run, mark_words, words_of

# A text with no spaces, such as Chinese, can still be cut after so many letters.
_LONGEST_PIECE = 40
# Most of a line.
_FEWEST_LETTERS = 30
# About three lines. Such a paragraph goes whole to the next card.
_LONGEST_KEPT_WHOLE = 130
_PIECE = re.compile(rf"[^ \n]{{1,{_LONGEST_PIECE}}}[ \n]*|[ \n]+")


def word_by_word(blocks: Iterable[Block]) -> tuple[Block, ...]:
    """The same text with a run for each word, so that a card can end in the middle of a paragraph."""
    divided = []
    for block in blocks:
        if block.type == "paragraph":
            block = replace(block, items=_pieces_of(block.items))
        divided.append(block)
    return tuple(divided)


def _pieces_of(runs: Iterable[Run]) -> tuple[Run, ...]:
    pieces = []
    for run in runs:
        for text in _PIECE.findall(run.text):
            pieces.append(run._replace(text=text))
    return tuple(pieces)


def table_as_list(table: Block) -> list[Block]:
    """Each row as a paragraph that names its columns, for a table too wide or a row too tall for a card."""
    empty_row = ((),) * len(table.header)
    paragraphs = []
    for row in table.items or [empty_row]:
        runs: list[Run] = []
        for heading, cell in zip(table.header, row, strict=True):
            between_columns = Run("; " if runs else "")
            after_heading = Run(": " if heading and cell else "")
            runs += [between_columns, *heading, after_heading, *cell]
        paragraphs.append(Block("paragraph", mark_words(runs), indent=1, marker="•"))
    return paragraphs


def without_stray_words(blocks: Sequence[Block], whole: int, items: int) -> tuple[int, int]:
    """A cut at or before the one given, which leaves no scrap of a paragraph alone on either card."""
    if not items or blocks[whole].type != "paragraph":
        return whole, items
    runs = blocks[whole].items
    if whole and len(words_of(runs)) <= _LONGEST_KEPT_WHOLE:
        return whole, 0
    while items > 1 and len(words_of(runs[items:])) < _FEWEST_LETTERS:
        items -= 1
    if whole and len(words_of(runs[:items])) < _FEWEST_LETTERS:
        return whole, 0
    return whole, items


def split_blocks(blocks: Sequence[Block], whole: int, items: int) -> tuple[tuple[Block, ...], tuple[Block, ...]]:
    """What comes before and after a cut that follows `whole` blocks and `items` of the next block's items."""
    if not items:
        return tuple(blocks[:whole]), tuple(blocks[whole:])
    cut = blocks[whole]
    before = replace(cut, items=cut.items[:items])
    after = replace(cut, items=cut.items[items:], marker="")
    return (*blocks[:whole], before), (after, *blocks[whole + 1 :])
