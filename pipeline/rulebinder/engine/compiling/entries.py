"""Entries as the engine sees them: fields as formulas, effects, and what they bring and block."""

from collections.abc import Iterable, Mapping
from math import floor
from typing import Any

from rulebinder.engine.program import (
    CompiledEffect,
    CompiledEntry,
    CompiledProcedure,
    every_step,
    formula_name,
    given_names,
    modified_values,
    trees_of,
)
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.files.mechanics import KindMechanics
from rulebinder.model.formulas.amount import VariableAmount, as_number
from rulebinder.model.formulas.expression import ENTRY_PREFIX, Tree, names_in, parse_expression, walk
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import group_of
from rulebinder.model.text.links import without_links
from rulebinder.model.text.names import label_for

# A longer rule would swamp an account, which links to the entry anyway.
_LONGEST_QUOTED_RULE = 300


def kind_mechanics(game: Game, kind: str) -> KindMechanics:
    for file in game.mechanics:
        if kind in file.value.kinds:
            return file.value.kinds[kind]
    return KindMechanics()


def named_by(game: Game, entry: Entry, field: str) -> list[Entry]:
    spec = game.kinds[entry.kind].fields.get(field)
    if spec is None or not spec.kind:
        return []
    named = [game.entry(spec.kind, value) for value in entry.values_of(field)]
    return [found for found in named if found]


def compile_entries(game: Game, entries: Iterable[Entry], fields: set[str]) -> dict[str, CompiledEntry]:
    """These entries and all that they bring, each with those of its fields that some formula uses."""
    mechanics_by_kind = {kind: kind_mechanics(game, kind) for kind in game.kinds}
    compiled: dict[str, CompiledEntry] = {}
    waiting = list(entries)
    for entry in waiting:
        if entry.key in compiled:
            continue
        mechanics = mechanics_by_kind[entry.kind]
        brought = named_by(game, entry, mechanics.brings)
        blocked = named_by(game, entry, mechanics.blocks)
        waiting += brought
        by_hand = bool(entry.handling) and not (entry.effects or brought or blocked)
        compiled[entry.key] = CompiledEntry(
            key=entry.key,
            id=entry.id,
            name=entry.name,
            group=group_of(game, entry) or game.kinds[entry.kind].label or label_for(entry.kind),
            fields=_field_trees(game, entry, fields),
            effects=tuple(compile_effects(entry)),
            brings=tuple(other.key for other in brought),
            blocks=tuple(other.key for other in blocked),
            stacks=mechanics.stacks,
            by_hand=by_hand,
            rule=_quoted_rule(game, entry) if entry.effects or by_hand else "",
        )
    return compiled


def _quoted_rule(game: Game, entry: Entry) -> str:
    """A sentence to append to a remark, with its leading space."""
    words = " ".join(without_links(game, entry.text).replace("**", "").split())
    return " " + game.phrase("Its rule: {rule}", rule=words) if 0 < len(words) <= _LONGEST_QUOTED_RULE else ""


def compile_effects(entry: Entry) -> list[CompiledEffect]:
    compiled = []
    for index, effect in enumerate(entry.effects):
        amount = parse_expression(effect.amount)
        when = parse_expression(effect.when or "true")
        names = {*names_in(amount), *names_in(when)}
        needs = sorted(name for name in names if name != "entry" and not name.startswith(ENTRY_PREFIX))
        place = entry.place("effects", index)
        compiled.append(CompiledEffect(effect.operation, amount, effect.to, when, tuple(needs), place))
    return compiled


def blank_fields(game: Game) -> dict[str, Tree]:
    blanks: dict[str, Tree] = {}
    for kind in game.kinds.values():
        for name, spec in kind.fields.items():
            blanks[formula_name(name)] = _blank(spec)
    return blanks | {"kind": "", "id": "", "name": "", "copies": 0}


def _blank(spec: FieldSpec) -> Tree:
    if spec.many:
        return ["list"]
    return 0 if spec.type in ("integer", "number", "amount", "boolean") else ""


def _field_trees(game: Game, entry: Entry, wanted: set[str]) -> dict[str, Tree]:
    trees: dict[str, Tree] = {"kind": entry.kind, "name": entry.name}
    for name, value in entry.fields.items():
        if formula_name(name) in wanted:
            trees[formula_name(name)] = _as_tree(game, game.kinds[entry.kind].fields[name], value)
    return {name: tree for name, tree in trees.items() if name in wanted}


def _as_tree(game: Game, spec: FieldSpec, value: Any) -> Tree:
    if isinstance(value, tuple):
        return ["list", *(_as_tree(game, spec, item) for item in value)]
    if isinstance(value, VariableAmount):
        return _amount_tree(value)
    if isinstance(value, int):
        return value
    if isinstance(value, float):
        return floor(value)
    named = game.entry(spec.kind, value) if spec.kind else None
    return ["entry", named.key, named.name] if named else str(value)


def _amount_tree(amount: VariableAmount) -> Tree:
    if amount.formula:
        return parse_expression(amount.formula)
    if not amount.tiers:
        return int(as_number(amount) or 0)
    tree: Tree = 0
    for tier in amount.tiers:
        tree = ["if", [">=", ["name", amount.by], tier.start], tier.value, tree]
    return tree


def entries_that_matter(entries: Mapping[str, CompiledEntry], procedure: CompiledProcedure, side: str) -> set[str]:
    """The keys of those that change a value from this side, are asked after by id, or bring or block such a one."""
    known = given_names(procedure) | {name for step in every_step(procedure.steps) for name in step.names}
    changeable = modified_values(procedure.steps, side)
    asked = _asked_after(entries, procedure, side)
    matter = set()
    for key, entry in entries.items():
        can_apply = any(known.issuperset(each.needs) and changeable.intersection(each.to) for each in entry.effects)
        if can_apply or entry.id in asked or key in asked:
            matter.add(key)
    matter |= {key for key, entry in entries.items() if matter.intersection(entry.brings)}
    matter |= {key for key, entry in entries.items() if matter.intersection(entry.blocks)}
    return matter


def entries_named(entries: Mapping[str, CompiledEntry], procedure: CompiledProcedure) -> tuple[str, ...]:
    """The keys of those that a formula names. They can matter with no effect of their own, as by lifting a refusal."""
    words = {node for node in _nodes(entries, procedure) if isinstance(node, str)}
    return tuple(key for key, entry in entries.items() if entry.id in words or key in words)


def _asked_after(entries: Mapping[str, CompiledEntry], procedure: CompiledProcedure, side: str) -> set[str]:
    """The words in tests such as `'shield' in SIDE`."""
    asked = set()
    for node in _nodes(entries, procedure):
        match node:
            case [_, str() as word, ["name", name]] | ["count", ["name", name], str() as word] if name == side:
                asked.add(word)
    return asked


def _nodes(entries: Mapping[str, CompiledEntry], procedure: CompiledProcedure) -> list[Tree]:
    """Every part of the procedure's formulas, and of the tests of the effects that it can use."""
    trees = [procedure.result or 0, *(outcome.when for outcome in procedure.outcomes)]
    modified = set()
    for step in every_step(procedure.steps):
        trees += trees_of(step)
        if step.side:
            modified.update(step.names)
    for entry in entries.values():
        trees += [effect.when for effect in entry.effects if modified.intersection(effect.to)]
    return [node for tree in trees for node in walk(tree)]
