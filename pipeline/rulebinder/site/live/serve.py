"""Rebuilds a served site on each save. Pages come first; decks and examples follow from another thread."""

import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rulebinder.model.findings import InputError, RawFinding, RulebinderError
from rulebinder.site.live.preview import Preview, SlowParts
from rulebinder.site.live.server import HOST, SiteServer
from rulebinder.site.live.watch import next_changes, watching

DEFAULT_PORT = 8000


@dataclass(frozen=True, slots=True)
class Terminal:
    """How to tell the person who is editing: `say` prints, and `describe` puts findings in words."""

    say: Callable[[str], None]
    describe: Callable[[Sequence[RawFinding]], str]


def serve(folders: Sequence[Path], port: int | None, terminal: Terminal, *, cards: bool = True) -> None:
    """Runs until it is interrupted."""
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as workspace, watching(folders) as saved:
        preview = Preview(folders, Path(workspace), cards=cards)
        with _listen(preview.site, port) as server:
            session = _Session(preview, server, terminal)
            session.rebuild(set())
            threading.Thread(target=server.serve_forever, daemon=True).start()
            terminal.say(f"Serving at http://{HOST}:{server.server_port}/ and rebuilding on each save. Ctrl+C stops.")
            try:
                while True:
                    changed = next_changes(saved)
                    if changed:
                        session.rebuild(changed)
                    session.tend_slow_parts()
            finally:
                server.shutdown()


class _Session:
    def __init__(self, preview: Preview, server: SiteServer, terminal: Terminal) -> None:
        self._preview, self._server, self._terminal = preview, server, terminal
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._waiting: set[Path] = set()
        self._working: tuple[Path, Future[SlowParts]] | None = None
        self._has_errors = False

    def rebuild(self, changed: set[Path]) -> None:
        started = time.monotonic()
        self._waiting |= changed
        self._has_errors = True
        with self._showing_errors():
            self._warn(self._preview.reread(changed))
            self._has_errors = False
            self._server.announce()
            self._terminal.say(f"Built in {time.monotonic() - started:.1f} s.")

    def tend_slow_parts(self) -> None:
        """Takes in what is finished, and starts on the next game. Both wait while a game has an error."""
        if self._has_errors:
            return
        if self._working and self._working[1].done():
            folder, job = self._working
            self._working = None
            with self._showing_errors():
                self._warn(job.result().printed.warnings)
                if self._preview.show_slow_parts(folder, job.result()):
                    self._server.announce()
                    self._terminal.say("Updated the decks and examples.")
        if self._working is None and self._waiting:
            folder = self._waiting.pop()
            self._working = folder, self._worker.submit(self._preview.redo_slow_parts, folder)

    def _warn(self, warnings: Sequence[RawFinding]) -> None:
        if warnings:
            self._terminal.say(self._terminal.describe(warnings))

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except (RulebinderError, OSError) as error:
            message = f"error: {error}"
            if isinstance(error, InputError):
                message = self._terminal.describe(error.findings)
            self._server.announce(message)
            self._terminal.say(f"{message}\nThe site is unchanged, and will be rebuilt on the next save.")


def _listen(site: Path, port: int | None) -> SiteServer:
    """Without a port, the usual one, or else any that is free."""
    try:
        return SiteServer(site, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(site, 0)
        raise RulebinderError(f"Cannot use port {port}: {error.strerror}. Choose another with --port.") from None
