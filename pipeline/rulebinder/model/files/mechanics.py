"""A game's procedures: its rolls, its sums and its creation rules."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebinder.model.files.builder import BuilderAids
from rulebinder.model.files.effects import ValueName
from rulebinder.model.files.play import PlaySection
from rulebinder.model.files.record import Id, Name, Record, Text
from rulebinder.model.files.steps import Step
from rulebinder.model.formulas.expression import Expression

Given = dict[str, Text | tuple[Text, ...] | None]
InputType = Literal["number", "flag", "choice", "entries", "text"]


def _blank_allowed(model: Any) -> BeforeValidator:
    """`name:` with nothing after it means the same as `name: {}`."""
    return BeforeValidator(lambda value: {} if value is None else value, json_schema_input_type=model | None)


class Input(Record):
    """Something that a player supplies. In formulas, each '-' in its id is '_'."""

    type: InputType = "number"
    """What it holds. `entries` is a list of the game's entries."""
    label: Text = ""
    """What readers see. By default, the input's id."""
    default: Text | tuple[Text, ...] | None = None
    """Its value when left out. By default zero, false, empty, or the first choice."""
    example: Text | tuple[Text, ...] | None = None
    """Its value in an entry's example, and in an example block that leaves it out."""
    min: int | None = None
    """For `number`: the smallest value allowed."""
    max: int | None = None
    """For `number`: the largest value allowed."""
    rule: Text = ""
    """For `number`: the rule to quote when the value is out of range."""
    values: tuple[Id, ...] = ()
    """For `choice`: the values allowed."""
    labels: dict[str, Text] = {}
    """For `choice`: words for its values."""
    of: Text = ""
    """For `entries`: a filter for those allowed, such as `kind:move`."""
    offer: Text = ""
    """For `entries`: a filter for those that the page offers, besides any that can change the result."""
    side: ValueName = "own"
    """For `entries`: who holds them. Formulas know by this name the ids of all that is in force on that side."""
    many: bool = False
    """For `text`: whether it holds a list."""
    folded: bool = False
    """Whether its control is folded away until it is used."""
    shown_when: Expression | None = None
    """A formula of the inputs that must hold for its control to appear."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.type == "choice") != bool(self.values):
            raise ValueError("'type: choice' and 'values' go together, as in values: [near, far].")
        if (self.type == "entries") != bool(self.of):
            raise ValueError("'type: entries' and 'of' go together, as in of: 'kind:move'.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("'min' is above 'max'.")
        return self


class Outcome(Record):
    """A named result."""

    label: Text = ""
    """What readers see. By default, the outcome's id."""
    when: Expression | None = None
    """A formula that must hold. The first outcome that holds is the result; the last needs none."""


class Result(Record):
    """A result that is a number."""

    value: Expression
    """Its formula."""
    label: Name
    """What it counts, such as `Damage dealt`."""
    nouns: tuple[Name, Name] | None = None
    """The words for one and for many, such as [hit, hits]. The page then speaks of "at least 1 hit"."""


class OddsTable(Record):
    """How to compute a table of percentages. Each heading's first number is the value of an input."""

    rows: Id
    """The input that changes from row to row."""
    columns: Id
    """The input that changes from column to column."""
    figures: Annotated[tuple[tuple[Text, ...], ...], Field(min_length=1)]
    """For each percentage in a cell, the outcomes that it adds up."""


class Procedure(Record):
    """A roll or a sum if it has `outcomes` or a `result`, creation rules if it has a `sheet`, or else shared steps."""

    name: Text = ""
    """What readers see. By default, the procedure's id."""
    explains: tuple[Text, ...] = ()
    """The entries, as `kind:id`, whose pages show it."""
    inputs: dict[Id, Annotated[Input, _blank_allowed(Input)]] = {}
    """What a player supplies."""
    steps: tuple[Step, ...] = ()
    """What happens, in order."""
    outcomes: dict[Id, Annotated[Outcome, _blank_allowed(Outcome)]] = {}
    """Its named results."""
    result: Result | None = None
    """Its result, if that is a number."""
    sheet: dict[ValueName, Name] = {}
    """For creation rules: the values that a build's sheet shows, with their labels. One that is false is left off."""
    checks: Text = ""
    """For creation rules: a filter for entries to check like builds. Their fields fill the inputs of the same name."""
    builder: dict[Id, BuilderAids] = {}
    """For creation rules: by input, what their page shows to help a player choose."""
    showcase: dict[str, Given | None] = {}
    """Entries, as `kind:id`, whose example is this procedure, each with the inputs that show it at work."""
    tables: dict[Id, OddsTable] = {}
    """Tables whose percentages must agree with this procedure's odds."""

    @model_validator(mode="after")
    def _ends_one_way(self) -> Self:
        endings = [ending for ending in (self.outcomes, self.result, self.sheet) if ending]
        if len(endings) > 1:
            raise ValueError("give only one of outcomes, result and sheet.")
        if self.builder and not self.sheet:
            raise ValueError("'builder' is for creation rules, which have a 'sheet'.")
        if any(outcome.when is None for outcome in list(self.outcomes.values())[:-1]):
            raise ValueError("every outcome but the last needs 'when'.")
        return self


class KindMechanics(Record):
    """How the entries of one kind behave when a side holds them."""

    brings: Text = ""
    """A `ref` field that names other entries which come into force with this one."""
    blocks: Text = ""
    """A `ref` field that names entries which this one keeps out of force."""
    stacks: bool = True
    """Whether a second copy counts."""
    needs_effects: bool = False
    """Whether each entry must have `effects`, bring or block something, or state its `handling`."""


class Proofread(Record):
    """An entry's numbers when its effects were last compared with the source."""

    effects: tuple[int, ...]
    """The numbers in its effects, in order."""
    text: tuple[int, ...] = ()
    """The numbers in its text, in order."""


class MechanicsFile(Record):
    """A YAML file in procedures/."""

    procedures: dict[Id, Procedure] = {}
    """Procedures by id."""
    kinds: dict[Id, KindMechanics] = {}
    """How the entries of each kind behave."""
    proofread: dict[str, Proofread] = {}
    """By `kind:id`, the numbers that an entry keeps unless it is marked `changed`."""
    play: PlaySection | None = None
    """What a member of the cast keeps track of in an encounter, and what changes it."""
