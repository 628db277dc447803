"""Notices when a file of a game is saved."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue

from watchdog import events
from watchdog.observers import Observer

# An editor's save is often several writes.
_QUIET_SECONDS = 0.08
_IDLE_SECONDS = 0.1
_WRITES = [
    *(events.FileCreatedEvent, events.FileModifiedEvent, events.FileDeletedEvent, events.FileMovedEvent),
    *(events.DirDeletedEvent, events.DirMovedEvent),
]


class _Watcher(events.FileSystemEventHandler):
    def __init__(self, folder: Path, saved: SimpleQueue[Path]) -> None:
        self._folder, self._saved = folder, saved

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        """Hidden files belong to git and to editors, and so do names that end in `~`."""
        root = self._folder.resolve()
        paths = [Path(str(path)) for path in (event.src_path, event.dest_path) if path]
        for parts in (path.relative_to(root).parts for path in paths if path.is_relative_to(root)):
            if not any(part.startswith(".") or part.endswith("~") for part in parts):
                self._saved.put(self._folder)


@contextmanager
def watching(folders: Sequence[Path]) -> Iterator[SimpleQueue[Path]]:
    saved: SimpleQueue[Path] = SimpleQueue()
    observer = Observer()
    for folder in folders:
        observer.schedule(_Watcher(folder, saved), str(folder.resolve()), recursive=True, event_filter=_WRITES)
    observer.start()
    try:
        yield saved
    finally:
        observer.stop()


def next_changes(saved: SimpleQueue[Path]) -> set[Path]:
    changed: set[Path] = set()
    while True:
        try:
            changed.add(saved.get(timeout=_QUIET_SECONDS if changed else _IDLE_SECONDS))
        except Empty:
            return changed
