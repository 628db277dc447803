"""A game.yaml laid over its base's."""

from collections.abc import Iterator
from typing import Any

from rulebinder.model.files.config import GameConfig
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.files.record import Placed, as_list
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.game import Game
from rulebinder.store.extending.merging import MergedPlace, as_written, mapping_at, merged
from rulebinder.store.folder import Document, Folder

_INHERITED = ("language", "kinds", "symbols", "back", "decks", "constraints")
# The base's entries were read by these, so they cannot change.
_FIXED_IN_A_FIELD = ("type", "many", "kind")
# A symbol has only one key of each pair, so giving either takes the place of both.
_SYMBOL_RIVALS = (("icon", "picture"), ("figure", "field"))


def read_config(folder: Folder, own: Document, base: Game) -> Placed[GameConfig]:
    """Every kind of the base counts as declared, even one that it inferred from a source."""
    written = as_written(base.config.model_copy(update={"kinds": base.kinds}))
    inherited = {key: written[key] for key in _INHERITED if key in written}
    _make_room(inherited, own.value)
    data = merged(own.value, inherited)
    _keep_choices(data, base)
    place = MergedPlace(own.place.file, documents=(own, Placed(inherited, base.config_place)))
    config = folder.config(Placed(data, place))

    conflicts: list[RawFinding] = []
    for kind_id, kind in base.kinds.items():
        for name, spec in kind.fields.items():
            now = config.value.kinds[kind_id].fields[name]
            conflicts += _conflicts(name, spec, now, place.at("kinds", kind_id, "fields", name), base)
    if conflicts:
        raise InputError(*conflicts)
    return config


def _make_room(inherited: dict[str, Any], own: Any) -> None:
    """Removes what would contradict the game's own values."""
    for kind_id, kind in mapping_at(inherited, "kinds").items():
        if mapping_at(own, "kinds", kind_id).get("label"):
            kind.pop("plural", None)
        if mapping_at(own, "kinds", kind_id, "layout").get("design"):
            mapping_at(kind, "layout").pop("template", None)
    for name, symbol in mapping_at(inherited, "symbols").items():
        for first, second in _SYMBOL_RIVALS:
            if mapping_at(own, "symbols", name).keys() & {first, second}:
                symbol.pop(first, None)
                symbol.pop(second, None)


def _keep_choices(data: Any, base: Game) -> None:
    """A choice's values are added to the base's, which its entries use."""
    for kind_id, kind in base.kinds.items():
        for name, spec in kind.fields.items():
            field = mapping_at(data, "kinds", kind_id, "fields", name)
            if spec.values and field:
                added = [value for value in as_list(field["values"]) if value not in spec.values]
                field["values"] = [*spec.values, *added]


def _conflicts(name: str, before: FieldSpec, now: FieldSpec, place: Place, base: Game) -> Iterator[RawFinding]:
    for key in _FIXED_IN_A_FIELD:
        if getattr(now, key) != getattr(before, key):
            message = f"{base.title} has the field '{name}' already, and its '{key}' cannot change. Add a new field."
            yield RawFinding("base-conflict", message, place.at(key))
    if before.private and not now.private:
        message = f"'{name}' is private in {base.title}, and only that game can publish it. Remove this."
        yield RawFinding("base-conflict", message, place.at("private"))
