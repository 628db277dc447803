"""game.yaml."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebinder.model.files.decks import Deck
from rulebinder.model.files.kinds import Kind, KindId
from rulebinder.model.files.language import ENGLISH, Language
from rulebinder.model.files.record import Id, Name, Record, Text
from rulebinder.model.files.symbols import Symbol, SymbolName
from rulebinder.model.files.withdrawals import Withdrawals
from rulebinder.model.formulas.expression import Expression

FORMAT = 1


def _blank_is_plain(kind: Any) -> Any:
    return {} if kind is None else kind


Kinds = dict[KindId, Annotated[Kind, BeforeValidator(_blank_is_plain)]]
Symbols = dict[SymbolName, Annotated[Symbol, BeforeValidator(_blank_is_plain)]]


class Permission(Record):
    """Limits which fields an entry may use, by a list on the entry that defines each field (its `defined_by`)."""

    listed_in: Text
    """The list on the defining entry. Where that is absent, the field is allowed everywhere."""
    value_of: Text
    """The field of the checked entry whose value must be in that list."""


class Constraint(Record):
    """A rule of the game that `validate` enforces. Give `require` or `fields_allowed`."""

    kind: Id
    """The kind of entry that it applies to."""
    when: Expression = "true"
    """A formula over the entry's fields; the rule applies where it is true."""
    require: Expression | None = None
    """A formula over the entry's fields that must be true."""
    fields_allowed: Permission | None = None
    """A table of which fields go on which entries."""
    message: Name
    """The rule, in words."""

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if (self.require is None) == (self.fields_allowed is None):
            raise ValueError("give either 'require' or 'fields_allowed'.")
        return self


class Waiver(Record):
    """A finding that is known and accepted."""

    code: Id
    """The finding's code."""
    entry: Text = ""
    """The entry that it is about, as `kind:id`. Without this, every finding with the code is waived."""
    containing: Text = ""
    """Words that the finding's message must hold."""
    reason: Name
    """Why it is accepted."""


class GameConfig(Record):
    """game.yaml: what a game is called, and what its entries look like."""

    format: Annotated[int, Field(ge=1, le=FORMAT)]
    """The version of the game folder format."""
    id: Id
    """The game's name in addresses and file names."""
    title: Name
    """The game's name for readers."""
    description: Text = ""
    """One line about the game."""
    credit: Text = ""
    """Who made the game. Shown on the site and on printed decks."""
    licence: Text = ""
    """The terms for the game's content."""
    extends: Id | None = None
    """The id of a game that this one adds to, changes or translates. It is never a path."""
    withdraws: Withdrawals = Field(default_factory=Withdrawals)
    """What this game leaves out of the one that it extends."""
    language: Language = ENGLISH
    """The language of the game's own words, such as `de` or `pt-BR`. By default its base's, or else English."""
    kinds: Kinds = {}
    """The sorts of entry, by id."""
    symbols: Symbols = {}
    """Small pictures that text and fields may hold, by name: `fire` is typed {fire}."""
    back: Text = ""
    """The back of every card: a picture in the game folder, or a design."""
    decks: dict[Id, Deck] = {}
    """Named choices of cards, by id."""
    constraints: dict[Id, Constraint] = {}
    """Rules that entries must obey, by id."""
    waivers: tuple[Waiver, ...] = ()
    """Findings that `validate` should let pass."""
