"""Counts and odds that a designer has bounded, and whether they are still in range."""

from dataclasses import dataclass
from fractions import Fraction

from rulebinder.balance.gains import GainTable
from rulebinder.balance.mistakes import check_filter, mistakes_at
from rulebinder.balance.rolls import places_of, range_in_words, read_roll
from rulebinder.engine.figures import decimal
from rulebinder.model.decks import choose, deck_called, declared_decks, passing
from rulebinder.model.files.balance import BoundSettings
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.formulas.bounds import parse_bounds
from rulebinder.model.game import Game
from rulebinder.model.text.names import label_for

_MOST_PLACES = 9


@dataclass(frozen=True, slots=True)
class Bound:
    """`figure` says what `value` is, and `subject` is the key of the entry that it belongs to, if any."""

    id: str
    title: str
    figure: str
    value: Fraction
    within: str
    is_share: bool
    place: Place
    subject: str = ""

    @property
    def holds(self) -> bool:
        return parse_bounds(self.within).holds(self.value)

    def in_words(self) -> str:
        return f"{self.figure}: {self._value_in_words()}, and it must be {range_in_words(self.within)}."

    def _value_in_words(self) -> str:
        """With as many decimals as it takes not to be rounded across the end of the range."""
        scale, sign = (100, "%") if self.is_share else (1, "")
        scaled = self.value * scale
        if scaled.denominator == 1:
            return decimal(scaled, 0) + sign
        places = 1 if self.is_share else 2
        while places < _MOST_PLACES and parse_bounds(self.within).holds(round(scaled, places) / scale) != self.holds:
            places += 1
        return decimal(scaled, places) + sign


def read_bound(game: Game, bound_id: str, settings: BoundSettings, place: Place) -> Bound:
    if settings.procedure:
        roll = read_roll(game, settings.procedure, settings.outcome, place)
        value = roll.checked_value(settings.inputs, places_of(settings.inputs, place.at("inputs")), place.at("inputs"))
        roll.check_range(settings.within)
        figure = roll.label
        is_share = roll.is_chance
    else:
        is_share = "%" in settings.within
        value = _count(game.with_private_fields(), settings, place, as_share=is_share)
        figure = _count_label(settings, as_share=is_share)
    title = settings.title or label_for(bound_id)
    return Bound(bound_id, title, figure, value, settings.within, is_share, place.at("within"))


def gain_bounds(table: GainTable) -> list[Bound]:
    """For each entry with a gain outside its table's range, the first such. It is placed on the entry's price."""
    comparison = table.comparison
    within = comparison.settings.within
    if within is None:
        return []
    allowed = parse_bounds(within)
    broken = []
    for row in table.rows:
        for situation, gain in zip(comparison.situations, row.gains, strict=True):
            if gain.per_point is None or allowed.holds(gain.per_point):
                continue
            bound = Bound(
                id=comparison.id,
                title=comparison.title,
                figure=f"Gain of {row.entry.name} for each point of {comparison.price_label}, in '{situation.name}'",
                value=gain.per_point,
                within=within,
                is_share=comparison.roll.is_chance,
                place=row.entry.place(comparison.settings.price),
                subject=row.entry.key,
            )
            broken.append(bound)
            break
    return broken


def _count(game: Game, settings: BoundSettings, place: Place, *, as_share: bool) -> Fraction:
    check_filter(game, settings.among, place.at("among"))
    check_filter(game, settings.count or "", place.at("count"))
    among = passing(game, settings.among)
    with mistakes_at(place.at("count")):
        counted = passing(game, f"{settings.among} {settings.count}")
    if not among and not counted:
        message = "There are no cards to count among. To count entries that are not cards, name their kind."
        raise InputError(RawFinding("bad-balance", message, place.at("among"), needs_every_file=True))
    if settings.deck:
        with mistakes_at(place.at("deck")):
            deck_id = deck_called(game, settings.deck)
            copies = choose(game, deck_id, declared_decks(game)[deck_id]).copies
    else:
        copies = {entry: entry.quantity for entry in game.entries}

    count = sum(copies.get(entry, 0) for entry in counted)
    if not as_share:
        return Fraction(count)
    # A filter that asks for a kind which is not printed counts entries that are not among the cards.
    whole = sum(copies.get(entry, 0) for entry in {*among, *counted})
    return Fraction(count, whole) if whole else Fraction()


def _count_label(settings: BoundSettings, *, as_share: bool) -> str:
    label = "Share of copies" if as_share else "Copies"
    if settings.count:
        label += f" that pass '{settings.count}'"
    if settings.among:
        label += f" among '{settings.among}'"
    if settings.deck:
        label += f" in the deck '{settings.deck}'"
    return label
