"""The one structure that every reader gives: headings, paragraphs, list items and tables, each with its place.

All text is inline Markdown: `**bold**`, `*italic*`, and backslashes before characters that are meant literally.
"""

from collections.abc import Callable
from dataclasses import dataclass

from rulebinder.model.findings import RawFinding

# Told how many pages of a PDF have been read, and how many there are to read.
Progress = Callable[[int, int], None]


@dataclass(frozen=True, slots=True)
class SourcePosition:
    """Where a block stands. In a PDF, `line` counts the lines of text read so far and `page` is set."""

    line: int
    page: int | None = None
    line_count: int = 1

    @property
    def lines(self) -> range:
        return range(self.line, self.line + self.line_count)


@dataclass(frozen=True, slots=True)
class Heading:
    """`level` 1 is the highest. `number` is a printed section number such as `4.2`, and is not part of `text`.

    `copies` is set for the name on a card: how many times that card is printed. Headings that are set alike have
    the same `style`. Without one, the level stands for it.
    """

    text: str
    level: int
    spot: SourcePosition
    number: str = ""
    copies: int = 0
    style: str = ""


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A line break in `text` is one that the source has and that may carry meaning, as after a title or a label.

    A note stands outside the flow of the text, as in a margin, and so belongs to no entry. `style` names the type
    in which a PDF's paragraph opens, unless that is the body's.
    """

    text: str
    spot: SourcePosition
    is_note: bool = False
    style: str = ""


@dataclass(frozen=True, slots=True)
class ListItem:
    """`depth` 0 is the outermost. `number` is set in a numbered list. `opens_list` marks the first item of a list."""

    text: str
    depth: int
    spot: SourcePosition
    number: str = ""
    opens_list: bool = False


@dataclass(frozen=True, slots=True)
class TableRow:
    cells: tuple[str, ...]
    spot: SourcePosition


@dataclass(frozen=True, slots=True)
class TableBlock:
    """A table. `has_header` says that the source itself marks the first row as one.

    With `has_subheader`, the second row divides some of the header's cells.
    """

    rows: tuple[TableRow, ...]
    title: str = ""
    has_header: bool = False
    has_subheader: bool = False

    @property
    def spot(self) -> SourcePosition:
        return self.rows[0].spot


Block = Heading | Paragraph | ListItem | TableBlock


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something on a page that a person should look at.

    `differs` says that a second reader does not confirm the page, and `words` are those that only we read on it.
    """

    page: int
    message: str
    differs: bool = False
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class UnknownGlyph:
    """A glyph with no known letter, and the first line that has it. One that was only taken for a bullet has none."""

    name: str
    page: int
    line: str = ""
    count: int = 0


@dataclass(frozen=True, slots=True)
class Region:
    """What the reader saw on a page: `edges` are left, top, right and bottom, as shares of its width and height.

    The page was first turned clockwise by `turns` quarters.
    """

    page: int
    sort: str
    edges: tuple[float, float, float, float]
    turns: int


@dataclass(frozen=True, slots=True)
class Document:
    """A source as blocks.

    `lines` holds every line with something on it, and `dropped` those that the reader itself left out, under the
    name of its rule. Together with the blocks' spots they let `extract` account for every line. `title` is the one
    that the file's properties give, if any. `line_regions` says where each of a PDF's lines stands, from the first.
    """

    name: str
    blocks: tuple[Block, ...]
    lines: frozenset[int]
    dropped: dict[str, frozenset[int]]
    title: str = ""
    doubts: tuple[Doubt, ...] = ()
    warnings: tuple[RawFinding, ...] = ()
    unknown_glyphs: tuple[UnknownGlyph, ...] = ()
    regions: tuple[Region, ...] = ()
    line_regions: tuple[Region, ...] = ()
