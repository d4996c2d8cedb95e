"""Builds what the package ships beside its Python: `python -m tools.build`."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .kernel_header import kernel_header
from .node import install_packages, node
from .portable import PACKAGE, compile_portable
from .protocol import write_typescript

BUILT = PACKAGE / "_built"
KERNEL_SOURCES = sorted((PACKAGE.parent.parent / "kernel").glob("*.c"))


def build_kernel(wasm: Path, *extra: str, sources: Sequence[Path] = KERNEL_SOURCES) -> None:
    """Compile the C sources into the WebAssembly file `wasm`, with any `extra` compiler options.

    The header codes.h is made afresh in a temporary folder, so that it can never be out of date.
    """
    target = ["-target", "wasm32-freestanding", "-mbulk-memory", "-nostdlib", "-Wl,--no-entry"]
    options = ["-std=c23", "-O3", "-flto", "-s", "-Wall", "-Wextra", "-Werror", *extra]
    output = ["-Wl,-z,stack-size=65536", "-o", str(wasm)]
    compiler = [sys.executable, "-m", "ziglang", "cc"]
    with tempfile.TemporaryDirectory() as headers:
        Path(headers, "codes.h").write_text(kernel_header(), encoding="utf-8")
        inputs = ["-I", headers, *map(str, sources)]
        subprocess.run([*compiler, *target, *options, *output, *inputs], check=True)


def build_site(site: Path) -> None:
    """Build the web app into the folder `site`, with the kernel that has already been built."""
    install_packages()
    write_typescript()
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch)
        compile_portable(made / "bytecode")
        shutil.copy(BUILT / "kernel.wasm", made)
        node("build/site.mjs", made, site)


def main() -> None:
    """Empty the package's `_built` folder, and build the kernel and the web app into it."""
    shutil.rmtree(BUILT, ignore_errors=True)
    BUILT.mkdir()
    build_kernel(BUILT / "kernel.wasm")
    build_site(BUILT / "site")


if __name__ == "__main__":
    main()
