"""One card drawn with its parts numbered, from the entries that define its fields and from the notation table."""

from dataclasses import dataclass

from markupsafe import Markup

from rulebinder.model.files.kinds import Kind
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import Target, resolve
from rulebinder.notation.fields import WrittenField, written_fields
from rulebinder.notation.table import notation_of
from rulebinder.site.content.symbols import with_symbols
from rulebinder.site.pages.context import GameContext
from rulebinder.site.pages.page import render

_ZONES = ("top", "corner", "corner-below", "tags", "above", "below", "figures")


@dataclass(frozen=True, slots=True)
class Part:
    """A field, in one of the card's zones. Its number is 0 if no entry explains it."""

    zone: str
    label: str
    words: Markup
    number: int
    bold: bool


class _Legend:
    """The entries that explain the card's parts, numbered as they are first met."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []

    def number_of(self, definition: Target | None) -> int:
        if not isinstance(definition, Entry):
            return 0
        if definition not in self.entries:
            self.entries.append(definition)
        return self.entries.index(definition) + 1


def diagram_html(context: GameContext) -> Markup:
    game = context.game
    table = notation_of(game)
    entry = resolve(game, context.settings.diagram)
    assert isinstance(entry, Entry)  # validate has checked it.
    notations = table.names if table else ("",)

    legend = _Legend()
    name_number = legend.number_of(game.entry(table.kind, "name") if table else None)
    drawings = [_parts(game, entry, notation, legend) for notation in notations]
    text_number = legend.number_of(_definition_of_text(game))
    return render(
        "diagram-card",
        game.phrasebook,
        game=game,
        card=context.summary(entry),
        drawings=drawings,
        numbers={"name": name_number, "text": text_number},
        legend=[context.summary(definition) for definition in legend.entries],
    )


def _parts(game: Game, entry: Entry, notation: str, legend: _Legend) -> list[Part]:
    """From the top of the card to the bottom."""
    fields = [field for field in written_fields(game, entry, notation) if not field.spec.hidden]
    zones = {field.name: _zone(game, entry, field) for field in fields}
    parts = []
    for field in sorted(fields, key=lambda field: _ZONES.index(zones[field.name])):
        definition = resolve(game, field.spec.defined_by) if field.spec.defined_by else None
        number = legend.number_of(definition)
        if zones[field.name] != "top":
            is_bold = field.row is not None and field.row.bold
            parts.append(Part(zones[field.name], field.label, with_symbols(game, field.words, entry), number, is_bold))
    return parts


def _zone(game: Game, entry: Entry, field: WrittenField) -> str:
    """The card's label already shows its group, at the top."""
    kind = game.kinds[entry.kind]
    if field.name == kind.group_by:
        return "top"
    if field.name in _tag_fields(kind, entry):
        return "tags"
    table = notation_of(game)
    if table is None or field.row is None:
        return "below"
    if not field.row.position:
        is_anchor = any(row.anchor == field.row.entry.id for row in table.rows)
        return "corner" if is_anchor else "figures"
    if field.row.anchor in ("", "picture"):
        return field.row.position.removesuffix("-right")
    return "corner-below"


def _tag_fields(kind: Kind, entry: Entry) -> list[str]:
    """The fields that the card prints in the line under its name: its tags, and what goes in brackets after them."""
    names = []
    for name in kind.layout.tags:
        values = entry.values_of(name)
        keys = [name, *(f"{name}:{value}" for value in values)] if values else []
        names.append(name)
        for key in keys:
            names.extend(kind.layout.brackets.get(key, ()))
    return names


def _definition_of_text(game: Game) -> Entry | None:
    """The row that gives a position to something that is no field."""
    table = notation_of(game)
    if table is None:
        return None
    define_fields: set[str] = set()
    for kind in game.kinds.values():
        define_fields.update(spec.defined_by for spec in kind.fields.values())
    for row in table.rows:
        if row.position and not row.holds and row.entry.key not in define_fields:
            return row.entry
    return None
