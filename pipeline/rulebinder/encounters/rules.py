"""A game's rules of play, compiled. As JSON this is what the page runs, so js/encounters/rules.d.ts mirrors it."""

from dataclasses import dataclass
from typing import Any

from rulebinder.engine.program import Phrase, Program
from rulebinder.model.findings import Place
from rulebinder.model.formulas.expression import Tree

# The events that happen without a `do`.
ARRIVAL = "arrival"
TURN_START = "turn-start"
TURN_END = "turn-end"
AFTERWARDS = "afterwards"
BUILT_IN_EVENTS = (ARRIVAL, TURN_START, TURN_END, AFTERWARDS)

LIST_TYPES = ("entries", "members", "numbers")


@dataclass(frozen=True, slots=True)
class CompiledPicking:
    sources: tuple[Tree, ...]
    where: Tree
    first: Tree | None


Working = Tree | CompiledPicking


@dataclass(frozen=True, slots=True)
class CompiledPlayStep:
    """`subject` is the event, procedure, action or entry that it names, or what a `for_each` calls its item.

    `values` are those of `let`, `set`, `add`, `remove` or `with`. `items` is the list of `for_each` or `for`.
    """

    verb: str
    when: Tree
    place: Place
    subject: str = ""
    values: tuple[tuple[str, Working], ...] = ()
    items: Working | None = None
    entries: Working | None = None
    quiet: bool = False
    steps: tuple["CompiledPlayStep", ...] = ()
    say: Phrase = ()


PlaySteps = tuple[CompiledPlayStep, ...]


@dataclass(frozen=True, slots=True)
class CompiledSlot:
    """`choices` are a choice's values with their labels, and `keys` the entries allowed."""

    id: str
    name: str
    type: str
    label: str
    start: Working | None
    min: Tree | None
    max: Tree | None
    up_to: Tree | None
    choices: tuple[tuple[str, str], ...]
    keys: tuple[str, ...]
    among: Working | None
    option: Phrase
    suggest: Working | None
    held: Tree
    shown_when: Tree
    folded: bool
    place: Place


@dataclass(frozen=True, slots=True)
class CompiledTargets:
    label: str
    among: Working
    most: Tree
    suggest: Working


@dataclass(frozen=True, slots=True)
class CompiledAction:
    """`supplied` are the procedure's other inputs, which come from the cast whatever a file says."""

    id: str
    label: str
    link: str
    free: Tree
    offered: Tree
    whole_cast: bool
    folded: bool
    targets: CompiledTargets | None
    inputs: tuple[CompiledSlot, ...]
    supplied: tuple[str, ...]
    first: PlaySteps
    steps: PlaySteps
    place: Place


@dataclass(frozen=True, slots=True)
class CompiledMemberKind:
    """`takes` has the keys that each list of its creation rules accepts, and `holds` names the lists that it holds."""

    label: str
    side: str
    takes: dict[str, tuple[str, ...]]
    holds: tuple[str, ...]
    values: tuple[tuple[str, Tree], ...]


@dataclass(frozen=True, slots=True)
class ReadyMade:
    """A build or an entry that can join. `choices` are by input id; with no creation rules, they are its values."""

    name: str
    rules: str
    choices: dict[str, Any]


@dataclass(frozen=True, slots=True)
class PlayRules:
    """`reactions` are by event and then by entry's key. `builds` are by id, and `entries` by key."""

    program: Program
    sides: tuple[tuple[str, str], ...]
    plain: str
    members: dict[str, CompiledMemberKind]
    builds: dict[str, ReadyMade]
    entries: dict[str, ReadyMade]
    state: dict[str, CompiledSlot]
    figures: dict[str, Working]
    status: tuple[tuple[str, Tree], ...]
    actions: dict[str, CompiledAction]
    events: dict[str, PlaySteps]
    reactions: dict[str, dict[str, PlaySteps]]
