"""How a game's reference site is arranged."""

from rulebinder.model.record import Record


class SiteFile(Record):
    """How a game's reference site is arranged."""
