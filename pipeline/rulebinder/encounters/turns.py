"""Starts an encounter and takes its turns. js/encounters/turns.js is its twin.

Casts and turns are as encounters/reading.py gives them, with every name and type already checked.
"""

from collections.abc import Callable
from dataclasses import dataclass

from rulebinder.encounters.fight import Fight, Member, Written, as_items
from rulebinder.encounters.rules import AFTERWARDS, TURN_END, TURN_START, CompiledAction, PlayRules
from rulebinder.encounters.slots import blank, broken_limit, fitted, from_plain, in_words, is_same, within_limits
from rulebinder.encounters.steps import Runner, StoryLine
from rulebinder.engine.machine import Refusal, RefusedError
from rulebinder.engine.pools import Dice
from rulebinder.engine.program import Words, errors_at


@dataclass(frozen=True, slots=True)
class StateChange:
    member: str
    field: str
    label: str
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Played:
    """A turn, with the faces that it used, and the fight after it."""

    fight: Fight
    turn: Written
    title: str
    lines: list[StoryLine]
    changes: list[StateChange]


def start(rules: PlayRules, cast: dict[str, Written], first_round: int = 1, acted: tuple[str, ...] = ()) -> Played:
    return take(rules, Fight({}, first_round, acted), {"join": cast})


def take(rules: PlayRules, before: Fight, turn: Written, random: Callable[[], float] | None = None) -> Played:
    """Raises RefusedError for a turn that breaks a rule. The fight that it is given stays as it is."""
    runner = Runner(rules, before.copy(), Dice(turn.get("dice", ()), random))
    fight = runner.fight
    phrasebook = rules.program.phrasebook
    if "join" in turn:
        runner.join(turn["join"])
        names = ", ".join(fight.cast[member_id].name for member_id in turn["join"])
        title = phrasebook.phrase("Enter {names}", names=names)
    elif "set" in turn:
        member = fight.member(turn["who"])
        runner.set_by_hand(member, turn["set"])
        title = phrasebook.phrase("{name}: changed by hand", name=member.name)
    elif turn.get("leave"):
        member = fight.member(turn["who"])
        _leave(runner, member)
        title = phrasebook.phrase("{name} leaves", name=member.name)
    else:
        title = _act(runner, rules.actions[turn["do"]], turn)
    _tidy(runner)
    used = {**turn, "dice": runner.dice.used} if runner.dice.used or "dice" in turn else turn
    return Played(fight, used, title, runner.lines, _changes(runner, before))


def _act(runner: Runner, action: CompiledAction, turn: Written) -> str:
    """Gives the turn's title."""
    fight = runner.fight
    targets = [fight.member(member_id) for member_id in turn.get("against", ())]
    aimed = " → " + ", ".join(target.name for target in targets) if targets else ""
    with errors_at(action.place.key()):
        if turn.get("who"):
            member = fight.member(turn["who"])
            _act_as(runner, action, member, targets, turn)
            return f"{member.name}: {action.label}{aimed}"
        for member in list(fight.cast.values()):
            if runner.scope.for_member(member, action.offered):
                _act_as(runner, action, member, targets, turn)
    return action.label + aimed


def _act_as(runner: Runner, action: CompiledAction, member: Member, targets: list[Member], turn: Written) -> None:
    scope = runner.scope
    values = [target.as_value for target in targets]
    scope.names = {"me": member.as_value, "targets": values, "target": values[0] if values else ""}
    scope.names |= {"doing": action.id, "whole_cast": not turn.get("who")}
    given = turn.get("inputs", {})
    runner.chosen = {}
    for slot in action.inputs:
        if slot.id in given:
            value = from_plain(scope, slot, given[slot.id])
        else:
            value = blank(slot) if slot.start is None else fitted(slot, scope.work_out(slot.start))
        runner.chosen[slot.name] = scope.names[slot.name] = value

    is_free = scope.work_out(action.free)
    if not is_free:
        runner.happen(TURN_START, member)
    runner.take(action.first)
    for slot in action.inputs:
        problem = broken_limit(scope, member, slot, runner.chosen[slot.name])
        if problem:
            raise RefusedError([Refusal((Words(problem),), ())])
    runner.take(action.steps)
    if not is_free:
        runner.happen(TURN_END, member)


def _leave(runner: Runner, leaver: Member) -> None:
    fight = runner.fight
    del fight.cast[leaver.id]
    fight.acted = tuple(member_id for member_id in fight.acted if member_id != leaver.id)
    for member in fight.cast.values():
        for slot in runner.rules.state.values():
            if slot.type in ("member", "members"):
                staying = [other for other in as_items(member.state[slot.name]) if other != leaver.as_value]
                runner.scope.change(member, slot.name, fitted(slot, staying))


def _tidy(runner: Runner) -> None:
    """After any turn: a limit may have moved, and the game may have something to settle."""
    for member in list(runner.fight.cast.values()):
        for slot in runner.rules.state.values():
            if slot.type == "number":
                number = within_limits(runner.scope, member, slot, member.state[slot.name])
                if number != member.state[slot.name]:
                    runner.scope.change(member, slot.name, number)
        runner.happen(AFTERWARDS, member)


def _changes(runner: Runner, before: Fight) -> list[StateChange]:
    """State that the page never shows is the rules' own bookkeeping, and is left out."""
    changes = []
    for member in runner.fight.cast.values():
        if member.id not in before.cast:
            continue
        for slot in runner.rules.state.values():
            was = before.cast[member.id].state[slot.name]
            now = member.state[slot.name]
            if slot.shown_when is not False and not is_same(was, now):
                words = [in_words(runner.scope, member, slot, value) for value in (was, now)]
                changes.append(StateChange(member.id, slot.id, slot.label, *words))
    return changes
