"""Carries out a procedure's steps, other than deciding what the dice show. js/engine/machine.js is its twin."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebinder.engine.distributions import Budget
from rulebinder.engine.events import EffectChange, Event
from rulebinder.engine.pools import whole
from rulebinder.engine.program import (
    CompiledEffect,
    CompiledProcedure,
    CompiledStep,
    Program,
    RunError,
    Values,
    Words,
    placed_error,
)
from rulebinder.engine.sides import EntryScope, Held, settle
from rulebinder.engine.wording import plain, words_of
from rulebinder.model.files.effects import OPERATIONS
from rulebinder.model.findings import InputError, RawFinding, RulebinderError
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.expression import ExpressionError, names_in

_SYMBOLS = {"add": "+", "times": "*"}


@dataclass(frozen=True, slots=True)
class Refusal:
    """A broken rule. `names` are those that its test uses, and `entry` is the key of what breaks it on `side`."""

    words: tuple[Words, ...]
    names: tuple[str, ...]
    entry: str = ""
    side: str = ""


class RefusedError(RulebinderError):
    """Inputs that break the game's rules."""

    def __init__(self, refusals: list[Refusal]) -> None:
        self.refusals = tuple(dict.fromkeys(refusals))
        super().__init__("\n  ".join(dict.fromkeys(plain(refusal.words) for refusal in self.refusals)))


class Machine:
    """One procedure with one set of inputs. It keeps events only if `recording`.

    `start` holds the values that the first step sees: the inputs, with each list of keys as a list of entries, and
    what is in force on each side. A name among the inputs that the procedure does not declare passes through as it is.
    """

    def __init__(self, program: Program, procedure: CompiledProcedure, inputs: Values, *, recording: bool) -> None:
        self.program = program
        self.procedure = procedure
        self.recording = recording
        self.budget = Budget()
        self.events: list[Event] = []
        self.start = dict(inputs)
        self.sides: dict[str, list[Held]] = {}
        # By side and value, in the order that they apply.
        self._effects: dict[tuple[str, str], list[tuple[Held, CompiledEffect]]] = defaultdict(list)
        # For the side and key of each entry whose effects were tried, whether one of them changed anything.
        self.had_effect: dict[tuple[str, str], bool] = {}
        self._refusals: list[Refusal] = []

        keys_by_side: dict[str, list[str]] = defaultdict(list)
        for spec in procedure.inputs:
            if spec.side:
                keys_by_side[spec.side] += inputs[spec.name]
                self.start[spec.name] = [program.entries[key].as_value for key in inputs[spec.name]]
        for side, keys in keys_by_side.items():
            self._put_in_force(side, keys)

    def _put_in_force(self, side: str, keys: list[str]) -> None:
        entries = self.program.entries
        self.sides[side], remarks = settle(entries, side, keys)
        self.start[side] = [held.entry.as_value for held in self.sides[side]]
        for kind, key, other in remarks:
            self.events.append(Event(kind, {"other": entries[other].as_value}, held=Held(entries[key], 1, side)))
        effects = [(held, effect) for held in self.sides[side] for effect in held.entry.effects]
        for held, effect in sorted(effects, key=lambda pair: OPERATIONS.index(pair[1].operation)):
            for name in dict.fromkeys(effect.to):
                self._effects[side, name].append((held, effect))

    def advance(self, start: int, values: Values) -> int:
        """Takes steps up to the next that rolls or starts over, and gives its index; past the last if there is none.

        Raises RefusedError with every rule that was broken on the way.
        """
        steps = self.procedure.steps
        index = start
        try:
            while index < len(steps) and not self._stops_at(steps[index], values):
                index += 1
        except (ExpressionError, RunError) as error:
            # A formula may count on a rule that has already been broken, as when it divides by a refused zero.
            if not self._refusals:
                raise placed_error(error, steps[index].place) from None
        if self._refusals:
            raise RefusedError(self._refusals)
        return index

    def _stops_at(self, step: CompiledStep, values: Values) -> bool:
        if step.verb not in ("roll", "again"):
            self._take(step, values)
        elif evaluate(step.when, values):
            return True
        else:
            _skip(step, values)
        return False

    def _take(self, step: CompiledStep, values: Values, held: Held | None = None) -> None:
        self.budget.spend(1)
        scope = self._scope(values, held)
        if step.verb == "for_each":
            self._repeat(step, values)
        elif step.when is not True and not evaluate(step.when, scope):
            _skip(step, values)
        elif step.verb == "refuse":
            words = words_of(self.program, Event(step.verb, values, step, held))
            culprit = (held.entry.key, held.side) if held else ()
            self._refusals.append(Refusal(words, tuple(names_in(step.when)), *culprit))
        else:
            changes: list[EffectChange] = []
            for name, tree in step.formulas:
                values[name] = evaluate(tree, scope)
                if (step.side, name) in self._effects:
                    changes += self._modify(name, step.side, values)
            is_worth_telling = changes if step.side else step.say
            if self.recording and is_worth_telling:
                self.events.append(Event(step.verb, dict(values), step, held, tuple(changes)))

    def _repeat(self, step: CompiledStep, values: Values) -> None:
        for inner in step.steps:
            _skip(inner, values)
        for held in self.sides.get(step.side, ()):
            if evaluate(step.when, self._scope(values, held)):
                for inner in step.steps:
                    self._take(inner, values, held)

    def _modify(self, name: str, side: str, values: Values) -> list[EffectChange]:
        self.budget.spend(len(self._effects[side, name]))
        changes = []
        for held, effect in self._effects[side, name]:
            if not all(needed in values for needed in effect.needs):
                continue
            self.had_effect.setdefault((side, held.entry.key), False)
            scope = self._scope(values, held)
            if not evaluate(effect.when, scope):
                continue
            before = values[name]
            amount = evaluate(effect.amount, scope)
            if effect.operation == "set":
                values[name] = amount
            else:
                amount = whole(amount)
                for _ in range(held.copies):
                    values[name] = evaluate([_SYMBOLS[effect.operation], ["name", name], amount], values)
            if values[name] != before:
                self.had_effect[side, held.entry.key] = True
                changes.append(EffectChange(held, name, effect.operation, amount))
        return changes

    def _scope(self, values: Values, held: Held | None) -> Mapping[str, Any]:
        return EntryScope(self.program, values, held) if held else values

    def outcome(self, values: Values) -> str:
        """An outcome's id, or a result in figures. Creation rules have neither."""
        if self.procedure.result is not None:
            return str(whole(evaluate(self.procedure.result, values)))
        for outcome in self.procedure.outcomes:
            if evaluate(outcome.when, values):
                return outcome.id
        if self.procedure.outcomes:
            message = f"Sometimes no outcome of '{self.procedure.id}' holds. Leave 'when' off the last one."
            place = self.procedure.place.at("outcomes", self.procedure.outcomes[-1].id, "when")
            raise InputError(RawFinding("bad-procedure", message, place))
        return ""


def _skip(step: CompiledStep, values: Values) -> None:
    """A name that a skipped step would have given is 0, unless it is already set."""
    for name, _ in step.formulas:
        values.setdefault(name, 0)
