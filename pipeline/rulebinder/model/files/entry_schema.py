"""The model of one kind's entries, built from its declared fields."""

import math
import re
from collections.abc import Container
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    TypeAdapter,
    WithJsonSchema,
    with_config,
)
from pydantic_core import PydanticCustomError
from typing_extensions import TypedDict

from rulebinder.model.files.content import Facts, Source
from rulebinder.model.files.effects import Effect
from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.files.record import Id, Name, Text, as_list
from rulebinder.model.findings import did_you_mean
from rulebinder.model.formulas.amount import VariableAmount

MAX_QUANTITY = 1000
_MOST_CHOICES_LISTED = 12


def _one_or_many(item: Any) -> Any:
    return Annotated[tuple[item, ...], BeforeValidator(as_list, json_schema_input_type=list[item] | item)]


_BUILT_IN: dict[str, tuple[Any, str]] = {
    "id": (Id, "Unique within its kind. By default, the name in lower case with hyphens."),
    "name": (Name, "What the entry is called. Leave it out to lay fields over an extracted entry with this id."),
    "text": (Text, "The rule, in Markdown. [[Name]], [[kind:id]] and [[kind:id|words]] are links."),
    "aliases": (_one_or_many(Text), "Other names for it. Links and search accept them."),
    "search_terms": (_one_or_many(Text), "Words that a player who forgot the name might look for it by."),
    "former_ids": (_one_or_many(Id), "Ids that it had before. Their pages forward to this one."),
    "quantity": (Annotated[int, Field(ge=0, le=MAX_QUANTITY)], "Copies in a deck. 1 by default."),
    "art": (Text, "A picture for its card: a path inside the game folder."),
    "effects": (tuple[Effect, ...], "What it does to rolls, costs and limits."),
    "handling": (Literal["narrative", "turn-by-turn"], "Why an entry has no effects as data."),
    "source": (Source, "Where it was read from."),
    "facts": (Facts, "What `extract` kept of the source's text."),
    "written_from": (Text, "The hash of the source's text that `text` was written from."),
    "excuses": (dict[str, Name], "Numbers or names in which `text` rightly differs from the source, with reasons."),
    "changed": (Name, "Why this deliberately differs from the source."),
}


def entry_model(kind: Kind, only: Container[str] | None = None) -> Any:
    """A TypedDict with no required key: an entry is complete only once its layers are put together.

    One with `only` the keys in use accepts the same entries, and is much quicker to build.
    """
    described = dict(_BUILT_IN)
    for name, spec in kind.fields.items():
        described[name] = (_field_type(spec), spec.description or spec.label)
    for spelling, name in field_spellings(kind).items():
        described[spelling] = described[name]
    keys: dict[str, Any] = {}
    for name, (value_type, description) in described.items():
        if only is None:
            keys[name] = Annotated[value_type, Field(description=description)]
        elif name in only:
            keys[name] = value_type
    return with_config(ConfigDict(extra="forbid"))(TypedDict("Entry", keys, total=False))  # type: ignore[operator]


def field_spellings(kind: Kind) -> dict[str, str]:
    """The other keys that the kind's fields may be written under, each with the field's own name."""
    spellings = {}
    for name, spec in kind.fields.items():
        aliases = list(spec.aliases)
        if kind.aliases_from and spec.defined_by:
            aliases.append(spec.label)
        for alias in aliases:
            for spelling in (alias, alias.lower(), alias.upper()):
                if spelling not in kind.fields and spelling not in _BUILT_IN:
                    spellings[spelling] = name
    return spellings


def entries_adapter(kind: Kind, only: Container[str] | None = None) -> TypeAdapter[list[dict[str, Any]]]:
    for shared in (Effect, Source, Facts):
        shared.model_rebuild()  # Once, or else pydantic works each out again for every kind.
    return TypeAdapter(list[entry_model(kind, only)])  # type: ignore[misc, arg-type]


def _field_type(spec: FieldSpec) -> Any:
    item = _item_type(spec)
    return _one_or_many(item) if spec.many else item


def _item_type(spec: FieldSpec) -> Any:
    low, high = _plain_bound(spec.min), _plain_bound(spec.max)
    lowest_whole = None if low is None else math.ceil(low)
    highest_whole = None if high is None else math.floor(high)
    whole = Annotated[int, Field(ge=lowest_whole, le=highest_whole)]
    match spec.type:
        case "integer":
            return whole
        case "number":
            return Annotated[float, Field(ge=low, le=high, allow_inf_nan=False)]
        case "boolean":
            return Annotated[bool, WithJsonSchema({"enum": [True, False, "yes", "no"]})]
        case "choice":
            return _choice(spec.values)
        case "amount":
            forms = Annotated[whole, Tag("fixed")] | Annotated[VariableAmount, Tag("variable")]
            return Annotated[forms, Discriminator(lambda value: "variable" if isinstance(value, dict) else "fixed")]
    return Text


def _plain_bound(bound: float | None) -> float | None:
    """A whole bound as an int, so that a schema says 3 and not 3.0."""
    if bound is not None and bound.is_integer():
        return int(bound)
    return bound


def _choice(values: tuple[str, ...]) -> Any:
    spelled = {value.casefold(): value for value in values} | {value: value for value in values}

    def pick(typed: str) -> str:
        value = spelled.get(typed, spelled.get(typed.strip().casefold()))
        if value is None:
            listed = ", ".join(values[:_MOST_CHOICES_LISTED])
            if len(values) > _MOST_CHOICES_LISTED:
                listed += ", …"
            advice = f"must be one of {listed}; not '{typed}'.{did_you_mean(typed, values)}"
            raise PydanticCustomError("bad_choice", "{advice}", {"advice": advice})
        return value

    return Annotated[str, AfterValidator(pick), WithJsonSchema(choice_schema(values))]


def choice_schema(values: tuple[str, ...]) -> dict[str, Any]:
    """The enum gives editors their completions; the pattern lets other letter cases through."""
    # An editor reads `3` as a number. It holds fifteen digits exactly.
    numbers = [int(value) for value in values if re.fullmatch(r"-?\d{1,15}", value, re.ASCII)]
    any_case = "|".join("".join(map(_either_case, value)) for value in values)
    return {"anyOf": [{"enum": [*values, *numbers]}, {"type": "string", "pattern": f"^(?:{any_case})$"}]}


def _either_case(character: str) -> str:
    if character.lower() != character.upper():
        return f"[{character.lower()}{character.upper()}]"
    return "\\" + character if character in r"\^$.|?*+()[]{}" else character
