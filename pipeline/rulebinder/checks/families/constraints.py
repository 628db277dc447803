"""The rules that a game declares in game.yaml."""

from collections.abc import Iterator
from typing import Any

from rulebinder.model.files.config import Constraint, Permission
from rulebinder.model.files.kinds import Kind, unknown_kind
from rulebinder.model.findings import Place, RawFinding, did_you_mean
from rulebinder.model.formulas.evaluation import evaluate
from rulebinder.model.formulas.expression import ExpressionError, names_in, parse_expression
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import show_value
from rulebinder.model.text.links import resolve

_BUILT_IN = ("id", "name", "text", "quantity")
# What a field that is not set reads as, by its type. Any other type reads as empty text.
_WHEN_ABSENT = {"integer": 0, "number": 0, "amount": 0, "boolean": False}


def check(game: Game) -> Iterator[RawFinding]:
    game = game.with_private_fields()
    for rule_id, rule in game.config.constraints.items():
        place = game.config_place.at("constraints", rule_id)
        findings = list(_check_rule(game, rule, place))
        if findings:
            yield from findings
        else:
            yield from _check_entries(game, rule_id, rule, place)


def _check_rule(game: Game, rule: Constraint, place: Place) -> Iterator[RawFinding]:
    """The rule itself must name a kind and fields that exist."""
    if rule.kind not in game.kinds:
        yield unknown_kind(rule.kind, game.kinds, place.at("kind"))
        return
    own_fields = [*game.kinds[rule.kind].fields, *_BUILT_IN]
    yield from _unknown_fields(_fields_named(rule.when), own_fields, place.at("when"))
    yield from _unknown_fields(_fields_named(rule.require), own_fields, place.at("require"))
    if rule.fields_allowed:
        every_field: list[str] = []
        for kind in game.kinds.values():
            every_field += kind.fields
        yield from _unknown_fields([rule.fields_allowed.value_of], own_fields, place.at("fields_allowed"))
        yield from _unknown_fields([rule.fields_allowed.listed_in], every_field, place.at("fields_allowed"))


def _unknown_fields(names: list[str], known: list[str], place: Place) -> Iterator[RawFinding]:
    for name in names:
        if name not in known:
            message = f"There is no field '{name}'.{did_you_mean(name, known)}"
            yield RawFinding("unknown-field", message, place.find(name))


def _fields_named(formula: str | None) -> list[str]:
    return list(names_in(parse_expression(formula))) if formula else []


def _check_entries(game: Game, rule_id: str, rule: Constraint, place: Place) -> Iterator[RawFinding]:
    for entry in game.entries_of(rule.kind):
        try:
            for field, detail in _breaches(game, rule, entry):
                message = f"{entry.name} breaks the rule '{rule_id}'. {rule.message}{detail}"
                yield RawFinding("broken-constraint", message, entry.place(field), subject=entry.key)
        except ExpressionError as error:
            message = f"The rule '{rule_id}' cannot be worked out for {entry.name}: {error}"
            yield RawFinding("bad-value", message, place, subject=entry.key)
            return


def _breaches(game: Game, rule: Constraint, entry: Entry) -> Iterator[tuple[str, str]]:
    """Each breach, as the field to point at and a sentence of detail."""
    kind = game.kinds[entry.kind]
    fields_in_when = _fields_named(rule.when)
    # A field with a bad value has been reported already, and would read as absent here.
    if _invalid_fields(entry, kind).intersection(_fields_named(rule.require) + fields_in_when):
        return
    values = _values(entry, kind)
    if not evaluate(parse_expression(rule.when), values):
        return
    if rule.fields_allowed:
        yield from _forbidden_fields(game, rule.fields_allowed, entry)
        return
    for condition in _conditions(rule.require or ""):
        if not evaluate(condition, values):
            yield _first_set(entry, [*names_in(condition), *fields_in_when]), ""
            return


def _invalid_fields(entry: Entry, kind: Kind) -> set[str]:
    """The fields that were written, and that the loader dropped."""
    written: set[str] = set()
    for layer in entry.layers:
        written.update(layer.values)
    return (written & kind.fields.keys()) - entry.fields.keys()


def _values(entry: Entry, kind: Kind) -> dict[str, Any]:
    """A field that is not set reads as an empty list, zero, false or empty text."""
    values: dict[str, Any] = {}
    for name, spec in kind.fields.items():
        values[name] = [] if spec.many else _WHEN_ABSENT.get(spec.type, "")
    for name, value in entry.fields.items():
        values[name] = list(value) if isinstance(value, tuple) else value
    for name in _BUILT_IN:
        values[name] = getattr(entry, name)
    return values


def _conditions(formula: str) -> list[Any]:
    """The parts of a formula that `and` joins, so that a finding can point at the field in the part that fails."""
    tree = parse_expression(formula)
    if isinstance(tree, list) and tree[0] == "and":
        return tree[1:]
    return [tree]


def _first_set(entry: Entry, names: list[str]) -> str:
    for name in names:
        if name in entry.fields:
            return name
    return ""


def _forbidden_fields(game: Game, permission: Permission, entry: Entry) -> Iterator[tuple[str, str]]:
    fields = game.kinds[entry.kind].fields
    own_values = entry.values_of(permission.value_of)
    if not own_values:
        return

    def in_words(values: tuple[Any, ...]) -> str:
        return ", ".join(show_value(game, fields[permission.value_of], value).words for value in values)

    for name in entry.fields:
        spec = fields[name]
        definition = resolve(game, spec.defined_by) if spec.defined_by else None
        if not isinstance(definition, Entry):
            continue
        allowed = definition.values_of(permission.listed_in)
        if allowed and not any(value in allowed for value in own_values):
            yield name, f" {spec.label} goes on {in_words(allowed)}, not on {in_words(own_values)}."
