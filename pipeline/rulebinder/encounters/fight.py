"""An encounter as it stands between two turns. js/encounters/fight.js is its twin."""

from dataclasses import dataclass, field, replace
from typing import Any

from rulebinder.engine.program import RunError, Values
from rulebinder.model.formulas.values import EntryValue

# A turn or a member as a saved file has it: see js/encounters/api.d.ts.
Written = dict[str, Any]

# In formulas a member is an entry of this kind, which no game can have.
_MEMBER_PREFIX = "@:"
NOBODY = ""


@dataclass(frozen=True, slots=True)
class Member:
    """`made` are the values of its creation rules, and `keys` the entries that it holds whatever its state."""

    id: str
    name: str
    side: str
    rules: str
    made: Values
    keys: tuple[str, ...]
    state: Values

    @property
    def as_value(self) -> EntryValue:
        return EntryValue(_MEMBER_PREFIX + self.id, self.name)


@dataclass
class Fight:
    """`acted` has the ids of those whose turn has started in this round."""

    cast: dict[str, Member] = field(default_factory=dict)
    round: int = 1
    acted: tuple[str, ...] = ()

    def copy(self) -> "Fight":
        """One that a turn may change. A list in the state is only ever replaced, so it can be shared."""
        cast = {member.id: replace(member, state=dict(member.state)) for member in self.cast.values()}
        return Fight(cast, self.round, self.acted)

    def member(self, member_id: str) -> Member:
        if member_id not in self.cast:
            raise RunError(f"Nobody in the cast is called '{member_id}'.")
        return self.cast[member_id]

    def note_turn(self, member: Member) -> None:
        """A second turn for anyone begins the next round."""
        if member.id in self.acted:
            self.round += 1
            self.acted = ()
        self.acted += (member.id,)

    def unused_id(self, stem: str) -> tuple[str, int]:
        """The id for one more of something, and which copy it is."""
        member_id = stem
        copy = 1
        while member_id in self.cast:
            copy += 1
            member_id = f"{stem}-{copy}"
        return member_id, copy


def is_member(value: Any) -> bool:
    return isinstance(value, EntryValue) and value.key.startswith(_MEMBER_PREFIX)


def as_items(value: Any) -> list[Any]:
    """A list as it is, one thing as a list of one, and nobody as none."""
    if isinstance(value, list):
        return value
    return [] if value == NOBODY else [value]


def as_plain(value: Any) -> Any:
    """As a saved file has it: a member's id, and an entry's key."""
    if isinstance(value, list):
        return [as_plain(item) for item in value]
    if isinstance(value, EntryValue):
        return str(value) if is_member(value) else value.key
    return value


def state_of(fight: Fight) -> dict[str, Written]:
    states = {}
    for member in fight.cast.values():
        states[member.id] = {name: as_plain(value) for name, value in member.state.items()}
    return states
