"""The records in nested data: a list of them, a map keyed by name, or either of those under wrapper keys."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.cell_values import tidy
from rulebinder.exchange.importing.readers.grid import check_grid_size, to_spreadsheet
from rulebinder.exchange.importing.readers.parts import choose_part
from rulebinder.exchange.importing.spreadsheet import Spreadsheet, SpreadsheetRow, check_size, fold
from rulebinder.model.findings import InputError, KeyPath, Place, RawFinding

# Databases and their APIs put a record's own fields under one of these, beside bookkeeping.
_ENVELOPES = ("fields", "attributes")
_WRAPPERS = ("data", "entries", "items", "records", "results", "meta", "metadata", "info")
# A list that lies deeper than this is part of some record.
_MOST_WRAPPERS = 4


def read_nested(file: Path, data: Any, names: tuple[str, ...], wanted: str, kind: str) -> Spreadsheet:
    parts: dict[str, tuple[KeyPath, Any]] = {}
    for keys, collection in _collections(data, (), names):
        parts[".".join(map(str, keys))] = keys, collection
    if not parts:
        message = 'The file holds no records. It should look like [{"name": "…", "text": "…"}].'
        raise InputError(RawFinding("no-entries", message, Place(file)))
    largest_first = sorted(parts, key=lambda title: -len(parts[title][1]))
    title, note = choose_part(largest_first, wanted, kind, lambda each: _has_names(parts[each][1], names))
    keys, collection = parts[title]
    if isinstance(collection, list) and all(isinstance(item, list) for item in collection):
        spreadsheet = _from_grid(file, collection, names)
    else:
        spreadsheet = _from_records(collection, Place(file, keys), names)
    if title and not note:
        note = f"Read the records under '{title}'."
    notes = (note, *spreadsheet.notes) if note else spreadsheet.notes
    return replace(spreadsheet, title=title if wanted else "", notes=notes)


def _collections(data: Any, keys: KeyPath, names: tuple[str, ...]) -> Iterator[tuple[KeyPath, Any]]:
    """Each list or map that could be the records, with the keys that lead to it."""
    if isinstance(data, list) and data:
        yield keys, data
    if not isinstance(data, dict) or not data or len(keys) > _MOST_WRAPPERS:
        return
    if _is_map_of_objects(data) and not _are_wrappers(data, names):
        yield keys, data
        return
    inner: list[tuple[KeyPath, Any]] = []
    for key, value in data.items():
        inner += _collections(value, (*keys, key), names)
    of_objects = [(path, collection) for path, collection in inner if _holds_objects(collection)]
    is_record = _is_record(data, names)
    if of_objects and (not is_record or any(_has_names(collection, names) for _, collection in of_objects)):
        yield from of_objects
    elif keys:
        return  # Only a whole file may be one record, a list of names, or a map from names to their texts.
    elif is_record:
        yield keys, [data]
    elif inner:
        yield from inner
    elif any(data.values()):
        yield keys, data


def _are_wrappers(data: dict[str, Any], names: tuple[str, ...]) -> bool:
    """Whether a map of objects holds the records further down, and is not itself keyed by their names."""
    if len(data) == 1:
        ((key, value),) = data.items()
        return key not in value.values() and _holds_records(value, names)
    has_wrapper_key = any(fold(key) in _WRAPPERS or fold(key).removesuffix("s") in names for key in data)
    return has_wrapper_key and any(_holds_records(value, names) for value in data.values())


def _holds_records(value: dict[str, Any], names: tuple[str, ...]) -> bool:
    if any(isinstance(item, list) and _has_names(item, names) for item in value.values()):
        return True
    return _is_map_of_objects(value) and value.keys().isdisjoint(_ENVELOPES)


def _is_map_of_objects(data: dict[str, Any]) -> bool:
    return bool(data) and all(isinstance(value, dict) for value in data.values())


def _items(collection: Any) -> list[Any]:
    return list(collection.values() if isinstance(collection, dict) else collection)


def _holds_objects(collection: Any) -> bool:
    return any(isinstance(item, dict) for item in _items(collection))


def _has_names(collection: Any, names: tuple[str, ...]) -> bool:
    return any(_is_record(item, names) for item in _items(collection))


def _is_record(item: Any, names: tuple[str, ...]) -> bool:
    if not isinstance(item, dict):
        return False
    envelope = _envelope_of(item)
    fields = item[envelope] if envelope else item
    return any(fold(key) in names and isinstance(value, str | int | float) for key, value in fields.items())


def _envelope_of(record: dict[str, Any]) -> str | None:
    """The key under which a record has its own fields, unless it has them at the top."""
    for key in _ENVELOPES:
        if isinstance(record.get(key), dict):
            has_name_at_top = any(fold(outer) in ("name", "title") for outer in record)
            return None if has_name_at_top else key
    return None


def _from_grid(file: Path, grid: list[list[Any]], names: tuple[str, ...]) -> Spreadsheet:
    check_grid_size(file, len(grid))
    check_size(file, columns=max(map(len, grid)))
    rows = [SpreadsheetRow(number, tuple(map(tidy, cells)), Place(file)) for number, cells in enumerate(grid, 1)]
    return to_spreadsheet(file, rows, names)


def _from_records(collection: Any, place: Place, names: tuple[str, ...]) -> Spreadsheet:
    check_size(place.file, rows=len(collection))
    records, bookkeeping = _flat_records(collection, place, names)
    header_of = _headers_by_key(place.file, [record for record, _ in records])
    headers = tuple(dict.fromkeys(header_of.values()))
    rows = []
    for number, (record, record_place) in enumerate(records, 1):
        cells = {header_of[key]: tidy(value) for key, value in record.items()}
        row = SpreadsheetRow(number, tuple(map(cells.get, headers)), record_place)
        if row.filled_cells():
            rows.append(row)
    return Spreadsheet(place.file, headers, tuple(rows), bookkeeping=frozenset(bookkeeping))


def _flat_records(
    collection: Any, place: Place, names: tuple[str, ...]
) -> tuple[list[tuple[dict[str, Any], Place]], set[str]]:
    """Each record with its place, and the keys that are only bookkeeping."""
    is_keyed = isinstance(collection, dict)
    keys_are_names = is_keyed and not _has_names(collection, names[:1])
    records = []
    bookkeeping: set[str] = set()
    for key, item in collection.items() if is_keyed else enumerate(collection):
        record_place = place.at(key)
        record = _as_record(item, record_place, is_keyed)
        envelope = _envelope_of(record)
        if envelope:
            outer = _outside_envelope(record, envelope)
            record, record_place = record[envelope] | outer, record_place.at(envelope)
            bookkeeping.update(outer)
        if keys_are_names:
            record = {"name": key} | record
        elif is_keyed and key not in record.values():
            header = "key" if _is_record(record, names[:1]) else "name"
            record = record | {header: key}
            bookkeeping.add("key")
        records.append((record, record_place))
    return records, bookkeeping


def _as_record(item: Any, place: Place, is_keyed: bool) -> dict[str, Any]:
    """A bare value is a name in a list, and a text in a map that is keyed by name."""
    if isinstance(item, dict):
        return item
    if isinstance(item, list):
        raise InputError(RawFinding("bad-cell", 'This is a list, where a record such as {"name": "…"} is due.', place))
    return {"text": item} if is_keyed else {"name": item}


def _outside_envelope(record: dict[str, Any], envelope: str) -> dict[str, Any]:
    outer = {}
    for key, value in record.items():
        if key != envelope:
            outer[f"{key}_2" if key in record[envelope] else key] = value
    return outer


def _headers_by_key(file: Path, records: list[dict[str, Any]]) -> dict[str, str]:
    """Keys that differ only in case or spacing share one header, unless some record has both."""
    folded: dict[str, str] = {}
    for record in records:
        for key in record:
            if key not in folded:
                folded[key] = fold(key)
    check_size(file, columns=len(folded))
    for record in records:
        if len({folded[key] for key in record}) < len(record):
            return {key: key for key in folded}
    first_spellings: dict[str, str] = {}
    return {key: first_spellings.setdefault(folded[key], key) for key in folded}
