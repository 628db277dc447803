"""One card drawn with its parts numbered, from the entries that define its fields and from the notation table."""

from dataclasses import dataclass

from markupsafe import Markup

from rulebinder.model.game import Entry
from rulebinder.model.text.links import resolve
from rulebinder.notation.fields import WrittenField, written_fields
from rulebinder.notation.table import Notation, notation_of
from rulebinder.site.pages.context import GameContext
from rulebinder.site.pages.page import render

_ZONES = ("top", "corner", "corner-below", "above", "below", "figures")


@dataclass(frozen=True, slots=True)
class Part:
    """A field, in one of the card's zones. Its number is 0 if no entry explains it."""

    zone: str
    label: str
    words: str
    number: int
    bold: bool


def diagram_html(context: GameContext) -> Markup:
    game, table = context.game, notation_of(context.game)
    entry = resolve(game, context.settings.diagram)
    assert isinstance(entry, Entry)  # validate has checked it.
    explained: dict[Entry, int] = {}

    def number_of(definition: object) -> int:
        return explained.setdefault(definition, len(explained) + 1) if isinstance(definition, Entry) else 0

    name_number = number_of(game.entry(table.kind, "name") if table else None)
    drawings = []
    for notation in table.names if table else ("",):
        fields = [field for field in written_fields(game, entry, notation) if not field.spec.hidden]
        zones = {field.name: _zone(table, field, game.kinds[entry.kind].group_by) for field in fields}
        parts = []
        for field in sorted(fields, key=lambda field: _ZONES.index(zones[field.name])):
            number = number_of(resolve(game, field.spec.defined_by) if field.spec.defined_by else None)
            parts.append(Part(zones[field.name], field.label, field.words, number, bool(field.row and field.row.bold)))
        drawings.append([part for part in parts if part.zone != "top"])
    text_number = number_of(_definition_of_text(context, table))
    legend = [context.summary(definition) for definition in explained]
    numbers = {"name": name_number, "text": text_number}
    return render(
        "diagram-card", game=game, card=context.summary(entry), drawings=drawings, numbers=numbers, legend=legend
    )


def _zone(table: Notation | None, field: WrittenField, group_by: str) -> str:
    """The card's label already shows its group, at the top."""
    if field.name == group_by:
        return "top"
    if table is None or field.row is None:
        return "below"
    if field.row.position:
        return field.row.position.removesuffix("-right") if field.row.anchor in ("", "picture") else "corner-below"
    return "corner" if any(row.anchor == field.row.entry.id for row in table.rows) else "figures"


def _definition_of_text(context: GameContext, table: Notation | None) -> Entry | None:
    """The row that gives a position to something that is no field."""
    named = {spec.defined_by for kind in context.game.kinds.values() for spec in kind.fields.values()}
    rows = table.rows if table else ()
    return next((row.entry for row in rows if row.position and not row.holds and row.entry.key not in named), None)
