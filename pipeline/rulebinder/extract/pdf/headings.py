"""Stage 4: which paragraphs are headings, by size, weight, capitals, colour or font, and at what level."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from rulebinder.extract.pdf.fonts import FontStyle
from rulebinder.extract.pdf.geometry import Box
from rulebinder.extract.pdf.paragraphs import MARKER, Passage, Piece, PlacedTable
from rulebinder.extract.pdf.tables import cell_text

LARGER = 1.09
SMALLEST = 0.84
MOST_WORDS = 12
LONGEST_ABBREVIATION = 5
MOST_LINES = 3
PART_REPEATS = 4
NEARLY_ALWAYS = 0.8

_VALUE_AFTER_LABEL = re.compile(r": *\S")


class HeadingStyle(NamedTuple):
    """How a heading is set. A greater one outranks a lesser; of two that differ only in family, the first used does."""

    size: float
    banded: bool
    capitals: bool
    bold: bool
    upright: bool
    family: str


def find_headings(
    pieces: list[Piece], body: FontStyle, bands: Mapping[int, list[Box]]
) -> tuple[dict[Piece, int], set[Piece]]:
    """Each heading's level, and the paragraphs that are tables' captions."""
    main = [piece for piece in pieces if not piece.is_note]
    after = dict(pairwise(main))
    before = {second: first for first, second in after.items()}
    looks: dict[Piece, HeadingStyle] = {
        piece: _look(piece, bands.get(piece.page, []))
        for piece in main
        if isinstance(piece, Passage) and _is_heading(piece, after.get(piece), body)
    }
    looks = _with_abbreviations_settled(looks)
    uses: dict[HeadingStyle, list[Piece]] = {}
    for piece, look in looks.items():
        uses.setdefault(look, []).append(piece)
    captions: set[Piece] = set()
    for look, alike in list(uses.items()):
        is_modest = look.size < LARGER * body.size
        # A line that always comes straight after a greater heading is its subtitle.
        subtitles = [piece for piece in alike if piece in before and looks.get(before[piece], look) > look]
        over_tables = [piece for piece in alike if isinstance(after.get(piece), PlacedTable)]
        is_lesser = is_modest or (len(alike) > 1 and any(other.size >= look.size for other in uses if other != look))
        if is_lesser and len(over_tables) >= NEARLY_ALWAYS * len(alike) and not _are_stat_blocks(over_tables, after):
            captions.update(over_tables)
            del uses[look]
        elif (is_modest or not look.upright) and len(subtitles) >= NEARLY_ALWAYS * len(alike):
            del uses[look]
    ranked = sorted(uses, key=lambda look: (not _are_parts(uses[look], after, looks), look[:-1]), reverse=True)
    levels = {piece: level for level, look in enumerate(ranked, 1) for piece in uses[look]}
    return levels, captions


def _are_stat_blocks(titles: list[Piece], after: dict[Piece, Piece]) -> bool:
    """Tables that all start alike, with text after them, belong to entries, and their titles are names."""
    tables = [table for title in titles if isinstance(table := after[title], PlacedTable)]
    corners = {cell_text(placed.table.rows[0][0]) for placed in tables}
    described = sum(isinstance(text := after.get(placed), Passage) and text not in titles for placed in tables)
    return len(tables) >= PART_REPEATS * len(corners) and described > len(tables) / 2


def _are_parts(alike: list[Piece], after: dict[Piece, Piece], looks: dict[Piece, HeadingStyle]) -> bool:
    """The same few headings again and again, each over text, head parts of entries, however large they are set."""
    texts = {piece.text for piece in alike if isinstance(piece, Passage)}
    return len(alike) >= PART_REPEATS * len(texts) and not any(after.get(piece) in looks for piece in alike)


def _with_abbreviations_settled(looks: dict[Piece, HeadingStyle]) -> dict[Piece, HeadingStyle]:
    """A short heading in capitals is set like the longer ones in its type, whether those are in capitals or not."""
    is_short = {piece: isinstance(piece, Passage) and len(piece.text) <= LONGEST_ABBREVIATION for piece in looks}
    usual = {look for piece, look in looks.items() if not is_short[piece]}
    return {
        piece: other if look not in usual and (other := look._replace(capitals=not look.capitals)) in usual else look
        for piece, look in looks.items()
    }


def _look(passage: Passage, bands: list[Box]) -> HeadingStyle:
    style = passage.style
    is_banded = any(band.holds(passage.lines[0].box) for band in bands)
    is_capitals = style.small_caps or passage.text.isupper()
    return HeadingStyle(round(style.size * 2) / 2, is_banded, is_capitals, style.bold, not style.italic, style.family)


def _is_heading(passage: Passage, following: Piece | None, body: FontStyle) -> bool:
    text, style = passage.text, passage.style
    marker = MARKER.match(text)
    if len(passage.lines) > MOST_LINES or len(text.split()) > MOST_WORDS or not any(map(str.isalnum, text)):
        return False
    if (marker and not marker["number"]) or text.endswith((",", ";")):
        return False
    if style.size >= LARGER * body.size:
        is_prose = isinstance(following, Passage) and following.style == style and len(following.lines) > 2
        return not is_prose and not (text.endswith(".") and len(text.split()) > 3) and any(map(str.isalpha, text))
    if style.size < SMALLEST * body.size or text[0].islower() or following is None or len(passage.lines) > 2:
        return False
    if text.endswith((".", ":", "…")) or _VALUE_AFTER_LABEL.search(text) or sum(map(str.isalpha, text)) < 3:
        return False
    if isinstance(following, Passage) and following.style == style and following.text.isupper() == text.isupper():
        return False
    return _is_marked(passage, following, body)


def _is_marked(passage: Passage, following: Piece, body: FontStyle) -> bool:
    """At the size of the text, a heading must differ from it in every word."""
    styles = [word.style for line in passage.lines for word in line.words if any(map(str.isalnum, word.text))]
    if all(style.bold > body.bold for style in styles):
        return True
    if all(style.family != body.family or style.small_caps for style in styles):
        is_text_font = isinstance(following, Passage) and following.style.family == passage.style.family != body.family
        return len({style.bold for style in styles}) == 1 and not is_text_font
    if passage.text.isupper():
        return not re.search(r"\d.*\d", passage.text) and len({style.bold for style in styles}) == 1
    leads_text = passage.is_spaced and isinstance(following, Passage) and len(passage.text.split()) <= MOST_WORDS / 2
    if all(style.colour != body.colour for style in styles):
        return leads_text
    return (
        leads_text
        and all(style.italic for style in styles)
        and isinstance(following, Passage)
        and not following.is_spaced
    )
