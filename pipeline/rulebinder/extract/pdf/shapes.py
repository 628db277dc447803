"""A page's drawings, reduced to what shows its structure: rules, shaded areas, outlines and bullets.

These tolerances are in points, because a rule's weight does not follow the size of the text.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from rulebinder.extract.pdf.geometry import Box, around, clusters, merged

THICKEST_RULE = 3.2
RULE_BREAK = 3.0
SAME_RULE = 1.2
STRAIGHT = 0.6
DOT_SIZES = (1.8, 9.0)
ROUNDNESS = 1.3
MOST_DOT_STEPS = 10
MOST_CORNERS = 24
# A page with more shapes of one sort than this is a picture, and only its largest ones can be structure.
MOST_SHAPES = 4000

Step = tuple[str, float, float]


@dataclass(frozen=True, slots=True)
class Shapes:
    """`across` and `down` are rules, with no thickness. `frames` are all closed shapes, filled or not."""

    across: list[Box]
    down: list[Box]
    shades: list[Box]
    frames: list[Box]
    dots: list[Box]
    pictures: list[Box]


@dataclass(slots=True)
class Sketch:
    """Collects shapes while a page is drawn."""

    strokes: list[Box] = field(default_factory=list)
    shades: list[Box] = field(default_factory=list)
    frames: list[Box] = field(default_factory=list)
    dots: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)

    def add_path(self, steps: list[Step], thickness: float | None, fill: str | None) -> None:
        """`thickness` is None if the path is not stroked, and `fill` if it is not filled."""
        parts = [part for part in _subpaths(steps) if 1 < len(part) <= MOST_CORNERS]
        boxes = [around(Box(x, y, x, y) for _, x, y in part) for part in parts]
        if fill is not None and len(boxes) == 2 and _is_ring(*boxes):
            parts, boxes, thickness, fill = parts[:1], boxes[:1], 0, None
        # The small parts of an icon are not bullets.
        is_icon = thickness != 0 and len(steps) > MOST_DOT_STEPS
        for part, box in zip(parts, boxes, strict=True):
            short, long = sorted((box.width, box.height))
            if DOT_SIZES[0] <= short and long <= min(DOT_SIZES[1], ROUNDNESS * short):
                self.dots += [] if is_icon else [box]
            else:
                self._add_part(part, box, thickness, fill)

    def _add_part(self, part: list[Step], box: Box, thickness: float | None, fill: str | None) -> None:
        short = min(box.width, box.height)
        if box.height < STRAIGHT and thickness and thickness > DOT_SIZES[1]:
            self.shades.append(box._replace(top=box.top - thickness / 2, bottom=box.bottom + thickness / 2))
        elif short <= THICKEST_RULE:
            self.strokes.append(box)
        else:
            sides = list(_straight_sides(part))
            if thickness is not None:
                self.strokes += sides
            if len(sides) >= 3:
                self.frames.append(box)
            if len(sides) >= 2 and fill not in (None, "white"):
                self.shades.append(box)

    def shapes(self, turn: Callable[[Box], Box]) -> Shapes:
        def kept(boxes: list[Box]) -> list[Box]:
            return sorted(map(turn, dict.fromkeys(boxes)), key=lambda box: -box.width - box.height)[:MOST_SHAPES]

        strokes = kept(self.strokes)
        across = _joined([box for box in strokes if box.width > box.height])
        down = _joined([_flipped(box) for box in strokes if box.width < box.height])
        others = map(kept, (self.shades, self.frames, self.dots, self.pictures))
        return Shapes(across, list(map(_flipped, down)), *others)


def _subpaths(steps: list[Step]) -> list[list[Step]]:
    parts: list[list[Step]] = []
    for step in steps:
        if step[0] == "m":
            parts.append([step])
        elif parts:
            parts[-1].append(("l", *parts[-1][0][1:]) if step[0] == "h" else step)
    return parts


def _is_ring(outer: Box, inner: Box) -> bool:
    """An outline, drawn by filling between two shapes."""
    return all(abs(first - second) <= THICKEST_RULE for first, second in zip(outer, inner, strict=True))


def _straight_sides(part: list[Step]) -> Iterator[Box]:
    for (_, x0, y0), (action, x1, y1) in pairwise(part):
        short, long = sorted((abs(x1 - x0), abs(y1 - y0)))
        if action == "l" and short < STRAIGHT < long:
            yield Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def _flipped(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def _joined(pieces: list[Box]) -> list[Box]:
    """Level pieces, joined end to end: tables are often ruled one cell at a time."""
    return [
        Box(left, level[0].y, right, level[0].y)
        for level in clusters(pieces, lambda box: (box.y, box.y), SAME_RULE)
        for left, right in merged((box.across for box in level), RULE_BREAK)
        if right - left > RULE_BREAK
    ]
