"""Plain text, and what PDF converters make of a book.

These are read line by line, since a CommonMark parser would take `1) Combat` for a list item and a grid of tabs for a
paragraph.
"""

import re
from dataclasses import dataclass, field, replace

from rulebinder.extract.blocks import (
    Block,
    Heading,
    ListItem,
    Paragraph,
    SourcePosition,
    TableBlock,
    TableRow,
)
from rulebinder.extract.inline import clean_inline, plain

# In characters. A numbered line that is longer is a step or a rule.
LONGEST_TITLE = 80

_HASH_HEADING = re.compile(r" {0,3}(?P<hashes>#{1,6}) +(?P<text>.*\S)")
_NUMBERED = re.compile(r"(?P<number>\d+(?:\.\d+)+(?=[.)]? )|\d+(?=\) ))[.)]? (?P<text>[^\W\da-z].*|\*\*.*)")
_LEADING_NUMBER = re.compile(r"(?P<number>\d+(?:\.\d+)+(?=[.)]? )|\d+(?=[.)] ))[.)]? (?P<text>.+)")
_HEADING_WITHIN_LINE = re.compile(r"\*\*(\d+(?:\.\d+)+\) [^*]+)\*\*")
_FOOTNOTE_WITHIN_LINE = re.compile(r"(?<=[.!?])\* (?=\*\*)")
_RUN_IN_BOLD = re.compile(r"\*\*(?P<title>[^*]+)\*\* ?(?P<rest>.*)")
# A sentence glued to its heading: a capitalised word starts with no space before it, and the line ends as prose does.
_GLUED = re.compile(r"(?P<title>[^.]*?[a-z)])(?P<rest>[A-Z][a-z]* [a-z*].*[.:])")
_BULLET = re.compile(r"(?P<indent> *)(?:[-+*•] +(?:(?P<inner>\d+)\) )?|(?P<number>\d{1,3})[.)] +)(?P<text>\S.*)")
_RULE = re.compile(r" {0,3}([-=_*])(?: *\1){2,}")
_UNDERLINE = re.compile(r"={3,}")
_TABLE_RULE = re.compile(r"[|: ]*-[-|: ]*")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_FENCE = re.compile(r" {0,3}(?:```|~~~)")


# The numbers of the lines that were left out, by the name of the rule.
Dropped = dict[str, set[int]]


def is_damaged(lines: list[str]) -> bool:
    """Whether a text lacks Markdown's headings, or has anything that a CommonMark parser would misread."""
    if not any(_HASH_HEADING.match(line) or _UNDERLINE.fullmatch(line) for line in lines):
        return True
    in_fence = in_table = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if _FENCE.match(line):
            in_fence = not in_fence
        in_table = "|" in line and (in_table or ("|" in following and bool(_TABLE_RULE.fullmatch(following))))
        if not in_fence and not in_table and _is_damaged_line(line):
            return True
    return False


def _is_damaged_line(line: str) -> bool:
    numbered = _NUMBERED.fullmatch(line)
    has_numbered_heading = (numbered and "." in numbered["number"]) or _HEADING_WITHIN_LINE.search(line)
    is_row_without_header = line.lstrip().startswith("|")
    has_printed_bullet = line.lstrip().startswith("• ")
    return bool(has_numbered_heading or is_row_without_header or has_printed_bullet or _has_tab_between_cells(line))


def _has_tab_between_cells(line: str) -> bool:
    """A tab that only indents, or only follows a bullet, separates nothing."""
    return "\t" in re.sub(r"^\s*(?:[-+*•]\t)?", "", line)


def read_damaged(lines: list[str]) -> tuple[list[Block], Dropped]:
    reader = _LineReader(has_hash_headings=any(_HASH_HEADING.match(line) for line in lines))
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        reader.take(line, SourcePosition(number), following)
    reader.end_block()
    return reader.blocks, reader.dropped


def as_literal(code: str) -> str:
    """A line of code as text in which nothing is markup."""
    return re.sub(r"([\\*_`\[<#])", r"\\\1", code.strip())


@dataclass
class _LineReader:
    has_hash_headings: bool
    blocks: list[Block] = field(default_factory=list)
    dropped: Dropped = field(default_factory=dict)
    rows: list[TableRow] = field(default_factory=list)
    has_header: bool = False
    indents: list[int] = field(default_factory=list)
    after_gap: bool = True
    in_fence: bool = False

    def take(self, line: str, spot: SourcePosition, following: str) -> None:
        if not line.strip():
            self.end_block()
        elif _FENCE.match(line):
            self.in_fence = not self.in_fence
            self._drop("code fence", spot)
            self.end_block()
        elif self.in_fence:
            self._add_text(as_literal(line), spot)
        elif "|" in line and _TABLE_RULE.fullmatch(line):
            self.has_header = len(self.rows) == 1
            self._drop("table rule", spot)
        elif _RULE.fullmatch(line):
            self._take_rule(line, spot)
        else:
            self._take_row_or_prose(line, spot, following)

    def _take_row_or_prose(self, line: str, spot: SourcePosition, following: str) -> None:
        cells = self._cells(line, following)
        if cells:
            self.rows.append(TableRow(cells, spot))
        else:
            self._end_grid()
            self._take_prose(line.expandtabs(4), spot)

    def end_block(self) -> None:
        self._end_grid()
        self.after_gap = True

    def _end_grid(self) -> None:
        if self.rows:
            self.blocks.append(TableBlock(tuple(self.rows), has_header=self.has_header))
            self.rows = []
            self.has_header = False
            self.after_gap = True

    def _drop(self, rule: str, spot: SourcePosition) -> None:
        self.dropped.setdefault(rule, set()).add(spot.line)

    def _cells(self, line: str, following: str) -> tuple[str, ...]:
        starts_table = "|" in following and bool(_TABLE_RULE.fullmatch(following))
        if "|" in line and (line.lstrip().startswith("|") or starts_table or self.has_header):
            bare = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
            return tuple(clean_inline(cell.replace("\\|", "|")) for cell in _CELL_BORDER.split(bare))
        if _has_tab_between_cells(line):
            return tuple(clean_inline(cell) for cell in line.split("\t"))
        return ()

    def _take_rule(self, line: str, spot: SourcePosition) -> None:
        self._end_grid()
        last = self.blocks[-1] if self.blocks else None
        underlines = not self.after_gap and line.strip()[0] in "=-"
        if underlines and isinstance(last, Paragraph) and "\n" not in last.text:
            self.blocks[-1] = as_heading(last.text, 1 if "=" in line else 2, last.spot)
        self._drop("rule", spot)
        self.end_block()

    def _take_prose(self, line: str, spot: SourcePosition) -> None:
        heading = _HASH_HEADING.match(line)
        if heading:
            self.blocks.append(as_heading(heading["text"].rstrip("# "), len(heading["hashes"]), spot))
            self.end_block()
            return
        # Splitting on the captured heading leaves text at even positions and headings at odd ones.
        for position, part in enumerate(_HEADING_WITHIN_LINE.split(line)):
            text, *footnotes = _FOOTNOTE_WITHIN_LINE.split(part)
            if text.strip() and not self._take_numbered_heading(text, spot, certain=position % 2 == 1):
                self._take_item_or_text(text, spot)
            for footnote in footnotes:
                self.after_gap = True
                self._add_text("\\* " + clean_inline(footnote), spot)

    def _take_numbered_heading(self, text: str, spot: SourcePosition, certain: bool) -> bool:
        numbered = _NUMBERED.fullmatch(text)
        if not numbered:
            return False
        number, title, rest = numbered["number"], numbered["text"], ""
        with_text = _RUN_IN_BOLD.fullmatch(title) or _GLUED.fullmatch(title)
        if "." in number and with_text:
            title, rest = with_text["title"], with_text["rest"]
        is_title = len(title) <= LONGEST_TITLE and not title.endswith((".", ":", ",", ";"))
        # `2) Roll dice` is a step if a list is under way, or if the document marks its headings with hashes.
        stands_alone = "." in number or (self.after_gap and not self.has_hash_headings)
        if not (certain or (is_title and stands_alone)):
            return False
        self.blocks.append(Heading(plain(clean_inline(title)), number.count(".") + 1, spot, number))
        self.end_block()
        if rest:
            self._add_text(clean_inline(rest), spot)
        return True

    def _take_item_or_text(self, line: str, spot: SourcePosition) -> None:
        item = _BULLET.fullmatch(line)
        if not item:
            self._add_text(clean_inline(re.sub(r"^ *(?:> ?)+", "", line)), spot)
            return
        in_list = bool(self.blocks) and isinstance(self.blocks[-1], ListItem)
        indent = len(item["indent"])
        outer_indents = [outer for outer in self.indents if in_list and outer < indent]
        self.indents = [*outer_indents, indent]
        number = item["number"] or item["inner"] or ""
        opens_list = self.after_gap or not in_list
        self.blocks.append(ListItem(clean_inline(item["text"]), len(self.indents) - 1, spot, number, opens_list))
        self.after_gap = False

    def _add_text(self, text: str, spot: SourcePosition) -> None:
        last = self.blocks[-1] if self.blocks else None
        if isinstance(last, Paragraph | ListItem) and not self.after_gap:
            grown = replace(last.spot, line_count=spot.line - last.spot.line + 1)
            joint = "\n" if isinstance(last, Paragraph) else " "
            self.blocks[-1] = replace(last, text=last.text + joint + text.replace("\n", " "), spot=grown)
        else:
            self.blocks.append(Paragraph(text, spot))
        self.after_gap = False


def as_heading(text: str, level: int, spot: SourcePosition) -> Heading:
    title = plain(clean_inline(text))
    numbered = _LEADING_NUMBER.fullmatch(title)
    if numbered:
        return Heading(numbered["text"], level, spot, numbered["number"])
    return Heading(title, level, spot)
