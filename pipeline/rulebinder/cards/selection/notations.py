"""The notation in which a deck is printed."""

from rulebinder.model.findings import UsageError
from rulebinder.model.game import Game
from rulebinder.notation.table import notation_of


def notation_called(game: Game, name: str) -> str:
    """By default, the notation that the game is stored in; empty for a game with only one."""
    table = notation_of(game)
    if table is not None:
        return table.named(name or table.long)
    if name:
        raise UsageError(f"{game.title} has no notation.yaml, and so no notation '{name}'.")
    return ""
