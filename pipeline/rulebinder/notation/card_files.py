"""A whole file of entries in the other notation. Keys and text are edited in place, so comments and layout stay."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.findings import InputError, Place
from rulebinder.model.game import Game
from rulebinder.notation.fields import PROSE_TYPES
from rulebinder.notation.lines import Edit, apply_edits
from rulebinder.notation.table import ABBREVIATION, Notation
from rulebinder.notation.text import text_edits
from rulebinder.store.yaml_reader import parse_yaml

_WRAP = re.compile(r"(?<!\n)\n(?! *\n)")
_PREAMBLE = re.compile(r"(?:&\S+\s+)?(?:[|>].*\n|[\"'])?")


def translate_card_file(game: Game, table: Notation, source: str, to: str) -> str | None:
    """None if the text is not YAML or JSON that holds entries."""
    try:
        parse_yaml(source, Place(Path()))  # Holds the limits on nesting and aliases.
        root = yaml.compose(source, yaml.BaseLoader)
    except (InputError, yaml.YAMLError):
        return None
    records = list(_records(root, ""))
    if not records:
        return None
    # A set, because a node with an anchor is met once for each alias.
    edits = {edit for kind, record in records for edit in _record_edits(game, table, source, kind, record, to)}
    return apply_edits(source, edits)


def _records(node: Any, kind: str) -> Iterator[tuple[str, Any]]:
    if isinstance(node, yaml.SequenceNode):
        yield from (record for item in node.value for record in _records(item, kind))
    elif isinstance(node, yaml.MappingNode):
        pairs = {key.value: value for key, value in node.value}
        kind = pairs["kind"].value if isinstance(pairs.get("kind"), yaml.ScalarNode) else kind
        if "entries" in pairs:
            yield from _records(pairs["entries"], kind)
        elif kind or "name" in pairs or "id" in pairs:
            yield kind, node
            yield from _records(pairs.get("<<"), kind)


def _record_edits(game: Game, table: Notation, source: str, kind: str, record: Any, to: str) -> Iterator[Edit]:
    if kind == table.kind:
        return
    fields = _fields_by_key(game, table, kind)
    for key, value in record.value:
        name, spec = fields.get(key.value.casefold(), (key.value, None))
        row = table.row_for(spec) if spec else None
        if row and row.form == ABBREVIATION and row.shorts:
            start = source.find(key.value, key.start_mark.index, key.end_mark.index)
            if start >= 0:
                yield Edit(start, start + len(key.value), row.shorts[0] if to == table.short else name)
        if name == "text" or (spec and spec.type in PROSE_TYPES):
            for item in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                yield from _scalar_edits(game, source, item, to) if isinstance(item, yaml.ScalarNode) else ()


def _fields_by_key(game: Game, table: Notation, kind_id: str) -> dict[str, tuple[str, FieldSpec]]:
    kinds = [game.kinds[kind_id]] if kind_id in game.kinds else [kind for kind in game.kinds.values() if kind.card]
    fields = [(name, spec) for kind in kinds for name, spec in kind.fields.items()]
    by_key: dict[str, tuple[str, FieldSpec]] = {}
    for name, spec in fields:
        if (row := table.row_for(spec)) and row.form == ABBREVIATION:
            by_key |= {key.casefold(): (name, spec) for key in (row.term, *row.shorts)}
    return by_key | {name.casefold(): (name, spec) for name, spec in fields}


def _scalar_edits(game: Game, source: str, node: Any, to: str) -> Iterator[Edit]:
    """Reads the scalar as it was typed, with its wraps and escapes masked by text of the same length."""
    preamble = _PREAMBLE.match(source, node.start_mark.index)
    start = preamble.end() if preamble else node.start_mark.index
    typed = source[start : node.end_mark.index - (node.style in ("'", '"'))].replace("\r\n", " \n")
    if node.style != "|":
        typed = _WRAP.sub(" ", typed)
    if node.style == '"':
        typed = re.sub(r"\\.", lambda escape: {"n": " \n", "t": " \t"}.get(escape[0][1], escape[0]), typed)
    if node.style == "'":
        typed = typed.replace("''s", "'s ")
    # Runs of spaces are read as one, and `kept` leads back to where each character was typed.
    kept = [index for index, character in enumerate(typed) if character != " " or typed[index - 1 : index] != " "]
    for edit in text_edits(game, "".join(typed[index] for index in kept), to, labels=bool(node.style)):
        first = start + kept[edit.start]
        last = start + kept[edit.end - 1] + 1 if edit.end > edit.start else first
        yield replace(edit, start=first, end=last)
