"""Builds held to their creation rules, and turned into sheets."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from rulebinder.engine.compile import compile_game
from rulebinder.engine.examples import placed_inputs
from rulebinder.engine.machine import Refusal, RefusedError
from rulebinder.engine.pools import Dice
from rulebinder.engine.program import CompiledInput, CompiledProcedure, RunError, Values, formula_name
from rulebinder.engine.run import play
from rulebinder.engine.wording import as_text, plain
from rulebinder.model.files.builds import Build, build_id
from rulebinder.model.files.mechanics import Given
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, KeyPath, Place, RawFinding, did_you_mean
from rulebinder.model.formulas.amount import VariableAmount
from rulebinder.model.game import Entry, Game
from rulebinder.model.phrases import Phrasebook
from rulebinder.model.text.links import entry_at

Group = tuple[str, tuple[tuple[Entry, int], ...]]


@dataclass(frozen=True, slots=True)
class Sheet:
    """`figures` are derived and `details` typed, each with its label. A group has entries with their copies."""

    id: str
    title: str
    subtitle: str
    text: str
    place: Place
    figures: tuple[tuple[str, str], ...]
    details: tuple[tuple[str, str], ...]
    groups: tuple[Group, ...]


def creation_procedures(game: Game) -> dict[str, CompiledProcedure]:
    """Those that have a sheet, by id."""
    compiled = compile_game(game)
    return {name: each for name, each in compiled.program.procedures.items() if compiled.written[name].value.sheet}


def sheets_of(game: Game) -> list[Sheet]:
    return [sheet_of(game, build) for build in game.builds]


def sheet_of(game: Game, build: Placed[Build]) -> Sheet:
    """Raises InputError with every rule that the build breaks."""
    procedure = _creation_rules(game, build)
    labels = compile_game(game).written[procedure.id].value.sheet
    inputs = placed_inputs(game, procedure, build.value.choices, build.place.at("choices"))
    typed = {formula_name(name.casefold()): name for name in build.value.choices}

    def place_of(keys: KeyPath) -> Place:
        if keys and keys[0] in typed:
            return build.place.at("choices", typed[str(keys[0])], *keys[1:])
        return build.place.at("name")

    values = _derive(game, procedure, inputs, build.value.name, place_of)
    figures = []
    for name, label in labels.items():
        # 0 is shown, and only false is left off.
        if values.get(name, False) is not False:
            figures.append((label, as_text(values[name], game.phrasebook)))
    details = []
    for spec in procedure.inputs:
        if spec.name in typed and not spec.side and spec.name not in labels:
            details.append((spec.label, as_setting(spec, inputs[spec.name], game.phrasebook)))
    return Sheet(
        id=build_id(build),
        title=build.value.name,
        subtitle=procedure.name,
        text=build.value.text,
        place=build.place,
        figures=tuple(figures),
        details=tuple(details),
        groups=tuple(_groups(game, procedure, inputs)),
    )


def as_setting(spec: CompiledInput, value: Any, phrasebook: Phrasebook) -> str:
    """The value of an input that holds no entries, in words."""
    if spec.choices:
        return dict(spec.choices)[value]
    return "; ".join(value) if spec.many else as_text(value, phrasebook)


def _fixed_fields(entry: Entry) -> dict[str, str]:
    """The names of the entry's fields that can fill an input, by their names in formulas."""
    return {formula_name(name): name for name, value in entry.fields.items() if not isinstance(value, VariableAmount)}


def inputs_of_entry(game: Game, procedure: CompiledProcedure, entry: Entry) -> Values:
    """An entry read as a build: its fields fill the inputs of the same names."""
    fields = _fixed_fields(entry)
    given: Given = {}
    for spec in procedure.inputs:
        if spec.name in fields:
            texts = tuple(map(str, entry.values_of(fields[spec.name])))
            given[fields[spec.name]] = texts if spec.many else ",".join(texts)
    return placed_inputs(game, procedure, given, entry.place())


def hold_to_rules(game: Game, procedure: CompiledProcedure, entry: Entry) -> None:
    """Raises InputError if an entry, read as a build, breaks creation rules."""
    fields = _fixed_fields(entry)
    inputs = inputs_of_entry(game, procedure, entry)

    def place_of(keys: KeyPath) -> Place:
        return entry.place(fields.get(str(keys[0]), ""), *keys[1:]) if keys else entry.place()

    _derive(game, procedure, inputs, entry.name, place_of, entry.key)


def _creation_rules(game: Game, build: Placed[Build]) -> CompiledProcedure:
    compiled = compile_game(game)
    known = [name for name, written in compiled.written.items() if written.value.sheet]
    if build.value.rules not in known:
        message = f"No procedure with a sheet is called '{build.value.rules}'.{did_you_mean(build.value.rules, known)}"
        raise InputError(RawFinding("dead-reference", message, build.place.at("rules")))
    if build.value.rules not in compiled.program.procedures:
        raise InputError(*compiled.findings)
    return compiled.program.procedures[build.value.rules]


def _derive(
    game: Game,
    procedure: CompiledProcedure,
    inputs: Values,
    name: str,
    place_of: Callable[[KeyPath], Place],
    subject: str = "",
) -> Values:
    try:
        return play(compile_game(game).program, procedure, inputs, Dice(random=_no_dice)).values
    except RefusedError as error:
        broken = [(plain(refusal.words), _culprit(procedure, inputs, refusal)) for refusal in error.refusals]
    except RunError as error:
        broken = [(str(error), ())]
    raise InputError(
        *(RawFinding("illegal-build", f"{name}: {rule}", place_of(keys), subject=subject) for rule, keys in broken)
    )


def _no_dice() -> float:
    raise RunError("Creation rules cannot roll dice. Make the result of the roll an input.")


def _culprit(procedure: CompiledProcedure, inputs: Values, refusal: Refusal) -> KeyPath:
    """The last copy of the entry that breaks the rule, or else the first input that the rule tests."""
    for spec in procedure.inputs:
        if spec.side and spec.side == refusal.side:
            positions = [index for index, key in enumerate(inputs[spec.name]) if key == refusal.entry]
            if positions:
                return spec.name, positions[-1]
    tested = [name for name in refusal.names if name in inputs]
    filled_in = [name for name in tested if inputs[name]]
    return tuple((filled_in or tested)[:1])


def _groups(game: Game, procedure: CompiledProcedure, inputs: Values) -> Iterator[Group]:
    for spec in procedure.inputs:
        if spec.side and inputs[spec.name]:
            keys: list[str] = inputs[spec.name]
            counted = ((entry_at(game, key), copies) for key, copies in Counter(keys).items())
            yield spec.label, tuple((entry, copies) for entry, copies in counted if entry)
