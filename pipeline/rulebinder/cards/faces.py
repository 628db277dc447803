"""What a card says, as the data that Typst draws. Nothing here depends on the card's size."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, replace
from itertools import groupby
from typing import Any, NamedTuple

from rulebinder.cards.assets import Assets
from rulebinder.cards.blocks import BOLD, LABEL, Block, Run, Runs, line, mark_words, markdown_blocks
from rulebinder.cards.looks import Look, declared_look, look_of
from rulebinder.cards.placement import PICTURE, Placement, defining_entry, placement_of
from rulebinder.model.decks import CardLook
from rulebinder.model.display import ShownField, group_of, shown_fields
from rulebinder.model.game import Entry, Game
from rulebinder.model.kinds import Kind

STAMP_LENGTH = 5
# In letters: the most that suits a badge, a boxed figure, and half a line.
_BADGE_LENGTH = 24
_STAT_LENGTH = 12
_HALF_LINE = 21
_MOST_STACKED_FIELDS = 3
_NARROW_WORD = 6
_NUMERIC = ("amount", "integer", "number")


class Cell(NamedTuple):
    """A field, ready to print."""

    label: Runs
    value: Runs


class Badge(NamedTuple):
    """A figure printed large, between small words."""

    before: str
    figure: str
    after: str
    bold: bool = True
    position: str = ""


@dataclass(frozen=True, slots=True)
class Face:
    """`body` is fitted to the room that the rest leaves. `plain` holds the same facts for a designer's template."""

    type: Runs
    plain: Mapping[str, Any]
    id: Runs = ()
    name: Runs = ()
    notice: Runs = ()
    tags: Runs = ()
    badges: tuple[Badge, ...] = ()
    above: tuple[Cell, ...] = ()
    body: tuple[Block, ...] = ()
    has_picture: bool = False
    text_first: bool = False
    art: str = ""
    template: str = ""
    look: Look | None = None
    stamp: str = ""
    digest: str = ""


def as_json(value: Any) -> str:
    def as_mapping(item: Any) -> dict[str, Any]:
        return {field.name: getattr(item, field.name) for field in fields(item)}

    return json.dumps(value, default=as_mapping, separators=(",", ":"), ensure_ascii=False)


def face_of(game: Game, entry: Entry, notation: str, assets: Assets) -> Face:
    kind = game.kinds[entry.kind]
    places = {name: placement_of(game, name, spec, notation) for name, spec in kind.fields.items()}
    shown = {field.name: field for field in shown_fields(game, entry) if not field.spec.hidden}
    group = group_of(game, entry) if kind.group_by in shown else ""
    type_line = _type_line(kind, group)
    template = assets.template(entry.kind)
    text_row = defining_entry(game, kind.layout.text_defined_by)
    text = markdown_blocks(game, entry.text)
    plain = {"id": entry.id, "kind": entry.kind, "name": entry.name, "label": kind.label, "group": group}
    plain_fields = {name: {"label": places[name].label, "value": field.words} for name, field in shown.items()}
    # Each step takes the fields that it prints out of `shown`, and what is left goes above the text.
    if group and len(shown[kind.group_by].values) == 1:
        del shown[kind.group_by]
    face = Face(
        id=line(entry.id),
        name=line(entry.name, shortest=_NARROW_WORD),
        type=line(type_line),
        notice=line(kind.notice),
        tags=_take_tags(kind, shown, type_line),
        above=_take_above(shown, places),
        badges=_take_anchored(shown, places) or _take_badge(kind, shown, places),
        body=(*(() if template else _field_blocks(game, entry, shown, places)), *text),
        has_picture=any(place.anchor == PICTURE for place in places.values()) or text_row is not None,
        text_first=text_row is not None and text_row.fields.get("position") == "above",
        art=assets.art(entry),
        template=template.name if template else "",
        plain=plain | {"fields": plain_fields if template else {}},
    )
    declared = declared_look(game, entry)
    content = as_json([face, declared.model_dump(), template.digest if template else ""])
    digest = hashlib.sha256(content.encode()).hexdigest()
    return replace(face, look=look_of(game, entry.kind, declared), stamp=digest[:STAMP_LENGTH], digest=digest)


def kind_face(game: Game, kind_id: str) -> Face:
    """What the backs of a kind's cards show."""
    kind = game.kinds[kind_id]
    look = look_of(game, kind_id, CardLook(colour=kind.colour, icon=kind.icon, border=kind.layout.border))
    return Face(line(kind.label), {"label": kind.label}, look=look, digest=kind_id)


def _type_line(kind: Kind, group: str) -> str:
    if kind.label.casefold() in group.casefold() or (group and kind.layout.groups):
        return group
    return f"{kind.label} · {group}" if group else kind.label


def _take_tags(kind: Kind, shown: dict[str, ShownField], type_line: str) -> Runs:
    tags = []
    for name in kind.layout.tags:
        if field := shown.pop(name, None):
            details = [shown.pop(other).words for other in kind.layout.brackets.get(name, ()) if other in shown]
            if field.spec.type == "boolean":
                words = [field.spec.label] if field.words == "Yes" else []
            else:
                words = [value.words for value in field.values]
            if details and words:
                words[-1] += f" ({', '.join(details)})"
            tags += [tag for tag in words if tag.casefold() not in type_line.casefold().split()]
    return line(" · ".join(tags))


def _take_above(shown: dict[str, ShownField], places: Mapping[str, Placement]) -> tuple[Cell, ...]:
    names = [name for name in shown if (places[name].anchor, places[name].position) == (PICTURE, "above")]
    return tuple(
        _cell(shown.pop(name), places[name], shortest=1) for name in sorted(names, key=lambda name: places[name].rank)
    )


def _take_anchored(shown: dict[str, ShownField], places: Mapping[str, Placement]) -> tuple[Badge, ...]:
    """A field that others are placed against, with those others, from top to bottom."""
    anchor = next((place.anchor for place in places.values() if place.anchor in places), None)
    names = [
        name for name in shown if anchor in (name, places[name].anchor) and _suits_badge(shown[name], places[name])
    ]
    names.sort(key=lambda name: 0 if name == anchor else -1 if places[name].position == "above" else 1)
    return tuple(
        Badge(places[name].label, shown.pop(name).words, "", places[name].bold, places[name].position or "anchor")
        for name in names
    )


def _take_badge(kind: Kind, shown: dict[str, ShownField], places: Mapping[str, Placement]) -> tuple[Badge, ...]:
    name = kind.layout.badge
    if name is None:
        numbers = (name for name, spec in kind.fields.items() if spec.type in _NUMERIC and not spec.hidden)
        name = "cost" if "cost" in kind.fields else next(numbers, "")
    if name not in shown or not _suits_badge(shown[name], places[name]):
        return ()
    field = shown.pop(name)
    for unit in (field.spec.unit, field.spec.unit_one):
        if unit and field.words.endswith(f" {unit}"):
            return (Badge("", field.words.removesuffix(f" {unit}"), unit),)
    return (Badge(places[name].label, field.words, ""),)


def _suits_badge(field: ShownField, place: Placement) -> bool:
    return len(field.words) + (0 if field.spec.unit else len(place.label)) <= _BADGE_LENGTH


def _field_blocks(
    game: Game, entry: Entry, shown: Mapping[str, ShownField], places: Mapping[str, Placement]
) -> Iterator[Block]:
    stats = [
        name
        for name, field in shown.items()
        if places[name].form in ("abbreviation", "icons") and len(places[name].label + field.words) <= _STAT_LENGTH
    ]
    if stats:
        yield Block("stats", tuple(stat for name in stats for stat in _stats(shown[name], places[name])))
    rest = [field for name, field in shown.items() if name not in stats]
    crowded = len(rest) > _MOST_STACKED_FIELDS
    for short, same in groupby(rest, lambda field: crowded and len(field.spec.label + field.words) <= _HALF_LINE):
        run = list(same)
        if short and len(run) > 1:
            yield Block("fields", tuple(_cell(field, places[field.name], _NARROW_WORD) for field in run))
        else:
            for field in run:
                yield from _labelled_blocks(game, entry, field, places[field.name])


def _stats(field: ShownField, place: Placement) -> list[tuple[str, str]]:
    return [("", value.words) for value in field.values] if place.form == "icons" else [(place.label, field.words)]


def _labelled_blocks(game: Game, entry: Entry, field: ShownField, place: Placement) -> list[Block]:
    label = Run(f"{place.label}: " if place.label else "", LABEL)
    if field.spec.type != "markdown":
        return [Block("paragraph", mark_words([label, Run(field.words, _style(field, place))]), tight=True)]
    blocks = markdown_blocks(game, "\n\n".join(entry.values_of(field.name)))
    if blocks and blocks[0].type == "paragraph" and not blocks[0].indent:
        return [replace(blocks[0], items=(*mark_words([label]), *blocks[0].items)), *blocks[1:]]
    return [Block("paragraph", mark_words([label])), *blocks]


def _cell(field: ShownField, place: Placement, shortest: int) -> Cell:
    return Cell(line(place.label, LABEL, shortest), line(field.words, _style(field, place), shortest))


def _style(field: ShownField, place: Placement) -> str:
    return BOLD if place.bold or field.spec.type == "ref" else ""
