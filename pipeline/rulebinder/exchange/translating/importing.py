"""A translator's rows, stored as overlays in extracted/translation/. An empty cell takes nothing away."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.cell_values import as_text
from rulebinder.exchange.importing.fields.cells import CellError, read_cell
from rulebinder.exchange.importing.numbers import POINT
from rulebinder.exchange.importing.options import ImportOptions
from rulebinder.exchange.importing.readers.choose import read_spreadsheet
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow, fold
from rulebinder.exchange.translating.rows import spec_of, translation_rows
from rulebinder.model.files.content import DataFile
from rulebinder.model.findings import InputError, Place, RawFinding, Severity, errors_in
from rulebinder.model.game import Game
from rulebinder.model.translation import overlaid_entries
from rulebinder.store.extracted import Extraction, stored_files, write_extraction
from rulebinder.store.yaml_reader import read_record

SOURCE = "translation"
_NEEDED = ("kind", "id", "field", "translation", "written_from")

# An entry's kind and id.
Key = tuple[str, str]


@dataclass
class Translations:
    """What a file gives. `digests` say which wording of each entry its translator was shown."""

    values: dict[Key, dict[str, Any]] = field(default_factory=dict)
    digests: dict[Key, str] = field(default_factory=dict)
    findings: list[RawFinding] = field(default_factory=list)


def translators_spreadsheet(file: Path, options: ImportOptions) -> Spreadsheet | None:
    """None if the file does not have a translator's columns."""
    spreadsheet = read_spreadsheet(file, SOURCE, options)
    headers = set(map(fold, spreadsheet.headers))
    return spreadsheet if headers.issuperset(map(fold, _NEEDED)) else None


def import_translations(game: Game, spreadsheet: Spreadsheet, only_kind: str) -> Translations:
    """Nothing is written if a row has an error."""
    given = _RowReader(game, spreadsheet).read(only_kind)
    if errors_in(given.findings):
        raise InputError(*errors_in(given.findings))
    records = _stored_records(game)
    for (kind, entry_id), values in given.values.items():
        record = records.setdefault((kind, entry_id), {"id": entry_id})
        # While one of its earlier translations has not been given again, the entry is only as current as that.
        if record.keys() - {"id", "written_from"} <= values.keys():
            record["written_from"] = given.digests[kind, entry_id]
        record.update(values)
    by_kind: dict[str, list[dict[str, Any]]] = {}
    for (kind, _), record in records.items():
        by_kind.setdefault(kind, []).append(record)
    if given.values:
        write_extraction(game.root, Extraction(SOURCE, by_kind))
    return given


def _stored_records(game: Game) -> dict[Key, dict[str, Any]]:
    """From the files and not from the game, which has no overlay on an entry that is withdrawn or gone."""
    records = {}
    for name, text in stored_files(game.root, SOURCE).items():
        stored = read_record(DataFile, text, Place(game.root / "extracted" / SOURCE / name))
        for record in stored.entries:
            if stored.kind and isinstance(record, dict) and isinstance(record.get("id"), str):
                records[stored.kind, record["id"]] = dict(record)
    return records


class _RowReader:
    def __init__(self, game: Game, spreadsheet: Spreadsheet) -> None:
        self._game = game
        self._spreadsheet = spreadsheet
        headers = [fold(header) for header in spreadsheet.headers]
        self._columns = {name: headers.index(fold(name)) for name in _NEEDED}
        self._exported = {(row.kind, row.id, row.field): row for row in translation_rows(game, list(game.kinds))}
        self._in_authored = dict(_authored_fields(game))
        self._given = Translations()

    def read(self, only_kind: str) -> Translations:
        for row in self._spreadsheet.rows:
            is_wanted = only_kind in ("", self._text(row, "kind"))
            if is_wanted and row.cells[self._columns["translation"]] is not None:
                self._read_row(row)
        return self._given

    def _read_row(self, row: SpreadsheetRow) -> None:
        kind, entry_id, name, typed, digest = (self._text(row, column) for column in _NEEDED)
        exported = self._exported.get((kind, entry_id, name))
        if exported is None:
            message = f"The base has no '{name}' of {kind}:{entry_id} to translate, so this row was left out."
            self._report("orphan-overlay", row, "id", message, "warning")
        elif name in self._given.values.get((kind, entry_id), {}):
            self._report("bad-cell", row, "translation", "An earlier row translates this too. Keep one of them.")
        elif not digest:
            self._report("bad-cell", row, "written_from", "This is empty. Copy it from a newly exported workbook.")
        elif (kind, entry_id, name) in self._in_authored:
            if typed != exported.translation:
                message = f"{self._in_authored[kind, entry_id, name].name} gives this, and is left as it is. Edit it."
                self._report("bad-cell", row, "translation", message, "warning")
        else:
            self._take(row, (kind, entry_id), name, digest)

    def _take(self, row: SpreadsheetRow, key: Key, name: str, digest: str) -> None:
        try:
            value = read_cell(row.cells[self._columns["translation"]], spec_of(self._game, key[0], name), POINT)
        except CellError as error:
            self._report("bad-cell", row, "translation", str(error))
            return
        if value is None:  # Such as a dash.
            return
        if name == "name":
            value = " ".join(value.split())
        self._given.values.setdefault(key, {})[name] = value
        self._given.digests.setdefault(key, digest)

    def _text(self, row: SpreadsheetRow, column: str) -> str:
        cell = row.cells[self._columns[column]]
        return "" if cell is None else as_text(cell)

    def _report(self, code: str, row: SpreadsheetRow, column: str, message: str, severity: Severity = "error") -> None:
        self._given.findings.append(self._spreadsheet.cell_finding(code, row, self._columns[column], message, severity))


def _authored_fields(game: Game) -> Iterator[tuple[tuple[str, str, str], Path]]:
    """The kind, id and field of each value that a file in the game's authored/ lays over the base, with that file."""
    for entry, original, _ in overlaid_entries(game):
        for layer in entry.layers[len(original.layers) :]:
            if not layer.extracted:
                for name in layer.values:
                    yield (entry.kind, entry.id, name), layer.file
