"""A batch of cards as the data that faces.typ reads, and Typst's notes on them as a report for each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulebinder.cards.designs.boxes import CardBoxes, FilledBox
from rulebinder.cards.designs.colours import colour_of, read_hex
from rulebinder.cards.designs.styles import Scene, Settings, style_of
from rulebinder.cards.designs.values import CardState
from rulebinder.cards.faces.assets import Assets
from rulebinder.cards.faces.blocks import FIRST_INLINE, Block, Run, is_right_to_left
from rulebinder.cards.faces.face import Face, as_json
from rulebinder.cards.faces.inlines import Inline
from rulebinder.cards.geometry import SMALLEST_TEXT, PrintSettings, Size, read_size
from rulebinder.model.phrases import Phrasebook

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


class Outline(NamedTuple):
    """Where one of a design's boxes came to be, in millimetres from the card's top left corner."""

    name: str
    x: float
    y: float
    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height


@dataclass(slots=True)
class SideReport:
    """`fit` is what fit.typ says of the text, and is empty if a template never shows it."""

    fit: dict[str, Any] = field(default_factory=dict)
    broken_words: list[str] = field(default_factory=list)
    box_problems: list[dict[str, Any]] = field(default_factory=list)
    covers: list[dict[str, Any]] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)


def which_part(phrasebook: Phrasebook, part: int, parts: int) -> str:
    """Empty for an entry that takes one card."""
    return phrasebook.phrase("{part} of {parts}", part=part, parts=parts) if parts > 1 else ""


class Batch:
    """Cards name their symbols and their boxes' styles by number, so that Typst has little to compare and remember."""

    def __init__(self, sides: Sequence[SideToDraw], printing: PrintSettings, assets: Assets) -> None:
        self._phrasebook = assets.game.phrasebook
        self._photos = assets.photos
        self._printing = printing
        self._inlines: dict[Inline, int] = {}
        self._styles: dict[tuple[Settings, Scene], int] = {}
        self._cards = [self._renumbered(as_json(self._card(side)), side.face) for side in sides]

    def files(self) -> dict[str, str]:
        return {
            "cards.json": f"[{','.join(self._cards)}]",
            "inlines.json": as_json(list(self._inlines)),
            "styles.json": as_json([style_of(settings, scene) for settings, scene in self._styles]),
        }

    def _renumbered(self, card: str, face: Face) -> str:
        """Each face numbers its own symbols from the start."""
        letters = {}
        for own_number, inline in enumerate(face.inlines):
            letters[FIRST_INLINE + own_number] = FIRST_INLINE + self._inlines.setdefault(inline, len(self._inlines))
        return card.translate(letters) if letters else card

    def _card(self, side: SideToDraw) -> dict[str, Any]:
        face = {key: value for key, value in vars(side.face).items() if key not in _NOT_FOR_TYPST}
        face["body"] = [vars(block) | {"rtl": is_right_to_left(block)} for block in side.body]
        # A right-to-left id would otherwise draw in the stamp's first digits.
        if not all(run.text.isascii() for run in side.face.id):
            face["id"] = (*side.face.id, Run("\N{LEFT-TO-RIGHT MARK}"))
        if side.part > 1:
            face |= _NOT_CONTINUED
        card = {key: value for key, value in vars(side).items() if key != "body"} | {"face": face, "font": ""}
        card["which_part"] = which_part(self._phrasebook, side.part, side.parts)
        return self._designed(side.face.boxes, side, card) if side.face.boxes else card

    def _designed(self, boxes: CardBoxes, side: SideToDraw, card: dict[str, Any]) -> dict[str, Any]:
        size = self._printing.size
        state = CardState(
            blank=not side.face.body,
            continued=side.part > 1,
            crowded=side.wordy,
            low_ink=self._printing.low_ink,
            landscape=size.width > size.height,
            part=card["which_part"],
            stamp=side.face.stamp,
        )
        tree = boxes.tree(state)
        assert side.face.look is not None
        colour = colour_of(tree.colour, read_hex(side.face.look.colour))
        scene = Scene(colour, _zoom(boxes.design.size, size), self._printing.low_ink)
        return {
            "boxes": self._nodes(tree.nodes, scene, card),
            "font": _font_of_rules(tree.nodes),
            "is_round": boxes.is_round,
            "safe_zone": boxes.design.safe_zone.of(min(size)),
        }

    def _nodes(self, nodes: Iterable[FilledBox], scene: Scene, card: dict[str, Any]) -> list[dict[str, Any]]:
        """A box that shows the rules, or a part of the standard face, is given the card as that face would be."""
        drawn = []
        for node in nodes:
            if scene.low_ink and node.settings.get("low_ink") == "hide" and not node.has_rules:
                continue
            style = self._styles.setdefault((tuple(node.settings.items()), scene), len(self._styles))
            data = {"name": node.name, "style": style, "has_rules": node.has_rules, **node.content}
            if "image" in data:
                photo = self._photos.get(data["image"])
                data["is_solid"] = photo is not None and not photo.has_transparency
                data["is_cut_out"] = photo is not None and photo.is_cut_out and node.settings.get("show") == "art"
            data["children"] = self._nodes(node.children, scene, card)
            if node.settings.get("show") not in (None, "art"):
                data["card"] = card
            drawn.append(data)
        return drawn


def _zoom(drawn_for: str, size: Size) -> float:
    """A design is scaled to fit a card of another size than it was drawn for, whichever way up either is."""
    if not drawn_for:
        return 1
    own = read_size(drawn_for)
    return min(min(size) / min(own), max(size) / max(own))


def _font_of_rules(nodes: Iterable[FilledBox]) -> str:
    for node in nodes:
        if node.settings.get("show") == "rules":
            return str(node.settings["font"])
        if node.has_rules:
            return _font_of_rules(node.children)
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
        elif "cover" in note:
            reports[-1].covers.append(note)
        elif "outline" in note:
            reports[-1].outlines.append(Outline(*note["outline"]))
        else:
            reports[-1].fit |= note
    return reports
