"""Every check, in one run, or with `--quick` the fast ones. `run.py check` sets up for it."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from . import browsers
from .node import install_packages, node
from .protocol import write_typescript

# These need a browser or many processes, or play many whole games.
SLOW_TESTS = (
    "tests/browser",
    "tests/advice",
    "tests/app/page/test_micropython.py",
    "tests/app/games/test_model.py",
    "tests/app/hints/test_hints.py",
    "tests/app/review/test_review.py",
    "tests/engine",
    "tests/cli/test_failures.py",
    "tests/cli/test_surveys.py",
)


def python(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", *arguments], check=True)


def lint() -> None:
    install_packages()
    write_typescript()
    python("ruff", "check", ".")
    python("ruff", "format", "--check", ".")
    python("mypy")
    node("node_modules/typescript/bin/tsc")
    node("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")


def main(arguments: list[str]) -> None:
    workers = min(4, os.cpu_count() or 1)
    if "--quick" in arguments:
        lint()
        arguments.remove("--quick")
        arguments += [f"--ignore={path}" for path in SLOW_TESTS]
    else:
        workers += 1  # A browser test spends much of its time waiting.
        with ThreadPoolExecutor(1) as beside:
            installs = [beside.submit(browsers.install, browser) for browser in browsers.PACKAGES]
            lint()
        for install in installs:
            install.result()
    python("pytest", "-q", f"--numprocesses={workers}", "--dist=worksteal", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"Failed: {' '.join(map(str, failure.cmd))}")
