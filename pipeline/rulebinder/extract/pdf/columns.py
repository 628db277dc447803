"""Stage 3: reading order. A page is cut along its gutters, and across them where something spans the columns."""

from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from rulebinder.extract.pdf.geometry import Box, around, clusters, overlap
from rulebinder.extract.pdf.lines import TextLine, joined, on_one_baseline
from rulebinder.extract.pdf.pages import Item, lines_in
from rulebinder.extract.pdf.wording import LABEL

NARROWEST_GUTTER = 0.6
STACK_GAP = 0.75
SECTION_GAP = 0.8
TITLE_SCALE = 1.09
NEAR_LINES = 2.6
NOTE_WIDTH_SHARE = 0.62
NOTE_SCALE = 0.93
WIDEST_TAG = 16
TAG_GAP = 2
DEEPEST_CUT = 40


@dataclass(frozen=True, slots=True, eq=False)
class PageColumn:
    """Things to read from top to bottom. `is_margin` marks notes that stand beside the text."""

    page: int
    items: list[Item]
    is_margin: bool = False

    @property
    def box(self) -> Box:
        return around(item.box for item in self.items)


@dataclass(frozen=True, slots=True, eq=False)
class _Stack:
    """Lines that were drawn one under another, which no cut may part. A bar across the page is an empty stack."""

    items: list[Item]
    box: Box


def find_columns(page: int, items: list[Item], bars: list[Box], body_size: float) -> list[PageColumn]:
    stacks = _stacks(with_gaps_closed(items))
    clear = [bar for bar in bars if not any(overlap(bar.down, s.box.down) > 0 and not bar.holds(s.box) for s in stacks)]
    stacks += [_Stack([], bar) for bar in clear]
    return [column for column in _Cutter(page, body_size).cut(stacks, 0) if column.items]


def with_gaps_closed(items: list[Item]) -> list[Item]:
    """A gap is only a tab or a wide space, not a gutter, if a line nearby runs across it."""
    whole: list[Item] = []
    for at, item in enumerate(items):
        last = whole[-1] if whole else None
        is_beside = isinstance(item, TextLine) and isinstance(last, TextLine) and on_one_baseline(last, item)
        if is_beside and isinstance(item, TextLine) and isinstance(last, TextLine):
            nearby = [*whole[-4:-1], *items[at + 1 : at + 4]]
            if last.box.right <= item.box.left and not _is_tag(last, item) and _is_one_line(last, item, nearby):
                whole[-1] = joined(last, item)
                continue
        whole.append(item)
    return whole


def _is_tag(name: TextLine, line: TextLine) -> bool:
    """A label, a cost or a level, set well to the right of a name."""
    if line.box.left < name.box.right or line.box.width > WIDEST_TAG * line.size:
        return False
    is_lesser = name.size > line.size + 1 or all(word.style.bold > line.style.bold for word in name.words)
    is_far = line.box.left - name.box.right > TAG_GAP * line.size
    return bool(LABEL.match(line.text)) or (is_lesser and is_far and len(name.text) > 2 and not name.text.endswith(":"))


def _is_one_line(first: TextLine, second: TextLine, nearby: list[Item]) -> bool:
    gap = second.box.left - first.box.right
    if gap < 3 * first.size and (len(first.text) <= 5 or first.text.endswith(":")):
        return True
    return first.text.endswith(":") or any(
        other.box.left < first.box.right
        and other.box.right > second.box.left
        and -overlap(other.box.down, first.box.down) < NEAR_LINES * first.size
        and abs(other.size - second.size) < 1
        for other in nearby
    )


def _stacks(items: list[Item]) -> list[_Stack]:
    runs: list[list[Item]] = []
    for item in items:
        if runs and _is_next_line(runs[-1], item):
            runs[-1].append(item)
        else:
            runs.append([item])
    return [_Stack(run, around(item.box for item in run)) for run in runs]


def _is_next_line(run: list[Item], item: Item) -> bool:
    last = run[-1]
    if not (isinstance(item, TextLine) and isinstance(last, TextLine)):
        return False
    if on_one_baseline(last, item):
        return _is_tag(last, item)
    shares_width = any(overlap(above.box.across, item.box.across) > 0 for above in run[-2:])
    return shares_width and item.base > last.base and item.box.top - last.box.bottom < STACK_GAP * last.size


@dataclass(frozen=True, slots=True)
class _Cutter:
    page: int
    size: float

    def cut(self, stacks: list[_Stack], depth: int) -> list[PageColumn]:
        if len(stacks) > 1 and depth < DEEPEST_CUT:
            sides = self._sides(stacks)
            tiers = self._tiers(stacks)
            if len(tiers) > 1:
                return self._stacked([self.cut(tier, depth + 1) for tier in tiers])
            if len(sides) > 1:
                return self._side_by_side([self.cut(side, depth + 1) for side in sides])
        return self._as_drawn(stacks)

    def _sides(self, stacks: list[_Stack]) -> list[list[_Stack]]:
        return clusters(stacks, lambda stack: stack.box.across, NARROWEST_GUTTER * self.size)

    def _tiers(self, stacks: list[_Stack]) -> list[list[_Stack]]:
        """Slices of the page. Those that share a gutter stay together, unless the drawing order parts them too."""
        slices = clusters(stacks, lambda stack: stack.box.down, -0.1 * self.size)
        orders = [[item.order for stack in each for item in stack.items] for each in slices]
        tiers, start = [slices[0]], 0
        for at, lower in enumerate(slices[1:], 1):
            gap = min(stack.box.top for stack in lower) - max(stack.box.bottom for stack in tiers[-1])
            sides = self._sides(tiers[-1])
            # The titles of two columns may well be drawn before either.
            has_text = any(item.size < TITLE_SCALE * self.size for stack in tiers[-1] for item in stack.items)
            was_divided = len(sides) > 1 and has_text
            before = max((order for each in orders[start:at] for order in each), default=-1)
            is_break = was_divided and gap > SECTION_GAP * self.size and before < min(orders[at], default=0)
            if len(self._sides(tiers[-1] + lower)) > 1 and not is_break:
                tiers[-1] = tiers[-1] + lower
            else:
                tiers.append(lower)
                start = at
        return tiers

    def _stacked(self, tiers: list[list[PageColumn]]) -> list[PageColumn]:
        """Undivided tiers that follow each other are one column."""
        columns = tiers[0]
        for upper, lower in pairwise(tiers):
            if len(upper) == len(lower) == 1:
                columns[-1] = replace(columns[-1], items=columns[-1].items + lower[0].items)
            else:
                columns = columns + lower
        return columns

    def _side_by_side(self, sides: list[list[PageColumn]]) -> list[PageColumn]:
        texts = [lines_in([item for column in side for item in column.items]) for side in sides]
        widths = [around(line.box for line in lines).width if lines else 0 for lines in texts]
        main = texts[widths.index(max(widths))]
        columns = []
        for side, lines, width in zip(sides, texts, widths, strict=True):
            is_note = 0 < width < NOTE_WIDTH_SHARE * max(widths) and _size(lines) < NOTE_SCALE * _size(main)
            columns += [replace(column, is_margin=True) for column in side] if is_note else side
        return columns

    def _as_drawn(self, stacks: list[_Stack]) -> list[PageColumn]:
        """What no straight cut divides is read as it was drawn, with a new column wherever that goes back up."""
        runs: list[list[Item]] = [[]]
        for stack in sorted((stack for stack in stacks if stack.items), key=lambda stack: stack.items[0].order):
            if runs[-1] and stack.box.top < runs[-1][-1].box.top - self.size:
                runs.append([])
            runs[-1] += stack.items
        return [PageColumn(self.page, run) for run in runs]


def _size(lines: list[TextLine]) -> float:
    return median(line.size for line in lines)
