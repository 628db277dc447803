"""A game's procedures and effects as one Program."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rulebinder.engine.entries import (
    blank_fields,
    compile_effects,
    compile_entries,
    entries_that_matter,
    formula_name,
)
from rulebinder.engine.inputs import read_value
from rulebinder.engine.phrases import compile_phrase
from rulebinder.engine.program import (
    CompiledInput,
    CompiledOutcome,
    CompiledProcedure,
    CompiledStep,
    Phrase,
    Program,
    Roll,
    every_step,
    trees_of,
)
from rulebinder.model.files import mechanics
from rulebinder.model.files.record import Placed
from rulebinder.model.filters import select
from rulebinder.model.findings import InputError, Place, RawFinding, UsageError, did_you_mean
from rulebinder.model.formulas.expression import ENTRY_PREFIX, ExpressionError, Tree, names_in, parse_expression
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.names import label_for

MAX_STEPS = 500
MAX_NESTING = 10


@dataclass(frozen=True, slots=True)
class Compiled:
    """`program` lacks the procedures that have errors; `written` has them all."""

    program: Program
    written: dict[str, Placed[mechanics.Procedure]]
    findings: tuple[RawFinding, ...]

    def new_among(self, found: Iterable[RawFinding]) -> list[RawFinding]:
        """Those findings of a run that reading the procedures does not already show, and show more exactly."""
        return [finding for finding in found if finding not in self.findings and finding.code != "unknown-name"]


def program_of(game: Game) -> Program:
    compiled = compile_game(game)
    if compiled.findings:
        raise InputError(*compiled.findings)
    return compiled.program


@lru_cache(maxsize=4)
def compile_game(game: Game) -> Compiled:
    compiler = _Compiler(game)
    findings = compiler.gather()
    procedures = {}
    for procedure_id in compiler.written:
        try:
            procedures[procedure_id] = compiler.procedure(procedure_id)
        except InputError as error:
            findings += error.findings
    held = [entry for entries in compiler.selections.values() for entry in entries]
    entries = compile_entries(game, held, _fields_used(game, list(procedures.values())))
    program = Program({}, entries, blank_fields(game))
    for procedure in procedures.values():
        program.procedures[procedure.id] = _with_offers(program, procedure) if procedure.has_odds else procedure
    return Compiled(program, compiler.written, tuple(dict.fromkeys(findings)))


def _fields_used(game: Game, procedures: list[CompiledProcedure]) -> set[str]:
    trees = [tree for procedure in procedures for step in every_step(procedure.steps) for tree in trees_of(step)]
    effects = [effect for entry in game.entries if entry.effects for effect in compile_effects(entry)]
    trees += [tree for effect in effects for tree in (effect.amount, effect.when)]
    return {name.removeprefix(ENTRY_PREFIX) for tree in trees for name in names_in(tree) if ENTRY_PREFIX in name}


def _with_offers(program: Program, procedure: CompiledProcedure) -> CompiledProcedure:
    """Its lists also offer whatever can change the result."""
    sides = {spec.side for spec in procedure.inputs if spec.side}
    matter = {side: entries_that_matter(program.entries, procedure, side) for side in sides}

    def offers(spec: CompiledInput) -> tuple[str, ...]:
        offered = matter[spec.side].union(spec.offers)
        return tuple(key for key in spec.accepts if key in offered)

    inputs = (replace(spec, offers=offers(spec)) if spec.side else spec for spec in procedure.inputs)
    return replace(procedure, inputs=tuple(inputs))


def _finding(message: str, place: Place) -> InputError:
    return InputError(RawFinding("bad-procedure", message, place))


def _tree(formula: str | None, otherwise: Tree = True) -> Tree:
    return otherwise if formula is None else parse_expression(formula)


@dataclass
class _Compiler:
    game: Game
    written: dict[str, Placed[mechanics.Procedure]] = field(default_factory=dict)
    selections: dict[str, list[Entry]] = field(default_factory=dict)
    inputs: dict[str, CompiledInput] = field(default_factory=dict)
    step_count: int = 0

    def gather(self) -> list[RawFinding]:
        findings = []
        for file in self.game.mechanics:
            for procedure_id, procedure in file.value.procedures.items():
                placed = Placed(procedure, file.place.at("procedures", procedure_id))
                if (first := self.written.setdefault(procedure_id, placed)) is not placed:
                    message = f"The procedure '{procedure_id}' is already defined in {first.place.file.name}."
                    findings.append(RawFinding("duplicate-id", message, placed.place.key()))
        return findings

    def procedure(self, procedure_id: str) -> CompiledProcedure:
        source, place = self.written[procedure_id].value, self.written[procedure_id].place
        self.inputs, self.step_count = {}, 0
        steps = self._take_in((procedure_id,))
        outcomes = tuple(
            CompiledOutcome(name, outcome.label or label_for(name), _tree(outcome.when))
            for name, outcome in source.outcomes.items()
        )
        return CompiledProcedure(
            id=procedure_id,
            name=source.name or label_for(procedure_id),
            inputs=tuple(self.inputs.values()),
            steps=steps,
            outcomes=outcomes,
            result=_tree(source.result.value) if source.result else None,
            result_label=source.result.label if source.result else "",
            place=place,
        )

    def _take_in(self, chain: tuple[str, ...]) -> tuple[CompiledStep, ...]:
        """The steps of the chain's last procedure. An input keeps the outermost definition."""
        source = self.written[chain[-1]]
        for input_id, spec in source.value.inputs.items():
            if formula_name(input_id) not in self.inputs:
                self.inputs[formula_name(input_id)] = self._input(input_id, spec, source.place.at("inputs", input_id))
        return self._steps(source.value.steps, source.place.at("steps"), chain)

    def _steps(
        self, steps: tuple[mechanics.Step, ...], place: Place, chain: tuple[str, ...]
    ) -> tuple[CompiledStep, ...]:
        compiled: list[CompiledStep] = []
        for index, step in enumerate(steps):
            self.step_count += 1
            if self.step_count > MAX_STEPS:
                message = f"A procedure may have at most {MAX_STEPS} steps, with all that it takes in."
                raise _finding(message, self.written[chain[0]].place.key())
            if step.do is None:
                compiled.append(self._step(step, place.at(index), chain))
            elif step.do not in self.written:
                message = f"There is no procedure '{step.do}'.{did_you_mean(step.do, self.written)}"
                raise _finding(message, place.at(index, "do"))
            elif step.do in chain or len(chain) > MAX_NESTING:
                message = f"'do' cannot go round in a circle or nest more than {MAX_NESTING} deep."
                raise _finding(message, place.at(index, "do"))
            else:
                compiled += self._take_in((*chain, step.do))
        return tuple(compiled)

    def _step(self, step: mechanics.Step, place: Place, chain: tuple[str, ...]) -> CompiledStep:
        said = step.verb if step.verb in ("refuse", "again") else "say"
        inner = self._steps(step.steps or (), place.at("steps"), chain)
        if stray := next((each for each in inner if each.verb in ("roll", "again", "for_each")), None):
            raise _finding(f"'{stray.verb}' cannot stand inside 'for_each'. Move it out.", stray.place)
        keep = step.keep_highest or step.keep_lowest
        roll = Roll(
            _tree(step.roll),
            _tree(step.sides),
            _tree(step.reroll, False),
            _tree(keep) if keep else None,
            bool(step.keep_lowest),
        )
        return CompiledStep(
            verb=step.verb,
            when=_tree(step.when),
            place=place,
            say=self._phrase(getattr(step, said) or "", place.at(said)),
            formulas=tuple((name, _tree(formula)) for name, formula in (step.let or step.tally or {}).items()),
            side=step.modified_by or step.for_each or "",
            roll=roll if step.roll else None,
            steps=inner,
        )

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
            rule=self._phrase(spec.rule, place.at("rule")),
            choices=tuple((value, spec.labels.get(value) or label_for(value)) for value in spec.values),
            accepts=self._select(spec.of, place.at("of")),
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
                raise _finding(str(error), place.at(key)) from None
        return replace(compiled, **values)

    def _select(self, source: str, place: Place) -> tuple[str, ...]:
        try:
            if source not in self.selections:
                self.selections[source] = select(self.game, source) if source else []
        except UsageError as error:
            raise _finding(str(error), place) from None
        return tuple(entry.key for entry in self.selections[source])

    def _phrase(self, text: str, place: Place) -> Phrase:
        try:
            return compile_phrase(self.game, text)
        except ExpressionError as error:
            raise _finding(f"Between {{ and }}: {error}", place) from None
