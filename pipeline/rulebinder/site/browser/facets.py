"""What the page needs in order to filter and sort: each entry's values, and each kind's chips."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

from rulebinder.model.files.kinds import NUMERIC_TYPES, FieldSpec
from rulebinder.model.filters import spelling
from rulebinder.model.formulas.amount import VariableAmount, as_number
from rulebinder.model.game import Entry, Game
from rulebinder.model.origins import FROM, has_origins, origin_labels, origins_of
from rulebinder.model.text.display import formatted, in_figures, show_value, words_that_match
from rulebinder.model.text.names import slug
from rulebinder.notation.fields import label_in
from rulebinder.notation.table import notation_of
from rulebinder.site.content.symbols import with_symbols

# A field with more values than this, or a longer one, is quicker to type than to find among chips.
_MOST_CHIPS = 24
_LONGEST_CHIP = 32

# A number, or the spellings that a filter may use.
FilterValue = float | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Facet:
    """A row of chips: each one's value in a filter, and its words."""

    field: str
    label: str
    chips: dict[str, Markup]


def filter_values(game: Game, entry: Entry) -> dict[str, list[FilterValue]]:
    specs = game.kinds[entry.kind].fields
    values: dict[str, list[FilterValue]] = {}
    for name in entry.fields:
        values[name] = [_filter_value(game, specs[name], value) for value in entry.values_of(name)]
    if has_origins(game):
        values[FROM] = [tuple(map(spelling, origins_of(game, entry)))]
    return values


def _filter_value(game: Game, spec: FieldSpec, value: Any) -> FilterValue:
    number = as_number(value)
    if number is not None:
        return number
    as_shown = tuple(map(spelling, words_that_match(game, spec, value)))
    as_stored = spelling(str(value))
    if isinstance(value, VariableAmount) or as_stored in as_shown:
        return as_shown
    return (as_stored, *as_shown)


def varying_amounts(entry: Entry) -> dict[str, tuple[int | None, int | None]]:
    """The least and the most that each amount with no one figure can be. None is no known bound."""
    bounds = {}
    for name in entry.fields:
        for value in entry.values_of(name):
            if isinstance(value, VariableAmount):
                bounds[name] = _bounds(value)
    return bounds


def _bounds(amount: VariableAmount) -> tuple[int | None, int | None]:
    if amount.one_of:
        return min(amount.one_of), max(amount.one_of)
    if amount.tiers:
        figures = [tier.value for tier in amount.tiers]
        return min(figures), max(figures)
    return amount.at_least, None


def fields_data(game: Game, kind_id: str) -> list[dict[str, Any]]:
    """A kind's fields, with the words that a reader sees for them and so may type in a filter."""
    table = notation_of(game)
    fields = []
    for name, spec in game.kinds[kind_id].fields.items():
        labels = [spec.label]
        if table:
            labels.append(label_in(table, spec, table.short) or spec.label)
        data: dict[str, Any] = {"name": name, "type": spec.type, "labels": list(dict.fromkeys(labels))}
        if spec.type in NUMERIC_TYPES:
            chips = _number_chips(spec, _values_of(game, kind_id, name))
            data["figures"] = [(words, figure) for figure, words in chips.items() if words != figure]
        fields.append(data)
    if has_origins(game):
        fields.append({"name": FROM, "type": "choice", "labels": [game.phrase("From")]})
    return fields


def _values_of(game: Game, kind_id: str, field: str) -> list[Any]:
    values: list[Any] = []
    for entry in game.entries_of(kind_id):
        values.extend(entry.values_of(field))
    return values


def facets_of(game: Game, kind_id: str) -> list[Facet]:
    """Fields with few enough values to offer as chips. The group comes first, then costs, then the most used."""
    kind = game.kinds[kind_id]
    entries = game.entries_of(kind_id)
    uses: Counter[str] = Counter()
    for entry in entries:
        uses.update(entry.fields.keys())

    facets = []
    for name, spec in kind.fields.items():
        values = _values_of(game, kind_id, name)
        chips = _number_chips(spec, values) if spec.type in NUMERIC_TYPES else _word_chips(game, spec, values)
        selects_everything = len(chips) == 1 and uses[name] == len(entries)
        if chips and not selects_everything:
            drawn = {value: with_symbols(game, words) for value, words in chips.items()}
            facets.append(Facet(name, spec.label, drawn))

    def order(facet: Facet) -> tuple[bool, bool, int]:
        return facet.field != kind.group_by, kind.fields[facet.field].type != "amount", -uses[facet.field]

    return origin_facets(game, entries) + sorted(facets, key=order)


def origin_facets(game: Game, entries: Sequence[Entry]) -> list[Facet]:
    """A row for where the entries come from, if that varies."""
    if not has_origins(game):
        return []
    origins = {origins_of(game, entry)[0] for entry in entries}
    chips = {spelling(value): escape(label) for value, label in origin_labels(game).items() if value in origins}
    return [Facet(FROM, game.phrase("From"), chips)] if len(chips) > 1 else []


def _number_chips(spec: FieldSpec, values: list[Any]) -> dict[str, str]:
    numbers = {number for number in map(as_number, values) if number is not None}
    if len(numbers) > _MOST_CHIPS:
        return {}
    return {in_figures(number): formatted(spec, number) or in_figures(number) for number in sorted(numbers)}


def _word_chips(game: Game, spec: FieldSpec, values: list[Any]) -> dict[str, str]:
    distinct = list(dict.fromkeys(values))
    never_repeats = len(distinct) == len(values)
    is_free_text = spec.type == "markdown" or (spec.type == "text" and never_repeats)
    if is_free_text or len(distinct) > _MOST_CHIPS:
        return {}
    words = {value: show_value(game, spec, value).words for value in distinct if value != ""}
    if any(len(chip) > _LONGEST_CHIP for chip in words.values()):
        return {}
    if spec.type == "choice":
        ordered = sorted(words, key=spec.values.index)
    else:
        ordered = sorted(words, key=lambda value: words[value])
    return {spelling(str(value)): words[value] for value in ordered}


def sortable_fields(game: Game, kind_id: str) -> list[str]:
    """The numeric fields that vary."""
    entries = game.entries_of(kind_id)
    sortable = []
    for name, spec in game.kinds[kind_id].fields.items():
        if spec.type in NUMERIC_TYPES and len({entry.values_of(name) for entry in entries}) > 1:
            sortable.append(name)
    return sortable


def example_filter(facets: list[Facet], sortable: list[str]) -> str:
    """A filter to suggest, in the kind's own terms: one comparison, and one value left out."""
    comparisons = []
    exclusions = []
    for facet in facets:
        values = list(facet.chips)
        if facet.field in sortable:
            lowish = values[len(values) // 3]
            comparisons.append(f"{slug(facet.field)}<={lowish}")
        else:
            exclusions.append(f"-{slug(facet.field)}:{values[0]}")
    return " ".join(comparisons[:1] + exclusions[:1])
