"""An `example` block in a chapter."""

from pydantic import Field

from rulebinder.model.files.mechanics import Given
from rulebinder.model.files.record import Id, Record, Text


class Expectation(Record):
    """What an example must give, or `validate` fails."""

    outcome: Text | None = None
    """The result of the example's dice."""
    values: dict[str, Text] = {}
    """Named values after the example's dice."""
    odds: dict[str, Text] = {}
    """Chances by outcome, each a fraction such as 65/81 or a percentage such as 80.2%."""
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
    dice: tuple[int, ...] | None = None
    """The faces that it starts with, in the order rolled. A roll's rerolls follow all of its first faces."""
    compare: Text = ""
    """An entry among the inputs, as `kind:id`. The odds are shown with and without it."""
    expect: Expectation = Field(default_factory=Expectation)
    """What it must give."""
