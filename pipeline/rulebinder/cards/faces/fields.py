"""Where an entry's fields go on its card: by the kind's `layout`, and by the notation rows that define them."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rulebinder.cards.faces.blocks import (
    BOLD,
    EVERY_WORD,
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
)
from rulebinder.cards.faces.markdown import CardText
from rulebinder.model.files.kinds import NUMERIC_TYPES, Kind
from rulebinder.model.game import Game
from rulebinder.model.text.links import entry_at
from rulebinder.model.text.markup import plain_text
from rulebinder.model.text.names import slug
from rulebinder.notation.fields import WrittenField, written_fields
from rulebinder.notation.table import ABBREVIATION, ICONS, NotationRow, notation_of

PICTURE = "picture"
_BRACKETS = re.compile(r" \([^()]*\)$")
# In letters, label included: the most that suits a badge, a boxed figure, and a line.
_BADGE_LENGTH = 24
_STAT_LENGTH = 12
_LINE_LENGTH = 40
# A value of more letters than this takes two lines or more, and looks like a paragraph.
_PROSE_LENGTH = 50
# With more fields than this, short ones share a row.
_MOST_STACKED_FIELDS = 3
# From top to bottom: above the anchor, the anchor itself, and then any other position.
_BADGE_ORDER = {"above": 0, "": 1}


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

    def __init__(self, text: CardText, shown_elsewhere: Collection[str] = ()) -> None:
        self._text = text
        self._game = text.game
        self._entry = text.entry
        self._kind = text.game.kinds[text.entry.kind]
        self._left: dict[str, WrittenField] = {}
        for field in written_fields(text.game, text.entry, text.notation):
            if not (field.spec.hidden or field.name in shown_elsewhere or field.name == self._kind.layout.back_field):
                self._left[field.name] = self._with_symbols(field)

    def _with_symbols(self, field: WrittenField) -> WrittenField:
        """Markdown gets its symbols when it is parsed."""
        if field.spec.type == "markdown" or not self._game.config.symbols:
            return field
        mark = self._text.inlines.mark
        values = tuple(replace(value, words=mark(value.words)) for value in field.values)
        return replace(field, label=mark(field.label), values=values, words=mark(field.words))

    def plain(self) -> dict[str, dict[str, str]]:
        """The label and words of each field, for a designer's template."""
        fields = {}
        for name, field in self._left.items():
            words = field.words
            if field.spec.type == "markdown":
                words = plain_text(self._game, self._text.inlines.mark(words))
            fields[name] = {"label": field.label, "value": words}
        return fields

    def take_flavour(self, name: str) -> list[Block]:
        field = self._left.pop(name, None)
        if field is None:
            return []
        if field.spec.type == "markdown":
            return self._text.field(name, ITALIC)
        return [Block("paragraph", mark_words([Run(field.words, ITALIC)]))]

    def ends_in_prose(self) -> bool:
        """Whether the last field of `rest` is so long that a text after it would read as more of the same."""
        labelled = [field for field in self._left.values() if not _is_stat(field)]
        return bool(labelled) and len(labelled[-1].words) > _PROSE_LENGTH

    def take_group(self) -> bool:
        """Whether the entry has one group, in words that make sense without their label."""
        field = self._left.get(self._kind.group_by)
        if field is None or len(field.values) > 1 or field.spec.type in (*NUMERIC_TYPES, "boolean"):
            return False
        del self._left[field.name]
        return True

    def take_tags(self, type_line: str) -> Runs:
        """The values of the kind's `tags` fields, less any that the type line already says."""
        already_said = type_line.casefold().split()
        tags = []
        for name in self._kind.layout.tags:
            for tag in self._take_tag_field(name):
                if tag.casefold() not in already_said:
                    tags.append(tag)
        return line(" · ".join(tags), ITALIC, NARROW_WORD)

    def _take_tag_field(self, name: str) -> list[str]:
        field = self._left.pop(name, None)
        if field is None:
            return []
        if field.spec.type != "boolean":
            tags = [value.words for value in field.values]
        elif self._entry.fields[name]:
            tags = [field.label]
        else:
            return []
        values = self._entry.values_of(name)
        for index, value in enumerate(values[: len(tags)]):
            tags[index] = self._bracketed(tags[index], f"{name}:{value}")
        tags[-1] = self._bracketed(tags[-1], name)
        return tags

    def _bracketed(self, tag: str, key: str) -> str:
        """The tag with the fields that `brackets` puts after it. "Range (Distance)" has its own brackets filled in."""
        details = []
        for name in self._kind.layout.brackets.get(key, ()):
            if name in self._left:
                details.append(self._left.pop(name).words)
        if not details:
            return tag
        return f"{_BRACKETS.sub('', tag)} ({', '.join(details)})"

    def take_above(self) -> tuple[Cell, ...]:
        """The fields that the notation places above the picture."""
        above = [field for field in self._left.values() if _is_above_picture(field)]
        cells = []
        for field in sorted(above, key=_rank_in_row):
            del self._left[field.name]
            cells.append(Cell(line(field.label, LABEL, EVERY_WORD), line(field.words, _style(field), EVERY_WORD)))
        return tuple(cells)

    def take_anchored(self) -> tuple[Badge, ...]:
        """A field that others are placed against, with those others, from top to bottom."""
        anchors = [row.anchor for row in _rows_of(self._game, self._kind) if row.anchor not in ("", PICTURE)]
        if not anchors:
            return ()
        badges = []
        for field in list(self._left.values()):
            row = field.row
            if row and anchors[0] in (row.anchor, row.entry.id) and _suits_badge(field):
                del self._left[field.name]
                badges.append(Badge(field.label, field.words, bold=row.bold, position=row.position))
        badges.sort(key=lambda badge: _BADGE_ORDER.get(badge.position, len(_BADGE_ORDER)))
        return tuple(badges)

    def take_badge(self) -> tuple[Badge, ...]:
        name = _badge_field(self._kind)
        if name not in self._left or not _suits_badge(self._left[name]):
            return ()
        field = self._left.pop(name)
        for unit in (field.spec.unit, field.spec.unit_one):
            if unit and field.words.endswith(f" {unit}"):
                return (Badge("", field.words.removesuffix(f" {unit}"), unit),)
        return (Badge(field.label, field.words),)

    def rest(self) -> list[Block]:
        """Boxed figures, then labelled lines: two to a row where there are many short ones."""
        stats = []
        labelled = []
        for field in self._left.values():
            if _is_stat(field):
                stats += _stats(field)
            else:
                labelled.append(field)
        blocks = [Block("stats", tuple(stats))] if stats else []
        are_many = len(labelled) > _MOST_STACKED_FIELDS
        for are_short, neighbours in groupby(labelled, _is_short):
            if are_many and are_short:
                blocks.append(Block("fields", tuple(map(_labelled, neighbours))))
                continue
            for field in neighbours:
                blocks += self._labelled_blocks(field)
        return blocks

    def _labelled_blocks(self, field: WrittenField) -> list[Block]:
        if field.spec.type != "markdown":
            return [Block("paragraph", _labelled(field), tight=True)]
        return headed(_label(field), self._text.field(field.name))


def has_picture_block(game: Game, kind: Kind) -> bool:
    """Whether anything is placed against the picture, which must then be there even without art."""
    return bool(kind.layout.text_defined_by) or any(row.anchor == PICTURE for row in _rows_of(game, kind))


def is_text_above_picture(game: Game, kind: Kind) -> bool:
    text_row = entry_at(game, kind.layout.text_defined_by)
    return text_row is not None and text_row.fields.get("position") == "above"


def _rows_of(game: Game, kind: Kind) -> list[NotationRow]:
    """The notation rows that define the kind's fields."""
    table = notation_of(game)
    if table is None:
        return []
    rows = [table.row_for(spec) for spec in kind.fields.values()]
    return [row for row in rows if row]


def _is_above_picture(field: WrittenField) -> bool:
    return field.row is not None and field.row.position == "above" and field.row.anchor == PICTURE


def _rank_in_row(field: WrittenField) -> int:
    """Its place among the fields that its notation row `holds`; one that is not listed comes last."""
    held = [slug(name) for name in field.row.holds] if field.row else []
    if slug(field.name) in held:
        return held.index(slug(field.name))
    return len(held)


def _badge_field(kind: Kind) -> str:
    """The name of the field that is shown large, or "" for none."""
    if kind.layout.badge is not None:
        return kind.layout.badge
    if "cost" in kind.fields:
        return "cost"
    for name, spec in kind.fields.items():
        if spec.type in NUMERIC_TYPES and not spec.hidden:
            return name
    return ""


def _suits_badge(field: WrittenField) -> bool:
    shown = field.words if field.spec.unit else f"{field.label} {field.words}"
    return len(shown) <= _BADGE_LENGTH and all(len(word) < LONG_WORD for word in shown.split())


def _is_short(field: WrittenField) -> bool:
    return field.spec.type != "markdown" and len(field.label + field.words) <= _LINE_LENGTH


def _is_stat(field: WrittenField) -> bool:
    if field.row is None or field.row.form not in (ABBREVIATION, ICONS):
        return False
    return all(len(label + figure) <= _STAT_LENGTH for label, figure in _stats(field))


def _stats(field: WrittenField) -> list[tuple[str, str]]:
    """The label and figure of each box. Icons have a box for each value, and no label."""
    if field.row and field.row.form == ICONS:
        return [("", value.words) for value in field.values]
    return [(field.label, field.words)]


def _labelled(field: WrittenField) -> Runs:
    return mark_words([_label(field), Run(field.words, _style(field))])


def _label(field: WrittenField) -> Run:
    return Run(f"{field.label}: " if field.label else "", LABEL)


def _style(field: WrittenField) -> str:
    if field.spec.type == "ref" or (field.row and field.row.bold):
        return BOLD
    return ""
