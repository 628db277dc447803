"""Formulas, phrases and steps of play, compiled, with a note of every name that they give and use."""

from dataclasses import dataclass, field

from rulebinder.encounters.rules import CompiledPicking, CompiledPlayStep, PlaySteps, Working
from rulebinder.engine.compiling.phrases import compile_phrase
from rulebinder.engine.program import Blank, Phrase, formula_name
from rulebinder.model.files.play import Picking, PlayStep, Worked
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.formulas.expression import ExpressionError, Tree, parse_expression
from rulebinder.model.game import Game
from rulebinder.model.text.links import resolve


@dataclass
class StepCompiler:
    game: Game
    findings: list[RawFinding] = field(default_factory=list)
    formulas: list[tuple[Tree, Place]] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    every_step: list[CompiledPlayStep] = field(default_factory=list)

    def error(self, message: str, place: Place, code: str = "bad-play") -> None:
        self.findings.append(RawFinding(code, message, place))

    def tree(self, formula: str, place: Place) -> Tree:
        tree = parse_expression(formula, dotted=True)
        self.formulas.append((tree, place))
        return tree

    def optional_tree(self, formula: str | None, place: Place) -> Tree | None:
        return None if formula is None else self.tree(formula, place)

    def working(self, worked: Worked, place: Place) -> Working:
        if not isinstance(worked, Picking):
            return self.tree(worked, place)
        sources = tuple(self.tree(source, place.at("from")) for source in worked.sources)
        where = self.tree(worked.where, place.at("where"))
        return CompiledPicking(sources, where, self.optional_tree(worked.first, place.at("first")))

    def optional_working(self, worked: Worked | None, place: Place) -> Working | None:
        return None if worked is None else self.working(worked, place)

    def check_link(self, target: str, place: Place) -> None:
        if target and resolve(self.game, target) is None:
            message = f"'{target}' does not name one entry, chapter or ruling. Write it as kind:id."
            self.findings.append(RawFinding("dead-reference", message, place.find(target), missing=(target,)))

    def phrase(self, text: str, place: Place) -> Phrase:
        try:
            phrase = compile_phrase(self.game, text, dotted=True)
        except ExpressionError as error:
            self.error(f"Between {{ and }}: {error}", place)
            return ()
        for part in phrase:
            if isinstance(part, Blank):
                self.formulas.append((part.value, place))
            else:
                self.check_link(part.link, place)
        return phrase

    def steps(self, steps: tuple[PlayStep, ...], place: Place) -> PlaySteps:
        return tuple(self._step(step, place.at(index)) for index, step in enumerate(steps))

    def _step(self, step: PlayStep, place: Place) -> CompiledPlayStep:
        verb = step.verb
        values_key = "with" if step.given else verb
        values = []
        for name, worked in (step.given or step.let or step.set or step.add or step.remove).items():
            values.append((formula_name(name), self.working(worked, place.at(values_key, name))))
        if verb in ("let", "do"):
            self.names.update(name for name, _ in values)
        if verb == "for_each":
            self.names.add(step.item)
        say_key = verb if verb in ("refuse", "ask") else "say"
        compiled = CompiledPlayStep(
            verb=verb,
            when=self.tree(step.when, place.at("when")),
            place=place,
            subject=step.item if step.for_each else step.do or step.run or step.offer or step.join,
            values=tuple(values),
            items=self.optional_working(step.for_each or step.members, place.at("for" if step.do else "for_each")),
            entries=self.optional_working(step.entries, place.at("entries")),
            quiet=step.quiet,
            steps=self.steps(step.steps, place.at("steps")),
            say=self.phrase(getattr(step, say_key), place.at(say_key)),
        )
        self.every_step.append(compiled)
        return compiled
