"""Read a PDF's pages on every core."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

from rulebinder.extract.pdf.page.parts import PageText
from rulebinder.extract.pdf.page.reader import PageReader, PageRefusal
from rulebinder.extract.pdf.source import refusal

# Starting a process and opening the file in it takes as long as reading a few pages.
FEWEST_PAGES_EACH = 6
# Each takes about 50 MB, and a whole book must be read in under 500.
MOST_WORKERS = 8
# A page makes many small objects and few cycles. Looking for those as often as Python would takes a fifth of the time.
OBJECTS_BETWEEN_COLLECTIONS = 200_000

_reader: PageReader  # A worker's own.


def core_count() -> int:
    """Those that this process may use, where the system says."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_count(page_count: int) -> int:
    return min(core_count(), MOST_WORKERS, page_count // FEWEST_PAGES_EACH)


def read_in_workers(
    file: Path, glyphs: Mapping[str, str], numbers: list[int]
) -> Generator[PageText | PageRefusal, None, None]:
    """The pages, in order."""
    pool = ProcessPoolExecutor(worker_count(len(numbers)), initializer=_start_worker, initargs=(file, glyphs))
    try:
        yield from pool.map(_read_page, numbers)
    except BrokenProcessPool:
        message = "Reading it was cut short, perhaps for lack of memory. Choose fewer pages with --pages."
        raise refusal(file, "too-large", message) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(file: Path, glyphs: Mapping[str, str]) -> None:
    global _reader
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the command, which then stops its workers.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _reader = PageReader(file, glyphs)


def _end_with_parent() -> None:
    """If the command is killed, a worker would otherwise wait for its next page for ever."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _read_page(number: int) -> PageText | PageRefusal:
    return _reader.read(number, [])
