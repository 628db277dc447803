"""The `play` key of a file in procedures/: the state of a cast, the actions that change it, and what entries do."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rulebinder.model.files.effects import ValueName
from rulebinder.model.files.record import Id, Name, Record, Text, as_list
from rulebinder.model.formulas.expression import parse_expression

SlotType = Literal["number", "flag", "choice", "entries", "member", "members", "numbers"]
VERBS = ("let", "set", "add", "remove", "refuse", "ask", "do", "run", "join", "for_each")


def _checked(source: str) -> str:
    parse_expression(source, dotted=True)
    return source


Formula = Annotated[Text, AfterValidator(_checked)]
Formulas = Annotated[tuple[Formula, ...], BeforeValidator(as_list, json_schema_input_type=list[Text] | Text)]


class Picking(Record):
    """A list that is picked out of others."""

    sources: Formulas = Field(alias="from")
    """A formula or several. Their lists are joined, and nobody is left out."""
    where: Formula = "true"
    """A formula that must hold for an item, which it calls `it`."""
    first: Formula | None = None
    """How many to keep at most."""


Worked = Formula | Picking


class PlayStep(Record):
    """Something that happens in a turn. Give one verb, or else only `say` or `steps`."""

    when: Formula = "true"
    """A formula that must hold. In a `for_each`, it is tried for each item."""
    let: dict[ValueName, Worked] = {}
    """Names for values. They last until the turn ends."""
    set: dict[Text, Worked] = {}
    """New values for state, as in `target.health: 3`."""
    add: dict[Text, Worked] = {}
    """What to add to a number or a list of state. A number stops at its limits."""
    remove: dict[Text, Worked] = {}
    """What to take from a number or a list of state."""
    refuse: Text = ""
    """The rule that the turn breaks."""
    ask: Text = ""
    """A prompt for the players' own judgement."""
    offer: Id | None = None
    """For `ask`: an action that the page offers beside it, for `me` or for the whole cast."""
    do: Id | None = None
    """An event: its own steps are taken, and then the reactions of the entries in force."""
    members: Worked | None = Field(None, alias="for")
    """For `do`: the member or members that it happens to, each of whom is then `me`. By default, `me`."""
    entries: Worked | None = None
    """For `do`: the entries that react, in place of those in force."""
    run: Id | None = None
    """A procedure to play. Its values are then `roll.NAME`, and its result is `roll.outcome`."""
    quiet: bool = False
    """For `run`: whether its account is left out of the story."""
    given: dict[Id, Worked] = Field({}, alias="with")
    """For `do`: values that last for the event. For `run`: inputs, besides the action's own of the same name."""
    join: Text = ""
    """An entry, as `kind:id`, that joins the cast on the side of `me`."""
    for_each: Worked | None = None
    """A list, for each item of which `steps` are taken."""
    item: ValueName = Field("it", alias="as")
    """For `for_each`: what the item is called."""
    steps: tuple["PlayStep", ...] = ()
    """Steps to take inside this one."""
    say: Text = ""
    """A line for the story, told after the step."""

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        verbs = [verb for verb in VERBS if getattr(self, verb)]
        if len(verbs) > 1 or not (verbs or self.say or self.steps):
            raise ValueError(f"give one of {', '.join(VERBS)}; or only 'say' or 'steps'.")
        if self.steps and verbs not in ([], ["for_each"]):
            raise ValueError(f"'steps' cannot go with '{verbs[0]}'. Make that the first of the steps.")
        if self.given and not (self.do or self.run):
            raise ValueError("'with' goes with 'do' or 'run'.")
        if self.offer and not self.ask:
            raise ValueError("'offer' goes with 'ask'.")
        if (self.members or self.entries) and not self.do:
            raise ValueError("'for' and 'entries' go with 'do'.")
        return self

    @property
    def verb(self) -> str:
        return next((verb for verb in VERBS if getattr(self, verb)), "steps")


class Slot(Record):
    """A piece of state, or an input of an action. An input takes what it leaves out from the procedure's own."""

    type: SlotType = "number"
    """What it holds. `entries`, `members` and `numbers` are lists."""
    label: Text = ""
    """What readers see. By default, its id."""
    start: Worked | None = None
    """Its value when none is given. State otherwise starts from the build's value of the same name, or empty."""
    min: Formula | None = None
    """For `number`: the smallest value."""
    max: Formula | None = None
    """For `number`: the largest value."""
    up_to: Formula | None = None
    """For a `number` input: the most that the page offers. The action's steps say why more is refused."""
    values: tuple[Id, ...] = ()
    """For `choice`: the values allowed."""
    of: Text = ""
    """For `entries`: a filter for those allowed."""
    among: Worked | None = None
    """The values that the page offers. For an input, the action's steps say why any other is refused."""
    option: Text = ""
    """The words for one of `among`, which they call `{it}`."""
    suggest: Worked | None = None
    """For an input: the value that the page fills in."""
    held: Formula = "false"
    """For `entries` state: a formula. While it holds, the member holds these entries."""
    shown_when: Formula = "true"
    """A formula that must hold for the page to show it."""
    folded: bool = False
    """Whether the page folds it away until it is used."""


class Targets(Record):
    """Whom the page offers as the targets of an action."""

    label: Text = ""
    """What readers see. By default "Target", in the game's language."""
    among: Worked = "cast"
    """The members to offer."""
    most: Formula = "1"
    """How many can be chosen."""
    suggest: Worked = "[]"
    """Those that the page chooses at first."""


class Action(Record):
    """Something that a member can do. It is what a turn's `do` names."""

    label: Text = ""
    """What readers see. By default, the procedure's name or the action's id."""
    rule: Text = ""
    """The entry or chapter that explains it, as `kind:id`."""
    procedure: Id | None = None
    """The procedure whose inputs it borrows. By default, the one with the same id."""
    free: Formula = "false"
    """A formula. If it holds, the action takes no turn, so `turn-start` and `turn-end` do not happen."""
    offered: Formula = "true"
    """A formula that must hold for the page to offer it, and for a turn with no `who` to include a member."""
    whole_cast: bool = False
    """Whether the page offers it for the whole cast."""
    folded: bool = False
    """Whether the page lists it after the usual actions."""
    targets: Targets | None = None
    """Whom it can be used on. Without this key it takes no `against`."""
    inputs: dict[Id, Slot | None] = {}
    """What the player chooses."""
    first: tuple[PlayStep, ...] = ()
    """Steps that come before the player's choices. The page greys out an action that they refuse."""
    steps: tuple[PlayStep, ...] = ()
    """What happens."""


class MemberKind(Record):
    """One way to make a member of the cast."""

    side: Id | None = None
    """The side that such a member is on, unless a file says otherwise."""
    of: Text = ""
    """A filter for entries that can join. Their fields fill the procedure's inputs, or else are their values."""
    leave_out: dict[Id, Formula] = {}
    """Fields of such an entry, each with a formula of `entry` for when it does not count."""
    holds: tuple[Id, ...] = ()
    """The procedure's inputs whose entries the member always holds."""
    values: dict[ValueName, Formula] = {}
    """Values besides the procedure's own, which they can use."""


class PlaySection(Record):
    """How encounters are played. The sections of all the files are taken together."""

    sides: dict[Id, Name] = {}
    """The sides that the page offers, with their labels."""
    plain: Text = ""
    """What a member with no build or entry is called. Without this key there are none."""
    members: dict[Id, MemberKind] = {}
    """The ways to make a member, each under the id of its creation rules if it has any."""
    unchecked: tuple[Id, ...] = ()
    """Procedures whose refusals do not apply in an encounter."""
    state: dict[ValueName, Slot | None] = {}
    """What each member keeps track of."""
    figures: dict[ValueName, Worked] = {}
    """What follows from a member's state, worked out whenever it is needed. The page greys out one who is `out`."""
    status: dict[Name, Formula] = {}
    """Words that the page shows beside a member while a formula holds."""
    actions: dict[Id, Action] = {}
    """What members can do."""
    events: dict[Id, tuple[PlayStep, ...] | None] = {}
    """Events, each with any steps of its own."""
    reactions: dict[Text, dict[Id, tuple[PlayStep, ...]]] = {}
    """By `kind:id` or by a filter, what entries do on events."""
