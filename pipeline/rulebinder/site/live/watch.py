"""Notices when a file of a game is saved, even after its folder has been deleted and put back."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver

# An editor's save is often several writes, so a change is over only when this long has passed without one.
_QUIET_SECONDS = 0.1
_WRITES = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileDeletedEvent,
    events.FileMovedEvent,
    events.DirCreatedEvent,
    events.DirDeletedEvent,
    events.DirMovedEvent,
]


class _FolderWatch(events.FileSystemEventHandler):
    """The system watches the folders that it was given, not their names, so a new one must be given again."""

    def __init__(self, folder: Path, saved: SimpleQueue[Path]) -> None:
        self.folder = folder
        self._root = folder.resolve()
        self._saved = saved
        self._observer: BaseObserver | None = None
        self._watched_inode: int | None = None
        self._folders_have_changed = False

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        if self._is_of_the_game(event.src_path) or self._is_of_the_game(event.dest_path):
            if event.is_directory:
                self._folders_have_changed = True
            self._saved.put(self.folder)

    def _is_of_the_game(self, name: str | bytes) -> bool:
        """Hidden files belong to git and to editors, and so do names that end in `~`."""
        path = Path(str(name))
        if not path.is_relative_to(self._root):
            return False
        parts = path.relative_to(self._root).parts
        return not any(part.startswith(".") or part.endswith("~") for part in parts)

    def is_stale(self) -> bool:
        return self._folders_have_changed or self._inode() != self._watched_inode

    def start(self) -> None:
        self.stop()
        self._folders_have_changed = False
        self._watched_inode = self._inode()
        observer = Observer()
        observer.schedule(self, str(self._root), recursive=True, event_filter=_WRITES)
        try:
            observer.start()
        except FileNotFoundError:
            self._watched_inode = None
        else:
            self._observer = observer

    def stop(self) -> None:
        if self._observer:
            self._observer.stop()
            self._observer = None

    def _inode(self) -> int | None:
        try:
            return self._root.stat().st_ino
        except OSError:
            return None


class Watcher:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._saved: SimpleQueue[Path] = SimpleQueue()
        self._watches = [_FolderWatch(folder, self._saved) for folder in folders]

    def __enter__(self) -> Self:
        for watch in self._watches:
            watch.start()
        return self

    def __exit__(self, *_: object) -> None:
        for watch in self._watches:
            watch.stop()

    def next_changes(self) -> set[Path]:
        """The game folders that have changed since the last call. It waits only a moment for one."""
        changed = set()
        with suppress(Empty):
            while True:
                changed.add(self._saved.get(timeout=_QUIET_SECONDS))
        for watch in self._watches:
            if watch.is_stale():
                watch.start()
                changed.add(watch.folder)
        return changed
