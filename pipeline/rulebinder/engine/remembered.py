"""The odds and plays of a game's examples, kept so that checking an example and then showing it works them out once."""

from weakref import WeakKeyDictionary

from rulebinder.engine.compile import compile_game
from rulebinder.engine.examples import Example, play_example
from rulebinder.engine.odds import Chances, chances_of
from rulebinder.engine.program import CompiledProcedure, FaceValue, Values
from rulebinder.engine.run import Play
from rulebinder.model.game import Game

# `serve` loads a new game after each save, and the old one's results go when it does.
_chances_by_game: WeakKeyDictionary[Game, dict[tuple[str, str], Chances]] = WeakKeyDictionary()
_plays_by_game: WeakKeyDictionary[Game, dict[str, tuple[Play, list[FaceValue]]]] = WeakKeyDictionary()


def remembered_chances(game: Game, procedure: CompiledProcedure, inputs: Values) -> Chances:
    """The answer is shared between callers, so it must not be changed."""
    known = _chances_by_game.setdefault(game, {})
    # Inputs hold lists, which cannot be part of a key.
    key = (procedure.id, repr(inputs))
    if key not in known:
        known[key] = chances_of(compile_game(game).program, procedure, inputs)
    return known[key]


def remembered_play(game: Game, example: Example) -> tuple[Play, list[FaceValue]]:
    """As `play_example` gives it, and shared in the same way."""
    known = _plays_by_game.setdefault(game, {})
    key = repr((example.procedure.id, example.inputs, example.stated, example.dice))
    if key not in known:
        known[key] = play_example(compile_game(game).program, example)
    return known[key]
