"""Writing an import into the game's folder."""

from contextlib import suppress

from rulebinder.exchange.importing.fields.columns import Column
from rulebinder.exchange.importing.job import ImportJob
from rulebinder.exchange.importing.merging.earlier import EarlierImport, Origins, Values, is_import
from rulebinder.exchange.importing.merging.plan import ImportPlan
from rulebinder.model.files.config import FORMAT
from rulebinder.model.files.kinds import PLAIN_NUMBER_TYPES, Kind, settle_kinds
from rulebinder.model.findings import RulebinderError
from rulebinder.model.game import Game
from rulebinder.store.atomic import write_file
from rulebinder.store.extracted import Extraction, write_extraction
from rulebinder.store.files import GAME_FILE, MAX_FILE_BYTES
from rulebinder.store.yaml_writer import dump_yaml

_SCHEMA_LINE = "# yaml-language-server: $schema=schemas/game.schema.json\n"
# YAML's indentation and wrapping add less than a fifth to the size of the entries.
_MOST_BYTES_OF_ENTRIES = 0.8 * MAX_FILE_BYTES


def store(job: ImportJob, plan: ImportPlan) -> None:
    game = job.game
    folders = _extractions(job, plan)
    if any(len(repr(folder.entries).encode()) > _MOST_BYTES_OF_ENTRIES for folder in folders):
        raise RulebinderError("These entries would make a file too large for a game to load. Split the sheet.")
    for folder in folders:
        write_extraction(game.root, folder)
        if not folder.entries:
            with suppress(OSError):  # A file manager may have left something in it.
                (game.root / "extracted" / folder.source).rmdir()
    if not (game.root / GAME_FILE).exists():
        config = _SCHEMA_LINE + dump_yaml({"format": FORMAT, "id": game.id, "title": game.title})
        write_file(game.root / GAME_FILE, config.encode(), is_ours=lambda _: False)


def _extractions(job: ImportJob, plan: ImportPlan) -> list[Extraction]:
    """The folders to write, in an order in which an interruption may leave an entry twice, but never loses one."""
    private = {name: spec for name, spec in job.destination.known.items() if spec.private}
    hides_a_field = any(column.spec.private and column.field not in private for column in job.columns)
    if not (plan.own or plan.joined or hides_a_field or plan.source in plan.earlier):
        return []
    kind = job.kind
    fields = {column.field: column.spec for column in job.columns if _needs_storing(column)}
    updated = {entry_id: record.values for record, entry_id in plan.joined.items()}
    folders = []
    for source, stored in plan.earlier.items():
        if not updated.keys().isdisjoint(stored.entries):
            widened = settle_kinds({}, [{kind: stored.kind}, {kind: Kind(fields=fields)}])[kind].fields
            entries = [updated.get(entry_id, values) for entry_id, values in stored.entries.items()]
            folders.append(
                _extraction(source, kind, entries, Kind(card=stored.kind.card, fields=widened), plan.origins)
            )
    earlier_fields = plan.earlier.get(plan.source, EarlierImport()).kind.fields
    fields |= {name: spec for name, spec in earlier_fields.items() if name in plan.kept_fields}
    # A private field is remembered while it has no cells, so that it is still private when it next has some.
    for name, spec in private.items():
        if name not in job.destination.declared:
            fields.setdefault(name, spec)
    own_kind = Kind(card=_is_printed(job.game, kind), fields=fields)
    folders.append(_extraction(plan.source, kind, [record.values for record in plan.own], own_kind, plan.origins))
    return folders + [Extraction(source, {}) for source in plan.dropped]


def _extraction(source: str, kind_id: str, entries: list[Values], kind: Kind, origins: Origins) -> Extraction:
    ids = [values.get("id", "") for values in entries]
    own_origins = {entry_id: origins[entry_id] for entry_id in ids if origins.get(entry_id)}
    return Extraction(source, {kind_id: entries}, {kind_id: kind}, origins=own_origins)


def _needs_storing(column: Column) -> bool:
    """A declared field is stored too if the file has told something about it that game.yaml does not."""
    spec = column.spec
    has_display = spec.type in PLAIN_NUMBER_TYPES and bool(spec.format or spec.labels)
    return column.inferred or spec.private or spec.identifies or has_display


def _is_printed(game: Game, kind: str) -> bool:
    """A new kind is printed. One that has entries from elsewhere stays as it was."""
    entries = game.entries_of(kind)
    if not entries:
        return True
    if not any(is_import(entry.layers[0].file.parent.name, kind) for entry in entries):
        return False
    game_yaml_decides = "card" in game.config.kinds.get(kind, Kind()).model_fields_set
    return game.kinds[kind].card or game_yaml_decides
