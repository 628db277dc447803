"""An entry as plain data, which every format of `export` starts from."""

import json
import re
from collections.abc import Callable
from typing import Any

from rulebinder.exchange.cell_text import markdown_to_cell
from rulebinder.model.files.kinds import PLAIN_NUMBER_TYPES, FieldSpec
from rulebinder.model.formulas.amount import VariableAmount
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import formatted, in_figures
from rulebinder.model.text.links import find_links, without_links, words_for

# Every export starts with these keys, which is how `import` knows one.
LEADING_KEYS = ("id", "kind", "name", "aliases")
# Ends the header of a column of lists.
LIST_MARK = "[]"
# Starts a cell of a CSV file that must stay text.
TEXT_MARK = "'"
# In JSON, the key under which a record has its formatted numbers as readers see them.
SHOWN_KEY = "shown"
# The property in which a workbook has the id of its game.
GAME_PROPERTY = "Rulebinder game"
# Excel's limit for a worksheet's title.
LONGEST_TITLE = 31

LinkWriter = Callable[[Game, str], str]


def json_record(game: Game, entry: Entry) -> dict[str, Any]:
    """Links are reduced to their words."""
    record = _record(game, entry, without_links)
    shown = formatted_fields(game, entry)
    if shown:
        record.setdefault(SHOWN_KEY, shown)
    record["source"] = entry.source.model_dump(exclude_defaults=True) if entry.source else None
    return record


def editable_record(game: Game, entry: Entry) -> dict[str, Any]:
    """Links stay links, so that the record can be edited and imported again."""
    return _record(game, entry, _with_worded_links)


def formatted_fields(game: Game, entry: Entry) -> dict[str, str]:
    """The entry's numbers that have a format, as readers see them."""
    shown = {}
    for name, value in entry.fields.items():
        spec = game.kinds[entry.kind].fields[name]
        if spec.type in PLAIN_NUMBER_TYPES and not spec.many and formatted(spec, value):
            shown[name] = formatted(spec, value)
    return shown


def header_for(name: str, value: Any) -> str:
    return name + LIST_MARK if isinstance(value, list) and name not in LEADING_KEYS else name


def as_cell_text(value: Any) -> str:
    """Any value of a record as one cell, in the form that `import` reads."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        return ", ".join(map(_list_item, value))
    return in_figures(value) if isinstance(value, float) else str(value)


def _list_item(value: Any) -> str:
    text = as_cell_text(value)
    if re.search(r'[,;|"\n]', text):
        return '"' + text.replace('"', '""') + '"'
    return text


def _record(game: Game, entry: Entry, write_links: LinkWriter) -> dict[str, Any]:
    record = {
        "id": entry.id,
        "kind": entry.kind,
        "name": entry.name,
        "aliases": list(entry.aliases),
        "text": markdown_to_cell(write_links(game, entry.text)),
        "quantity": entry.quantity,
    }
    for name, spec in game.kinds[entry.kind].fields.items():
        if name in entry.fields:
            record[name] = _plain_value(game, spec, entry.fields[name], write_links)
    if entry.art:
        record["art"] = entry.art
    return record


def _plain_value(game: Game, spec: FieldSpec, value: Any, write_links: LinkWriter) -> Any:
    if isinstance(value, tuple):
        return [_plain_value(game, spec, item, write_links) for item in value]
    if isinstance(value, VariableAmount):
        return value.model_dump(mode="json", exclude_defaults=True)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if spec.type == "markdown":
        return markdown_to_cell(write_links(game, value))
    return value


def _with_worded_links(game: Game, text: str) -> str:
    """Each link carries its own words, so that it reads the same in a game that lacks its target."""
    for link, match in reversed(list(find_links(text))):
        words = words_for(game, link).removesuffix(link.ending)
        if link.words or words == link.target or re.search(r"[\[\]]", words):
            continue
        start_of_line = text[: match.start()].rpartition("\n")[2]
        bar = "\\|" if start_of_line.startswith("|") else "|"  # In a Markdown table, a bare bar ends the cell.
        end = match.end("target")
        text = text[:end] + bar + words + text[end:]
    return text
