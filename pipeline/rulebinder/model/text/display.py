"""Fields in the words that a reader sees, alike on the site, on cards and in patch notes."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import describe_amount
from rulebinder.model.game import Entry, Game
from rulebinder.model.phrases import IN_ENGLISH, Phrasebook
from rulebinder.model.text.links import without_links
from rulebinder.model.text.names import label_for, short_name
from rulebinder.model.text.number_formats import format_number


@dataclass(frozen=True, slots=True)
class ShownValue:
    """One value of a field. `entry` is what a reference names."""

    words: str
    entry: Entry | None = None


@dataclass(frozen=True, slots=True)
class ShownField:
    name: str
    spec: FieldSpec
    values: tuple[ShownValue, ...]

    @property
    def words(self) -> str:
        return ", ".join(value.words for value in self.values)


def shown_fields(game: Game, entry: Entry) -> list[ShownField]:
    """The fields that the entry sets, hidden ones included, in the order that its kind declares them."""
    fields = []
    for name, spec in game.kinds[entry.kind].fields.items():
        values = entry.values_of(name)
        if values and values != ("",):
            shown = tuple(show_value(game, spec, value) for value in values)
            fields.append(ShownField(name, spec, shown))
    return fields


def show_value(game: Game, spec: FieldSpec, value: Any) -> ShownValue:
    match spec.type:
        case "ref":
            named = game.entry(spec.kind or "", value)
            return ShownValue(_cited_name(named) if named else value, named)
        case "choice":
            return ShownValue(_choice_in_words(spec, value))
        case "markdown":
            return ShownValue(without_links(game, value))
        case "text":
            return ShownValue(value)
    return ShownValue(_worded(game.phrasebook, spec, value))


def words_that_match(game: Game, spec: FieldSpec, value: Any) -> tuple[str, ...]:
    """A value as it is shown, and in English too, so that a filter such as `flying:yes` survives translation."""
    shown = show_value(game, spec, value).words
    if spec.type not in ("boolean", "amount"):
        return (shown,)
    return tuple(dict.fromkeys((shown, _worded(IN_ENGLISH, spec, value))))


def _worded(phrasebook: Phrasebook, spec: FieldSpec, value: Any) -> str:
    if spec.type == "boolean":
        return phrasebook.phrase("Yes") if value else phrasebook.phrase("No")
    return _number_in_words(phrasebook, spec, value)


def _choice_in_words(spec: FieldSpec, value: str) -> str:
    if spec.labels.get(value):
        return spec.labels[value]
    # A value typed like an id gets a capital. Any other spelling is the designer's own choice.
    is_like_an_id = value[:1].isascii() and value.islower()
    return label_for(value) if is_like_an_id else value


def _number_in_words(phrasebook: Phrasebook, spec: FieldSpec, value: Any) -> str:
    """A number or an amount, with its sign and unit."""
    figure = _figure(phrasebook, spec, value)
    unit = spec.unit
    if value == 1 and spec.unit_one:
        unit = spec.unit_one
    if unit and getattr(value, "formula", None):
        figure = f"({figure})"
    return f"{figure} {unit}".rstrip()


def _figure(phrasebook: Phrasebook, spec: FieldSpec, value: Any) -> str:
    if spec.type == "amount":
        figure = describe_amount(value, spec.labels, phrasebook)
    else:
        as_formatted = formatted(spec, value)
        if as_formatted:
            return as_formatted
        figure = in_figures(value)
    if spec.signed and isinstance(value, int | float) and value >= 0:
        return f"+{figure}"
    return figure


def formatted(spec: FieldSpec, number: float) -> str:
    """A number under its field's label for it, or else the field's format. Empty if the field has neither."""
    if spec.labels and in_figures(number) in spec.labels:
        return spec.labels[in_figures(number)]
    return format_number(number, spec.format).text if spec.format else ""


def in_figures(number: float) -> str:
    """Never with an exponent."""
    return f"{Decimal(str(number)):f}".removesuffix(".0")


def _cited_name(entry: Entry) -> str:
    """`Resist (Element)` is cited as `Resist`, provided that the entry also goes by that name."""
    bare = short_name(entry.name)
    return bare if bare in entry.aliases else entry.name


def group_of(game: Game, entry: Entry) -> str:
    """The entry's group within its kind, in words; empty if the kind has no groups."""
    kind = game.kinds[entry.kind]
    values = entry.values_of(kind.group_by)
    return show_value(game, kind.fields[kind.group_by], values[0]).words if values else ""


def credit_of(game: Game) -> str:
    """The game's credit and licence, and then those of its bases, on one line."""
    parts = [part for part in (game.config.credit, game.config.licence, base_credit_of(game)) if part]
    return " ".join(" · ".join(parts).split())


def base_credit_of(game: Game) -> str:
    """Empty for a game with no base."""
    if game.base is None:
        return ""
    inherited = credit_of(game.base)
    based_on = game.phrase("Based on {game}", game=game.base.title)
    return f"{based_on}: {inherited}" if inherited else based_on
