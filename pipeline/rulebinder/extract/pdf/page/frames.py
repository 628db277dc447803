"""The cards on a printed page, from their frames, their cutting lines or their coloured bands."""

from collections.abc import Iterator
from itertools import pairwise, product

from rulebinder.extract.pdf.drawing.shapes import Shapes
from rulebinder.extract.pdf.geometry import Box, clusters, distinct, overlap
from rulebinder.extract.pdf.tables.ruled import DOUBLE_RULE, Mesh
from rulebinder.extract.pdf.text.line import TextLine, box_of, words_in

# These lengths are in points. A card's sides run from a mini card's to those of a quarter of the paper.
SHORT_SIDES, LONG_SIDES = (100, 320), (140, 440)
# A lone frame, or a whole page, is a card only up to tarot size.
LONE_CARD = (230, 370)
# No card is more than twice as long as it is wide.
LONGEST_SHAPE = 2.0
# The cards of a deck agree in size to within the first figure, and those of a row in level to within the second.
SAME_FRAME, SAME_ROW = 4.0, 16.0
# Cards hold this share of a page's text, or all but a title and a page number.
LEAST_TEXT_SHARE, MOST_LINES_OUTSIDE = 0.75, 2
MOST_CARDS_ACROSS = 6
# A card has at most a title band, a picture and a text between its rules.
MOST_PANELS = 3
# With a crop mark for each edge and its bleed, no page of cards has more marks along one side.
MOST_MARKS = 40
# A taller shade is a card's background, not the band at its head.
TALLEST_BAND = 45


def find_card_frames(
    page: Box, lines: list[TextLine], shapes: Shapes, meshes: list[Mesh], earlier: list[Box]
) -> list[Box]:
    """Frames of one size that hold nearly all of the page's text, row by row.

    `earlier` are the cards of the page before, whose bands a last, short page has too few of to go by.
    """
    drawn = [*shapes.frames, *shapes.pictures, *(mesh.box for mesh in meshes if not _is_table(mesh)), page]
    outlined = [*_card_families(drawn), *map(_mesh_cells, meshes), _between_marks(shapes, lines)]
    again = [card for card in earlier if _has_band(card, shapes)]
    banded = [*_under_bands(shapes, page), again]
    for choices in (outlined, banded):
        fitting = []
        for frames in choices:
            filled = [frame for frame in frames if any(frame.holds(line.box) for line in lines)]
            if _are_cards(filled, lines):
                fitting.append(filled)
        if fitting:
            # A card's text panel is a frame too, but leaves its title out.
            return _row_by_row(max(fitting, key=lambda frames: len(_held_by(frames, lines))))
    return []


def _has_band(card: Box, shapes: Shapes) -> bool:
    return any(abs(shade.top - card.top) < 1 and card.holds(shade) for shade in shapes.shades)


def _held_by(frames: list[Box], lines: list[TextLine]) -> list[TextLine]:
    return [line for line in lines if any(frame.holds(line.box) for frame in frames)]


def _row_by_row(frames: list[Box]) -> list[Box]:
    ordered = []
    for row in clusters(frames, lambda frame: (frame.top, frame.top), SAME_ROW):
        ordered += sorted(row)
    return ordered


def _is_table(mesh: Mesh) -> bool:
    """A table alone on its page may be the size of a card, but a wall runs most of the way down its rows."""
    box = mesh.box
    walls = [rule for rule in mesh.down if box.left + DOUBLE_RULE < rule.x < box.right - DOUBLE_RULE]
    return len(mesh.ys) > MOST_PANELS and any(wall.height > box.height / 2 for wall in walls)


def _is_card_shaped(box: Box) -> bool:
    short, long = sorted((box.width, box.height))
    is_in_range = SHORT_SIDES[0] <= short <= SHORT_SIDES[1] and LONG_SIDES[0] <= long <= LONG_SIDES[1]
    return is_in_range and long <= LONGEST_SHAPE * short


def _are_cards(frames: list[Box], lines: list[TextLine]) -> bool:
    if not frames or not all(map(_is_card_shaped, frames)):
        return False
    faces = [_held_by([frame], lines) for frame in frames]
    for frame, face in zip(frames, faces, strict=True):
        if any(line.box.width > frame.width for line in face):
            return False
    held = _held_by(frames, lines)
    holds_nearly_all = len(lines) - len(held) <= MOST_LINES_OUTSIDE
    if len(frames) == 1:
        short, long = sorted((frames[0].width, frames[0].height))
        fills_page = holds_nearly_all and short <= LONE_CARD[0] and long <= LONE_CARD[1]
    else:
        fills_page = holds_nearly_all or _letter_count(held) >= LEAST_TEXT_SHARE * _letter_count(lines)
    titled = [face for face in faces if _has_two_styles(face)]
    are_backs = len(set(map(_texts, faces))) == 1
    return fills_page and (len(titled) >= len(frames) / 2 or are_backs)


def _letter_count(lines: list[TextLine]) -> int:
    return sum(len(line.text) for line in lines)


def _has_two_styles(lines: list[TextLine]) -> bool:
    return len({word.style for word in words_in(lines)}) > 1


def _texts(lines: list[TextLine]) -> tuple[str, ...]:
    return tuple(line.text for line in lines)


def _by_size(boxes: list[Box]) -> list[list[Box]]:
    """Families of boxes of one size, leaving out any that lies on another of its family."""
    families: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: -box.area):
        for family in families:
            if max(abs(family[0].width - box.width), abs(family[0].height - box.height)) <= SAME_FRAME:
                if not any(other.holds(box) for other in family):
                    family.append(box)
                break
        else:
            families.append([box])
    return families


def _card_families(boxes: list[Box]) -> list[list[Box]]:
    card_shaped = [box for box in boxes if _is_card_shaped(box)]
    return sorted(_by_size(card_shaped), key=lambda family: -len(family))


def _even_cuts(positions: list[float]) -> list[float]:
    """The finest division into equal parts of a card's size that has a line at every cut."""
    start, length = positions[0], positions[-1] - positions[0]
    for count in range(min(MOST_CARDS_ACROSS, int(length // SHORT_SIDES[0])), 0, -1):
        cuts = [start + length * step / count for step in range(count + 1)]
        if all(_is_near_one(cut, positions) for cut in cuts):
            return cuts
    return []


def _is_near_one(cut: float, positions: list[float]) -> bool:
    return any(abs(cut - position) <= SAME_FRAME for position in positions)


def _cells(xs: list[float], ys: list[float]) -> list[Box]:
    return [Box(left, top, right, bottom) for (top, bottom), (left, right) in product(pairwise(ys), pairwise(xs))]


def _mesh_cells(mesh: Mesh) -> list[Box]:
    cells = _cells(_even_cuts(mesh.xs), _even_cuts(mesh.ys))
    row_count = len({cell.top for cell in cells})
    # A table of many even rows divides evenly too.
    return cells if len(mesh.ys) - 1 <= MOST_PANELS * row_count else []


def _between_marks(shapes: Shapes, lines: list[TextLine]) -> list[Box]:
    """Cutting lines and crop marks reach beyond the text, on both sides of the paper."""
    if not lines:
        return []
    text = box_of(lines)
    xs = distinct((rule.x for rule in shapes.down if rule.top < text.top), DOUBLE_RULE)
    if not xs:
        return []
    ys = distinct((rule.y for rule in shapes.across if rule.left < min(text.left, xs[0]) - 1), DOUBLE_RULE)
    families = _card_families(_cells(xs[:MOST_MARKS], ys[:MOST_MARKS]))
    return families[0] if families else []


def _under_bands(shapes: Shapes, page: Box) -> Iterator[list[Box]]:
    """Cards with no frame, each headed by a band, in rows and columns."""
    bands = [box for box in shapes.shades if box.height < TALLEST_BAND and SHORT_SIDES[0] < box.width < SHORT_SIDES[1]]
    for family in _by_size(bands):
        tops = distinct((band.top for band in family), SAME_FRAME)
        pitches = [lower - upper for upper, lower in pairwise(tops)]
        if not pitches or max(pitches) - min(pitches) > SAME_FRAME:
            continue
        height = pitches[0]
        if len(family) >= 2 * len(tops) and overlap(page.down, (tops[-1], tops[-1] + height)) > 0:
            yield [band._replace(bottom=band.top + height - 1) for band in family]
