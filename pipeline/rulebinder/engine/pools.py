"""The one random source: a pool of so many picks from a list of faces.

A die's faces can come up again and again. A deck's faces are its cards, and each copy comes up at most once. A table
is dice and a look-up. This module makes a pool and throws it once; engine/distributions.py gives its exact odds.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import add
from typing import Any

from rulebinder.engine.program import CompiledStep, FaceValue, Program, Roll, RunError, Values
from rulebinder.engine.sides import EntryScope, Held
from rulebinder.model.files.steps import MAX_SIDES
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.expression import CARD_PREFIX
from rulebinder.model.formulas.values import number_in
from rulebinder.model.text.names import counted

MAX_COUNT = 100

Tallies = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PoolFace:
    """A side of a die, or a card by its key. `scores` has its part in each tally, and `rank` orders dice to keep."""

    value: FaceValue
    scores: Tallies
    copies: int = 1
    rank: int = 0
    rerolls: bool = False
    explodes: bool = False
    traits: str = ""


@dataclass(frozen=True, slots=True)
class Pool:
    roll: Roll
    count: int
    faces: tuple[PoolFace, ...]
    keep: int | None

    @property
    def no_tallies(self) -> Tallies:
        return (0,) * len(self.faces[0].scores)


@dataclass(frozen=True, slots=True)
class Pick:
    """A die as it lies, or a card drawn. `was` is the face before a reroll, and `added` marks an explosion's die."""

    face: PoolFace
    was: FaceValue | None = None
    added: bool = False


@dataclass(frozen=True, slots=True)
class Throw:
    """A chain is a pick and the dice that it added by exploding. `kept` has the indexes of the chains that count."""

    pool: Pool
    chains: list[list[Pick]]
    kept: list[int]

    @property
    def tallies(self) -> Tallies:
        return _total(self.pool, [pick for index in self.kept for pick in self.chains[index]])

    @property
    def is_at_depth_limit(self) -> bool:
        return any(chain[-1].face.explodes for chain in self.chains)


class Dice:
    """Decides what comes up: the faces that were given, in order, and `random` wherever none of those will do.

    `random` gives a number from 0 up to 1. `used` records every face, so that a run can be played again.
    """

    def __init__(self, given: Sequence[FaceValue] = (), random: Callable[[], float] | None = None) -> None:
        self.given = given
        self.random = random
        self.used: list[FaceValue] = []

    def pick(self, pool: Pool, copies: list[int]) -> int:
        """The index of a face, of which so many copies are left."""
        index = self._given_index(pool, copies)
        if index is None:
            if self.random is None:
                raise RunError(self._why_none_will_do(pool))
            position = int(self.random() * sum(copies))
            index = 0
            while position >= copies[index]:
                position -= copies[index]
                index += 1
        self.used.append(pool.faces[index].value)
        return index

    def _given_index(self, pool: Pool, copies: list[int]) -> int | None:
        if len(self.used) >= len(self.given):
            return None
        wanted = str(self.given[len(self.used)])
        for index, face in enumerate(pool.faces):
            is_card_id = pool.roll.deck and str(face.value).partition(":")[2] == wanted
            if copies[index] and (str(face.value) == wanted or is_card_id):
                return index
        return None

    def _why_none_will_do(self, pool: Pool) -> str:
        if len(self.used) >= len(self.given):
            return f"The roll needs more than {counted(len(self.given), 'face')}."
        wanted = self.given[len(self.used)]
        if pool.roll.deck:
            return f"The deck has no '{wanted}' left to draw."
        return f"A die of {len(pool.faces)} sides cannot show {wanted}."


def whole(value: Any) -> int:
    number = value if isinstance(value, int) else number_in(value)
    if number is None:
        shown = ", ".join(value) if isinstance(value, list) and all(isinstance(v, str) for v in value) else value
        raise RunError(f"A number is needed here, not '{shown}'.")
    return int(number)


def make_pool(program: Program, step: CompiledStep, roll: Roll, values: Values) -> Pool:
    count = max(0, whole(evaluate(roll.count, values)))
    if count > MAX_COUNT:
        what = "A draw may have at most {} cards" if roll.deck else "A roll may have at most {} dice"
        raise RunError(f"{what.format(MAX_COUNT)}, and this one has {count}.")
    faces = _cards(program, step, roll, values) if roll.deck else _sides(step, roll, values)
    keep = None if roll.keep is None else max(0, whole(evaluate(roll.keep, values)))
    return Pool(roll, count, tuple(faces), keep)


def _sides(step: CompiledStep, roll: Roll, values: Values) -> list[PoolFace]:
    shown: Sequence[FaceValue] = roll.faces
    if roll.sides is not None:
        sides = whole(evaluate(roll.sides, values))
        if not 1 <= sides <= MAX_SIDES:
            raise RunError(f"A die has 1 to {MAX_SIDES} sides, not {sides}.")
        shown = range(1, sides + 1)
    has_words = any(isinstance(value, str) for value in shown)
    scope = dict(values)
    faces = []
    for value in shown:
        scope["face"] = value
        face = PoolFace(
            value,
            tuple(_score(evaluate(tree, scope)) for _, tree in step.formulas),
            rank=shown.index(value) + 1 if has_words else int(value),
            rerolls=bool(evaluate(roll.reroll, scope)),
            explodes=bool(evaluate(roll.explode, scope)),
        )
        faces.append(face)
    return faces


def _cards(program: Program, step: CompiledStep, roll: Roll, values: Values) -> list[PoolFace]:
    faces = []
    for key, copies in program.decks[roll.deck]:
        scope = EntryScope(program, values, Held(program.entries[key], copies), CARD_PREFIX)
        scores = tuple(_score(evaluate(tree, scope)) for _, tree in step.formulas)
        traits = [evaluate(tree, scope) for tree in roll.traits]
        faces.append(PoolFace(key, scores, copies, traits=repr(traits)))
    return faces


def _score(value: Any) -> int:
    """True and false stay as they are, since the page lights up the dice that pass a test."""
    return value if isinstance(value, bool) else whole(value)


def check_cards_left(pool: Pool, left: int) -> None:
    if pool.count > left:
        raise RunError(f"{pool.count} cards cannot be drawn from the {left} that the deck has left.")


def draw_cards(pool: Pool, dice: Dice, drawn: Sequence[int]) -> tuple[Throw, list[int]]:
    """The cards, and all that are then out of the deck."""
    copies = [face.copies for face in pool.faces]
    for index in drawn:
        copies[index] -= 1
    check_cards_left(pool, sum(copies))
    indexes = []
    for _ in range(pool.count):
        index = dice.pick(pool, copies)
        copies[index] -= 1
        indexes.append(index)
    chains = [[Pick(pool.faces[index])] for index in indexes]
    return Throw(pool, chains, list(range(pool.count))), [*drawn, *indexes]


def throw_dice(pool: Pool, dice: Dice) -> Throw:
    """All the dice are rolled, then their rerolls from left to right. The dice that explosions add go the same way."""
    chains = [[pick] for pick in _roll_once(pool, dice, pool.count, added=False)]
    for _ in range(pool.roll.depth):
        exploding = [chain for chain in chains if chain[-1].face.explodes]
        for chain, pick in zip(exploding, _roll_once(pool, dice, len(exploding), added=True), strict=True):
            chain.append(pick)

    def standing(index: int) -> Tallies:
        return sum(pick.face.rank for pick in chains[index]), *_total(pool, chains[index])

    best_first = sorted(range(pool.count), key=standing, reverse=not pool.roll.lowest)
    return Throw(pool, chains, best_first[: pool.keep])


def _roll_once(pool: Pool, dice: Dice, count: int, *, added: bool) -> list[Pick]:
    copies = [1] * len(pool.faces)
    first_faces = [pool.faces[dice.pick(pool, copies)] for _ in range(count)]
    picks = []
    for face in first_faces:
        if face.rerolls:
            picks.append(Pick(pool.faces[dice.pick(pool, copies)], face.value, added))
        else:
            picks.append(Pick(face, None, added))
    return picks


def _total(pool: Pool, picks: list[Pick]) -> Tallies:
    total = pool.no_tallies
    for pick in picks:
        total = tuple(map(add, total, pick.face.scores))
    return total
