"""The `play` sections of a game's procedures, as one set of rules."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from rulebinder.encounters.compiling.actions import compile_action, compile_slot, keys_passing
from rulebinder.encounters.compiling.members import compile_member_kind, ready_made_build, ready_made_entries
from rulebinder.encounters.compiling.names import MEMBER_FIELDS, check_names
from rulebinder.encounters.compiling.steps import StepCompiler
from rulebinder.encounters.rules import BUILT_IN_EVENTS, CompiledSlot, PlayRules, PlaySteps, ReadyMade
from rulebinder.engine.compile import compile_game
from rulebinder.engine.compiling.entries import compile_entries
from rulebinder.engine.program import CompiledProcedure, CompiledStep, Program
from rulebinder.model.files.builds import build_id
from rulebinder.model.files.play import PlaySection
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, Place, RawFinding, did_you_mean
from rulebinder.model.formulas.expression import names_in
from rulebinder.model.game import Game
from rulebinder.model.text.links import entry_at


@dataclass(frozen=True, slots=True)
class CompiledPlay:
    """`rules` is None if the game declares none, or if they cannot be used."""

    rules: PlayRules | None
    findings: tuple[RawFinding, ...] = ()


def play_rules(game: Game) -> PlayRules | None:
    """None for a game that has no rules of play. Raises InputError if they have mistakes."""
    if not sections_of(game):
        return None
    findings = compile_game(game).findings or compile_play(game).findings
    if findings:
        raise InputError(*findings)
    return compile_play(game).rules


def sections_of(game: Game) -> list[Placed[PlaySection]]:
    return [Placed(file.value.play, file.place.at("play")) for file in game.mechanics if file.value.play]


@lru_cache(maxsize=4)
def compile_play(game: Game) -> CompiledPlay:
    if not sections_of(game) or compile_game(game).findings:
        return CompiledPlay(None)
    compiler = StepCompiler(game)
    try:
        rules = _compile(compiler)
    except InputError as error:
        return CompiledPlay(None, error.findings)
    check_names(compiler, rules)
    findings = tuple(dict.fromkeys(compiler.findings))
    return CompiledPlay(None if findings else rules, findings)


def _gathered(compiler: StepCompiler, key: str) -> list[tuple[str, Any, Place]]:
    """The items of one key, from all the files, with their places."""
    found: dict[str, tuple[str, Any, Place]] = {}
    for section in sections_of(compiler.game):
        for name, value in getattr(section.value, key).items():
            place = section.place.at(key, name)
            if name in found:
                message = f"'{name}' is already defined in {found[name][2].file.name}."
                compiler.error(message, place.key(), "duplicate-id")
            else:
                found[name] = (name, value, place)
    return list(found.values())


def _compile(compiler: StepCompiler) -> PlayRules:
    game = compiler.game
    procedures = compile_game(game).program.procedures
    state = _state(compiler)
    figures = {name: compiler.working(worked, place) for name, worked, place in _gathered(compiler, "figures")}
    status = [(words, compiler.tree(formula, place)) for words, formula, place in _gathered(compiler, "status")]
    actions = {}
    for action_id, action, place in _gathered(compiler, "actions"):
        actions[action_id] = compile_action(compiler, action_id, action, place, procedures)
    events: dict[str, PlaySteps] = dict.fromkeys(BUILT_IN_EVENTS, ())
    for event, steps, place in _gathered(compiler, "events"):
        events[event] = compiler.steps(steps or (), place)
    reactions = _reactions(compiler, events)

    members = {}
    entries: dict[str, ReadyMade] = {}
    for kind_id, kind, place in _gathered(compiler, "members"):
        members[kind_id] = compile_member_kind(compiler, kind_id, kind, place, procedures.get(kind_id))
        entries |= ready_made_entries(compiler, kind_id, kind, place, procedures.get(kind_id))
    builds = {}
    for build in game.builds:
        if build.value.rules in members and build.value.rules in procedures:
            builds[build_id(build)] = ready_made_build(game, build.value, build.place, procedures[build.value.rules])

    slots = [*state.values(), *(slot for action in actions.values() for slot in action.inputs)]
    keys = [key for slot in slots for key in slot.keys]
    keys += [key for by_key in reactions.values() for key in by_key]
    plain = [section.value.plain for section in sections_of(game) if section.value.plain]
    return PlayRules(
        program=_program(compiler, list(members), keys),
        sides=tuple((side, label) for side, label, _ in _gathered(compiler, "sides")),
        plain=plain[-1] if plain else "",
        members=members,
        builds=builds,
        entries=entries,
        state=state,
        figures=figures,
        status=tuple(status),
        actions=actions,
        events=events,
        reactions=reactions,
    )


def _state(compiler: StepCompiler) -> dict[str, CompiledSlot]:
    state = {}
    for name, slot, place in _gathered(compiler, "state"):
        if name in MEMBER_FIELDS:
            compiler.error(f"Every member already has '{name}'. Choose another name.", place.key())
        state[name] = compile_slot(compiler, name, slot, place)
    return state


def _reactions(compiler: StepCompiler, events: dict[str, PlaySteps]) -> dict[str, dict[str, PlaySteps]]:
    """Several filters may reach one entry. It then takes the steps of each, in the order written."""
    reactions: dict[str, dict[str, PlaySteps]] = {}
    for section in sections_of(compiler.game):
        for subject, by_event in section.value.reactions.items():
            place = section.place.at("reactions", subject)
            keys = _keys_meant(compiler, subject, place.key())
            for event, steps in by_event.items():
                if event not in events:
                    message = f"No event is called '{event}'.{did_you_mean(event, events)}"
                    compiler.error(message, place.at(event).key(), "unknown-name")
                compiled = compiler.steps(steps, place.at(event))
                by_key = reactions.setdefault(event, {})
                for key in keys:
                    by_key[key] = by_key.get(key, ()) + compiled
    return reactions


def _keys_meant(compiler: StepCompiler, subject: str, place: Place) -> tuple[str, ...]:
    game = compiler.game
    if entry_at(game, subject):
        return (subject,)
    if subject.partition(":")[0] not in game.kinds:
        return keys_passing(compiler, subject, place)
    advice = did_you_mean(subject, (entry.key for entry in game.entries))
    compiler.findings.append(
        RawFinding("dead-reference", f"No entry is '{subject}'.{advice}", place, missing=(subject,))
    )
    return ()


def _program(compiler: StepCompiler, member_kinds: list[str], keys: list[str]) -> Program:
    """The procedures that encounters use, and every entry that can be held, with the fields that they read."""
    game = compiler.game
    whole = compile_game(game).program
    unchecked = set()
    for section in sections_of(game):
        for index, procedure_id in enumerate(section.value.unchecked):
            if _procedure(compiler, procedure_id, section.place.at("unchecked", index)):
                unchecked.add(procedure_id)
    procedures = {}
    for step in compiler.every_step:
        procedure = _procedure(compiler, step.subject, step.place.at("run")) if step.verb == "run" else None
        if procedure:
            procedures[procedure.id] = replace(procedure, steps=_without_refusals(procedure.steps, unchecked))
    for kind_id in member_kinds:
        if kind_id in whole.procedures:
            procedure = whole.procedures[kind_id]
            procedures[kind_id] = replace(procedure, steps=_without_refusals(procedure.steps, set(whole.procedures)))

    fields = {name for entry in whole.entries.values() for name in entry.fields}
    for tree, _ in compiler.formulas:
        for name in names_in(tree):
            fields.update(name.split(".")[1:])
    entries = [entry_at(game, key) for key in dict.fromkeys([*whole.entries, *keys])]
    return replace(whole, procedures=procedures, entries=compile_entries(game, filter(None, entries), fields))


def _procedure(compiler: StepCompiler, procedure_id: str, place: Place) -> CompiledProcedure | None:
    procedures = compile_game(compiler.game).program.procedures
    if procedure_id not in procedures:
        compiler.error(f"There is no procedure '{procedure_id}'.{did_you_mean(procedure_id, procedures)}", place)
    return procedures.get(procedure_id)


def _without_refusals(steps: tuple[CompiledStep, ...], unchecked: set[str]) -> tuple[CompiledStep, ...]:
    """A step's place begins with `procedures` and the id of the procedure that it was written in."""
    kept = []
    for step in steps:
        inner = _without_refusals(step.steps, unchecked)
        is_lifted = step.verb == "refuse" and step.place.keys[1] in unchecked
        if not is_lifted and (inner or step.verb != "for_each"):
            kept.append(replace(step, steps=inner))
    return tuple(kept)
