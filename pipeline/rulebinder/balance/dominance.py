"""Cards that nobody would choose, since another does the same and is at least as good in every figure."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from rulebinder.balance.numbers import are_serial_numbers, listed, number_in_words
from rulebinder.balance.pools import CardPool
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import without_links

# A field of these types usually sorts a card, as a faction, a rarity or an artist does, rather than being a rule.
_SORTING_TYPES = ("choice", "text")


@dataclass(frozen=True, slots=True)
class DominatedCard:
    entry: Entry
    by: Entry
    reason: str


def find_dominated(game: Game, pool: CardPool) -> list[DominatedCard]:
    """In the game's order. `by` is never itself dominated, so of two equal cards only the later one is listed."""
    other_fields = _other_fields(game, pool)
    shared_fields = pool.settings.same
    if shared_fields is None:
        shared_fields = tuple(name for name in other_fields if _may_be_a_rule(pool.kind.fields[name]))

    groups: dict[Any, list[Entry]] = defaultdict(list)
    for entry in pool.samples:
        groups[_rules_of(game, entry, shared_fields)].append(entry)
    better: dict[Entry, Entry] = {}
    for entries in groups.values():
        if len(entries) > 1:
            better |= _best_rivals(pool, entries)

    dominated = []
    for entry in pool.samples:
        if entry in better:
            dominated.append(DominatedCard(entry, better[entry], _reason(pool, entry, better[entry], other_fields)))
    return dominated


def _other_fields(game: Game, pool: CardPool) -> list[str]:
    """Those outside the curve that a player sees, and that do more than number the cards."""
    in_curve = (pool.settings.price, *pool.figure_names)
    names = []
    for name, spec in pool.kind.fields.items():
        values = [entry.fields[name] for entry in game.entries_of(pool.kind_id) if name in entry.fields]
        if name not in in_curve and not spec.private and not are_serial_numbers(values):
            names.append(name)
    return names


def _may_be_a_rule(spec: FieldSpec) -> bool:
    return spec.many or spec.type not in _SORTING_TYPES


def _rules_of(game: Game, entry: Entry, fields: tuple[str, ...]) -> tuple[Any, ...]:
    """What is equal for two cards that do the same. How a text is wrapped or linked makes no difference."""
    text = " ".join(without_links(game, entry.text).casefold().split())
    return text, entry.effects, *[_values(entry, name) for name in fields]


def _values(entry: Entry, name: str) -> frozenset[Any]:
    """A list in any order, and 0 or no as if the field were not set."""
    return frozenset(value for value in entry.values_of(name) if value)


def _best_rivals(pool: CardPool, entries: list[Entry]) -> dict[Entry, Entry]:
    """For each card that has one, the best card that is at least as good in every figure.

    Comparing every pair would be slow for a thousand cards with no text. Instead a set of cards is the bits of one
    integer, and a card's rivals are the intersection of one such set for each figure.
    """
    scores = {entry: (-pool.samples[entry].price, *pool.samples[entry].figures) for entry in entries}
    # In this order a card comes before all that it beats, so the first of a card's rivals is beaten by none.
    ranked = sorted(entries, key=scores.__getitem__, reverse=True)
    columns = zip(*[scores[entry] for entry in ranked], strict=True)
    at_least = [_sets_with_at_least(column) for column in columns]

    best = {}
    for position, entry in enumerate(ranked):
        rivals = (1 << position) - 1  # Every card before it.
        for sets, score in zip(at_least, scores[entry], strict=True):
            rivals &= sets[score]
        if rivals:
            lowest_bit = rivals & -rivals
            best[entry] = ranked[lowest_bit.bit_length() - 1]
    return best


def _sets_with_at_least(scores: tuple[float, ...]) -> dict[float, int]:
    """For each score, the positions of all that reach it, as bits."""
    sets = {}
    so_far = 0
    for position in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
        so_far |= 1 << position
        sets[scores[position]] = so_far
    return sets


def _reason(pool: CardPool, entry: Entry, rival: Entry, other_fields: list[str]) -> str:
    ours, theirs = _numbers(pool, entry), _numbers(pool, rival)
    advantages = []
    for name, number in theirs.items():
        spec = pool.kind.fields[name]
        if number != ours[name]:
            advantages.append(
                f"{spec.label} {number_in_words(spec, number)} against {number_in_words(spec, ours[name])}"
            )
    if advantages:
        reason = f"{rival.name} has the same text, with {listed(advantages)}."
    else:
        reason = f"{rival.name} has the same text and the same figures."

    differences = [name for name in other_fields if _values(entry, name) != _values(rival, name)]
    if differences:
        reason += f" They differ in {listed([pool.kind.fields[name].label for name in differences])}."
    return reason


def _numbers(pool: CardPool, entry: Entry) -> dict[str, float]:
    sample = pool.samples[entry]
    return {pool.settings.price: sample.price} | pool.as_printed(sample.figures)
