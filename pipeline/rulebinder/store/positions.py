"""Turn places into lines and columns. Files are read again for this, so it costs nothing until something fails."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

from rulebinder.model.findings import InputError, Place, RawFinding, Severity
from rulebinder.store.files import read_text
from rulebinder.store.yaml_reader import parser_for

_ENDS_OF_EMBEDDED_YAML = ("```", "~~~", "---")


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """A finding at its line and column, both counted from 1. `excerpt` is that line of the file."""

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    excerpt: str


def locate(findings: Iterable[RawFinding]) -> list[Finding]:
    """The findings, once each, in file order."""

    @cache
    def lines_of(file: Path) -> list[str]:
        if file.suffix.lower() in (".pdf", ".xlsx"):
            return []
        try:
            return read_text(file).split("\n")
        except InputError:
            return []

    @cache
    def tree_of(file: Path, first_line: int) -> Any:
        return _compose(lines_of(file)[first_line - 1 :], embedded=first_line > 1)

    located = set()
    for raw in findings:
        place = raw.place
        # A finding about a file as a whole never reads it: it may be huge, or a link out of the game.
        lines = lines_of(place.file) if place.keys or place.line or place.needle else []
        tree = tree_of(place.file, place.line or 1) if place.keys else None
        line, column = _position(place, lines, tree)
        excerpt = lines[line] if line < len(lines) else ""
        where = (shown_path(place.file), line + 1, column + 1)
        located.add(Finding(*where, raw.severity, raw.code, raw.message, excerpt))
    return sorted(located)


def shown_path(file: Path) -> str:
    """Relative to the working folder where possible, which is what editors and CI annotations need."""
    absolute = Path(os.path.abspath(file))  # noqa: PTH100 - resolve() would follow links out of the checkout
    if absolute.is_relative_to(Path.cwd()):
        return absolute.relative_to(Path.cwd()).as_posix()
    return absolute.as_posix()


def _compose(lines: list[str], embedded: bool) -> Any:
    if embedded:
        lines = list(takewhile(lambda line: not line.lstrip().startswith(_ENDS_OF_EMBEDDED_YAML), lines))
    text = "\n".join(lines)
    try:
        documents = [node for node in yaml.compose_all(text, parser_for(text)) if node.value]
    except (yaml.YAMLError, RecursionError):
        return None
    if len(documents) <= 1:
        return documents[0] if documents else None
    # `import` reads several documents as one list.
    items: list[Any] = []
    for node in documents:
        items += node.value if isinstance(node, yaml.SequenceNode) else [node]
    return yaml.SequenceNode("", items, documents[0].start_mark, documents[-1].end_mark)


def _position(place: Place, lines: list[str], tree: Any) -> tuple[int, int]:
    """The line and column, both counted from 0."""
    first_line = (place.line or 1) - 1
    if tree is None:
        start = (first_line, (place.column or 1) - 1)
        last_line = len(lines) - 1
    else:
        node = _descend(tree, place)
        start = (first_line + node.start_mark.line, node.start_mark.column)
        last_line = first_line + node.end_mark.line
    return _find(place, lines, start, last_line) if place.needle else start


def _descend(node: Any, place: Place) -> Any:
    """The node at the place's keys, or the deepest one on the way there."""
    for depth, step in enumerate(place.keys, 1):
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
        elif pair := _pair_for(node, step):
            key, value = pair
            node = key if place.on_key and depth == len(place.keys) else value
        else:
            break
    return node


def _pair_for(node: Any, step: str | int) -> Any:
    """The nodes of a key and its value, in a mapping or in those that it merges with `<<`. None if it has none."""
    if isinstance(node, yaml.SequenceNode) and isinstance(step, str):
        for merged in node.value:
            if pair := _pair_for(merged, step):
                return pair
    if not isinstance(node, yaml.MappingNode):
        return None
    pairs = _pairs_of(node)
    if step not in pairs and "<<" in pairs:
        return _pair_for(pairs["<<"][1], step)
    return pairs.get(step)


@lru_cache(maxsize=16)
def _pairs_of(node: yaml.MappingNode) -> dict[str | int, Any]:
    # Reversed, so that the first of a repeated key wins, as it does when the file is read.
    return {key.value: (key, value) for key, value in reversed(node.value) if isinstance(key, yaml.ScalarNode)}


def _find(place: Place, lines: list[str], start: tuple[int, int], last_line: int) -> tuple[int, int]:
    """Where the needle stands. If folding broke it over two lines, its first word is looked for instead."""
    for needle, skip in ((place.needle, place.occurrence), (place.needle.split(" ")[0], 0)):
        for number in range(start[0], min(last_line + 1, len(lines))):
            column = lines[number].find(needle, start[1] if number == start[0] else 0)
            while column >= 0:
                if not skip:
                    return number, column
                skip -= 1
                column = lines[number].find(needle, column + 1)
    return start
