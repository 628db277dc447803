"""A cell's text as Markdown, and back. The two differ only where Markdown would misread what was typed."""

import re

from rulebinder.model.links import LINK, find_unclosed_links
from rulebinder.model.markup import shared_parser

_TIMES = r"(?<=\d){0}\*(?=[\w(])|(?<=[\w)]){0}\*(?=\d)"
# Virtual tabletops write an inline roll in double brackets.
_ROLL = r"{0}\[(?=\[(?:/r(?:oll)? )?\d*[dD]?\d[\dd+*/ -]*\]\])"
_TYPED_TIMES = re.compile(_TIMES.format(""))
_TYPED_ROLL = re.compile(r"(?<!\\)" + _ROLL.format(""))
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
    if not re.search(r"[^\n]\n[^\n]", text):
        return text
    lines = text.split("\n")
    for token in shared_parser().parse(text):
        if token.type == "inline" and token.map:
            for index in range(token.map[0], token.map[1] - 1):
                if not lines[index].endswith(("\\", "  ")):
                    lines[index] += "\\"
    return "\n".join(lines)


def markdown_to_cell(text: str) -> str:
    return _ESCAPED.sub(lambda escaped: escaped[0][1:], text) if "\\" in text else text
