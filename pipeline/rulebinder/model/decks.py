"""Named decks, and how a kind's cards are laid out."""

from rulebinder.model.record import Record, Text


class Deck(Record):
    """A named choice of cards."""

    title: Text = ""
    """What the deck is called."""
    filter: Text = ""
    """Which cards it holds, such as `kind:spell cost<=2`."""


class CardLayout(Record):
    """How a kind's cards are laid out."""
