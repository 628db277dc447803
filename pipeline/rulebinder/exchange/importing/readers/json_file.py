"""JSON, as one value or with one record to a line."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Any

from rulebinder.exchange.importing.cell_values import normalised
from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.text.number_formats import MOST_DIGITS
from rulebinder.store.yaml_reader import MAX_NESTING

_NOT_SPACE = re.compile(r"\S")


def parse_json(file: Path, text: str) -> Any:
    """Several values, one after another, are read as a list."""
    decoder = json.JSONDecoder(
        object_pairs_hook=partial(_without_duplicate_keys, file),
        parse_int=_whole_number,
        parse_constant=_constant,
        strict=False,  # Allows a real line break inside a string.
    )
    values = []
    try:
        start = _NOT_SPACE.search(text)
        while start:
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
            start = _NOT_SPACE.search(text, end)
        return _with_normalised_text(values[0] if len(values) == 1 else values, depth=0)
    except json.JSONDecodeError as error:
        message = f"Broken JSON: {error.msg}. JSON has no comments or trailing commas, and uses double quotes."
        place = Place(file, line=error.lineno, column=error.colno)
        raise InputError(RawFinding("json-syntax", message, place)) from None
    except RecursionError:
        message = f"Lists and objects may nest at most {MAX_NESTING} deep."
        raise InputError(RawFinding("too-large", message, Place(file))) from None


def _without_duplicate_keys(file: Path, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if mapping.setdefault(key, value) != value:
            message = f"'{key}' is given twice in one object. Remove or rename one."
            raise InputError(RawFinding("duplicate-key", message, Place(file).find(f'"{key}"')))
    return mapping


def _whole_number(digits: str) -> int | str:
    """A number too long for a spreadsheet to hold is a code, and stays text."""
    return int(digits) if len(digits) <= MOST_DIGITS else digits


def _constant(word: str) -> str | None:
    """NaN is how pandas writes an empty cell."""
    return None if word == "NaN" else word


def _with_normalised_text(value: Any, depth: int) -> Any:
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, str):
        return normalised(value)
    if isinstance(value, list):
        return [_with_normalised_text(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {normalised(key): _with_normalised_text(item, depth + 1) for key, item in value.items()}
    return value
