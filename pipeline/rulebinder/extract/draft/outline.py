"""A document's sections as a tree, and what can be said of a set of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from rulebinder.extract.blocks import Document, Heading, Paragraph
from rulebinder.extract.inline import plain
from rulebinder.extract.labels import SEPARATORS, opening_of
from rulebinder.extract.layouts.scope import is_title
from rulebinder.extract.patterns import Matcher
from rulebinder.extract.sections import Section, SourceLine, split_sections
from rulebinder.model.files.recipe import Recipe
from rulebinder.model.findings import Place

# Plain text has only capitals to mark its headings with.
CAPITALS_LINE = r"[A-ZÀ-Þ][A-ZÀ-Þ0-9 ,'’&/()-]{2,60}:?"
LABELLED_LINES = 12
MOST = 0.6
WHOLE_BOOK = 0.8
IN_ORDER = 0.85

# Within a stat line: a label in bold with a colon, or after a separator one with either.
_NEXT_LABEL = re.compile(
    rf"(?<=\S) (?=\*\*[^*]+:\*\*|\*\*[^*]+\*\*:)|[{SEPARATORS}] (?=\*\*[^*]+\*\* [-+−\d]|[A-Z]\w*(?: \w+)?: )"
)
_COMMON_OPENERS = frozenset({"the", "a", "an", "this", "in", "to", "if", "each", "at"})


@dataclass(slots=True, eq=False)
class Node:
    section: Section
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.section.heading.text

    @property
    def lines(self) -> list[SourceLine]:
        return [line for line in self.section.lines if not line.is_note]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def words(self) -> int:
        return sum(len(line.text.split()) for node in self.walk() for line in node.lines)


def heading_patterns(document: Document) -> tuple[str, ...]:
    if any(isinstance(block, Heading) or block.spot.page for block in document.blocks):
        return ()
    lines = (line for block in document.blocks if isinstance(block, Paragraph) for line in block.text.split("\n"))
    return (CAPITALS_LINE,) if any(re.fullmatch(CAPITALS_LINE, plain(line)) for line in lines) else ()


def outline(document: Document) -> Node:
    """The nameless section at the top, with all the others under it."""
    recipe = Recipe(source="draft", headings=heading_patterns(document), sections=())
    sections, _ = split_sections(document, recipe, Matcher(recipe, Place(Path(document.name)), len(document.lines)))
    top = sections[0]
    while top.parent:
        top = top.parent
    nodes = {top: Node(top)}
    for section in sections:
        if section.parent:
            parent = nodes.get(section.parent, nodes[top])
            nodes[section] = Node(section, parent)
            parent.children.append(nodes[section])
    return nodes[top]


def labels_of(lines: Sequence[SourceLine]) -> dict[str, str]:
    """The `Label: value` pairs near the top of an entry."""
    found: dict[str, str] = {}
    for line in (line for line in lines[:LABELLED_LINES] if line.shape != "row"):
        for part in _NEXT_LABEL.split(line.text) if opening_of(line.text) else ():
            if (opening := opening_of(part)) and opening.rest != part:
                found.setdefault(opening.name, plain(opening.rest))
    return found


def share_labels(bodies: Sequence[Sequence[SourceLine]]) -> bool:
    counts = Counter(label for body in bodies for label in labels_of(body))
    return max(counts.values(), default=0) >= max(2, MOST * len(bodies))


def with_like_labels(nodes: Sequence[Node]) -> list[Node]:
    """Among sections of all sorts, those that have the two commonest labels."""
    labels = {node: labels_of(node.lines).keys() for node in nodes}
    usual = {label for label, _ in Counter(label for each in labels.values() for label in each).most_common(2)}
    return [node for node in nodes if len(usual) == 2 and usual <= labels[node]]


def open_alike(bodies: Sequence[Sequence[SourceLine]]) -> bool:
    """Whether most start with the same telling word, or each with a short line in italics, as a subtitle."""
    firsts = [body[0].text for body in bodies if body and body[0].shape == "prose"]
    sentences = [next((line.text for line in body[:2] if not is_title(line.text)), "") for body in bodies]
    words = Counter(w for text in sentences for w in plain(text).lower().split()[:1] if w not in _COMMON_OPENERS)
    subtitles = sum(bool(re.fullmatch(r"\*[^*]{1,100}\*", text)) for text in firsts)
    return max(subtitles, *words.values(), 0) >= max(3, MOST * len(bodies))


def are_alphabetical(names: Sequence[str]) -> bool:
    rising = sum(first.casefold() <= second.casefold() for first, second in pairwise(names))
    is_numbered = sum(bool(re.search(r"\d", name)) for name in names) > len(names) / 2
    return len(names) > 4 and rising >= IN_ORDER * (len(names) - 1) and not is_numbered
