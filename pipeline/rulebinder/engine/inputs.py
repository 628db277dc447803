"""Inputs as people type them, read into the values that a procedure runs on."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rulebinder.engine.program import CompiledInput, CompiledProcedure, Values, formula_name
from rulebinder.model.findings import UsageError, did_you_mean
from rulebinder.model.formulas.values import number_in
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import split_target
from rulebinder.model.text.names import slug

Typed = str | Sequence[str] | None

MAX_ITEMS = 200
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_FLAGS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class BadInputError(UsageError):
    """An input that cannot be read. `name` is its name as typed, and `item` the invalid one of its list."""

    def __init__(self, message: str, name: str = "", item: str = "") -> None:
        super().__init__(message)
        self.name, self.item = name, item


def read_inputs(
    game: Game, procedure: CompiledProcedure, given: Mapping[str, Typed], *, example: bool = False
) -> Values:
    """Every input's value by its name in formulas. One that is left out has its default, or its example value."""
    values = {spec.name: spec.example if example else spec.default for spec in procedure.inputs}
    for name, typed in given.items():
        spec = input_called(procedure, name)
        try:
            values[spec.name] = read_value(game, spec, typed) if typed else spec.default
        except BadInputError as error:
            raise BadInputError(str(error), name, error.item) from None
    return values


def input_called(procedure: CompiledProcedure, name: str) -> CompiledInput:
    for spec in procedure.inputs:
        if spec.name == formula_name(name.strip().casefold()):
            return spec
    known = [spec.id for spec in procedure.inputs]
    message = f"'{procedure.id}' has no input '{name}'.{did_you_mean(name, known)} It takes: {', '.join(known)}."
    raise BadInputError(message, name)


def read_value(game: Game, spec: CompiledInput, typed: Typed) -> Any:
    """An entries input holds keys. Nothing typed gives zero, false, an empty list or the first choice."""
    if spec.many:
        parts = typed.split(",") if isinstance(typed, str) else typed or ()
        items = [part.strip() for part in parts if part.strip()]
        if len(items) > MAX_ITEMS:
            raise BadInputError(f"'{spec.id}' may list at most {MAX_ITEMS} things.")
        return _read_entries(game, spec, items) if spec.type == "entries" else items
    if not isinstance(typed, str | None):
        raise BadInputError(f"'{spec.id}' takes one value, not a list.")
    text = (typed or "").strip()
    if spec.type == "number":
        text = text.replace("−", "-") or "0"
        if not _WHOLE_NUMBER.fullmatch(text):
            raise BadInputError(f"'{spec.id}' must be a whole number of at most 9 digits, not '{text}'.")
        return int(text)
    if spec.type == "flag":
        text = text.casefold() or "no"
        if text not in _FLAGS:
            raise BadInputError(f"'{spec.id}' must be true or false, not '{text}'.")
        return _FLAGS[text]
    return _read_choice(spec, text) if spec.type == "choice" else text


def _read_choice(spec: CompiledInput, text: str) -> str:
    values = [value for value, _ in spec.choices]
    if not text or text in values:
        return text or values[0]
    for value, label in spec.choices:
        is_same_die = number_in(value) is not None and number_in(value) == number_in(text.casefold())
        if is_same_die or slug(text) in (slug(value), slug(label)):
            return value
    raise BadInputError(f"'{spec.id}' must be one of {', '.join(values)}; not '{text}'.{did_you_mean(text, values)}")


def _read_entries(game: Game, spec: CompiledInput, items: list[str]) -> list[str]:
    if [item.casefold() for item in items] == ["none"] and not game.entries_called("none"):
        return []
    return [_read_entry(game, spec, item).key for item in items]


def _read_entry(game: Game, spec: CompiledInput, item: str) -> Entry:
    """An id wins over a name that several entries share."""
    kind, words = split_target(game, item)
    kinds = [kind] if kind else list(game.kinds)
    by_id = []
    by_name = []
    for each in kinds:
        found = game.entry(each, words) or game.entry(each, slug(words))
        if found:
            by_id.append(found)
        by_name += game.entries_called(words, each)
    accepted = [entry for entry in by_id if entry.key in spec.accepts]
    accepted = accepted or [entry for entry in by_name if entry.key in spec.accepts]
    if len(accepted) == 1:
        return accepted[0]
    elsewhere = by_id or game.entries_called(words)
    if accepted:
        message = f"'{item}' could be {' or '.join(entry.key for entry in accepted)}. Write one of those."
    elif elsewhere and game.is_withdrawn(elsewhere[0]):
        message = f"{elsewhere[0].name} ({elsewhere[0].key}) is withdrawn from {game.title}."
    elif elsewhere:
        message = f"{elsewhere[0].name} ({elsewhere[0].key}) cannot be one of '{spec.id}'."
    else:
        advice = did_you_mean(item, (key.partition(":")[2] for key in spec.accepts))
        message = f"Nothing that '{spec.id}' accepts is called '{item}'.{advice}"
    raise BadInputError(message, item=item)
