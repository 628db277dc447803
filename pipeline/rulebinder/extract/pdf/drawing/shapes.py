"""A page's drawings, reduced to what shows its structure: rules, shaded areas, outlines and bullets.

These tolerances are in points, because a rule's weight does not follow the size of the text.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from rulebinder.extract.pdf.drawing.style import colour_name
from rulebinder.extract.pdf.geometry import Box, clusters, merged

# A thicker bar is shading.
THICKEST_RULE = 3.2
# Pieces of one rule may have this much between their ends, and this much between their levels.
RULE_BREAK, SAME_RULE = 3.0, 1.2
# A side that strays less than this from level or upright is straight.
STRAIGHT = 0.6
# A drawn bullet is of about a small letter's size, nearly as wide as high, and simple.
SMALLEST_DOT, LARGEST_DOT = 1.8, 9.0
ROUNDNESS = 1.3
MOST_DOT_STEPS = 10
# A small shape this near to another one of up to this size is part of an icon. Bullets are a whole line apart.
ICON_GAP, LARGEST_ICON = 1.5, 24
# pdfplumber gives each part of an icon as a path of its own, and an icon has up to this many.
MOST_ICON_PARTS = 12
# A frame with rounded or notched corners has up to this many steps. Anything with more is a picture.
MOST_STEPS = 24
# A page with more shapes of one sort than this is a picture, and only its largest ones can be structure.
MOST_SHAPES = 4000


@dataclass(frozen=True, slots=True)
class Shapes:
    """`across` and `down` are rules, with no thickness. `frames` are all closed shapes, filled or not."""

    across: list[Box] = field(default_factory=list)
    down: list[Box] = field(default_factory=list)
    shades: list[Box] = field(default_factory=list)
    frames: list[Box] = field(default_factory=list)
    dots: list[Box] = field(default_factory=list)
    pictures: list[Box] = field(default_factory=list)


class _Path(NamedTuple):
    """`thickness` is None if the path is not stroked, and `fill` if it is not filled."""

    steps: list[tuple[Any, ...]]
    box: Box
    thickness: float | None
    fill: str | None


def find_shapes(objects: list[dict[str, Any]], turns: int) -> Shapes:
    """From pdfplumber's lines, rectangles, curves and images, in the order that they are drawn."""
    images = [drawn for drawn in objects if drawn["object_type"] == "image"]
    paths = _with_rings_as_outlines([_path_of(drawn) for drawn in objects if "path" in drawn])
    sketch = _Sketch()
    for at, path in enumerate(paths):
        neighbours = paths[max(0, at - MOST_ICON_PARTS) : at] + paths[at + 1 : at + 1 + MOST_ICON_PARTS]
        sketch.add(path, neighbours)

    def largest(boxes: list[Box]) -> list[Box]:
        turned = [box.turned(turns) for box in dict.fromkeys(boxes)]
        return sorted(turned, key=lambda box: -box.width - box.height)[:MOST_SHAPES]

    strokes = largest(sketch.strokes)
    across = joined_rules([box for box in strokes if box.width > box.height])
    down = joined_rules([_flipped(box) for box in strokes if box.width < box.height])
    return Shapes(
        across=across,
        down=[_flipped(rule) for rule in down],
        shades=largest(sketch.shades),
        frames=largest(sketch.frames),
        dots=largest(sketch.dots),
        pictures=largest([_box_of(image) for image in images]),
    )


def _box_of(drawn: dict[str, Any]) -> Box:
    return Box(drawn["x0"], drawn["top"], drawn["x1"], drawn["bottom"])


def _path_of(drawn: dict[str, Any]) -> _Path:
    thickness = drawn["linewidth"] if drawn["stroke"] else None
    fill = colour_name(drawn["non_stroking_color"]) if drawn["fill"] else None
    return _Path(drawn["path"], _box_of(drawn), thickness, fill)


def _with_rings_as_outlines(paths: list[_Path]) -> list[_Path]:
    """Browsers draw an outline by filling between two shapes."""
    kept: list[_Path] = []
    for path in paths:
        if kept and _is_ring(kept[-1], path):
            kept[-1] = kept[-1]._replace(thickness=0, fill=None)
        else:
            kept.append(path)
    return kept


def _is_ring(outer: _Path, inner: _Path) -> bool:
    if outer.fill is None or outer.fill != inner.fill or outer.box == inner.box:
        return False
    if min(outer.box.width, outer.box.height) <= THICKEST_RULE:
        return False
    return all(abs(first - second) <= THICKEST_RULE for first, second in zip(outer.box, inner.box, strict=True))


@dataclass(slots=True)
class _Sketch:
    strokes: list[Box] = field(default_factory=list)
    shades: list[Box] = field(default_factory=list)
    frames: list[Box] = field(default_factory=list)
    dots: list[Box] = field(default_factory=list)

    def add(self, path: _Path, neighbours: list[_Path]) -> None:
        if not 1 < len(path.steps) <= MOST_STEPS:
            return
        box = path.box
        short, long = sorted((box.width, box.height))
        if short >= SMALLEST_DOT and long <= min(LARGEST_DOT, ROUNDNESS * short):
            if not _is_part_of_icon(path, neighbours):
                self.dots.append(box)
        elif box.height < STRAIGHT and path.thickness and path.thickness > LARGEST_DOT:
            # A band that is drawn as one very thick line.
            self.shades.append(box._replace(top=box.top - path.thickness / 2, bottom=box.bottom + path.thickness / 2))
        elif short <= THICKEST_RULE:
            self.strokes.append(box)
        else:
            self._add_area(path)

    def _add_area(self, path: _Path) -> None:
        sides = list(_straight_sides(path))
        if path.thickness is not None:
            self.strokes += sides
        # A filled path need not draw its last side, and a band may have round ends.
        if len(sides) >= 3:
            self.frames.append(path.box)
        if len(sides) >= 2 and path.fill not in (None, "white"):
            self.shades.append(path.box)


def _is_part_of_icon(dot: _Path, neighbours: list[_Path]) -> bool:
    if len(dot.steps) > MOST_DOT_STEPS:
        return True
    surroundings = dot.box.grown(ICON_GAP)
    for other in neighbours:
        is_small = max(other.box.width, other.box.height) <= LARGEST_ICON
        if is_small and other.box != dot.box and other.box.touches(surroundings):
            return True
    return False


def _straight_sides(path: _Path) -> Iterator[Box]:
    """Each step is a letter and its points: `l` is a line to its point, and `h` a line back to the start."""
    start = path.steps[0][-1]
    steps = [("l", start) if step[0] == "h" else (step[0], step[-1]) for step in path.steps]
    for (_, (x0, y0)), (action, (x1, y1)) in pairwise(steps):
        short, long = sorted((abs(x1 - x0), abs(y1 - y0)))
        if action == "l" and short < STRAIGHT < long:
            yield Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def _flipped(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)


def joined_rules(pieces: list[Box]) -> list[Box]:
    """Level pieces, joined end to end: tables are often ruled or shaded one cell at a time."""
    rules = []
    for level in clusters(pieces, lambda box: (box.y, box.y), SAME_RULE):
        for left, right in merged((box.across for box in level), RULE_BREAK):
            if right - left > RULE_BREAK:
                rules.append(Box(left, level[0].y, right, level[0].y))
    return rules
