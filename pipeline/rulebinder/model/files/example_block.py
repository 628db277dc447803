"""An `example` block in a chapter."""

from pydantic import Field

from rulebinder.model.files.mechanics import Given
from rulebinder.model.files.record import Id, Record, Text
from rulebinder.model.formulas.bounds import BoundsText


class Expectation(Record):
    """What an example must give, or `validate` fails."""

    outcome: Text | None = None
    """The result of the example's dice."""
    values: dict[str, Text] = {}
    """Named values after the example's dice."""
    odds: dict[str, BoundsText] = {}
    """Chances by outcome, or by a range of results such as `1..`. Each is like 65/81, 80.2% or 60%..80%."""
    average: BoundsText | None = None
    """The average result: a figure such as 3.5, or a range such as 3..4."""
    refused: bool = False
    """Whether the inputs break a rule."""


class ExampleBlock(Record):
    """An `example` block in a chapter."""

    procedure: Id
    """The procedure to run."""
    title: Text = ""
    """Its heading. By default, the procedure's name."""
    inputs: Given = {}
    """The values that it starts with."""
    dice: tuple[Text, ...] | None = None
    """The faces or cards that it starts with, in order. A roll's rerolls and extra dice follow its first faces."""
    compare: Text = ""
    """An entry among the inputs, as `kind:id`. The odds are shown with and without it."""
    expect: Expectation = Field(default_factory=Expectation)
    """What it must give."""
