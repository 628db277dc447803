"""Examples: those that a chapter embeds, and those that entries get by themselves."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from rulebinder.engine.compile import compile_game
from rulebinder.engine.inputs import BadInputError, input_called, read_inputs
from rulebinder.engine.machine import Machine
from rulebinder.engine.pools import Dice
from rulebinder.engine.program import (
    CompiledInput,
    CompiledProcedure,
    FaceValue,
    Program,
    RunError,
    Values,
    errors_at,
)
from rulebinder.engine.run import Play, play
from rulebinder.model.files.example_block import ExampleBlock, Expectation
from rulebinder.model.files.mechanics import Given
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.values import number_or_words
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import resolve
from rulebinder.model.text.names import counted
from rulebinder.store.yaml_reader import read_record

# Chosen because its first faces are well mixed, which makes a better worked example.
SEED = 0


@dataclass(frozen=True, slots=True)
class Example:
    """`inputs` are where its controls start, and `stated` names those that its author gave.

    `compare` is the key of the entry to show the odds without. Without `dice`, seeded ones are rolled.
    """

    procedure: CompiledProcedure
    title: str
    inputs: Values
    stated: tuple[str, ...]
    place: Place
    compare: str = ""
    dice: tuple[FaceValue, ...] | None = None
    expect: Expectation | None = None


def read_example(game: Game, body: str, place: Place) -> Example:
    return block_example(game, read_record(ExampleBlock, body, place), place)


def block_example(game: Game, block: ExampleBlock, place: Place) -> Example:
    compiled = compile_game(game)
    procedure = compiled.program.procedures.get(block.procedure)
    if procedure is None and compiled.findings:
        raise InputError(*compiled.findings)
    if procedure is None or not procedure.has_odds:
        known = [name for name, each in compiled.program.procedures.items() if each.has_odds]
        message = f"No procedure with outcomes or a result is called '{block.procedure}'."
        raise _error(message + did_you_mean(block.procedure, known), place.at("procedure"))
    inputs = placed_inputs(game, procedure, block.inputs, place.at("inputs"), example=True)
    compared = resolve(game, block.compare) if block.compare else None
    compare = compared.key if isinstance(compared, Entry) else ""
    if block.compare and not _holds(procedure, inputs, compare):
        raise _error(f"'{block.compare}' is not among the inputs. Name one as kind:id.", place.at("compare"))
    dice = None if block.dice is None else tuple(map(number_or_words, block.dice))
    stated = _stated(procedure, block.inputs)
    return Example(procedure, block.title or procedure.name, inputs, stated, place, compare, dice, block.expect)


def placed_inputs(
    game: Game, procedure: CompiledProcedure, given: Given, place: Place, *, example: bool = False
) -> Values:
    try:
        return read_inputs(game, procedure, given, example=example)
    except BadInputError as error:
        missing = (error.item,) if error.item else ()
        finding = RawFinding("bad-input", str(error), place.at(error.name).find(error.item), missing=missing)
        raise InputError(finding) from None


def _stated(procedure: CompiledProcedure, given: Given) -> tuple[str, ...]:
    return tuple(input_called(procedure, name).name for name in given)


def _error(message: str, place: Place) -> InputError:
    return InputError(RawFinding("bad-example", message, place))


def _holds(procedure: CompiledProcedure, inputs: Values, key: str) -> bool:
    return any(spec.side and key in inputs[spec.name] for spec in procedure.inputs)


def entry_example(game: Game, entry: Entry) -> Example | None:
    """From the procedure that showcases or explains the entry, or else the first that offers it."""
    home = example_homes(game).get(entry.key)
    if home is None:
        return None
    compiled = compile_game(game)
    procedure, written = compiled.program.procedures[home], compiled.written[home]
    given = written.value.showcase.get(entry.key) or {}
    place = written.place.at("showcase", entry.key) if given else entry.place("effects")
    inputs = placed_inputs(game, procedure, given, place, example=True)
    stated = _stated(procedure, given)
    spec = _input_for(procedure, entry.key)
    if spec and entry.key not in written.value.explains and not _holds(procedure, inputs, entry.key):
        others = inputs[spec.name] if spec.name in stated else []
        inputs[spec.name] = [*others, entry.key]
        stated = (*stated, spec.name)
    held = compiled.program.entries.get(entry.key)
    can_change_odds = held and (held.effects or held.brings or held.blocks)
    compare = entry.key if can_change_odds and _holds(procedure, inputs, entry.key) else ""
    return Example(procedure, procedure.name, inputs, stated, place, compare)


@lru_cache(maxsize=4)
def example_homes(game: Game) -> dict[str, str]:
    """For the key of each entry that has an example, the id of its procedure."""
    compiled = compile_game(game)
    shown = [procedure for procedure in compiled.program.procedures.values() if procedure.has_odds]
    homes: dict[str, str] = {}
    for procedure in shown:
        written = compiled.written[procedure.id].value
        for key in (*written.explains, *written.showcase):
            homes.setdefault(key, procedure.id)
    for procedure in shown:
        for spec in procedure.inputs:
            for key in spec.offers:
                homes.setdefault(key, procedure.id)
    return homes


def _input_for(procedure: CompiledProcedure, key: str) -> CompiledInput | None:
    offering = [spec for spec in procedure.inputs if key in spec.offers]
    accepting = [spec for spec in procedure.inputs if key in spec.accepts]
    return next(iter(offering + accepting), None)


def pinned_inputs(program: Program, example: Example) -> list[str]:
    """The names of those that `shown_when` would hide, although the author gave them a value. They stay in view."""
    return [spec.name for spec in _hidden_inputs(program, example) if _was_given_a_value(example, spec)]


def shown_inputs(program: Program, example: Example) -> list[CompiledInput]:
    """Those whose controls appear."""
    hidden = [spec.name for spec in _hidden_inputs(program, example) if not _was_given_a_value(example, spec)]
    return [spec for spec in example.procedure.inputs if spec.name not in hidden]


def _was_given_a_value(example: Example, spec: CompiledInput) -> bool:
    return spec.name in example.stated and example.inputs[spec.name] != spec.default


def _hidden_inputs(program: Program, example: Example) -> list[CompiledInput]:
    conditional = [spec for spec in example.procedure.inputs if spec.shown_when is not True]
    if not conditional:
        return []
    values = Machine(program, example.procedure, example.inputs, recording=False).start
    with errors_at(example.procedure.place.key()):
        return [spec for spec in conditional if not evaluate(spec.shown_when, values)]


def inputs_in_effect(program: Program, example: Example) -> Values:
    """A control that is out of sight does not sway the result: its input has its default."""
    defaults = {spec.name: spec.default for spec in example.procedure.inputs}
    return defaults | {spec.name: example.inputs[spec.name] for spec in shown_inputs(program, example)}


def without_entry(procedure: CompiledProcedure, inputs: Values, key: str) -> Values:
    lists = [spec.name for spec in procedure.inputs if spec.side]
    remaining = dict(inputs)
    for name in lists:
        remaining[name] = [each for each in inputs[name] if each != key]
    return remaining


def play_example(program: Program, example: Example) -> tuple[Play, list[FaceValue]]:
    """The example worked out, and the faces that it used."""
    # Of Random's methods, only random() gives the same numbers in every version of Python.
    dice = Dice(random=Random(SEED).random) if example.dice is None else Dice(example.dice)
    played = play(program, example.procedure, inputs_in_effect(program, example), dice)
    if len(dice.used) < len(dice.given):
        raise RunError(f"The roll uses {counted(len(dice.used), 'face')}, not {len(dice.given)}.")
    return played, dice.used
