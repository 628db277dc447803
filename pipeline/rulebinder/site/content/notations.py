"""A game with two notations has both in its pages, and a style rule shows the one that the reader chose."""

from collections.abc import Callable

from markupsafe import Markup

from rulebinder.model.game import Game
from rulebinder.notation.table import notation_of

_BOTH = Markup('<span data-long="{game}">{long}</span><span data-short="{game}">{short}</span>')


def in_both(game: Game, write: Callable[[str], Markup]) -> Markup:
    """`write` is given a notation's name, or "" for a game that has only one."""
    table = notation_of(game)
    if table is None:
        return write("")
    long = write(table.long)
    short = write(table.short)
    if long == short:
        return long
    return _BOTH.format(game=game.id, long=long, short=short)


def switch_rules(game: Game) -> str:
    """The CSS that swaps this game's long forms for its short ones."""
    if notation_of(game) is None:
        return ""
    chosen = f':root[data-translated~="{game.id}"]'
    hide_long = f'{chosen} [data-long="{game.id}"]{{display:none}}'
    show_short = f'{chosen} [data-short="{game.id}"]{{display:contents}}'
    return hide_long + show_short
