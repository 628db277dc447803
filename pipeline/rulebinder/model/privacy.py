"""Private fields are taken out of a game as it loads, so that nothing which shows the game can reach them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from rulebinder.model.files.kinds import Kind
from rulebinder.model.game import Entry, Game

T = TypeVar("T")
# The names of some fields, by the id of their kind.
FieldNames = Mapping[str, set[str]]


def private_fields(*games: Game) -> FieldNames:
    """The fields that are private in any of the games."""
    private: dict[str, set[str]] = {}
    for game in games:
        for kind_id, kind in game.with_private_fields().kinds.items():
            for name, spec in kind.fields.items():
                if spec.private:
                    private.setdefault(kind_id, set()).add(name)
    return private


def without_fields(game: Game, names: FieldNames) -> Game:
    """The game as if these fields had never been declared or set. Its `with_private_fields` still has them."""
    if not names:
        return game
    return replace(
        game,
        config=game.config.model_copy(update={"kinds": _kinds_without(game.config.kinds, names)}),
        kinds=_kinds_without(game.kinds, names),
        entries=_entries_without(game.entries, names),
        withdrawn=_entries_without(game.withdrawn, names),
        _whole=game.with_private_fields(),
    )


def _kinds_without(kinds: Mapping[str, Kind], names: FieldNames) -> dict[str, Kind]:
    kept = dict(kinds)
    for kind_id in kinds.keys() & names.keys():
        fields = _without(kinds[kind_id].fields, names[kind_id])
        kept[kind_id] = kinds[kind_id].model_copy(update={"fields": fields})
    return kept


def _entries_without(entries: tuple[Entry, ...], names: FieldNames) -> tuple[Entry, ...]:
    kept = []
    for entry in entries:
        kept.append(_entry_without(entry, names[entry.kind]) if entry.kind in names else entry)
    return tuple(kept)


def _entry_without(entry: Entry, names: set[str]) -> Entry:
    layers = tuple(replace(layer, values=_without(layer.values, names)) for layer in entry.layers)
    return replace(entry, fields=_without(entry.fields, names), layers=layers)


def _without(mapping: Mapping[str, T], names: set[str]) -> dict[str, T]:
    return {name: value for name, value in mapping.items() if name not in names}
