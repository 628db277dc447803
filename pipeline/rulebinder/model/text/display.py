"""Fields in the words that a reader sees, alike on the site, on cards and in patch notes."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import describe_amount
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import without_links
from rulebinder.model.text.names import label_for, short_name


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
    return [
        ShownField(name, spec, tuple(show_value(game, spec, value) for value in values))
        for name, spec in game.kinds[entry.kind].fields.items()
        if (values := entry.values_of(name)) and values != ("",)
    ]


def show_value(game: Game, spec: FieldSpec, value: Any) -> ShownValue:
    match spec.type:
        case "ref":
            named = game.entry(spec.kind or "", value)
            return ShownValue(_cited_name(named) if named else value, named)
        case "choice":
            return ShownValue(
                spec.labels.get(value) or (label_for(value) if value[:1].isascii() and value.islower() else value)
            )
        case "boolean":
            return ShownValue("Yes" if value else "No")
        case "markdown":
            return ShownValue(without_links(game, value))
        case "text":
            return ShownValue(value)
    figure = describe_amount(value, spec.labels) if spec.type == "amount" else _in_figures(value)
    sign = "+" if spec.signed and isinstance(value, int | float) and value >= 0 else ""
    unit = spec.unit_one if value == 1 and spec.unit_one else spec.unit
    if unit and getattr(value, "formula", None):
        figure = f"({figure})"
    return ShownValue(f"{sign}{figure} {unit}".rstrip())


def _in_figures(number: float) -> str:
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
    return " ".join(" · ".join(filter(None, (game.config.credit, game.config.licence))).split())
