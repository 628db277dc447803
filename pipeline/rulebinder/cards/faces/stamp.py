"""The stamp at the foot of a card: the start of a digest of what the card shows.

People have printed these stamps, so this definition is frozen. It names each thing that it hashes, and a change to a
class elsewhere does not reach it. Whatever else comes to change a face goes in `extras`, which count only when they
are not empty, so a card that uses none of them keeps its stamp.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rulebinder.cards.faces.assets import STAND_IN_SUFFIX
from rulebinder.cards.faces.blocks import Block, Run
from rulebinder.model.files.decks import CardLook

if TYPE_CHECKING:
    from rulebinder.cards.faces.face import Face

STAMP_LENGTH = 5


def face_digest(
    kind_id: str, face: "Face", declared: CardLook, template_digest: str, extras: Mapping[str, Any] | None = None
) -> str:
    """`declared` leaves out a default look, which moves when another kind is added before this one."""
    look = {"colour": declared.colour, "icon": declared.icon, "border": declared.border}
    content: list[Any] = [kind_id, _face(face), look, template_digest]
    used = {name: value for name, value in sorted((extras or {}).items()) if value}
    if used:
        content.append(used)
    return _digest(content)


def sized_digest(digest: str, size: tuple[float, float]) -> str:
    """For a card whose game gives it another size than its design's own."""
    width, height = size
    return _digest([digest, f"{width:.2f}x{height:.2f}"])


def _digest(content: list[Any]) -> str:
    text = json.dumps(content, default=vars, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _face(face: "Face") -> dict[str, Any]:
    """The order of the keys is part of the definition, and so are the three that are always blank."""
    return {
        "plain": face.plain,
        "id": _runs(face.id),
        "name": _runs(face.name),
        "type": _runs(face.type),
        "notice": _runs(face.notice),
        "tags": _runs(face.tags),
        "badges": [[badge.before, badge.figure, badge.after, badge.bold, badge.position] for badge in face.badges],
        "above": [[_runs(cell.label), _runs(cell.value)] for cell in face.above],
        "body": [_block(block) for block in face.body],
        "has_picture": face.has_picture,
        "text_first": face.text_first,
        "art": face.art.removesuffix(STAND_IN_SUFFIX),
        "template": face.template,
        "look": None,
        "stamp": "",
        "digest": "",
    }


def _block(block: Block) -> dict[str, Any]:
    return {
        "type": block.type,
        "items": _items(block),
        "indent": block.indent,
        "marker": block.marker,
        "header": _cells(block.header),
        "tight": block.tight,
    }


def _items(block: Block) -> list[Any]:
    if block.type == "paragraph":
        return _runs(block.items)
    if block.type == "fields":
        return _cells(block.items)
    if block.type == "table":
        return [_cells(row) for row in block.items]
    return list(block.items)


def _cells(cells: Iterable[Iterable[Run]]) -> list[Any]:
    return [_runs(cell) for cell in cells]


def _runs(runs: Iterable[Run]) -> list[list[str]]:
    return [[run.text, run.style, run.word] for run in runs]
