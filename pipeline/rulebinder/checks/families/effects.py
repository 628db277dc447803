"""An effect must apply somewhere, and its numbers must be those of its entry's text and of the source."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from rulebinder.checks.families.mechanics import has_faults, is_faulty
from rulebinder.engine.compile import compile_game
from rulebinder.engine.holdables import compile_effects, kind_mechanics
from rulebinder.engine.program import Effect, every_step
from rulebinder.engine.scopes import Scope, entry_scope, slips_in, uses_in
from rulebinder.model.diagnostic import Diagnostic, Place, did_you_mean
from rulebinder.model.facts import numbers_in
from rulebinder.model.game import Entry, Game
from rulebinder.model.links import without_links
from rulebinder.model.mechanics import Proofread
from rulebinder.model.record import Placed

_WORD = re.compile(r"[0-9]{1,9}|[^\W\d]+")
_STRING_NAME_OR_NUMBER = re.compile(r"""'[^']*'|"[^"]*"|[^\W\d]\w*|(-?[0-9]+)""")
_MORE_NUMBER_WORDS = {"1": 1, "one": 1, "once": 1, "double": 2, "doubles": 2, "doubled": 2, "triple": 3, "triples": 3}


@dataclass(frozen=True, slots=True)
class Site:
    """A step where effects change a value: the entries that can be there, the names known, and the inputs' filters."""

    keys: set[str]
    scope: Scope
    place: Place
    filters: list[Place]


Sites = dict[str, list[Site]]


def check(game: Game) -> Iterator[Diagnostic]:
    proofread = {
        key: Placed(numbers, file.place.at("proofread", key))
        for file in game.mechanics
        for key, numbers in file.value.proofread.items()
    }
    changing = [entry for entry in game.entries if entry.effects or entry.key in proofread]
    yield from _misfits(game)
    for entry in changing:
        record = proofread.pop(entry.key, None)
        yield from check_numbers(game, entry, record.value if record else None)
    for key, record in proofread.items():
        yield Diagnostic("dead-reference", f"There is no entry '{key}'. Remove this line.", record.place.key())
    for kind in game.kinds:
        yield from _unhandled(game, kind)


def is_in_doubt(game: Game, procedure_id: str) -> bool:
    """Whether what goes wrong with this procedure's examples and builds may only follow from a fault in procedures/."""
    return is_faulty(game, procedure_id) or any(not fault.subject for fault in _misfits(game))


@lru_cache(maxsize=4)
def _misfits(game: Game) -> list[Diagnostic]:
    """Effects that cannot apply. If one line of a procedure shuts out several entries, that line is the fault."""
    changing = [entry for entry in game.entries if entry.effects]
    if not changing or has_faults(game):
        return []
    sites = _sites(game)
    changers: dict[str, dict[Entry, None]] = defaultdict(dict)
    for entry in changing:
        for name in (name for effect in entry.effects for name in effect.to):
            changers[name][entry] = None
    blamed = {name: fault for name in changers if (fault := _shuts_out(game, name, changers, sites))}
    found = [
        fault
        for entry in changing
        for effect in compile_effects(entry)
        for name in effect.to
        if name not in blamed
        for fault in _applies(entry, effect, name, sites)
    ]
    return [*{fault.place: fault for fault in blamed.values()}.values(), *found]


def _shuts_out(game: Game, name: str, changers: dict[str, dict[Entry, None]], sites: Sites) -> Diagnostic | None:
    idle = [entry.name for entry in changers[name] if not any(entry.key in site.keys for site in sites.get(name, ()))]
    if not idle[1:]:
        return None
    problem = f"The effects of {idle[0]} and {len(idle) - 1} more change '{name}', but"
    if name in sites:
        filters = {place for site in sites[name] for place in site.filters}
        message = f"{problem} this input does not accept those entries. Widen its 'of'."
        return Diagnostic("idle-effect", message, filters.pop()) if len(filters) == 1 else None
    steps = [step for each in compile_game(game).program.procedures.values() for step in every_step(each.steps)]
    if step := next((step for step in steps if step.verb == "let" and name in dict(step.formulas)), None):
        return Diagnostic("idle-effect", f"{problem} this step has no 'modified_by'.", step.place.at("let", name).key())
    for unused in get_close_matches(name, sorted(sites.keys() - changers.keys()), n=1):
        return Diagnostic("idle-effect", f"{problem} this step calls it '{unused}'.", sites[unused][0].place.key())
    return None


def _unhandled(game: Game, kind: str) -> Iterator[Diagnostic]:
    behaviour = kind_mechanics(game, kind)
    is_misspelt = not {behaviour.brings, behaviour.blocks} <= {"", *game.kinds[kind].fields}
    for entry in game.entries_of(kind) if behaviour.needs_effects and not is_misspelt else ():
        stated = any(name in layer.values for layer in entry.layers for name in ("effects", "handling"))
        if not (stated or entry.values_of(behaviour.brings) or entry.values_of(behaviour.blocks)):
            message = f"{entry.name}: give it 'effects', or 'handling: narrative' or 'handling: turn-by-turn'."
            yield Diagnostic("no-effects", message, entry.place(), subject=entry.key)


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
            sites[use.name].append(Site(keys, scope, use.place, [spec.place.at("of") for spec in inputs]))
    return sites


def _applies(entry: Entry, effect: Effect, name: str, sites: Sites) -> Iterator[Diagnostic]:
    def fault(code: str, message: str, place: Place) -> Diagnostic:
        return Diagnostic(code, f"{entry.name}: {message}", place, subject=entry.key)

    place = effect.place.at("to").find(name)
    scopes = [site.scope for site in sites.get(name, ()) if entry.key in site.keys]
    if name not in sites:
        advice = did_you_mean(name, sites) or " Give a 'let' step of that name 'modified_by'."
        yield fault("idle-effect", f"no procedure lets effects change '{name}'.{advice}", place)
    elif not scopes:
        yield fault("idle-effect", f"no input that can change '{name}' accepts this entry. Widen its 'of'.", place)
    else:
        slips = ([*slips_in(effect.amount, scope), *slips_in(effect.when, scope)] for scope in scopes)
        for word, message in min(slips, key=len):
            yield fault("unknown-name", message, effect.place.find(word))


def effect_numbers(entry: Entry) -> list[tuple[int, Place]]:
    """Every number in the entry's effects, in order, with its place."""
    return [
        (int(digits), entry.place("effects", index, key))
        for index, effect in enumerate(entry.effects)
        for key, formula in ((effect.operation, effect.amount), ("when", effect.when or ""))
        for digits in _STRING_NAME_OR_NUMBER.findall(formula)
        if digits
    ]


def text_numbers(game: Game, entry: Entry) -> list[int]:
    """Every number above 0 in the entry's text, in order, in figures or in words."""
    words = _WORD.findall(without_links(game, entry.text).casefold())
    return [
        n for word in words for n in ([_MORE_NUMBER_WORDS[word]] if word in _MORE_NUMBER_WORDS else numbers_in(word))
    ]


def check_numbers(game: Game, entry: Entry, proofread: Proofread | None) -> Iterator[Diagnostic]:
    placed, in_text = effect_numbers(entry), text_numbers(game, entry)
    numbers = tuple(number for number, _ in placed)
    lacking = _lacking([(abs(number), place) for number, place in placed], in_text) if entry.text.strip() else []
    for number, place in lacking:
        problem = f"does not say {number}" + (" that often" if number in in_text else "")
        message = f"{entry.name}: an effect uses {number}, but the text {problem}. Make the two agree."
        yield Diagnostic("effect-mismatch", message, place, subject=entry.key)
    if proofread is None or numbers == proofread.effects:
        return
    was, now = (", ".join(map(str, each)) or "none" for each in (proofread.effects, numbers))
    moved = (place for (number, place), old in zip(placed, proofread.effects, strict=False) if number != old)
    place = next(moved, entry.place("effects"))
    if not lacking and tuple(in_text) == proofread.text:
        message = f"{entry.name}: its effects' numbers went from {was} to {now}, but its text's did not. Update it."
        yield Diagnostic("effect-mismatch", message, place, subject=entry.key)
    if not entry.changed:
        message = f"{entry.name}: its effects' numbers are {now}, not {was}. If that is meant, add 'changed: <reason>'."
        yield Diagnostic("changed-effect", message, place, subject=entry.key)


def _lacking(placed: list[tuple[int, Place]], in_text: list[int]) -> list[tuple[int, Place]]:
    """The numbers that the text has fewer of."""
    spare, lacking = Counter(in_text), []
    for number, place in placed:
        if spare[number]:
            spare[number] -= 1
        elif number:
            lacking.append((number, place))
    # A text may well put 1 as "an extra die". That is believed only if no other number is left to be the one meant.
    return lacking if max(+spare, default=1) > 1 else [pair for pair in lacking if pair[0] != 1]
