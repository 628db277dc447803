"""Entries as the engine sees them: fields as formulas, effects, and what they bring and block."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulebinder.engine.program import (
    CompiledEffect,
    CompiledEntry,
    CompiledProcedure,
    CompiledStep,
    every_step,
    given_names,
    trees_of,
)
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.files.mechanics import KindMechanics
from rulebinder.model.formulas.amount import VariableAmount, as_number
from rulebinder.model.formulas.expression import ENTRY_PREFIX, Tree, names_in, parse_expression, walk
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import group_of
from rulebinder.model.text.names import label_for


def formula_name(name: str) -> str:
    return name.replace("-", "_").replace(" ", "_")


def kind_mechanics(game: Game, kind: str) -> KindMechanics:
    stated = (file.value.kinds[kind] for file in game.mechanics if kind in file.value.kinds)
    return next(stated, None) or KindMechanics()


def named_by(game: Game, entry: Entry, field: str) -> list[Entry]:
    spec = game.kinds[entry.kind].fields.get(field)
    named = (game.entry(spec.kind, value) for value in entry.values_of(field)) if spec and spec.kind else ()
    return [found for found in named if found]


def compile_entries(game: Game, entries: Iterable[Entry], fields: set[str]) -> dict[str, CompiledEntry]:
    """These entries and all that they bring, each with those of its fields that some formula uses."""
    compiled: dict[str, CompiledEntry] = {}
    waiting = list(entries)
    for entry in waiting:
        if entry.key in compiled:
            continue
        mechanics = kind_mechanics(game, entry.kind)
        brought = named_by(game, entry, mechanics.brings)
        waiting += brought
        values = {formula_name(name): value for name, value in entry.fields.items()} | {"kind": entry.kind}
        compiled[entry.key] = CompiledEntry(
            key=entry.key,
            id=entry.id,
            name=entry.name,
            group=group_of(game, entry) or game.kinds[entry.kind].label or label_for(entry.kind),
            fields={name: _as_tree(value) for name, value in values.items() if name in fields},
            effects=tuple(compile_effects(entry)),
            brings=tuple(other.key for other in brought),
            blocks=tuple(other.key for other in named_by(game, entry, mechanics.blocks)),
            stacks=mechanics.stacks,
        )
    return compiled


def compile_effects(entry: Entry) -> list[CompiledEffect]:
    compiled = []
    for index, effect in enumerate(entry.effects):
        amount, when = parse_expression(effect.amount), parse_expression(effect.when or "true")
        needs = sorted({name for tree in (amount, when) for name in names_in(tree) if ENTRY_PREFIX not in name})
        compiled.append(
            CompiledEffect(effect.operation, amount, effect.to, when, tuple(needs), entry.place("effects", index))
        )
    return compiled


def blank_fields(game: Game) -> dict[str, Tree]:
    specs = {formula_name(name): spec for kind in game.kinds.values() for name, spec in kind.fields.items()}
    return {name: _blank(spec) for name, spec in specs.items()} | {"kind": "", "id": "", "copies": 0}


def _blank(spec: FieldSpec) -> Tree:
    if spec.many:
        return ["list"]
    return 0 if spec.type in ("integer", "number", "amount", "boolean") else ""


def _as_tree(value: Any) -> Tree:
    if isinstance(value, tuple):
        return ["list", *map(_as_tree, value)]
    if isinstance(value, float):
        return int(value // 1)
    if not isinstance(value, VariableAmount):
        return value if isinstance(value, int) else str(value)
    if value.formula:
        return parse_expression(value.formula)
    if not value.tiers:
        return int(as_number(value) or 0)
    tree: Tree = 0
    for tier in value.tiers:
        tree = ["if", [">=", ["name", value.by], tier.start], tier.value, tree]
    return tree


def modified_values(steps: tuple[CompiledStep, ...], side: str) -> set[str]:
    """The values that one side's effects can change."""
    return {name for step in every_step(steps) if step.side == side for name, _ in step.formulas}


def entries_that_matter(entries: Mapping[str, CompiledEntry], procedure: CompiledProcedure, side: str) -> set[str]:
    """The keys of those that change a value from this side, are asked after by id, or bring or block such a one."""
    steps = procedure.steps
    known = given_names(procedure) | {name for step in every_step(steps) for name, _ in step.formulas}
    changeable = modified_values(steps, side)
    any_value = {name for step in every_step(steps) if step.side for name, _ in step.formulas}
    trees = [tree for step in every_step(steps) for tree in trees_of(step)]
    trees += [effect.when for entry in entries.values() for effect in entry.effects if any_value & set(effect.to)]
    asked = {
        node[1]
        for tree in trees
        for node in walk(tree)
        if isinstance(node, list) and node[2:] == [["name", side]] and isinstance(node[1], str)
    }

    def can_apply(effect: CompiledEffect) -> bool:
        return known.issuperset(effect.needs) and not changeable.isdisjoint(effect.to)

    direct = {key for key, entry in entries.items() if entry.id in asked or any(map(can_apply, entry.effects))}
    bringing = direct | {key for key, entry in entries.items() if direct.intersection(entry.brings)}
    return bringing | {key for key, entry in entries.items() if bringing.intersection(entry.blocks)}
