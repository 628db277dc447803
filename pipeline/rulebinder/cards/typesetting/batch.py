"""A batch of cards as the data that faces.typ reads, and Typst's notes on them as a report for each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebinder.cards.designs.boxes import CardBoxes, Node
from rulebinder.cards.designs.design import default_settings
from rulebinder.cards.designs.values import CardState
from rulebinder.cards.faces.blocks import FIRST_INLINE, Block, Run, is_right_to_left
from rulebinder.cards.faces.face import Face, as_json
from rulebinder.cards.faces.inlines import Inline
from rulebinder.cards.geometry import PrintSettings, read_size
from rulebinder.cards.typesetting.fitting import SMALLEST_TEXT, Outline

# What only the first of an entry's cards shows.
_NOT_CONTINUED = {"tags": (), "badges": (), "above": (), "art": "", "has_picture": False}
_NOT_FOR_TYPST = ("inlines", "boxes", "digest", "default_size", "is_round", "smallest_side")


@dataclass(frozen=True)
class SideToDraw:
    """A back, or the `part`th of an entry's `parts` cards with the share of its text that is `body`."""

    face: Face
    side: str = "front"
    body: Sequence[Block] = ()
    part: int = 1
    parts: int = 1
    splitting: bool = False
    size: float = SMALLEST_TEXT
    wordy: bool = False


@dataclass(slots=True)
class SideReport:
    """`fit` is what fit.typ says of the text, and is empty if a template never shows it."""

    fit: dict[str, Any] = field(default_factory=dict)
    broken_words: list[str] = field(default_factory=list)
    box_problems: list[dict[str, Any]] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)


def batch_json(sides: Sequence[SideToDraw], style: PrintSettings) -> str:
    """Each face numbers its own symbols, so they are numbered again for the whole batch."""
    numbers: dict[Inline, int] = {}
    cards = []
    for side in sides:
        renumbered = {}
        for own_number, inline in enumerate(side.face.inlines):
            renumbered[FIRST_INLINE + own_number] = FIRST_INLINE + numbers.setdefault(inline, len(numbers))
        card = as_json(_card(side, style))
        cards.append(card.translate(renumbered) if renumbered else card)
    box = default_settings() if any(side.face.boxes for side in sides) else {}
    return f'{{"inlines":{as_json(list(numbers))},"box":{as_json(box)},"cards":[{",".join(cards)}]}}'


def _card(side: SideToDraw, style: PrintSettings) -> dict[str, Any]:
    face = {key: value for key, value in vars(side.face).items() if key not in _NOT_FOR_TYPST}
    face["body"] = [vars(block) | {"rtl": is_right_to_left(block)} for block in side.body]
    # A right-to-left id would otherwise draw in the stamp's first digits.
    if not all(run.text.isascii() for run in side.face.id):
        face["id"] = (*side.face.id, Run("\N{LEFT-TO-RIGHT MARK}"))
    if side.part > 1:
        face |= _NOT_CONTINUED
    card = {key: value for key, value in vars(side).items() if key != "body"} | {"face": face, "font": ""}
    if side.face.boxes:
        design = _design(side.face.boxes, side, style)
        card |= {"design": design, "font": _font_of_rules(design["children"])}
    return card


def _design(boxes: CardBoxes, side: SideToDraw, style: PrintSettings) -> Node:
    state = CardState(
        blank=not side.face.body,
        continued=side.part > 1,
        crowded=side.wordy,
        low_ink=style.low_ink,
        landscape=style.size.width > style.size.height,
        part=f"{side.part} of {side.parts}" if side.parts > 1 else "",
        stamp=side.face.stamp,
    )
    drawn_for = read_size(boxes.design.size) if boxes.design.size else None
    return boxes.tree(state).root | {"drawn_for": drawn_for, "safe_zone": boxes.design.safe_zone}


def _font_of_rules(nodes: Iterable[Node]) -> str:
    for node in nodes:
        if node.get("show") == "rules":
            return str(node["font"])
        if node.get("has_rules"):
            return _font_of_rules(node["children"])
    return ""


def reports_from(notes: Iterable[dict[str, Any]]) -> list[SideReport]:
    """The notes come in the order of the pages, each of which starts with one that says `card`."""
    reports: list[SideReport] = []
    for note in notes:
        if "card" in note:
            reports.append(SideReport())
        elif "word" in note:
            reports[-1].broken_words.append(note["word"])
        elif "box" in note:
            reports[-1].box_problems.append(note)
        elif "outline" in note:
            reports[-1].outlines.append(tuple(note["outline"]))
        else:
            reports[-1].fit |= note
    return reports
