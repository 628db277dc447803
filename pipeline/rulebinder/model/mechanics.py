"""A game's procedures and creation rules."""

from rulebinder.model.record import Record


class MechanicsFile(Record):
    """A game's procedures and creation rules."""
