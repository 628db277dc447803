import threading

import pytest

from rulebinder.cards.parallel import in_parallel


def test_results_keep_their_order_and_work_within_work_starts_no_more_threads():
    def work(number):
        inner = set(in_parallel(lambda _: threading.current_thread(), range(5)))
        return number, inner == {threading.current_thread()}

    assert list(in_parallel(work, range(100))) == [(number, True) for number in range(100)]


def test_a_failure_stops_the_work_that_is_left():
    done = []
    with pytest.raises(ZeroDivisionError):
        list(in_parallel(lambda number: done.append(1 / number), range(1000)))
    assert len(done) < 100


def test_work_starts_before_the_last_item_is_made():
    has_started = threading.Event()

    def items():
        yield from (False, False)
        yield has_started.wait(10)

    assert list(in_parallel(lambda item: has_started.set() or item, items())) == [False, False, True]
