"""Every check, in one run. `run.py check` sets up for it."""

import subprocess
import sys

from . import chromium
from .node import install_packages, node


def python(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", *arguments], check=True)


def main() -> None:
    install_packages()
    chromium.install()
    python("ruff", "check", ".")
    python("ruff", "format", "--check", ".")
    python("mypy")
    node("node_modules/typescript/bin/tsc")
    node("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    python("pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:])


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")
