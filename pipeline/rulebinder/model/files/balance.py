"""balance.yaml: what a game's cards should cost, and the figures that must not drift."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from rulebinder.model.files.mechanics import Given
from rulebinder.model.files.record import SCALAR_TYPES, Id, Name, Record, Text, as_list
from rulebinder.model.formulas.bounds import BoundsText

# Fitting a curve takes time that grows with the square of this, and no card has so many numbers.
MOST_FIGURES = 20

Names = Annotated[
    tuple[Name, ...],
    BeforeValidator(as_list),
    WithJsonSchema({"type": [*SCALAR_TYPES, "array"], "items": {"type": SCALAR_TYPES}}),
]


class CurveSettings(Record):
    """Which figures of a card its price pays for."""

    price: Name
    """The field that says what a card costs."""
    buys: Names
    """The fields of which more is better, such as [attack, health]."""
    drawbacks: Names = ()
    """The fields of which less is better, such as upkeep."""
    kind: Id | None = None
    """The kind of card. By default, the curve's own name."""
    of: Text = ""
    """A filter, if the curve is for only some cards of that kind."""
    tolerance: Annotated[float, Field(ge=0.001, allow_inf_nan=False)] | None = None
    """How far a price may be from the curve before it is reported. By default this is worked out from the cards."""
    same: Names | None = None
    """The fields that two cards must share, as well as their text, for one to outclass the other."""

    @model_validator(mode="after")
    def _has_distinct_figures(self) -> Self:
        names = [self.price, *self.buys, *self.drawbacks]
        if not self.buys:
            raise ValueError("'buys' needs at least one field, as in buys: [attack, health].")
        if len(names) > MOST_FIGURES:
            raise ValueError(f"a curve can have at most {MOST_FIGURES} figures.")
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"'{name}' is named twice. A field is the price, bought, or a drawback.")
        return self


class GainSettings(Record):
    """What each of some entries adds to a roll, for each point of its price."""

    title: Text = ""
    """Its heading in the report. By default, its name."""
    description: Text = ""
    """A line under the heading, such as what the situations have in common."""
    of: Name
    """A filter. The entries that pass it and have effects are compared."""
    price: Name
    """The field that says what an entry costs."""
    procedure: Id
    """The roll that they change."""
    input: Text = ""
    """The input that each entry is added to. By default, the first one that accepts it."""
    outcome: Names = ()
    """The outcomes whose chance is measured, or results such as `1..`. By default, the average result is."""
    inputs: Given = {}
    """The inputs that every situation starts from."""
    situations: dict[Name, Given | None] = {}
    """For the name of each situation, the inputs in which it differs."""
    within: BoundsText | None = None
    """A range, such as ..0.5, that every gain for each point of price must stay in."""


class BoundSettings(Record):
    """A count of cards, or the odds of a roll, that `validate` holds to a range."""

    title: Text = ""
    """What is bounded, in your own words. By default, its name."""
    within: BoundsText
    """The range, such as 60%..80%, 10..14 or 3... Both ends are allowed."""
    count: Text | None = None
    """A filter. The copies of the cards that pass it are counted; against a percentage, their share is."""
    among: Text = ""
    """For a count: a filter for the cards to count among. By default, all of them."""
    deck: Text = ""
    """For a count: the deck to count in."""
    procedure: Id | None = None
    """The roll whose odds are bounded."""
    inputs: Given = {}
    """For a roll: its inputs."""
    outcome: Names = ()
    """For a roll: the outcomes whose chance is bounded, or results such as `1..`. By default, the average result is."""

    @model_validator(mode="after")
    def _bounds_one_thing(self) -> Self:
        if (self.count is None) == (self.procedure is None):
            raise ValueError("give either 'count', a filter for some cards, or 'procedure', a roll.")
        if self.procedure and (self.among or self.deck):
            raise ValueError("'among' and 'deck' go with 'count', not with 'procedure'.")
        if not self.procedure and (self.inputs or self.outcome):
            raise ValueError("'inputs' and 'outcome' go with 'procedure', not with 'count'.")
        return self


class BalanceFile(Record):
    """What `rulebinder balance` should look for, and the figures that `validate` holds."""

    curves: dict[Id, CurveSettings] = {}
    """For each kind of card, which figures its price pays for."""
    gains: dict[Id, GainSettings] = {}
    """Tables of what entries add to a roll, for each point of their price."""
    bounds: dict[Id, BoundSettings] = {}
    """Counts and odds that must stay in a range."""

    @property
    def procedures(self) -> set[str]:
        """The ids of those that it rolls."""
        of_gains = {gain.procedure for gain in self.gains.values()}
        return of_gains | {bound.procedure for bound in self.bounds.values() if bound.procedure}
