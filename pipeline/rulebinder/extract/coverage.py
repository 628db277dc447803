"""Account for every line of a source."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulebinder.extract.blocks import SourcePosition


@dataclass(slots=True)
class Coverage:
    """Line numbers by where they went. A line that holds several things counts once, for the first listed here."""

    lines: frozenset[int]
    entries: set[int] = field(default_factory=set)
    tables: set[int] = field(default_factory=set)
    chapters: set[int] = field(default_factory=set)
    dropped: dict[str, set[int]] = field(default_factory=dict)

    def shares(self) -> dict[str, int]:
        """How many lines went to each place, ending with the unclaimed ones."""
        left = set(self.lines)
        places = {"in entries": self.entries, "in tables": self.tables, "in chapters": self.chapters}
        counts = {}
        for label, claimed in (places | {f"dropped ({rule})": at for rule, at in self.dropped.items()}).items():
            counts[label] = len(left & claimed)
            left -= claimed
        return {label: count for label, count in counts.items() if count} | {"unclaimed": len(left)}

    def unclaimed(self) -> list[int]:
        return sorted(self.lines.difference(self.entries, self.tables, self.chapters, *self.dropped.values()))


def line_numbers(spots: Iterable[SourcePosition]) -> set[int]:
    return {line for spot in spots for line in spot.lines}
