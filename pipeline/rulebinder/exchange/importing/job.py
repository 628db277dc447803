"""One file on its way into a game."""

from dataclasses import dataclass
from typing import Any

from rulebinder.exchange.importing.cell_values import normalised
from rulebinder.exchange.importing.fields.columns import Column, has_column, index_of
from rulebinder.exchange.importing.fields.destination import Destination
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow
from rulebinder.model.findings import RawFinding, Severity
from rulebinder.model.game import Game


@dataclass(frozen=True, slots=True, eq=False)
class RowRecord:
    """One row, and the entry that it makes. `states_id` is whether the id is a cell of the row."""

    row: SpreadsheetRow
    values: dict[str, Any]
    states_id: bool

    @property
    def id(self) -> str:
        return str(self.values["id"])

    @property
    def name(self) -> str:
        return str(self.values["name"])


@dataclass(frozen=True, slots=True)
class ImportJob:
    """`game` is as it was before the import, with its private fields."""

    game: Game
    destination: Destination
    spreadsheet: Spreadsheet
    columns: list[Column]
    records: list[RowRecord]

    @property
    def kind(self) -> str:
        return self.destination.kind

    @property
    def document(self) -> str:
        """The file's name, as an entry's source gives it."""
        return normalised(self.spreadsheet.file.name)

    def has_column(self, field: str) -> bool:
        return has_column(self.spreadsheet, self.columns, field, self.destination.known)

    def finding(
        self, code: str, record: RowRecord, field: str, message: str, severity: Severity = "warning"
    ) -> RawFinding:
        """A finding on the cell that fills a field, or else on the row's name."""
        return self.spreadsheet.cell_finding(code, record.row, index_of(self.columns, field), message, severity)

    def authored_values(self, record: RowRecord) -> dict[str, Any]:
        """What people have laid over the entry with this record's id."""
        entry = self.game.entry(self.kind, record.id)
        values: dict[str, Any] = {}
        if entry:
            for layer in entry.layers:
                if not layer.extracted:
                    values.update(layer.values)
        return values
