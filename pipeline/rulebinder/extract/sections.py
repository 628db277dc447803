"""Blocks as sections of lines: the form that errata, layouts and coverage work on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from rulebinder.extract.blocks import Block, Document, Heading, ListItem, Paragraph, SourcePosition, TableBlock
from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.patterns import Matcher
from rulebinder.model.files.recipe import DropRule, Recipe

CELL_JOINT = " | "
# Headings below this level are all taken to be at it, so that no file can nest sections without end.
DEEPEST_LEVEL = 40


@dataclass(frozen=True, slots=True, eq=False)
class SourceLine:
    """A line of a paragraph, a list item, or a table's row. `opens` marks the first of its paragraph, list or table.

    `title` is the caption of a row's table. No entry takes a line that `is_note`. `style` is its paragraph's.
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
    style: str = ""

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

    def is_called(self, pattern: str, matcher: Matcher) -> bool:
        """Whether the pattern fits the section's number or its title."""
        number, title = self.heading.number, self.heading.text
        if number and title and matcher.fullmatch(pattern, number, any_case=True):
            return True
        return matcher.fullmatch(pattern, title, any_case=True) is not None


def split_sections(document: Document, recipe: Recipe, matcher: Matcher) -> tuple[list[Section], dict[str, set[int]]]:
    """The sections in document order, and the line numbers that each of the recipe's drop rules took."""
    top = Section(Heading("", 0, SourcePosition(1, line_count=0)))
    sections = [top]
    dropped: dict[str, set[int]] = {rule.name: set() for rule in recipe.drop}
    for block in document.blocks:
        for part in _parts(block, recipe, matcher):
            drop_rule = _drop_rule_for(part.text, recipe, matcher)
            if drop_rule:
                dropped[drop_rule.name].update(part.spot.lines)
            elif isinstance(part, Heading):
                sections.append(Section(part, _parent_for(part, sections[-1])))
            else:
                sections[-1].lines.append(part)
    kept = [section for section in sections if section.heading.text or section.lines]
    # Where the highest headings name entries, the nameless section above them holds those, though it has no text.
    if top not in kept and (recipe.examples or _has_entries_under_headings(top, recipe, matcher)):
        kept.insert(0, top)
    return kept, dropped


def _drop_rule_for(text: str, recipe: Recipe, matcher: Matcher) -> DropRule | None:
    for rule in recipe.drop:
        if matcher.search(rule.match, plain(text)):
            return rule
    return None


def _parent_for(heading: Heading, previous: Section) -> Section:
    parent = previous
    while parent.parent and parent.heading.level >= min(heading.level, DEEPEST_LEVEL):
        parent = parent.parent
    return parent


def _has_entries_under_headings(section: Section, recipe: Recipe, matcher: Matcher) -> bool:
    for rule in recipe.sections:
        if section.is_called(rule.heading, matcher) and any(entry.layout == "headings" for entry in rule.entries):
            return True
    return False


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
    for line in lines:
        if line.shape != "row":
            continue
        if line.opens or not tables:
            tables.append([])
        tables[-1].append(line)
    return tables


def header_and_rows(table: list[SourceLine]) -> tuple[tuple[str, ...], list[SourceLine]]:
    header = table[0].header or table[0].cells
    return header, [row for row in table[1:] if not row.is_subheader]


def _parts(block: Block, recipe: Recipe, matcher: Matcher) -> Iterator[Heading | SourceLine]:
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
                if any(matcher.fullmatch(pattern, plain(text)) for pattern in recipe.headings):
                    yield Heading(plain(text).rstrip(":"), 1, spot)
                else:
                    yield SourceLine("prose", (text,), spot, opens=index == 0, is_note=block.is_note, style=block.style)


def _column_names(table: TableBlock) -> tuple[str, ...]:
    """Under a header of two tiers, a name that stands twice takes the one above it too."""
    if not table.has_subheader:
        return table.rows[0].cells if table.has_header else ()
    upper = [plain(cell) for cell in table.rows[0].cells]
    lower = [plain(cell) for cell in table.rows[1].cells]
    names = []
    above = ""
    for upper_cell, own in zip(upper, lower, strict=True):
        above = upper_cell or above  # A cell of the upper tier spans the empty ones after it.
        is_enough = own != "" and lower.count(own) == 1
        names.append(own if is_enough else f"{above} {own}".strip())
    return tuple(map(escaped, names))


def _paragraph_lines(paragraph: Paragraph) -> list[tuple[str, SourcePosition]]:
    texts, spot = paragraph.text.split("\n"), paragraph.spot
    if len(texts) != spot.line_count:
        return [(text, spot) for text in texts]
    return [(text, replace(spot, line=line, line_count=1)) for text, line in zip(texts, spot.lines, strict=True)]
