"""Import one file as entries of one kind. Nothing is written until every cell has been read and checked."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from rulebinder.exchange.importing import foreign_markup
from rulebinder.exchange.importing.fields.columns import match_columns
from rulebinder.exchange.importing.fields.destination import destination_in
from rulebinder.exchange.importing.fields.display import with_known_formats
from rulebinder.exchange.importing.job import ImportJob
from rulebinder.exchange.importing.merging.edits import find_edits, with_copies_as_new
from rulebinder.exchange.importing.merging.id_column import check_id_column, find_id_column
from rulebinder.exchange.importing.merging.plan import ImportPlan
from rulebinder.exchange.importing.options import ImportOptions, Mode
from rulebinder.exchange.importing.readers.choose import read_spreadsheet
from rulebinder.exchange.importing.readers.exported import is_export, rows_of_kind
from rulebinder.exchange.importing.records import (
    check_records,
    check_required,
    read_records,
    store_in_long_notation,
    without_idle_rows,
)
from rulebinder.exchange.importing.review.columns import check_columns
from rulebinder.exchange.importing.review.links import check_links, unlink_missing
from rulebinder.exchange.importing.review.report import describe_columns, describe_namesakes
from rulebinder.exchange.importing.review.rows import check_rows
from rulebinder.exchange.importing.spreadsheet import Spreadsheet
from rulebinder.exchange.importing.storing import store
from rulebinder.exchange.starter import named_after
from rulebinder.exchange.translating.importing import SOURCE, import_translations, translators_spreadsheet
from rulebinder.model.files.config import FORMAT, GameConfig
from rulebinder.model.files.kinds import RESERVED_KINDS
from rulebinder.model.findings import (
    InputError,
    Place,
    RawFinding,
    RulebinderError,
    UsageError,
    did_you_mean,
    errors_in,
)
from rulebinder.model.game import Game
from rulebinder.model.text.names import counted, is_id, slug
from rulebinder.model.translation import is_translation
from rulebinder.store.extending.bases import Bases
from rulebinder.store.files import GAME_FILE
from rulebinder.store.load import load_game
from rulebinder.store.schemas import write_game_schemas
from rulebinder.store.turns import turn_at

# A kind's id is part of the names of files and folders.
_LONGEST_KIND = 60


@dataclass(frozen=True, slots=True)
class ImportResult:
    """`report` is the lines to show: what was inferred, renamed, skipped and replaced."""

    report: list[str]
    warnings: list[RawFinding]


def import_file(file: Path, root: Path, kind: str, options: ImportOptions, bases: Bases = ()) -> ImportResult:
    kind = _kind_id(kind) if kind else ""
    # From reading the game to writing it, or two imports could each give out the same id.
    with turn_at(root):
        before = _open_or_start(root, bases)
        translated = translators_spreadsheet(file, options) if is_translation(before) else None
        if translated:
            return _import_translations(before, translated, kind)
        if not kind:
            raise UsageError("Say what the rows are with --kind, as in --kind spell.")
        job, findings = _read(file, before, kind, options)
        mode = _mode(job, options)
        edits = {}
        if mode == "update" and is_export(job.spreadsheet):
            job = with_copies_as_new(job)
            edits = find_edits(job)
        id_column = find_id_column(job)
        if id_column:
            findings += check_id_column(job, id_column)
        text_notes = _settle_text(job)
        plan = ImportPlan(job, mode, id_column, edits)
        stored = replace(job, records=[*plan.own, *plan.joined])
        findings += check_required(stored)
        if errors_in(findings):
            raise InputError(*errors_in(findings))
        store(job, plan)
        game = load_game(root, bases).game.with_private_fields()
        write_game_schemas(game)

    warnings = [*job.spreadsheet.warnings, *findings, *plan.warnings, *check_columns(job, game)]
    warnings += [*check_rows(stored), *check_links(stored)]
    if not options.html:
        warnings += foreign_markup.check_html(job.spreadsheet)
    report = [*job.spreadsheet.notes, *describe_columns(job), *describe_namesakes(stored), *plan.notes, *text_notes]
    return ImportResult(report + _closing_lines(job, plan), warnings)


def _import_translations(game: Game, spreadsheet: Spreadsheet, kind: str) -> ImportResult:
    given = import_translations(game, spreadsheet, kind)
    closing = "No cell under 'translation' gives anything new, so nothing was written."
    if given.values:
        entries = counted(len(given.values), "entry")
        closing = f"Imported translations of {entries} into {game.root / 'extracted' / SOURCE}."
    return ImportResult([*spreadsheet.notes, closing], [*spreadsheet.warnings, *given.findings])


def _kind_id(typed: str) -> str:
    kind = typed if is_id(typed) else slug(typed)
    if not re.fullmatch(r"\w[\w '-]*", typed) or len(kind.encode()) > _LONGEST_KIND:
        raise UsageError(f"'{typed}' cannot be a kind. Use a word or two, such as 'spell' or 'magic-item'.")
    if kind in RESERVED_KINDS:
        raise UsageError(f"'{kind}' is reserved for links. Use another kind, such as '{kind}-entry'.")
    return kind


def _open_or_start(root: Path, bases: Bases) -> Game:
    """Errors in the game's entries do not stop an import, which may be what mends them."""
    if (root / GAME_FILE).exists():
        return load_game(root, bases).game.with_private_fields()
    if root.exists() and not root.is_dir():
        raise RulebinderError(f"{root} is a file. Give --game a folder.")
    return Game(root, GameConfig.model_validate({"format": FORMAT, **named_after(root)}), {})


def _read(file: Path, game: Game, kind: str, options: ImportOptions) -> tuple[ImportJob, list[RawFinding]]:
    """The file's rows as records, and what is wrong with their cells."""
    destination = destination_in(game, kind, file, options)
    spreadsheet = with_known_formats(_read_spreadsheet(file, kind, options), destination.known)
    columns = match_columns(spreadsheet, destination)
    records, findings = read_records(spreadsheet, columns)
    job = ImportJob(game, destination, spreadsheet, columns, records)
    return job, [*findings, *check_records(job)]


def _read_spreadsheet(file: Path, kind: str, options: ImportOptions) -> Spreadsheet:
    spreadsheet = read_spreadsheet(file, kind, options)
    if options.html:
        spreadsheet = foreign_markup.with_html_read(spreadsheet)
    if not options.links:
        spreadsheet = foreign_markup.with_links_as_words(spreadsheet)
    spreadsheet = without_idle_rows(spreadsheet)
    if not spreadsheet.rows:
        raise InputError(
            *spreadsheet.warnings, RawFinding("no-entries", "There is nothing under the header.", Place(file))
        )
    return rows_of_kind(spreadsheet, kind) if is_export(spreadsheet) else spreadsheet


def _mode(job: ImportJob, options: ImportOptions) -> Mode:
    """A workbook that was exported from this very game can only be meant to update it."""
    is_own_export = job.spreadsheet.exported_from == job.game.id and is_export(job.spreadsheet)
    return "update" if is_own_export and options.mode == "add" else options.mode


def _settle_text(job: ImportJob) -> list[str]:
    store_in_long_notation(job)
    unlinked = unlink_missing(job) if is_export(job.spreadsheet) else 0
    return [f"Kept only the words of {counted(unlinked, 'link')} to what this game lacks."] if unlinked else []


def _closing_lines(job: ImportJob, plan: ImportPlan) -> list[str]:
    lines = []
    advice = "" if job.kind in job.game.kinds else did_you_mean(job.kind, job.game.kinds)
    if advice:
        lines.append(f"'{job.kind}' is a new kind.{advice}")
    imported = len(plan.own) + len(plan.joined)
    if imported < len(job.records):
        lines.append(f"Left {counted(len(job.records) - imported, 'entry')} as before, with no cell edited.")
    if imported:
        folder = job.game.root / "extracted" / plan.source
        lines.append(f"Imported {counted(imported, 'entry')} of the kind '{job.kind}' into {folder}.")
    return lines
