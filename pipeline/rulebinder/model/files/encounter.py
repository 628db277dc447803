"""An encounter: a cast, and the turns that they take."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from rulebinder.model.files.builds import Build
from rulebinder.model.files.mechanics import Given
from rulebinder.model.files.record import Record, Text, as_list

MAX_CAST = 50
MAX_TURNS = 2000
MAX_ROUND = 1_000_000

Texts = Annotated[tuple[Text, ...], BeforeValidator(as_list, json_schema_input_type=list[Text] | Text)]


class CastMember(Record):
    """Someone who takes part. Give `build` or `entry`, or neither if the game has plain members."""

    name: Text = ""
    """What readers see. By default, the name of the build, or else the member's id."""
    build: Text | Build | None = None
    """The id of a file in builds/, or a build written out. Creation rules are not applied."""
    entry: Text = ""
    """An entry to play, as `kind:id`."""
    side: Text = ""
    """Members with the same side are allies."""
    extras: Texts = Field((), alias="with")
    """Further entries that it holds."""
    state: Given = {}
    """Where it differs from the start of an encounter."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.build and self.entry:
            raise ValueError("give 'build' or 'entry', not both.")
        return self


def _plain_if_blank(member: Any) -> Any:
    return {} if member is None else member


Cast = Annotated[
    dict[Text, Annotated[CastMember, BeforeValidator(_plain_if_blank, json_schema_input_type=CastMember | None)]],
    Field(max_length=MAX_CAST),
]


class EncounterTurn(Record):
    """One thing that happens. Give exactly one of `do`, `set`, `join` and `leave`."""

    who: Text = ""
    """The member that it is about. An action with no `who` applies to the whole cast."""
    do: Text = ""
    """The action."""
    against: Texts = ()
    """The target, friend or foe, or a list of them."""
    inputs: Given = {}
    """What the player chooses."""
    dice: Texts = ()
    """The faces, in the order rolled."""
    set: Given | None = None
    """A change by hand to the state of `who`."""
    join: Cast | None = None
    """Members who arrive now."""
    leave: bool = False
    """Whether `who` leaves the cast."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        is_given = [self.do != "", self.set is not None, self.join is not None, self.leave]
        if is_given.count(True) != 1:
            raise ValueError("give exactly one of do, set, join and leave.")
        if (self.set is not None or self.leave) and not self.who:
            raise ValueError("'set' and 'leave' need 'who'.")
        if not self.do and (self.against or self.inputs or self.dice):
            raise ValueError("'against', 'inputs' and 'dice' go with 'do'.")
        return self


class Encounter(Record):
    """A YAML file in encounters/, or one that the play page saved."""

    name: Text = ""
    """What it is called."""
    shows: Texts = ()
    """Entries, as `kind:id`, whose pages show it. Each must change something in it."""
    cast: Cast
    """The members, by id."""
    round: Annotated[int, Field(ge=1, le=MAX_ROUND)] = 1
    """The round that it starts in, if it takes up a fight that was under way."""
    acted: Texts = ()
    """The members who have had their turn in that round."""
    turns: Annotated[tuple[EncounterTurn, ...], Field(max_length=MAX_TURNS)] = ()
    """What happens, in order."""
    expect: dict[Text, Given] = {}
    """For some members, some of their state after the last turn."""
