"""Work on every core. Typst and Pillow let other threads run while they work, so threads are enough."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# PDFium may be used by one thread at a time.
PDFIUM = threading.RLock()
# Each thread holds a batch of cards in memory, and more of them would only wait for Python's own part of the work.
_MOST_THREADS = 8
_THREADS = min(os.cpu_count() or 1, _MOST_THREADS)
_THREAD_NAME = "rulebinder-cards"


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`. It runs only a little ahead of its reader, so that results do not pile up in memory.

    `items` may be made as they are asked for, on the caller's thread, while the earlier ones are worked on.
    """
    rest = iter(items)
    first_two = list(islice(rest, 2))
    items = chain(first_two, rest)
    cores_are_busy = threading.current_thread().name.startswith(_THREAD_NAME)
    if cores_are_busy or len(first_two) < 2:
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(_THREADS, _THREAD_NAME)
    started: deque[Future[Result]] = deque()
    try:
        for item in items:
            started.append(pool.submit(work, item))
            if len(started) > 2 * _THREADS:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
