"""Boxes, and the gaps between them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Span = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def across(self) -> Span:
        return self.left, self.right

    @property
    def down(self) -> Span:
        return self.top, self.bottom

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre is inside."""
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom

    def encloses(self, other: "Box") -> bool:
        fits_across = self.left <= other.left and other.right <= self.right
        return fits_across and self.top <= other.top and other.bottom <= self.bottom

    def turned(self, quarters: int) -> "Box":
        """Where it stands once the page is turned clockwise."""
        box = self
        for _ in range(quarters):
            box = Box(-box.bottom, box.left, -box.top, box.right)
        return box

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def touches(self, other: "Box") -> bool:
        return overlap(self.across, other.across) >= 0 and overlap(self.down, other.down) >= 0


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def overlap(first: Span, second: Span) -> float:
    """The length that two spans share. It is negative by the gap between them if they share none."""
    return min(first[1], second[1]) - max(first[0], second[0])


def straddles(span: Span, others: Iterable[Span]) -> bool:
    touched = [other for other in others if overlap(span, other) > 0]
    return len(touched) > 1


def clusters(things: Iterable[T], span_of: Callable[[T], Span], gap: float = 0) -> list[list[T]]:
    """Things in order along an axis, divided wherever more than `gap` is clear."""
    groups: list[list[T]] = []
    reach = 0.0
    for thing in sorted(things, key=span_of):
        start, end = span_of(thing)
        if not groups or start - reach > gap:
            groups.append([])
            reach = end
        groups[-1].append(thing)
        reach = max(reach, end)
    return groups


def merged(spans: Iterable[Span], gap: float = 0) -> list[Span]:
    whole = []
    for group in clusters(spans, lambda span: span, gap):
        whole.append((group[0][0], max(end for _, end in group)))
    return whole


def distinct(positions: Iterable[float], gap: float) -> list[float]:
    """Positions in order, with those that are nearly the same counted once."""
    spans = [(position, position) for position in positions]
    return [(start + end) / 2 for start, end in merged(spans, gap)]
