"""How an import stands to those before it. Unless told to, it never changes or removes what another file brought."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Literal

import yaml

from rulebinder.exchange.importing.cell_values import as_text, listed
from rulebinder.exchange.importing.columns import Column, has_column
from rulebinder.exchange.importing.ids import Values, find_namesakes, give_free_ids
from rulebinder.exchange.importing.records import RowRecord
from rulebinder.exchange.importing.spreadsheet import Spreadsheet
from rulebinder.model.files.content import DataFile
from rulebinder.model.files.kinds import FieldSpec, Kind, settle_kinds
from rulebinder.model.findings import Place, RulebinderError
from rulebinder.model.game import Game
from rulebinder.model.text.names import slug
from rulebinder.store.extracted import Extraction
from rulebinder.store.files import read_text
from rulebinder.store.yaml_reader import read_record

Mode = Literal["add", "update", "replace"]

_LONGEST_STEM = 40
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True, slots=True)
class EarlierImport:
    """An earlier import: its entries by id, and the kind as it inferred it."""

    entries: dict[str, Values] = field(default_factory=dict)
    kind: Kind = field(default_factory=Kind)


@dataclass(frozen=True, slots=True)
class ImportPlan:
    """`source` is the file's own folder in extracted/. `joined` are the rows that are entries of other folders."""

    source: str
    earlier: dict[str, EarlierImport]
    joined: dict[RowRecord, str]
    kept_fields: dict[str, FieldSpec]
    dropped: list[str]
    notes: list[str]


def is_import(source: str, kind: str) -> bool:
    """An import's folder is the file's name and the kind, joined by `_`, which a slug never holds."""
    return source.partition("_")[2] == kind


def plan_import(
    game: Game, kind: str, spreadsheet: Spreadsheet, columns: list[Column], records: list[RowRecord], mode: Mode
) -> ImportPlan:
    """Gives each record its id, and the values that its entry keeps."""
    earlier = _earlier_imports(game, kind)
    stem = slug(f"{spreadsheet.file.stem[:_LONGEST_STEM]} {spreadsheet.title[:_LONGEST_STEM]}")
    source = f"{stem}_{kind}" if mode == "replace" else _own_source(stem, kind, earlier, records)
    dropped = [each for each in earlier if each != source] if mode == "replace" else []
    others = {each: stored for each, stored in earlier.items() if each != source and each not in dropped}
    mine = _entries(earlier[each] for each in earlier if each not in others)
    theirs = _entries(others.values())

    again = find_namesakes(records, mine)
    namesakes = find_namesakes([each for each in records if mode == "update" or each not in again], theirs)
    joined = {each: at for each, at in namesakes.items() if mode == "update" or _agrees(each, theirs[at])}
    again = {each: at for each, at in again.items() if each not in joined}
    apart = [each for each in namesakes if each not in joined]
    new = [each for each in records if each not in again and each not in joined]
    give_free_ids(new, set(again.values()), theirs.keys() | _extracted_ids(game, kind, new), stem)

    # Only where another file exists can a column that this one lacks have come from elsewhere.
    specs = game.kinds.get(kind, Kind()).fields
    held = dict.fromkeys(name for at in again.values() for name in mine[at] if others)
    kept = [name for name in held if name not in ("id", "source") and not has_column(spreadsheet, columns, name, specs)]
    for record, at in again.items():
        record.values.update({name: mine[at][name] for name in kept if name in mine[at]}, id=at)
    for record, at in joined.items():
        its_own = ("id", "source") if record.states_id else ("id", "name", "source")
        record.values.update({k: v for k, v in theirs[at].items() if k in its_own or k not in record.values}, id=at)

    names, ids = {record.name for record in records}, {record.id for record in records}
    gone = [str(values.get("name")) for at, values in mine.items() if at not in ids and values.get("name") not in names]
    notes = [
        joined and f"Filled in {listed(each.name for each in joined)}, which another file brought.",
        apart
        and f"Another file has other values for {listed(each.name for each in apart)}. Both are kept; these ids end in "
        f"-{stem}. To change the earlier entries instead, import again with --update.",
        kept and f"Kept the columns that this file lacks: {listed(kept)}. To clear one, give it with empty cells.",
        gone and f"Removed {listed(gone)}, which this file does not have.",
        source not in earlier
        and f"{stem}_{kind}" in others
        and f"An earlier {spreadsheet.file.name} shares no entry with this one. Add --replace to drop it.",
    ]
    inferred = earlier.get(source, EarlierImport()).kind.fields
    kept_fields = {name: spec for name, spec in inferred.items() if name in kept}
    return ImportPlan(source, earlier, joined, kept_fields, dropped, [n for n in notes if isinstance(n, str)])


def extractions(plan: ImportPlan, kind: str, inferred: Kind, records: list[RowRecord]) -> list[Extraction]:
    """The folders to write, in an order in which an interruption may leave an entry twice, but never loses one."""
    filled = {at: record.values for record, at in plan.joined.items()}
    written = []
    for source, stored in plan.earlier.items():
        if filled.keys() & stored.entries.keys():
            fields = settle_kinds({}, [{kind: stored.kind}, {kind: inferred}])[kind].fields
            entries = [values | filled.get(at, {}) for at, values in stored.entries.items()]
            written.append(Extraction(source, {kind: entries}, {kind: Kind(card=stored.kind.card, fields=fields)}))
    own = [record.values for record in records if record not in plan.joined]
    own_kind = Kind(card=inferred.card, fields=inferred.fields | plan.kept_fields)
    written.append(Extraction(plan.source, {kind: own}, {kind: own_kind}))
    return written + [Extraction(source, {}) for source in plan.dropped]


def _earlier_imports(game: Game, kind: str) -> dict[str, EarlierImport]:
    ids: dict[Path, dict[int, str]] = {}
    for entry in game.entries_of(kind):
        ids.setdefault(entry.layers[0].file, {})[entry.layers[0].index] = entry.id
    earlier = {}
    for folder in sorted((game.root / "extracted").glob("*/")):
        if is_import(folder.name, kind) and not folder.is_symlink():
            file, kinds = folder / f"{kind}.yaml", folder / "_kinds.yaml"
            # The game's loader keeps every scalar as text; this file is ours, and its numbers should stay numbers.
            records = yaml.load(read_text(file), _LOADER)["entries"] if file in ids else []
            inferred = read_record(DataFile, read_text(kinds), Place(kinds)).kinds if kinds.is_file() else {}
            entries = {at: records[index] for index, at in ids.get(file, {}).items()}
            earlier[folder.name] = EarlierImport(entries, inferred.get(kind, Kind()))
    return earlier


def _entries(imports: Iterable[EarlierImport]) -> dict[str, Values]:
    return {at: values for stored in imports for at, values in stored.entries.items()}


def _agrees(record: RowRecord, stored: Values) -> bool:
    shared = (record.values.keys() & stored.keys()) - {"id", "source"} - (set() if record.states_id else {"name"})
    return all(as_text(record.values[name]) == as_text(stored[name]) for name in shared)


def _extracted_ids(game: Game, kind: str, records: list[RowRecord]) -> set[str]:
    """The ids that came from a rulebook, which no row may take."""
    firsts = {entry.id: entry.layers[0] for entry in game.entries_of(kind) if entry.layers[0].extracted}
    sources = {at: first.file.parent.name for at, first in firsts.items()}
    sources = {at: source for at, source in sources.items() if not is_import(source, kind)}
    if clashes := [record for record in records if record.id in sources]:
        raise RulebinderError(
            f"extracted/{sources[clashes[0].id]} already has {listed(each.name for each in clashes)}. To change those, "
            "lay fields over them in authored/; to add others of the same name, give the sheet an id column."
        )
    return set(sources)


def _own_source(stem: str, kind: str, earlier: dict[str, EarlierImport], records: list[RowRecord]) -> str:
    """A file of the same name is the same file, unless the two have nothing in common, as in two expansions."""
    marks = {mark for record in records for mark in (record.id, record.name, record.values.get("text")) if mark}
    family = [source for source in earlier if re.fullmatch(rf"{re.escape(stem)}(--\d+)?_{re.escape(kind)}", source)]

    def overlap(source: str) -> int:
        entries = earlier[source].entries.values()
        return sum(any(str(each.get(key)) in marks for key in ("id", "name", "text")) for each in entries)

    if family and overlap(best := max(family, key=overlap)):
        return best
    numbered = (f"{stem}_{kind}" if number == 1 else f"{stem}--{number}_{kind}" for number in count(1))
    return next(source for source in numbered if not earlier.get(source, EarlierImport()).entries)
