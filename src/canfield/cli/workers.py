"""The executors that commands run on: this machine's processes, or a cluster."""

import inspect
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from threading import Thread, Timer
from typing import Any, TypeVar

from ..api.scheduler import GLANCE_SECONDS
from ..core.errors import CanfieldError
from . import console
from .statuses import INTERRUPTED, TERMINATED

Done = TypeVar("Done")

_WINDOWS = os.name == "nt"
_MOST_ON_WINDOWS = 61
_CONNECTING_SECONDS = 10
_CLOSING_SECONDS = 2


def cores() -> int:
    """Return how many processor cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(jobs: int) -> Iterator[Executor | None]:
    """Yield a pool of `jobs` processes, or None if `jobs` is 1.

    Leaving the block stops them at once.
    """
    if jobs == 1:
        yield None
        return
    others = set(multiprocessing.active_children())
    # Not forked, since a progress bar's thread may hold a lock.
    context = multiprocessing.get_context("spawn")
    pool = _Pool(min(jobs, _MOST_ON_WINDOWS) if _WINDOWS else jobs, context, _prepare_worker)
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        _shut_down(pool, sys.exception())


class _Pool(ProcessPoolExecutor):
    """A process pool whose workers cannot be interrupted by Ctrl+C while they start, except on
    Windows.
    """

    def submit(self, work: Callable[..., Done], /, *given: Any, **named: Any) -> Future[Done]:
        """Submit a job, with Ctrl+C blocked meanwhile.

        Submitting is what starts the workers. They inherit the block, which protects them until
        they can ignore the signal themselves.
        """
        if sys.platform == "win32":
            return super().submit(work, *given, **named)
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(work, *given, **named)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def report_thread_fault(fault: threading.ExceptHookArgs) -> None:
    """Print a thread's uncaught exception, unless the thread is a process pool's own.

    Python 3.11 can crash that thread while failing the pool's jobs.
    """
    if type(fault.thread).__module__ != ProcessPoolExecutor.__module__:
        threading.__excepthook__(fault)


def _shut_down(pool: Executor, cause: BaseException | None) -> None:
    """Shut the pool down. `cause` is the exception that is ending the command, or None.

    A signal can land while one of the pool's locks is held, and then the pool never shuts down. So
    after a signal the wait is limited and, if it runs out, the process is made to exit soon after.
    """
    signalled = isinstance(cause, KeyboardInterrupt | SystemExit)
    closing = Thread(target=lambda: pool.shutdown(cancel_futures=True), daemon=True)
    closing.start()
    while not signalled and closing.is_alive():
        closing.join(GLANCE_SECONDS)
    closing.join(_CLOSING_SECONDS)
    if closing.is_alive():
        # Python would wait for it too, so the command gets just time to put things away.
        code = TERMINATED if isinstance(cause, SystemExit) else INTERRUPTED
        Timer(_CLOSING_SECONDS, os._exit, [code]).start()


def _prepare_worker() -> None:
    """Set up a new worker process: ignore Ctrl+C, prepare its output, and have it end with its
    parent.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    console.prepare()
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Wait for the parent process to end, however it does, and then end this process at once."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster(address: str, player: object) -> Iterator[Executor | None]:
    """Yield an executor for the Dask cluster at this address, and turn its failures into plain
    errors.

    Dask gives the work of a worker that dies to another. All logging is switched off. If the player
    is a function in a file of its own, that file is sent to the cluster.
    """
    try:
        from distributed import Client
    except ImportError:
        raise CanfieldError("--dask needs Dask: in a checkout, pip install '.[dask]'") from None
    # It logs tracebacks for what it also raises.
    logging.disable()
    try:
        client = Client(address, timeout=_CONNECTING_SECONDS)
    except (OSError, ValueError):
        raise CanfieldError(f"no Dask scheduler answers at {address}") from None
    with client:
        try:
            _check_installed(client)
            module = inspect.getmodule(player)
            if module and module.__file__ and not module.__package__:
                client.upload_file(module.__file__)
            yield client.get_executor(pure=False)
        except CanfieldError:
            raise
        except Exception as error:
            if isinstance(error, CancelledError) or client.status != "running":
                raise CanfieldError(f"the Dask scheduler at {address} was lost") from None
            cause = " ".join(str(error).split())
            raise CanfieldError(f"the Dask cluster at {address} failed: {cause}") from None


def _check_installed(client: Any) -> None:
    """Raise an error unless canfield is installed on the cluster's scheduler and on every worker.

    A worker that lacks the package would die of each deal, and leave the survey waiting.
    """

    # Nested, so that Dask sends its code and not its name.
    def has_package() -> bool:
        """Return whether canfield can be imported where this runs."""
        return find_spec("canfield") is not None

    found = {"the scheduler": client.run_on_scheduler(has_package)}
    found |= {f"the worker at {name}": has for name, has in client.run(has_package).items()}
    for where in (where for where, has in found.items() if not has):
        raise CanfieldError(f"canfield is not installed on {where}; all of a cluster needs it")
