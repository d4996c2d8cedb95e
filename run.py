#!/usr/bin/env python3
"""Sets Canfield up in .venv and runs it. Needs nothing but Python 3.11 or later.

python3 run.py                 play
python3 run.py check           run every check; further arguments go to pytest
python3 run.py check --quick   the linters, the type checkers and the fast tests, with no browser
python3 run.py long [NAME]     the random tests at full length, or the benchmark of that name
python3 run.py train           fit the weights of the solver's learned evaluation again
python3 run.py COMMAND         any `canfield` command, such as `solve --deal 7`
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Canfield needs Python 3.11 or later.")

try:
    import hashlib
    import os
    import shutil
    import subprocess
    import venv
    from collections.abc import Iterable
    from pathlib import Path

    from tools.node import NODE_WHEEL, has_node
    from tools.requirements import check_machine, lowest_folder, lowest_pins
except KeyboardInterrupt:
    sys.exit(130)

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SOURCES = ("pyproject.toml", "kernel", "src", "tools", "web")
NOT_SOURCES = {"__pycache__", "_built", "node_modules", "protocol.ts"}


def pip_command() -> list[str | Path]:
    """Makes .venv if need be, and returns a pip that installs into it."""
    if not PYTHON.exists():
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    own: list[str | Path] = [PYTHON, "-m", "pip"]
    if succeeds(*own, "--version") or succeeds(PYTHON, "-m", "ensurepip"):
        return own
    # Debian and Ubuntu ship Python without ensurepip.
    outer: list[str | Path] = [sys.executable, "-m", "pip", "--python", PYTHON]
    if succeeds(*outer, "--version"):
        return outer
    sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def files_in(names: Iterable[str]) -> list[Path]:
    found = [ROOT / name for name in names if (ROOT / name).is_file()]
    for name in names:
        for folder, inner, files in os.walk(ROOT / name):
            inner[:] = set(inner) - NOT_SOURCES
            found += [Path(folder, file) for file in set(files) - NOT_SOURCES]
    return sorted(found)


def install(step: str, inputs: Iterable[str], *arguments: str, needed: bool = False) -> None:
    """Runs `pip install`, unless it has run since its inputs last changed."""
    digest = hashlib.sha256(repr((ROOT, arguments)).encode())
    for path in files_in(inputs):
        digest.update(path.name.encode() + path.read_bytes())
    stamp = VENV / f"{step}.stamp"
    if not needed and stamp.exists() and stamp.read_text(encoding="utf-8") == digest.hexdigest():
        return
    print(f"Setting up: {step}", file=sys.stderr)
    # Most of what is installed is never imported, so compiling it all would only take time.
    quietly = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    command = [*pip_command(), "install", *quietly, *arguments]
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("Set-up failed, for the reason above. The first run needs a network connection.")
    stamp.write_text(digest.hexdigest(), encoding="utf-8")


def main(arguments: list[str]) -> int:
    check_machine()
    # Its Python may have been removed, or replaced by another version, since it was made.
    if any(VENV.glob("*.stamp")) and not succeeds(PYTHON, "-c", "import editables"):
        shutil.rmtree(VENV)
    checking = arguments[:1] in (["check"], ["long"], ["train"])
    group = "check" if checking else "play"
    node = [] if has_node() else [NODE_WHEEL]
    install(f"{group}-tools", ["requirements"], "-r", f"requirements/{group}.txt", *node)
    unbuilt = not (ROOT / "src/canfield/_built/site/service-worker.js").exists()
    install("game", SOURCES, "--no-build-isolation", "--no-deps", "-e", ".", needed=unbuilt)
    if checking:
        apart = ["--no-deps", "--upgrade", "--target", str(lowest_folder())]
        install("lowest-versions", [], *apart, *lowest_pins())
        return subprocess.call([PYTHON, "-m", f"tools.{arguments[0]}", *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-m", "canfield", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that Ctrl+C reaches the game alone.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
