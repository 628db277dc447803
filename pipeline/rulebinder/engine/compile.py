"""A game's procedures and effects as one Program."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from rulebinder.engine.compiling.entries import (
    blank_fields,
    compile_effects,
    compile_entries,
    entries_named,
    entries_that_matter,
)
from rulebinder.engine.compiling.lookahead import Lookahead
from rulebinder.engine.compiling.phrases import compile_remarks
from rulebinder.engine.compiling.procedure import ProcedureCompiler
from rulebinder.engine.program import CompiledProcedure, Program, every_step, trees_of
from rulebinder.model.files import mechanics
from rulebinder.model.files.record import Placed
from rulebinder.model.findings import InputError, RawFinding
from rulebinder.model.formulas.expression import CARD_PREFIX, ENTRY_PREFIX, names_in
from rulebinder.model.game import Game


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
    written, findings = _gather(game)
    compiler = ProcedureCompiler(game, written)
    procedures = []
    for procedure_id in written:
        try:
            procedures.append(compiler.compile(procedure_id))
        except InputError as error:
            findings += error.findings

    entries = [entry for selection in compiler.selections.values() for entry in selection]
    decks = {}
    for deck in compiler.decks.values():
        entries += deck.copies
        decks[deck.id] = tuple((entry.key, copies) for entry, copies in deck.copies.items())
    compiled_entries = compile_entries(game, entries, _fields_used(game, procedures))
    program = Program({}, compiled_entries, blank_fields(game), decks, compile_remarks(game), game.phrasebook)

    lookahead = Lookahead(program)
    for procedure in procedures:
        if procedure.has_odds:
            procedure = _with_offers(program, lookahead.annotate(procedure), written[procedure.id].value)
        program.procedures[procedure.id] = procedure
    return Compiled(program, written, tuple(dict.fromkeys(findings)))


def _gather(game: Game) -> tuple[dict[str, Placed[mechanics.Procedure]], list[RawFinding]]:
    """The procedures of all the files, by id."""
    written: dict[str, Placed[mechanics.Procedure]] = {}
    findings = []
    for file in game.mechanics:
        for procedure_id, procedure in file.value.procedures.items():
            place = file.place.at("procedures", procedure_id)
            if procedure_id in written:
                message = (
                    f"The procedure '{procedure_id}' is already defined in {written[procedure_id].place.file.name}."
                )
                findings.append(RawFinding("duplicate-id", message, place.key()))
            else:
                written[procedure_id] = Placed(procedure, place)
    return written, findings


def _fields_used(game: Game, procedures: list[CompiledProcedure]) -> set[str]:
    trees = []
    for procedure in procedures:
        for step in every_step(procedure.steps):
            trees += trees_of(step)
    for entry in game.entries:
        for effect in compile_effects(entry):
            trees += [effect.amount, effect.when]
    names = {name for tree in trees for name in names_in(tree)}
    return {name.partition(".")[2] for name in names if name.startswith((ENTRY_PREFIX, CARD_PREFIX))}


def _with_offers(program: Program, procedure: CompiledProcedure, source: mechanics.Procedure) -> CompiledProcedure:
    """Its lists also offer whatever can change the result, and whatever it showcases."""
    sides = {spec.side for spec in procedure.inputs if spec.side}
    matter = {side: entries_that_matter(program.entries, procedure, side) for side in sides}
    lists = [spec for spec in procedure.inputs if spec.side]
    offered = {spec.name: matter[spec.side].union(spec.offers).intersection(spec.accepts) for spec in lists}
    for key in source.showcase:
        accepting = [spec.name for spec in lists if key in spec.accepts]
        if accepting and not any(key in offered[name] for name in accepting):
            offered[accepting[0]].add(key)
    inputs = []
    for spec in procedure.inputs:
        offers = tuple(key for key in spec.accepts if key in offered[spec.name])
        inputs.append(replace(spec, offers=offers))
    return replace(procedure, inputs=tuple(inputs), named=entries_named(program.entries, procedure))
