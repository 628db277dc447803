"""Markup that other programs put in cells: HTML tags, and double brackets that are not links."""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from rulebinder.exchange.importing.cell_values import RichText, ShownNumber, is_flat_list, tidy
from rulebinder.exchange.importing.emphasis import TextRun, joined
from rulebinder.exchange.importing.spreadsheet import Spreadsheet
from rulebinder.model.findings import RawFinding
from rulebinder.model.text.links import LINK
from rulebinder.model.text.names import counted

_BOLD_TAGS = ("b", "strong")
_ITALIC_TAGS = ("i", "em", "cite")
_PARAGRAPH_TAGS = ("p", "div", "hr", "blockquote")
_LIST_TAGS = ("ul", "ol")
_KNOWN_TAGS = (*_BOLD_TAGS, *_ITALIC_TAGS, *_PARAGRAPH_TAGS, *_LIST_TAGS, "li", "br", "u", "span", "font", "small")
# Only these are read, and not by an HTML parser, which would swallow `<fire>` and `cost <X or more>` as tags too.
_TAG = re.compile(
    rf"<(?P<closing>/?)(?P<name>{'|'.join(_KNOWN_TAGS)})(?:\s+[\w-]+=[^<>]*+)?\s*+/?>",
    re.IGNORECASE,
)
# A browser also reads `&not` with no semicolon, which would spoil `hit&notice`.
_ENTITY = re.compile(r"&#?\w{1,32};")
# Enough to put a list inside an item of either a bulleted or a numbered one.
_INDENT = "   "


def with_html_read(spreadsheet: Spreadsheet) -> Spreadsheet:
    return _with_each_text(spreadsheet, _read_html)


def with_links_as_words(spreadsheet: Spreadsheet) -> Spreadsheet:
    return _with_each_text(spreadsheet, _links_as_words)


def check_html(spreadsheet: Spreadsheet) -> Iterator[RawFinding]:
    """One warning for the whole file, on the first cell that holds a tag."""
    tagged = []
    for row in spreadsheet.rows:
        for index, cell in enumerate(row.cells):
            tag = _TAG.search(str(cell)) if isinstance(cell, str | list) else None
            if tag:
                tagged.append((row, index, tag[0]))
    if tagged:
        row, index, first_tag = tagged[0]
        message = (
            f"{first_tag} will be shown as typed. To turn the HTML in {counted(len(tagged), 'cell')} into formatting, "
            "import again with --html."
        )
        yield spreadsheet.cell_finding("html-tags", row, index, message, "warning")


def _with_each_text(spreadsheet: Spreadsheet, change: Callable[[str], str | None]) -> Spreadsheet:
    def changed(cell: Any) -> Any:
        if is_flat_list(cell):
            return [item for item in map(changed, cell) if item is not None] or None
        return change(cell) if isinstance(cell, str) and not isinstance(cell, ShownNumber) else cell

    rows = tuple(replace(row, cells=tuple(map(changed, row.cells))) for row in spreadsheet.rows)
    return replace(spreadsheet, rows=rows)


def _links_as_words(text: str) -> str | None:
    def words(link: re.Match[str]) -> str:
        return (link["words"] or link["target"]) + link["ending"]

    if "[[" not in text:
        return text
    plain: str | None = tidy(LINK.sub(words, text))
    if plain and isinstance(text, RichText):
        return RichText(plain, LINK.sub(words, text.markdown), text.is_cell_style)
    return plain


def _read_html(text: str) -> str | None:
    if not _TAG.search(text) and not _ENTITY.search(text):
        return text
    reader = _HtmlReader()
    position = 0
    for tag in _TAG.finditer(text):
        reader.add_text(text[position : tag.start()])
        reader.add_tag(tag["name"].lower(), closing=bool(tag["closing"]))
        position = tag.end()
    reader.add_text(text[position:])
    return joined(reader.runs)


class _HtmlReader:
    """A line break that is typed in the text counts, as it does in card databases, unless it only lays out the tags."""

    def __init__(self) -> None:
        self.runs: list[TextRun] = []
        self._open_bold = 0
        self._open_italic = 0
        # For each open list, the number of its latest item, or None if it has bullets.
        self._lists: list[int | None] = []
        # These wait for the next words, so that an empty paragraph or item leaves nothing behind.
        self._breaks = 0
        self._bullet = ""

    def add_text(self, text: str) -> None:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
        if self._breaks:
            text = text.lstrip()
        if not text:
            return
        if self._breaks:
            self._trim_end()
            self.runs.append(TextRun("\n" * self._breaks + self._bullet))
            self._breaks, self._bullet = 0, ""
        self.runs.append(TextRun(text, bold=self._open_bold > 0, italic=self._open_italic > 0))

    def add_tag(self, name: str, *, closing: bool) -> None:
        change = -1 if closing else 1
        if name in _BOLD_TAGS:
            self._open_bold = max(0, self._open_bold + change)
        elif name in _ITALIC_TAGS:
            self._open_italic = max(0, self._open_italic + change)
        elif name == "br":
            self._breaks = min(self._breaks + 1, 2)
        elif name in _PARAGRAPH_TAGS:
            self._breaks = 1 if self._lists else 2
        elif name in _LIST_TAGS:
            self._add_list_tag(name, closing)
        elif name == "li" and not closing:
            self._start_item()

    def _add_list_tag(self, name: str, closing: bool) -> None:
        if closing and self._lists:
            self._lists.pop()
        self._breaks = 1 if self._lists else 2
        if not closing:
            self._lists.append(0 if name == "ol" else None)

    def _start_item(self) -> None:
        self._breaks = max(self._breaks, 1)
        self._bullet = _INDENT * (len(self._lists) - 1)
        number = self._lists[-1] if self._lists else None
        if number is None:
            self._bullet += "- "
        else:
            self._lists[-1] = number + 1
            self._bullet += f"{number + 1}. "

    def _trim_end(self) -> None:
        while self.runs and not self.runs[-1].text.strip():
            self.runs.pop()
        if self.runs:
            self.runs[-1] = replace(self.runs[-1], text=self.runs[-1].text.rstrip())
