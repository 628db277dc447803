"""Paragraphs, tables and cards as the blocks that every reader gives."""

import re
from dataclasses import dataclass, field

from rulebinder.extract.blocks import Block, Heading, ListItem, Paragraph, SourcePosition, TableBlock, TableRow
from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.pdf.book.breaks import INDENT
from rulebinder.extract.pdf.book.cards import CardFace
from rulebinder.extract.pdf.book.headings import Headings
from rulebinder.extract.pdf.book.pieces import MARKER, Passage, Piece, PlacedTable
from rulebinder.extract.pdf.drawing.style import FontStyle
from rulebinder.extract.pdf.tables.table import lines_in_cells
from rulebinder.extract.pdf.text.line import TextLine
from rulebinder.extract.pdf.text.wording import Vocabulary, as_paragraph

UNSORTED_CARDS = "Cards"
CATEGORY_LEVEL, CARD_LEVEL = 1, 2

_SECTION_NUMBER = re.compile(r"(?P<number>\d+(?:\.\d+)+)[.)]? (?P<title>\D.*)")


@dataclass(slots=True)
class BlockWriter:
    """Numbers the lines as it goes, so that each is in a block or is dropped under a named rule.

    `numbered` holds them in that order.
    """

    vocabulary: Vocabulary
    body: FontStyle
    headings: Headings
    blocks: list[Block] = field(default_factory=list)
    dropped: dict[str, set[int]] = field(default_factory=dict)
    numbered: list[TextLine] = field(default_factory=list)
    _list_indents: list[float] = field(default_factory=list)
    _caption: str = ""
    _category: str | None = None

    def drop(self, rule: str, lines: list[TextLine]) -> None:
        if lines:
            self.dropped.setdefault(rule, set()).update(self._number(lines).lines)

    def add(self, piece: Piece) -> None:
        caption = ""
        if isinstance(piece, PlacedTable):
            self._add_table(piece)
        elif piece in self.headings.levels:
            self._add_heading(piece)
        else:
            self._add_passage(piece)
            if piece in self.headings.captions:
                caption = self._words(piece.lines)
        self._caption = caption

    def add_card(self, face: CardFace) -> None:
        self.drop("card imprint or copy", face.repeats)
        if face.name:
            self._add_category(face)
            spot = self._number(face.name)
            self.blocks.append(Heading(self._words(face.name), CARD_LEVEL, spot, copies=face.copies, style="card"))
        for piece in face.pieces:
            if isinstance(piece, Passage) and not face.name:
                piece.is_note = True  # What a back says is no part of the card before it.
            self.add(piece)

    def _add_category(self, face: CardFace) -> None:
        """A category heads each run of cards that share it."""
        category = self._words(face.category) or UNSORTED_CARDS
        if category == self._category:
            self.drop("repeated card category", face.category)
        else:
            spot = SourcePosition(len(self.numbered) + 1, face.card.page, line_count=0)
            self.blocks.append(
                Heading(category, CATEGORY_LEVEL, self._number(face.category) if face.category else spot)
            )
            self._category = category

    def _number(self, lines: list[TextLine]) -> SourcePosition:
        first = len(self.numbered) + 1
        self.numbered += lines
        return SourcePosition(first, lines[0].page, len(lines))

    def _words(self, lines: list[TextLine]) -> str:
        return plain(self.vocabulary.markdown(lines, emphasis=False))

    def _add_heading(self, passage: Passage) -> None:
        # A page printed from the web may keep the unseen mark that links to each heading.
        title, number = self._words(passage.lines).rstrip(" ¶"), ""
        numbered = _SECTION_NUMBER.fullmatch(title)
        if numbered:
            title, number = numbered["title"], numbered["number"]
        spot = self._number(passage.lines)
        level, style = self.headings.levels[passage], self.headings.styles[passage]
        self.blocks.append(Heading(title, level, spot, number, style=str(style)))
        self._category = None

    def _add_passage(self, passage: Passage) -> None:
        spot = self._number(passage.lines)
        marker = MARKER.match(passage.lines[0].text)
        if marker and not passage.is_note:
            self._add_item(passage, marker, spot)
            return
        text = as_paragraph(self.vocabulary.markdown(passage.lines))
        first_style = passage.lines[0].words[0].style
        style = "" if first_style == self.body else first_style.name
        self.blocks.append(Paragraph(text, spot, passage.is_note, style))

    def _add_item(self, passage: Passage, marker: re.Match[str], spot: SourcePosition) -> None:
        first_line = passage.lines[0].without_start(len(marker[0].strip()))
        text = as_paragraph(self.vocabulary.markdown([first_line, *passage.lines[1:]]))
        in_list = bool(self.blocks) and isinstance(self.blocks[-1], ListItem)
        # Numbers may be set flush right, so that a longer one starts further left.
        least_step = (2 * INDENT if marker["number"] else INDENT) * first_line.size
        outer = [indent for indent in self._list_indents if in_list and indent < passage.indent - least_step]
        self._list_indents = [*outer, passage.indent]
        self.blocks.append(ListItem(text, len(outer), spot, marker["number"] or "", opens_list=not in_list))

    def _add_table(self, placed: PlacedTable) -> None:
        table = placed.table
        has_header = table.has_header or table.has_subheader
        self.drop("repeated table header", placed.repeated_headers)
        rows = []
        for at, cells in enumerate(table.rows):
            if any(cells):
                is_header = has_header and at == 0
                texts = tuple(self.vocabulary.markdown(cell, emphasis=not is_header) for cell in cells)
                rows.append(TableRow(texts, self._number(lines_in_cells(cells))))
        if table.is_ruled and _starts_with_title(rows):
            title = plain(rows[0].cells[0])
            self.blocks += [Paragraph(f"**{escaped(title)}**", rows[0].spot), TableBlock(tuple(rows[1:]), title)]
        elif table.is_sure:
            self.blocks.append(TableBlock(tuple(rows), self._caption, has_header, table.has_subheader))
        else:
            for row in rows:
                self.blocks.append(Paragraph(as_paragraph(" ".join(filter(None, row.cells))), row.spot))


def _starts_with_title(rows: list[TableRow]) -> bool:
    """One cell across the whole table, above a full row."""
    return len(rows) > 2 and bool(rows[0].cells[0]) and not any(rows[0].cells[1:]) and all(rows[1].cells)
