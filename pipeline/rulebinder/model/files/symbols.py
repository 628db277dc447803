"""Symbols, as game.yaml declares them."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema, model_validator

from rulebinder.model.files.record import Colour, Id, Record, Text, as_list

LONGEST_FORM = 40


def _check_form(form: str) -> str:
    form = form.strip()
    if not form or len(form) > LONGEST_FORM or "\n" in form:
        raise ValueError(f'write up to {LONGEST_FORM} characters on one line, in quotes, such as "{{A}}".')
    return form


def _check_name(name: str) -> str:
    if "{" in name or "}" in name:
        raise ValueError(f"write a symbol's name without braces, as '{name.strip('{}')}'.")
    return _check_form(name)


SymbolName = Annotated[str, AfterValidator(_check_name)]
Forms = Annotated[
    tuple[Annotated[str, AfterValidator(_check_form)], ...],
    BeforeValidator(as_list),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]


class Symbol(Record):
    """A small picture in text, typed as its name in braces. With no icon, picture or field, it is a lettered circle."""

    icon: Id | None = None
    """The name of a Material Design icon, such as `fire`."""
    picture: Text = ""
    """A picture in the game folder, such as `art/coin.svg`."""
    colour: Colour | None = None
    """The colour of its icon or circle, such as "#aa3300", in quotes."""
    words: Text = ""
    """What is searched for and read aloud. By default, its name."""
    typed: Forms = ()
    """Other ways to type it, such as "[action]". In these, `#` stands for any number or X, which the symbol carries."""
    figure: Text = ""
    """A number or letter that it always carries."""
    field: Text = ""
    """A field whose value it shows, taken from the entry that it is typed in."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.icon and self.picture:
            raise ValueError("give either 'icon' or 'picture'.")
        if self.figure and self.field:
            raise ValueError("give either 'figure' or 'field'.")
        return self
