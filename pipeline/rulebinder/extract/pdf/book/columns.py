"""Reading order. A page is cut along its gutters, and across them where something spans the columns."""

from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.book.stacks import Stack, find_stacks
from rulebinder.extract.pdf.geometry import Box, around, clusters, overlap
from rulebinder.extract.pdf.page.margins import NOTE_SCALE, NOTE_WIDTH_SHARE
from rulebinder.extract.pdf.page.parts import Item, lines_in
from rulebinder.extract.pdf.text.line import TextLine, box_of

# In ems of the body, like all the tolerances here. A narrower gap is a space.
NARROWEST_GUTTER = 0.6
# Lines' boxes may overlap by this much and still be in different slices of the page.
SLICE_OVERLAP = 0.1
# A wider gap across all the columns may end them, and start new ones below.
SECTION_GAP = 0.8
# Larger type is a title.
TITLE_SCALE = 1.09
# No real page is divided more often, and each cut is a level of recursion.
DEEPEST_CUT = 40

# Stacks that stand side by side, with nothing above or below them reaching into their height.
Slice = list[Stack]


@dataclass(frozen=True, slots=True, eq=False)
class PageColumn:
    """Things to read from top to bottom. `is_margin` marks notes that stand beside the text."""

    page: int
    items: list[Item]
    is_margin: bool = False

    @property
    def box(self) -> Box:
        return around(item.box for item in self.items)


def find_columns(page: int, items: list[Item], bars: list[Box], body_size: float) -> list[PageColumn]:
    stacks = find_stacks(items)
    stacks += [Stack([], bar) for bar in bars if _is_clear_of_text(bar, stacks)]
    return [column for column in _Cutter(page, body_size).cut(stacks, 0) if column.items]


def _is_clear_of_text(bar: Box, stacks: list[Stack]) -> bool:
    """Apart from a title that is printed on it."""
    return all(overlap(bar.down, stack.box.down) <= 0 or bar.holds(stack.box) for stack in stacks)


def _stacks_in(slices: list[Slice]) -> list[Stack]:
    stacks = []
    for each in slices:
        stacks += each
    return stacks


def _items_in(parts: list[Stack] | list[PageColumn]) -> list[Item]:
    items = []
    for part in parts:
        items += part.items
    return items


def _gap_between(upper: Slice, lower: Slice) -> float:
    return min(stack.box.top for stack in lower) - max(stack.box.bottom for stack in upper)


@dataclass(frozen=True, slots=True)
class _Cutter:
    page: int
    size: float

    def cut(self, stacks: list[Stack], depth: int) -> list[PageColumn]:
        if len(stacks) > 1 and depth < DEEPEST_CUT:
            tiers = self._tiers(stacks)
            if len(tiers) > 1:
                return self._stacked([self.cut(tier, depth + 1) for tier in tiers])
            sides = self._sides(stacks)
            # A centred title over a few short lines leaves a gap down the page too, but has nothing beside it.
            if len(sides) > 1 and any(self._has_gutter([each]) for each in self._slices(stacks)):
                return self._side_by_side([self.cut(side, depth + 1) for side in sides])
        return self._as_drawn(stacks)

    def _sides(self, stacks: list[Stack]) -> list[list[Stack]]:
        return clusters(stacks, lambda stack: stack.box.across, NARROWEST_GUTTER * self.size)

    def _slices(self, stacks: list[Stack]) -> list[Slice]:
        return clusters(stacks, lambda stack: stack.box.down, -SLICE_OVERLAP * self.size)

    def _has_gutter(self, slices: list[Slice]) -> bool:
        return len(self._sides(_stacks_in(slices))) > 1

    def _tiers(self, stacks: list[Stack]) -> list[list[Stack]]:
        """Slices that share a gutter stay together, unless the drawing order parts them too."""
        slices = self._slices(stacks)
        tiers = [[slices[0]]]
        for at, lower in enumerate(slices[1:], 1):
            tier = tiers[-1]
            if self._has_gutter([*tier, lower]):
                if self._starts_new_columns(tier, slices[at:]):
                    tiers.append([lower])
                else:
                    tier.append(lower)
            elif self._heads_columns_below(tier, lower):
                tiers.append([tier.pop(), lower])
            else:
                tiers.append([lower])
        return [_stacks_in(tier) for tier in tiers]

    def _starts_new_columns(self, tier: list[Slice], below: list[Slice]) -> bool:
        """Whether all the tier's columns were drawn before any of those below it."""
        if _gap_between(tier[-1], below[0]) <= SECTION_GAP * self.size or not self._has_gutter(tier):
            return False
        upper_items = _items_in(_stacks_in(tier))
        # The titles of two columns may well be drawn before either.
        if all(item.size >= TITLE_SCALE * self.size for item in upper_items):
            return False
        # One slice may hold only a piece of the last column, so look on until there are two columns again.
        count = 1
        while count < len(below) and not self._has_gutter(below[:count]):
            count += 1
        if not self._has_gutter([*tier, *below[:count]]):
            count = 1
        lower_items = _items_in(_stacks_in(below[:count]))
        return max(item.order for item in upper_items) < min((item.order for item in lower_items), default=0)

    def _heads_columns_below(self, tier: list[Slice], lower: Slice) -> bool:
        """Short first lines of two columns leave room for a centred title above them, though the columns do not."""
        if len(tier) < 2 or self._has_gutter(tier[:-1]) or not self._has_gutter([tier[-1], lower]):
            return False
        return _gap_between(tier[-1], lower) < _gap_between(tier[-2], tier[-1])

    def _stacked(self, tiers: list[list[PageColumn]]) -> list[PageColumn]:
        """Undivided tiers that follow each other are one column."""
        columns = list(tiers[0])
        for upper, lower in pairwise(tiers):
            if len(upper) == len(lower) == 1:
                columns[-1] = replace(columns[-1], items=columns[-1].items + lower[0].items)
            else:
                columns += lower
        return columns

    def _side_by_side(self, sides: list[list[PageColumn]]) -> list[PageColumn]:
        texts = [lines_in(_items_in(side)) for side in sides]
        widths = [box_of(lines).width if lines else 0 for lines in texts]
        main_text = texts[widths.index(max(widths))]
        columns = []
        for side, lines, width in zip(sides, texts, widths, strict=True):
            is_narrow = 0 < width < NOTE_WIDTH_SHARE * max(widths)
            if is_narrow and _usual_size(lines) < NOTE_SCALE * _usual_size(main_text):
                columns += [replace(column, is_margin=True) for column in side]
            else:
                columns += side
        return columns

    def _as_drawn(self, stacks: list[Stack]) -> list[PageColumn]:
        """What no straight cut divides is read as it was drawn, with a new column wherever that goes back up."""
        runs: list[list[Item]] = [[]]
        filled = [stack for stack in stacks if stack.items]
        for stack in sorted(filled, key=lambda stack: stack.items[0].order):
            if runs[-1] and stack.box.top < runs[-1][-1].box.top - self.size:
                runs.append([])
            runs[-1] += stack.items
        return [PageColumn(self.page, run) for run in runs]


def _usual_size(lines: list[TextLine]) -> float:
    return median(line.size for line in lines)
