"""Carries out a procedure's steps, other than deciding what the dice show."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebinder.engine.dice import Budget, DicePool, Die, check_size
from rulebinder.engine.program import (
    CompiledEffect,
    CompiledInput,
    CompiledProcedure,
    CompiledStep,
    Phrase,
    Program,
    Roll,
    RunError,
    Values,
    Words,
)
from rulebinder.engine.sides import Held, link_to, settle
from rulebinder.model.files.effects import OPERATIONS
from rulebinder.model.findings import InputError, RawFinding
from rulebinder.model.formulas.evaluation import UnknownNameError, evaluate
from rulebinder.model.formulas.expression import ENTRY_PREFIX, Tree, names_in

_SYMBOLS = {"add": "+", "times": "*"}


@dataclass(frozen=True, slots=True)
class EffectChange:
    """What one entry's effect did, such as `+2`."""

    entry: Words
    amount: str


@dataclass(frozen=True, slots=True)
class AccountLine:
    """One line of an account."""

    words: tuple[Words, ...]
    changes: tuple[EffectChange, ...] = ()
    dice: tuple[Die, ...] = ()


@dataclass(frozen=True, slots=True)
class Refusal:
    """A broken rule. `names` are those that its test uses, and `entry` is the key of what breaks it on `side`."""

    words: tuple[Words, ...]
    names: tuple[str, ...]
    entry: str = ""
    side: str = ""


@dataclass(frozen=True, slots=True)
class _WithEntry(Mapping[str, Any]):
    """Some values, and an entry's fields as `entry.FIELD`."""

    base: Values
    held: Held
    blanks: Mapping[str, Tree]

    def __getitem__(self, name: str) -> Any:
        if not name.startswith(ENTRY_PREFIX):
            return self.base[name]
        name = name.removeprefix(ENTRY_PREFIX)
        if name in ("id", "copies"):
            return self.held.entry.id if name == "id" else self.held.copies
        try:
            return evaluate(self.held.entry.fields.get(name, self.blanks[name]), self.base)
        except UnknownNameError as error:
            raise RunError(f"The '{name}' of {self.held.entry.name} needs an input: {error}") from None

    def __iter__(self) -> Iterator[str]:
        return iter([*self.base, *(ENTRY_PREFIX + name for name in self.blanks)])

    def __len__(self) -> int:
        return len(self.base) + len(self.blanks)


@dataclass
class Machine:
    """One run. It keeps an account only if `telling`. `effects` are by side and value, in the order that they apply."""

    program: Program
    procedure: CompiledProcedure
    telling: bool
    sides: dict[str, list[Held]] = field(default_factory=dict)
    effects: dict[tuple[str, str], list[tuple[Held, CompiledEffect]]] = field(default_factory=dict)
    lines: list[AccountLine] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    budget: Budget = field(default_factory=Budget)

    def start(self, inputs: Values) -> Values:
        """The values that the first step sees. Lists of entries become lists of ids."""
        values = dict(inputs)
        keys: dict[str, list[str]] = {}
        for spec in self.procedure.inputs:
            if spec.side:
                keys.setdefault(spec.side, []).extend(inputs[spec.name])
                values[spec.name] = [self.program.entries[key].id for key in inputs[spec.name]]
        for side, held in keys.items():
            self.sides[side], remarks = settle(self.program.entries, side, held)
            self.lines += map(AccountLine, remarks)
            values[side] = [each.entry.id for each in self.sides[side]]
            in_force = [(each, effect) for each in self.sides[side] for effect in each.entry.effects]
            for each, effect in sorted(in_force, key=lambda pair: OPERATIONS.index(pair[1].operation)):
                for name in dict.fromkeys(effect.to):
                    self.effects.setdefault((side, name), []).append((each, effect))
        for spec in self.procedure.inputs:
            if spec.type == "number":
                self._check_range(spec, values)
        return values

    def _check_range(self, spec: CompiledInput, values: Values) -> None:
        value = values[spec.name]
        for bound, sign, words in ((spec.min, -1, "at least"), (spec.max, 1, "at most")):
            if bound is not None and (value - bound) * sign > 0:
                rule = self.fill(spec.rule, values) or (Words(f"{spec.label} must be {words} {bound}, not {value}."),)
                self.refusals.append(Refusal(rule, (spec.name,)))

    def take(self, step: CompiledStep, values: Values, held: Held | None = None) -> None:
        """Any step but `roll` and `again`. A name that a skipped step would have given is 0 unless already set."""
        self.budget.spend(1)
        scope = self._scope(values, held)
        if step.verb == "for_each":
            self._repeat(step, values)
        elif step.when is not True and not evaluate(step.when, scope):
            skip(step, values)
        elif step.verb == "refuse":
            culprit = (held.entry.key, held.side) if held else ()
            self.refusals.append(Refusal(self.fill(step.say, values, held), tuple(names_in(step.when)), *culprit))
        else:
            changes: list[EffectChange] = []
            for name, tree in step.formulas:
                values[name] = evaluate(tree, scope)
                if (step.side, name) in self.effects:
                    changes += self._modify(name, step.side, values)
            if self.telling and (changes if step.side else step.say):
                self.lines.append(AccountLine(self.fill(step.say, values, held), tuple(changes)))

    def _repeat(self, step: CompiledStep, values: Values) -> None:
        for inner in step.steps:
            skip(inner, values)
        for held in self.sides.get(step.side, ()):
            if evaluate(step.when, self._scope(values, held)):
                for inner in step.steps:
                    self.take(inner, values, held)

    def _modify(self, name: str, side: str, values: Values) -> list[EffectChange]:
        self.budget.spend(len(self.effects[side, name]))
        changes = []
        for held, effect in self.effects[side, name]:
            if all(needed in values for needed in effect.needs) and evaluate(effect.when, self._scope(values, held)):
                before = values[name]
                told = self._apply(effect, held, name, values)
                if values[name] != before:
                    changes.append(EffectChange(link_to(held.entry), told))
        return changes

    def _apply(self, effect: CompiledEffect, held: Held, name: str, values: Values) -> str:
        amount = evaluate(effect.amount, self._scope(values, held))
        if effect.operation == "set":
            values[name] = amount
            return f"→ {as_text(amount)}"
        amount = whole(amount)
        for _ in range(held.copies):
            values[name] = evaluate([_SYMBOLS[effect.operation], ["name", name], amount], values)
        if effect.operation == "times":
            return " ".join([f"×{amount}"] * held.copies)
        return f"{amount * held.copies:+}".replace("-", "−")

    def _scope(self, values: Values, held: Held | None) -> Mapping[str, Any]:
        return _WithEntry(values, held, self.program.blanks) if held else values

    def pool(self, step: CompiledStep, roll: Roll, values: Values) -> DicePool:
        count, sides = max(0, whole(evaluate(roll.dice, values))), whole(evaluate(roll.sides, values))
        check_size(count, sides)
        self.budget.spend(sides)
        faces = [values | {"face": face} for face in range(1, sides + 1)]
        return DicePool(
            count,
            tuple(tuple(_score(evaluate(tree, face)) for _, tree in step.formulas) for face in faces),
            tuple(bool(evaluate(roll.reroll, face)) for face in faces),
            None if roll.keep is None else max(0, whole(evaluate(roll.keep, values))),
            roll.lowest,
        )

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

    def fill(self, phrase: Phrase, values: Values, held: Held | None = None) -> tuple[Words, ...]:
        words = []
        for part in phrase:
            if isinstance(part, Words):
                words.append(part)
            elif held and part.value == ["name", "entry"]:
                words.append(link_to(held.entry))
            else:
                value = evaluate(part.value, self._scope(values, held))
                words += self._listed(value) if isinstance(value, list) else [Words(_counted(value, part.nouns))]
        return tuple(words)

    def _listed(self, items: list[Any]) -> list[Words]:
        words = []
        for index, item in enumerate(items):
            entry = next((entry for entry in self.program.entries.values() if entry.id == item), None)
            words += [Words(" and " if index == len(items) - 1 else ", ")] if index else []
            words.append(link_to(entry) if entry else Words(as_text(item)))
        return words


def skip(step: CompiledStep, values: Values) -> None:
    for name, _ in step.formulas:
        values.setdefault(name, 0)


def whole(value: Any) -> int:
    return int(_score(value))


def _score(value: Any) -> int:
    if not isinstance(value, int):
        raise RunError(f"A number is needed here, not '{as_text(value)}'.")
    return value


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).replace("-", "−") if isinstance(value, int) else str(value)


def _counted(value: Any, nouns: tuple[str, ...]) -> str:
    return f"{as_text(value)} {nouns[0 if value == 1 else -1]}" if nouns else as_text(value)
