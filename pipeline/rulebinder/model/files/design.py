"""A card design: named boxes in real units, and how they vary from card to card."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebinder.model.files.design_values import (
    Conditions,
    Extent,
    Fill,
    FocalPoint,
    Focus,
    Length,
    Limit,
    NamedPaint,
    Offset,
    OptionalPaint,
    Padding,
    Pattern,
    Patterns,
    Points,
    Side,
)
from rulebinder.model.files.record import Id, Record, Text

# A box holds at most one of these, though `pips` may say what to repeat with `symbol`.
CONTENT_KEYS = ("text", "show", "picture", "symbol", "layout")
MOST_REPEATS = 20
# What print-on-demand services ask for.
SAFE_ZONE = Length(mm=3)


class DesignBox(Record):
    """A rectangle of the card, with a shape and perhaps something in it. Later boxes are drawn over earlier ones."""

    inside: Text = ""
    """The box that it is placed in. By default, the card."""
    after: Text = ""
    """The box that it follows, in place of the order in the file."""
    when: Conditions = ()
    """It is drawn only where all of these hold: a name such as `art`, or values such as {rarity: [rare, epic]}."""
    unless: Conditions = ()
    """It is left out where any of these holds."""
    hidden: bool = False
    """Whether to leave it out, with all that is inside it."""
    each: Text = ""
    """Repeats it for each of `stats`, `scores`, `fields` or a field's values. In it, {each} is the one at hand."""
    most: Annotated[int, Field(ge=1, le=MOST_REPEATS)] = MOST_REPEATS
    """For `each`: the most times that it is repeated."""

    left: Offset = None
    """The distance from the left edge of what it is inside. In a row, the space before it."""
    right: Offset = None
    """The distance from the right edge. In a row, the space after it."""
    top: Offset = None
    """The distance from the top edge. In a column, the space above it."""
    bottom: Offset = None
    """The distance from the bottom edge. In a column, the space below it."""
    width: Side = None
    """A length, or `fit` for that of its content. By default, all the room between `left` and `right`."""
    height: Side = None
    """A length, or `fit` for that of its content. By default, all the room between `top` and `bottom`."""
    min_width: Limit = None
    """The least that `width: fit` comes to."""
    max_width: Limit = None
    """The most that `width: fit` comes to."""
    min_height: Limit = None
    """The least that `height: fit` comes to. In a column, a box with a height gives way to text down to this."""
    max_height: Limit = None
    """The most that `height: fit` comes to."""
    optional: bool = False
    """Whether it is left out when there is no room for it."""
    padding: Padding = (Length(),) * 4
    """The space between its edge and its content: one length, two, or [top, right, bottom, left]."""
    rotate: Annotated[float, Field(ge=-360, le=360)] = 0
    """Degrees by which it is turned clockwise about its centre. Boxes inside it are not turned."""

    layout: Literal["column", "row", "wrap"] | None = None
    """Sets the boxes inside it one after another: down, across, or across on as many lines as they need."""
    gap: Extent = Length()
    """The space between the boxes of a layout, or between pips."""
    free: bool = False
    """Whether it is placed by its own distances although it is inside a layout."""

    text: Patterns = ()
    """Words, with fields in braces: "{name}". Of a list, the parts that the card has are joined by `separator`."""
    separator: Text = " · "
    """What goes between the parts of `text`."""
    show: Literal["rules", "art", "frame", "type-row", "attribute-row"] | None = None
    """`rules` is the text with all that no other box shows; it continues on further cards. `art` is the card's art."""
    picture: Pattern = ""
    """A picture in the game folder. Its path may hold a field, as in "art/frames/{faction}.png"."""
    symbol: Pattern = ""
    """One of the game's symbols, or a Material Design icon. "{icon}" is the card's own."""
    pips: Pattern = ""
    """How many times to repeat the symbol, such as "{level}"."""
    crop: bool = True
    """Whether art or a picture is cropped to fill the box. Otherwise all of it is shown."""
    focus: FocalPoint = Focus(50, 50)
    """The point of a cropped picture that is kept in view, such as `top` or `30% 20%`. A card may give its own."""

    shape: Literal["rectangle", "circle", "ellipse", "diamond", "hexagon", "shield", "banner", "burst"] = "rectangle"
    """The outline that is filled and stroked."""
    radius: Extent = Length()
    """How much a rectangle's corners are rounded. 50% makes its ends round."""
    fill: Fill = ()
    """A colour, or a list of colours that blend into each other."""
    blend: Literal["down", "across", "outward"] = "down"
    """The direction in which the colours of `fill` follow each other."""
    texture: Literal["none", "rays", "lattice", "stripes"] = "none"
    """A pattern over the fill."""
    texture_colour: OptionalPaint = None
    """The colour of the pattern. By default, a faint white."""
    stroke: OptionalPaint = None
    """The colour of the outline."""
    stroke_width: Extent = Length(mm=0.2)
    """The thickness of the outline."""
    shadow: OptionalPaint = None
    """The colour of a shadow under the shape."""
    low_ink: Literal["outline", "blank", "keep", "hide"] = "outline"
    """With --low-ink: white with an outline, white without one, as it is, or left out."""

    font: Text = "text"
    """A name from `fonts`, or a font family."""
    size: Points = 9
    """The size of its text, which shrinks if it must."""
    min_size: Points | None = None
    """The size below which shrinking is warned of. By default, and at least, 6.5pt."""
    shrink_first_to: Points | None = None
    """How far text shrinks before it takes more room: a second line, or the space of boxes that give way."""
    weight: Literal["light", "regular", "semibold", "bold", "black"] = "regular"
    """How heavy its letters are."""
    italic: bool = False
    """Whether its text slants."""
    capitals: bool = False
    """Whether its text is set in capitals."""
    letter_spacing: Extent = Length()
    """Extra space between letters."""
    colour: OptionalPaint = None
    """The colour of its text or symbol. By default, `text` from `colours`."""
    label_colour: OptionalPaint = None
    """For `rules`: the colour of labels and lines. By default, `accent`."""
    halo: OptionalPaint = None
    """The colour of a line round each letter, which keeps text readable over art."""
    align: Literal["left", "centre", "center", "right", "spread"] = "left"
    """Where its text sits, or the boxes of a row. `spread` pushes those apart."""
    valign: Literal["top", "middle", "bottom"] | None = None
    """Where its content sits from top to bottom. By default, rules and columns are at the top and the rest midway."""

    @model_validator(mode="after")
    def _holds_one_thing(self) -> Self:
        given = [key for key in CONTENT_KEYS if getattr(self, key)]
        if self.pips and given != ["symbol"]:
            given.append("pips")
        if len(given) > 1:
            raise ValueError(f"a box holds one thing, and this has both '{given[0]}' and '{given[1]}'. Use two boxes.")
        return self


def _blank_is_empty(box: Any) -> Any:
    return {} if box is None else box


Boxes = dict[Id, Annotated[DesignBox, BeforeValidator(_blank_is_empty)]]


class Changes(Record):
    colours: dict[Id, NamedPaint] = {}
    """Colours by name, for boxes to use. `text` is the colour of text that names none."""
    fonts: dict[Id, Text] = {}
    """Font families by name, for boxes to use. `text` is the font of text that names none."""
    boxes: Boxes = {}
    """The boxes of the face, by name. Keys given for a box that exists already replace only those keys."""
    back: Boxes = {}
    """The boxes of the back, by name."""


class Variant(Changes):
    """Changes for some cards. Later variants win over earlier ones."""

    when: Conditions = ()
    """It applies where all of these hold: a name such as `art`, or values such as {rarity: [rare, epic]}."""
    unless: Conditions = ()
    """It does not apply where any of these holds."""


class DesignFile(Changes):
    """A card design."""

    extends: Text = ""
    """A built-in design, or a file from the game folder, that this one changes."""
    size: Text = ""
    """The size of card that it is drawn for, and its cards' default. It is scaled for others; without this, never."""
    round: bool = False
    """Whether its cards are cut round."""
    safe_zone: Extent = SAFE_ZONE
    """How far from the cut text and symbols must stay."""
    roles: bool = True
    """Whether a card's faction gives it a colour and icon, and its flavour goes after the rules, with no box asking."""
    looks_by_name: bool = False
    """Whether a card with no faction takes from its own name the colour and icon that its kind does not give."""
    leave_out: tuple[Text, ...] = ()
    """Fields, or `text`, that are not to be printed although no box shows them."""
    variants: tuple[Variant, ...] = ()
    """Changes for some cards."""
