"""A game as JSON for scripts, or as CSV for spreadsheet programs."""

import csv
import io
import json
import re
from collections.abc import Sequence
from typing import Any

from rulebinder.exchange.export.records import LEADING_KEYS, editable_record, json_record
from rulebinder.model.game import Entry, Game

# Ends the header of a column of lists.
LIST_MARK = "[]"
# Starts a cell that must stay text.
TEXT_MARK = "'"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_LOOKS_TYPED = re.compile(r"[−–]?[\d.,' ]+|yes|no|true|false|y|n", re.IGNORECASE)
_BYTE_ORDER_MARK = "\ufeff"


def export_json(game: Game, entries: Sequence[Entry]) -> str:
    records = [json_record(game, entry) for entry in entries]
    tables = [{"title": table.title, "rows": table.rows} for table in game.tables]
    return json.dumps({"entries": records, "tables": tables}, indent=2, ensure_ascii=False) + "\n"


def export_csv(game: Game, entries: Sequence[Entry]) -> str:
    """One row for each entry."""
    headers = dict.fromkeys([*LEADING_KEYS, "text", "quantity"])
    rows = []
    for entry in entries:
        row = {_header(name, value): _cell(value) for name, value in editable_record(game, entry).items()}
        headers.update(dict.fromkeys(row))
        rows.append(row)
    output = io.StringIO()
    writer = csv.DictWriter(output, list(headers))
    writer.writeheader()
    writer.writerows(rows)
    text = output.getvalue()
    # The byte-order mark is what makes Excel read UTF-8.
    return text if text.isascii() else _BYTE_ORDER_MARK + text


def _header(name: str, value: Any) -> str:
    return name + LIST_MARK if isinstance(value, list) and name not in LEADING_KEYS else name


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        text = ", ".join(map(_list_item, value))
        looks_typed = any(isinstance(item, str) and _LOOKS_TYPED.fullmatch(item) for item in value)
    else:
        text = value
        looks_typed = bool(_LOOKS_TYPED.fullmatch(value))
    # A spreadsheet program would take such text for a number, or run it as a formula.
    if looks_typed or text.lstrip(" ").startswith((*_FORMULA_STARTS, TEXT_MARK)):
        return TEXT_MARK + text
    return text


def _list_item(value: Any) -> str:
    text = value if isinstance(value, str) else _cell(value)
    if re.search(r'[,;|"\n]', text):
        return '"' + text.replace('"', '""') + '"'
    return text
