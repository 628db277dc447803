"""The exact odds of a pool, as js/engine/distributions.js works them out in the page.

A *weight* is a count of equally likely ways, so all the arithmetic is on whole numbers: a result's chance is its weight
over the sum of the weights. Dice are never listed one by one. Only their running tallies are kept, and ways that reach
the same tallies are added together, so the work grows with the number of different tallies and not with sides ** dice.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from math import comb, perm
from operator import add, sub

from rulebinder.engine.pools import Pool, Tallies, check_cards_left
from rulebinder.engine.program import RunError

# Enough for a hand of seven with two sums, from a deck of hundreds. It takes a second or two.
MAX_WORK = 2_000_000
# Adding up this many tallies takes about as long as the rest of one step of work.
_TALLIES_IN_A_STEP = 10

Weights = dict[Tallies, int]


class Budget:
    """Stops a calculation that would take too long."""

    def __init__(self) -> None:
        self.left = MAX_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise RunError(
                f"Working this out would take more than {MAX_WORK:,} steps. "
                "Use fewer or smaller dice, fewer cards or tallies, or a lower 'explode_depth'."
            )


@dataclass(frozen=True, slots=True)
class Fall:
    """One way that a pool can fall. For a draw, `drawn` stands for all the cards that are then out of the deck."""

    tallies: Tallies
    weight: int
    is_at_depth_limit: bool = False
    drawn: tuple[int, ...] = ()


def dice_falls(pool: Pool, budget: Budget) -> list[Fall]:
    """The ways in which some die hits the depth limit are all the ways, less those in which none does."""
    every_way = _pool_weights(pool, _die_weights(pool, budget, within_limit=False), budget)
    within_limit = every_way
    if any(face.explodes for face in pool.faces):
        within_limit = _pool_weights(pool, _die_weights(pool, budget, within_limit=True), budget)
    falls = [Fall(tallies, weight) for tallies, weight in within_limit.items()]
    for tallies, weight in every_way.items():
        beyond = weight - within_limit.get(tallies, 0)
        if beyond:
            falls.append(Fall(tallies, beyond, is_at_depth_limit=True))
    return falls


def _die_weights(pool: Pool, budget: Budget, *, within_limit: bool) -> Weights:
    """One die with its reroll and all that it adds by exploding. Each key is its rank, and then its tallies.

    With a reroll there are sides × sides ways. A face comes up second in as many as there are faces to reroll, and
    if it is not itself rerolled, it stands in `sides` more.

    A die that may add n more is either a face that stops, or a face that explodes plus a die that may add n − 1. The
    face that stops is weighted by all the ways of the dice that it never rolled, so that both count the same ways.
    """
    sides = len(pool.faces)
    rerolled = len([face for face in pool.faces if face.rerolls])
    stopping: Weights = defaultdict(int)
    exploding: Weights = defaultdict(int)
    for face in pool.faces:
        weight = 1
        if rerolled:
            weight = rerolled if face.rerolls else rerolled + sides
        # When every die counts its rank does not matter, and faces that score alike become one.
        rank = 0 if pool.keep is None else face.rank
        faces_like_it = exploding if face.explodes else stopping
        faces_like_it[rank, *map(int, face.scores)] += weight

    die = Counter(stopping)
    if not within_limit:
        die.update(exploding)
    ways_of_one_roll = sum(stopping.values()) + sum(exploding.values())
    for added in range(1, pool.roll.depth + 1 if exploding else 0):
        die = Counter(_combine(exploding, die, budget))
        die.update({key: weight * ways_of_one_roll**added for key, weight in stopping.items()})
    return die


def _pool_weights(pool: Pool, die: Weights, budget: Budget) -> Weights:
    if pool.keep is not None and pool.count:
        best_first = sorted(die, reverse=not pool.roll.lowest)
        groups = [(key[1:], die[key]) for key in best_first]
        return _deal(groups, pool.count, min(pool.keep, pool.count), pow, budget)
    if not pool.count:
        return {pool.no_tallies: 1}
    return _repeat({key[1:]: weight for key, weight in die.items()}, pool.count, budget)


def _repeat(die: Weights, count: int, budget: Budget) -> Weights:
    """So many of one die together, for the work of adding only the last of them.

    Line the results up, and measure each one's distance from the lowest. The die is then a polynomial A, with weight
    a[j] at distance j, and the pool is C = A ** count. Differentiating gives A × C' = count × A' × C, so each weight
    follows from those before it (J. C. P. Miller's recurrence):

        c[m] = (the sum of (count × j − k) × a[j] × c[k], over k + j = m with j > 0) / (m × a[0])
    """
    if not die:
        return {}
    # Tallies are lined up as the digits of one number, in a base so large that no two differences are confused.
    largest = max(abs(tally) for tallies in die for tally in (0, *tallies))
    base = 4 * (count + 1) * largest + 1
    lowest, *higher = sorted(die)
    rises = []
    for tallies in higher:
        rise = tuple(map(sub, tallies, lowest))
        distance = 0
        for digit in rise:
            distance = distance * base + digit
        rises.append((distance, rise, die[tallies]))

    weights: Weights = {}
    sums: dict[int, int] = {}
    waiting = [(0, tuple(count * tally for tally in lowest))]
    while waiting:
        reached, tallies = heappop(waiting)
        weight = sums.pop(reached) // (reached * die[lowest]) if reached else die[lowest] ** count
        if not weight:
            continue
        weights[tallies] = weight
        budget.spend(len(rises))
        for distance, rise, ways in rises:
            further = reached + distance
            if further not in sums:
                sums[further] = 0
                heappush(waiting, (further, tuple(map(add, tallies, rise))))
            sums[further] += (count * distance - reached) * ways * weight
    return weights


def _combine(first: Weights, second: Weights, budget: Budget) -> Weights:
    """Two independent things together: their tallies add and their weights multiply. This is a convolution."""
    budget.spend(len(first) * len(second))
    combined: Weights = defaultdict(int)
    for tallies, weight in first.items():
        for more, more_weight in second.items():
            combined[tuple(map(add, tallies, more))] += weight * more_weight
    return combined


def _deal(
    groups: list[tuple[Tallies, int]], count: int, keep: int, ways: Callable[[int, int], int], budget: Budget
) -> Weights:
    """Shares out `count` picks among groups of faces, each a score and a size. The first `keep` picks count.

    The groups are taken in turn. Of n picks that are not yet placed, comb(n, k) choices of k can fall in this group,
    and those k can fill it in ways(size, k) ways: size ** k for dice, and perm(size, k) for cards, which cannot repeat.
    That is the multinomial distribution for dice and the multivariate hypergeometric for cards. Once `keep` are placed,
    the others may fall anywhere in the groups that remain.
    """
    width = len(groups[0][0]) if groups else 0
    size_left = sum(size for _, size in groups)
    finished: Weights = defaultdict(int)
    unfinished: dict[tuple[int, Tallies], int] = defaultdict(int)
    unfinished[0, (0,) * width] = 1
    for scores, size in groups:
        size_left -= size
        fillings = [ways(size, here) for here in range(count + 1)]
        most_here = count - fillings.count(0)
        gains = [tuple(counted * score for score in scores) for counted in range(keep + 1)]
        # Each state stays as it is for the ways in which no pick falls here.
        for (placed, tallies), weight in list(unfinished.items()):
            unplaced = count - placed
            # The last group must take all that are left.
            choices = range(1 if size_left else unplaced, min(unplaced, most_here) + 1)
            budget.spend(max(1, len(choices)) * (1 + width // _TALLIES_IN_A_STEP))
            for here in choices:
                ways_so_far = weight * comb(unplaced, here) * fillings[here]
                total = tuple(map(add, tallies, gains[min(here, keep - placed)]))
                if placed + here < keep:
                    unfinished[placed + here, total] += ways_so_far
                else:
                    finished[total] += ways_so_far * ways(size_left, unplaced - here)
        if not size_left:
            break
    return {tallies: weight for tallies, weight in finished.items() if weight}


class CardGroups:
    """The odds of a draw. Cards that score alike are one group, so a deck of hundreds is usually two or three groups.

    A later draw depends on what this one took, but only through the cards' traits. So the cards of each trait are
    counted like one more tally, and any cards with that trait can then stand in for those that were really drawn.
    """

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._sizes: Counter[tuple[Tallies, str]] = Counter()
        self._cards_by_trait: dict[str, list[int]] = defaultdict(list)
        for index, face in enumerate(pool.faces):
            self._sizes[face.scores, face.traits] += face.copies
            self._cards_by_trait[face.traits].append(index)

    def falls(self, drawn: Sequence[int], budget: Budget) -> list[Fall]:
        pool = self._pool
        sizes = self._sizes.copy()
        for index in drawn:
            sizes[pool.faces[index].scores, pool.faces[index].traits] -= 1
        check_cards_left(pool, sizes.total())
        budget.spend(len(sizes) * (1 + len(self._cards_by_trait) // _TALLIES_IN_A_STEP))
        groups = []
        for (scores, traits), size in sizes.items():
            trait_counts = [1 if each == traits else 0 for each in self._cards_by_trait]
            groups.append(((*scores, *trait_counts), size))

        stand_ins = [self._first_left(cards, drawn) for cards in self._cards_by_trait.values()]
        width = len(pool.no_tallies)
        falls = []
        for tallies, weight in _deal(groups, pool.count, pool.count, perm, budget).items():
            out_of_deck = list(drawn)
            for cards, taken in zip(stand_ins, tallies[width:], strict=True):
                out_of_deck += cards[:taken]
            falls.append(Fall(tallies[:width], weight, drawn=tuple(sorted(out_of_deck))))
        return falls

    def _first_left(self, cards: list[int], drawn: Sequence[int]) -> list[int]:
        """Enough of these cards' copies that are still in the deck to stand in for the whole draw."""
        found: list[int] = []
        for index in cards:
            if len(found) >= self._pool.count:
                break
            found += [index] * min(self._pool.faces[index].copies - drawn.count(index), self._pool.count)
        return found
