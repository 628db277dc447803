"""Where an entry's fields go on its card: by the kind's `layout`, and by the notation rows that define them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rulebinder.cards.faces.blocks import (
    BOLD,
    ITALIC,
    LABEL,
    LONG_WORD,
    NARROW_WORD,
    Block,
    Run,
    Runs,
    headed,
    line,
    mark_words,
    markdown_blocks,
)
from rulebinder.model.files.kinds import NUMERIC_TYPES, Kind
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.markup import plain_text
from rulebinder.model.text.names import slug
from rulebinder.notation.fields import WrittenField, translate_value, written_fields
from rulebinder.notation.table import ABBREVIATION, ICONS, NotationRow, notation_of

PICTURE = "picture"
_BRACKETS = re.compile(r" \([^()]*\)$")
# In letters, label included: the most that suits a badge, a boxed figure, and a line.
_BADGE_LENGTH = 24
_STAT_LENGTH = 12
_LINE_LENGTH = 40
_MOST_STACKED_FIELDS = 3


class Cell(NamedTuple):
    """A value under its label."""

    label: Runs
    value: Runs


class Badge(NamedTuple):
    """A figure printed large, between small words."""

    before: str
    figure: str
    after: str = ""
    bold: bool = True
    position: str = ""


class Fields:
    """Hands each field out once. Whatever no `take_` method has claimed is in `rest`, so none is lost."""

    def __init__(self, game: Game, entry: Entry, notation: str) -> None:
        self._game, self._entry, self._notation = game, entry, notation
        self._kind = game.kinds[entry.kind]
        self._left = {field.name: field for field in written_fields(game, entry, notation) if not field.spec.hidden}

    def plain(self) -> dict[str, dict[str, str]]:
        def words(field: WrittenField) -> str:
            return plain_text(self._game, field.words) if field.spec.type == "markdown" else field.words

        return {name: {"label": field.label, "value": words(field)} for name, field in self._left.items()}

    def take_group(self) -> bool:
        """Whether the entry has one group, in words that make sense without their label."""
        field = self._left.get(self._kind.group_by)
        if field is None or len(field.values) > 1 or field.spec.type in (*NUMERIC_TYPES, "boolean"):
            return False
        del self._left[field.name]
        return True

    def take_tags(self, type_line: str) -> Runs:
        tags = []
        for name in self._kind.layout.tags:
            field = self._left.pop(name, None)
            if field is None or (field.spec.type == "boolean" and not self._entry.fields[name]):
                continue
            words = [field.label] if field.spec.type == "boolean" else [value.words for value in field.values]
            for index, value in enumerate(self._entry.values_of(name)[: len(words)]):
                words[index] = self._bracketed(words[index], f"{name}:{value}")
            words[-1] = self._bracketed(words[-1], name)
            tags += [tag for tag in words if tag.casefold() not in type_line.casefold().split()]
        return line(" · ".join(tags), ITALIC, NARROW_WORD)

    def _bracketed(self, tag: str, key: str) -> str:
        """A name such as "Range (Distance)" has its own brackets filled in."""
        details = [
            field.words for name in self._kind.layout.brackets.get(key, ()) if (field := self._left.pop(name, None))
        ]
        return f"{_BRACKETS.sub('', tag)} ({', '.join(details)})" if details else tag

    def take_above(self) -> tuple[Cell, ...]:
        above = [f for f in self._left.values() if f.row and (f.row.position, f.row.anchor) == ("above", PICTURE)]
        for field in above:
            del self._left[field.name]
        return tuple(Cell(line(f.label, LABEL, 1), line(f.words, _style(f), 1)) for f in sorted(above, key=_rank))

    def take_anchored(self) -> tuple[Badge, ...]:
        """A field that others are placed against, with those others, from top to bottom."""
        anchor = next((row.anchor for row in _rows_of(self._game, self._kind) if row.anchor not in ("", PICTURE)), None)
        badges = [
            Badge(self._left.pop(name).label, field.words, bold=field.row.bold, position=field.row.position)
            for name, field in list(self._left.items())
            if field.row and anchor in (field.row.anchor, field.row.entry.id) and _suits_badge(field)
        ]
        return tuple(sorted(badges, key=lambda badge: {"above": -1, "": 0}.get(badge.position, 1)))

    def take_badge(self) -> tuple[Badge, ...]:
        name = self._kind.layout.badge
        if name is None:
            numbers = (
                name for name, spec in self._kind.fields.items() if spec.type in NUMERIC_TYPES and not spec.hidden
            )
            name = "cost" if "cost" in self._kind.fields else next(numbers, "")
        if name not in self._left or not _suits_badge(self._left[name]):
            return ()
        field = self._left.pop(name)
        for unit in (field.spec.unit, field.spec.unit_one):
            if unit and field.words.endswith(f" {unit}"):
                return (Badge("", field.words.removesuffix(f" {unit}"), unit),)
        return (Badge(field.label, field.words),)

    def rest(self) -> Iterator[Block]:
        """Boxed figures, then labelled lines: two to a row where there are many short ones."""
        if stats := [stat for field in self._left.values() if _is_stat(field) for stat in _stats(field)]:
            yield Block("stats", tuple(stats))
        lines = [field for field in self._left.values() if not _is_stat(field)]
        for short, same in groupby(lines, lambda field: len(lines) > _MOST_STACKED_FIELDS and _is_short(field)):
            if short:
                yield Block("fields", tuple(map(_labelled, same)))
            else:
                yield from (block for field in same for block in self._labelled_blocks(field))

    def _labelled_blocks(self, field: WrittenField) -> list[Block]:
        if field.spec.type != "markdown":
            return [Block("paragraph", _labelled(field), tight=True)]
        text = translate_value(self._game, "\n\n".join(self._entry.values_of(field.name)), self._notation)
        return headed(_label(field), markdown_blocks(self._game, text))


def has_picture_block(game: Game, kind: Kind) -> bool:
    """Whether anything is placed against the picture, which must then be there even without art."""
    return bool(kind.layout.text_defined_by) or any(row.anchor == PICTURE for row in _rows_of(game, kind))


def _rows_of(game: Game, kind: Kind) -> list[NotationRow]:
    table = notation_of(game)
    return [row for spec in kind.fields.values() if (row := table.row_for(spec))] if table else []


def _rank(field: WrittenField) -> int:
    held = [slug(name) for name in field.row.holds] if field.row else []
    return held.index(slug(field.name)) if slug(field.name) in held else len(held)


def _suits_badge(field: WrittenField) -> bool:
    shown = field.words if field.spec.unit else f"{field.label} {field.words}"
    return len(shown) <= _BADGE_LENGTH and all(len(word) < LONG_WORD for word in shown.split())


def _is_short(field: WrittenField) -> bool:
    return field.spec.type != "markdown" and len(field.label + field.words) <= _LINE_LENGTH


def _is_stat(field: WrittenField) -> bool:
    form = field.row.form if field.row else ""
    return form in (ABBREVIATION, ICONS) and all(len("".join(stat)) <= _STAT_LENGTH for stat in _stats(field))


def _stats(field: WrittenField) -> list[tuple[str, str]]:
    if field.row and field.row.form == ICONS:
        return [("", value.words) for value in field.values]
    return [(field.label, field.words)]


def _labelled(field: WrittenField) -> Runs:
    return mark_words([_label(field), Run(field.words, _style(field))])


def _label(field: WrittenField) -> Run:
    return Run(f"{field.label}: " if field.label else "", LABEL)


def _style(field: WrittenField) -> str:
    return BOLD if field.spec.type == "ref" or (field.row and field.row.bold) else ""
