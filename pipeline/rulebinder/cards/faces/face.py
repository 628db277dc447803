"""What a card says, as the data that Typst draws. Nothing here depends on the card's size."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.blocks import BOLD, ITALIC, LABEL, NARROW_WORD, Block, Run, Runs, headed, line
from rulebinder.cards.faces.fields import Badge, Cell, Fields, has_picture_block
from rulebinder.cards.faces.looks import Look, declared_look, look_of
from rulebinder.cards.faces.markdown import markdown_blocks
from rulebinder.cards.faces.stamp import STAMP_LENGTH, face_digest
from rulebinder.model.files.decks import CardLook
from rulebinder.model.files.kinds import Kind
from rulebinder.model.game import Entry, Game
from rulebinder.model.text.display import group_of
from rulebinder.model.text.links import entry_at
from rulebinder.notation.table import notation_of
from rulebinder.notation.text import translate_text


@dataclass(frozen=True)
class Face:
    """`body` is fitted to the room that the rest leaves. `plain` holds the same facts for a designer's template."""

    plain: Mapping[str, Any]
    id: Runs = ()
    name: Runs = ()
    type: Runs = ()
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
    return json.dumps(value, default=vars, separators=(",", ":"), ensure_ascii=False)


def face_of(game: Game, entry: Entry, notation: str, assets: Assets) -> Face:
    kind = game.kinds[entry.kind]
    template = assets.template(entry.kind)
    fields = Fields(game, entry, notation)
    plain = _plain_facts(game, entry, fields) if template else {}

    # The order matters: a field goes to the first part of the card that takes it.
    group = group_of(game, entry) if fields.take_group() else ""
    type_line = _type_line(kind, group)
    tags = fields.take_tags(type_line)
    above = fields.take_above()
    badges = fields.take_anchored() or fields.take_badge()
    other_fields = [] if template else fields.rest()

    face = Face(
        plain=plain,
        id=line(entry.id),
        name=line(entry.name, BOLD, NARROW_WORD),
        type=line(type_line, BOLD, NARROW_WORD),
        notice=line(kind.notice, ITALIC),
        tags=tags,
        above=above,
        badges=badges,
        body=(*other_fields, *_text(game, entry, notation), *_reminders(game, entry, notation)),
        has_picture=has_picture_block(game, kind),
        text_first=_is_text_above_picture(game, kind),
        art=assets.art(entry),
        template=template.name if template else "",
    )
    declared = declared_look(game, entry)
    digest = face_digest(entry.kind, face, declared, template.digest if template else "")
    return replace(face, look=look_of(game, entry.kind, declared), stamp=digest[:STAMP_LENGTH], digest=digest)


def kind_face(game: Game, kind_id: str) -> Face:
    """What the backs of a kind's cards show."""
    kind = game.kinds[kind_id]
    look = look_of(game, kind_id, CardLook(colour=kind.colour, icon=kind.icon, border=kind.layout.border))
    return Face({"label": kind.label}, look=look, digest=kind_id)


def _plain_facts(game: Game, entry: Entry, fields: Fields) -> dict[str, Any]:
    return {
        "id": entry.id,
        "kind": entry.kind,
        "name": entry.name,
        "label": game.kinds[entry.kind].label,
        "group": group_of(game, entry),
        "fields": fields.plain(),
    }


def _is_text_above_picture(game: Game, kind: Kind) -> bool:
    text_row = entry_at(game, kind.layout.text_defined_by)
    return text_row is not None and text_row.fields.get("position") == "above"


def _text(game: Game, entry: Entry, notation: str, style: str = "") -> list[Block]:
    table = notation_of(game)
    text = entry.text
    # The table's own rows explain the terms, so they stay as they were typed.
    if table and table.kind != entry.kind:
        text = translate_text(game, text, notation)
    return markdown_blocks(game, text, style)


def _reminders(game: Game, entry: Entry, notation: str) -> list[Block]:
    """The text of the entries that the kind's `reminders` fields name, under a rule."""
    kind = game.kinds[entry.kind]
    named: list[Entry] = []
    for name in kind.layout.reminders:
        for value in entry.values_of(name):
            other = game.entry(kind.fields[name].kind or "", value)
            if other and other.text and other not in named:
                named.append(other)
    if not named:
        return []
    blocks = [Block("rule")]
    for other in named:
        heading = Run(f"{other.name}: ", LABEL + ITALIC)
        blocks += headed(heading, _text(game, other, notation, ITALIC))
    return blocks


def _type_line(kind: Kind, group: str) -> str:
    if not group:
        return kind.label
    if kind.label.casefold() in group.casefold() or kind.layout.groups:
        return group
    return f"{kind.label} · {group}"
