"""The lines of an account, as a designer writes them: words, [[links]] and {blanks}."""

import re

from rulebinder.engine.program import Blank, Phrase, Words
from rulebinder.model.formulas.expression import parse_expression
from rulebinder.model.game import Game
from rulebinder.model.text.links import find_links, words_for

_BLANK = re.compile(r"\{([^{}]*)\}")


def compile_phrase(game: Game, text: str, dotted: bool = False) -> Phrase:
    """Raises ExpressionError for a blank that is not a formula."""
    parts: list[Words | Blank] = []
    start = 0
    for link, match in find_links(text):
        parts += _with_blanks(text[start : match.start()], dotted)
        parts.append(Words(words_for(game, link), link.target))
        start = match.end()
    return (*parts, *_with_blanks(text[start:], dotted))


def compile_remarks(game: Game) -> dict[str, Phrase]:
    """What the engine says by itself, for each kind of event that no step words."""
    remarks = {
        "brought": game.phrase("{entry} brings {other}."),
        "blocked": game.phrase("{entry} keeps off {other}."),
        "repeated": game.phrase("{entry} counts only once."),
        "idle": game.phrase("{entry} has no effect here.{rule}"),
        "by_hand": game.phrase("{entry} is left to the players.{rule}"),
        "no_dice": game.phrase("A roll cannot have fewer than 0 dice, so none are rolled."),
        "depth_limit": game.phrase(
            "A die has added {depth|die|dice}, which is the limit, so the last counts as it fell."
        ),
    }
    return {kind: _with_blanks(text) for kind, text in remarks.items()}


def _with_blanks(text: str, dotted: bool = False) -> Phrase:
    parts: list[Words | Blank] = []
    start = 0
    for blank in _BLANK.finditer(text):
        formula, *nouns = blank[1].split("|")
        parts.append(Words(text[start : blank.start()]))
        parts.append(Blank(parse_expression(formula, dotted), tuple(noun.strip() for noun in nouns)))
        start = blank.end()
    parts.append(Words(text[start:]))
    return tuple(part for part in parts if part != Words(""))
