"""Markdown as people write it, read by markdown-it-py."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.tree import SyntaxTreeNode

from rulebinder.extract.blocks import Block, ListItem, Paragraph, SourcePosition, TableBlock, TableRow
from rulebinder.extract.inline import clean_inline
from rulebinder.extract.markdown.damaged import Dropped, as_heading, as_literal

# HTML is left to `clean_inline`, so that Markdown in a `<div>` is still read. Indented text is seldom meant as code.
_PARSER = MarkdownIt("js-default", {"html": False}).disable(["code", "inline"])
# `[text][label]`, `[label][]` or `[label]`, but not `[[link]]`, `[text](address)` or code.
_REFERENCE_LINK = re.compile(r"`[^`]*`|(?<![\\\[])\[(?P<text>[^\[\]]+)\](?:\[(?P<label>[^\[\]]*)\])?(?![(\]])")


def read_ordinary(lines: list[str]) -> tuple[list[Block], Dropped]:
    environment: dict[str, Any] = {}
    tokens = _PARSER.parse("\n".join(lines), environment)
    reader = _TreeReader(lines, environment.get("references", {}))
    for definition in [*reader.references.values(), *environment.get("duplicate_refs", ())]:
        reader.drop("link definition", *definition["map"])
    for node in SyntaxTreeNode(tokens).children:
        reader.take(node, depth=0)
    return reader.blocks, reader.finish()


def _line_range(node: SyntaxTreeNode) -> tuple[int, int]:
    """From 0, without the last."""
    assert node.map is not None  # Every block has one.
    return node.map


def _spot(start: int, end: int) -> SourcePosition:
    return SourcePosition(start + 1, line_count=end - start)


@dataclass
class _TreeReader:
    lines: list[str]
    references: Mapping[str, dict[str, Any]]
    blocks: list[Block] = field(default_factory=list)
    dropped: Dropped = field(default_factory=dict)

    def drop(self, rule: str, start: int, end: int) -> None:
        numbers = [index + 1 for index in range(start, end) if self.lines[index].strip()]
        self.dropped.setdefault(rule, set()).update(numbers)

    def finish(self) -> Dropped:
        """A line with only the mark of an item or a quotation is in no block."""
        for index, line in enumerate(self.lines):
            if re.fullmatch(r"(?:[\s>]|[-+*](?!\S)|\d{1,9}[.)](?!\S))+", line):
                self.drop("empty item or quotation", index, index + 1)
        return self.dropped

    def take(self, node: SyntaxTreeNode, depth: int) -> None:
        start, end = _line_range(node)
        match node.type:
            case "heading":
                text_end = end if node.markup.startswith("#") else end - 1  # The other sort is underlined.
                self.blocks.append(as_heading(self._text(node, " "), int(node.tag[1]), _spot(start, text_end)))
                self.drop("rule", text_end, end)
            case "paragraph":
                self.blocks.append(Paragraph(self._text(node, "\n"), _spot(start, end)))
            case "bullet_list" | "ordered_list":
                for item in node.children:
                    self._take_item(item, depth)
            case "blockquote":
                for child in node.children:
                    self.take(child, depth)
            case "table":
                self._take_table(node)
            case "fence":
                self._take_code(node)
            case "hr":
                self.drop("rule", start, end)

    def _text(self, node: SyntaxTreeNode, joint: str) -> str:
        text = _REFERENCE_LINK.sub(self._with_address, node.children[0].content)
        return joint.join(clean_inline(line) for line in text.split("\n"))

    def _with_address(self, link: re.Match[str]) -> str:
        """An entry is taken out of its book, so its links must carry their own addresses."""
        definition = self.references.get(normalizeReference(link["label"] or link["text"] or ""))
        if not definition:
            return link[0]
        address = definition["href"].replace("(", "%28").replace(")", "%29")
        return f"[{link['text']}]({address})"

    def _take_item(self, item: SyntaxTreeNode, depth: int) -> None:
        children = item.children
        if children and children[0].type == "paragraph":
            start, end = _line_range(children[0])
            is_after_gap = start == 0 or not self.lines[start - 1].strip()
            opens_list = is_after_gap or not (self.blocks and isinstance(self.blocks[-1], ListItem))
            self.blocks.append(ListItem(self._text(children[0], " "), depth, _spot(start, end), item.info, opens_list))
            children = children[1:]
        for child in children:
            self.take(child, depth + 1)

    def _take_table(self, table: SyntaxTreeNode) -> None:
        rows = []
        for part in table.children:
            for row in part.children:
                cells = tuple(self._text(cell, " ") for cell in row.children)
                rows.append(TableRow(cells, _spot(*_line_range(row))))
        start, _ = _line_range(table)
        self.drop("table rule", start + 1, start + 2)
        self.blocks.append(TableBlock(tuple(rows), has_header=True))

    def _take_code(self, fence: SyntaxTreeNode) -> None:
        """Each run of its lines is a paragraph, in which nothing is markup."""
        start, end = _line_range(fence)
        code_lines = fence.content.removesuffix("\n").split("\n") if fence.content else []
        self.drop("code fence", start, start + 1)
        self.drop("code fence", start + 1 + len(code_lines), end)
        for is_filled, run in groupby(enumerate(code_lines, start + 1), key=lambda pair: bool(pair[1].strip())):
            indexes, texts = zip(*run, strict=True)
            if is_filled:
                self.blocks.append(Paragraph("\n".join(map(as_literal, texts)), _spot(indexes[0], indexes[-1] + 1)))
