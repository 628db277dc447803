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
_WHEN_ABSENT = {"integer": 0, "number": 0, "amount": 0, "boolean": False}


def check(game: Game) -> Iterator[RawFinding]:
    for rule_id, rule in game.config.constraints.items():
        place = game.config_place.at("constraints", rule_id)
        if findings := list(_findings_in_rule(game, rule, place)):
            yield from findings
            continue
        for entry in game.entries_of(rule.kind):
            try:
                for field, detail in _breaches(game, rule, entry):
                    message = f"{entry.name} breaks the rule '{rule_id}'. {rule.message}{detail}"
                    yield RawFinding("broken-constraint", message, entry.place(field), subject=entry.key)
            except ExpressionError as error:
                message = f"The rule '{rule_id}' cannot be worked out for {entry.name}: {error}"
                yield RawFinding("bad-value", message, place, subject=entry.key)
                break


def _fields_named(formula: str | None) -> list[str]:
    return list(names_in(parse_expression(formula))) if formula else []


def _findings_in_rule(game: Game, rule: Constraint, place: Place) -> Iterator[RawFinding]:
    if rule.kind not in game.kinds:
        yield unknown_kind(rule.kind, game.kinds, place.at("kind"))
        return
    known = [*game.kinds[rule.kind].fields, *_BUILT_IN]
    used = [(name, key, known) for key in ("when", "require") for name in _fields_named(getattr(rule, key))]
    if rule.fields_allowed:
        anywhere = [name for kind in game.kinds.values() for name in kind.fields]
        used += [(rule.fields_allowed.value_of, "fields_allowed", known)]
        used += [(rule.fields_allowed.listed_in, "fields_allowed", anywhere)]
    for name, key, fields in used:
        if name not in fields:
            message = f"There is no field '{name}'.{did_you_mean(name, fields)}"
            yield RawFinding("unknown-field", message, place.at(key).find(name))


def _values(entry: Entry, kind: Kind) -> dict[str, Any]:
    """A field that is not set reads as an empty list, zero, false or empty text."""
    absent: dict[str, Any] = {
        name: [] if spec.many else _WHEN_ABSENT.get(spec.type, "") for name, spec in kind.fields.items()
    }
    present = {name: list(value) if isinstance(value, tuple) else value for name, value in entry.fields.items()}
    return absent | present | {name: getattr(entry, name) for name in _BUILT_IN}


def _breaches(game: Game, rule: Constraint, entry: Entry) -> Iterator[tuple[str, str]]:
    """Each breach, as the field to point at and a sentence of detail."""
    kind = game.kinds[entry.kind]
    tested, applied = _fields_named(rule.require), _fields_named(rule.when)
    # A field with a bad value has been reported already, and reads as absent here.
    invalid = {name for layer in entry.layers for name in layer.values if name in kind.fields} - entry.fields.keys()
    values = _values(entry, kind)
    if invalid.intersection(tested + applied) or not evaluate(parse_expression(rule.when), values):
        return
    if rule.fields_allowed:
        yield from _forbidden_fields(game, rule.fields_allowed, entry)
        return
    required = parse_expression(rule.require or "")
    parts = required[1:] if isinstance(required, list) and required[0] == "and" else [required]
    for part in parts:
        if not evaluate(part, values):
            yield next((name for name in (*names_in(part), *applied) if name in entry.fields), ""), ""
            return


def _forbidden_fields(game: Game, permission: Permission, entry: Entry) -> Iterator[tuple[str, str]]:
    fields = game.kinds[entry.kind].fields
    own = entry.values_of(permission.value_of)
    for name in entry.fields if own else ():
        definition = resolve(game, fields[name].defined_by) if fields[name].defined_by else None
        allowed = definition.values_of(permission.listed_in) if isinstance(definition, Entry) else ()
        if allowed and not any(value in allowed for value in own):
            there, here = (
                ", ".join(show_value(game, fields[permission.value_of], value).words for value in values)
                for values in (allowed, own)
            )
            yield name, f" {fields[name].label} goes on {there}, not on {here}."
