"""Say how a fresh extraction differs from the stored one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulebinder.model.findings import InputError, Place
from rulebinder.store.extracted import Extraction, render_files, stored_files
from rulebinder.store.yaml_reader import parse_yaml

RecordsById = dict[str, dict[str, Any]]

_POSITION_KEYS = ("source", "sources")
# These are too long to show, before and after, on one line.
_WORDING_KEYS = ("text", "facts", "rows")


def list_changes(root: Path, extraction: Extraction) -> list[str]:
    """One line for each record that writing the extraction would add, remove or change."""
    stored = stored_files(root, extraction.source)
    fresh = render_files(extraction)
    changes = []
    for name in sorted(stored.keys() | fresh.keys()):
        if stored.get(name) == fresh.get(name):
            continue
        file = Path("extracted", extraction.source, name)
        old = _records(stored.get(name, ""), file)
        new = _records(fresh.get(name, ""), file)
        details = list(_compare(old, new)) or ["order or layout differs"]
        changes += [f"{file.as_posix()}: {detail}" for detail in details]
    return changes


def _records(text: str, file: Path) -> RecordsById:
    """A file that cannot be read has none, so all that replaces it counts as added."""
    try:
        data, _ = parse_yaml(text, Place(file))
    except InputError:
        return {}
    if not isinstance(data, dict):
        return {}
    records = {}
    for value in data.values():
        if not isinstance(value, list):
            continue
        for record in value:
            if isinstance(record, dict):
                # An erratum has no id, and goes by the words that it corrects.
                records[str(record.get("id") or record.get("printed"))] = record
    return records


def _compare(old: RecordsById, new: RecordsById) -> Iterator[str]:
    moved = 0
    for record_id in old | new:
        if record_id not in old:
            yield f"{record_id}: added"
            continue
        if record_id not in new:
            yield f"{record_id}: removed"
            continue
        before, after = old[record_id], new[record_id]
        for key in before | after:
            if before.get(key) == after.get(key):
                continue
            if key in _POSITION_KEYS:
                moved += 1
            elif key in _WORDING_KEYS:
                yield f"{record_id}: the source's text differs"
            else:
                yield f"{record_id}: {key} {before.get(key, 'none')} → {after.get(key, 'none')}"
    if moved:
        yield f"{moved} moved to other lines of the source"
