"""Carries out the steps of actions, events and reactions. js/encounters/steps.js is its twin."""

from dataclasses import dataclass
from typing import Any

from rulebinder.encounters.fight import Fight, Member, Written, as_items, as_plain, is_member
from rulebinder.encounters.members import admit
from rulebinder.encounters.rules import ARRIVAL, LIST_TYPES, TURN_START, CompiledPlayStep, PlayRules, PlaySteps
from rulebinder.encounters.scope import TurnScope
from rulebinder.encounters.slots import broken_limit, fitted, from_plain, within_limits
from rulebinder.engine.machine import Refusal, RefusedError
from rulebinder.engine.pools import Dice, whole
from rulebinder.engine.program import CompiledProcedure, Phrase, RunError, Values, Words, placed_error
from rulebinder.engine.run import play
from rulebinder.engine.wording import AccountLine, account, fill
from rulebinder.model.formulas.expression import ExpressionError
from rulebinder.model.formulas.values import EntryValue

# An example remarks on each entry that made no difference. In an encounter that would be most of what a member holds.
_SILENT_EVENTS = ("idle", "by_hand", "repeated")


@dataclass(frozen=True, slots=True)
class StoryLine:
    """`asks` marks a prompt for the players' own judgement."""

    account: AccountLine
    asks: bool = False


class Runner:
    """One turn in progress. It changes the fight that it is given."""

    def __init__(self, rules: PlayRules, fight: Fight, dice: Dice) -> None:
        self.rules = rules
        self.fight = fight
        self.dice = dice
        self.scope = TurnScope(rules, fight)
        self.lines: list[StoryLine] = []
        # The inputs of the action in hand.
        self.chosen: Values = {}

    def take(self, steps: PlaySteps) -> None:
        for step in steps:
            try:
                if step.verb == "for_each":
                    self._repeat(step)
                elif self.scope.work_out(step.when):
                    self._carry_out(step)
            except (ExpressionError, RunError) as error:
                raise placed_error(error, step.place) from None

    def happen(self, event: str, member: Member, entries: list[EntryValue] | None = None) -> None:
        """The event's own steps, and then the reactions of these entries, or else of those in force."""
        if event == TURN_START:
            self.fight.note_turn(member)
        with self.scope.naming({"me": member.as_value}):
            self.take(self.rules.events.get(event, ()))
            reactions = self.rules.reactions.get(event)
            if not reactions:
                return
            if entries is None:
                entries = self.scope.of_member(member, "in_force")
            for entry in entries:
                if isinstance(entry, EntryValue) and entry.key in reactions:
                    with self.scope.naming({"entry": entry}):
                        self.take(reactions[entry.key])

    def join(self, cast: dict[str, Written]) -> None:
        arrivals = admit(self.scope, cast)
        for member, _ in arrivals:
            self.happen(ARRIVAL, member)
        # What a file states is how the member stands once it has arrived.
        for member, given in arrivals:
            self.set_by_hand(member, given)

    def set_by_hand(self, member: Member, given: Written) -> None:
        for name, plain in given.items():
            self.scope.change(member, name, from_plain(self.scope, self.rules.state[name], plain))
        for name in given:
            problem = broken_limit(self.scope, member, self.rules.state[name], member.state[name])
            if problem:
                raise RunError(problem)

    def _repeat(self, step: CompiledPlayStep) -> None:
        for item in as_items(self.scope.work_out(step.items or "")):
            with self.scope.naming({step.subject: item}):
                if self.scope.work_out(step.when):
                    self._carry_out(step)

    def _carry_out(self, step: CompiledPlayStep) -> None:
        if step.verb == "refuse":
            raise RefusedError([Refusal(self._words(step.say), ())])
        if step.verb == "let":
            for name, working in step.values:
                self.scope.names[name] = self.scope.work_out(working)
        elif step.verb in ("set", "add", "remove"):
            for path, working in step.values:
                self._change(step.verb, path, self.scope.work_out(working))
        elif step.verb == "do":
            self._do(step)
        elif step.verb == "run":
            self._run(step)
        elif step.verb == "join":
            self._call_up(step.subject)
        self.take(step.steps)
        if step.say:
            self.lines.append(StoryLine(AccountLine(self._words(step.say)), asks=step.verb == "ask"))

    def _words(self, phrase: Phrase) -> tuple[Words, ...]:
        """A member has no page to link to."""
        words = []
        for part in fill(phrase, self.scope, self.rules.program.phrasebook):
            words.append(Words(part.text) if is_member(EntryValue(part.link, "")) else part)
        return tuple(words)

    def _change(self, verb: str, path: str, amount: Any) -> None:
        owner, _, name = path.rpartition(".")
        slot = self.rules.state[name]
        for member in self.scope.members_in(self.scope.work_out(["name", owner])):
            before = member.state[name]
            if verb == "set":
                after = amount
            elif slot.type in LIST_TYPES:
                after = before + as_items(amount) if verb == "add" else _without(before, as_items(amount))
            else:
                after = self.scope.work_out(["+" if verb == "add" else "-", before, whole(amount)])
            after = fitted(slot, after)
            if slot.type == "number":
                after = within_limits(self.scope, member, slot, after)
            if after != before:
                self.scope.change(member, name, after)

    def _given(self, step: CompiledPlayStep) -> Values:
        return {name: self.scope.work_out(working) for name, working in step.values}

    def _do(self, step: CompiledPlayStep) -> None:
        members = self.scope.members_in(self.scope.work_out(step.items or ["name", "me"]))
        entries = None if step.entries is None else as_items(self.scope.work_out(step.entries))
        with self.scope.naming(self._given(step)):
            for member in members:
                self.happen(step.subject, member, entries)

    def _run(self, step: CompiledPlayStep) -> None:
        program = self.rules.program
        procedure = program.procedures[step.subject]
        played = play(program, procedure, self._inputs_for(procedure, self._given(step)), self.dice)
        outcome = int(played.outcome) if procedure.result is not None else played.outcome
        self.scope.roll = {**played.values, "outcome": outcome}
        if not step.quiet:
            events = [event for event in played.events if event.kind not in _SILENT_EVENTS]
            self.lines += [StoryLine(line) for line in account(program, events)]

    def _inputs_for(self, procedure: CompiledProcedure, given: Values) -> Values:
        inputs = {}
        for spec in procedure.inputs:
            value = given.get(spec.name, self.chosen.get(spec.name, spec.default))
            if spec.side:
                value = as_plain(as_items(value))
                if not all(key in self.rules.program.entries for key in value):
                    raise RunError(f"{spec.label} can hold only entries.")
            inputs[spec.name] = value
        return inputs

    def _call_up(self, key: str) -> None:
        member_id, copy = self.fight.unused_id(key.partition(":")[2])
        name = self.rules.entries[key].name
        side = self.scope["me.side"]
        self.join({member_id: {"entry": key, "side": side, "name": name if copy == 1 else f"{name} {copy}"}})


def _without(items: list[Any], unwanted: list[Any]) -> list[Any]:
    """One copy goes for each that is named."""
    left = list(items)
    for item in unwanted:
        if item in left:
            left.remove(item)
    return left
