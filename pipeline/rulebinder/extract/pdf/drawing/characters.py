"""A page's characters as glyphs on level baselines, in the order that they are drawn."""

import math
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from pdfminer.layout import LTChar, LTFigure, LTItem
from pdfplumber.page import Page

from rulebinder.extract.pdf.drawing.letters import BULLET, PLACEHOLDER
from rulebinder.extract.pdf.drawing.shapes import Shapes, find_shapes
from rulebinder.extract.pdf.drawing.style import FontStyle, colour_name
from rulebinder.extract.pdf.geometry import Box

# A letter printed again within this distance is the same letter, thickened.
OVERPRINT_REACH = 0.12
# Upright letters that are sheared by more than this stand for italics, which lean by about 0.2.
ITALIC_SLANT = 0.1
# In radians. Text that is tilted less than this, as on a scan, is level.
LEVEL_SLOPE = 0.1
# In points. Smaller text is not meant to be read.
SMALLEST_TEXT = 1.5
# A bullet has at least this much clear to its left, and a space's width to its right.
CLEAR_BEFORE_BULLET, CLEAR_AFTER_BULLET = 0.7, 0.15
QUARTER_TURN = math.pi / 2
# Word processors keep the bullets of the Symbol and Wingdings fonts in this part of the private-use area.
_SYMBOL_RANGE = "-F0"


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    base: float
    style: FontStyle


@dataclass(frozen=True, slots=True)
class Drawing:
    """A page, turned by `turns` quarters so that most of its text is level. `sideways` is the rest of its text.

    `bullets` names the glyphs with no known letter that were taken for bullets.
    """

    box: Box
    glyphs: list[Glyph]
    sideways: list[list[Glyph]]
    shapes: Shapes
    turns: int
    bullets: frozenset[str]


class _Direction(NamedTuple):
    """Which way text runs. `turns` is None if that is not along an edge of the page.

    `along` and `up` are how much its own axes are scaled, and `is_sheared` says that its letters lean.
    """

    turns: int | None
    cos: float
    sin: float
    along: float
    up: float
    is_sheared: bool


def read_drawing(page: Page, styles: Mapping[str, FontStyle], stroked: Container[tuple[int, int]]) -> Drawing:
    """`styles` are by font name, and `stroked` is where the letters that are outlined to look bold start."""
    # `page.chars` copies each character into a dictionary, which takes as long as all the rest of reading a page.
    characters, others = [], []
    for item in _flattened(page.layout):
        if isinstance(item, LTChar):
            characters.append(item)
        else:
            others.append(page.process_object(item))
    by_turns = _glyphs_by_turns(page, characters, styles, stroked)
    square = [turns for turns in by_turns if turns is not None]
    turns = max(square, key=lambda each: len(by_turns[each]), default=0)
    # pdfplumber does not turn the crop box with a page.
    box = Box(*(page.bbox if page.rotation else page.cropbox)).turned(turns)
    visible = []
    for glyph in by_turns.pop(turns, []):
        if box.left <= glyph.right and glyph.left <= box.right and box.top <= glyph.base <= box.bottom:
            visible.append(glyph)
    glyphs = _without_overprints(visible)
    bullets = _unknown_bullets(glyphs)
    if bullets:
        glyphs = [glyph._replace(text=BULLET) if glyph.text in bullets else glyph for glyph in glyphs]
    sideways = [_without_overprints(others) for others in by_turns.values()]
    return Drawing(box, glyphs, sideways, find_shapes(others, turns), turns, frozenset(bullets))


def _flattened(items: Iterable[LTItem]) -> Iterator[LTItem]:
    for item in items:
        if isinstance(item, LTFigure):
            yield from _flattened(item)
        else:
            yield item


def _glyphs_by_turns(
    page: Page, characters: list[LTChar], styles: Mapping[str, FontStyle], stroked: Container[tuple[int, int]]
) -> dict[int | None, list[Glyph]]:
    by_turns: dict[int | None, list[Glyph]] = {}
    known_styles: dict[tuple[Any, ...], FontStyle] = {}
    for character in characters:
        a, b, c, d, e, f = character.matrix
        advance = character.adv
        direction = _direction(a, b, c, d) if advance >= 0 else _direction(-a, -b, -c, -d)
        size = round(_font_size(character) * direction.up, 1)
        if not character.get_text() or size < SMALLEST_TEXT:
            continue
        is_stroked = (round(e), round(f)) in stroked
        colour = character.graphicstate.ncolor
        key = (character.fontname, size, is_stroked, direction.is_sheared, colour)
        if key not in known_styles:
            font = styles[character.fontname]
            bold, italic = font.bold or is_stroked, font.italic or direction.is_sheared
            known_styles[key] = font._replace(size=size, bold=bold, italic=italic, colour=colour_name(colour))
        x, y = page.point2coord((e, f))
        left = x * direction.cos - y * direction.sin
        base = x * direction.sin + y * direction.cos
        glyph = Glyph(character.get_text(), left, left + abs(advance) * direction.along, base, known_styles[key])
        by_turns.setdefault(direction.turns, []).append(glyph)
    return by_turns


@lru_cache(maxsize=256)
def _direction(a: float, b: float, c: float, d: float) -> _Direction:
    """From a text matrix, in which (a, b) points along the baseline and (c, d) up the letters' stems."""
    angle = math.atan2(b, a)
    quarters = round(angle / QUARTER_TURN)
    turns = None
    if abs(angle - quarters * QUARTER_TURN) < LEVEL_SLOPE:
        angle, turns = quarters * QUARTER_TURN, quarters % 4
    cos, sin = math.cos(angle), math.sin(angle)
    lean, up = c * cos + d * sin, abs(d * cos - c * sin)
    return _Direction(turns, cos, sin, a * cos + b * sin, up, abs(lean) > ITALIC_SLANT * up)


def _font_size(character: LTChar) -> float:
    """The size before the matrix scales it. A character has only the box around it as it is turned."""
    a, b, c, d, _, _ = character.matrix
    if abs(d) > abs(c):
        return (character.height - abs(b * character.adv)) / abs(d)
    return (character.width - abs(a * character.adv)) / abs(c) if c else 0


def _without_overprints(glyphs: list[Glyph]) -> list[Glyph]:
    """A letter printed again on nearly the same spot is one letter, in fake bold."""
    kept: list[Glyph] = []
    # The indexes of each letter's uses, by the narrow upright strip of the page that they start in.
    indexes_at: dict[tuple[str, int], list[int]] = {}
    for glyph in glyphs:
        reach = OVERPRINT_REACH * glyph.style.size
        strip = int(glyph.left // reach)
        nearby: list[int] = []
        for near in (strip, strip - 1, strip + 1):
            nearby += indexes_at.get((glyph.text, near), ())
        for index in nearby:
            first = kept[index]
            if abs(first.base - glyph.base) >= reach:
                continue
            if abs(first.left - glyph.left) < min(reach, (first.right - first.left) / 2):
                kept[index] = first._replace(style=first.style._replace(bold=True))
                break
        else:
            indexes_at.setdefault((glyph.text, strip), []).append(len(kept))
            kept.append(glyph)
    return kept


def _unknown_bullets(glyphs: list[Glyph]) -> set[str]:
    """Glyphs with no known letter that come from a font of symbols, and only ever stand alone before a text."""
    inked = [glyph for glyph in glyphs if glyph.text != " "]
    unknown = [at for at, glyph in enumerate(inked) if len(glyph.text) > 1 and PLACEHOLDER.fullmatch(glyph.text)]
    if not unknown:
        return set()
    text_families = {glyph.style.family for glyph in inked if glyph.text.isalnum()}
    candidates, within_text = set(), set()
    for at in unknown:
        glyph = inked[at]
        if glyph.style.family not in text_families or _SYMBOL_RANGE in glyph.text:
            candidates.add(glyph.text)
        is_crowded_before = at > 0 and _are_close(inked[at - 1], glyph, CLEAR_BEFORE_BULLET)
        is_crowded_after = at + 1 < len(inked) and _are_close(glyph, inked[at + 1], CLEAR_AFTER_BULLET)
        if is_crowded_before or is_crowded_after:
            within_text.add(glyph.text)
    return candidates - within_text


def _are_close(first: Glyph, second: Glyph, gap: float) -> bool:
    size = second.style.size
    return abs(first.base - second.base) < size / 2 and first.left < second.left < first.right + gap * size
