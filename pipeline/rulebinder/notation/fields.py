"""An entry's fields as a card in either notation shows them."""

from dataclasses import dataclass, replace

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import ShownField, ShownValue, shown_fields
from rulebinder.notation.edits import apply_edits
from rulebinder.notation.table import ICONS, LABEL_FORMS, POSITION, Notation, NotationRow, notation_of
from rulebinder.notation.text import text_edits

PROSE_TYPES = ("text", "markdown")


@dataclass(frozen=True, slots=True)
class WrittenField:
    """`label` is empty where the value stands alone. `row` says where the short notation's card puts it."""

    name: str
    spec: FieldSpec
    label: str
    values: tuple[ShownValue, ...]
    words: str
    row: NotationRow | None


def written_fields(game: Game, entry: Entry, to: str) -> list[WrittenField]:
    return [_written(game, shown, to) for shown in shown_fields(game, entry)]


def label_in(table: Notation | None, spec: FieldSpec, to: str) -> str:
    """A field's label in one notation; empty where its value stands alone."""
    if table is None or to != table.short:
        return spec.label
    row = table.row_for(spec)
    if row is None:
        return spec.label
    if row.form in LABEL_FORMS or (row.form == POSITION and not row.holds):
        return ""
    return table.short_for.get(row.term, spec.label)


def translate_value(game: Game, text: str, to: str) -> str:
    """A field's text. It has a label of its own, so a lone word in it is not given another."""
    return apply_edits(text, text_edits(game, text, to, labels=False))


def _written(game: Game, shown: ShownField, to: str) -> WrittenField:
    table = notation_of(game)
    row = table.row_for(shown.spec) if table else None
    values = shown.values
    if shown.spec.type in PROSE_TYPES:
        values = tuple(replace(value, words=translate_value(game, value.words, to)) for value in values)
    is_row_of_icons = table and row and row.form == ICONS and to == table.short
    joint = " " if is_row_of_icons else ", "
    words = joint.join(value.words for value in values)
    return WrittenField(shown.name, shown.spec, label_in(table, shown.spec, to), values, words, row)
