"""Which paragraphs are headings, by size, weight, capitals, colour, font or place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from rulebinder.extract.pdf.book.captions import find_numbered_captions
from rulebinder.extract.pdf.book.levels import NEARLY_ALWAYS, PART_REPEATS, HeadingStyle, find_levels
from rulebinder.extract.pdf.book.names import LARGER
from rulebinder.extract.pdf.book.pieces import MARKER, Passage, Piece, PlacedTable
from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.geometry import Box, overlap
from rulebinder.extract.pdf.tables.table import cell_text

# Type that is smaller than this share of the body's is a note, however it is marked.
SMALLEST = 0.84
# A heading is no longer than this. One in the body's size has a line less, and a faintly marked one fewer words.
MOST_WORDS, MOST_LINES, MOST_FAINT_WORDS = 12, 3, 6
# A title in type of this scale may have a line for each word, and a number above it.
DISPLAY_SCALE = 1.8
# The lines of one title are no further apart.
WIDEST_TITLE_PITCH = 1.5
# With more words than this, a line that ends in a full stop is a sentence.
MOST_STOPPED_WORDS = 3
# In characters. A word in capitals that is no longer may be an abbreviation. A heading has at least so many letters.
LONGEST_ABBREVIATION, FEWEST_LETTERS = 5, 3
# An entry's tags stand within so many paragraphs of its name.
TAG_REACH = 3

_VALUE_AFTER_LABEL = re.compile(r": *\S")


@dataclass(frozen=True, slots=True)
class Headings:
    """Each heading's level and the rank of its style, which differ in a sidebar, and the captions of tables."""

    levels: dict[Piece, int]
    styles: dict[Piece, int]
    captions: set[Piece]


def with_titles_whole(pieces: list[Piece], body: FontStyle) -> list[Piece]:
    """The lines of a large title are joined, and a chapter's large number is kept out of the text before it."""
    whole: list[Piece] = []
    for piece in pieces:
        last = whole[-1] if whole else None
        if isinstance(piece, Passage) and isinstance(last, Passage) and _is_next_line_of_title(last, piece, body):
            last.lines += piece.lines
            continue
        if isinstance(piece, Passage) and piece.text.isdigit() and piece.style.size >= DISPLAY_SCALE * body.size:
            piece.is_note = True
        whole.append(piece)
    return whole


def _is_next_line_of_title(title: Passage, passage: Passage, body: FontStyle) -> bool:
    above, line = title.lines[-1], passage.lines[0]
    if line.size < LARGER * body.size or above.style != line.style or title.page != passage.page:
        return False
    is_under = 0 < line.base - above.base < WIDEST_TITLE_PITCH * line.size
    is_short = len(f"{title.text} {passage.text}".split()) <= MOST_WORDS
    may_be_one = line.size >= DISPLAY_SCALE * body.size or not passage.is_spaced
    return is_under and is_short and may_be_one and overlap(above.box.across, line.box.across) > 0


def find_headings(pieces: list[Piece], body: FontStyle, bands: Mapping[int, list[Box]]) -> Headings:
    main = [piece for piece in pieces if not piece.is_note]
    after = dict(pairwise(main))
    captions = find_numbered_captions(pieces)
    style_of = _heading_styles([piece for piece in main if piece not in captions], after, body, bands)
    uses: dict[HeadingStyle, list[Passage]] = {}
    for passage, style in style_of.items():
        uses.setdefault(style, []).append(passage)
    subtitles = _after_greater_headings(style_of, after)
    for style, alike in list(uses.items()):
        if any(passage.role == "name" for passage in alike):
            continue
        is_modest = style.size < LARGER * body.size
        is_outranked = len(alike) > 1 and any(other.size >= style.size for other in uses if other != style)
        over_tables = [passage for passage in alike if isinstance(after.get(passage), PlacedTable)]
        are_captions = len(over_tables) >= NEARLY_ALWAYS * len(alike) and not _are_stat_blocks(over_tables, after)
        are_subtitles = len(subtitles.intersection(alike)) >= NEARLY_ALWAYS * len(alike)
        if (is_modest or is_outranked) and are_captions:
            captions.update(over_tables)
            del uses[style]
        elif (is_modest or not style.upright) and are_subtitles:
            del uses[style]
    levels = find_levels({passage: style for passage, style in style_of.items() if style in uses}, after)
    return Headings(levels, dict(levels), captions)


def _after_greater_headings(style_of: dict[Passage, HeadingStyle], after: dict[Piece, Piece]) -> set[Passage]:
    found = set()
    for first, second in pairwise(style_of):
        if after[first] is second and style_of[first] > style_of[second]:
            found.add(second)
    return found


def _heading_styles(
    main: list[Piece], after: dict[Piece, Piece], body: FontStyle, bands: Mapping[int, list[Box]]
) -> dict[Passage, HeadingStyle]:
    passages = [piece for piece in main if isinstance(piece, Passage)]
    tag_styles = {passage.style for passage in passages if passage.role == "tags"}
    tag_styles -= {passage.style for passage in passages if passage.role == "name"}
    styles: dict[Passage, HeadingStyle] = {}
    for at, passage in enumerate(passages):
        # More tags may have a line of their own, a little further down.
        is_near_name = any(above.role == "name" for above in passages[max(0, at - TAG_REACH) : at])
        is_tags = passage.role == "tags" or (passage.style in tag_styles and is_near_name)
        if passage.role == "name" or (not is_tags and _is_heading(passage, after.get(passage), body)):
            styles[passage] = _style_of(passage, bands.get(passage.page, []))
    return _with_accidents_settled(styles, after)


def _with_accidents_settled(
    styles: dict[Passage, HeadingStyle], after: dict[Piece, Piece]
) -> dict[Passage, HeadingStyle]:
    """A short heading may be in capitals as an abbreviation, and a box that is cut under its title looks like a band.

    Such a heading is set like the others in its type, whether or not those have capitals or a band.
    """
    usual = set()
    for passage, style in styles.items():
        following = after.get(passage)
        ends_column = isinstance(following, Passage) and (
            following.page != passage.page or following.lines[0].base < passage.lines[0].base
        )
        may_be_abbreviation = style.capitals and len(passage.text) <= LONGEST_ABBREVIATION
        if not may_be_abbreviation and not (style.banded and ends_column):
            usual.add(style)
    settled = {}
    for passage, style in styles.items():
        choices = [style, style._replace(capitals=False), style._replace(banded=False)]
        usual_choices = [choice for choice in choices if choice in usual]
        settled[passage] = usual_choices[0] if usual_choices else style
    return settled


def _are_stat_blocks(titles: list[Passage], after: dict[Piece, Piece]) -> bool:
    """Tables that all have the same labels down their side, or start alike and have text after them, are entries'."""
    corners, sides = set(), set()
    described = 0
    for title in titles:
        placed = after[title]
        assert isinstance(placed, PlacedTable)  # The titles are those over tables.
        side = tuple(cell_text(row[0]) for row in placed.table.rows)
        corners.add(side[0])
        sides.add(side)
        following = after.get(placed)
        if isinstance(following, Passage) and following not in titles:
            described += 1
    are_labels = not any(re.search(r"\d", "".join(side)) for side in sides)
    if are_labels and len(titles) >= PART_REPEATS * len(sides):
        return True
    return len(titles) >= PART_REPEATS * len(corners) and described > len(titles) / 2


def _style_of(passage: Passage, bands: list[Box]) -> HeadingStyle:
    style = passage.style
    return HeadingStyle(
        size=round(style.size * 2) / 2,  # To half a point.
        banded=any(band.holds(passage.lines[0].box) for band in bands),
        capitals=style.small_caps or passage.text.isupper(),
        bold=style.bold,
        upright=not style.italic,
        family=style.family,
    )


def _is_heading(passage: Passage, following: Piece | None, body: FontStyle) -> bool:
    text, style = passage.text, passage.style
    word_count = len(text.split())
    if word_count > MOST_WORDS or not any(map(str.isalpha, text)) or text.endswith((",", ";")):
        return False
    if len(passage.lines) > MOST_LINES and style.size < DISPLAY_SCALE * body.size:
        return False
    marker = MARKER.match(text)
    if marker and not marker["number"]:
        return False
    if style.size >= LARGER * body.size:
        is_prose = isinstance(following, Passage) and following.style == style and len(following.lines) >= MOST_LINES
        is_sentence = text.endswith(".") and word_count > MOST_STOPPED_WORDS
        return not is_prose and not is_sentence
    return following is not None and _is_modest_heading(passage, following, body)


def _is_modest_heading(passage: Passage, following: Piece, body: FontStyle) -> bool:
    """One that is no larger than the text."""
    text, style = passage.text, passage.style
    if style.size < SMALLEST * body.size or text[0].islower() or len(passage.lines) >= MOST_LINES:
        return False
    letters = [character for character in text if character.isalpha()]
    if text.endswith((".", ":", "…")) or _VALUE_AFTER_LABEL.search(text) or len(letters) < FEWEST_LETTERS:
        return False
    if not isinstance(following, Passage):
        return _is_marked(passage, None, body)
    if passage.is_centred and passage.is_spaced and not following.is_centred:
        return True
    is_like_following = following.style == style and following.text.isupper() == text.isupper()
    return not is_like_following and _is_marked(passage, following, body)


def _is_marked(passage: Passage, following: Passage | None, body: FontStyle) -> bool:
    """At the size of the text, a heading must differ from it in every word."""
    styles = passage.word_styles
    is_one_weight = len({style.bold for style in styles}) == 1
    if is_one_weight and styles[0].bold and not body.bold:
        return True
    if all(style.family != body.family or style.small_caps for style in styles):
        is_font_of_text = following is not None and following.style.family == passage.style.family != body.family
        return is_one_weight and not is_font_of_text
    if passage.text.isupper():
        is_stat_line = re.search(r"\d.*\d", passage.text)
        return is_one_weight and not is_stat_line
    if following is None or not passage.is_spaced or len(passage.text.split()) > MOST_FAINT_WORDS:
        return False
    if all(style.colour != body.colour for style in styles):
        return True
    return all(style.italic for style in styles) and not following.is_spaced
