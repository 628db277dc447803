"""A game's mechanics, compiled. As JSON this is what the page runs, so js/engine/program.d.ts mirrors it."""

from dataclasses import dataclass, field
from typing import Any

from rulebinder.model.findings import Place, RulebinderError
from rulebinder.model.formulas.expression import Tree

Values = dict[str, Any]


class RunError(RulebinderError):
    """A procedure that cannot be carried out with these values, although they break no rule of the game."""

    place: Place | None = None
    """The step that it stopped at, if it stopped at one."""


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
    rule: Phrase
    choices: tuple[tuple[str, str], ...]
    accepts: tuple[str, ...]
    offers: tuple[str, ...]
    side: str
    many: bool
    folded: bool
    shown_when: Tree
    place: Place


@dataclass(frozen=True, slots=True)
class Roll:
    """`keep` is how many dice count: the highest, or the lowest if `lowest`. None keeps them all."""

    dice: Tree
    sides: Tree
    reroll: Tree
    keep: Tree | None
    lowest: bool


@dataclass(frozen=True, slots=True)
class CompiledStep:
    """`formulas` are a `let`'s values or a roll's tallies. `side` is for `modified_by` or `for_each`."""

    verb: str
    when: Tree
    place: Place
    say: Phrase = ()
    formulas: tuple[tuple[str, Tree], ...] = ()
    side: str = ""
    roll: Roll | None = None
    steps: tuple["CompiledStep", ...] = ()

    @property
    def phrase_key(self) -> str:
        """The key under which `say` was written."""
        return self.verb if self.verb in ("refuse", "again") else "say"


@dataclass(frozen=True, slots=True)
class CompiledOutcome:
    id: str
    label: str
    when: Tree


@dataclass(frozen=True, slots=True)
class CompiledProcedure:
    """With every `do` replaced by what it takes in."""

    id: str
    name: str
    inputs: tuple[CompiledInput, ...]
    steps: tuple[CompiledStep, ...]
    outcomes: tuple[CompiledOutcome, ...]
    result: Tree | None
    result_label: str
    place: Place

    @property
    def has_odds(self) -> bool:
        return bool(self.outcomes) or self.result is not None

    @property
    def rolls_dice(self) -> bool:
        return any(step.roll for step in self.steps)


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
    """An entry that some input accepts. `fields` are formulas, since a cost may depend on other values."""

    key: str
    id: str
    name: str
    group: str
    fields: dict[str, Tree]
    effects: tuple[CompiledEffect, ...]
    brings: tuple[str, ...]
    blocks: tuple[str, ...]
    stacks: bool


@dataclass(frozen=True, slots=True)
class Program:
    """`blanks` has the value of each entry field for an entry that does not set it."""

    procedures: dict[str, CompiledProcedure] = field(default_factory=dict)
    entries: dict[str, CompiledEntry] = field(default_factory=dict)
    blanks: dict[str, Tree] = field(default_factory=dict)


def given_names(procedure: CompiledProcedure) -> set[str]:
    """The names that the first step can use."""
    return {name for spec in procedure.inputs for name in (spec.name, spec.side) if name}


def every_step(steps: tuple[CompiledStep, ...]) -> list[CompiledStep]:
    return [inner for step in steps for inner in (step, *every_step(step.steps))]


def trees_of(step: CompiledStep) -> list[Tree]:
    """Every formula of a step itself."""
    roll = step.roll
    dice = [roll.dice, roll.sides, roll.reroll, roll.keep or 0] if roll else []
    blanks = [part.value for part in step.say if isinstance(part, Blank)]
    return [step.when, *dice, *(tree for _, tree in step.formulas), *blanks]
