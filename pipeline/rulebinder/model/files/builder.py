"""The `builder` key of creation rules: what their page shows beside an input. None of it makes a build illegal."""

from typing import Annotated

from pydantic import Field

from rulebinder.model.files.record import Name, Record, Text
from rulebinder.model.formulas.expression import Expression

# The most cards that a draw may take.
_LARGEST_HAND = 100


class BuilderBudget(Record):
    """Something to spend. Its formulas use the values as they stand after the last step."""

    label: Name
    """What is spent, such as `Points`."""
    spent: Expression
    """A formula for how much has been spent."""
    limit: Expression
    """A formula for how much there is."""


class BuilderAids(Record):
    """What the builder shows for one input."""

    budgets: tuple[BuilderBudget, ...] = ()
    """What it spends, besides its count, which the page takes from a rule such as `len(cards) != 20`."""
    suggest: Text = ""
    """For `text`: a filter for entries whose names the page suggests. Players may still type anything."""
    curve: Text = ""
    """For `entries`: a field, such as `cost`. A chart shows how many of the chosen entries have each value."""
    hand: Annotated[int, Field(ge=1, le=_LARGEST_HAND)] | None = None
    """For `entries`: how many of the chosen entries a sample hand has."""
