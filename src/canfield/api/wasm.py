"""Runs the C search kernel under CPython, from the same WebAssembly file that the browser runs."""

import atexit
import sys
import threading
import weakref
from functools import cache
from pathlib import Path
from typing import cast

import wasmtime

from ..engine.kernel import Kernel

KERNEL = Path(__file__).resolve().parent.parent / "_built" / "kernel.wasm"

_per_thread = threading.local()


def kernel() -> Kernel:
    """Return this thread's Kernel, loading it on first use.

    A kernel holds the state of a search, so threads cannot share one.
    """
    if not hasattr(_per_thread, "kernel"):
        _per_thread.kernel = Kernel(Instance().exchange)
    return cast("Kernel", _per_thread.kernel)


@cache
def _compiled(wasm: Path) -> tuple[wasmtime.Engine, wasmtime.Module]:
    """Compile a WebAssembly file, once in each process, and return wasmtime's engine and module."""
    config = wasmtime.Config()
    # A pool of compiler threads would not survive a fork.
    config.parallel_compilation = False
    # Nor would the thread that waits for traps on macOS, and the child would abort.
    config.macos_use_mach_ports = False
    if _is_address_space_limited():
        # Every access is then checked, which is slower than the usual 4 GB with nothing in it.
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = 0
    engine = wasmtime.Engine(config)
    module = wasmtime.Module(engine, wasm.read_bytes())
    # Left to the interpreter's last clean-up, wasmtime's objects can outlive its library.
    atexit.register(engine.close)
    atexit.register(module.close)
    return engine, module


def _is_address_space_limited() -> bool:
    """Return whether this process has a cap on its virtual memory, such as `ulimit -v` sets."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


class Instance:
    """One running copy of the kernel's WebAssembly, with its own memory."""

    def __init__(self, wasm: Path = KERNEL) -> None:
        """Start a copy of this WebAssembly file, and find where its requests and replies go."""
        engine, module = _compiled(wasm)
        self._store = wasmtime.Store(engine)
        weakref.finalize(self, self._store.close)
        exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast("wasmtime.Memory", exports["memory"])
        self._answer = cast("wasmtime.Func", exports["answer"])
        self._request_at, self._reply_at = (
            cast("wasmtime.Func", exports[box])(self._store) for box in ("request_box", "reply_box")
        )

    @property
    def size(self) -> int:
        """Return how many bytes of memory this copy of the kernel has now."""
        return self._memory.data_len(self._store)

    def exchange(self, request: bytes) -> bytes:
        """Give the kernel a request, run it, and return the bytes of its reply."""
        self._memory.write(self._store, request, self._request_at)
        end = self._reply_at + self._answer(self._store)
        return bytes(self._memory.read(self._store, self._reply_at, end))
