"""A game as JSON for scripts, or as CSV for spreadsheet programs."""

import csv
import io
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rulebinder.exchange.export.records import (
    LEADING_KEYS,
    TEXT_MARK,
    as_cell_text,
    editable_record,
    formatted_fields,
    header_for,
    json_record,
)
from rulebinder.model.game import Entry, Game

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
# What a spreadsheet program, or `import`, would not leave as the text that it is.
_LOOKS_TYPED = re.compile(
    "|".join(
        [
            r"yes|no|true|false|y|n",
            r"#(?:n/a|name\?|(?:ref|value|num|null|div/0)!)",
            r"[\d.,' ]+",
            # Numbers, fractions, dates and times: (2), 50%, $3, 1E3, 2/3, 1-3, 1:30 pm, 2025-03-01T10:00
            r"(?=.*\d)[−–(]?[$€£¥]?[\d.,'/: −–-]+(?:e[-+]?\d+|t[\d:.]+z?)? ?(?:[%$€£¥]|[ap]m?)?\)?",
            # MAR1, 3 May, 1-Sep-25
            rf"(?=.*\d)[\d ./-]*{_MONTH}[\d ,./-]*",
        ]
    ),
    re.IGNORECASE,
)
# A formatted number that a spreadsheet program reads as that number, and goes on showing so.
_READS_AS_ITS_NUMBER = re.compile(r"-?[$€£¥]?(?:0|[1-9][\d,]*)(?:\.\d+)?%?")
_BYTE_ORDER_MARK = "\ufeff"
_EXPORT_START = re.compile(
    rb'id,kind,name,aliases,text,|\{\n  "entries": \[(?:\],|\n    \{\n      "id": ".*",\n      "kind")'
)
# Room for the longest id.
_START_BYTES = 512


def export_json(game: Game, entries: Sequence[Entry]) -> str:
    records = [json_record(game, entry) for entry in entries]
    tables = [{"title": table.title, "rows": table.rows} for table in game.tables]
    return json.dumps({"entries": records, "tables": tables}, indent=2, ensure_ascii=False) + "\n"


def export_csv(game: Game, entries: Sequence[Entry]) -> str:
    """One row for each entry."""
    headers = dict.fromkeys([*LEADING_KEYS, "text", "quantity"])
    rows = []
    for entry in entries:
        row = {header_for(name, value): _cell(value) for name, value in editable_record(game, entry).items()}
        for name, text in formatted_fields(game, entry).items():
            row[name] = (
                text
                if _READS_AS_ITS_NUMBER.fullmatch(text)
                else _guarded(text, looks_typed=bool(_LOOKS_TYPED.fullmatch(text)))
            )
        headers.update(dict.fromkeys(row))
        rows.append(row)
    output = io.StringIO()
    writer = csv.DictWriter(output, list(headers))
    writer.writeheader()
    writer.writerows(rows)
    text = output.getvalue()
    # The byte-order mark is what makes Excel read UTF-8.
    return text if text.isascii() else _BYTE_ORDER_MARK + text


def _cell(value: Any) -> str:
    if not isinstance(value, str | list):
        return as_cell_text(value)
    items = value if isinstance(value, list) else [value]
    looks_typed = any(isinstance(item, str) and _LOOKS_TYPED.fullmatch(item) for item in items)
    return _guarded(as_cell_text(value), looks_typed=looks_typed)


def _guarded(text: str, *, looks_typed: bool) -> str:
    """Marks text that a spreadsheet program would take for a number or a date, or run as a formula."""
    if looks_typed or text.lstrip(" ").startswith((*_FORMULA_STARTS, TEXT_MARK)):
        return TEXT_MARK + text
    return text


def is_text_export(file: Path) -> bool:
    """Whether a file starts as one of these formats does."""
    with file.open("rb") as stream:
        start = stream.read(_START_BYTES).removeprefix(_BYTE_ORDER_MARK.encode())
    return bool(_EXPORT_START.match(start))
