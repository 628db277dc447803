"""The building blocks of every file's model.

The YAML reader hands over each scalar as the string that was typed, and the types here decide what it means.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, WithJsonSchema, model_validator

from rulebinder.model.findings import Place
from rulebinder.model.text.names import is_id, slug

T = TypeVar("T")

SCALAR_TYPES = ["string", "number", "boolean"]
_COLOUR = "^#[0-9a-fA-F]{6}$"


def _check_id(text: str) -> str:
    if not is_id(text):
        raise ValueError(f"an id holds lower-case letters, digits, '-' and '_'. Did you mean '{slug(text)}'?")
    return text


def _check_filled(text: str) -> str:
    if not text.strip():
        raise ValueError("it cannot be empty.")
    return text.strip()


def _check_colour(text: str) -> str:
    if not re.fullmatch(_COLOUR, text):
        raise ValueError('write a colour as "#aa3300", in quotes.')
    return text


# An editor reads `007` as a number and `true` as a boolean; for us both are text, so the schema allows them.
Text = Annotated[str, WithJsonSchema({"type": SCALAR_TYPES})]
Name = Annotated[str, AfterValidator(_check_filled), WithJsonSchema({"type": SCALAR_TYPES, "pattern": r"\S"})]
Colour = Annotated[str, AfterValidator(_check_colour), WithJsonSchema({"type": "string", "pattern": _COLOUR})]
Id = Annotated[
    str,
    AfterValidator(_check_id),
    WithJsonSchema({"type": ["string", "integer"], "pattern": r"^[a-z0-9\u00df-\uffff][a-z0-9_\u00df-\uffff-]*$"}),
]


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def without_blanks(data: Any, known: Container[str]) -> Any:
    """A known key with nothing after it counts as left out. An unknown one stays, to be reported."""
    if not isinstance(data, dict) or None not in data.values():
        return data
    return {key: value for key, value in data.items() if value is not None or key not in known}


class Record(BaseModel):
    """An immutable mapping that refuses unknown keys. A field's docstring is its description in the JSON Schema."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        return without_blanks(data, cls.model_fields)


@dataclass(frozen=True, slots=True)
class Placed(Generic[T]):
    """A value and where it was written."""

    value: T
    place: Place
