"""The lines of an account, as a designer writes them: words, [[links]] and {blanks}."""

import re
from collections.abc import Iterator

from rulebinder.engine.program import Blank, Phrase, Words
from rulebinder.model.formulas.expression import parse_expression
from rulebinder.model.game import Game
from rulebinder.model.text.links import find_links, words_for

_BLANK = re.compile(r"\{([^{}]*)\}")


def compile_phrase(game: Game, text: str) -> Phrase:
    """Raises ExpressionError for a blank that is not a formula."""
    parts: list[Words | Blank] = []
    start = 0
    for link, match in find_links(text):
        parts += [*_with_blanks(text[start : match.start()]), Words(words_for(game, link), link.target)]
        start = match.end()
    return (*parts, *_with_blanks(text[start:]))


def _with_blanks(text: str) -> Iterator[Words | Blank]:
    for index, piece in enumerate(_BLANK.split(text)):
        if index % 2:
            formula, *nouns = piece.split("|")
            yield Blank(parse_expression(formula), tuple(noun.strip() for noun in nouns))
        elif piece:
            yield Words(piece)


def plain(words: tuple[Words, ...]) -> str:
    return "".join(part.text for part in words)
