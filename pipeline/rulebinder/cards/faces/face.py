"""What a card says, as the data that Typst draws. Nothing here depends on the card's size."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.cards.designs.applied import AppliedDesign, apply_design
from rulebinder.cards.designs.boxes import CardBoxes
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.blocks import BOLD, ITALIC, LABEL, NARROW_WORD, Block, Run, Runs, headed, line
from rulebinder.cards.faces.fields import Badge, Cell, Fields, has_picture_block, is_text_above_picture
from rulebinder.cards.faces.inlines import Inline, Inlines
from rulebinder.cards.faces.looks import Look, declared_look, look_of
from rulebinder.cards.faces.markdown import CardText
from rulebinder.cards.faces.stamp import STAMP_LENGTH, face_digest
from rulebinder.model.files.decks import CardLook
from rulebinder.model.files.kinds import Kind
from rulebinder.model.game import Entry, Game
from rulebinder.model.origins import notice_of
from rulebinder.model.text.display import group_of

# In millimetres: the shortest side that has room for rules, and for only a few words.
SMALLEST_CARD = 35.0
SMALLEST_TOKEN = 15.0


@dataclass(frozen=True)
class Face:
    """`body` is fitted to the room that the rest leaves.

    It is drawn by `boxes` if it has a design, by `template` from the facts in `plain`, or else as the standard face.
    `inlines` are what the private-use characters in its words stand for.
    """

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
    has_stamp: bool = True
    inlines: tuple[Inline, ...] = ()
    boxes: CardBoxes | None = None
    default_size: str = ""
    is_round: bool = False
    smallest_side: float = SMALLEST_CARD


def as_json(value: Any) -> str:
    return json.dumps(value, default=vars, separators=(",", ":"), ensure_ascii=False)


def face_of(game: Game, entry: Entry, notation: str, assets: Assets) -> Face:
    kind = game.kinds[entry.kind]
    text = CardText(game, entry, notation, Inlines(assets, entry))
    template = assets.template(entry.kind)
    design = None if template else apply_design(text, assets)
    fields = Fields(text, design.shown if design else ())
    declared = declared_look(game, entry)

    plain = _plain_facts(text, fields) if template else {}
    art = assets.art(entry)
    # The order matters: a field goes to the first part of the card that takes it.
    head = _head(text, fields, design)
    flavour = fields.take_flavour(design.flavour) if design else []
    other_fields = [] if template else fields.rest()
    rules = [*text.rules(), *_reminders(text)]
    face = Face(
        plain=plain,
        id=line(entry.id),
        name=line(entry.name, BOLD, NARROW_WORD),
        notice=line(notice_of(game, entry), ITALIC),
        body=(*other_fields, *rules),
        has_picture=has_picture_block(game, kind),
        text_first=is_text_above_picture(game, kind),
        art=art,
        template=template.name if template else "",
        has_stamp=kind.layout.stamp,
        **head,
    )
    if design:
        face = _with_design(face, design, flavour)
        declared = declared.model_copy(update={"colour": design.colour})

    extras = {"inlines": text.inlines.used, "design": design and design.trees, "unstamped": not kind.layout.stamp}
    digest = face_digest(entry.kind, face, declared, template.digest if template else "", extras)
    # This line is no part of the stamp, since cards were printed with their words and without it.
    if face.body and other_fields and rules and rules[0].type != "rule" and fields.ends_in_prose():
        face = replace(face, body=(*other_fields, Block("rule"), *face.body[len(other_fields) :]))
    look = look_of(game, entry.kind, declared)
    return replace(face, look=look, inlines=text.inlines.used, stamp=digest[:STAMP_LENGTH], digest=digest)


def kind_face(game: Game, kind_id: str) -> Face:
    """What the standard backs of a kind's cards show."""
    kind = game.kinds[kind_id]
    look = look_of(game, kind_id, CardLook(colour=kind.colour, icon=kind.icon, border=kind.layout.border))
    return Face({"label": kind.label}, look=look, digest=kind_id)


def _head(text: CardText, fields: Fields, design: AppliedDesign | None) -> dict[str, Any]:
    """The parts of a Face in the two rows under the standard face's name, of which a design may have either."""
    head: dict[str, Any] = {}
    has_type_row = design is None or "type-row" in design.parts
    if has_type_row:
        group = text.inlines.mark(group_of(text.game, text.entry)) if fields.take_group() else ""
        type_line = _type_line(text.game.kinds[text.entry.kind], group)
        head["type"] = line(type_line, BOLD, NARROW_WORD)
        head["tags"] = fields.take_tags(type_line)
    if design is None or "attribute-row" in design.parts:
        head["above"] = fields.take_above()
    if has_type_row:
        head["badges"] = fields.take_anchored() or fields.take_badge()
    return head


def _with_design(face: Face, design: AppliedDesign, flavour: list[Block]) -> Face:
    face = replace(face, boxes=design.boxes, default_size=design.boxes.design.size, is_round=design.boxes.is_round)
    if "rules" not in design.parts:
        return replace(face, body=(), smallest_side=SMALLEST_TOKEN)
    divider = [Block("rule")] if face.body and flavour else []
    return replace(face, body=(*face.body, *divider, *flavour))


def _plain_facts(text: CardText, fields: Fields) -> dict[str, Any]:
    game, entry = text.game, text.entry
    facts = {
        "id": entry.id,
        "kind": entry.kind,
        "name": entry.name,
        "label": game.kinds[entry.kind].label,
        "group": text.inlines.mark(group_of(game, entry)),
        "fields": fields.plain(),
    }
    if game.config.symbols:
        facts["symbols"] = {name: text.inlines.mark(f"{{{name}}}") for name in game.config.symbols}
    return facts


def _reminders(text: CardText) -> list[Block]:
    """The text of the entries that the kind's `reminders` fields name, under a rule."""
    kind = text.game.kinds[text.entry.kind]
    named: list[Entry] = []
    for name in kind.layout.reminders:
        for value in text.entry.values_of(name):
            other = text.game.entry(kind.fields[name].kind or "", value)
            if other and other.text and other not in named:
                named.append(other)
    if not named:
        return []
    blocks = [Block("rule")]
    for other in named:
        heading = Run(f"{other.name}: ", LABEL + ITALIC)
        blocks += headed(heading, text.of_another(other).rules(ITALIC))
    return blocks


def _type_line(kind: Kind, group: str) -> str:
    if not group:
        return kind.label
    if kind.label.casefold() in group.casefold() or kind.layout.groups:
        return group
    return f"{kind.label} · {group}"
