"""Procedures must compile, use only names that exist, and agree with the tables that print their odds."""

from collections.abc import Iterator
from functools import lru_cache

from rulebinder.engine.compile import compile_game
from rulebinder.engine.compiling.scopes import Scope, entry_scope, findings_in, uses_in
from rulebinder.engine.program import CompiledProcedure, Program, Words, every_step
from rulebinder.engine.tables import figures_of
from rulebinder.model.files import mechanics
from rulebinder.model.files.kinds import unknown_kind
from rulebinder.model.filters import FilterError, parse_filter
from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError, did_you_mean
from rulebinder.model.game import Game
from rulebinder.model.text.links import candidates_for, entry_at
from rulebinder.store.folder import YAML_SUFFIXES


def check(game: Game) -> Iterator[RawFinding]:
    if not game.mechanics:
        return
    compiled = compile_game(game)
    found = list(compiled.findings)
    if _lacks_a_file(game):
        # The procedure that a `do` names may be in the file that could not be read.
        found = [finding for finding in found if finding.place.keys[-1] != "do"]
    found += _kinds(game)
    for procedure in compiled.program.procedures.values():
        written = compiled.written[procedure.id].value
        found += _links(game, procedure)
        found += _named_things(game, procedure, written)
        found += _run_findings(game)[procedure.id]
        if procedure.has_odds and not is_invalid(game, procedure.id):
            found += _tables(game, compiled.program, procedure, written)
    yield from dict.fromkeys(found)


def is_invalid(game: Game, procedure_id: str) -> bool:
    """Whether an error in procedures/ makes it useless to run this procedure, or to say that there is none."""
    compiled = compile_game(game)
    if _affects_all(game):
        return True
    if procedure_id in compiled.program.procedures:
        return bool(_run_findings(game)[procedure_id])
    return procedure_id in compiled.written


@lru_cache(maxsize=4)
def has_errors(game: Game) -> bool:
    return _lacks_a_file(game) or any(is_invalid(game, each) for each in compile_game(game).written)


@lru_cache(maxsize=4)
def _affects_all(game: Game) -> bool:
    return _lacks_a_file(game) or any(_kinds(game))


@lru_cache(maxsize=4)
def _lacks_a_file(game: Game) -> bool:
    """Whether some file in procedures/ could not be read."""
    read = {file.place.file for file in game.mechanics}
    for each in game.lineage:
        for path in set((each.root / "procedures").rglob("*")) - read:
            is_hidden = any(part.startswith(".") for part in path.relative_to(each.root).parts)
            if path.suffix.lower() in YAML_SUFFIXES and not is_hidden:
                return True
    return False


@lru_cache(maxsize=4)
def _run_findings(game: Game) -> dict[str, list[RawFinding]]:
    compiled, entry_names = compile_game(game), entry_scope(game)
    run_findings: dict[str, list[RawFinding]] = {}
    for procedure in compiled.program.procedures.values():
        written = compiled.written[procedure.id].value
        # Shared steps use their caller's names, so they are checked as part of each procedure that takes them in.
        run_findings[procedure.id] = []
        if procedure.has_odds or written.sheet:
            run_findings[procedure.id] += _names(game, procedure, written, entry_names)
    return run_findings


def _kinds(game: Game) -> Iterator[RawFinding]:
    seen = set()
    for file in game.mechanics:
        for kind_id, behaviour in file.value.kinds.items():
            place = file.place.at("kinds", kind_id)
            if kind_id in seen:
                yield RawFinding("duplicate-id", f"Another file already says how a {kind_id} behaves.", place.key())
            seen.add(kind_id)
            if kind_id not in game.kinds:
                yield unknown_kind(kind_id, game.kinds, place.key())
                continue
            references = [name for name, spec in game.kinds[kind_id].fields.items() if spec.type == "ref"]
            for key, name in (("brings", behaviour.brings), ("blocks", behaviour.blocks)):
                if name and name not in references:
                    message = f"A {kind_id} has no ref field '{name}'.{did_you_mean(name, references)}"
                    yield RawFinding("unknown-field", message, place.at(key))


def _links(game: Game, procedure: CompiledProcedure) -> Iterator[RawFinding]:
    for step in every_step(procedure.steps):
        targets = [part.link for part in step.say if isinstance(part, Words) and part.link]
        for target in targets:
            place = step.place.at(step.say_key).find(f"[[{target}")
            found = candidates_for(game, target)
            if len(found) > 1:
                message = f"'{target}' could mean more than one entry. Write kind:id."
                yield RawFinding("ambiguous-reference", message, place)
            elif not found:
                yield _dead(game, target, place)


def _dead(game: Game, target: str, place: Place) -> RawFinding:
    known = [entry.key for entry in game.entries] + [f"ruling:{ruling.value.id}" for ruling in game.rulings]
    message = f"There is no '{target}'.{did_you_mean(target, known)}"
    return RawFinding("dead-reference", message, place, missing=(target,))


def _named_things(game: Game, procedure: CompiledProcedure, written: mechanics.Procedure) -> Iterator[RawFinding]:
    named = [(key, procedure.place.at("explains", index)) for index, key in enumerate(written.explains)]
    named += [(key, procedure.place.at("showcase", key).key()) for key in written.showcase]
    for key, place in named:
        if not entry_at(game, key):
            yield _dead(game, key, place)
    try:
        parse_filter(game, written.checks)
    except FilterError as error:
        yield RawFinding("bad-filter", str(error), procedure.place.at("checks"))


def _names(
    game: Game, procedure: CompiledProcedure, written: mechanics.Procedure, entry: Scope
) -> Iterator[RawFinding]:
    program = compile_game(game).program
    uses = list(uses_in(program, procedure, entry, game.withdrawn))
    for use in uses:
        for word, message in findings_in(use.tree, use.scope):
            yield RawFinding("unknown-name", message, use.place.find(word))
    for name in written.sheet:
        for _, message in findings_in(["name", name], uses[-1].scope):
            yield RawFinding("unknown-name", message, procedure.place.at("sheet", name).key())
    sides = {spec.side for spec in procedure.inputs if spec.side}
    for step in every_step(procedure.steps):
        if step.side and step.side not in sides:
            advice = did_you_mean(step.side, sides) or " Add an input with 'type: entries'."
            place = step.place.at("modified_by" if step.formulas else "for_each")
            yield RawFinding("unknown-name", f"No input of '{procedure.id}' has the side '{step.side}'.{advice}", place)
    for spec in procedure.inputs:
        if spec.name in sides:
            yield RawFinding("bad-procedure", f"'{spec.id}' is also a side. Rename one of them.", spec.place.key())


def _tables(
    game: Game, program: Program, procedure: CompiledProcedure, written: mechanics.Procedure
) -> Iterator[RawFinding]:
    tables = {table.id: table for table in game.tables}
    for table_id, recipe in written.tables.items():
        place = procedure.place.at("tables", table_id).key()
        if table_id not in tables:
            message = f"There is no table '{table_id}'.{did_you_mean(table_id, tables)}"
            yield RawFinding("dead-reference", message, place, missing=(table_id,))
            continue
        try:
            figures = list(figures_of(program, procedure, tables[table_id], recipe))
        except InputError as error:
            yield from error.findings
        except RulebinderError as error:
            yield RawFinding("bad-procedure", f"The table '{table_id}' cannot be computed. {error}", place)
        else:
            for figure in figures:
                if figure.printed == figure.computed:
                    continue
                printed = f"{figure.printed}%" if figure.printed else "no percentage"
                message = (
                    f"The table '{table_id}' has {printed} in row '{figure.row}', column '{figure.column}', but the "
                    f"rules give {figure.computed}% ({figure.chance}). Correct the table or the procedure."
                )
                yield RawFinding("wrong-odds", message, place)
