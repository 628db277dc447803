"""The cards that one curve of balance.yaml is about, as numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebinder.balance.mistakes import check_filter
from rulebinder.balance.numbers import fixed_number, listed, number_in_words
from rulebinder.balance.samples import Sample
from rulebinder.model.files.balance import CurveSettings
from rulebinder.model.files.kinds import FieldSpec, Kind, unknown_kind
from rulebinder.model.filters import select
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import label_for


@dataclass(frozen=True, slots=True)
class CardPool:
    """A sample's figures are what the price buys and then, with their signs turned, the drawbacks.

    `left_out` says why each of the other cards has no sample.
    """

    id: str
    title: str
    kind_id: str
    kind: Kind
    settings: CurveSettings
    samples: Mapping[Entry, Sample]
    left_out: Mapping[Entry, str]

    @property
    def figure_names(self) -> tuple[str, ...]:
        return (*self.settings.buys, *self.settings.drawbacks)

    @property
    def price_spec(self) -> FieldSpec:
        return self.kind.fields[self.settings.price]

    def as_printed(self, figures: tuple[float, ...]) -> dict[str, float]:
        """By field, with the drawbacks' own signs."""
        printed = {}
        for name, figure in zip(self.figure_names, figures, strict=True):
            printed[name] = -figure if name in self.settings.drawbacks else figure
        return printed

    def in_words(self, figures: tuple[float, ...]) -> str:
        """As in `Attack 3 and Health 2`."""
        parts = []
        for name, figure in self.as_printed(figures).items():
            spec = self.kind.fields[name]
            parts.append(f"{spec.label} {number_in_words(spec, figure)}")
        return listed(parts)


def read_pool(game: Game, curve_id: str, settings: CurveSettings, place: Place) -> CardPool:
    kind_id = settings.kind or curve_id
    if kind_id not in game.kinds:
        raise InputError(unknown_kind(kind_id, game.kinds, place.at("kind") if settings.kind else place.key()))
    kind = game.kinds[kind_id]
    check_filter(game, settings.of, place.at("of"))
    entries = [entry for entry in select(game, settings.of) if entry.kind == kind_id]
    findings = list(_check_fields(kind, game.entries_of(kind_id), settings, place))
    if findings:
        raise InputError(*findings)

    samples = {}
    left_out = {}
    for entry in entries:
        reason = _why_left_out(kind, entry, settings)
        if reason:
            left_out[entry] = reason
        else:
            samples[entry] = _sample(entry, settings)
    title = kind.plural if curve_id == kind_id else label_for(curve_id)
    return CardPool(curve_id, title, kind_id, kind, settings, samples, left_out)


def _check_fields(kind: Kind, entries: list[Entry], settings: CurveSettings, place: Place) -> Iterator[RawFinding]:
    named = [(settings.price, "price")]
    for key in ("buys", "drawbacks", "same"):
        named += [(name, key) for name in getattr(settings, key) or ()]
    for name, key in named:
        if name not in kind.fields:
            message = f"{kind.label} has no field '{name}'.{did_you_mean(name, kind.fields)}"
            yield RawFinding("unknown-field", message, place.at(key).find(name))
        elif key != "same" and not holds_numbers(name, entries):
            message = f"'{name}' does not hold one number for each card, so it cannot be part of a curve."
            yield RawFinding("bad-balance", message, place.at(key).find(name))


def holds_numbers(name: str, entries: list[Entry]) -> bool:
    """A field that no entry has set yet passes."""
    values = [entry.fields[name] for entry in entries if name in entry.fields]
    return not values or any(fixed_number(value) is not None for value in values)


def _why_left_out(kind: Kind, entry: Entry, settings: CurveSettings) -> str:
    if settings.price not in entry.fields:
        return f"no {kind.fields[settings.price].label}"
    # Such as a spell that shares its kind with the creatures. Lacking only some figures means having 0 of them.
    if not any(name in entry.fields for name in settings.buys):
        return "no " + " or ".join(kind.fields[name].label for name in settings.buys)
    for name in (settings.price, *settings.buys, *settings.drawbacks):
        if name in entry.fields and fixed_number(entry.fields[name]) is None:
            return f"no fixed {kind.fields[name].label}"
    return ""


def _sample(entry: Entry, settings: CurveSettings) -> Sample:
    def figure(name: str) -> float:
        return fixed_number(entry.fields.get(name)) or 0.0

    bought = [figure(name) for name in settings.buys]
    drawbacks = [-figure(name) for name in settings.drawbacks]
    return Sample(figure(settings.price), (*bought, *drawbacks))
