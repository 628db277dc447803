"""What a pool holds: for each kind, its cost curve and the copies that have each value of each field."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain
from math import ceil
from typing import Any

from rulebinder.balance.numbers import are_serial_numbers, fixed_number, number_in_words
from rulebinder.model.files.kinds import NUMERIC_TYPES, FieldSpec, Kind
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import show_value
from rulebinder.model.text.names import slug

# With no curve to say so, the cost is the first field that has one of these words in its name, tried in this order.
_COST_WORDS = ("cost", "price", "mana", "energy", "level")
# More bars than this do not fit across a phone, and more rows than this bury the common values.
MOST_BARS = 16
_VARIES = "Varies"


@dataclass(frozen=True, slots=True)
class Count:
    """The entries that share a value. `number` is None for a value that is not one."""

    label: str
    entries: tuple[Entry, ...]
    number: float | None = None

    @property
    def copies(self) -> int:
        return sum(entry.quantity for entry in self.entries)


@dataclass(frozen=True, slots=True)
class FieldCounts:
    """`numbers` are in rising order. `words` are in a choice's own order, or else commonest first."""

    name: str
    spec: FieldSpec
    numbers: list[Count]
    words: list[Count]
    unset: Count

    @property
    def average(self) -> float | None:
        """Over the copies that have a number."""
        copies = sum(count.copies for count in self.numbers)
        if not copies:
            return None
        return sum((count.number or 0) * count.copies for count in self.numbers) / copies

    @property
    def varies(self) -> bool:
        """A field with only one value makes no chart."""
        return len(self.numbers) + len(self.words) > 1

    def bars(self) -> list[Count]:
        """Few enough to chart: close numbers are joined into ranges, and rare words into one."""
        return _number_bars(self.spec, self.numbers) + _word_bars(self.words)


@dataclass(frozen=True, slots=True)
class KindCounts:
    id: str
    kind: Kind
    entries: list[Entry]
    cost: FieldCounts | None
    fields: list[FieldCounts]

    @property
    def copies(self) -> int:
        return sum(entry.quantity for entry in self.entries)

    @property
    def all_fields(self) -> list[FieldCounts]:
        return [self.cost, *self.fields] if self.cost else self.fields


def count_kind(game: Game, kind_id: str, price: str = "") -> KindCounts:
    """`price` is the field that a curve names. A private field is counted only if it is that one."""
    kind = game.kinds[kind_id]
    entries = game.entries_of(kind_id)
    cost_field = price or _likely_cost(kind)
    cost = None
    fields = []
    for name, spec in kind.fields.items():
        values = [entry.fields[name] for entry in entries if entry.fields.get(name) not in (None, "", ())]
        if name == cost_field and values:
            cost = _count_field(game, entries, name, spec, as_numbers=True)
        elif not spec.private and _is_worth_counting(spec, values):
            fields.append(_count_field(game, entries, name, spec, as_numbers=spec.type in NUMERIC_TYPES))
    return KindCounts(kind_id, kind, entries, cost, fields)


def _likely_cost(kind: Kind) -> str:
    candidates = []
    for name, spec in kind.fields.items():
        if not spec.private and not spec.hidden and not spec.many and spec.type not in ("markdown", "boolean", "ref"):
            candidates.append(name)
    for word in _COST_WORDS:
        named = [name for name in candidates if word in slug(name).split("-")]
        if named:
            # `cost` itself comes before `upkeep_cost`, and a number before text such as `{2}{R}`.
            return min(named, key=lambda name: (kind.fields[name].type not in NUMERIC_TYPES, len(name)))
    badge = kind.layout.badge
    return badge if badge in candidates and kind.fields[badge].type in NUMERIC_TYPES else ""


def _is_worth_counting(spec: FieldSpec, values: list[Any]) -> bool:
    """Prose, and numbers that only tell cards apart, would give a bar for each card."""
    if not values or spec.type == "markdown" or are_serial_numbers(values):
        return False
    if spec.type != "text":
        return True
    items = list(chain.from_iterable(values)) if spec.many else values
    return 2 * len(set(items)) <= len(items)


def _count_field(game: Game, entries: list[Entry], name: str, spec: FieldSpec, *, as_numbers: bool) -> FieldCounts:
    by_value: dict[Any, list[Entry]] = defaultdict(list)
    unset = []
    for entry in entries:
        values = [value for value in dict.fromkeys(entry.values_of(name)) if value != ""]
        for value in values:
            by_value[value].append(entry)
        if not values:
            unset.append(entry)

    by_number: dict[float, list[Entry]] = defaultdict(list)
    by_words: dict[str, list[Entry]] = defaultdict(list)
    in_order = [value for value in spec.values if value in by_value]
    for value in dict.fromkeys([*in_order, *by_value]):
        number = fixed_number(value) if as_numbers else None
        if number is not None:
            by_number[number] += by_value[value]
        elif spec.type == "amount":
            by_words[_VARIES] += by_value[value]
        else:
            by_words[show_value(game, spec, value).words] += by_value[value]

    numbers = [Count(number_in_words(spec, number), tuple(by_number[number]), number) for number in sorted(by_number)]
    words = [Count(label, tuple(holders)) for label, holders in by_words.items()]
    if spec.type != "choice" or len(words) > MOST_BARS:
        words.sort(key=lambda count: (-count.copies, count.label))
    return FieldCounts(name, spec, numbers, words, Count("Not set", tuple(unset)))


def _number_bars(spec: FieldSpec, counts: list[Count]) -> list[Count]:
    if len(counts) <= MOST_BARS:
        return _with_gaps(spec, counts)
    size = ceil(len(counts) / MOST_BARS)
    bars = []
    for start in range(0, len(counts), size):
        run = counts[start : start + size]
        label = f"{run[0].label} to {run[-1].label}" if len(run) > 1 else run[0].label
        bars.append(_joined(label, run))
    return bars


def _with_gaps(spec: FieldSpec, counts: list[Count]) -> list[Count]:
    """A cost that no card has is a hole in the curve, so it gets an empty bar where there is room."""
    by_number = {count.number: count for count in counts if count.number is not None}
    if not by_number or not all(number.is_integer() for number in by_number):
        return counts
    whole_numbers = range(int(min(by_number)), int(max(by_number)) + 1)
    if len(whole_numbers) > MOST_BARS:
        return counts
    return [by_number.get(number) or Count(number_in_words(spec, number), (), number) for number in whole_numbers]


def _word_bars(counts: list[Count]) -> list[Count]:
    if len(counts) <= MOST_BARS:
        return counts
    common, rare = counts[: MOST_BARS - 1], counts[MOST_BARS - 1 :]
    return [*common, _joined(f"{len(rare):,} others", rare)]


def _joined(label: str, counts: list[Count]) -> Count:
    entries = chain.from_iterable(count.entries for count in counts)
    return Count(label, tuple(dict.fromkeys(entries)))
