"""Prints games' decks in a second process, while the first checks those games and makes their pages.

Two threads would not do, since both jobs spend much of their time in Python.
"""

import json
import os
import pickle
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen
from threading import Thread

from rulebinder.model.findings import RulebinderError
from rulebinder.site.decks.downloads import RenderedCards
from rulebinder.site.memory import collect_rarely

_OUTCOME = "outcome.pickle"
_LOG = "log.txt"
# Its input closes when the process that started it ends.
_CLEAR_UP = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"


class DeckProcess:
    def __init__(self, process: Popen[bytes], scratch: Path) -> None:
        self._process = process
        self._scratch = scratch
        self._printed: list[RenderedCards] | None = None

    def printed(self) -> list[RenderedCards]:
        """Waits for each game's cards, or raises what stopped them."""
        if self._printed is None:
            self._printed = self._outcome()
        return self._printed

    def raise_if_stopped(self) -> None:
        if self._process.poll() is not None:
            self.printed()

    def _outcome(self) -> list[RenderedCards]:
        if self._process.wait() != 0:
            log = (self._scratch / _LOG).read_text("utf-8", errors="replace").strip()
            cause = log.rpartition("\n")[2] or "the computer may be short of memory"
            raise RulebinderError(f"Printing the cards stopped ({cause}). `--no-cards` builds the site without them.")
        outcome: list[RenderedCards] | Exception = pickle.loads((self._scratch / _OUTCOME).read_bytes())
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


@contextmanager
def printing_decks(folders: Sequence[str | Path], bases: Sequence[str | Path] = ()) -> Iterator[DeckProcess]:
    """The process reads the games for itself, so that it can start at once. Its files last as long as the block."""
    # Without -P, Python would import from the working folder, which may be a stranger's game.
    command = [sys.executable, "-P", "-X", f"utf8={sys.flags.utf8_mode}", "-m", __name__]
    command += [json.dumps([str(path) for path in paths]) for paths in (folders, bases)]
    with tempfile.TemporaryDirectory(prefix="rulebinder-") as scratch:
        environment = os.environ | {"TMPDIR": scratch, "PYTHONPATH": os.pathsep.join(sys.path)}
        with Path(scratch, _LOG).open("wb") as log:
            process = Popen([*command, scratch], stdin=PIPE, stdout=log, stderr=log, env=environment)
        with process:
            try:
                yield DeckProcess(process, Path(scratch))
            finally:
                process.kill()


def _print_all(folders: list[str], bases: list[str], scratch: Path) -> None:
    # Deferred, so that the first process does not load Typst and PDFium.
    from rulebinder.site.decks.render import print_game
    from rulebinder.store.load import load_without_mechanics

    # Only now, since on Windows a library may not load while a thread is reading the input.
    Thread(target=_end_with_first_process, args=[scratch], daemon=True).start()
    outcome: list[RenderedCards] | Exception
    try:
        games = [load_without_mechanics(folder, [*bases, *folders]) for folder in folders]
        outcome = [print_game(game, RenderedCards()) for game in games]
    except (RulebinderError, OSError) as error:
        outcome = error
    (scratch / _OUTCOME).write_bytes(pickle.dumps(outcome))
    # An ordinary exit would remove the PDFs, as temporary files.
    os._exit(0)


def _end_with_first_process(scratch: Path) -> None:
    """Nothing is ever written to our input, which closes only if the first process is killed."""
    os.read(sys.stdin.fileno(), 1)
    # Our other threads may still be writing there, so the folder is left to a process that outlasts them.
    Popen([sys.executable, "-I", "-c", _CLEAR_UP, scratch], stdin=PIPE)
    os._exit(1)


if __name__ == "__main__":
    collect_rarely()
    _print_all(json.loads(sys.argv[1]), json.loads(sys.argv[2]), Path(sys.argv[3]))
