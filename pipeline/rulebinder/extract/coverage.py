"""Account for every line of a source."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulebinder.extract.blocks import SourcePosition


@dataclass(slots=True)
class Coverage:
    """Line numbers by where they went. A line that holds several things counts once, for the first listed here.

    `by_entry` has the lines of each entry, by its kind and id.
    """

    lines: frozenset[int]
    entries: set[int] = field(default_factory=set)
    tables: set[int] = field(default_factory=set)
    chapters: set[int] = field(default_factory=set)
    dropped: dict[str, set[int]] = field(default_factory=dict)
    by_entry: dict[tuple[str, str], set[int]] = field(default_factory=dict)

    def drop(self, rule: str, lines: Iterable[int]) -> None:
        self.dropped.setdefault(rule, set()).update(lines)

    def shares(self) -> dict[str, int]:
        """How many lines went to each place, ending with the unclaimed ones."""
        places = {"in entries": self.entries, "in tables": self.tables, "in chapters": self.chapters}
        for rule, lines in self.dropped.items():
            places[f"dropped ({rule})"] = lines
        left = set(self.lines)
        counts = {}
        for place, lines in places.items():
            if left & lines:
                counts[place] = len(left & lines)
            left -= lines
        counts["unclaimed"] = len(left)
        return counts

    def unclaimed(self) -> list[int]:
        return sorted(self.lines.difference(self.entries, self.tables, self.chapters, *self.dropped.values()))


def line_numbers(spots: Iterable[SourcePosition]) -> set[int]:
    numbers: set[int] = set()
    for spot in spots:
        numbers.update(spot.lines)
    return numbers
