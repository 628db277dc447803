"""A document's sections as a tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from rulebinder.extract.sections import Section, SourceLine

# A section with more than this share of a book's words is the book's title, not one of its chapters.
WHOLE_BOOK = 0.8


@dataclass(eq=False)
class OutlineNode:
    section: Section
    parent: "OutlineNode | None" = None
    children: list["OutlineNode"] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.section.heading.text

    @property
    def style(self) -> str:
        return self.section.heading.style or f"level {self.section.heading.level}"

    @cached_property
    def lines(self) -> list[SourceLine]:
        return [line for line in self.section.lines if not line.is_note]

    @cached_property
    def word_count(self) -> int:
        """With those of the sections below it."""
        return count_words(self.lines) + sum(child.word_count for child in self.children)

    @property
    def is_whole_book(self) -> bool:
        """Whether it is the nameless top, or the title over nearly all of the book."""
        if self.parent is None:
            return True
        return self.parent.parent is None and self.word_count > WHOLE_BOOK * self.parent.word_count

    def walk(self) -> Iterator["OutlineNode"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def lineage(self) -> list["OutlineNode"]:
        """Itself and the sections that it stands under, nearest first, without the nameless top."""
        return [self, *self.parent.lineage()] if self.parent else []


def count_words(lines: list[SourceLine]) -> int:
    return sum(len(line.text.split()) for line in lines)


def outline(sections: list[Section]) -> OutlineNode:
    """The nameless section at the top, with all the others under it."""
    top = sections[0]
    while top.parent:
        top = top.parent
    nodes = {top: OutlineNode(top)}
    for section in sections:
        if section.parent:
            parent = nodes.get(section.parent, nodes[top])
            nodes[section] = OutlineNode(section, parent)
            parent.children.append(nodes[section])
    return nodes[top]
