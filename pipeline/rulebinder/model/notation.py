"""The notations that a game's cards are written in."""

from rulebinder.model.record import Record


class NotationFile(Record):
    """The notations that a game's cards are written in."""
