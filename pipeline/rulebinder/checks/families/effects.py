"""An effect must apply somewhere, and an entry that needs effects must have them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulebinder.checks.families.mechanics import has_errors, is_invalid
from rulebinder.engine.compile import compile_game
from rulebinder.engine.entries import compile_effects, kind_mechanics
from rulebinder.engine.program import CompiledEffect, every_step
from rulebinder.engine.scopes import Scope, entry_scope, findings_in, uses_in
from rulebinder.model.findings import Place, RawFinding, closest, did_you_mean
from rulebinder.model.game import Entry, Game


@dataclass(frozen=True, slots=True)
class EffectTarget:
    """A step where effects change a value: the entries that can be there, the names known, and the inputs' filters."""

    keys: set[str]
    scope: Scope
    place: Place
    filters: list[Place]


Sites = dict[str, list[EffectTarget]]


def check(game: Game) -> Iterator[RawFinding]:
    yield from _misfits(game)
    for kind in game.kinds:
        yield from _unhandled(game, kind)


def is_in_doubt(game: Game, procedure_id: str) -> bool:
    """Whether what goes wrong with this procedure's examples and builds may follow from an error in procedures/."""
    return is_invalid(game, procedure_id) or any(not finding.subject for finding in _misfits(game))


@lru_cache(maxsize=4)
def _misfits(game: Game) -> list[RawFinding]:
    """Effects that cannot apply. If one line of a procedure shuts out several entries, that line is the finding."""
    changing = [entry for entry in game.entries if entry.effects]
    if not changing or has_errors(game):
        return []
    sites = _sites(game)
    changers: dict[str, dict[Entry, None]] = defaultdict(dict)
    for entry in changing:
        for name in (name for effect in entry.effects for name in effect.to):
            changers[name][entry] = None
    blamed = {name: finding for name in changers if (finding := _shuts_out(game, name, changers, sites))}
    found = [
        finding
        for entry in changing
        for effect in compile_effects(entry)
        for name in effect.to
        if name not in blamed
        for finding in _applies(entry, effect, name, sites)
    ]
    return [*{finding.place: finding for finding in blamed.values()}.values(), *found]


def _shuts_out(game: Game, name: str, changers: dict[str, dict[Entry, None]], sites: Sites) -> RawFinding | None:
    idle = [entry.name for entry in changers[name] if not any(entry.key in site.keys for site in sites.get(name, ()))]
    if not idle[1:]:
        return None
    problem = f"The effects of {idle[0]} and {len(idle) - 1} more change '{name}', but"
    if name in sites:
        filters = {place for site in sites[name] for place in site.filters}
        message = f"{problem} this input does not accept those entries. Widen its 'of'."
        return RawFinding("idle-effect", message, filters.pop()) if len(filters) == 1 else None
    steps = [step for each in compile_game(game).program.procedures.values() for step in every_step(each.steps)]
    if step := next((step for step in steps if step.verb == "let" and name in dict(step.formulas)), None):
        return RawFinding("idle-effect", f"{problem} this step has no 'modified_by'.", step.place.at("let", name).key())
    if unused := closest(name, sites.keys() - changers.keys()):
        return RawFinding("idle-effect", f"{problem} this step calls it '{unused}'.", sites[unused][0].place.key())
    return None


def _unhandled(game: Game, kind: str) -> Iterator[RawFinding]:
    behaviour = kind_mechanics(game, kind)
    is_misspelt = not {behaviour.brings, behaviour.blocks} <= {"", *game.kinds[kind].fields}
    for entry in game.entries_of(kind) if behaviour.needs_effects and not is_misspelt else ():
        stated = any(name in layer.values for layer in entry.layers for name in ("effects", "handling"))
        if not (stated or entry.values_of(behaviour.brings) or entry.values_of(behaviour.blocks)):
            message = f"{entry.name}: give it 'effects', or 'handling: narrative' or 'handling: turn-by-turn'."
            yield RawFinding("no-effects", message, entry.place(), subject=entry.key)


def _sites(game: Game) -> Sites:
    compiled, entry_names = compile_game(game), entry_scope(game)
    sites: Sites = defaultdict(list)
    for procedure in compiled.program.procedures.values():
        if not (procedure.has_odds or compiled.written[procedure.id].value.sheet):
            continue
        for use in (use for use in uses_in(compiled.program, procedure, entry_names) if use.side):
            inputs = [spec for spec in procedure.inputs if spec.side == use.side]
            keys = {key for spec in inputs for key in spec.accepts}
            while brought := {new for key in keys for new in compiled.program.entries[key].brings} - keys:
                keys |= brought
            scope = {**use.scope, use.name: None, **entry_names}
            sites[use.name].append(EffectTarget(keys, scope, use.place, [spec.place.at("of") for spec in inputs]))
    return sites


def _applies(entry: Entry, effect: CompiledEffect, name: str, sites: Sites) -> Iterator[RawFinding]:
    def finding(code: str, message: str, place: Place) -> RawFinding:
        return RawFinding(code, f"{entry.name}: {message}", place, subject=entry.key)

    place = effect.place.at("to").find(name)
    scopes = [site.scope for site in sites.get(name, ()) if entry.key in site.keys]
    if name not in sites:
        advice = did_you_mean(name, sites) or " Give a 'let' step of that name 'modified_by'."
        yield finding("idle-effect", f"no procedure lets effects change '{name}'.{advice}", place)
    elif not scopes:
        yield finding("idle-effect", f"no input that can change '{name}' accepts this entry. Widen its 'of'.", place)
    else:
        run_findings = ([*findings_in(effect.amount, scope), *findings_in(effect.when, scope)] for scope in scopes)
        for word, message in min(run_findings, key=len):
            yield finding("unknown-name", message, effect.place.find(word))
