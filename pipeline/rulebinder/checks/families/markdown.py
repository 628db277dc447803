"""Markdown that would lose something when it is shown: cells past a table's header, and links to missing files."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from rulebinder.checks.texts import markdown_texts
from rulebinder.model.findings import Place, RawFinding
from rulebinder.model.game import Game
from rulebinder.model.text.links import LINK, place_of_match, resolve
from rulebinder.model.text.markup import without_embeds
from rulebinder.store.chapters import chapter_id
from rulebinder.store.files import find_picture

# The line of dashes under a table's header, and the rows that follow it.
_TABLE = re.compile(r"^(?P<rule>[|: ]*+-[-: ]*+\|[-|: ]*+)\n(?P<rows>(?:[^|\n]*+\|.*+\n?)+)", re.MULTILINE)
_CELL_DIVIDER = re.compile(r"(?<!\\)\|")
# A Markdown link or picture whose address is a file's path, not a URL or a heading.
LOCAL_LINK = re.compile(r"(?<![\\`])(?P<picture>!?)\[[^\[\]\n]*\]\((?!\w+:|//|#)(?P<path>[^()\s#]+\.\w+)[^()\s]*\)")


def check(game: Game) -> Iterator[RawFinding]:
    for text, place, subject in markdown_texts(game, "|"):
        yield from _wide_rows(text, place, subject)
    for text, place, subject in markdown_texts(game, "]("):
        yield from _missing_files(game, text, place, subject)


def _wide_rows(text: str, place: Place, subject: str) -> Iterator[RawFinding]:
    for table in _TABLE.finditer(without_embeds(text)):
        for row in table["rows"].splitlines():
            if _cell_count(row) > _cell_count(table["rule"]):
                message = "This row has more cells than its header, and the last are not shown. Write a bar as '\\|'."
                yield RawFinding("text-cut-short", message, place.find(row.strip()), "warning", subject)


def _cell_count(row: str) -> int:
    # The bar in a link's `[[target|words]]` divides no cells.
    without_links = LINK.sub("link", row)
    inside = without_links.strip().removeprefix("|").rstrip("| ")
    return len(_CELL_DIVIDER.split(inside))


def _missing_files(game: Game, text: str, place: Place, subject: str) -> Iterator[RawFinding]:
    shown = without_embeds(text)
    for link in LOCAL_LINK.finditer(text):
        path = unquote(link["path"])
        if link["picture"]:
            exists = bool(find_picture(game, path))
            expected = "picture in the game folder"
        else:
            exists = resolve(game, f"chapter:{chapter_id(Path(path))}") is not None
            expected = "chapter in rules/"
        if link[0] in shown and not exists:
            message = f"'{path}' is no {expected}, so only the words in brackets are shown."
            yield RawFinding("dead-reference", message, place_of_match(link, place), "warning", subject)
