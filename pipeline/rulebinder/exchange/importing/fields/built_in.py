"""The columns that fill what every entry has: its name, id, text, quantity, aliases and art."""

import posixpath
import re
from pathlib import Path, PureWindowsPath
from typing import Any

from rulebinder.model.files.kinds import FieldSpec
from rulebinder.model.text.names import is_id
from rulebinder.store.files import PICTURE_SUFFIXES, is_inside

BUILT_IN_SPECS = {
    "id": FieldSpec(),
    "text": FieldSpec(type="markdown"),
    "quantity": FieldSpec(type="integer", unit="x"),
    "aliases": FieldSpec(many=True),
    "art": FieldSpec(),
}
# The folded headers that mean each built-in field, best first.
BUILT_IN_HEADERS = {
    "id": ("id",),
    "text": ("text", "rulestext", "cardtext", "effect", "rules", "description", "desc"),
    "quantity": ("quantity", "qty", "copies", "count"),
    "aliases": ("aliases", "alias"),
    "art": ("art", "image", "picture"),
}
# Designers hide these to get them out of the way, not to keep them secret, and a deck is wrong without them.
READ_WHEN_HIDDEN = ("id", "quantity")
# A longer cell is a sentence, not a name.
LONGEST_NAME = 80


def are_names(cells: list[Any]) -> bool:
    """Whether every row has its own short text."""
    for cell in cells:
        if not isinstance(cell, str) or len(cell) > LONGEST_NAME or not re.search(r"[^\W\d]", cell):
            return False
    return len(set(cells)) == len(cells)


def are_ids(texts: list[str]) -> bool:
    """Catalogue numbers are not, since nobody wants them for addresses."""
    return len(set(texts)) == len(texts) and all(is_id(text) and not text.isdigit() for text in texts)


def are_art_paths(texts: list[str], root: Path) -> bool:
    """Whether one cell is, and at least half are meant to be.

    Neither wrong paths nor a note such as `to do` may cost the other cards their art.
    """
    files = [text for text in texts if PureWindowsPath(text).suffix.lower() in PICTURE_SUFFIXES and "://" not in text]
    return 2 * len(files) >= len(texts) and any(is_art_path(text, root) for text in files)


def is_art_path(text: str, root: Path) -> bool:
    """Whether it could be a picture in the game folder. The picture itself may come later."""
    path = PureWindowsPath(text)  # It knows both sorts of slash, and drive letters.
    is_local = not path.anchor and "://" not in text
    return is_local and path.suffix.lower() in PICTURE_SUFFIXES and is_inside(root, root / art_path(text))


def leads_outside(text: str) -> bool:
    """Whether a path starts from a drive or the top of one, or climbs out of the folder that it starts from."""
    return bool(PureWindowsPath(text).anchor) or posixpath.normpath(art_path(text)).startswith("../")


def art_path(text: str) -> str:
    """A path that was typed on Windows, as it works everywhere."""
    return text.replace("\\", "/")
