"""A game's compiled mechanics as the script that its live examples load."""

import json
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from typing import Any

from rulebinder.engine.compile import program_of
from rulebinder.engine.program import CompiledProcedure, Program, Words, every_step
from rulebinder.model.game import Chapter, Game
from rulebinder.model.text.links import resolve
from rulebinder.model.text.names import slug
from rulebinder.site import urls

# The page has no use for these, and a place would give away a path on the builder's machine.
_LEFT_OUT = ("place", "accepts", "example")


def data_script(game: Game) -> str:
    program = program_of(game)
    procedures = {name: procedure for name, procedure in program.procedures.items() if procedure.has_odds}
    if not procedures:
        return ""
    targets = _linked_targets(procedures.values()) | program.entries.keys()
    links = {target: link_url(game, target) for target in sorted(targets)}
    data = as_json({"program": Program(procedures, program.entries, program.blanks), "links": links})
    # A browser reads a string of JSON faster than the same data as a literal.
    value = f"JSON.parse({json.dumps(data)})"
    return f"(globalThis.rulebinderMechanics ??= new Map()).set({json.dumps(game.id)}, {value});\n"


def _linked_targets(procedures: Iterable[CompiledProcedure]) -> set[str]:
    """What the procedures' steps and inputs link to in their words."""
    phrases = []
    for procedure in procedures:
        phrases += [step.say for step in every_step(procedure.steps)]
        phrases += [spec.rule for spec in procedure.inputs]
    targets = set()
    for phrase in phrases:
        for part in phrase:
            if isinstance(part, Words) and part.link:
                targets.add(part.link)
    return targets


def as_json(value: Any) -> str:
    return json.dumps(value, default=_as_mapping, separators=(",", ":"))


def _as_mapping(value: Any) -> dict[str, Any]:
    if not is_dataclass(value):
        raise TypeError(value)
    return {field.name: getattr(value, field.name) for field in fields(value) if field.name not in _LEFT_OUT}


def link_url(game: Game, target: str) -> str:
    """From the site's root; empty for a dead link."""
    found = resolve(game, target)
    if found is None:
        return ""
    url = urls.target_url(game, found)
    heading = target.partition("#")[2]
    if heading and isinstance(found, Chapter):
        return f"{url}#{slug(heading)}"
    return url
