"""Take out what is not meant to be read, and choose between the two ways of reading the rest."""

import re
from pathlib import Path

from rulebinder.extract.blocks import Document
from rulebinder.extract.markdown.damaged import is_damaged, read_damaged
from rulebinder.extract.markdown.ordinary import read_ordinary
from rulebinder.model.findings import InputError, Place
from rulebinder.store.yaml_reader import parse_yaml

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?P<yaml>[\w-]+ *:.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
# Code is matched only to be passed over, since what looks like a comment within it is text.
_CODE_OR_COMMENT = re.compile(
    r"^ {0,3}(?P<fence>`{3,}+|~{3,}+).*?(?:^ {0,3}(?P=fence)|\Z)|`[^`\n]+`|(?P<comment><!--.*?(?:-->|\Z))",
    re.DOTALL | re.MULTILINE,
)


def read_markdown(text: str, name: str) -> Document:
    all_lines = _filled_lines(text)
    title, text = _without_front_matter(text, name)
    after_front_matter = _filled_lines(text)
    text = _CODE_OR_COMMENT.sub(_without_comment, text)
    after_comments = _filled_lines(text)
    lines = [line.rstrip(" \u00a0") for line in text.split("\n")]
    blocks, dropped = read_damaged(lines) if is_damaged(lines) else read_ordinary(lines)
    dropped["front matter"] = all_lines - after_front_matter
    dropped["comment"] = after_front_matter - after_comments
    named_drops = {rule: frozenset(numbers) for rule, numbers in dropped.items() if numbers}
    return Document(name, tuple(blocks), frozenset(all_lines), named_drops, title)


def _filled_lines(text: str) -> set[int]:
    return {number for number, line in enumerate(text.split("\n"), 1) if line.strip()}


def _blank(text: str) -> str:
    """Its line ends alone, so that the lines after it keep their numbers."""
    return "\n" * text.count("\n")


def _without_comment(match: re.Match[str]) -> str:
    return _blank(match[0]) if match["comment"] else match[0]


def _without_front_matter(text: str, name: str) -> tuple[str, str]:
    """The title that it gives, and the text."""
    match = _FRONT_MATTER.match(text)
    if not match:
        return "", text
    try:
        settings, _ = parse_yaml(match["yaml"], Place(Path(name)))
    except InputError:
        return "", text  # Then it is text between two rules.
    title = settings.get("title") if isinstance(settings, dict) else None
    return " ".join(title.split()) if isinstance(title, str) else "", _blank(match[0]) + text[match.end() :]
