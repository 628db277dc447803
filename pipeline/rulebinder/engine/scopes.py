"""Which names each formula of a procedure can use, worked out without running it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebinder.engine.entries import formula_name
from rulebinder.engine.program import Blank, CompiledProcedure, CompiledStep, Phrase, Program
from rulebinder.model.findings import Place, did_you_mean
from rulebinder.model.formulas.expression import ENTRY_PREFIX, Tree, names_in, walk
from rulebinder.model.game import Game

# Each name, with the words that it can be or hold if those are known.
Scope = Mapping[str, frozenset[str] | None]


@dataclass(frozen=True, slots=True)
class Use:
    """A formula in its scope. If effects then change its value, `side` and `name` say whose and which."""

    tree: Tree
    scope: Scope
    place: Place
    side: str = ""
    name: str = ""


def entry_scope(game: Game) -> Scope:
    scope: dict[str, frozenset[str] | None] = {"copies": None, "id": frozenset(entry.id for entry in game.entries)}
    for kind in game.kinds.values():
        for name, spec in kind.fields.items():
            words = frozenset(spec.values or (entry.id for entry in game.entries_of(spec.kind or "")))
            earlier = scope.get(formula_name(name), words)
            scope[formula_name(name)] = words | earlier | {""} if words and earlier else None
    return {ENTRY_PREFIX + name: words for name, words in (scope | {"kind": frozenset(game.kinds)}).items()}


def uses_in(program: Program, procedure: CompiledProcedure, entry_names: Scope) -> Iterator[Use]:
    ids = frozenset(entry.id for entry in program.entries.values())
    scope: dict[str, frozenset[str] | None] = {}
    for spec in procedure.inputs:
        scope |= {spec.name: ids, spec.side: ids} if spec.side else {spec.name: frozenset(dict(spec.choices)) or None}
    for spec in procedure.inputs:
        yield Use(spec.shown_when, dict(scope), spec.place.at("shown_when"))
        yield from _in_phrase(spec.rule, scope, spec.place.at("rule"))
    for step in procedure.steps:
        yield from _in_step(step, scope, entry_names)
    for outcome in procedure.outcomes:
        yield Use(outcome.when, scope, procedure.place.at("outcomes", outcome.id, "when"))
    yield Use(procedure.result or 0, scope, procedure.place.at("result", "value"))


def _in_step(step: CompiledStep, scope: dict[str, frozenset[str] | None], entry_names: Scope) -> Iterator[Use]:
    """Adds to `scope` the names that the step gives."""
    if step.verb == "for_each":
        scope |= {**entry_names, "entry": None}
    yield Use(step.when, dict(scope), step.place.at("when"))
    for inner in step.steps:
        yield from _in_step(inner, scope, entry_names)
    if step.verb == "for_each":
        for name in (*entry_names, "entry"):
            del scope[name]
    if roll := step.roll:
        keep = "keep_lowest" if roll.lowest else "keep_highest"
        for key, tree in (("roll", roll.dice), ("sides", roll.sides), (keep, roll.keep or 0)):
            yield Use(tree, dict(scope), step.place.at(key))
        with_face = scope | {"face": None}
        yield Use(roll.reroll, with_face, step.place.at("reroll"))
        yield from (Use(tree, with_face, step.place.at("tally", name)) for name, tree in step.formulas)
    for name, tree in step.formulas:
        if not roll:
            yield Use(tree, dict(scope), step.place.at("let", name), step.side, name)
        words = scope.get(tree[1]) if isinstance(tree, list) and tree[0] == "name" and not step.side else None
        earlier = scope.get(name, words)
        scope[name] = words | earlier if words and earlier else None
    yield from _in_phrase(step.say, scope, step.place.at(step.phrase_key))


def _in_phrase(phrase: Phrase, scope: Scope, place: Place) -> Iterator[Use]:
    return (Use(part.value, dict(scope), place) for part in phrase if isinstance(part, Blank))


def findings_in(tree: Tree, scope: Scope) -> Iterator[tuple[str, str]]:
    """Each unknown name, and each word that a name is compared with but can never be; with a message."""
    for name in names_in(tree):
        if name not in scope:
            advice = did_you_mean(name, scope) or " A word that is not a name needs quotes."
            yield name, f"Nothing is called '{name}' at this point.{advice}"
    for node in walk(tree):
        if isinstance(node, list) and node[0] in ("==", "!=", "in", "not in"):
            for named, other in (node[1:], node[:0:-1]):
                words = scope.get(named[1]) if isinstance(named, list) and named[0] == "name" else None
                for word in other[1:] if isinstance(other, list) and other[0] == "list" else [other]:
                    if words and isinstance(word, str) and word not in words:
                        yield word, f"'{named[1]}' never has the value '{word}'.{did_you_mean(word, sorted(words))}"
