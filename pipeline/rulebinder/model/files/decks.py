"""Named decks, and how a kind's cards are laid out."""

from typing import Literal

from pydantic import Field

from rulebinder.model.files.record import Colour, Id, Record, Text

Border = Literal["solid", "double", "blocks", "beads", "ladder", "corners"]
Orientation = Literal["portrait", "landscape"]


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
    size: Text = ""
    """The size of all its cards: poker, bridge, tarot, mini, or one like 63x88mm. By default, each kind's own."""
    orientation: Orientation | None = None
    """Which way up all its cards are. By default, each kind's own."""


class CardLook(Record):
    """What tells one group's cards from the rest of their kind."""

    colour: Colour | None = None
    """Its colour, such as "#aa3300", in quotes."""
    icon: Id | None = None
    """The name of a Material Design icon, such as `sword`."""
    border: Border | None = None
    """The pattern of its frame."""


class Roles(Record):
    """The fields that a design gives a place of their own, where they do not have the usual names. "" is none."""

    cost: Text | None = None
    """The field that holds what the card costs."""
    stats: tuple[Text, ...] | None = None
    """The fields that are shown as large figures, in order."""
    type: Text | None = None
    """The field that says what sort of card it is."""
    faction: Text | None = None
    """The field whose value gives the card its colour."""
    rarity: Text | None = None
    """The field that says how rare the card is."""
    flavour: Text | None = None
    """The field that is printed in italics after the rules."""
    artist: Text | None = None
    """The field that credits the art."""
    icon: Text | None = None
    """The field that names the card's own icon or symbol."""
    focus: Text | None = None
    """The field that says which point of the art to keep in view, such as `top` or `30% 20%`."""


class CardLayout(Record):
    """How a kind's cards are laid out."""

    design: Text = ""
    """standard, full-art, framed, stat-block, token, or a file of your own, such as designs/hero.yaml."""
    roles: Roles = Field(default_factory=Roles)
    """Which fields a design takes for the cost, the stats and so on. By default they are found by their names."""
    round: bool | None = None
    """Whether the cards are cut round. By default, only tokens are."""
    stamp: bool = True
    """Whether each card has its id and stamp at the foot."""
    size: Text = ""
    """poker, bridge, tarot, mini, or a size like 63x88mm. By default, the design's own."""
    orientation: Orientation | None = None
    """Which way up the cards are."""
    back: Text = ""
    """The back of these cards: a picture in the game folder, or a design."""
    back_field: Text = ""
    """The field that names each card's own back. It is left off the face."""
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
