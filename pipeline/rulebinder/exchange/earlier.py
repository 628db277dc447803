"""How an import stands to those before it: which one it replaces, and who keeps a name that two files have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import yaml

from rulebinder.exchange.records import Imported
from rulebinder.exchange.sheet import Sheet, quoted
from rulebinder.model.content import DataFile
from rulebinder.model.diagnostic import RulebinderError
from rulebinder.model.game import Game, Layer
from rulebinder.model.names import counted, slug
from rulebinder.store.extracted import Extraction, write_extraction
from rulebinder.store.files import read_text
from rulebinder.store.layers import id_of
from rulebinder.store.load import read_file

_LONGEST_STEM = 40
_MOST_NAMES_LISTED = 5


@dataclass(frozen=True, slots=True)
class Succession:
    """`source` is the folder in extracted/ to write. `ceded` gives the ids that other imports give up to it."""

    source: str
    ceded: dict[str, set[str]]
    notes: list[str]


def is_import(source: str, kind: str) -> bool:
    """An import's folder is the file's name and the kind, joined by `_`, which a slug never holds."""
    return source.partition("_")[2] == kind


def extracted_layers(game: Game, kind: str) -> dict[str, dict[str, Layer]]:
    """For each folder in extracted/, its entries of a kind by id."""
    sources: dict[str, dict[str, Layer]] = {}
    for entry in game.entries_of(kind):
        if (layer := entry.layers[0]).extracted:
            sources.setdefault(layer.file.parent.name, {})[entry.id] = layer
    return sources


def plan_succession(game: Game, kind: str, sheet: Sheet, records: list[Imported], *, replace_all: bool) -> Succession:
    """Changes the ids of records that must make way for another file's entries."""
    sources = extracted_layers(game, kind)
    stem = slug(f"{sheet.file.stem[:_LONGEST_STEM]} {sheet.title[:_LONGEST_STEM]}")
    own = f"{stem}_{kind}" if replace_all else _own_source(stem, kind, sources, records)
    ids = {record.id for record in records}
    plan = Succession(own, {}, [])
    for source, layers in sources.items():
        shared = ids & layers.keys()
        if source != own and shared and not is_import(source, kind):
            raise RulebinderError(
                f"extracted/{source} already has {_names(layers, shared)}. To change those, lay fields over them in "
                "authored/; to add others of the same name, give the sheet an id column."
            )
        if source == own or not is_import(source, kind):
            continue
        if replace_all:
            plan.ceded[source] = set(layers)
            plan.notes.append(f"Replaced all that came from {_file_of(layers)}.")
        elif 2 * len(shared) > min(len(ids), len(layers)):
            plan.ceded[source] = shared
            plan.notes.append(f"Updated {_names(layers, shared)}, which came from {_file_of(layers)}.")
            if rest := layers.keys() - shared:
                plan.notes.append(f"Kept {_names(layers, rest)} from that file. To drop them, add --replace.")
        elif shared:
            _step_aside(
                [record for record in records if record.id in shared],
                stem,
                ids.union(*sources.values()) - sources.get(own, {}).keys(),
            )
            plan.notes.append(
                f"{_file_of(layers)} also has {_names(layers, shared)}. Both are kept; these ids end in -{stem}."
            )
        elif source == f"{stem}_{kind}":
            plan.notes.append(f"An earlier {_file_of(layers)} shares no entry with this one. Add --replace to drop it.")
    if gone := sources.get(own, {}).keys() - {record.id for record in records}:
        plan.notes.append(f"Removed {_names(sources[own], gone)}, which the file no longer has.")
    return plan


def remaining(root: Path, kind: str, plan: Succession) -> Iterator[Extraction]:
    """What is left of each import that gives up entries."""
    for source, ids in plan.ceded.items():
        folder = root / "extracted" / source
        # The game's loader keeps every scalar as text; this file is ours, and its numbers should stay numbers.
        records = yaml.safe_load(read_text(folder / f"{kind}.yaml"))["entries"]
        kept = [record for record in records if id_of(record) not in ids]
        has_kinds = kept and (folder / "_kinds.yaml").is_file()
        yield Extraction(source, {kind: kept}, read_file(DataFile, folder / "_kinds.yaml").kinds if has_kinds else {})


def write_remaining(root: Path, extraction: Extraction) -> None:
    write_extraction(root, extraction)
    if not any(extraction.entries.values()):
        (root / "extracted" / extraction.source).rmdir()


def _own_source(stem: str, kind: str, sources: dict[str, dict[str, Layer]], records: list[Imported]) -> str:
    """A file of the same name is the same file, unless the two have nothing in common, as in two expansions."""
    marks = {mark for record in records for mark in (record.id, record.name, record.values.get("text")) if mark}
    family = [source for source in sources if re.fullmatch(rf"{re.escape(stem)}(--\d+)?_{re.escape(kind)}", source)]

    def overlap(source: str) -> int:
        return sum(
            any(each.values.get(key) in marks for key in ("id", "name", "text")) for each in sources[source].values()
        )

    if family and overlap(best := max(family, key=overlap)):
        return best
    numbered = (f"{stem}_{kind}" if number == 1 else f"{stem}--{number}_{kind}" for number in count(1))
    return next(source for source in numbered if source not in sources)


def _step_aside(records: list[Imported], stem: str, taken: set[str]) -> None:
    for record in records:
        numbered = (f"{record.id}-{stem}" + (f"-{number}" if number > 1 else "") for number in count(1))
        record.values["id"] = next(each for each in numbered if each not in taken)


def _file_of(layers: dict[str, Layer]) -> str:
    first = next(iter(layers.values()))
    return str(getattr(first.values.get("source"), "document", "") or first.file.parent.name)


def _names(layers: dict[str, Layer], ids: set[str]) -> str:
    names = [quoted(str(layer.values.get("name"))) for entry_id, layer in layers.items() if entry_id in ids]
    more = len(names) - _MOST_NAMES_LISTED
    return ", ".join(names[:_MOST_NAMES_LISTED]) + (f" and {counted(more, 'other')}" if more > 0 else "")
