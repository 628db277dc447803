"""JSON: a list of records, a map keyed by name, either of them under a wrapper key, or one record to a line."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.numbers import MOST_DIGITS
from rulebinder.exchange.importing.readers.grid import to_spreadsheet
from rulebinder.exchange.importing.spreadsheet import (
    Spreadsheet,
    SpreadsheetRow,
    choose_part,
    fold,
    normalised,
    refuse_size,
    tidy,
)
from rulebinder.model.findings import InputError, KeyPath, Place, RawFinding
from rulebinder.store.yaml_reader import MAX_NESTING

# Databases and their APIs put a record's own fields under one of these, beside bookkeeping.
_ENVELOPES = ("fields", "attributes")
_WRAPPERS = ("data", "entries", "items", "records", "results", "meta", "metadata", "info")
_MOST_WRAPPERS = 4
_SPACE = re.compile(r"\s*")


def read_json(file: Path, text: str, names: tuple[str, ...], wanted: str, kind: str) -> Spreadsheet:
    data = _parse(file, text)
    parts = {".".join(map(str, keys)): (keys, held) for keys, held in _collections(data, (), names)}
    if not parts:
        message = 'The file holds no records. It should look like [{"name": "…", "text": "…"}].'
        raise InputError(RawFinding("no-entries", message, Place(file)))
    by_size = sorted(parts, key=lambda title: -len(parts[title][1]))
    title, note = choose_part(by_size, wanted, kind, lambda each: _has_names(parts[each][1], names))
    keys, held = parts[title]
    if isinstance(held, list) and all(isinstance(item, list) for item in held):
        rows = [SpreadsheetRow(number, tuple(map(tidy, cells)), Place(file)) for number, cells in enumerate(held, 1)]
        refuse_size(file, len(rows), max(map(len, held)))
        spreadsheet = to_spreadsheet(file, rows, names)
    else:
        spreadsheet = _records_as_spreadsheet(file, held, Place(file, keys), names)
    note = note or (f"Read the records under '{title}'." if title else "")
    return replace(spreadsheet, title=title if wanted else "", notes=tuple(filter(None, (note, *spreadsheet.notes))))


def _parse(file: Path, text: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if mapping.setdefault(key, value) != value:
                message = f"'{key}' is given twice in one object. Remove or rename one."
                raise InputError(RawFinding("duplicate-key", message, Place(file).find(f'"{key}"')))
        return mapping

    decoder = json.JSONDecoder(
        object_pairs_hook=unique,
        parse_int=lambda digits: int(digits) if len(digits) <= MOST_DIGITS else digits,
        parse_constant=lambda word: None if word == "NaN" else word,  # NaN is how pandas writes an empty cell.
        strict=False,
    )
    values, position = [], len(text) - len(text.lstrip())
    try:
        while position < len(text):
            value, end = decoder.raw_decode(text, position)
            values.append(value)
            position = space.end() if (space := _SPACE.match(text, end)) else end
        return _cleaned(values[0] if len(values) == 1 else values, 0)
    except json.JSONDecodeError as error:
        message = f"Broken JSON: {error.msg}. JSON has no comments or trailing commas, and uses double quotes."
        raise InputError(
            RawFinding("json-syntax", message, Place(file, line=error.lineno, column=error.colno))
        ) from None
    except RecursionError:
        message = f"Lists and objects may nest at most {MAX_NESTING} deep."
        raise InputError(RawFinding("too-large", message, Place(file))) from None


def _cleaned(value: Any, depth: int) -> Any:
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, str):
        return normalised(value)
    if isinstance(value, list):
        return [_cleaned(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {_cleaned(key, depth): _cleaned(item, depth + 1) for key, item in value.items()}
    return value


def _collections(data: Any, keys: KeyPath, names: tuple[str, ...]) -> Iterator[tuple[KeyPath, Any]]:
    """Each list or map that could be the records, with the keys that lead to it."""
    if isinstance(data, list) and data:
        yield keys, data
    if not isinstance(data, dict) or not data or len(keys) > _MOST_WRAPPERS:
        return
    if all(isinstance(value, dict) for value in data.values()) and not _are_wrappers(data, names):
        yield keys, data
        return
    inner = [found for key, value in data.items() for found in _collections(value, (*keys, key), names)]
    of_records = [(path, held) for path, held in inner if any(isinstance(item, dict) for item in _items(held))]
    if of_records and (not _is_record(data, names) or any(_has_names(held, names) for _, held in of_records)):
        yield from of_records
    elif not keys and _is_record(data, names):
        yield keys, [data]
    elif not keys and (inner or any(data.values())):
        yield from inner or [(keys, data)]


def _are_wrappers(data: dict[str, Any], names: tuple[str, ...]) -> bool:
    """Whether a map of objects holds the records further down, and is not itself keyed by their names."""
    if len(data) > 1:
        is_told = any(fold(key) in _WRAPPERS or fold(key).removesuffix("s") in names for key in data)
        return is_told and any(_holds_records(value, names) for value in data.values())
    ((key, value),) = data.items()
    return key not in value.values() and _holds_records(value, names)


def _holds_records(value: dict[str, Any], names: tuple[str, ...]) -> bool:
    is_map = bool(value) and all(isinstance(item, dict) for item in value.values())
    has_list = any(isinstance(item, list) and _has_names(item, names) for item in value.values())
    return has_list or (is_map and value.keys().isdisjoint(_ENVELOPES))


def _items(held: Any) -> list[Any]:
    return list(held.values() if isinstance(held, dict) else held)


def _is_record(item: Any, names: tuple[str, ...]) -> bool:
    fields = _unwrapped(item)[0] if isinstance(item, dict) else {}
    return any(fold(key) in names and isinstance(value, str | int | float) for key, value in fields.items())


def _has_names(held: Any, names: tuple[str, ...]) -> bool:
    return any(_is_record(item, names) for item in _items(held))


def _unwrapped(record: dict[str, Any]) -> tuple[dict[str, Any], KeyPath]:
    """A record's own fields, and the key that they were under."""
    key = next((key for key in _ENVELOPES if isinstance(record.get(key), dict)), None)
    if key is None or any(fold(outer) in ("name", "title") for outer in record):
        return record, ()
    return record[key], (key,)


def _records_as_spreadsheet(file: Path, held: Any, place: Place, names: tuple[str, ...]) -> Spreadsheet:
    refuse_size(file, len(held), 0)
    keyed = isinstance(held, dict)
    key_header = "key" if keyed and _has_names(held, names[:1]) else "name"
    records = []
    bookkeeping: set[str] = set()
    for key, item in held.items() if keyed else enumerate(held):
        if isinstance(item, list):
            message = 'This is a list, where a record such as {"name": "…"} is due.'
            raise InputError(RawFinding("bad-cell", message, place.at(key)))
        record, inner = _unwrapped(item) if isinstance(item, dict) else ({"text" if keyed else "name": item}, ())
        if inner:
            outer = {f"{name}_2" if name in record else name: item[name] for name in item if name not in inner}
            record, bookkeeping = record | outer, bookkeeping | set(outer)
        if keyed and key_header == "name":
            record = {"name": key} | record
        elif keyed and key not in record.values():
            record = record | {key_header if _is_record(record, names[:1]) else "name": key}
            bookkeeping.add(key_header)
        records.append((record, place.at(key, *inner)))
    columns = _columns(file, [record for record, _ in records])
    headers = tuple(dict.fromkeys(columns.values()))
    rows = []
    for number, (record, record_place) in enumerate(records, 1):
        cells = {columns[key]: tidy(value) for key, value in record.items()}
        if any(cell is not None for cell in cells.values()):
            rows.append(SpreadsheetRow(number, tuple(map(cells.get, headers)), record_place))
    return Spreadsheet(file, headers, tuple(rows), bookkeeping=frozenset(bookkeeping))


def _columns(file: Path, records: list[dict[str, Any]]) -> dict[str, str]:
    """Each key's header. Keys that differ only in case or spacing share one, unless some record has both."""
    keys = list(dict.fromkeys(key for record in records for key in record))
    refuse_size(file, 0, len(keys))
    folded = {key: fold(key) for key in keys}
    if any(len({folded[key] for key in record}) < len(record) for record in records):
        return {key: key for key in keys}
    first = {folded[key]: key for key in reversed(keys)}
    return {key: first[folded[key]] for key in keys}
