"""Typeset cards and ruled lines placed on the pages of a PDF. Typst could do this, but in far more memory."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pikepdf
from pikepdf import Name

from rulebinder.cards.geometry import POINTS_PER_MM, Point, Size
from rulebinder.cards.output.marks import Segment
from rulebinder.cards.typesetting.project import CardSide, TypstProject

# A width of 0.3 points and a dark grey; and then dashes and gaps of 3 points.
_MARK_STYLE = "0.3 w 0.2 G"
_FOLD_STYLE = "[3 3] 0 d"
_HALO_STYLE = "1.1 w 1 G"


class PlacedSide(NamedTuple):
    side: CardSide
    corner: Point
    is_inverted: bool = False


@dataclass(frozen=True, slots=True)
class PageDrawing:
    """What one page shows. Lengths are millimetres, from its top left corner.

    `has_halo` puts a white line under each mark, so that it shows on a card that is dark to its edge.
    """

    sides: Sequence[PlacedSide]
    marks: tuple[Segment, ...] = ()
    fold: Segment | None = None
    has_halo: bool = False


def draw_pages(document: pikepdf.Pdf, drawings: Sequence[PageDrawing], project: TypstProject) -> None:
    """Each goes under what its page already shows. A side is held once, however often it is placed."""
    sides = []
    for drawing in drawings:
        sides += [placed.side for placed in drawing.sides]
    forms = _forms(document, sides, project)
    for page, drawing in zip(document.pages, drawings, strict=True):
        height = float(page.mediabox[3])
        named = {}
        commands = []
        for slot, placed in enumerate(drawing.sides):
            name = f"/Card{slot}"
            named[name] = forms[placed.side]
            commands.append(f"q {_matrix(placed, forms[placed.side], height)} cm {name} Do Q")
        commands.append("q")
        if drawing.has_halo:
            commands += [_HALO_STYLE, *_lines(drawing.marks, height)]
        commands += [_MARK_STYLE, *_lines(drawing.marks, height)]
        if drawing.fold:
            commands += [_FOLD_STYLE, _line(drawing.fold, height)]
        commands.append("Q\n")
        page.obj.Resources = pikepdf.Dictionary({**dict(page.obj.Resources.items()), "/XObject": named})
        page.contents_add("\n".join(commands).encode(), prepend=True)


def page_for_each(project: TypstProject, sides: Sequence[tuple[CardSide, Size]]) -> pikepdf.Pdf:
    """A new PDF with each side on a page of its own, of the size that comes with it."""
    document = pikepdf.new()
    for _, size in sides:
        document.add_blank_page(page_size=(size.width * POINTS_PER_MM, size.height * POINTS_PER_MM))
    draw_pages(document, [PageDrawing([PlacedSide(side, Point(0, 0))]) for side, _ in sides], project)
    return document


def _forms(document: pikepdf.Pdf, sides: Iterable[CardSide], project: TypstProject) -> dict[CardSide, pikepdf.Object]:
    """Each typeset file is opened once, so its fonts are copied once, and alone, so that memory stays low."""
    by_file: dict[str, list[CardSide]] = {}
    for side in dict.fromkeys(sides):
        by_file.setdefault(side.file, []).append(side)
    forms = {}
    for file, same_file in by_file.items():
        with pikepdf.open(project.path_of(file)) as typeset:
            for side in same_file:
                forms[side] = _form_of(typeset.pages[side.number - 1], document)
    return forms


def _form_of(page: pikepdf.Page, document: pikepdf.Pdf) -> pikepdf.Object:
    """The page's one stream of commands becomes the form. `as_form_xobject` would unpack it, to be packed again."""
    form = page.obj["/Contents"]
    form["/Type"] = Name.XObject
    form["/Subtype"] = Name.Form
    form["/Resources"] = page.obj["/Resources"]
    form["/BBox"] = page.obj["/MediaBox"]
    return document.copy_foreign(form)


def _matrix(placed: PlacedSide, form: pikepdf.Object, page_height: float) -> str:
    box = form["/BBox"]
    width, height = float(box[2]), float(box[3])
    left, top = _on_page(*placed.corner, page_height)
    if placed.is_inverted:
        return f"-1 0 0 -1 {left + width:.4f} {top:.4f}"
    return f"1 0 0 1 {left:.4f} {top - height:.4f}"


@lru_cache(maxsize=4)
def _lines(segments: tuple[Segment, ...], page_height: float) -> tuple[str, ...]:
    return tuple(_line(segment, page_height) for segment in segments)


def _line(segment: Segment, page_height: float) -> str:
    x0, y0 = _on_page(segment[0], segment[1], page_height)
    x1, y1 = _on_page(segment[2], segment[3], page_height)
    return f"{x0:.4f} {y0:.4f} m {x1:.4f} {y1:.4f} l S"


def _on_page(x: float, y: float, page_height: float) -> tuple[float, float]:
    """A PDF measures in points, from the bottom left."""
    return x * POINTS_PER_MM, page_height - y * POINTS_PER_MM
