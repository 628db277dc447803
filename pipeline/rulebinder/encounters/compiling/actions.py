"""State, inputs and actions, compiled."""

from dataclasses import replace
from typing import Any

from rulebinder.encounters.compiling.steps import StepCompiler
from rulebinder.encounters.rules import CompiledAction, CompiledSlot, CompiledTargets
from rulebinder.engine.program import CompiledInput, CompiledProcedure, formula_name
from rulebinder.model.files.play import Action, Slot
from rulebinder.model.filters import select
from rulebinder.model.findings import Place, UsageError, did_you_mean
from rulebinder.model.text.names import label_for


def keys_passing(compiler: StepCompiler, source: str, place: Place) -> tuple[str, ...]:
    try:
        return tuple(entry.key for entry in select(compiler.game, source)) if source else ()
    except UsageError as error:
        compiler.error(str(error), place)
        return ()


def compile_slot(
    compiler: StepCompiler, slot_id: str, written: Slot | None, place: Place, like: CompiledInput | None = None
) -> CompiledSlot:
    slot = written or Slot()
    compiled = CompiledSlot(
        id=slot_id,
        name=formula_name(slot_id),
        type=slot.type,
        label=slot.label or label_for(slot_id),
        start=compiler.optional_working(slot.start, place.at("start")),
        min=compiler.optional_tree(slot.min, place.at("min")),
        max=compiler.optional_tree(slot.max, place.at("max")),
        up_to=compiler.optional_tree(slot.up_to, place.at("up_to")),
        choices=tuple((value, label_for(value)) for value in slot.values),
        keys=keys_passing(compiler, slot.of, place.at("of")),
        among=compiler.optional_working(slot.among, place.at("among")),
        option=compiler.phrase(slot.option, place.at("option")),
        suggest=compiler.optional_working(slot.suggest, place.at("suggest")),
        held=compiler.tree(slot.held, place.at("held")),
        shown_when=compiler.tree(slot.shown_when, place.at("shown_when")),
        folded=slot.folded,
        place=place,
    )
    if like and like.type != "text" and "type" not in slot.model_fields_set:
        return _borrowing(compiled, slot, like)
    if (slot.type == "choice") != bool(slot.values):
        compiler.error("'type: choice' and 'values' go together, as in values: [near, far].", place.key())
    if (slot.type == "entries") != bool(slot.of):
        compiler.error("'type: entries' and 'of' go together, as in of: 'kind:move'.", place.key())
    if slot.type != "entries" and compiled.held is not False:
        compiler.error("Only 'type: entries' can be held.", place.at("held"))
    return compiled


def _borrowing(compiled: CompiledSlot, slot: Slot, like: CompiledInput) -> CompiledSlot:
    """The procedure refuses a value above its own `max`, and quotes its rule."""
    borrowed: dict[str, Any] = {"label": like.label, "folded": like.folded, "min": like.min, "up_to": like.max}
    if not like.many:
        borrowed["start"] = like.default
    unstated = {key: value for key, value in borrowed.items() if key not in slot.model_fields_set}
    return replace(compiled, type=like.type, choices=like.choices, keys=tuple(like.accepts), **unstated)


def compile_action(
    compiler: StepCompiler, action_id: str, action: Action, place: Place, procedures: dict[str, CompiledProcedure]
) -> CompiledAction:
    procedure = procedures.get(action.procedure or action_id)
    if action.procedure and not procedure:
        message = f"There is no procedure '{action.procedure}'.{did_you_mean(action.procedure, procedures)}"
        compiler.error(message, place.at("procedure"))
    its_inputs = {spec.id: spec for spec in procedure.inputs} if procedure else {}
    inputs = []
    for input_id, slot in action.inputs.items():
        inputs.append(compile_slot(compiler, input_id, slot, place.at("inputs", input_id), its_inputs.get(input_id)))
        compiler.names.add(formula_name(input_id))
    targets = None
    if action.targets:
        targets = CompiledTargets(
            label=action.targets.label or compiler.game.phrase("Target"),
            among=compiler.working(action.targets.among, place.at("targets", "among")),
            most=compiler.tree(action.targets.most, place.at("targets", "most")),
            suggest=compiler.working(action.targets.suggest, place.at("targets", "suggest")),
        )
    compiler.check_link(action.rule, place.at("rule"))
    return CompiledAction(
        id=action_id,
        label=action.label or (procedure.name if procedure else label_for(action_id)),
        link=action.rule,
        free=compiler.tree(action.free, place.at("free")),
        offered=compiler.tree(action.offered, place.at("offered")),
        whole_cast=action.whole_cast,
        folded=action.folded,
        targets=targets,
        inputs=tuple(inputs),
        supplied=tuple(input_id for input_id in its_inputs if input_id not in action.inputs),
        first=compiler.steps(action.first, place.at("first")),
        steps=compiler.steps(action.steps, place.at("steps")),
        place=place,
    )
