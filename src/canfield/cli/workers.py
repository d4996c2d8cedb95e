"""Spreads work over processes or a cluster, in order and in constant memory."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from queue import Queue
from threading import Thread, Timer
from typing import TypeVar

from ..core.errors import CanfieldError
from . import console

Job = TypeVar("Job")
Done = TypeVar("Done")

INTERRUPTED, TERMINATED = 130, 143

_WINDOWS = os.name == "nt"
_MOST_ON_WINDOWS = 61
_CONNECTING_SECONDS = 10
_CLOSING_SECONDS = 2


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(jobs: int) -> Iterator[Executor | None]:
    """A pool of this many processes, or None for one. Leaving it stops them at once."""
    if jobs == 1:
        yield None
        return
    others = set(multiprocessing.active_children())
    # Not forked, since a progress bar's thread may hold a lock.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(
        min(jobs, _MOST_ON_WINDOWS) if _WINDOWS else jobs, context, _settle_in
    )
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        _shut_down(pool, sys.exception())


def _shut_down(pool: Executor, cause: BaseException | None) -> None:
    """A signal can land while one of the pool's locks is held, and then it never shuts down."""
    signalled = isinstance(cause, KeyboardInterrupt | SystemExit)
    closing = Thread(target=lambda: pool.shutdown(cancel_futures=True), daemon=True)
    closing.start()
    closing.join(_CLOSING_SECONDS if signalled else None)
    if closing.is_alive():
        # Python would wait for it too, so the command gets just time for its last words.
        code = TERMINATED if isinstance(cause, SystemExit) else INTERRUPTED
        Timer(_CLOSING_SECONDS, os._exit, [code]).start()


def _settle_in() -> None:
    """Ctrl+C is for the parent alone. However the parent ends, a worker ends with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    console.prepare()
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[Executor | None]:
    """Dask gives the work of a worker that dies to another."""
    try:
        from distributed import Client
    except ImportError:
        raise CanfieldError("--dask needs Dask: pip install 'canfield[dask]'") from None
    try:
        client = Client(address, timeout=_CONNECTING_SECONDS)
    except (OSError, ValueError):
        raise CanfieldError(f"no Dask scheduler answers at {address}") from None
    with client:
        yield client.get_executor(pure=False)


def in_order(
    work: Callable[[Job], Done], jobs: Iterable[Job], executor: Executor | None, ahead: int
) -> Iterator[Done]:
    """Like `executor.map`, but it reads only so far ahead, and never waits for input to answer."""
    if executor is None:
        yield from map(work, jobs)
        return
    pending: Queue[Future[Done] | Exception | None] = Queue(ahead)

    def submit_all() -> None:
        try:
            for job in jobs:
                pending.put(executor.submit(work, job))
            pending.put(None)
        except Exception as fault:
            pending.put(fault)  # In its turn, so that the jobs before a bad one are answered.

    Thread(target=submit_all, daemon=True).start()
    while (item := pending.get()) is not None:
        if isinstance(item, Exception):
            raise item
        yield item.result()
