"""Examples: those that a chapter embeds, and those that entries get by themselves."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from rulebinder.engine.compile import compile_game
from rulebinder.engine.inputs import BadInputError, read_inputs
from rulebinder.engine.program import CompiledInput, CompiledProcedure, Program, RunError, Values
from rulebinder.engine.run import Play, play
from rulebinder.model.files.example_block import ExampleBlock, Expectation
from rulebinder.model.files.mechanics import Given
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import resolve
from rulebinder.model.text.names import counted
from rulebinder.store.yaml_reader import read_record

# Chosen because its first faces are well mixed, which makes a better worked example.
SEED = 0


@dataclass(frozen=True, slots=True)
class Example:
    """`compare` is the key of the entry to show the odds without. Without `dice`, seeded ones are rolled."""

    procedure: CompiledProcedure
    title: str
    inputs: Values
    place: Place
    compare: str = ""
    dice: tuple[int, ...] | None = None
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
        raise _finding(message + did_you_mean(block.procedure, known), place.at("procedure"))
    inputs = placed_inputs(game, procedure, block.inputs, place.at("inputs"), example=True)
    compared = resolve(game, block.compare) if block.compare else None
    compare = compared.key if isinstance(compared, Entry) else ""
    if block.compare and not _holds(procedure, inputs, compare):
        raise _finding(f"'{block.compare}' is not among the inputs. Name one as kind:id.", place.at("compare"))
    return Example(procedure, block.title or procedure.name, inputs, place, compare, block.dice, block.expect)


def placed_inputs(
    game: Game, procedure: CompiledProcedure, given: Given, place: Place, *, example: bool = False
) -> Values:
    try:
        return read_inputs(game, procedure, given, example=example)
    except BadInputError as error:
        raise InputError(RawFinding("bad-input", str(error), place.at(error.name).find(error.item))) from None


def _finding(message: str, place: Place) -> InputError:
    return InputError(RawFinding("bad-example", message, place))


def _holds(procedure: CompiledProcedure, inputs: Values, key: str) -> bool:
    return any(spec.side and key in inputs[spec.name] for spec in procedure.inputs)


def entry_example(game: Game, entry: Entry) -> Example | None:
    """From the procedure that showcases or explains the entry, or else the first that offers it."""
    if entry.key not in (homes := example_homes(game)):
        return None
    compiled = compile_game(game)
    procedure, written = compiled.program.procedures[homes[entry.key]], compiled.written[homes[entry.key]]
    given = written.value.showcase.get(entry.key) or {}
    place = written.place.at("showcase", entry.key) if given else entry.place("effects")
    inputs = placed_inputs(game, procedure, given, place, example=True)
    spec = _input_for(procedure, entry.key)
    if spec and entry.key not in written.value.explains and not _holds(procedure, inputs, entry.key):
        inputs[spec.name] = [*(inputs[spec.name] if spec.id in given else ()), entry.key]
    held = compiled.program.entries.get(entry.key)
    compared = held and (held.effects or held.brings or held.blocks) and _holds(procedure, inputs, entry.key)
    return Example(procedure, procedure.name, inputs, place, entry.key if compared else "")


@lru_cache(maxsize=4)
def example_homes(game: Game) -> dict[str, str]:
    """For the key of each entry that has an example, the id of its procedure."""
    compiled = compile_game(game)
    shown = [procedure for procedure in compiled.program.procedures.values() if procedure.has_odds]
    homes: dict[str, str] = {}
    for procedure in reversed(shown):
        homes |= {key: procedure.id for spec in procedure.inputs for key in spec.offers}
    for procedure in reversed(shown):
        written = compiled.written[procedure.id].value
        homes |= dict.fromkeys((*written.explains, *written.showcase), procedure.id)
    return homes


def _input_for(procedure: CompiledProcedure, key: str) -> CompiledInput | None:
    offering = (spec for spec in procedure.inputs if key in spec.offers)
    return next(offering, None) or next((spec for spec in procedure.inputs if key in spec.accepts), None)


def inputs_without(example: Example) -> Values:
    lists = (spec.name for spec in example.procedure.inputs if spec.side)
    return example.inputs | {name: [key for key in example.inputs[name] if key != example.compare] for name in lists}


def play_example(program: Program, example: Example) -> tuple[Play, list[int]]:
    """The example worked out, and the faces that it used."""
    faces: list[int] = []
    seeded = Random(SEED)

    def next_face(sides: int) -> int:
        if example.dice is None:
            # Of Random's methods, only random() gives the same numbers in every version of Python.
            faces.append(1 + int(seeded.random() * sides))
        elif len(faces) == len(example.dice):
            raise RunError(f"The roll needs more than {counted(len(faces), 'face')}.")
        elif not 1 <= example.dice[len(faces)] <= sides:
            raise RunError(f"A die of {sides} sides cannot show {example.dice[len(faces)]}.")
        else:
            faces.append(example.dice[len(faces)])
        return faces[-1]

    played = play(program, example.procedure, example.inputs, next_face)
    if example.dice and len(faces) < len(example.dice):
        raise RunError(f"The roll uses {counted(len(faces), 'face')}, not {len(example.dice)}.")
    return played, faces
