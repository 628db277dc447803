"""A designer's Typst file, and the files that it uses.

Typst cannot be told to stay offline, so a template is refused unless every import in it is a plainly written file.
"""

import hashlib
import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rulebinder.model.findings import InputError, Place, RawFinding
from rulebinder.model.game import Game
from rulebinder.store.files import is_inside, read_bytes, read_text

# With no quote or comment end in it, this is a comment or part of a string, and in neither case is it code.
_COMMENT = re.compile(r'(?<!\S)//(?:[^"`*\n\v\f\x85\u2028\u2029]|\*(?!/))*$', re.MULTILINE)
# `eval` would run an import that is spelled in pieces, and `std` would reach `eval` in the same way.
_GUARDED = re.compile(r"(?<![A-Za-z])(import|include|eval|std|plugin)(?![A-Za-z])")
_PLAIN_IMPORT = re.compile(r'import +"(?P<path>[^"@\\\n]+\.typ)"(?= *:| +as )')
_FILE_NAME = re.compile(r'"([^"\\\n]{1,200}\.\w{2,4})"')
_FOLDER_NAME = re.compile(r'"([^"\\\n]{0,200}[^"\\\n./]/)"')
_ADVICE = 'A template may use only its own files, as in `#import "parts.typ": *`.'


@dataclass(frozen=True, slots=True)
class Template:
    """`name` and the keys of `files` are paths from the game folder, with a leading slash."""

    name: str
    files: dict[str, Path]
    digest: str


def read_template(game: Game, kind_id: str) -> Template:
    typed = game.kinds[kind_id].layout.template
    name = _joined("/", typed.replace("\\", "/"))
    if not name.endswith(".typ") or not _is_own_file(game, name):
        place = game.config_place.at("kinds", kind_id, "layout", "template")
        raise InputError(RawFinding("bad-template", f"'{typed}' is not a .typ file inside the game folder.", place))
    files: dict[str, Path] = {}
    waiting = [name]
    while waiting:
        if (used := waiting.pop()) not in files and _is_own_file(game, used):
            files[used] = game.root / used[1:]
            if used.endswith(".typ"):
                waiting += _files_used(game, used)
    digest = hashlib.sha256()
    for used, file in sorted(files.items()):
        digest.update(used.encode(errors="replace") + content_of(file))
    return Template(name, files, digest.hexdigest())


def content_of(file: Path) -> bytes:
    """Typst gets the very text that was screened, whatever encoding it was saved in."""
    return read_text(file).encode() if file.suffix == ".typ" else read_bytes(file)


def code_of(file: Path) -> str:
    """A Typst file's text without its line comments."""
    return _COMMENT.sub("", read_text(file))


def _files_used(game: Game, name: str) -> Iterator[str]:
    """The files that a source names in quotes, and those in the folders that it names, such as "icons/"."""
    file, folder = game.root / name[1:], posixpath.dirname(name)
    source = code_of(file)
    for word in _GUARDED.finditer(source):
        if not _PLAIN_IMPORT.match(source, word.start()):
            column = word.start() - source.rfind("\n", 0, word.start())
            place = Place(file, line=source.count("\n", 0, word.start()) + 1, column=column)
            raise InputError(RawFinding("bad-template", f"This '{word[0]}' is not allowed. {_ADVICE}", place))
    for path in _FILE_NAME.findall(source):
        yield _joined(folder, path)
    for path in _FOLDER_NAME.findall(source):
        inner = _joined(folder, path)
        if is_inside(game.root, game.root / inner[1:]):
            yield from (posixpath.join(inner, child.name) for child in (game.root / inner[1:]).glob("*"))


def _joined(folder: str, path: str) -> str:
    """A path that climbs out of the game folder keeps its `..`, and so names no file of the game."""
    return "/" + posixpath.normpath(posixpath.join(folder, path).lstrip("/"))


def _is_own_file(game: Game, name: str) -> bool:
    file = game.root / name[1:]
    hidden = any(part.startswith(".") for part in name.split("/"))
    return not hidden and is_inside(game.root, file) and os.path.isfile(file)  # noqa: PTH113 (never raises)
