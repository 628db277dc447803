"""A whole file of entries in the other notation. Keys and text are edited in place, so comments and layout stay."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.findings import InputError, Place
from rulebinder.model.game import Game
from rulebinder.notation.edits import Edit, apply_edits
from rulebinder.notation.fields import PROSE_TYPES
from rulebinder.notation.table import ABBREVIATION, Notation
from rulebinder.notation.text import text_edits
from rulebinder.store.yaml_reader import parse_yaml

# A line break that YAML reads as a space.
_WRAP = re.compile(r"(?<!\n)\n(?! *\n)")
# What a scalar has before its text: an anchor, then a block's header or an opening quote.
_PREAMBLE = re.compile(r"(?:&\S+\s+)?(?:[|>].*\n|[\"'])?")
_ESCAPE = re.compile(r"\\.")
_ESCAPED_SPACE = {"\\n": " \n", "\\t": " \t"}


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
    edits: set[Edit] = set()
    for kind, record in records:
        if kind != table.kind:
            edits.update(_record_edits(game, table, source, kind, record, to))
    return apply_edits(source, edits)


def _records(node: Any, kind: str) -> Iterator[tuple[str, Any]]:
    """Each mapping that looks like an entry, after its kind. That is empty where the file does not say."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _records(item, kind)
    elif isinstance(node, yaml.MappingNode):
        pairs = {key.value: value for key, value in node.value}
        if isinstance(pairs.get("kind"), yaml.ScalarNode):
            kind = pairs["kind"].value
        if "entries" in pairs:
            yield from _records(pairs["entries"], kind)
        elif kind or "name" in pairs or "id" in pairs:
            yield kind, node
            yield from _records(pairs.get("<<"), kind)


def _record_edits(game: Game, table: Notation, source: str, kind: str, record: Any, to: str) -> Iterator[Edit]:
    fields = _fields_by_key(game, table, kind)
    for key, value in record.value:
        name, spec = fields.get(key.value.casefold(), (key.value, None))
        row = table.row_for(spec) if spec else None
        if row and row.form == ABBREVIATION and row.shorts:
            new_key = row.shorts[0] if to == table.short else name
            start = source.find(key.value, key.start_mark.index, key.end_mark.index)
            if start >= 0:
                yield Edit(start, start + len(key.value), new_key)
        if name == "text" or (spec and spec.type in PROSE_TYPES):
            items = value.value if isinstance(value, yaml.SequenceNode) else [value]
            for item in items:
                if isinstance(item, yaml.ScalarNode):
                    yield from _scalar_edits(game, source, item, to)


def _fields_by_key(game: Game, table: Notation, kind_id: str) -> dict[str, tuple[str, FieldSpec]]:
    """The field that each key stands for, in either notation. With no kind named, any kind of card may be meant."""
    kinds = [kind for kind in game.kinds.values() if kind.card]
    if kind_id in game.kinds:
        kinds = [game.kinds[kind_id]]
    by_term: dict[str, tuple[str, FieldSpec]] = {}
    by_name: dict[str, tuple[str, FieldSpec]] = {}
    for kind in kinds:
        for name, spec in kind.fields.items():
            by_name[name.casefold()] = name, spec
            row = table.row_for(spec)
            if row and row.form == ABBREVIATION:
                for key in (row.term, *row.shorts):
                    by_term[key.casefold()] = name, spec
    return by_term | by_name


def _scalar_edits(game: Game, source: str, node: Any, to: str) -> Iterator[Edit]:
    start, typed = _as_typed(source, node)
    # Runs of spaces are read as one, and `offsets` leads back to where each character that is kept was typed.
    characters = []
    offsets = []
    for index, character in enumerate(typed):
        if not (character == " " and typed[index - 1 : index] == " "):
            characters.append(character)
            offsets.append(start + index)
    # A label brings a colon, which would break a scalar that is neither quoted nor a block.
    for edit in text_edits(game, "".join(characters), to, labels=bool(node.style)):
        first = offsets[edit.start]
        last = offsets[edit.end - 1] + 1 if edit.end > edit.start else first
        yield Edit(first, last, edit.text)


def _as_typed(source: str, node: Any) -> tuple[int, str]:
    """Where a scalar's text starts, and that text with its wraps and escapes masked by text of the same length."""
    preamble = _PREAMBLE.match(source, node.start_mark.index)
    start = preamble.end() if preamble else node.start_mark.index
    end = node.end_mark.index
    if node.style in ("'", '"'):
        end -= 1
    typed = source[start:end].replace("\r\n", " \n")
    if node.style != "|":
        typed = _WRAP.sub(" ", typed)
    if node.style == '"':
        typed = _ESCAPE.sub(lambda escape: _ESCAPED_SPACE.get(escape[0], escape[0]), typed)
    if node.style == "'":
        typed = typed.replace("''s", "'s ")
    return start, typed
