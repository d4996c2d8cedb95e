"""Spreads work over processes, in order and in constant memory."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from ..core.errors import CanfieldError

Job = TypeVar("Job")
Done = TypeVar("Done")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(jobs: int) -> Iterator[Executor | None]:
    """A pool of this many processes, or None for one. Leaving it stops them at once."""
    if jobs == 1:
        yield None
        return
    others = set(multiprocessing.active_children())
    # Not forked, since a progress bar's thread may hold a lock. Ctrl+C is for the parent alone.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def in_order(
    work: Callable[[Job], Done], jobs: Iterable[Job], executor: Executor | None, ahead: int
) -> Iterator[Done]:
    """Like `executor.map`, but it reads only `ahead` jobs beyond the first unfinished one."""
    if executor is None:
        yield from map(work, jobs)
        return
    pending: deque[Future[Done]] = deque()
    fault = None
    try:
        for job in jobs:
            pending.append(executor.submit(work, job))
            while pending and (len(pending) > ahead or pending[0].done()):
                yield pending.popleft().result()
    except CanfieldError as error:
        fault = error  # The jobs before a bad one are still answered.
    for future in pending:
        yield future.result()
    if fault:
        raise fault
