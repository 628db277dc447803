"""The level of each heading, from how its style ranks among the book's others."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from rulebinder.extract.pdf.book.pieces import Passage, Piece

# Headings that each come back so often are the parts of entries, such as `Actions`.
PART_REPEATS = 4
NEARLY_ALWAYS = 0.8
# A title is a part of the entries in some style if it is the next heading after this share of them.
SHARE_WITH_PART = 0.5
# A small line such as `Chapter 3` stands over one title. A section's title stands over at least so many names.
NAMES_UNDER_A_TITLE = 3


class HeadingStyle(NamedTuple):
    """How a heading is set. A greater one outranks a lesser; of two that differ only in family, the first used does."""

    size: float
    banded: bool
    capitals: bool
    bold: bool
    upright: bool
    family: str

    @property
    def rank(self) -> tuple[float, bool, bool, bool, bool]:
        return self.size, self.banded, self.capitals, self.bold, self.upright


def find_levels(style_of: dict[Passage, HeadingStyle], after: dict[Piece, Piece]) -> dict[Piece, int]:
    """`style_of` has the headings in the book's order. The parts of entries come last, however large they are set."""
    uses: dict[HeadingStyle, list[Passage]] = {}
    for heading, style in style_of.items():
        uses.setdefault(style, []).append(heading)
    part_styles = {style for style, alike in uses.items() if _are_all_parts(alike, after, style_of)}
    ranked = sorted(uses, key=lambda style: (style not in part_styles, style.rank), reverse=True)
    for style, alike in uses.items():
        below = _style_that_it_heads(alike, after, style_of, uses)
        if below and ranked.index(below) < ranked.index(style):
            ranked.remove(style)
            ranked.insert(ranked.index(below), style)
    levels: dict[Piece, int] = {}
    for level, style in enumerate(ranked, 1):
        levels.update(dict.fromkeys(uses[style], level))
    levels.update(dict.fromkeys(_parts_among_sections(style_of, uses, levels), len(ranked) + 1))
    return levels


def _style_that_it_heads(
    alike: list[Passage],
    after: dict[Piece, Piece],
    style_of: dict[Passage, HeadingStyle],
    uses: dict[HeadingStyle, list[Passage]],
) -> HeadingStyle | None:
    """A title with no text of its own, straight above one of many names, is over them even if they are set larger."""
    below: Counter[HeadingStyle] = Counter()
    for heading in alike:
        following = after.get(heading)
        if isinstance(following, Passage) and following in style_of:
            below[style_of[following]] += 1
    for style, count in below.most_common(1):
        if count > len(alike) / 2 and len(uses[style]) >= NAMES_UNDER_A_TITLE * len(alike):
            return style
    return None


def _are_all_parts(alike: list[Passage], after: dict[Piece, Piece], style_of: dict[Passage, HeadingStyle]) -> bool:
    """The same few headings again and again, each over text."""
    texts = {heading.text for heading in alike}
    over_text = [heading for heading in alike if after.get(heading) not in style_of]
    return len(alike) >= PART_REPEATS * len(texts) and len(over_text) > NEARLY_ALWAYS * len(alike)


def _parts_among_sections(
    style_of: dict[Passage, HeadingStyle], uses: dict[HeadingStyle, list[Passage]], levels: dict[Piece, int]
) -> list[Passage]:
    """Parts that share their style with names or sections, and so would end the entries that they belong to."""
    repeats = Counter(heading.text for heading in style_of)
    followers: Counter[tuple[HeadingStyle, HeadingStyle, str]] = Counter()
    for name, heading in pairwise(style_of):
        if repeats[name.text] < PART_REPEATS and levels[heading] <= levels[name]:
            followers[style_of[name], style_of[heading], heading.text] += 1
    parts = []
    for (name_style, style, _), count in followers.items():
        names = [name for name in uses[name_style] if repeats[name.text] < PART_REPEATS]
        if count >= max(PART_REPEATS, SHARE_WITH_PART * len(names)):
            # Entries may have rarer parts too, such as `Reactions`, but two entries may also share a name.
            fewest = PART_REPEATS if style == name_style else 2
            parts += [heading for heading in uses[style] if repeats[heading.text] >= fewest]
    return parts
