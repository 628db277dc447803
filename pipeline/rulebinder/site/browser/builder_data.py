"""A game's creation rules as the script that its builders load. js/builder/types.d.ts describes it."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import Any

from rulebinder.engine.compile import compile_game, program_of
from rulebinder.engine.examples import placed_inputs
from rulebinder.engine.program import CompiledInput, CompiledProcedure, Values, formula_name
from rulebinder.engine.sheets import creation_procedures, inputs_of_entry
from rulebinder.model.files.builder import BuilderAids
from rulebinder.model.files.builds import build_id
from rulebinder.model.filters import select
from rulebinder.model.formulas.expression import parse_expression
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import shown_fields
from rulebinder.model.text.names import label_for, slug
from rulebinder.site.browser.examples_data import as_json, mechanics_data


def data_script(game: Game) -> str:
    procedures = creation_procedures(game)
    program = replace(program_of(game), procedures=procedures)
    builders = {procedure.id: _builder(game, procedure) for procedure in procedures.values()}
    data = as_json({**mechanics_data(game, program), "renamed": _renamed(game), "builders": builders})
    return f"globalThis.rulebinderCreation = JSON.parse({json.dumps(data)});\n"


def _builder(game: Game, procedure: CompiledProcedure) -> dict[str, Any]:
    written = compile_game(game).written[procedure.id].value
    inputs = {}
    for spec in procedure.inputs:
        inputs[spec.name] = _input(game, spec, written.builder.get(spec.id, BuilderAids()))
    return {"sheet": list(written.sheet.items()), "inputs": inputs, "samples": _samples(game, procedure)}


def _input(game: Game, spec: CompiledInput, aids: BuilderAids) -> dict[str, Any]:
    budgets = []
    for budget in aids.budgets:
        spent, limit = parse_expression(budget.spent), parse_expression(budget.limit)
        budgets.append({"label": budget.label, "spent": spent, "limit": limit})
    curve = _curve(game, spec, aids.curve) if aids.curve else None
    suggested = select(game, aids.suggest) if aids.suggest else []
    return {
        "accepts": list(spec.accepts),
        "budgets": budgets,
        "suggestions": [entry.name for entry in suggested],
        "curve": curve,
        "hand": aids.hand,
    }


def _curve(game: Game, spec: CompiledInput, field_name: str) -> dict[str, Any]:
    """A column for each value that the field has among the accepted entries: numbers in order, and then words."""
    label = label_for(field_name)
    keys_by_column: dict[tuple[float, str], list[str]] = defaultdict(list)
    for entry in game.entries:
        if entry.key not in spec.accepts:
            continue
        for field in shown_fields(game, entry):
            if field.name != field_name:
                continue
            label = field.spec.label or label
            value = entry.fields[field_name]
            rank = value if isinstance(value, int | float) else float("inf")
            keys_by_column[rank, field.words].append(entry.key)
    columns = [{"words": words, "keys": keys} for (_, words), keys in sorted(keys_by_column.items())]
    return {"label": label, "columns": columns}


def _samples(game: Game, procedure: CompiledProcedure) -> list[dict[str, Any]]:
    """The game's own builds by these rules, and the entries that are held to them."""
    samples = []
    for build in game.builds:
        if build.value.rules == procedure.id:
            inputs = placed_inputs(game, procedure, build.value.choices, build.place)
            samples.append(_sample(procedure, build_id(build), build.value.name, inputs))
    wanted = compile_game(game).written[procedure.id].value.checks
    if wanted:
        for entry in select(game, wanted):
            samples.append(_sample(procedure, entry.key, entry.name, _inputs_in_words(game, procedure, entry)))
    return samples


def _inputs_in_words(game: Game, procedure: CompiledProcedure, entry: Entry) -> Values:
    """Where a reference fills a text input, a player expects to see a name and not an id."""
    inputs = inputs_of_entry(game, procedure, entry)
    references = {formula_name(field.name): field for field in shown_fields(game, entry) if field.spec.type == "ref"}
    for spec in procedure.inputs:
        if spec.type == "text" and spec.name in references:
            field = references[spec.name]
            inputs[spec.name] = [value.words for value in field.values] if spec.many else field.words
    return inputs


def _sample(procedure: CompiledProcedure, sample_id: str, name: str, inputs: Values) -> dict[str, Any]:
    choices = {spec.id: inputs[spec.name] for spec in procedure.inputs}
    return {"id": sample_id, "build": {"name": name, "rules": procedure.id, "text": "", "choices": choices}}


def _renamed(game: Game) -> dict[str, str]:
    """Today's key for each that an entry may once have had: by a former id, or by an alias that no other has."""
    keys_by_alias: dict[str, set[str]] = defaultdict(set)
    by_former_id = {}
    for entry in game.entries:
        for alias in entry.aliases:
            keys_by_alias[f"{entry.kind}:{slug(alias)}"].add(entry.key)
        for former_id in entry.former_ids:
            by_former_id[f"{entry.kind}:{former_id}"] = entry.key
    by_alias = {former: keys.pop() for former, keys in keys_by_alias.items() if len(keys) == 1}
    return by_alias | by_former_id
