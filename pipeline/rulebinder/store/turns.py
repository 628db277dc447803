"""Sharing the disk with other programs: a second run of Rulebinder, or a virus scanner."""

import hashlib
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

# Seconds between tries, three in all. A scanner lets go of a new file well within that.
_PAUSES = (0.05, 0.15, 0.3, 0.5, 1, 1)


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    """Waits until no other run is writing to `path`, and keeps the others waiting until the block ends."""
    # The lock is not beside `path`, because a lock file cannot safely be removed, and would litter people's folders.
    # The home folder is part of its name, since one user may not open another's file.
    place = os.path.normcase(os.path.realpath(path))
    digest = hashlib.sha256(os.fsencode(f"{os.path.expanduser('~')}\0{place}")).hexdigest()  # noqa: PTH111
    with FileLock(Path(tempfile.gettempdir(), f"rulebinder-{digest[:24]}.lock")):
        yield


def move(source: Path, target: Path) -> None:
    """Renames, replacing a file that is there. Windows refuses this while any program has one of the files open."""
    for pause in _PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)
