"""What the page needs in order to filter and sort: each entry's values, and each kind's chips."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from rulebinder.model.files.kinds import NUMERIC_TYPES, FieldSpec
from rulebinder.model.filters import spelling
from rulebinder.model.formulas.amount import VariableAmount, as_number
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import show_value
from rulebinder.model.text.names import slug

MOST_CHIPS = 24
_LONGEST_CHIP = 32

# A number, or the spellings that a filter may use.
FilterValue = float | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Facet:
    """A row of chips: each one's value in a filter, and its words."""

    field: str
    label: str
    chips: dict[str, str]


def filter_values(game: Game, entry: Entry) -> dict[str, list[FilterValue]]:
    fields = game.kinds[entry.kind].fields
    return {name: [_filter_value(game, fields[name], v) for v in entry.values_of(name)] for name in entry.fields}


def _filter_value(game: Game, spec: FieldSpec, value: Any) -> FilterValue:
    if (number := as_number(value)) is not None:
        return number
    words = spelling(show_value(game, spec, value).words)
    return (words,) if isinstance(value, VariableAmount) else tuple(dict.fromkeys((spelling(str(value)), words)))


def facets_of(game: Game, kind: str) -> list[Facet]:
    """Fields with few enough values to offer as chips. The group comes first, then costs, then the most used."""
    entries = game.entries_of(kind)
    facets = []
    uses = Counter(name for entry in entries for name in entry.fields)
    for name, spec in game.kinds[kind].fields.items():
        chips = _chips(game, spec, [value for entry in entries for value in entry.values_of(name)])
        if len(chips) > 1 or (chips and uses[name] < len(entries)):
            facets.append(Facet(name, spec.label, chips))
    group_by, fields = game.kinds[kind].group_by, game.kinds[kind].fields
    return sorted(facets, key=lambda f: (f.field != group_by, fields[f.field].type != "amount", -uses[f.field]))


def _chips(game: Game, spec: FieldSpec, values: list[Any]) -> dict[str, str]:
    distinct = list(dict.fromkeys(values))
    if spec.type in NUMERIC_TYPES:
        numbers = {number for number in map(as_number, distinct) if number is not None}
        figures = [str(number).removesuffix(".0") for number in sorted(numbers)]
        return {figure: figure for figure in figures} if len(figures) <= MOST_CHIPS else {}
    is_free_text = spec.type == "markdown" or (spec.type == "text" and len(distinct) == len(values))
    if is_free_text or len(distinct) > MOST_CHIPS:
        return {}
    worded = {value: show_value(game, spec, value).words for value in distinct if value != ""}
    ordered = sorted(worded, key=spec.values.index if spec.type == "choice" else worded.__getitem__)
    chips = {spelling(str(value)): worded[value] for value in ordered}
    return chips if all(len(words) <= _LONGEST_CHIP for words in chips.values()) else {}


def sortable_fields(game: Game, kind: str) -> list[str]:
    """The numeric fields that vary."""
    entries = game.entries_of(kind)
    numeric = [name for name, spec in game.kinds[kind].fields.items() if spec.type in NUMERIC_TYPES]
    return [name for name in numeric if len({entry.values_of(name) for entry in entries}) > 1]


def example_filter(facets: list[Facet], sortable: list[str]) -> str:
    """A filter to suggest, in the kind's own terms."""
    terms: dict[str, str] = {}
    for facet in facets:
        values = list(facet.chips)
        if facet.field in sortable:
            terms.setdefault("number", f"{slug(facet.field)}<={values[len(values) // 3]}")
        else:
            terms.setdefault("choice", f"-{slug(facet.field)}:{values[0]}")
    return " ".join(sorted(terms.values(), reverse=True)) or "a word of the rule"
