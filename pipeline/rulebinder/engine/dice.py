"""A pool of dice: its exact distribution, and one throw of it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import add

from rulebinder.engine.program import RunError

MAX_DICE = 100
MAX_SIDES = 1000
MAX_WORK = 1_000_000

Tallies = tuple[int, ...]
NextFace = Callable[[int], int]


@dataclass(frozen=True, slots=True)
class DicePool:
    """`scores` and `rerolls` have an item for each face, from 1 up. `keep` is None when every die counts."""

    count: int
    scores: tuple[Tallies, ...]
    rerolls: tuple[bool, ...]
    keep: int | None
    lowest: bool


@dataclass(frozen=True, slots=True)
class Die:
    """`was` is the face before a reroll, or 0. `marks` counts the yes-or-no tallies that it meets; None if none is."""

    face: int
    sides: int
    was: int
    kept: bool
    marks: int | None


class Budget:
    """Stops a calculation that would take too long."""

    def __init__(self) -> None:
        self.left = MAX_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise RunError(f"Working this out would take more than {MAX_WORK:,} steps. Use fewer or smaller dice.")


def check_size(count: int, sides: int) -> None:
    if count > MAX_DICE:
        raise RunError(f"A roll may have at most {MAX_DICE} dice, and this one has {count}.")
    if not 1 <= sides <= MAX_SIDES:
        raise RunError(f"A die has 1 to {MAX_SIDES} sides, not {sides}.")


def distribution(pool: DicePool, budget: Budget) -> Counter[Tallies]:
    """Each set of tallies that can come up, with its weight."""
    sides, rerolled = len(pool.scores), sum(pool.rerolls)
    weights = [(0 if again else sides) + rerolled if rerolled else 1 for again in pool.rerolls]
    if pool.keep is None:
        die = _merged(zip(pool.scores, weights, strict=True))
        return _fold(pool.count, _total(pool, ()), die, lambda a, b: tuple(map(add, a, b)), budget)
    faces = _merged(((face,), weight) for face, weight in enumerate(weights, 1))
    keep, descending = pool.keep, not pool.lowest
    hands = _fold(pool.count, (), faces, lambda a, b: tuple(sorted(a + b, reverse=descending)[:keep]), budget)
    return _merged((_total(pool, hand), weight) for hand, weight in hands.items())


def _fold(
    count: int, start: Tallies, die: Counter[Tallies], join: Callable[[Tallies, Tallies], Tallies], budget: Budget
) -> Counter[Tallies]:
    states = Counter({start: 1})
    for _ in range(count):
        budget.spend(len(states) * len(die))
        states = _merged((join(a, b), ways * more) for a, ways in states.items() for b, more in die.items())
    return states


def _merged(weighted: Iterable[tuple[Tallies, int]]) -> Counter[Tallies]:
    merged: dict[Tallies, int] = {}
    for tallies, weight in weighted:
        merged[tallies] = merged.get(tallies, 0) + weight
    return Counter(merged)


def _total(pool: DicePool, faces: tuple[int, ...]) -> Tallies:
    return tuple(sum(pool.scores[face - 1][n] for face in faces) for n in range(len(pool.scores[0])))


def throw(pool: DicePool, next_face: NextFace) -> tuple[Tallies, tuple[Die, ...]]:
    """All the dice are rolled first, then the rerolls from left to right."""
    sides = len(pool.scores)
    first = [next_face(sides) for _ in range(pool.count)]
    faces = [next_face(sides) if pool.rerolls[face - 1] else face for face in first]
    kept = sorted(range(pool.count), key=lambda n: faces[n] if pool.lowest else -faces[n])[: pool.keep]
    dice = []
    for index, (was, face) in enumerate(zip(first, faces, strict=True)):
        tests = [score for score in pool.scores[face - 1] if isinstance(score, bool)]
        dice.append(Die(face, sides, was * pool.rerolls[was - 1], index in kept, sum(tests) if tests else None))
    return _total(pool, tuple(faces[index] for index in kept)), tuple(dice)
