"""The paragraphs and tables of a book, before they are written as blocks."""

import re
from dataclasses import dataclass, field
from typing import Literal

from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.tables.table import PageTable
from rulebinder.extract.pdf.text.line import BULLETS, TextLine, commonest_style, words_in

# What opens a list's item.
MARKER = re.compile(rf"(?:[{BULLETS}] ?|[-–−*] |\(?(?P<number>\d{{1,2}})[.)] )(?=\S)")


@dataclass(slots=True, eq=False)
class Passage:
    """A paragraph or list item. `indent` is that of its first line, and `is_spaced` says that a gap comes before it.

    `role` is set on the two parts of a line that holds a name and then its tags.
    """

    lines: list[TextLine]
    indent: float
    is_spaced: bool
    is_note: bool = False
    is_centred: bool = False
    role: Literal["", "name", "tags"] = ""

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def style(self) -> FontStyle:
        return commonest_style(words_in(self.lines))

    @property
    def word_styles(self) -> list[FontStyle]:
        """Signs are left out, since they are often in a font of their own."""
        return [word.style for word in words_in(self.lines) if any(map(str.isalnum, word.text))]


@dataclass(slots=True, eq=False)
class PlacedTable:
    """A table, with any pieces that went on in other columns or pages. `page` is where it starts."""

    table: PageTable
    page: int
    is_note: bool = False
    repeated_headers: list[TextLine] = field(default_factory=list)


Piece = Passage | PlacedTable
