"""Builds what the package ships beside its Python: `python -m tools.build`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .node import install_packages, node
from .portable import PACKAGE, portable_pack
from .protocol import write_typescript

BUILT = PACKAGE / "_built"


def build_kernel(wasm: Path, *extra: str) -> None:
    sources = sorted((PACKAGE.parent.parent / "kernel").glob("*.c"))
    target = ["-target", "wasm32-freestanding", "-mbulk-memory", "-nostdlib", "-Wl,--no-entry"]
    options = ["-std=c17", "-O3", "-flto", "-s", "-Wall", "-Wextra", "-Werror", *extra]
    output = ["-Wl,-z,stack-size=65536", "-o", str(wasm)]
    compiler = [sys.executable, "-m", "ziglang", "cc"]
    subprocess.run([*compiler, *target, *options, *output, *map(str, sources)], check=True)


def build_site(site: Path) -> None:
    install_packages()
    write_typescript()
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch)
        (made / "python.bin").write_bytes(portable_pack())
        lines = (PACKAGE / "text/en.ftl").read_text(encoding="utf-8").splitlines(keepends=True)
        messages = "".join(line for line in lines if not line.startswith("#"))
        (made / "en.ftl").write_text(messages, encoding="utf-8")
        shutil.copy(BUILT / "kernel.wasm", made)
        node("build/site.mjs", made, site)


def main() -> None:
    shutil.rmtree(BUILT, ignore_errors=True)
    BUILT.mkdir()
    build_kernel(BUILT / "kernel.wasm")
    build_site(BUILT / "site")


if __name__ == "__main__":
    main()
