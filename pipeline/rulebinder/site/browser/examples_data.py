"""A game's compiled mechanics as the script that its live examples load."""

import json
from dataclasses import fields, is_dataclass
from typing import Any

from rulebinder.engine.compile import program_of
from rulebinder.engine.program import Program, Words, every_step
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
    phrases = [step.say for procedure in procedures.values() for step in every_step(procedure.steps)]
    phrases += [spec.rule for procedure in procedures.values() for spec in procedure.inputs]
    targets = {part.link for phrase in phrases for part in phrase if isinstance(part, Words) and part.link}
    links = {target: link_url(game, target) for target in sorted(targets | program.entries.keys())}
    data = as_json({"program": Program(procedures, program.entries, program.blanks), "links": links})
    return (
        f"(globalThis.rulebinderMechanics ??= new Map()).set({json.dumps(game.id)}, JSON.parse({json.dumps(data)}));\n"
    )


def as_json(value: Any) -> str:
    return json.dumps(value, default=_as_mapping, separators=(",", ":"))


def _as_mapping(value: Any) -> dict[str, Any]:
    if not is_dataclass(value):
        raise TypeError(value)
    return {field.name: getattr(value, field.name) for field in fields(value) if field.name not in _LEFT_OUT}


def link_url(game: Game, target: str) -> str:
    """From the site's root; empty for a dead link."""
    found = resolve(game, target)
    heading = target.partition("#")[2] if isinstance(found, Chapter) else ""
    return urls.target_url(game, found) + (f"#{slug(heading)}" if heading else "") if found else ""
