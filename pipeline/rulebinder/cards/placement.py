"""Where a field goes on a card, and under which label, as the entry that defines it (`defined_by`) says."""

from dataclasses import dataclass

from rulebinder.model.diagnostic import UsageError, did_you_mean
from rulebinder.model.game import Entry, Game
from rulebinder.model.kinds import FieldSpec
from rulebinder.model.names import slug

PICTURE = "picture"


@dataclass(frozen=True, slots=True)
class Placement:
    """`anchor` is the picture or another field. `rank` orders the fields that share a position."""

    label: str
    form: str = ""
    position: str = ""
    anchor: str = ""
    bold: bool = False
    rank: int = 0


def notation_called(game: Game, name: str) -> str:
    """The name of the game's short notation if that is the one meant, and "" for the one that it is stored in."""
    if not name:
        return ""
    if game.notation is None:
        raise UsageError(f"{game.title} has no notation.yaml, and so no notation '{name}'.")
    known = (game.notation.value.long, game.notation.value.short)
    if name.casefold() not in known:
        raise UsageError(
            f"There is no notation '{name}'.{did_you_mean(name, known) or f' Use {known[0]} or {known[1]}.'}"
        )
    return known[1] if name.casefold() == known[1] else ""


def defining_entry(game: Game, key: str) -> Entry | None:
    kind, _, entry_id = key.partition(":")
    return game.entry(kind, entry_id)


def placement_of(game: Game, name: str, spec: FieldSpec, notation: str) -> Placement:
    row = defining_entry(game, spec.defined_by)
    if row is None:
        return Placement(spec.label)
    form, label = str(row.fields.get("form", "")), spec.label
    if form == "icons" or (notation and form in ("values", "position")):
        label = ""
    elif notation and form == "abbreviation":
        label = str(next(iter(row.values_of(notation)), label))
    held = [slug(str(value)) for value in row.values_of("holds")]
    return Placement(
        label,
        form,
        str(row.fields.get("position", "")),
        str(row.fields.get("anchor", "")),
        row.fields.get("bold") is True,
        held.index(slug(name)) if slug(name) in held else len(held),
    )
