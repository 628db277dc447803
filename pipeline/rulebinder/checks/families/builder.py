"""What a procedure's `builder` key names must exist."""

from collections.abc import Iterator

from rulebinder.checks.families.mechanics import is_invalid
from rulebinder.engine.compile import compile_game
from rulebinder.engine.compiling.scopes import Scope, entry_scope, findings_in, uses_in
from rulebinder.engine.program import CompiledInput
from rulebinder.model.files.builder import BuilderAids
from rulebinder.model.filters import FilterError, parse_filter
from rulebinder.model.findings import Place, RawFinding, did_you_mean
from rulebinder.model.formulas.expression import parse_expression
from rulebinder.model.game import Game


def check(game: Game) -> Iterator[RawFinding]:
    compiled = compile_game(game)
    for procedure in compiled.program.procedures.values():
        aids_by_input = compiled.written[procedure.id].value.builder
        if not aids_by_input or is_invalid(game, procedure.id):
            continue
        inputs = {spec.id: spec for spec in procedure.inputs}
        *_, last_use = uses_in(compiled.program, procedure, entry_scope(game))
        for input_id, aids in aids_by_input.items():
            place = procedure.place.at("builder", input_id)
            if input_id in inputs:
                yield from _budgets(aids, last_use.scope, place)
                yield from _suggestions(game, aids, inputs[input_id], place.at("suggest"))
                yield from _curve_and_hand(game, aids, inputs[input_id], place)
            else:
                message = f"'{procedure.id}' has no input '{input_id}'.{did_you_mean(input_id, inputs)}"
                yield RawFinding("unknown-name", message, place.key())


def _budgets(aids: BuilderAids, scope: Scope, place: Place) -> Iterator[RawFinding]:
    for index, budget in enumerate(aids.budgets):
        for key, formula in (("spent", budget.spent), ("limit", budget.limit)):
            for word, message in findings_in(parse_expression(formula), scope):
                yield RawFinding("unknown-name", message, place.at("budgets", index, key).find(word))


def _suggestions(game: Game, aids: BuilderAids, spec: CompiledInput, place: Place) -> Iterator[RawFinding]:
    if aids.suggest and spec.type != "text":
        message = f"'suggest' needs an input with 'type: text', which '{spec.id}' is not."
        yield RawFinding("bad-procedure", message, place)
    try:
        parse_filter(game, aids.suggest)
    except FilterError as error:
        yield RawFinding("bad-filter", str(error), place)


def _curve_and_hand(game: Game, aids: BuilderAids, spec: CompiledInput, place: Place) -> Iterator[RawFinding]:
    if spec.type != "entries":
        if aids.curve or aids.hand:
            message = f"'curve' and 'hand' need an input with 'type: entries', which '{spec.id}' is not."
            yield RawFinding("bad-procedure", message, place.key())
        return
    fields: set[str] = set()
    for key in spec.accepts:
        fields.update(game.kinds[key.partition(":")[0]].fields)
    if aids.curve and spec.accepts and aids.curve not in fields:
        message = f"Nothing that '{spec.id}' accepts has a field '{aids.curve}'.{did_you_mean(aids.curve, fields)}"
        yield RawFinding("unknown-field", message, place.at("curve"))
