"""An effect must apply somewhere, and its numbers must be those of its entry's text and of the source."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rulebinder.engine.compile import compile_game
from rulebinder.engine.holdables import compile_effects, kind_mechanics
from rulebinder.engine.program import Effect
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

# For each value that effects can change: the keys of the entries that can be there, and the names known there.
Sites = dict[str, list[tuple[set[str], Scope]]]


def check(game: Game) -> Iterator[Diagnostic]:
    proofread = {
        key: Placed(numbers, file.place.at("proofread", key))
        for file in game.mechanics
        for key, numbers in file.value.proofread.items()
    }
    changing = [entry for entry in game.entries if entry.effects or entry.key in proofread]
    # With a procedure missing, every effect on it would be reported too.
    sites = _sites(game) if changing and not compile_game(game).faults else None
    for entry in changing:
        for effect in compile_effects(entry) if sites is not None else ():
            yield from _applies(entry, effect, sites or {})
        record = proofread.pop(entry.key, None)
        yield from check_numbers(game, entry, record.value if record else None)
    for key, record in proofread.items():
        yield Diagnostic("dead-reference", f"There is no entry '{key}'. Remove this line.", record.place.key())
    for kind in game.kinds:
        yield from _unhandled(game, kind)


def _unhandled(game: Game, kind: str) -> Iterator[Diagnostic]:
    behaviour = kind_mechanics(game, kind)
    for entry in game.entries_of(kind) if behaviour.needs_effects else ():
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
            keys = {key for spec in procedure.inputs if spec.side == use.side for key in spec.accepts}
            while brought := {new for key in keys for new in compiled.program.entries[key].brings} - keys:
                keys |= brought
            sites[use.name].append((keys, {**use.scope, use.name: None, **entry_names}))
    return sites


def _applies(entry: Entry, effect: Effect, sites: Sites) -> Iterator[Diagnostic]:
    def fault(code: str, message: str, place: Place) -> Diagnostic:
        return Diagnostic(code, f"{entry.name}: {message}", place, subject=entry.key)

    for name in effect.to:
        place = effect.place.at("to").find(name)
        scopes = [scope for keys, scope in sites.get(name, ()) if entry.key in keys]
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
