"""Blocks as sections of lines: the form that errata, layouts and coverage work on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal

from rulebinder.extract import patterns
from rulebinder.extract.blocks import Block, Document, Heading, ListItem, Paragraph, SourcePosition, TableBlock
from rulebinder.extract.inline import escaped, plain
from rulebinder.model.files.recipe import Recipe

CELL_JOINT = " | "
# Headings below this level are all taken to be at it.
DEEPEST_LEVEL = 40


@dataclass(frozen=True, slots=True, eq=False)
class SourceLine:
    """A line of a paragraph, a list item, or a table's row. `opens` marks the first of its paragraph, list or table.

    `title` is the caption of a row's table. No entry takes a line that `is_note`.
    """

    shape: Literal["prose", "item", "row"]
    cells: tuple[str, ...]
    spot: SourcePosition
    opens: bool = True
    depth: int = 0
    number: str = ""
    header: tuple[str, ...] = ()
    title: str = ""
    is_note: bool = False
    is_subheader: bool = False

    @property
    def text(self) -> str:
        return CELL_JOINT.join(self.cells)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(slots=True, eq=False)
class Section:
    """A heading and the lines under it, up to the next heading of any level."""

    heading: Heading
    parent: "Section | None" = None
    lines: list[SourceLine] = field(default_factory=list)

    def is_called(self, pattern: str) -> bool:
        labels = filter(None, (self.heading.number, self.heading.text)) if self.heading.text else [""]
        return any(patterns.fullmatch(pattern, label, re.IGNORECASE) for label in labels)


def split_sections(document: Document, recipe: Recipe) -> tuple[list[Section], dict[str, set[int]]]:
    """The sections in document order, and the line numbers that each of the recipe's drop rules took."""
    sections = [Section(Heading("", 0, SourcePosition(1, line_count=0)))]
    dropped: dict[str, set[int]] = {rule.name: set() for rule in recipe.drop}
    for block in document.blocks:
        for part in _parts(block, recipe):
            if rule := next((rule for rule in recipe.drop if patterns.search(rule.match, plain(part.text))), None):
                dropped[rule.name].update(part.spot.lines)
            elif isinstance(part, Heading):
                parent = sections[-1]
                while parent.parent and parent.heading.level >= min(part.level, DEEPEST_LEVEL):
                    parent = parent.parent
                sections.append(Section(part, parent))
            else:
                sections[-1].lines.append(part)
    # Where the highest headings name entries, the nameless section above them holds those, though it has no text.
    rules = (entry for rule in recipe.sections if sections[0].is_called(rule.heading) for entry in rule.entries)
    holder = sections[0] if any(rule.layout == "headings" for rule in rules) else None
    return [section for section in sections if section.heading.text or section.lines or section is holder], dropped


def in_reading_order(sections: list[Section]) -> list[Section]:
    """Numbered sections that a converter shuffled go back in order, each taking its unnumbered followers along."""
    numbers = [section.heading.number for section in sections if section.heading.number]
    if len(numbers) != len(set(numbers)):
        return sections
    order: dict[Section, list[int]] = {}
    number: list[int] = []
    for section in sections:
        number = [int(part) for part in re.findall(r"[0-9]{1,9}", section.heading.number)] or number
        order[section] = number
    return sorted(sections, key=order.__getitem__)


def tables_in(lines: list[SourceLine]) -> list[list[SourceLine]]:
    tables: list[list[SourceLine]] = []
    for row in (line for line in lines if line.shape == "row"):
        if row.opens or not tables:
            tables.append([])
        tables[-1].append(row)
    return tables


def header_and_rows(table: list[SourceLine]) -> tuple[tuple[str, ...], list[SourceLine]]:
    return table[0].header or table[0].cells, [row for row in table[1:] if not row.is_subheader]


def _parts(block: Block, recipe: Recipe) -> Iterator[Heading | SourceLine]:
    match block:
        case Heading():
            yield block
        case ListItem():
            yield SourceLine("item", (block.text,), block.spot, block.opens_list, block.depth, block.number)
        case TableBlock():
            header = _column_names(block)
            for index, row in enumerate(block.rows):
                line = SourceLine("row", row.cells, row.spot, opens=index == 0, header=header, title=block.title)
                yield replace(line, is_subheader=True) if index == 1 and block.has_subheader else line
        case Paragraph():
            for index, (text, spot) in enumerate(_paragraph_lines(block)):
                if any(patterns.fullmatch(pattern, plain(text)) for pattern in recipe.headings):
                    yield Heading(plain(text).rstrip(":"), 1, spot)
                else:
                    yield SourceLine("prose", (text,), spot, opens=index == 0, is_note=block.is_note)


def _column_names(grid: TableBlock) -> tuple[str, ...]:
    """Under a header of two tiers, a name that stands twice takes the one above it too."""
    if not grid.has_subheader:
        return grid.rows[0].cells if grid.has_header else ()
    upper, lower = (list(map(plain, row.cells)) for row in grid.rows[:2])
    above: Iterator[str] = accumulate(upper, lambda before, cell: cell or before)
    pairs = zip(above, lower, strict=True)
    return tuple(escaped(f"{over} {own}".strip() if not own or lower.count(own) > 1 else own) for over, own in pairs)


def _paragraph_lines(paragraph: Paragraph) -> list[tuple[str, SourcePosition]]:
    texts, spot = paragraph.text.split("\n"), paragraph.spot
    if len(texts) != spot.line_count:
        return [(text, spot) for text in texts]
    return [(text, replace(spot, line=line, line_count=1)) for text, line in zip(texts, spot.lines, strict=True)]
