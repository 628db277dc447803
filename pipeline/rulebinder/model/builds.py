"""A character or creature made by a game's creation rules."""

from rulebinder.model.record import Record


class Build(Record):
    """A character or creature made by a game's creation rules."""
