"""Files that are slow to make, kept between runs in the user's cache folder."""

import atexit
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import PIL
from platformdirs import user_cache_path

FOLDER_VARIABLE = "RULEBINDER_CACHE"
_UNUSED_SECONDS = 30 * 24 * 60 * 60
# Raise this when the same key would give different bytes, so that nothing made the old way is used.
_VERSION = 4
_SUFFIX = ".cached"


def cached(key: tuple[object, ...], make: Callable[[], bytes]) -> Path:
    """The file that holds what `make` gives. `key` must name all that this depends on."""
    name = hashlib.sha256(repr((_VERSION, PIL.__version__, key)).encode()).hexdigest()[:32]
    file = _folder(os.environ.get(FOLDER_VARIABLE)) / f"{name}{_SUFFIX}"
    if file.is_file():
        file.touch()
        return file
    data = make()
    # Another run may be reading the cache, so a file appears whole or not at all.
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, suffix=_SUFFIX, delete=False) as partial:
        partial.write(data)
    Path(partial.name).replace(file)
    return file


@cache
def _folder(chosen: str | None) -> Path:
    folder = Path(chosen or user_cache_path("rulebinder", appauthor=False)).absolute() / "pictures"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        # A build server may have no home folder to write in, and should print all the same.
        folder = Path(tempfile.mkdtemp(prefix="rulebinder-pictures-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    _remove_unused(folder)
    return folder


def _remove_unused(folder: Path) -> None:
    oldest = time.time() - _UNUSED_SECONDS
    for file in folder.glob(f"*{_SUFFIX}"):
        with suppress(OSError):  # Another run may have removed it first.
            if file.stat().st_mtime < oldest:
                file.unlink()
