"""A game as JSON for scripts, or as CSV for spreadsheets."""

import csv
import io
import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rulebinder.exchange.cell_text import markdown_to_cell
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import VariableAmount
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import find_links, without_links, words_for

# Every export starts with these keys, which is how `import` knows one.
LEADING_KEYS = ("id", "kind", "name", "aliases")
LIST_MARK = "[]"
TEXT_MARK = "'"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_LOOKS_TYPED = re.compile(r"[−–]?[\d.,' ]+|yes|no|true|false|y|n", re.IGNORECASE)


def export_json(game: Game, entries: Sequence[Entry]) -> str:
    records = [
        _record(game, entry, partial(without_links, game))
        | {"source": entry.source.model_dump(exclude_defaults=True) if entry.source else None}
        for entry in entries
    ]
    tables = [{"title": table.title, "rows": table.rows} for table in game.tables]
    return json.dumps({"entries": records, "tables": tables}, indent=2, ensure_ascii=False) + "\n"


def export_csv(game: Game, entries: Sequence[Entry]) -> str:
    """One row for each entry. Links stay links, so that a sheet can be edited and imported again."""
    records = [_record(game, entry, partial(_with_worded_links, game)) for entry in entries]
    headers = dict.fromkeys([*LEADING_KEYS, "text", "quantity"])
    rows = []
    for record in records:
        rows.append({_header(name, value): _cell(value) for name, value in record.items()})
        headers |= dict.fromkeys(rows[-1])
    # The byte-order mark is what makes Excel read UTF-8.
    output = io.StringIO()
    output.write("" if all(cell.isascii() for row in rows for cell in (*row, *row.values())) else "\ufeff")
    writer = csv.DictWriter(output, list(headers))
    writer.writeheader()
    writer.writerows(rows)
    return output.getvalue()


def _record(game: Game, entry: Entry, write_links: Callable[[str], str]) -> dict[str, Any]:
    def plain(spec: FieldSpec, value: Any) -> Any:
        if isinstance(value, tuple):
            return [plain(spec, item) for item in value]
        if isinstance(value, VariableAmount):
            return value.model_dump(mode="json", exclude_defaults=True)
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return markdown_to_cell(write_links(value)) if spec.type == "markdown" else value

    record = dict(zip(LEADING_KEYS, (entry.id, entry.kind, entry.name, list(entry.aliases)), strict=True))
    specs = game.kinds[entry.kind].fields
    return (
        record
        | {"text": markdown_to_cell(write_links(entry.text)), "quantity": entry.quantity}
        | {name: plain(spec, entry.fields[name]) for name, spec in specs.items() if name in entry.fields}
        | ({"art": entry.art} if entry.art else {})
    )


def _with_worded_links(game: Game, text: str) -> str:
    """Each link carries its own words, so that it reads the same in a game that lacks its target."""
    for link, match in reversed(list(find_links(text))):
        words = words_for(game, link).removesuffix(link.ending)
        if not link.words and words != link.target and not re.search(r"[\[\]]", words):
            bar = "\\|" if text[: match.start()].rpartition("\n")[2].startswith("|") else "|"
            text = f"{text[: match.end('target')]}{bar}{words}{text[match.end('target') :]}"
    return text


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
        text = ", ".join(map(_item, value))
        marked = any(isinstance(item, str) and _LOOKS_TYPED.fullmatch(item) for item in value)
    else:
        text, marked = value, bool(_LOOKS_TYPED.fullmatch(value))
    # A spreadsheet would run such text as a formula, or take it for a number.
    return TEXT_MARK + text if marked or text.lstrip(" ").startswith((*_FORMULA_STARTS, TEXT_MARK)) else text


def _item(value: Any) -> str:
    text = value if isinstance(value, str) else _cell(value)
    return '"' + text.replace('"', '""') + '"' if re.search(r'[,;|"\n]', text) else text
