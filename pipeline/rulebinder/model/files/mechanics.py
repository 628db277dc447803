"""A game's procedures: its rolls, its sums and its creation rules."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebinder.model.files.effects import ValueName
from rulebinder.model.files.record import Id, Name, Record, Text
from rulebinder.model.formulas.expression import Expression

Given = dict[str, Text | tuple[Text, ...] | None]
InputType = Literal["number", "flag", "choice", "entries", "text"]

# What may stand beside each verb of a step, apart from `when`.
_STEP_KEYS = {
    "let": {"modified_by", "say"},
    "roll": {"sides", "tally", "reroll", "keep_highest", "keep_lowest", "say"},
    "for_each": {"steps"},
    "refuse": set(),
    "again": set(),
    "do": set(),
    "say": set(),
}
_NEEDED_KEYS = {"roll": ("sides", "tally"), "for_each": ("steps",), "again": ("when",)}


_DICE = re.compile(r"([0-9]*)[dD]([0-9]+)")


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


class Step(Record):
    """One step. It starts with one of `let`, `roll`, `for_each`, `refuse`, `again`, `do` and `say`."""

    let: Annotated[dict[ValueName, Expression], Field(min_length=1)] | None = None
    """Names, each with the formula for its value."""
    modified_by: ValueName | None = None
    """For `let`: the side whose effects change these values. The step is then told only if one did."""
    roll: Expression | None = None
    """The dice to roll, such as 2d6; or a formula for how many, with `sides`."""
    sides: Expression | None = None
    """For `roll`: the number of sides on each die."""
    tally: Annotated[dict[ValueName, Expression], Field(min_length=1)] | None = None
    """For `roll`: names, each with a formula of `face` to add up over the dice. True counts as 1."""
    reroll: Expression | None = None
    """For `roll`: a formula of `face` for the dice that are rolled once more."""
    keep_highest: Expression | None = None
    """For `roll`: how many of the highest dice count."""
    keep_lowest: Expression | None = None
    """For `roll`: how many of the lowest dice count."""
    for_each: ValueName | None = None
    """A side. `steps` are taken for each entry in force on it, whose fields are `entry.FIELD`."""
    steps: tuple["Step", ...] | None = None
    """For `for_each`: the steps to repeat."""
    refuse: Name | None = None
    """The rule that the inputs break if `when` holds."""
    again: Name | None = None
    """Why the procedure starts over if `when` holds."""
    do: Id | None = None
    """Another procedure, whose inputs and steps are taken in here."""
    say: Name | None = None
    """A line of the account. It may hold [[links]], {formula}, {formula|die|dice} and {entry}."""
    when: Expression | None = None
    """A formula that must hold for the step to be taken."""

    @model_validator(mode="before")
    @classmethod
    def _reads_dice_notation(cls, data: Any) -> Any:
        if isinstance(data, dict) and "sides" not in data and (dice := _DICE.fullmatch(str(data.get("roll")))):
            return data | {"roll": dice[1] or "1", "sides": dice[2]}
        return data

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        given = self.model_fields_set
        if given.isdisjoint(_STEP_KEYS):
            raise ValueError(f"a step starts with one of {', '.join(_STEP_KEYS)}.")
        allowed = _STEP_KEYS[self.verb] | ({"do"} if self.do else {self.verb, "when"})
        if strays := sorted(given - allowed):
            raise ValueError(f"'{strays[0]}' does not go with '{self.verb}'. Start a new step with '- '.")
        if lacking := [key for key in _NEEDED_KEYS.get(self.verb, ()) if key not in given]:
            raise ValueError(f"a '{self.verb}' step needs '{lacking[0]}'.")
        if self.keep_highest and self.keep_lowest:
            raise ValueError("give keep_highest or keep_lowest, not both.")
        return self

    @property
    def verb(self) -> str:
        return next(verb for verb in _STEP_KEYS if verb in self.model_fields_set)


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
    showcase: dict[str, Given | None] = {}
    """Entries, as `kind:id`, whose example is this procedure, each with the inputs that show it at work."""
    tables: dict[Id, OddsTable] = {}
    """Tables whose percentages must agree with this procedure's odds."""

    @model_validator(mode="after")
    def _ends_one_way(self) -> Self:
        if sum(map(bool, (self.outcomes, self.result, self.sheet))) > 1:
            raise ValueError("give only one of outcomes, result and sheet.")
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
