"""Where a PDF draws some pictures: how large, and what part of each is left in sight."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Matrix, Rectangle

# An object's number and generation.
ObjectId = tuple[int, int]

# A PDF draws every picture in this square, under a matrix that sizes and places it.
_UNIT_SQUARE = Rectangle(0, 0, 1, 1)
_PATH_BUILDERS = ("m", "l", "c", "v", "y", "re")
_PATH_PAINTERS = ("n", "f", "F", "f*", "S", "s", "B", "B*", "b", "b*")
_CLIPPERS = ("W", "W*")
_OPERATORS = " ".join(("q", "Q", "cm", "Do", *_PATH_BUILDERS, *_PATH_PAINTERS, *_CLIPPERS))


class Placement(NamedTuple):
    """`matrix` takes the unit square to the page, in points. `seen` is the part of that square that is not clipped."""

    picture: ObjectId
    matrix: Matrix
    seen: Rectangle


def placements_in(pdf: pikepdf.Pdf, pictures: Collection[ObjectId]) -> Iterator[Placement]:
    # What each object draws. A card that is placed many times is read once.
    drawn_by = {picture: [Placement(picture, Matrix(), _UNIT_SQUARE)] for picture in pictures}
    for page in pdf.pages:
        yield from _placements(page.obj, Matrix(), Rectangle(page.mediabox), drawn_by)


def _placements(
    owner: pikepdf.Object, matrix: Matrix, clip: Rectangle, drawn_by: dict[ObjectId, list[Placement]]
) -> Iterator[Placement]:
    """Follows the drawing commands of a page or form. A clipping path counts as the box around it."""
    if "/XObject" not in owner.get("/Resources", {}):
        return
    saved: list[tuple[Matrix, Rectangle]] = []
    path: list[tuple[str, Any]] = []
    for instruction in pikepdf.parse_content_stream(owner, _OPERATORS):
        operator, operands = str(instruction.operator), instruction.operands
        if operator in _PATH_BUILDERS:
            path.append((operator, operands))
        elif operator in _PATH_PAINTERS:
            path = []
        elif operator in _CLIPPERS and path:
            clip = _overlap(clip, matrix.transform(_box_around(path)))
        elif operator == "q":
            saved.append((matrix, clip))
        elif operator == "Q":
            matrix, clip = saved.pop()
        elif operator == "cm":
            matrix = Matrix(*map(float, operands)) @ matrix
        elif operator == "Do":
            inner = _drawn_by(owner.Resources.XObject[str(operands[0])], drawn_by)
            yield from _moved(inner, matrix, clip)


def _drawn_by(target: pikepdf.Object, drawn_by: dict[ObjectId, list[Placement]]) -> list[Placement]:
    if target.objgen not in drawn_by:
        drawn_by[target.objgen] = []
        if target.Subtype == "/Form":
            matrix = Matrix(*map(float, target.get("/Matrix", ())))
            clip = matrix.transform(Rectangle(*map(float, target.BBox)))
            drawn_by[target.objgen] = list(_placements(target, matrix, clip, drawn_by))
    return drawn_by[target.objgen]


def _moved(placements: list[Placement], matrix: Matrix, clip: Rectangle) -> Iterator[Placement]:
    for placement in placements:
        moved = placement.matrix @ matrix
        inverse = _inverse(moved)
        if inverse is not None:
            seen = _overlap(placement.seen, inverse.transform(clip))
            if seen.width > 0 and seen.height > 0:
                yield Placement(placement.picture, moved, seen)


def _inverse(matrix: Matrix) -> Matrix | None:
    """None for a matrix that flattens everything. `Matrix.inverse` gives a wrong translation in pikepdf 9."""
    a, b, c, d, e, f = matrix.shorthand
    area = a * d - b * c
    if not area:
        return None
    return Matrix(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)


def _box_around(path: list[tuple[str, Any]]) -> Rectangle:
    """A curve lies within its control points, so those will do."""
    xs: list[float] = []
    ys: list[float] = []
    for operator, operands in path:
        numbers = [float(operand) for operand in operands]
        if operator == "re":
            x, y, width, height = numbers
            numbers = [x, y, x + width, y + height]
        xs += numbers[0::2]
        ys += numbers[1::2]
    return Rectangle(min(xs), min(ys), max(xs), max(ys))


def _overlap(one: Rectangle, other: Rectangle) -> Rectangle:
    """It has no width or no height where they do not meet."""
    left, bottom = max(one.llx, other.llx), max(one.lly, other.lly)
    right, top = min(one.urx, other.urx), min(one.ury, other.ury)
    return Rectangle(left, bottom, max(left, right), max(bottom, top))
