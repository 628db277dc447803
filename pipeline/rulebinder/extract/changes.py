"""Say how a fresh extraction differs from the stored one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rulebinder.model.findings import InputError, Place
from rulebinder.store.extracted import Extraction, render_files, stored_files
from rulebinder.store.yaml_reader import parse_yaml


def list_changes(root: Path, extraction: Extraction) -> list[str]:
    """One line for each record that writing the extraction would add, remove or change."""
    stored, fresh = stored_files(root, extraction.source), render_files(extraction)
    changes = []
    for name in sorted(stored.keys() | fresh.keys()):
        if stored.get(name) != fresh.get(name):
            file = Path("extracted", extraction.source, name)
            details = list(_compare(_records(stored.get(name, ""), file), _records(fresh.get(name, ""), file)))
            changes += [f"{file.as_posix()}: {detail}" for detail in details or ["order or layout differs"]]
    return changes


def _records(text: str, file: Path) -> dict[str, dict[str, Any]]:
    try:
        data, _ = parse_yaml(text, Place(file))
    except InputError:
        return {}
    lists = [value for value in data.values() if isinstance(value, list)] if isinstance(data, dict) else []
    records = (record for records in lists for record in records if isinstance(record, dict))
    return {str(record.get("id") or record.get("printed")): record for record in records}


def _compare(old: dict[str, dict[str, Any]], new: dict[str, dict[str, Any]]) -> Iterator[str]:
    moved = 0
    for key in old | new:
        if key not in old or key not in new:
            yield f"{key}: {'added' if key in new else 'removed'}"
            continue
        differing = [name for name in old[key] | new[key] if old[key].get(name) != new[key].get(name)]
        for name in differing:
            before, after = old[key].get(name, "none"), new[key].get(name, "none")
            if name in ("source", "sources"):
                moved += 1
            elif name in ("text", "facts", "rows"):
                yield f"{key}: the source's text differs"
            else:
                yield f"{key}: {name} {before} → {after}"
    if moved:
        yield f"{moved} moved to other lines of the source"
