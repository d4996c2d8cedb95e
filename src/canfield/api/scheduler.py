"""Runs many jobs on an executor, in constant memory, and with waits that Ctrl+C can end.

`Executor.map` submits every job before it gives the first result, which will not do for a million
deals or for a pipe that stays open. Here a second thread submits the jobs, and needs a permit for
each. There are `ahead` permits, and one is given back whenever the caller takes a result.

For example, with `ahead=2` and the jobs A, B and C, the thread submits A and B and then waits. Say
that B ends first. Out of order, B's result is yielded at once, and C is submitted. In order,
nothing is yielded and C must wait until A has ended, so a slow job can leave workers idle.
"""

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
    """Yield `work(job)` for each job, run on the executor with at most `ahead` jobs under way.

    Results come in the jobs' order if `in_order`, and otherwise as they finish. With no executor,
    the jobs run one by one on this thread. An error from a job, or from reading `jobs`, is raised
    here. When the iterator ends or is closed, the jobs that have not started are cancelled.
    """
    if executor is None:
        yield from map(work, jobs)
        return
    # Not `concurrent.futures.wait`: Ctrl+C inside it can leave the futures locked for good.
    arrivals: SimpleQueue[Future[Done] | Exception | None] = SimpleQueue()
    pending: set[Future[Done]] = set()
    room, over = Semaphore(ahead), Event()

    def submit_all() -> None:
        """Submit each job as room allows, queue its future, and queue None or an error at the end.

        This runs on a thread of its own, so that a pipe that waits for input holds up no answer.
        """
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
    """Call `wait` with a short timeout again and again, and return its first result.

    Ctrl+C is heeded between the calls, which on Windows it would not be during one long wait.
    """
    while True:
        with suppress(Empty, TimeoutError):
            return wait(timeout=GLANCE_SECONDS)
