"""The ways to make a member of the cast, and the builds and entries that are ready to join."""

from typing import Any

from rulebinder.encounters.compiling.actions import keys_passing
from rulebinder.encounters.compiling.steps import StepCompiler
from rulebinder.encounters.rules import CompiledMemberKind, ReadyMade
from rulebinder.engine.examples import placed_inputs
from rulebinder.engine.program import CompiledProcedure, formula_name
from rulebinder.model.files.builds import Build
from rulebinder.model.files.mechanics import Given
from rulebinder.model.files.play import MemberKind
from rulebinder.model.findings import Place, did_you_mean
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.expression import ENTRY_PREFIX, ExpressionError, parse_expression
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import entry_at
from rulebinder.model.text.names import label_for


def compile_member_kind(
    compiler: StepCompiler, kind_id: str, kind: MemberKind, place: Place, procedure: CompiledProcedure | None
) -> CompiledMemberKind:
    if procedure is None and not kind.of:
        compiler.error(f"There is no procedure '{kind_id}'. Name creation rules here, or give 'of'.", place.key())
    takes = {spec.name: tuple(spec.accepts) for spec in procedure.inputs if spec.side} if procedure else {}
    holds = []
    for index, input_id in enumerate(kind.holds):
        if formula_name(input_id) in takes:
            holds.append(formula_name(input_id))
        else:
            message = f"'{kind_id}' has no list of entries called '{input_id}'.{did_you_mean(input_id, takes)}"
            compiler.error(message, place.at("holds", index))
    values = tuple((name, parse_expression(formula, dotted=True)) for name, formula in kind.values.items())
    label = procedure.name if procedure else label_for(kind_id)
    return CompiledMemberKind(label, kind.side or "", takes, tuple(holds), values)


def ready_made_build(game: Game, build: Build, place: Place, procedure: CompiledProcedure) -> ReadyMade:
    """Raises InputError for a choice that cannot be read."""
    inputs = placed_inputs(game, procedure, build.choices, place.at("choices"))
    choices = {spec.id: inputs[spec.name] for spec in procedure.inputs if inputs[spec.name] != spec.default}
    return ReadyMade(build.name, build.rules, choices)


def ready_made_entries(
    compiler: StepCompiler, kind_id: str, kind: MemberKind, place: Place, procedure: CompiledProcedure | None
) -> dict[str, ReadyMade]:
    ready = {}
    for key in keys_passing(compiler, kind.of, place.at("of")):
        entry = entry_at(compiler.game, key)
        assert entry is not None
        fields = _fields_that_count(compiler, entry, kind, place)
        if procedure is None:
            values = {formula_name(name): value for name, value in fields.items() if isinstance(value, int | str)}
            ready[key] = ReadyMade(entry.name, kind_id, values)
            continue
        wanted = {spec.name for spec in procedure.inputs}
        typed: Given = {}
        for name, value in fields.items():
            if formula_name(name) in wanted:
                typed[name] = tuple(map(str, value)) if isinstance(value, tuple) else str(value)
        build = Build(name=entry.name, rules=kind_id, choices=typed)
        ready[key] = ready_made_build(compiler.game, build, entry.place(), procedure)
    return ready


def _fields_that_count(compiler: StepCompiler, entry: Entry, kind: MemberKind, place: Place) -> dict[str, Any]:
    scope = {}
    for name in compiler.game.kinds[entry.kind].fields:
        scope[ENTRY_PREFIX + formula_name(name)] = entry.fields.get(name, 0)
    fields = dict(entry.fields)
    for name, formula in kind.leave_out.items():
        try:
            if evaluate(parse_expression(formula), scope):
                fields.pop(name, None)
        except ExpressionError as error:
            compiler.error(f"A formula fails here: {error}", place.at("leave_out", name))
    return fields
