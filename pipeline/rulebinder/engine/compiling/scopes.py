"""Which names each formula of a procedure can use, worked out without running it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rulebinder.engine.program import Blank, CompiledProcedure, CompiledStep, Program, Roll, formula_name
from rulebinder.model.findings import Place, did_you_mean
from rulebinder.model.formulas.expression import CARD_PREFIX, ENTRY_PREFIX, Tree, names_in, walk
from rulebinder.model.game import Entry, Game

# The words that a name can be or hold, or None if those are not known.
PossibleWords = frozenset[str] | None
Scope = Mapping[str, PossibleWords]

_COMPARISONS = ("==", "!=", "in", "not in", "count")


@dataclass(frozen=True, slots=True)
class Use:
    """A formula in its scope. If effects then change its value, `side` and `name` say whose and which."""

    tree: Tree
    scope: Scope
    place: Place
    side: str = ""
    name: str = ""


@lru_cache(maxsize=4)
def entry_scope(game: Game) -> Scope:
    """`entry`, and `entry.FIELD` for each field of any kind."""
    # A base's formulas may name what has been withdrawn from it.
    entries = (*game.entries, *game.withdrawn)
    fields: dict[str, PossibleWords] = {"copies": None, "name": None, "id": frozenset(entry.id for entry in entries)}
    for kind in game.kinds.values():
        for name, spec in kind.fields.items():
            withdrawn = [entry for entry in game.withdrawn if entry.kind == spec.kind]
            words = frozenset(spec.values or _ids_and_keys(game.entries_of(spec.kind or "") + withdrawn))
            # An entry that does not set the field has it empty.
            _widen(fields, formula_name(name), words | {""} if words else None)
    fields["kind"] = frozenset(game.kinds)
    return {"entry": _ids_and_keys(entries)} | {ENTRY_PREFIX + name: words for name, words in fields.items()}


def _ids_and_keys(entries: list[Entry] | tuple[Entry, ...]) -> frozenset[str]:
    return frozenset(word for entry in entries for word in (entry.id, entry.key))


def _widen(scope: dict[str, PossibleWords], name: str, words: PossibleWords) -> None:
    """Records that a name can also be these words."""
    earlier = scope.get(name, words)
    scope[name] = words | earlier if words and earlier else None


def uses_in(
    program: Program, procedure: CompiledProcedure, entry_names: Scope, withdrawn: tuple[Entry, ...] = ()
) -> Iterator[Use]:
    entries = frozenset(word for entry in program.entries.values() for word in (entry.id, entry.key))
    entries |= _ids_and_keys(withdrawn)
    scope: dict[str, PossibleWords] = {}
    for spec in procedure.inputs:
        if spec.side:
            scope[spec.name] = scope[spec.side] = entries
        else:
            scope[spec.name] = frozenset(value for value, _ in spec.choices) or None
    for spec in procedure.inputs:
        yield Use(spec.shown_when, dict(scope), spec.place.at("shown_when"))
    for step in procedure.steps:
        yield from _in_step(step, scope, entry_names)
    for outcome in procedure.outcomes:
        yield Use(outcome.when, scope, procedure.place.at("outcomes", outcome.id, "when"))
    yield Use(procedure.result or 0, scope, procedure.place.at("result", "value"))


def _in_step(step: CompiledStep, scope: dict[str, PossibleWords], entry_names: Scope) -> Iterator[Use]:
    """Adds to `scope` the names that the step gives."""
    if step.verb == "for_each":
        scope |= entry_names
    yield Use(step.when, dict(scope), step.place.at("when"))
    for inner in step.steps:
        yield from _in_step(inner, scope, entry_names)
    if step.verb == "for_each":
        for name in entry_names:
            del scope[name]

    if step.roll:
        yield from _in_roll(step, step.roll, dict(scope), entry_names)
        scope |= dict.fromkeys(step.names)
    else:
        for name, tree in step.formulas:
            yield Use(tree, dict(scope), step.place.at(step.formulas_key, name), step.side, name)
            _widen(scope, name, None if step.side else _words_of(tree, scope))
    for part in step.say:
        if isinstance(part, Blank):
            yield Use(part.value, dict(scope), step.place.at(step.say_key))


def _in_roll(step: CompiledStep, roll: Roll, scope: dict[str, PossibleWords], entry_names: Scope) -> Iterator[Use]:
    yield Use(roll.count, scope, step.place.at("draw" if roll.deck else "roll"))
    yield Use(roll.sides or 0, scope, step.place.at("sides"))
    yield Use(roll.keep or 0, scope, step.place.at("keep_lowest" if roll.lowest else "keep_highest"))
    if roll.deck:
        card_fields = {name.replace(ENTRY_PREFIX, CARD_PREFIX): words for name, words in entry_names.items()}
        card_fields["card"] = card_fields.pop("entry")
        for_one_pick = scope | card_fields
    else:
        faces = [face for face in roll.faces if isinstance(face, str)]
        words_on_faces = frozenset([*faces, *" ".join(faces).replace("}{", "} {").split()])
        for_one_pick = scope | {"face": words_on_faces or None}
    yield Use(roll.reroll, for_one_pick, step.place.at("reroll"))
    yield Use(roll.explode, for_one_pick, step.place.at("explode"))
    for name, tree in step.formulas:
        yield Use(tree, for_one_pick, step.place.at("tally", name))


def _words_of(tree: Tree, scope: Scope) -> PossibleWords:
    """Known only for a formula that is a bare name."""
    match tree:
        case ["name", name]:
            return scope.get(name)
    return None


def findings_in(tree: Tree, scope: Scope) -> Iterator[tuple[str, str]]:
    """Each unknown name, and each word that a name is compared with but can never be; with a message."""
    for name in names_in(tree):
        if name not in scope:
            yield name, f"Nothing is called '{name}' at this point.{_advice_for_name(name, scope)}"
    for node in walk(tree):
        if isinstance(node, list) and node[0] in _COMPARISONS:
            _, left, right = node
            yield from _impossible_words(left, right, scope)
            yield from _impossible_words(right, left, scope)


def _advice_for_name(name: str, scope: Scope) -> str:
    if name == "face":
        return " It is known inside a roll's 'tally', as in 'tally: {total: face}'. Use the tally's name afterwards."
    if name.startswith(CARD_PREFIX) and f"{CARD_PREFIX}kind" not in scope:
        return " A card's fields are known only inside the 'tally' of a 'draw'."
    return did_you_mean(name, scope) or " A word that is not a name needs quotes."


def _impossible_words(named: Tree, other: Tree, scope: Scope) -> Iterator[tuple[str, str]]:
    possible = _words_of(named, scope)
    if not possible or not isinstance(named, list):
        return
    compared = other[1:] if isinstance(other, list) and other[0] == "list" else [other]
    for word in compared:
        if isinstance(word, str) and word not in possible:
            yield word, f"'{named[1]}' never has the value '{word}'.{did_you_mean(word, possible)}"
