"""What an entry does to a roll, a cost or a limit."""

from rulebinder.model.record import Record


class Effect(Record):
    """What an entry does to a roll, a cost or a limit."""
