"""What an entry adds to a roll, exactly, for each point of its price."""

from dataclasses import dataclass
from fractions import Fraction

from rulebinder.balance.mistakes import check_filter, mistake, mistakes_at
from rulebinder.balance.numbers import fixed_number
from rulebinder.balance.pools import holds_numbers
from rulebinder.balance.rolls import RollFigure, on_one_line, places_of, read_roll
from rulebinder.engine.figures import decimal
from rulebinder.engine.inputs import BadInputError, input_called
from rulebinder.engine.machine import RefusedError
from rulebinder.engine.program import RunError
from rulebinder.model.files.balance import GainSettings
from rulebinder.model.files.mechanics import Given
from rulebinder.model.filters import select
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import label_for

_ONLY_SITUATION = "Gain"


@dataclass(frozen=True, slots=True)
class Situation:
    """`inputs` are by their ids, and `baseline` is the roll's figure with no entry added."""

    name: str
    inputs: Given
    baseline: Fraction


@dataclass(frozen=True, slots=True)
class Comparison:
    """One table of balance.yaml, ready to be worked out. `inputs` says which input each entry is added to."""

    id: str
    settings: GainSettings
    roll: RollFigure
    situations: list[Situation]
    inputs: dict[Entry, str]
    price_label: str

    @property
    def title(self) -> str:
        return self.settings.title or label_for(self.id)

    def in_words(self, value: Fraction, *, signed: bool = True) -> str:
        words = f"{decimal(value * 100, 1)}%" if self.roll.is_chance else decimal(value, 2)
        return f"+{words}" if signed and value > 0 else words


@dataclass(frozen=True, slots=True)
class Gain:
    """`total` is None if the rules refuse the entry there, and `per_point` also if it has no price above 0."""

    total: Fraction | None
    per_point: Fraction | None
    refusal: str = ""


@dataclass(frozen=True, slots=True)
class GainRow:
    """One gain for each situation."""

    entry: Entry
    price: float | None
    gains: list[Gain]


@dataclass(frozen=True, slots=True)
class GainTable:
    """The rows with the best single gain for a point come first."""

    comparison: Comparison
    rows: list[GainRow]


def read_comparison(game: Game, gain_id: str, settings: GainSettings, place: Place) -> Comparison:
    roll = read_roll(game, settings.procedure, settings.outcome, place)
    if settings.within:
        roll.check_range(settings.within)
    whole = game.with_private_fields()
    check_filter(whole, settings.of, place.at("of"))
    entries = [entry for entry in select(whole, settings.of) if entry.effects]
    if not entries:
        message = f"No entry that passes '{settings.of}' has effects, so there is nothing to compare."
        raise InputError(RawFinding("bad-balance", message, place.at("of"), "warning", needs_every_file=True))
    price_label = _price_label(whole, entries, settings.price, place.at("price"))
    inputs = _inputs_for(entries, roll, settings.input, place)
    return Comparison(gain_id, settings, roll, _situations(roll, settings, place), inputs, price_label)


def gain_table(comparison: Comparison) -> GainTable:
    rows = []
    for entry in comparison.inputs:
        price = fixed_number(entry.fields.get(comparison.settings.price))
        gains = [_gain(comparison, situation, entry, price) for situation in comparison.situations]
        rows.append(GainRow(entry, price, gains))
    return GainTable(comparison, sorted(rows, key=_merit, reverse=True))


def _price_label(game: Game, entries: list[Entry], price: str, place: Place) -> str:
    labels: dict[str, str] = {}
    for kind_id in dict.fromkeys(entry.kind for entry in entries):
        labels |= {name: spec.label for name, spec in game.kinds[kind_id].fields.items()}
    if price not in labels:
        message = f"None of these entries has a field '{price}'.{did_you_mean(price, labels)}"
        raise InputError(RawFinding("unknown-field", message, place))
    if not holds_numbers(price, entries):
        raise mistake(f"'{price}' does not hold one number for each entry, so it cannot be a price.", place)
    return labels[price]


def _inputs_for(entries: list[Entry], roll: RollFigure, named: str, place: Place) -> dict[Entry, str]:
    specs = list(roll.procedure.inputs)
    if named:
        with mistakes_at(place.at("input")):
            specs = [input_called(roll.procedure, named)]
    input_by_key: dict[str, str] = {}
    for spec in specs:
        for key in spec.accepts:
            input_by_key.setdefault(key, spec.id)
    for entry in entries:
        if entry.key not in input_by_key:
            where = f"The input '{named}' does not accept" if named else f"No input of '{roll.procedure.id}' accepts"
            raise mistake(f"{where} {entry.name}. Narrow this filter, or widen the input's 'of'.", place.at("of"))
    return {entry: input_by_key[entry.key] for entry in entries}


def _situations(roll: RollFigure, settings: GainSettings, place: Place) -> list[Situation]:
    situations = []
    for name, own in (settings.situations or {_ONLY_SITUATION: None}).items():
        own_place = place.at("situations", name) if own else place.at("inputs")
        places = places_of(settings.inputs, place.at("inputs")) | places_of(own or {}, own_place)
        typed = settings.inputs | (own or {})
        baseline = roll.checked_value(typed, places, own_place)
        by_id = {input_called(roll.procedure, spelled).id: value for spelled, value in typed.items()}
        situations.append(Situation(name, by_id, baseline))
    return situations


def _gain(comparison: Comparison, situation: Situation, entry: Entry, price: float | None) -> Gain:
    input_id = comparison.inputs[entry]
    held = _held(comparison, situation, input_id)
    try:
        total = comparison.roll.value(situation.inputs | {input_id: (*held, entry.key)}) - situation.baseline
    except (RefusedError, RunError, BadInputError) as error:
        return Gain(None, None, on_one_line(error))
    if price is None or price <= 0:
        return Gain(total, None)
    return Gain(total, total / Fraction(str(price)))


def _held(comparison: Comparison, situation: Situation, input_id: str) -> tuple[str, ...]:
    """What the input holds without the entry."""
    typed = situation.inputs.get(input_id)
    if not typed:
        return tuple(input_called(comparison.roll.procedure, input_id).default)
    items = tuple(typed.split(",")) if isinstance(typed, str) else typed
    return () if items == ("none",) else items


def _merit(row: GainRow) -> tuple[bool, Fraction, Fraction]:
    per_point = [gain.per_point for gain in row.gains if gain.per_point is not None]
    return bool(per_point), max(per_point, default=Fraction()), sum(per_point, Fraction())
