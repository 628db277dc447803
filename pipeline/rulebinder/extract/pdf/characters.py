"""Stage 1: what a page draws, in the order that it draws it.

This listens to the interpreter under pdfplumber instead of reading `page.chars`, which takes twice as long and does
not say which letters are stroked to look bold.
"""

import math
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFDevice
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFGraphicState, PDFPageInterpreter, PDFResourceManager, PDFTextState
from pdfminer.pdftypes import stream_value
from pdfminer.utils import Matrix, apply_matrix_pt, apply_matrix_rect, mult_matrix
from pdfplumber.page import Page

from rulebinder.extract.pdf.fonts import Font, FontStyle, face_of
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.shapes import Shapes, Sketch

MAX_PAGE_CHARACTERS = 50_000
MAX_PAGE_DRAWING_BYTES = 16 * 2**20
# Each use of a stored drawing counts as at least this much, so that drawings which use each other cannot run for ever.
LEAST_DRAWING_BYTES = 1024
OVERPRINT_REACH = 0.12
ITALIC_SLANT = 0.1
LEVEL_SLOPE = 0.1
SMALLEST_TEXT = 1.5  # points
_FILL_AND_STROKE = 2


class PageTooLargeError(Exception):
    """The message says which limit a page is past."""


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    style: FontStyle


@dataclass(frozen=True, slots=True)
class Drawing:
    """A page, turned by `turns` quarters so that most of its text is level. `sideways` is the rest of its text."""

    box: Box
    glyphs: list[Glyph]
    sideways: list[list[Glyph]]
    shapes: Shapes
    turns: int


class Recorder(PDFDevice):
    """Reads the pages of one document."""

    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.faces: dict[PDFFont, Font] = {}
        self.styles: dict[FontStyle, FontStyle] = {}
        self._start_page()

    def _start_page(self) -> None:
        self.by_turn: dict[float, list[Glyph]] = {}
        self.sketch = Sketch()
        self.character_count = self.drawing_bytes = 0
        self.outer_matrices: list[Matrix | None] = []

    def read(self, page: Page) -> Drawing:
        self._start_page()
        _Interpreter(self.rsrcmgr, self).process_page(page.page_obj)
        counts = Counter({turn: len(glyphs) for turn, glyphs in self.by_turn.items() if turn % 1 == 0})
        turns = int(max(counts, key=counts.__getitem__, default=0))
        box = _turned(self.visible, turns)
        level = [
            glyph
            for glyph in self.by_turn.pop(turns, [])
            if box.left <= glyph.right and glyph.left <= box.right and box.top <= glyph.base <= box.bottom
        ]
        shapes = self.sketch.shapes(lambda drawn: _turned(drawn, turns))
        sideways = [_without_overprints(glyphs) for glyphs in self.by_turn.values()]
        return Drawing(box, _without_overprints(level), sideways, shapes, turns)

    def begin_page(self, page: Any, ctm: Matrix) -> None:
        left, low, right, high = apply_matrix_rect(ctm, page.cropbox)
        self.visible = Box(left, -high, right, -low)

    def begin_figure(self, name: str, bbox: Any, matrix: Matrix) -> None:
        self.outer_matrices.append(self.ctm)

    def end_figure(self, name: str) -> None:
        self.ctm = self.outer_matrices.pop()

    def render_image(self, name: str, stream: Any) -> None:
        left, low, right, high = apply_matrix_rect(self._matrix(), (0, 0, 1, 1))
        self.sketch.pictures.append(Box(left, -high, right, -low))

    def paint_path(self, graphicstate: PDFGraphicState, stroke: bool, fill: bool, evenodd: bool, path: Any) -> None:
        matrix = self._matrix()
        steps = []
        for step in path:
            x, y = apply_matrix_pt(matrix, step[-2:]) if len(step) > 1 else (0, 0)
            steps.append((step[0], x, -y))
        thickness = graphicstate.linewidth * math.hypot(*matrix[:2])
        self.sketch.add_path(steps, thickness if stroke else None, _colour(graphicstate.ncolor) if fill else None)

    def render_string(self, textstate: PDFTextState, seq: Any, ncs: Any, graphicstate: PDFGraphicState) -> None:
        font = textstate.font
        if font is None:
            return
        face = self.faces.get(font) or self.faces.setdefault(font, face_of(font))
        a, b, c, d, e, f = mult_matrix(textstate.matrix, self._matrix())
        sign = math.copysign(1, textstate.fontsize)
        angle = math.atan2(b * sign, a * sign)
        turn = round(angle / (math.pi / 2))
        is_square = abs(angle - turn * math.pi / 2) < LEVEL_SLOPE
        cos, sin = (math.cos(turn * math.pi / 2), math.sin(turn * math.pi / 2)) if is_square else _direction(angle)
        # The matrix as seen with the text level.
        a, b, c, d, e, f = mult_matrix((a, b, c, d, e, f), (cos, -sin, sin, cos, 0, 0))
        style = face.style._replace(
            size=round(abs(d * textstate.fontsize), 1),
            bold=face.style.bold or textstate.render == _FILL_AND_STROKE,
            italic=face.style.italic or abs(c) > ITALIC_SLANT * abs(d),
            colour=_colour(graphicstate.ncolor),
        )
        style = self.styles.setdefault(style, style)
        glyphs = self.by_turn.setdefault(turn % 4 if is_square else 0.5, [])
        y = textstate.linematrix[1] + textstate.rise
        for text, start, end in _advance(textstate, seq, face):
            self.character_count += 1
            if text and style.size >= SMALLEST_TEXT:
                glyphs.append(Glyph(text, a * start + c * y + e, a * end + c * y + e, -(b * start + d * y + f), style))
        if self.character_count > MAX_PAGE_CHARACTERS:
            raise PageTooLargeError(f"has more than the limit of {MAX_PAGE_CHARACTERS:,} characters")

    def _matrix(self) -> Matrix:
        return self.ctm or (1, 0, 0, 1, 0, 0)


class _Interpreter(PDFPageInterpreter):
    device: Recorder

    def execute(self, streams: Sequence[object]) -> None:
        for stream in map(stream_value, streams):
            self.device.drawing_bytes += max(LEAST_DRAWING_BYTES, _unpacked_size(stream.data or stream.rawdata or b""))
        if self.device.drawing_bytes > MAX_PAGE_DRAWING_BYTES:
            raise PageTooLargeError(f"has more than the limit of {MAX_PAGE_DRAWING_BYTES // 2**20} MB of drawing")
        super().execute(streams)


def _unpacked_size(data: bytes) -> int:
    try:
        return len(zlib.decompressobj().decompress(data, MAX_PAGE_DRAWING_BYTES + 1))
    except zlib.error:
        return len(data)


def _advance(state: PDFTextState, pieces: Any, face: Font) -> list[tuple[str, float, float]]:
    """Each glyph's text, start and end along the line, which moves on past them."""
    x, y = state.linematrix
    stretch = state.scaling / 100
    word_space = 0 if face.font.is_multibyte() else state.wordspace
    placed = []
    for piece in pieces:
        if isinstance(piece, int | float):
            x -= piece * state.fontsize * stretch / 1000
        elif isinstance(piece, bytes):
            for code in face.font.decode(piece):
                text, width = face.glyph(code)
                end = x + width * state.fontsize * stretch
                placed.append((text, x, end))
                x = end + (state.charspace + (word_space if code == ord(" ") else 0)) * stretch
    state.linematrix = x, y
    return placed


def _direction(angle: float) -> tuple[float, float]:
    return math.cos(angle), math.sin(angle)


def _turned(box: Box, turns: int) -> Box:
    for _ in range(turns):
        box = Box(-box.bottom, box.left, -box.top, box.right)
    return box


def _colour(colour: Any) -> str:
    """A name that equal colours share: 'white', '' for black or nearly, or else the rounded components."""
    parts = [
        part for part in (colour if isinstance(colour, tuple | list) else [colour]) if isinstance(part, int | float)
    ]
    if len(parts) == 4:
        parts = [(1 - ink) * (1 - parts[3]) for ink in parts[:3]]
    if max(parts, default=0) < 0.2:
        return ""
    return "white" if min(parts) > 0.99 else " ".join(f"{part:.2f}" for part in parts)


def _without_overprints(glyphs: list[Glyph]) -> list[Glyph]:
    """A letter printed again on nearly the same spot is one letter, in fake bold."""
    kept: list[Glyph] = []
    seen: dict[tuple[str, int], list[int]] = {}
    for glyph in glyphs:
        reach = OVERPRINT_REACH * glyph.style.size
        column = int(glyph.left // reach)
        for index in (at for near in (column, column - 1, column + 1) for at in seen.get((glyph.text, near), ())):
            first = kept[index]
            shift = abs(first.left - glyph.left)
            if abs(first.base - glyph.base) < reach and shift < min(reach, (first.right - first.left) / 2):
                kept[index] = first._replace(style=first.style._replace(bold=True))
                break
        else:
            seen.setdefault((glyph.text, column), []).append(len(kept))
            kept.append(glyph)
    return kept
