"""A cell's text as Markdown, and back. The two differ only where Markdown would misread what was typed."""

import re
from functools import cache
from typing import TYPE_CHECKING

from rulebinder.model.text.links import LINK, find_unclosed_links
from rulebinder.model.text.markup import new_parser

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# In these two, `{0}` is where a backslash stands once the mark has been escaped.
# An asterisk beside a digit multiplies.
_TIMES = r"(?<=\d){0}\*(?=[\w(])|(?<=[\w)]){0}\*(?=\d)"
# Virtual tabletops write an inline roll in double brackets.
_ROLL = r"{0}\[(?=\[(?:/r(?:oll)? )?(?:(?:\d*+[dD])?\d[\dd+*/ -]*+| ++)\]\])"
_TYPED_TIMES = re.compile(_TIMES.format(""))
_TYPED_ROLL = re.compile(r"(?<!\\)" + _ROLL.format(""))
# The point before a mark that would start a list, heading, quotation, rule, code block or link definition.
_LEADING_MARK = re.compile(r"(?:\d+(?=[.)]))?(?=[-+*#>_~`\[.)])")
_SIGN = re.compile(r"^(?=\+ +\d|>=? *\d|# of )", re.MULTILINE)
_MINUS = re.compile(r"^(?=- +\d)", re.MULTILINE)
_ESCAPED_LEADING_MARK = re.compile(r"^(\d*)\\(?=[-+*#>_~`\[.)])", re.MULTILINE)
_ESCAPED_BRACKETS = rf"\\(?!{LINK.pattern})(?=\[\[)"
_HARD_BREAK = r"(?<!\\)\\\n"
_ESCAPED = re.compile("|".join([_TIMES.format(r"\\"), _ROLL.format(r"\\"), _ESCAPED_BRACKETS, _HARD_BREAK]))


def cell_to_markdown(text: str) -> str:
    """`2*3 + 4*5` is not emphasis, `[[1d6]]` and a lone `[[` are not links, and a line break in a cell is meant."""
    if "`" not in text:  # Inside code, a backslash would show.
        text = _TYPED_ROLL.sub(r"\\[", text)
        if len(_TYPED_TIMES.findall(text)) > 1:
            text = _TYPED_TIMES.sub(r"\\*", text)
    for unclosed in reversed(list(find_unclosed_links(text))):
        text = text[: unclosed.start()] + "\\" + text[unclosed.start() :]
    text = _with_plain_signs(text)
    lines = text.split("\n")
    for index in _wrapped_lines(text):
        lines[index] += "\\"
    return "\n".join(lines)


def markdown_to_cell(text: str) -> str:
    """A line that was only wrapped is joined up, so that each line break that is left is meant."""
    lines = text.split("\n")
    for index in reversed(_wrapped_lines(text)):
        continuation = lines.pop(index + 1).lstrip(" >")
        lines[index] = f"{lines[index].rstrip()} {continuation}"
    text = "\n".join(lines).strip()
    unescaped = _ESCAPED_LEADING_MARK.sub(r"\1", text)
    if _with_plain_signs(unescaped) == text:  # An import would put those backslashes back.
        text = unescaped
    return _ESCAPED.sub(lambda escaped: escaped[0].removeprefix("\\"), text).strip()


def _with_plain_signs(text: str) -> str:
    """One line is never a heading, a list or a quotation. Among several, `+ 2` and `> 3` are still signs."""
    if "\n" in text:
        if "```" in text or not _SIGN.search(text):
            return text
        return _MINUS.sub(r"\\", _SIGN.sub(r"\\", text))
    mark = _LEADING_MARK.match(text)
    if mark and not _starts_with_paragraph(text):
        return text[: mark.end()] + "\\" + text[mark.end() :]
    return text


def _starts_with_paragraph(text: str) -> bool:
    tokens = _block_parser().parse(text)
    return bool(tokens) and tokens[0].type == "paragraph_open"


def _wrapped_lines(text: str) -> list[int]:
    """The indexes of the lines that Markdown would run on into the next."""
    if not re.search(r"[^\n]\n[^\n]", text):
        return []
    lines = text.split("\n")
    wrapped = []
    for token in _block_parser().parse(text):
        if token.type == "inline" and token.map:
            first, end = token.map
            wrapped += [index for index in range(first, end - 1) if not lines[index].endswith(("\\", "  "))]
    return wrapped


@cache
def _block_parser() -> "MarkdownIt":
    return new_parser().disable("inline")
