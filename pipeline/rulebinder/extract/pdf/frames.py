"""Stage 3: the cards on a sheet, from their frames, their cutting lines or their coloured bands."""

from collections.abc import Iterator
from itertools import pairwise, product

from rulebinder.extract.pdf.geometry import Box, clusters, distinct, overlap
from rulebinder.extract.pdf.lines import TextLine
from rulebinder.extract.pdf.ruled import DOUBLE_RULE, Mesh
from rulebinder.extract.pdf.shapes import Shapes

# In points: from a mini card to a quarter of a sheet.
SHORT_SIDES, LONG_SIDES = (100, 320), (140, 440)
# A lone frame, or a whole page, is a card only up to tarot size.
LONE_CARD = (230, 370)
LONGEST_SHAPE = 2.0
SAME_FRAME = 4.0
LEAST_TEXT_SHARE = 0.75
MOST_CARDS_ACROSS = 6
TALLEST_BAND = 45


def find_card_frames(
    page: Box, lines: list[TextLine], shapes: Shapes, meshes: list[Mesh], earlier: list[Box]
) -> list[Box]:
    """Frames of one size that hold nearly all of the page's text, row by row.

    `earlier` are the cards of the page before, whose bands a last, short sheet has too few of to go by.
    """
    drawn = [*shapes.frames, *shapes.pictures, *(mesh.box for mesh in meshes if not _is_table(mesh)), page]
    outlined = [*_families(drawn), *map(_mesh_cells, meshes), _between_marks(shapes, lines)]
    again = [card for card in earlier if any(abs(box.top - card.top) < 1 and card.holds(box) for box in shapes.shades)]
    for choices in (outlined, [*_under_bands(shapes, page), again]):
        filled = ([f for f in frames if any(f.holds(line.box) for line in lines)] for frames in choices)
        if fitting := [frames for frames in filled if _are_cards(frames, lines)]:
            # A card's text panel is a frame too, but leaves its title out.
            best = max(fitting, key=lambda frames: sum(any(f.holds(line.box) for f in frames) for line in lines))
            rows = clusters(best, lambda frame: (frame.top, frame.top), 4 * SAME_FRAME)
            return [frame for row in rows for frame in sorted(row)]
    return []


def _is_table(mesh: Mesh) -> bool:
    """A table alone on its page may be the size of a card, but a wall runs most of the way down its rows."""
    box = mesh.box
    walls = (rule for rule in mesh.down if box.left + DOUBLE_RULE < rule.x < box.right - DOUBLE_RULE)
    return len(mesh.ys) > 3 and any(wall.height > box.height / 2 for wall in walls)


def _is_card_shaped(box: Box) -> bool:
    short, long = sorted((box.width, box.height))
    return SHORT_SIDES[0] <= short <= SHORT_SIDES[1] and LONG_SIDES[0] <= long <= min(
        LONG_SIDES[1], LONGEST_SHAPE * short
    )


def _are_cards(frames: list[Box], lines: list[TextLine]) -> bool:
    if not frames or not all(map(_is_card_shaped, frames)):
        return False
    held = [[line for line in lines if frame.holds(line.box)] for frame in frames]
    share = sum(len(line.text) for inside in held for line in inside) / sum(len(line.text) for line in lines)
    if any(line.box.width > frame.width for frame, inside in zip(frames, held, strict=True) for line in inside):
        return False
    if len(frames) == 1:
        short, long = sorted((frames[0].width, frames[0].height))
        is_fit = short <= LONE_CARD[0] and long <= LONE_CARD[1] and len(lines) - len(held[0]) <= 2
    else:
        is_fit = share >= LEAST_TEXT_SHARE or len(lines) - sum(map(len, held)) <= 2
    titled = sum(len({word.style for line in inside for word in line.words}) > 1 for inside in held)
    return is_fit and (titled >= len(frames) / 2 or len({tuple(line.text for line in inside) for inside in held}) == 1)


def _alike(boxes: list[Box]) -> list[list[Box]]:
    """Boxes sorted by their size, leaving out any that lies on another of the same size."""
    families: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: -box.width * box.height):
        for family in families:
            if max(abs(family[0].width - box.width), abs(family[0].height - box.height)) <= SAME_FRAME:
                if not any(other.holds(box) for other in family):
                    family.append(box)
                break
        else:
            families.append([box])
    return families


def _families(boxes: list[Box]) -> list[list[Box]]:
    return sorted(_alike(list(filter(_is_card_shaped, boxes))), key=lambda family: -len(family))


def _even_cuts(positions: list[float], shortest: float) -> list[float]:
    """The finest division into equal parts that has a line at every cut."""
    start, length = positions[0], positions[-1] - positions[0]
    for count in range(min(MOST_CARDS_ACROSS, int(length // shortest)), 0, -1):
        cuts = [start + length * step / count for step in range(count + 1)]
        if all(any(abs(cut - at) <= SAME_FRAME for at in positions) for cut in cuts):
            return cuts
    return []


def _cells(xs: list[float], ys: list[float]) -> list[Box]:
    return [Box(left, top, right, bottom) for (top, bottom), (left, right) in product(pairwise(ys), pairwise(xs))]


def _mesh_cells(mesh: Mesh) -> list[Box]:
    xs, ys = mesh.xs, mesh.ys
    cells = _cells(_even_cuts(xs, SHORT_SIDES[0]), _even_cuts(ys, SHORT_SIDES[0]))
    # A table of many even rows divides evenly too.
    return cells if len(ys) <= 3 * len({cell.top for cell in cells}) + 1 else []


def _between_marks(shapes: Shapes, lines: list[TextLine]) -> list[Box]:
    """Cutting lines and crop marks reach beyond the text, on both sides of the sheet."""
    if not lines:
        return []
    top, left = min(line.box.top for line in lines), min(line.box.left for line in lines)
    xs = distinct((rule.x for rule in shapes.down if rule.top < top), DOUBLE_RULE)
    ys = distinct((rule.y for rule in shapes.across if xs and rule.left < min(left, xs[0]) - 1), DOUBLE_RULE)
    return next(iter(_families(_cells(xs[:40], ys[:40]))), [])


def _under_bands(shapes: Shapes, page: Box) -> Iterator[list[Box]]:
    """Cards with no frame, each headed by a band, in rows and columns."""
    bands = [box for box in shapes.shades if box.height < TALLEST_BAND and SHORT_SIDES[0] < box.width < SHORT_SIDES[1]]
    for family in _alike(bands):
        tops = distinct((band.top for band in family), SAME_FRAME)
        pitches = [lower - upper for upper, lower in pairwise(tops)]
        is_regular = bool(pitches) and max(pitches) - min(pitches) <= SAME_FRAME
        if is_regular and len(family) >= 2 * len(tops) and overlap(page.down, (tops[-1], tops[-1] + pitches[0])) > 0:
            yield [band._replace(bottom=band.top + pitches[0] - 1) for band in family]
