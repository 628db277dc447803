"""An entry as plain data, which every format of `export` starts from."""

import re
from collections.abc import Callable
from typing import Any

from rulebinder.exchange.cell_text import markdown_to_cell
from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.formulas.amount import VariableAmount
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.links import find_links, without_links, words_for

# Every export starts with these keys, which is how `import` knows one.
LEADING_KEYS = ("id", "kind", "name", "aliases")

LinkWriter = Callable[[Game, str], str]


def json_record(game: Game, entry: Entry) -> dict[str, Any]:
    """Links are reduced to their words."""
    record = _record(game, entry, without_links)
    record["source"] = entry.source.model_dump(exclude_defaults=True) if entry.source else None
    return record


def editable_record(game: Game, entry: Entry) -> dict[str, Any]:
    """Links stay links, so that the record can be edited and imported again."""
    return _record(game, entry, _with_worded_links)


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
