"""Every name in the rules of play must stand for something. This is worked out without playing."""

from rulebinder.encounters.compiling.steps import StepCompiler
from rulebinder.encounters.rules import LIST_TYPES, CompiledPlayStep, PlayRules
from rulebinder.engine.program import CompiledProcedure, every_step, given_names
from rulebinder.model.findings import Place, did_you_mean
from rulebinder.model.formulas.expression import Tree, names_in, walk

_TURN_NAMES = ("me", "target", "targets", "doing", "whole_cast", "cast", "round", "it", "entry")
MEMBER_FIELDS = ("id", "name", "side", "rules", "holds", "in_force", "blocked")
# The fields that hold entries. A word that is looked for among those must be an entry's.
_ENTRY_LISTS = ("holds", "in_force", "blocked")


def check_names(compiler: StepCompiler, rules: PlayRules) -> None:
    for step in compiler.every_step:
        _check_subject(compiler, rules, step)

    fields = {*MEMBER_FIELDS, *rules.state, *rules.figures, *rules.program.blanks}
    rolled = {"outcome"}
    for procedure in rules.program.procedures.values():
        (fields if procedure.id in rules.members else rolled).update(_values_of(procedure))
    for kind in rules.members.values():
        fields.update(name for name, _ in kind.values)
    known = {*_TURN_NAMES, *compiler.names}
    entries = (*compiler.game.entries, *compiler.game.withdrawn)
    entry_words = {word for entry in entries for word in (entry.id, entry.key)}
    for tree, place in compiler.formulas:
        for name in names_in(tree):
            first, *rest = name.split(".")
            if first == "roll" and rest:
                _check_word(compiler, rest[0], rolled, "No procedure that is run has a value called", place)
                continue
            _check_word(compiler, first, known, "Nothing is called", place)
            for field in rest:
                _check_word(compiler, field, fields, "No state, figure or field is called", place)
        for word in _entries_looked_for(rules, tree):
            _check_word(compiler, word, entry_words, "No entry is called", place)


def _values_of(procedure: CompiledProcedure) -> set[str]:
    return given_names(procedure) | {name for step in every_step(procedure.steps) for name in step.names}


def _check_word(compiler: StepCompiler, word: str, known: set[str], problem: str, place: Place) -> None:
    if word not in known:
        compiler.error(f"{problem} '{word}'.{did_you_mean(word, known)}", place.find(word), "unknown-name")


def _entries_looked_for(rules: PlayRules, tree: Tree) -> list[str]:
    words = []
    for node in walk(tree):
        match node:
            case ["in" | "not in", str() as word, ["name", name]] if "." in name:
                field = name.rpartition(".")[2]
                if field in _ENTRY_LISTS or (field in rules.state and rules.state[field].type == "entries"):
                    words.append(word)
    return words


def _check_subject(compiler: StepCompiler, rules: PlayRules, step: CompiledPlayStep) -> None:
    place = step.place.at(step.verb)
    if step.verb == "do":
        _check_word(compiler, step.subject, set(rules.events), "No event is called", place)
    elif step.verb == "ask" and step.subject:
        _check_word(compiler, step.subject, set(rules.actions), "No action is called", step.place.at("offer"))
    elif step.verb == "join":
        _check_word(compiler, step.subject, set(rules.entries), "No entry that can join is called", place)
    elif step.verb == "run" and step.subject in rules.program.procedures:
        inputs = {spec.name for spec in rules.program.procedures[step.subject].inputs}
        for name, _ in step.values:
            _check_word(compiler, name, inputs, f"'{step.subject}' has no input", step.place.at("with"))
    elif step.verb in ("set", "add", "remove"):
        for path, _ in step.values:
            _check_change(compiler, rules, step.verb, path, place.at(path).key())


def _check_change(compiler: StepCompiler, rules: PlayRules, verb: str, path: str, place: Place) -> None:
    owner, _, name = path.rpartition(".")
    if not owner:
        compiler.error(f"Say whose state this is, as in 'me.{name}'.", place)
    elif name not in rules.state:
        compiler.error(f"No state is called '{name}'.{did_you_mean(name, rules.state)}", place, "unknown-name")
    elif verb != "set" and rules.state[name].type not in ("number", *LIST_TYPES):
        compiler.error(f"'{name}' is neither a number nor a list. Use 'set'.", place)
    else:
        compiler.formulas.append((["name", owner], place))
