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
from rulebinder.store.files import files_in, game_path, is_in_game, read_bytes, read_text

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
    files = _files_reached(game, name)
    digest = hashlib.sha256()
    for used, file in sorted(files.items()):
        digest.update(used.encode(errors="replace") + content_of(file))
    return Template(name, files, digest.hexdigest())


def _files_reached(game: Game, start: str) -> dict[str, Path]:
    """A Typst file, the game's files that it uses, and those that they use in turn."""
    files: dict[str, Path] = {}
    waiting = [start]
    while waiting:
        name = waiting.pop()
        if name in files or not _is_own_file(game, name):
            continue
        files[name] = path_in_game(game, name)
        if name.endswith(".typ"):
            source = code_of(files[name])
            _refuse_unsafe_words(files[name], source)
            waiting += _files_named(game, posixpath.dirname(name), source)
    return files


def path_in_game(game: Game, name: str) -> Path:
    """The file that Typst knows by this name."""
    return game_path(game, name.removeprefix("/"))


def content_of(file: Path) -> bytes:
    """Typst gets the very text that was screened, whatever encoding it was saved in."""
    return read_text(file).encode() if file.suffix == ".typ" else read_bytes(file)


def code_of(file: Path) -> str:
    """A Typst file's text without its line comments."""
    return _COMMENT.sub("", read_text(file))


def _refuse_unsafe_words(file: Path, source: str) -> None:
    for word in _GUARDED.finditer(source):
        start = word.start()
        if not _PLAIN_IMPORT.match(source, start):
            line = source.count("\n", 0, start) + 1
            column = start - source.rfind("\n", 0, start)
            message = f"This '{word[0]}' is not allowed. {_ADVICE}"
            raise InputError(RawFinding("bad-template", message, Place(file, line=line, column=column)))


def _files_named(game: Game, folder: str, source: str) -> Iterator[str]:
    """The files that a source names in quotes, and those in the folders that it names, such as "icons/"."""
    for typed in _FILE_NAME.findall(source):
        yield _joined(folder, typed)
    for typed in _FOLDER_NAME.findall(source):
        name = _joined(folder, typed)
        if is_in_game(game, path_in_game(game, name)):
            for child in files_in(game, name.removeprefix("/")):
                yield posixpath.join(name, child.name)


def _joined(folder: str, path: str) -> str:
    """A path that climbs out of the game folder keeps its `..`, and so names no file of the game."""
    return "/" + posixpath.normpath(posixpath.join(folder, path).lstrip("/"))


def _is_own_file(game: Game, name: str) -> bool:
    file = path_in_game(game, name)
    hidden = any(part.startswith(".") for part in name.split("/"))
    return not hidden and is_in_game(game, file) and os.path.isfile(file)  # noqa: PTH113 (never raises)
