"""Members of the cast, made from builds and entries. js/encounters/members.js is its twin."""

from rulebinder.encounters.fight import Member, Written
from rulebinder.encounters.rules import PlayRules, ReadyMade
from rulebinder.encounters.scope import TurnScope
from rulebinder.encounters.slots import blank, fitted, from_plain
from rulebinder.engine.pools import Dice
from rulebinder.engine.program import RunError, Values, errors_at
from rulebinder.engine.run import play
from rulebinder.model.files.encounter import MAX_CAST
from rulebinder.model.formulas.evaluation import evaluate


def admit(scope: TurnScope, cast: dict[str, Written]) -> list[tuple[Member, Written]]:
    """Adds them to the fight, with their starting state. Each comes with the state that was stated for it."""
    rules = scope.rules
    arrivals = []
    for member_id, written in cast.items():
        if member_id in scope.fight.cast:
            raise RunError(f"Someone in the cast is already called '{member_id}'.")
        if len(scope.fight.cast) >= MAX_CAST:
            raise RunError(f"A cast may have at most {MAX_CAST} members.")
        member, listed = _make(rules, member_id, written)
        scope.fight.cast[member_id] = member
        given = dict(written.get("state", {}))
        for name in given.keys() & listed.keys():
            given[name] = given[name] + listed.pop(name)
        arrivals.append((member, listed, given))
    scope.forget()

    # Each piece of state is settled for everyone before the next, whose start may depend on it.
    for slot in rules.state.values():
        for member, listed, given in arrivals:
            if slot.name in given:
                value = from_plain(scope, slot, given[slot.name])
            else:
                with errors_at(slot.place):
                    start = member.state[slot.name] if slot.start is None else scope.for_member(member, slot.start)
                    value = fitted(slot, start)
            scope.change(member, slot.name, value)
            if slot.name in listed:
                scope.change(member, slot.name, value + from_plain(scope, slot, listed[slot.name]))
    return [(member, given) for member, _, given in arrivals]


def _make(rules: PlayRules, member_id: str, written: Written) -> tuple[Member, dict[str, list[str]]]:
    """The member, and those of its further entries that belong in a list of its state."""
    source = _source(rules, written)
    kind = rules.members.get(source.rules)
    procedure = rules.program.procedures.get(source.rules)
    inputs = dict(source.choices)
    if procedure:
        inputs = {spec.name: source.choices.get(spec.id, spec.default) for spec in procedure.inputs}

    holds = kind.holds if kind else ()
    listed: dict[str, list[str]] = {}
    keys = []
    for key in written.get("with", ()):
        in_state = [slot.name for slot in rules.state.values() if slot.held is not False and key in slot.keys]
        in_build = [name for name in holds if kind and key in kind.takes[name]]
        if in_state:
            listed.setdefault(in_state[0], []).append(key)
        elif in_build:
            inputs[in_build[0]] = [*inputs[in_build[0]], key]
        else:
            keys.append(key)
    for name in holds:
        keys += inputs[name]

    made: Values = play(rules.program, procedure, inputs, Dice()).values if procedure else inputs
    for name, tree in kind.values if kind else ():
        made[name] = evaluate(tree, made)
    state = {}
    for slot in rules.state.values():
        is_from_build = slot.start is None and slot.name in made
        state[slot.name] = fitted(slot, made[slot.name]) if is_from_build else blank(slot)
    side = written.get("side") or (kind.side if kind else "") or member_id
    name = written.get("name") or source.name
    return Member(member_id, name, side, source.rules, made, tuple(keys), state), listed


def _source(rules: PlayRules, written: Written) -> ReadyMade:
    build = written.get("build")
    if isinstance(build, dict):
        return ReadyMade(build["name"], build["rules"], build["choices"])
    if build:
        return rules.builds[build]
    if written.get("entry"):
        return rules.entries[written["entry"]]
    return ReadyMade(rules.plain, "", {})
