"""The imports that a game already holds, and which of them a file is a new version of."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from rulebinder.exchange.importing.job import ImportJob
from rulebinder.model.files.content import DataFile
from rulebinder.model.files.kinds import Kind
from rulebinder.model.findings import Place
from rulebinder.model.game import Game
from rulebinder.model.text.names import slug
from rulebinder.store.files import is_inside, read_text
from rulebinder.store.yaml_reader import read_record

# An entry as it stands in a file.
Values = dict[str, Any]
# By entry and then by field, the name of the file that set a value, where that is not the entry's own file.
Origins = dict[str, dict[str, str]]

# Two of these and a kind's id still make a folder's name that every system allows.
_LONGEST_STEM = 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True, slots=True)
class EarlierImport:
    """One folder in extracted/: its entries by id, and the kind as it was inferred."""

    entries: dict[str, Values] = field(default_factory=dict)
    kind: Kind = field(default_factory=Kind)
    origins: Origins = field(default_factory=dict)


def is_import(source: str, kind: str) -> bool:
    """An import's folder is the file's name and the kind, joined by `_`, which a slug never holds."""
    return source.partition("_")[2] == kind


def document_of(entry: Values) -> str:
    """The name of the file that brought an entry."""
    return str(entry.get("source", {}).get("document", "another file"))


def stem_of(job: ImportJob) -> str:
    """The file's name, and its worksheet's if one was chosen."""
    return slug(f"{job.spreadsheet.file.stem[:_LONGEST_STEM]} {job.spreadsheet.title[:_LONGEST_STEM]}")


def earlier_imports(game: Game, kind: str) -> dict[str, EarlierImport]:
    """By the name of each one's folder."""
    ids: dict[Path, dict[int, str]] = {}
    for entry in game.entries_of(kind):
        ids.setdefault(entry.layers[0].file, {})[entry.layers[0].index] = entry.id
    earlier = {}
    for folder in sorted((game.root / "extracted").glob("*/")):
        if is_import(folder.name, kind) and not folder.is_symlink():
            file = folder / f"{kind}.yaml"
            entries = _stored_entries(file, ids[file]) if file in ids else {}
            inferred = _data_file(game, folder / "_kinds.yaml").kinds.get(kind, Kind())
            earlier[folder.name] = EarlierImport(entries, inferred, _data_file(game, folder / "_origins.yaml").origins)
    return earlier


def _stored_entries(file: Path, ids: dict[int, str]) -> dict[str, Values]:
    # The game's loader keeps every scalar as text; this file is ours, and its numbers should stay numbers.
    records = yaml.load(read_text(file), _LOADER)["entries"]
    return {entry_id: records[index] for index, entry_id in ids.items()}


def _data_file(game: Game, file: Path) -> DataFile:
    if not file.is_file() or not is_inside(game.root, file):
        return DataFile()
    return read_record(DataFile, read_text(file), Place(file))


def combined(imports: Iterable[EarlierImport]) -> EarlierImport:
    """Several imports' entries and origins as one."""
    whole = EarlierImport()
    for stored in imports:
        whole.entries.update(stored.entries)
        whole.origins.update(stored.origins)
    return whole


def own_source(job: ImportJob, earlier: dict[str, EarlierImport], id_field: str) -> str:
    """A file of the same name is the same file, unless the two have nothing in common, as in two expansions."""
    stem = stem_of(job)
    fields = ("id", "name", "text", id_field)
    marks: set[str] = set()
    for record in job.records:
        marks.update(str(record.values[name]) for name in fields if name in record.values)

    def shared_entries(source: str) -> int:
        entries = earlier[source].entries.values()
        count = 0
        for values in entries:
            if any(str(values.get(name, "")) in marks for name in fields):
                count += 1
        return count

    same_name = re.compile(rf"{re.escape(stem)}(--\d+)?_{re.escape(job.kind)}")
    overlaps = {source: shared_entries(source) for source in earlier if same_name.fullmatch(source)}
    if any(overlaps.values()):
        return max(overlaps, key=lambda source: overlaps[source])
    source, number = f"{stem}_{job.kind}", 1
    while source in earlier and earlier[source].entries:
        number += 1
        source = f"{stem}--{number}_{job.kind}"
    return source
