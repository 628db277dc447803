"""A cell's text as Markdown, and back. The two differ only where Markdown would misread what was typed."""

import re
from functools import cache
from typing import TYPE_CHECKING

from rulebinder.model.text.links import LINK, find_unclosed_links
from rulebinder.model.text.markup import new_parser

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_TIMES = r"(?<=\d){0}\*(?=[\w(])|(?<=[\w)]){0}\*(?=\d)"
# Virtual tabletops write an inline roll in double brackets.
_ROLL = r"{0}\[(?=\[(?:/r(?:oll)? )?(?:(?:\d*+[dD])?\d[\dd+*/ -]*+| ++)\]\])"
_TYPED_TIMES = re.compile(_TIMES.format(""))
_TYPED_ROLL = re.compile(r"(?<!\\)" + _ROLL.format(""))
_LEADING_MARK = re.compile(r"(?:\d+(?=[.)]))?(?=[-+*#>_~`\[.)])")
_SIGN = re.compile(r"^(?=\+ +\d|>=? *\d|# of )", re.MULTILINE)
_MINUS = re.compile(r"^(?=- +\d)", re.MULTILINE)
_ESCAPED_MARK = re.compile(r"^(\d*)\\(?=[-+*#>_~`\[.)])", re.MULTILINE)
_ESCAPED = re.compile(
    "|".join([_TIMES.format(r"\\"), _ROLL.format(r"\\"), rf"\\(?!{LINK.pattern})(?=\[\[)", r"(?<!\\)\\\n"])
)


def cell_to_markdown(text: str) -> str:
    """`2*3 + 4*5` is not emphasis, `[[1d6]]` and a lone `[[` are not links, and a line break in a cell is meant."""
    if "`" not in text:
        text = _TYPED_ROLL.sub(r"\\[", text)
        if len(_TYPED_TIMES.findall(text)) > 1:
            text = _TYPED_TIMES.sub(r"\\*", text)
    for unclosed in reversed(list(find_unclosed_links(text))):
        text = f"{text[: unclosed.start()]}\\{text[unclosed.start() :]}"
    text = _with_plain_signs(text)
    lines = text.split("\n")
    for index in _wrapped_lines(text):
        lines[index] += "\\"
    return "\n".join(lines)


def markdown_to_cell(text: str) -> str:
    """A line that was only wrapped is joined up, so that each line break that is left is meant."""
    lines = text.split("\n")
    for index in reversed(_wrapped_lines(text)):
        lines[index : index + 2] = [f"{lines[index].rstrip()} {lines[index + 1].lstrip(' >')}"]
    text = "\n".join(lines).strip()
    bare = _ESCAPED_MARK.sub(r"\1", text)
    return _ESCAPED.sub(lambda escaped: escaped[0][1:], bare if _with_plain_signs(bare) == text else text).strip()


def _with_plain_signs(text: str) -> str:
    """One line is never a heading, a list or a quotation. Among several, `+ 2` and `> 3` are still signs."""
    if "\n" in text:
        return _MINUS.sub(r"\\", _SIGN.sub(r"\\", text)) if _SIGN.search(text) and "```" not in text else text
    mark = _LEADING_MARK.match(text)
    if mark and [token.type for token in _block_parser().parse(text)[:1]] != ["paragraph_open"]:
        return f"{mark[0]}\\{text[mark.end() :]}"
    return text


def _wrapped_lines(text: str) -> list[int]:
    """The indexes of the lines that Markdown would run on into the next."""
    if not re.search(r"[^\n]\n[^\n]", text):
        return []
    lines = text.split("\n")
    paragraphs = [token.map for token in _block_parser().parse(text) if token.type == "inline" and token.map]
    inner = (index for first, end in paragraphs for index in range(first, end - 1))
    return [index for index in inner if not lines[index].endswith(("\\", "  "))]


@cache
def _block_parser() -> "MarkdownIt":
    return new_parser().disable("inline")
