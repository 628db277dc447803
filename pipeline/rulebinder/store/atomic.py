"""Writes that either happen whole or leave the old output in place, and that never replace other people's files."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from rulebinder.model.findings import RulebinderError
from rulebinder.store.files import contents_of, is_litter
from rulebinder.store.turns import move, turn_at

MANIFEST = ".rulebinder-output.json"
_WORKSPACE = ".rulebinder-"
_LOCK = "rulebinder.lock"


def write_file(path: Path, data: bytes, *, is_ours: Callable[[Path], bool]) -> None:
    with output_file(path, is_ours=is_ours) as staging:
        staging.write_bytes(data)


@contextmanager
def output_file(path: Path, *, is_ours: Callable[[Path], bool]) -> Iterator[Path]:
    """Yields a place to write a file, which then takes the place of `path`. `is_ours` is asked about one there."""
    refuse_foreign_file(path, is_ours)
    with _workspace(path) as workspace:
        yield workspace / "new"
        move(workspace / "new", path)


def refuse_foreign_file(path: Path, is_ours: Callable[[Path], bool]) -> None:
    if not os.path.lexists(path):
        return
    may_replace = path.is_file() and (path.stat().st_size == 0 or is_ours(path))
    if not may_replace:
        raise RulebinderError(f"{path} exists and Rulebinder did not make it. Move it, or choose another name.")


@contextmanager
def output_folder(path: Path, *, keep_edits: bool = False) -> Iterator[Path]:
    """Yields an empty folder to fill, which then takes the place of `path`.

    `path` must be missing, empty, or an earlier output. Files that people added to an earlier output are carried
    over. With `keep_edits`, an earlier output whose own files were edited is refused instead of replaced.
    """
    path = Path(os.path.realpath(path))  # Path.resolve raises on a link that loops.
    with turn_at(path):
        _clear_up(path.parent)
        made_before = check_output_folder(path, keep_edits=keep_edits)
        with swapped_folder(path) as staging:
            yield staging
            made = {name: _digest(staging / name) for name in _files_under(staging)}
            added = [name for name in _files_under(path) if name not in made_before and name != MANIFEST]
            _carry_over(added, path, staging)
            (staging / MANIFEST).write_text(json.dumps(made, indent=0), "utf-8")


def _carry_over(names: list[str], old: Path, new: Path) -> None:
    for name in names:
        if (new / name).is_file():
            raise RulebinderError(f"{old / name} would be replaced, and Rulebinder did not make it. Move it.")
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(old / name, new / name, follow_symlinks=False)


def check_output_folder(path: Path, *, keep_edits: bool = False) -> dict[str, str]:
    """Refuses a folder that `output_folder` would refuse, and gives the files that the last run made there."""
    if not os.path.lexists(os.path.realpath(path)) or _is_empty_folder(path):
        return {}
    try:
        made = dict(json.loads((path / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise RulebinderError(f"{path} exists and Rulebinder did not make it. Choose a new or empty folder.") from None
    if not keep_edits:
        return made
    for name in _files_under(path):
        if name in made and made[name] != _digest(path / name):
            raise RulebinderError(f"{path / name} has been edited since Rulebinder made it. Choose a new folder.")
    return made


@contextmanager
def swapped_folder(path: Path) -> Iterator[Path]:
    """Yields an empty folder that replaces `path` if the block succeeds. The caller must know that `path` is ours."""
    with _workspace(path) as workspace:
        staging, previous = workspace / "new", workspace / "previous" / path.name
        staging.mkdir()
        previous.parent.mkdir()
        yield staging
        if _is_empty_folder(path):
            # Filled in place, because an empty folder may well be somebody's working directory.
            for child in list(staging.iterdir()):
                move(child, path / child.name)
            return
        try:
            if path.exists():
                move(path, previous)
            move(staging, path)
        finally:
            _put_back(workspace)


@contextmanager
def _workspace(beside: Path) -> Iterator[Path]:
    """A hidden folder on the same disk, so that a rename is all it takes to finish. It is locked while in use."""
    try:
        beside.parent.mkdir(parents=True, exist_ok=True)
        _clear_up(beside.parent)
        with tempfile.TemporaryDirectory(prefix=_WORKSPACE, dir=beside.parent) as name, FileLock(Path(name, _LOCK)):
            yield Path(name)
    except OSError as error:
        raise RulebinderError(f"Cannot write {beside}: {error.strerror or error}. It is unchanged.") from error


def _clear_up(folder: Path) -> None:
    """Removes the workspaces of runs that were killed. One that cannot be removed is no reason to stop."""
    for lock in folder.glob(f"{_WORKSPACE}*/{_LOCK}"):
        # A stranger's game may hold such a folder too, with links that lead anywhere.
        workspace = lock.parent
        paths = (workspace, *workspace.glob("*"), *workspace.glob("previous/*"))
        if any(path.is_symlink() for path in paths):
            continue
        with suppress(OSError):  # A run that is still going holds its lock, and Timeout is an OSError.
            with FileLock(lock, blocking=False):
                _put_back(workspace)
            shutil.rmtree(workspace)


def _put_back(workspace: Path) -> None:
    """Undoes a swap that stopped between its two renames."""
    if not (workspace / "new").exists():
        return
    for previous in (workspace / "previous").glob("*"):
        place = workspace.parent / previous.name
        if not place.exists():
            move(previous, place)


def _is_empty_folder(path: Path) -> bool:
    return path.is_dir() and not contents_of(path)


def _files_under(folder: Path) -> list[str]:
    names = []
    for parent, folders, files in os.walk(folder):
        links = [name for name in folders if Path(parent, name).is_symlink()]
        paths = [Path(parent, name) for name in files + links]
        names += [path.relative_to(folder).as_posix() for path in paths if not is_litter(path)]
    return sorted(names)


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:16]
