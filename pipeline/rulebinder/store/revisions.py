"""A game as it is in a folder, or as it was at a git revision."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from rulebinder.model.findings import InputError, RulebinderError, UsageError
from rulebinder.model.game import Game
from rulebinder.store.extending.bases import Bases
from rulebinder.store.files import GAME_FILE, MAX_FILE_BYTES, find_game, is_inside
from rulebinder.store.load import open_game
from rulebinder.store.positions import locate

MAX_REVISION_BYTES = 1024**3
_PLAIN_FILE_MODES = ("100644", "100755")


@contextmanager
def open_version(version: str | Path, *, beside: str | Path = ".", bases: Bases = ()) -> Iterator[Game]:
    """Opens a folder, a bundled game, `GAME@REVISION`, `REVISION:FOLDER`, or a bare revision of the game `beside`.

    A revision's files are in a temporary folder, which lasts until the block ends. Its base is as it is today.
    """
    if _is_game(str(version)):
        yield open_game(version, bases)
        return
    folder, revision = _split(str(version), beside)
    where = "this folder" if folder == Path() else f"'{folder}'"
    # `--end-of-options` keeps a revision that starts with a dash from being read as an option.
    commit = _git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        if Path(version).is_dir():
            find_game(version)  # Raises the message for a folder without a game.
        raise UsageError(f"'{version}' is not a game folder, a bundled game, or a git revision of {where}.")
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as temporary:
        root = Path(temporary)
        _copy_tree(folder, commit.decode().strip(), root)
        if not (root / GAME_FILE).is_file():
            raise UsageError(f"At {revision} there is no {GAME_FILE} in {where}. Name the game as FOLDER@REVISION.")
        yield _open_copy(root, revision, bases)


def folder_of(version: str) -> Path:
    """The working folder that a version belongs to, which is what `beside` wants."""
    return find_game(version) if _is_game(version) else _split(version, ".")[0]


def _is_game(name: str) -> bool:
    try:
        find_game(name)
    except (RulebinderError, OSError):
        return False
    return True


def _split(version: str, beside: str | Path) -> tuple[Path, str]:
    """A version's working folder and its revision. Either may itself hold an `@`."""
    for index, character in enumerate(version):
        if character == "@" and index > 0 and _is_game(version[:index]):
            return find_game(version[:index]), version[index + 1 :]
    revision, _, folder = version.partition(":")
    if folder and Path(folder).is_dir():
        return Path(folder), revision
    if _is_game(str(beside)):
        return find_game(beside), version
    return Path(beside), version


def _git(folder: Path, *arguments: str, given: bytes = b"", into: IO[bytes] | None = None) -> bytes | None:
    """What git prints, unless that goes `into` a file. None if it fails."""
    # A hook's GIT_DIR would point at another repository, and a partial clone would fetch what it lacks.
    environment = {name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")}
    environment["GIT_NO_LAZY_FETCH"] = "1"
    try:
        done = subprocess.run(
            ["git", "-C", folder, *arguments],
            input=given,
            stdout=into or subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
    except FileNotFoundError:
        raise UsageError("That is not a game folder, and git, which reads revisions, is not installed.") from None
    if done.returncode:
        return None
    return done.stdout or b""


def _copy_tree(folder: Path, commit: str, root: Path) -> None:
    """Reads the stored bytes, because `git archive` and `git checkout` would run a repository's filters."""
    files = {}
    total = 0
    listing = _git(folder, "ls-tree", "-r", "-l", "-z", commit) or b""
    for line in listing.split(b"\0")[:-1]:
        details, _, name = line.partition(b"\t")
        mode, _, blob, size = details.decode().split()
        path = root / os.fsdecode(name)
        if mode in _PLAIN_FILE_MODES and size.isdigit() and int(size) <= MAX_FILE_BYTES and is_inside(root, path):
            files[path] = blob
            total += int(size)
    if root / GAME_FILE not in files:
        return
    if total > MAX_REVISION_BYTES:
        raise RulebinderError(f"The game at {commit[:7]} is larger than the limit of 1 GB.")
    wanted = "".join(f"{blob}\n" for blob in files.values()).encode()
    # Through a file, because a game's art may be larger than is fair to hold in memory.
    with tempfile.TemporaryFile() as blobs:
        if _git(folder, "cat-file", "--batch", given=wanted, into=blobs) is None:
            raise RulebinderError(f"git cannot read the files of {commit[:7]}. Fetch that revision in full.")
        blobs.seek(0)
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Each file comes as a line that ends in its size, its bytes, and a line break.
            header = blobs.readline()
            path.write_bytes(blobs.read(int(header.split()[-1])))
            blobs.readline()


def _open_copy(root: Path, revision: str, bases: Bases) -> Game:
    """Errors are located here, while the copy still exists."""
    try:
        return open_game(root, bases)
    except InputError as error:
        lines = [f"The game does not load at {revision}:"]
        for finding in locate(error.findings):
            file_in_game = finding.file.rpartition(root.name)[2].removeprefix("/")
            lines.append(f"  {revision}:{file_in_game}:{finding.line}: {finding.message}")
        raise RulebinderError("\n".join(lines)) from None
