"""Import one file as entries of one kind. Nothing is written until every cell has been read and checked."""

import re
from dataclasses import dataclass
from pathlib import Path

from rulebinder.exchange.importing import review
from rulebinder.exchange.importing.columns import Column, Destination, match_columns
from rulebinder.exchange.importing.links import check_links, unlink_missing
from rulebinder.exchange.importing.readers.choose import read_spreadsheet
from rulebinder.exchange.importing.readers.exported import is_export, rows_of_kind
from rulebinder.exchange.importing.records import (
    RowRecord,
    check_records,
    check_required,
    read_records,
    store_in_long_notation,
    without_idle_rows,
)
from rulebinder.exchange.importing.reimport import Mode, extractions, is_import, plan_import
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, fold, name_headers
from rulebinder.exchange.starter import named_after
from rulebinder.model.files.config import FORMAT, GameConfig
from rulebinder.model.files.kinds import RESERVED_KINDS, Kind
from rulebinder.model.findings import InputError, Place, RawFinding, RulebinderError, UsageError, did_you_mean
from rulebinder.model.game import Game
from rulebinder.model.text.names import counted, is_id, slug
from rulebinder.store.atomic import write_file
from rulebinder.store.extracted import Extraction, write_extraction
from rulebinder.store.files import GAME_FILE, MAX_FILE_BYTES
from rulebinder.store.load import load_game
from rulebinder.store.schemas import write_game_schemas
from rulebinder.store.yaml_writer import dump_yaml

_SCHEMA_LINE = "# yaml-language-server: $schema=schemas/game.schema.json\n"
_LONGEST_KIND = 60


@dataclass(frozen=True, slots=True)
class ImportResult:
    """`report` is the lines to show: what was inferred, renamed, skipped and replaced."""

    report: list[str]
    warnings: list[RawFinding]


def import_file(
    file: Path, root: Path, kind: str, *, worksheet: str = "", name: str = "", mode: Mode = "add"
) -> ImportResult:
    """`name` is the header of the column of names. `mode` is what may be done to other files' entries."""
    kind = _kind_id(kind)
    game = _open_or_start(root)
    names = (fold(name),) if name else name_headers(kind)
    spreadsheet = _read(file, kind, worksheet, names)
    columns = match_columns(spreadsheet, _destination(game, kind, names, stated=bool(name)))
    inferred = {column.field: column.spec for column in columns if column.inferred}
    known = game.kinds.get(kind, Kind())

    records, findings = read_records(spreadsheet, columns)
    findings += check_records(
        spreadsheet, columns, records, known.model_copy(update={"fields": known.fields | inferred})
    )
    text_notes = _settle_text(spreadsheet, columns, records, game, kind)
    plan = plan_import(game, kind, spreadsheet, columns, records, mode)
    findings += check_required(spreadsheet, columns, records, game, kind)
    if findings:
        raise InputError(*findings)

    warnings = [
        *review.check_columns(spreadsheet, columns, game, kind),
        *review.check_twins(spreadsheet, columns, records),
    ]
    report = [*spreadsheet.notes, *review.describe_columns(spreadsheet, columns), *plan.notes, *text_notes]
    warnings += review.check_overlays(spreadsheet, columns, records, game, kind)
    warnings += check_links(spreadsheet, columns, records, game, kind)
    if kind not in game.kinds and (advice := did_you_mean(kind, game.kinds)):
        report.append(f"'{kind}' is a new kind.{advice}")

    new_kind = Kind(card=_is_printed(game, kind), fields=inferred)
    _write(game, extractions(plan, kind, new_kind, records))
    report.append(
        f"Imported {counted(len(records), 'entry')} of the kind '{kind}' into {root / 'extracted' / plan.source}."
    )
    return ImportResult(report, warnings)


def _kind_id(typed: str) -> str:
    kind = typed if is_id(typed) else slug(typed)
    if not re.fullmatch(r"\w[\w '-]*", typed) or len(kind.encode()) > _LONGEST_KIND:
        raise UsageError(f"'{typed}' cannot be a kind. Use a word or two, such as 'spell' or 'magic-item'.")
    if kind in RESERVED_KINDS:
        raise UsageError(f"'{kind}' is reserved for links. Use another kind, such as '{kind}-entry'.")
    return kind


def _open_or_start(root: Path) -> Game:
    """Errors in the game's entries do not stop an import, which may be what mends them."""
    if (root / GAME_FILE).exists():
        return load_game(root).game.with_private_fields()
    if root.exists() and not root.is_dir():
        raise RulebinderError(f"{root} is a file. Give --game a folder.")
    return Game(root, GameConfig.model_validate({"format": FORMAT, **named_after(root)}), {})


def _read(file: Path, kind: str, worksheet: str, names: tuple[str, ...]) -> Spreadsheet:
    spreadsheet = without_idle_rows(read_spreadsheet(file, kind, worksheet, names))
    if not spreadsheet.rows:
        raise InputError(RawFinding("no-entries", "There is nothing under the header.", Place(file)))
    return rows_of_kind(spreadsheet, kind) if is_export(spreadsheet) else spreadsheet


def _destination(game: Game, kind: str, names: tuple[str, ...], *, stated: bool) -> Destination:
    known = game.kinds.get(kind, Kind()).fields
    declared = {field: known[field] for field in game.config.kinds.get(kind, Kind()).fields}
    return Destination(game.root, kind, declared, tuple(known), names, stated)


def _settle_text(
    spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], game: Game, kind: str
) -> list[str]:
    store_in_long_notation(game, kind, columns, records)
    if is_export(spreadsheet) and (unlinked := unlink_missing(columns, records, game, kind)):
        return [f"Kept only the words of {counted(unlinked, 'link')} to what this game lacks."]
    return []


def _is_printed(game: Game, kind: str) -> bool:
    """A kind that has entries from elsewhere stays as it was."""
    entries = game.entries_of(kind)
    if entries and not any(is_import(entry.layers[0].file.parent.name, kind) for entry in entries):
        return False
    return not entries or game.kinds[kind].card or "card" in game.config.kinds.get(kind, Kind()).model_fields_set


def _write(game: Game, folders: list[Extraction]) -> None:
    # YAML's indentation and wrapping add less than a fifth to this.
    if any(len(repr(folder.entries).encode()) > 0.8 * MAX_FILE_BYTES for folder in folders):
        raise RulebinderError("These entries would make a file too large for a game to load. Split the sheet.")
    for folder in folders:
        write_extraction(game.root, folder)
        if not folder.entries:
            (game.root / "extracted" / folder.source).rmdir()
    if not (game.root / GAME_FILE).exists():
        config = _SCHEMA_LINE + dump_yaml({"format": FORMAT, "id": game.id, "title": game.title})
        write_file(game.root / GAME_FILE, config.encode(), is_ours=lambda _: False)
    write_game_schemas(load_game(game.root).game)
