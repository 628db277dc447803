"""notation.yaml."""

from typing import Self

from pydantic import model_validator

from rulebinder.model.files.record import Id, Record


class NotationFile(Record):
    """notation.yaml: names a game's two notations, and the table that relates them."""

    kind: Id
    """The kind whose entries are the table's rows. A row's name is the term in the long notation."""
    long: Id
    """The name of the notation that the game is stored in."""
    short: Id
    """The name of the other notation, and of the field in which each row gives its short forms."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        if self.long == self.short:
            raise ValueError("'long' and 'short' need different names.")
        return self
