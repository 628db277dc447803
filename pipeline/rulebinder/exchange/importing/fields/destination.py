"""What the game already says about the kind that a spreadsheet goes into."""

from dataclasses import dataclass
from pathlib import Path

from rulebinder.exchange.importing.cell_values import normalised
from rulebinder.exchange.importing.options import ImportOptions
from rulebinder.exchange.importing.spreadsheet import fold, name_headers
from rulebinder.model.files.kinds import FieldSpec, Kind
from rulebinder.model.game import Game

# A column with one of these folded headers is meant to identify its row for good.
_SURE_ID_HEADERS = ("uniqueid", "uuid", "guid", "uid")


@dataclass(frozen=True, slots=True)
class Destination:
    """`known` are the kind's fields in force, and `declared` are those in game.yaml, as they are written there.

    `earlier_ids` and `earlier_names` are those of the entries that a file of the same name has brought.
    """

    root: Path
    kind: str
    known: dict[str, FieldSpec]
    declared: dict[str, FieldSpec]
    name_column: str
    id_column: str
    earlier_ids: frozenset[str]
    earlier_names: frozenset[str]

    @property
    def name_headers(self) -> tuple[str, ...]:
        return name_headers(self.kind, self.name_column)

    @property
    def sure_id_headers(self) -> tuple[str, ...]:
        return (fold(self.id_column),) if self.id_column else _SURE_ID_HEADERS

    def has_declared_type(self, field: str) -> bool:
        return field in self.declared and not self.declared[field].keeps_inferred_type

    def is_private(self, field: str, *, is_hidden: bool) -> bool:
        """A field stays private until game.yaml says otherwise, since a column is shown again to be edited."""
        if field in self.declared and "private" in self.declared[field].model_fields_set:
            return self.declared[field].private
        return is_hidden or (field in self.known and self.known[field].private)

    def identifies(self, field: str, header: str) -> bool:
        """--id is remembered, so that it need be given only once."""
        if self.id_column:
            return fold(header) == fold(self.id_column)
        return field in self.known and self.known[field].identifies


def destination_in(game: Game, kind: str, file: Path, options: ImportOptions) -> Destination:
    document = normalised(file.name)
    earlier = [entry for entry in game.entries_of(kind) if entry.source and entry.source.document == document]
    return Destination(
        root=game.root,
        kind=kind,
        known=game.kinds.get(kind, Kind()).fields,
        declared=game.config.kinds.get(kind, Kind()).fields,
        name_column=options.name_column,
        id_column=options.id_column,
        earlier_ids=frozenset(entry.id for entry in earlier),
        earlier_names=frozenset(entry.name for entry in earlier),
    )
