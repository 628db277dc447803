"""The odds of a game's examples, kept so that checking an example and then showing it works them out once."""

from weakref import WeakKeyDictionary

from rulebinder.engine.compile import compile_game
from rulebinder.engine.odds import Chances, chances_of
from rulebinder.engine.program import CompiledProcedure, Values
from rulebinder.model.game import Game

# `serve` loads a new game after each save, and the old one's odds go when it does.
_chances_by_game: WeakKeyDictionary[Game, dict[tuple[str, str], Chances]] = WeakKeyDictionary()


def remembered_chances(game: Game, procedure: CompiledProcedure, inputs: Values) -> Chances:
    """The answer is shared between callers, so it must not be changed."""
    known = _chances_by_game.setdefault(game, {})
    # Inputs hold lists, which cannot be part of a key.
    key = (procedure.id, repr(inputs))
    if key not in known:
        known[key] = chances_of(compile_game(game).program, procedure, inputs)
    return known[key]
