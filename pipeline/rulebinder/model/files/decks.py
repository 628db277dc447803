"""Named decks, and how a kind's cards are laid out."""

from typing import Literal

from rulebinder.model.files.record import Colour, Id, Record, Text

Border = Literal["solid", "double", "blocks", "beads", "ladder", "corners"]


class Deck(Record):
    """A named choice of cards. With neither `filter` nor `cards`, it holds every card."""

    title: Text = ""
    """What the deck is called. By default, its id."""
    description: Text = ""
    """A line about the deck."""
    filter: Text = ""
    """Which cards it holds, such as `kind:spell cost<=2`."""
    cards: tuple[Text, ...] = ()
    """Cards by id, as `ember` or `spell:ember`, added to the filter's. `ember=3` sets the number of copies."""
    notation: Text = ""
    """The notation to print it in, for a game that has several."""


class CardLook(Record):
    """What tells one group's cards from the rest of their kind."""

    colour: Colour | None = None
    """Its colour, such as "#aa3300", in quotes."""
    icon: Id | None = None
    """The name of a Material Design icon, such as `sword`."""
    border: Border | None = None
    """The pattern of its frame."""


class CardLayout(Record):
    """How a kind's cards are laid out."""

    badge: Text | None = None
    """The field shown large under the name. By default `cost`, or else the first number; "" for none."""
    tags: tuple[Text, ...] = ()
    """Fields whose values are listed above the text without a label, such as keywords."""
    brackets: dict[Text, tuple[Text, ...]] = {}
    """For a field in `tags`, or one of its values as `field:value`: the fields that follow it in brackets."""
    reminders: tuple[Text, ...] = ()
    """Fields of type `ref` whose entries' text is repeated, in italics, at the foot of the card."""
    border: Border | None = None
    """The pattern of the frame, which tells kinds apart in black and white. By default, each kind gets its own."""
    groups: dict[Text, CardLook] = {}
    """A look for each value of the kind's `group_by` field."""
    text_defined_by: Text = ""
    """The entry, as `kind:id`, whose `position` says whether the text goes above or below the picture."""
    template: Text = ""
    """A Typst file in the game folder that draws the face, and perhaps the back."""
