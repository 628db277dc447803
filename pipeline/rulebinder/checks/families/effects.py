"""An effect must apply somewhere, and an entry that needs effects must have them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulebinder.checks.families import mechanics
from rulebinder.checks.families.mechanics import has_errors, is_invalid
from rulebinder.engine.compile import compile_game
from rulebinder.engine.compiling.entries import compile_effects, kind_mechanics
from rulebinder.engine.compiling.scopes import Scope, entry_scope, findings_in, uses_in
from rulebinder.engine.program import CompiledEffect, Program, every_step
from rulebinder.model.findings import InputError, Place, RawFinding, closest, did_you_mean
from rulebinder.model.game import Entry, Game

# With one of these, an effect would be passed over in silence. A text that lags behind a playtest change does no harm.
_MISLEADING_CODES = ("unknown-name", "idle-effect", "unknown-field", "unknown-kind")


@dataclass(frozen=True, slots=True)
class EffectTarget:
    """A step where effects change a value: the entries that can be there, the names known, and the inputs' filters."""

    keys: set[str]
    scope: Scope
    place: Place
    filters: list[Place]


# By the name of the value.
Targets = dict[str, list[EffectTarget]]


def check(game: Game) -> Iterator[RawFinding]:
    yield from _misfits(game)
    for kind in game.kinds:
        yield from _unhandled(game, kind)


def refuse_if_misleading(game: Game) -> None:
    """For commands that give odds without validating the whole game. Raises InputError."""
    misleading = [finding for finding in (*mechanics.check(game), *check(game)) if finding.code in _MISLEADING_CODES]
    if misleading:
        raise InputError(*misleading)


def is_in_doubt(game: Game, procedure_id: str) -> bool:
    """Whether what goes wrong with this procedure's examples and builds may follow from an error in procedures/."""
    return is_invalid(game, procedure_id) or any(not finding.subject for finding in _misfits(game))


@lru_cache(maxsize=4)
def _misfits(game: Game) -> list[RawFinding]:
    """Effects that cannot apply. If one line of a procedure shuts out several entries, that line is the finding."""
    changing = [entry for entry in game.entries if entry.effects]
    if not changing or has_errors(game):
        return []
    targets = _targets(game)
    changers: dict[str, list[Entry]] = defaultdict(list)
    for entry in changing:
        for name in dict.fromkeys(name for effect in entry.effects for name in effect.to):
            changers[name].append(entry)

    blamed_lines: dict[Place, RawFinding] = {}
    shut_out = set()
    for name in changers:
        finding = _shuts_out(game, name, changers, targets)
        if finding:
            blamed_lines[finding.place] = finding
            shut_out.add(name)
    found = list(blamed_lines.values())
    for entry in changing:
        for effect in compile_effects(entry):
            for name in effect.to:
                if name not in shut_out:
                    found += _applies(entry, effect, name, targets)
    return found


def _shuts_out(game: Game, name: str, changers: dict[str, list[Entry]], targets: Targets) -> RawFinding | None:
    """The one line of a procedure that keeps several entries from changing a value, if there is such a line."""
    accepted = {key for target in targets.get(name, ()) for key in target.keys}
    idle = [entry.name for entry in changers[name] if entry.key not in accepted]
    if len(idle) < 2:
        return None
    problem = f"The effects of {idle[0]} and {len(idle) - 1} more change '{name}', but"
    if name in targets:
        filters = {place for target in targets[name] for place in target.filters}
        message = f"{problem} this input does not accept those entries. Widen its 'of'."
        return RawFinding("idle-effect", message, filters.pop()) if len(filters) == 1 else None
    for procedure in compile_game(game).program.procedures.values():
        for step in every_step(procedure.steps):
            if step.verb == "let" and name in step.names:
                message = f"{problem} this step has no 'modified_by'."
                return RawFinding("idle-effect", message, step.place.at("let", name).key())
    unused = closest(name, targets.keys() - changers.keys())
    if unused:
        return RawFinding("idle-effect", f"{problem} this step calls it '{unused}'.", targets[unused][0].place.key())
    return None


def _unhandled(game: Game, kind: str) -> Iterator[RawFinding]:
    behaviour = kind_mechanics(game, kind)
    is_misspelt = any(name and name not in game.kinds[kind].fields for name in (behaviour.brings, behaviour.blocks))
    if is_misspelt or not behaviour.needs_effects:
        return
    for entry in game.entries_of(kind):
        stated = any("effects" in layer.values or "handling" in layer.values for layer in entry.layers)
        if not (stated or entry.values_of(behaviour.brings) or entry.values_of(behaviour.blocks)):
            message = f"{entry.name}: give it 'effects', or 'handling: narrative' or 'handling: turn-by-turn'."
            yield RawFinding("no-effects", message, entry.place(), subject=entry.key)


def _targets(game: Game) -> Targets:
    compiled, entry_names = compile_game(game), entry_scope(game)
    targets: Targets = defaultdict(list)
    for procedure in compiled.program.procedures.values():
        if not (procedure.has_odds or compiled.written[procedure.id].value.sheet):
            continue
        for use in uses_in(compiled.program, procedure, entry_names, game.withdrawn):
            if not use.side:
                continue
            inputs = [spec for spec in procedure.inputs if spec.side == use.side]
            keys = _with_all_they_bring(compiled.program, [key for spec in inputs for key in spec.accepts])
            scope = {**use.scope, use.name: None, **entry_names}
            targets[use.name].append(EffectTarget(keys, scope, use.place, [spec.place.at("of") for spec in inputs]))
    return targets


def _with_all_they_bring(program: Program, keys: list[str]) -> set[str]:
    reached = set()
    waiting = list(keys)
    while waiting:
        key = waiting.pop()
        if key not in reached:
            reached.add(key)
            waiting += program.entries[key].brings
    return reached


def _applies(entry: Entry, effect: CompiledEffect, name: str, targets: Targets) -> Iterator[RawFinding]:
    def finding(code: str, message: str, place: Place) -> RawFinding:
        return RawFinding(code, f"{entry.name}: {message}", place, subject=entry.key)

    place = effect.place.at("to").find(name)
    scopes = [target.scope for target in targets.get(name, ()) if entry.key in target.keys]
    if name not in targets:
        advice = did_you_mean(name, targets) or " Give a 'let' step of that name 'modified_by'."
        yield finding("idle-effect", f"no procedure lets effects change '{name}'.{advice}", place)
    elif not scopes:
        yield finding("idle-effect", f"no input that can change '{name}' accepts this entry. Widen its 'of'.", place)
    else:
        # An effect need only make sense in one of the steps that it can reach.
        findings_by_scope = ([*findings_in(effect.amount, scope), *findings_in(effect.when, scope)] for scope in scopes)
        for word, message in min(findings_by_scope, key=len):
            yield finding("unknown-name", message, effect.place.find(word))
