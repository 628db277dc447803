"""Rebuilds a served site on each save. Pages come first; decks and examples follow from another thread."""

import os
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from rulebinder.model.findings import InputError, RawFinding, RulebinderError
from rulebinder.site.live.designer_pages import offered_pages
from rulebinder.site.live.preview import Preview, SlowParts
from rulebinder.site.live.server import HOST, SiteServer, SiteState
from rulebinder.site.live.watch import Watcher

DEFAULT_PORT = 8000


@dataclass(frozen=True, slots=True)
class Terminal:
    """How to tell the person who is editing: `say` and `report` print, and `describe` words each finding for a page."""

    say: Callable[[str], None]
    report: Callable[[Sequence[RawFinding]], None]
    describe: Callable[[Sequence[RawFinding]], list[str]]


def serve(
    folders: Sequence[Path], port: int | None, terminal: Terminal, *, cards: bool = True, bases: Sequence[Path] = ()
) -> None:
    """Runs until it is interrupted."""
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as workspace, Watcher([*folders, *bases]) as watcher:
        preview = Preview(folders, Path(workspace), cards=cards, bases=bases)
        with _listen(preview.site, port) as server:
            session = _Session(preview, server, terminal)
            session.rebuild(set())
            threading.Thread(target=server.serve_forever, daemon=True).start()
            terminal.say(f"Serving at http://{HOST}:{server.server_port}/ and rebuilding on each save. Ctrl+C stops.")
            try:
                while True:
                    changed = watcher.next_changes()
                    # The working directory may be deleted while a finding is being worded. The next turn says so.
                    with suppress(FileNotFoundError):
                        if changed:
                            session.rebuild(changed)
                        session.tend_slow_parts()
            finally:
                server.shutdown()


class _Session:
    def __init__(self, preview: Preview, server: SiteServer, terminal: Terminal) -> None:
        self._preview = preview
        self._server = server
        self._terminal = terminal
        self._working_directory = Path.cwd()
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._saved: set[Path] = set()
        self._waiting: set[Path] = set()
        self._working: tuple[Path, Future[SlowParts]] | None = None
        self._has_errors = False

    def rebuild(self, saved: set[Path]) -> None:
        started = time.monotonic()
        self._saved |= saved
        try:
            self._find_folders()
            changed = self._preview.reached_by(self._saved)
            self._saved = set()
            self._waiting |= changed
            self._preview.reread(changed)
        except (RulebinderError, OSError) as error:
            self._has_errors = True
            self._show_error(error)
        else:
            self._has_errors = False
            self._show_site()
            self._terminal.say(f"Built in {time.monotonic() - started:.1f} s.")

    def _find_folders(self) -> None:
        for folder in self._preview.folders:
            if not (self._working_directory / folder).exists():
                raise RulebinderError(f"{self._working_directory / folder} has gone.")
        # After `serve .` the working directory is the game's folder, which may have been replaced by a new one.
        with suppress(FileNotFoundError):
            os.chdir(self._working_directory)

    def tend_slow_parts(self) -> None:
        """Takes in what is finished, and starts on the next game. Both wait while a game has an error."""
        if self._has_errors:
            return
        if self._working and self._working[1].done():
            self._take_in(*self._working)
            self._working = None
        if self._working is None and self._waiting:
            folder = self._waiting.pop()
            self._working = folder, self._worker.submit(self._preview.redo_slow_parts, folder)

    def _take_in(self, folder: Path, job: Future[SlowParts]) -> None:
        try:
            has_changed = self._preview.show_slow_parts(folder, job.result())
        except (RulebinderError, OSError) as error:
            # A later save may have mended it already.
            if folder not in self._waiting:
                self._show_error(error)
            return
        if has_changed:
            self._show_site()
            self._terminal.say("Updated the decks and examples.")
        else:
            self._server.announce(replace(self._server.state, warnings=self._tell_warnings()))

    def _show_site(self) -> None:
        state = SiteState(
            version=uuid.uuid4().hex,
            warnings=self._tell_warnings(),
            moved=dict(self._preview.moved),
            designer_pages=offered_pages(self._preview.games),
        )
        self._server.announce(state)

    def _tell_warnings(self) -> tuple[str, ...]:
        """All the warnings, in words. The terminal is told them whenever they change."""
        warnings = tuple(self._terminal.describe(self._preview.warnings))
        if warnings != self._server.state.warnings:
            self._terminal.report(self._preview.warnings)
        return warnings

    def _show_error(self, error: Exception) -> None:
        if isinstance(error, InputError):
            message = "\n".join(self._terminal.describe(error.findings))
            self._terminal.report(error.findings)
        else:
            message = f"error: {error}"
            self._terminal.say(message)
        self._server.announce(replace(self._server.state, error=message))
        self._terminal.say("The site is unchanged, and will be rebuilt on the next save.")


def _listen(site: Path, port: int | None) -> SiteServer:
    """Without a port, the usual one, or else any that is free."""
    try:
        return SiteServer(site, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(site, 0)
        raise RulebinderError(f"Cannot use port {port}: {error.strerror}. Choose another with --port.") from None
