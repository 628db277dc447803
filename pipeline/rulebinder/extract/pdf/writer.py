"""Stage 4: paragraphs, tables and cards as the blocks that every reader gives."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from rulebinder.extract.blocks import Block, Heading, ListItem, Paragraph, SourcePosition, TableBlock, TableRow
from rulebinder.extract.inline import escaped, plain
from rulebinder.extract.pdf.cards import CardFace
from rulebinder.extract.pdf.lines import TextLine, line_of
from rulebinder.extract.pdf.paragraphs import INDENT, MARKER, Passage, Piece, PlacedTable
from rulebinder.extract.pdf.tables import row_text
from rulebinder.extract.pdf.wording import Vocabulary, as_paragraph

UNSORTED_CARDS = "Cards"
_SECTION_NUMBER = re.compile(r"(?P<number>\d+(?:\.\d+)+)[.)]? (?P<title>\D.*)")


@dataclass(slots=True)
class BlockWriter:
    """Numbers the lines as it goes, so that each is in a block or is dropped under a named rule."""

    vocabulary: Vocabulary
    blocks: list[Block] = field(default_factory=list)
    dropped: dict[str, set[int]] = field(default_factory=dict)
    line_count: int = 0
    indents: list[float] = field(default_factory=list)
    caption: str = ""
    category: str | None = None

    def drop(self, rule: str, lines: Collection[TextLine]) -> None:
        if lines:
            self.dropped.setdefault(rule, set()).update(self._spot(0, len(lines)).lines)

    def add(self, pieces: Iterable[Piece], levels: Mapping[Piece, int], captions: Collection[Piece]) -> None:
        for piece in pieces:
            if isinstance(piece, PlacedTable):
                self._add_table(piece)
            elif piece in levels:
                self._add_heading(piece, levels[piece])
            else:
                self._add_passage(piece)
            self.caption = self._words(piece.lines) if isinstance(piece, Passage) and piece in captions else ""

    def add_card(self, face: CardFace, level: int) -> None:
        """A category heads each run of cards that share it."""
        page, category = face.card.page, self._words(face.category) or UNSORTED_CARDS
        self.drop("card imprint or copy", face.repeats)
        if not face.name:
            for piece in face.pieces:
                if isinstance(piece, Passage):
                    piece.is_note = True
        else:
            if category != self.category:
                self.blocks.append(Heading(category, level, self._spot(page, len(face.category))))
                self.category = category
            else:
                self.drop("repeated card category", face.category)
            spot = self._spot(page, len(face.name))
            self.blocks.append(Heading(self._words(face.name), level + 1, spot, copies=face.copies))
        self.add(face.pieces, {}, ())

    def _spot(self, page: int, count: int) -> SourcePosition:
        self.line_count += count
        return SourcePosition(self.line_count - count + 1, page, count)

    def _words(self, lines: list[TextLine]) -> str:
        return plain(self.vocabulary.markdown(lines, emphasis=False))

    def _add_heading(self, passage: Passage, level: int) -> None:
        # A page printed from the web may keep the unseen mark that links to each heading.
        text, spot = self._words(passage.lines).rstrip(" ¶"), self._spot(passage.page, len(passage.lines))
        numbered = _SECTION_NUMBER.fullmatch(text)
        self.blocks.append(
            Heading(numbered["title"], level, spot, numbered["number"]) if numbered else Heading(text, level, spot)
        )
        self.category = None

    def _add_passage(self, passage: Passage) -> None:
        spot = self._spot(passage.page, len(passage.lines))
        marker = MARKER.match(passage.lines[0].text)
        if not marker or passage.is_note:
            self.blocks.append(Paragraph(as_paragraph(self.vocabulary.markdown(passage.lines)), spot, passage.is_note))
            return
        text = self.vocabulary.markdown([_without_start(passage.lines[0], len(marker[0].strip())), *passage.lines[1:]])
        in_list = bool(self.blocks) and isinstance(self.blocks[-1], ListItem)
        # Numbers may be set flush right, so that a longer one starts further left.
        reach = passage.indent - (2 if marker["number"] else 1) * INDENT * passage.lines[0].size
        self.indents = [*(outer for outer in self.indents if in_list and outer < reach), passage.indent]
        self.blocks.append(
            ListItem(as_paragraph(text), len(self.indents) - 1, spot, marker["number"] or "", not in_list)
        )

    def _add_table(self, placed: PlacedTable) -> None:
        table = placed.table
        has_header = table.has_header or table.has_subheader
        self.drop("repeated table header", placed.repeated_headers)
        rows = [
            TableRow(
                tuple(self.vocabulary.markdown(cell, emphasis=at > 0 or not has_header) for cell in cells),
                self._spot(page, sum(map(len, cells))),
            )
            for at, (cells, page) in enumerate(zip(table.rows, placed.pages, strict=True))
            if row_text(cells)
        ]
        # A first row that is one cell across a ruled table is its title.
        if table.is_ruled and len(rows) > 2 and rows[0].cells[0] and not any(rows[0].cells[1:]) and all(rows[1].cells):
            title = plain(rows[0].cells[0])
            self.blocks += [Paragraph(f"**{escaped(title)}**", rows[0].spot), TableBlock(tuple(rows[1:]), title)]
        elif table.is_sure:
            self.blocks.append(TableBlock(tuple(rows), self.caption, has_header, table.has_subheader))
        else:
            self.blocks += [Paragraph(as_paragraph(" ".join(filter(None, row.cells))), row.spot) for row in rows]


def _without_start(line: TextLine, count: int) -> TextLine:
    words = list(line.words)
    while count >= len(words[0].text):
        count -= len(words.pop(0).text)
    return line_of([words[0]._replace(text=words[0].text[count:].lstrip()), *words[1:]], line.base, line.order)
