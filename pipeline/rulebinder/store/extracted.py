"""The machine-written layer. Each source has one folder in extracted/, and a run replaces that folder alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebinder.model.files.content import AppliedErratum, ExtractedChapter, Table
from rulebinder.model.files.kinds import Kind
from rulebinder.model.findings import RulebinderError
from rulebinder.model.text.names import is_id
from rulebinder.store.atomic import swapped_folder
from rulebinder.store.files import is_inside, is_litter, read_text
from rulebinder.store.yaml_writer import dump_yaml

_MARK = "# Written by Rulebinder"
_HEADER = f"{_MARK}; the next run replaces this file. Put your own changes in authored/.\n"


@dataclass(frozen=True, slots=True)
class Extraction:
    """All that was read from one source. `entries` maps a kind's id to records in the form that entry files have."""

    source: str
    entries: Mapping[str, list[dict[str, Any]]]
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    tables: tuple[Table, ...] = ()
    chapters: tuple[ExtractedChapter, ...] = ()
    errata: tuple[AppliedErratum, ...] = ()
    origins: Mapping[str, dict[str, str]] = field(default_factory=dict)


def render_files(extraction: Extraction) -> dict[str, str]:
    """Each file's name and text. No id starts with `_`, so a kind's file cannot clash with the others."""
    documents: dict[str, Any] = {}
    for kind, records in extraction.entries.items():
        if records:
            documents[kind] = {"kind": kind, "entries": records}
    parts = {
        "kinds": dict(extraction.kinds),
        "tables": extraction.tables,
        "chapters": extraction.chapters,
        "errata": extraction.errata,
        "origins": dict(extraction.origins),
    }
    for key, items in parts.items():
        if items:
            documents[f"_{key}"] = {key: items}
    for name in (extraction.source, *extraction.entries):
        if not is_id(name):
            raise RulebinderError(f"'{name}' cannot be an id. Use lower-case letters, digits and hyphens.")
    return {f"{name}.yaml": _HEADER + dump_yaml(document) for name, document in sorted(documents.items())}


def stored_files(root: Path, source: str) -> dict[str, str]:
    """What an earlier run wrote for this source, in the form that `render_files` gives."""
    files = sorted((root / "extracted" / source).glob("[!.]*"))
    return {file.name: read_text(file) if file.is_file() else "" for file in files if not is_litter(file)}


def write_extraction(root: Path, extraction: Extraction) -> None:
    files = render_files(extraction)
    folder = root / "extracted" / extraction.source
    if not is_inside(root, folder):
        raise RulebinderError(f"{folder} leads out of the game folder. Replace the link with a folder.")
    stored = stored_files(root, extraction.source)
    for name, text in stored.items():
        if not text.startswith(_MARK):
            raise RulebinderError(
                f"{folder / name} would be lost, and Rulebinder did not make it. Move it to authored/."
            )
    if stored != files:
        with swapped_folder(folder) as staging:
            for name, text in files.items():
                (staging / name).write_bytes(text.encode())
