"""Spreads work over an executor, in constant memory, and with waits that Ctrl+C can end."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Semaphore, Thread
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

# On Windows, a signal is heeded only once a wait for a lock is over.
GLANCE_SECONDS = 0.1


def scheduled(
    work: Callable[[Job], Done],
    jobs: Iterable[Job],
    executor: Executor | None,
    ahead: int,
    *,
    in_order: bool,
) -> Iterator[Done]:
    """With at most `ahead` jobs under way. Out of order, one hard job leaves no worker idle."""
    if executor is None:
        yield from map(work, jobs)
        return
    # Not `concurrent.futures.wait`: Ctrl+C inside it can leave the futures locked for good.
    arrivals: SimpleQueue[Future[Done] | Exception | None] = SimpleQueue()
    pending: set[Future[Done]] = set()
    room, over = Semaphore(ahead), Event()

    def submit_all() -> None:
        """On a thread of its own, so that a pipe that waits for input holds up no answer."""
        try:
            for job in jobs:
                room.acquire()
                if over.is_set():
                    return
                pending.add(future := executor.submit(work, job))
                arrivals.put(future) if in_order else future.add_done_callback(arrivals.put)
            arrivals.put(None)
        except Exception as fault:
            arrivals.put(fault)  # In its turn, so that the jobs before a bad one are answered.

    Thread(target=submit_all, daemon=True).start()
    is_submitting = True
    try:
        while is_submitting or pending:
            arrival = _patiently(arrivals.get)
            if isinstance(arrival, Exception):
                raise arrival
            if arrival is None:
                is_submitting = False
                continue
            _patiently(arrival.exception)
            pending.remove(arrival)
            room.release()
            yield arrival.result()
    except BrokenExecutor:
        pending.clear()  # It is failing them itself, and Python 3.11's trips over a cancelled one.
        raise
    finally:
        over.set()
        room.release()
        for future in pending.copy():
            future.cancel()


def _patiently(wait: Callable[..., Done]) -> Done:
    while True:
        with suppress(Empty, TimeoutError):
            return wait(timeout=GLANCE_SECONDS)
