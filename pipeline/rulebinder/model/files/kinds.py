"""Kinds of entry and their fields, as a game declares them."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rulebinder.model.files.decks import CardLayout
from rulebinder.model.files.record import Colour, Id, Record, Text
from rulebinder.model.findings import Place, RawFinding, did_you_mean
from rulebinder.model.text.names import label_for, plural_of
from rulebinder.model.text.number_formats import LONGEST_FORMAT

FieldType = Literal["text", "markdown", "integer", "number", "boolean", "choice", "ref", "amount"]
PLAIN_NUMBER_TYPES = ("integer", "number")
NUMERIC_TYPES = (*PLAIN_NUMBER_TYPES, "amount")

BUILT_IN_FIELDS = frozenset(
    {"id", "kind", "name", "aliases", "text", "source", "quantity", "art", "search_terms", "former_ids"}
    | {"effects", "handling", "facts", "written_from", "excuses", "changed"}
)
# `[[chapter:...]]` and `[[ruling:...]]` are links, so no kind can have these ids.
RESERVED_KINDS = ("chapter", "ruling")


def _check_field_name(name: str) -> str:
    if name in BUILT_IN_FIELDS:
        raise ValueError(f"every entry already has '{name}'. Remove this field, or give it another name.")
    if not re.fullmatch(r"\w[\w -]*", name):
        raise ValueError("a field's name holds letters, digits, '_', '-' and spaces.")
    return name


def _check_kind_id(kind: str) -> str:
    if kind in RESERVED_KINDS:
        raise ValueError(f"'{kind}' is reserved for links. Give the kind another id, such as '{kind}-entry'.")
    return kind


FieldName = Annotated[str, AfterValidator(_check_field_name)]
KindId = Annotated[Id, AfterValidator(_check_kind_id)]


class FieldSpec(Record):
    """One field of a kind."""

    type: FieldType = "text"
    """What the field holds. `markdown` is text with links; `amount` is a cost or limit that may vary."""
    label: Text = ""
    """What readers see. By default, the field's name."""
    aliases: tuple[Text, ...] = ()
    """Other keys that an entry may give this field under."""
    description: Text = ""
    """Help that editors show while the field is typed."""
    required: bool = False
    """Whether every entry must have it."""
    many: bool = False
    """Whether it holds a list."""
    min: float | None = None
    """The smallest number allowed."""
    max: float | None = None
    """The largest number allowed."""
    values: tuple[Text, ...] = ()
    """For `choice`: the values allowed. Letter case is ignored."""
    labels: dict[str, Text] = {}
    """Words for readers: for a choice's values, for particular numbers, or for the names in an amount's formulas."""
    kind: Id | None = None
    """For `ref`: the kind of entry that it names."""
    reverse: Text = ""
    """For `ref`: the heading under which the named entry lists those that name it, such as `Inflicted by`."""
    acyclic: bool | None = None
    """For `ref`: whether a circle of references is an error. By default true for `requires` and `prerequisites`."""
    unit: Text = ""
    """What a number counts, such as `coins`."""
    unit_one: Text = ""
    """The unit for exactly 1, such as `coin`."""
    signed: bool = False
    """Whether a number is a modifier, shown with its sign."""
    format: Annotated[Text, Field(max_length=LONGEST_FORMAT)] = ""
    """How a number is shown, as a spreadsheet's number format such as `$0.00` or `# ?/?`."""
    defined_by: Text = ""
    """The entry that explains this field, as `kind:id`."""
    hidden: bool = False
    """Whether to leave it off cards and summaries, because the entry's text already says it."""
    private: bool = False
    """Whether it is for the designer alone: `export` and `validate` have it, and no page, card or patch note does."""
    identifies: bool = False
    """Whether `import` knows each row by it, so that an entry keeps its id through any edit."""

    @property
    def keeps_inferred_type(self) -> bool:
        """Whether this declaration only adds to what `import` infers, as `{private: true}` does."""
        stated = self.model_fields_set
        return "type" not in stated and not stated.isdisjoint(("private", "identifies", "format"))

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.type == "choice" and not self.values:
            raise ValueError("a choice needs 'values', such as values: [fire, frost].")
        if self.type == "ref" and not self.kind:
            raise ValueError("a ref needs 'kind': the kind of entry that it names.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("'min' is above 'max'.")
        return self


class Kind(Record):
    """A sort of entry, such as a spell or a condition."""

    label: Text = ""
    """What one is called. By default, the kind's id."""
    plural: Text = ""
    """What several are called."""
    description: Text = ""
    """A line that introduces the kind's list."""
    notice: Text = ""
    """A mark shown wherever one of these entries appears, such as `Unofficial sample`."""
    colour: Colour | None = None
    """Its colour on the site and on cards, such as "#aa3300", in quotes."""
    icon: Id | None = None
    """The name of a Material Design icon, such as `sword`."""
    group_by: Text = ""
    """The field that divides the kind's list, and tells entries of the same name apart."""
    aliases_from: Text = ""
    """A field of the entries that define this kind's fields. Its one value becomes an alias of the defined field."""
    card: bool = False
    """Whether entries of this kind are printed."""
    layout: CardLayout = Field(default_factory=CardLayout)
    """How its cards are laid out."""
    own_schema: Text | None = Field(default=None, alias="schema")
    """A JSON Schema of your own, as a path from the game folder. Each entry, as `export` gives it, must pass it."""
    fields: dict[FieldName, FieldSpec] = {}
    """The fields that its entries have beyond the built-in ones."""

    @property
    def worded_fields(self) -> list[str]:
        """The names of those that hold words for readers, and so are translated."""
        names = ["name", "text"]
        for name, spec in self.fields.items():
            is_shown = not spec.hidden and not spec.private and name != self.layout.back_field
            if spec.type in ("text", "markdown") and is_shown:
                names.append(name)
        return names


def unknown_kind(typed: str, kinds: Mapping[str, Kind], place: Place) -> RawFinding:
    advice = did_you_mean(typed, kinds) or " Declare it under 'kinds' in game.yaml."
    return RawFinding("unknown-kind", f"Unknown kind '{typed}'.{advice}", place)


def settle_kinds(declared: Mapping[str, Kind], inferred: list[Mapping[str, Kind]]) -> dict[str, Kind]:
    """The kinds in force: what each source inferred, under what game.yaml declares, with every label filled in."""
    kinds: dict[str, Kind] = {}
    for source in inferred:
        for kind_id, kind in source.items():
            earlier = kinds.get(kind_id, kind).fields
            widened = {name: _widen(earlier.get(name, spec), spec) for name, spec in kind.fields.items()}
            kinds[kind_id] = _overlay(kinds.get(kind_id, kind), kind, widened)
    for kind_id, kind in declared.items():
        under = kinds.get(kind_id, kind)
        fields = {name: _declare(under.fields.get(name, spec), spec) for name, spec in kind.fields.items()}
        kinds[kind_id] = _overlay(under, kind, fields)
    declared_first = dict.fromkeys([*declared, *kinds])
    return {kind_id: _labelled(kind_id, kinds[kind_id]) for kind_id in declared_first}


def _overlay(under: Kind, over: Kind, fields: Mapping[str, FieldSpec]) -> Kind:
    stated = {name: getattr(over, name) for name in over.model_fields_set}
    return under.model_copy(update=stated | {"fields": under.fields | dict(fields)})


def _declare(inferred: FieldSpec, declared: FieldSpec) -> FieldSpec:
    """The declared field. It keeps what a workbook said about the column, unless it says otherwise itself."""
    stated = declared.model_fields_set
    if declared.keeps_inferred_type:
        return inferred.model_copy(update={name: getattr(declared, name) for name in stated})
    kept = {"private", "identifies"} - stated
    are_numbers = declared.type in PLAIN_NUMBER_TYPES and inferred.type in PLAIN_NUMBER_TYPES
    if are_numbers and stated.isdisjoint(("format", "labels", "unit", "signed")):
        kept |= {"format", "labels"}
    return declared.model_copy(update={name: getattr(inferred, name) for name in kept})


def _widen(first: FieldSpec, second: FieldSpec) -> FieldSpec:
    """A field that holds both sources' values."""
    shared = _type_holding(first.type, second.type)
    values = tuple(dict.fromkeys(first.values + second.values)) if shared == "choice" else ()
    widened: dict[str, object] = {"type": shared, "values": values, "labels": second.labels | first.labels}
    for name in ("many", "private", "identifies", "format"):
        widened[name] = getattr(first, name) or getattr(second, name)
    return first.model_copy(update=widened)


def _type_holding(first: FieldType, second: FieldType) -> FieldType:
    if first == second:
        return first
    if "markdown" in (first, second):
        return "markdown"
    if {first, second} == {"integer", "number"}:
        return "number"
    return "text"


def _labelled(kind_id: str, kind: Kind) -> Kind:
    label = kind.label or label_for(kind_id)
    fields = {}
    for name, spec in kind.fields.items():
        fields[name] = spec.model_copy(update={"label": spec.label or label_for(name)})
    return kind.model_copy(update={"label": label, "plural": kind.plural or plural_of(label), "fields": fields})
