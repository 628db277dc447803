"""A game's mechanics, compiled. As JSON this is what the page runs, so js/engine/program.d.ts mirrors it."""

from collections.abc import Iterator, KeysView
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError
from rulebinder.model.formulas.evaluation import UnknownNameError
from rulebinder.model.formulas.expression import ExpressionError, Tree
from rulebinder.model.formulas.values import EntryValue
from rulebinder.model.phrases import IN_ENGLISH, Phrasebook

Values = dict[str, Any]
FaceValue = int | str

# Two values that the engine keeps among a run's own. No formula can name them, as they hold a colon.
DRAWN_PREFIX = "drawn:"
"""With a deck's id: where the cards that are out of the deck stand in its list."""
AT_DEPTH_LIMIT = "explode:limit"
"""True once an exploding die has been stopped by its depth limit."""


class RunError(RulebinderError):
    """A procedure that cannot be carried out with these values, although they break no rule of the game."""

    place: Place | None = None
    """The step that it stopped at, if it stopped at one."""


def placed_error(error: ExpressionError | RunError, place: Place) -> RulebinderError:
    if isinstance(error, RunError):
        error.place = error.place or place
        return error
    code = "unknown-name" if isinstance(error, UnknownNameError) else "bad-formula"
    return InputError(RawFinding(code, f"A formula fails here: {error}", place))


@contextmanager
def errors_at(place: Place) -> Iterator[None]:
    try:
        yield
    except (ExpressionError, RunError) as error:
        raise placed_error(error, place) from None


@dataclass(frozen=True, slots=True)
class Words:
    """Some words of an account. `link` is a link's target, such as `kind:id`."""

    text: str
    link: str = ""


@dataclass(frozen=True, slots=True)
class Blank:
    """A gap in a phrase for a formula's value, and the nouns that follow one and many."""

    value: Tree
    nouns: tuple[str, ...] = ()


Phrase = tuple[Words | Blank, ...]


@dataclass(frozen=True, slots=True)
class CompiledInput:
    """`choices` maps each value of a choice to its label. `accepts` and `offers` hold entries' keys."""

    id: str
    name: str
    type: str
    label: str
    default: Any
    example: Any
    min: int | None
    max: int | None
    choices: tuple[tuple[str, str], ...]
    accepts: KeysView[str]
    offers: tuple[str, ...]
    side: str
    many: bool
    folded: bool
    shown_when: Tree
    place: Place


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice to roll or cards to draw. They come from one of `sides`, `faces` and `deck`."""

    count: Tree
    sides: Tree | None = None
    faces: tuple[FaceValue, ...] = ()
    deck: str = ""
    reshuffle: bool = False
    reroll: Tree = False
    explode: Tree = False
    depth: int = 0
    keep: Tree | None = None
    """How many dice count: the highest, or the lowest if `lowest`. None keeps them all."""
    lowest: bool = False
    # compiling/lookahead.py works out the rest.
    reads: tuple[str, ...] = ()
    """The changing values that this roll itself depends on."""
    needed: tuple[str, ...] = ()
    """The changing values that this roll or anything after it depends on."""
    traits: tuple[Tree, ...] = ()
    """For a draw: formulas for all that later draws from the same deck can tell about a card."""


@dataclass(frozen=True, slots=True)
class CompiledStep:
    """`formulas` are a `let`'s values or a roll's tallies. `side` is for `modified_by` or `for_each`.

    `say_key` and `formulas_key` are the keys under which those were written.
    """

    verb: str
    when: Tree
    place: Place
    say: Phrase = ()
    formulas: tuple[tuple[str, Tree], ...] = ()
    side: str = ""
    penalty: bool = False
    roll: Roll | None = None
    steps: tuple["CompiledStep", ...] = ()
    say_key: str = "say"
    formulas_key: str = "let"

    @property
    def names(self) -> list[str]:
        """The values that it gives."""
        return [name for name, _ in self.formulas]


@dataclass(frozen=True, slots=True)
class CompiledOutcome:
    id: str
    label: str
    when: Tree


@dataclass(frozen=True, slots=True)
class CompiledProcedure:
    """With every `do` replaced by what it takes in, and a `refuse` step for each limit of an input."""

    id: str
    name: str
    inputs: tuple[CompiledInput, ...]
    steps: tuple[CompiledStep, ...]
    outcomes: tuple[CompiledOutcome, ...]
    result: Tree | None
    result_label: str
    result_nouns: tuple[str, ...]
    place: Place
    named: tuple[str, ...] = ()
    """The keys of the entries that its formulas name."""

    @property
    def has_odds(self) -> bool:
        return bool(self.outcomes) or self.result is not None

    @property
    def rolls_dice(self) -> bool:
        """Or draws cards."""
        return any(step.roll for step in self.steps)

    @property
    def explodes(self) -> bool:
        return any(step.roll and step.roll.depth for step in self.steps)


@dataclass(frozen=True, slots=True)
class CompiledEffect:
    """It applies only where every name in `needs` has a value."""

    operation: str
    amount: Tree
    to: tuple[str, ...]
    when: Tree
    needs: tuple[str, ...]
    place: Place


@dataclass(frozen=True, slots=True)
class CompiledEntry:
    """An entry that an input accepts or a deck holds. `fields` are formulas, as a cost may depend on other values.

    `by_hand` says that the players carry out its rule. `rule` is its text, kept only to explain why it had no effect.
    """

    key: str
    id: str
    name: str
    group: str
    fields: dict[str, Tree]
    effects: tuple[CompiledEffect, ...]
    brings: tuple[str, ...]
    blocks: tuple[str, ...]
    stacks: bool
    by_hand: bool
    rule: str

    @property
    def as_value(self) -> EntryValue:
        return EntryValue(self.key, self.name)


@dataclass(frozen=True, slots=True)
class Program:
    procedures: dict[str, CompiledProcedure] = field(default_factory=dict)
    entries: dict[str, CompiledEntry] = field(default_factory=dict)
    blanks: dict[str, Tree] = field(default_factory=dict)
    """The value of each entry field for an entry that does not set it."""
    decks: dict[str, tuple[tuple[str, int], ...]] = field(default_factory=dict)
    """For each deck that is drawn from, its cards' keys and copies."""
    remarks: dict[str, Phrase] = field(default_factory=dict)
    """The engine's own sentences, by the kind of event that they tell."""
    phrasebook: Phrasebook = IN_ENGLISH


def formula_name(name: str) -> str:
    """What formulas call an input or a field."""
    return name.replace("-", "_").replace(" ", "_")


def given_names(procedure: CompiledProcedure) -> set[str]:
    """The names that the first step can use."""
    return {spec.name for spec in procedure.inputs} | {spec.side for spec in procedure.inputs if spec.side}


def every_step(steps: tuple[CompiledStep, ...]) -> list[CompiledStep]:
    found = []
    for step in steps:
        found += [step, *every_step(step.steps)]
    return found


def modified_values(steps: tuple[CompiledStep, ...], side: str) -> set[str]:
    """The values that one side's effects can change."""
    names: set[str] = set()
    for step in every_step(steps):
        if step.side == side:
            names.update(step.names)
    return names


def trees_of(step: CompiledStep) -> list[Tree]:
    """Every formula of a step itself."""
    trees = [step.when]
    if step.roll:
        trees += [step.roll.count, step.roll.sides or 0, step.roll.reroll, step.roll.explode, step.roll.keep or 0]
    trees += [tree for _, tree in step.formulas]
    trees += [part.value for part in step.say if isinstance(part, Blank)]
    return trees
