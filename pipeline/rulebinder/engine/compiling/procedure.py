"""One procedure as it was written, compiled with all that it takes in."""

from dataclasses import dataclass, field, replace

from rulebinder.engine.compiling.phrases import compile_phrase
from rulebinder.engine.compiling.rolls import (
    deck_to_draw_from,
    dice_roll,
    remarks_on_blanks,
    table_outcomes,
    table_steps,
)
from rulebinder.engine.inputs import read_value
from rulebinder.engine.program import (
    Blank,
    CompiledInput,
    CompiledOutcome,
    CompiledProcedure,
    CompiledStep,
    Phrase,
    Roll,
    Words,
    formula_name,
)
from rulebinder.model.decks import ChosenDeck
from rulebinder.model.files import mechanics
from rulebinder.model.files.record import Placed
from rulebinder.model.files.steps import Step
from rulebinder.model.filters import select
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.formulas.expression import ExpressionError, Tree, parse_expression
from rulebinder.model.formulas.values import number_in
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import label_for

MAX_STEPS = 500
MAX_NESTING = 10
_NOT_IN_FOR_EACH = ("roll", "again", "for_each")


def _error(message: str, place: Place) -> InputError:
    return InputError(RawFinding("bad-procedure", message, place))


def _tree(formula: str | None) -> Tree:
    """A test that was left out always holds."""
    return True if formula is None else parse_expression(formula)


@dataclass
class ProcedureCompiler:
    """`selections` and `decks` collect the entries that the procedures so far can hold or draw."""

    game: Game
    written: dict[str, Placed[mechanics.Procedure]]
    selections: dict[str, list[Entry]] = field(default_factory=dict)
    decks: dict[str, ChosenDeck] = field(default_factory=dict)
    # The rest belong to the procedure in hand.
    _inputs: dict[str, CompiledInput] = field(default_factory=dict)
    _limit_steps: list[CompiledStep] = field(default_factory=list)
    _step_count: int = 0
    _value_names: set[str] = field(default_factory=set)

    def compile(self, procedure_id: str) -> CompiledProcedure:
        source = self.written[procedure_id].value
        self._inputs = {}
        self._limit_steps = []
        self._step_count = 0
        self._value_names = {"entry", "face", "row"}
        steps = self._take_in((procedure_id,))
        result = source.result
        return CompiledProcedure(
            id=procedure_id,
            name=source.name or label_for(procedure_id),
            inputs=tuple(self._inputs.values()),
            steps=(*self._limit_steps, *steps),
            outcomes=self._outcomes(procedure_id),
            result=parse_expression(result.value) if result else None,
            result_label=result.label if result else "",
            result_nouns=result.nouns if result and result.nouns else (),
            place=self.written[procedure_id].place,
        )

    def _outcomes(self, procedure_id: str) -> tuple[CompiledOutcome, ...]:
        source, place = self.written[procedure_id].value, self.written[procedure_id].place
        tables = [step.roll_on for step in source.steps if step.roll_on and not step.when]
        has_ending = source.outcomes or source.result or source.sheet
        if tables and not has_ending and not self._is_shared(procedure_id):
            return table_outcomes(self.game, tables[-1], place)
        return tuple(
            CompiledOutcome(name, outcome.label or label_for(name), _tree(outcome.when))
            for name, outcome in source.outcomes.items()
        )

    def _is_shared(self, procedure_id: str) -> bool:
        return any(step.do == procedure_id for other in self.written.values() for step in other.value.steps)

    def _take_in(self, chain: tuple[str, ...]) -> list[CompiledStep]:
        """The steps of the last procedure in a chain of `do`s. An input keeps the outermost definition."""
        source = self.written[chain[-1]]
        for input_id, spec in source.value.inputs.items():
            if formula_name(input_id) not in self._inputs:
                compiled = self._input(input_id, spec, source.place.at("inputs", input_id))
                self._inputs[compiled.name] = compiled
                self._value_names |= {compiled.name, compiled.side}
                self._limit_steps += self._refusals_beyond_limits(compiled, spec.rule)
        return self._steps(source.value.steps, source.place.at("steps"), chain)

    def _steps(self, steps: tuple[Step, ...], place: Place, chain: tuple[str, ...]) -> list[CompiledStep]:
        compiled: list[CompiledStep] = []
        for index, step in enumerate(steps):
            self._step_count += 1
            if self._step_count > MAX_STEPS:
                message = f"A procedure may have at most {MAX_STEPS} steps, with all that it takes in."
                raise _error(message, self.written[chain[0]].place.key())
            if step.do is None:
                compiled += self._step(step, place.at(index), chain)
            elif step.do not in self.written:
                message = f"There is no procedure '{step.do}'.{did_you_mean(step.do, self.written)}"
                raise _error(message, place.at(index, "do"))
            elif step.do in chain or len(chain) > MAX_NESTING:
                message = f"'do' cannot go round in a circle or nest more than {MAX_NESTING} deep."
                raise _error(message, place.at(index, "do"))
            else:
                compiled += self._take_in((*chain, step.do))
        return compiled

    def _step(self, step: Step, place: Place, chain: tuple[str, ...]) -> list[CompiledStep]:
        inner_steps = self._steps(step.steps or (), place.at("steps"), chain)
        for inner in inner_steps:
            if inner.verb in _NOT_IN_FOR_EACH:
                what = "A roll or a draw" if inner.roll else f"'{inner.verb}'"
                raise _error(f"{what} cannot stand inside 'for_each'. Move it out.", inner.place)
        say_key = step.verb if step.verb in ("refuse", "again") else "say"
        formulas = step.let or step.tally or {}
        self._value_names.update(formulas)
        compiled = CompiledStep(
            verb=step.verb,
            when=_tree(step.when),
            place=place,
            say=self._phrase(getattr(step, say_key) or "", place.at(say_key)),
            formulas=tuple((name, parse_expression(formula)) for name, formula in formulas.items()),
            side=step.modified_by or step.for_each or "",
            penalty=step.penalty,
            steps=tuple(inner_steps),
            say_key=say_key,
            formulas_key="let" if step.let else "tally",
        )
        if step.roll_on:
            return table_steps(self.game, step.roll_on, compiled)
        if step.draw and step.deck:
            deck = deck_to_draw_from(self.game, step.deck, place.at("from"))
            self.decks[deck.id] = deck
            draw = Roll(parse_expression(step.draw), deck=deck.id, reshuffle=step.reshuffle)
            return [*remarks_on_blanks(self.game, compiled, deck), replace(compiled, verb="roll", roll=draw)]
        if step.roll:
            return [replace(compiled, roll=dice_roll(step))]
        return [compiled]

    def _input(self, input_id: str, spec: mechanics.Input, place: Place) -> CompiledInput:
        compiled = CompiledInput(
            id=input_id,
            name=formula_name(input_id),
            type=spec.type,
            label=spec.label or label_for(input_id),
            default=None,
            example=None,
            min=spec.min,
            max=spec.max,
            choices=tuple((value, spec.labels.get(value) or _choice_label(value)) for value in spec.values),
            accepts=dict.fromkeys(self._select(spec.of, place.at("of"))).keys(),
            offers=self._select(spec.offer, place.at("offer")),
            side=spec.side if spec.type == "entries" else "",
            many=spec.many or spec.type == "entries",
            folded=spec.folded,
            shown_when=_tree(spec.shown_when),
            place=place,
        )
        values = {}
        for key, typed in (("default", spec.default), ("example", spec.example or spec.default)):
            try:
                values[key] = read_value(self.game, compiled, typed)
            except UsageError as error:
                raise _error(str(error), place.at(key)) from None
        return replace(compiled, **values)

    def _refusals_beyond_limits(self, spec: CompiledInput, rule_text: str) -> list[CompiledStep]:
        """A `refuse` step for each of an input's `min` and `max`."""
        if spec.type != "number":
            return []
        rule = self._phrase(rule_text, spec.place.at("rule"))
        value: Tree = ["name", spec.name]
        steps = []
        too_low = self.game.phrase("{label} must be at least {limit}, not {value}.", label=spec.label, limit=spec.min)
        too_high = self.game.phrase("{label} must be at most {limit}, not {value}.", label=spec.label, limit=spec.max)
        for limit, symbol, sentence in ((spec.min, "<", too_low), (spec.max, ">", too_high)):
            if limit is None:
                continue
            before, blank, after = sentence.rpartition("{value}")
            say: Phrase = (Words(before), Blank(value), Words(after)) if blank else (Words(sentence),)
            # That a count cannot be negative is no rule of the game. Its `rule` is then about the other limit.
            is_only_common_sense = symbol == "<" and limit == 0 and spec.max is not None
            quoted = say if is_only_common_sense or not rule else rule
            steps.append(CompiledStep("refuse", [symbol, value, limit], spec.place, quoted, say_key="rule"))
        return steps

    def _select(self, source: str, place: Place) -> tuple[str, ...]:
        if not source:
            return ()
        if source not in self.selections:
            try:
                self.selections[source] = select(self.game, source)
            except UsageError as error:
                raise _error(str(error), place) from None
        return tuple(entry.key for entry in self.selections[source])

    def _phrase(self, text: str, place: Place) -> Phrase:
        try:
            phrase = compile_phrase(self.game, text)
        except ExpressionError as error:
            raise _error(f"Between {{ and }}: {error}", place) from None
        return tuple(self._for_readers(part) for part in phrase)

    def _for_readers(self, part: Words | Blank) -> Words | Blank:
        """`{fire}` is the game's symbol unless a value has that name, and a choice is told in words."""
        match part:
            case Blank(["name", name]) if name in self.game.config.symbols and name not in self._value_names:
                return Words(f"{{{name}}}")
            case Blank(["name", name]) if name in self._inputs:
                return replace(part, value=_choice_in_words(self._inputs[name]))
        return part


def _choice_in_words(spec: CompiledInput) -> Tree:
    """A formula for the label that the author gave the value, or else for its id without hyphens."""
    chosen: Tree = ["name", spec.name]
    tree = chosen
    for value, label in spec.choices:
        words = value.replace("-", " ") if label == _choice_label(value) else label
        if words != value:
            tree = ["if", ["==", chosen, value], words, tree]
    return tree


def _choice_label(value: str) -> str:
    """A die keeps its small d."""
    return value if number_in(value) is not None else label_for(value)
