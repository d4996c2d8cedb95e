"""What takes too long for every check: the slowest tests, long random runs and benchmarks."""

import os
import subprocess
import sys
from pathlib import Path

from . import browsers


def holding(text: str, folder: str) -> list[Path]:
    """Return the Python files under a folder that contain the text."""
    files = sorted(Path(folder).rglob("*.py"))
    return [path for path in files if text in path.read_text(encoding="utf-8")]


BENCHMARKS = [path.stem for path in holding('"__main__"', "benchmarks")]


def main(arguments: list[str]) -> int:
    name = arguments[0] if arguments else ""
    if name in BENCHMARKS:
        return subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments[1:]])
    if name and not name.startswith("-"):
        sys.exit(f"There is no benchmark {name}. There are: {', '.join(BENCHMARKS)}")
    browsers.install("chromium")
    sized = sorted({*holding(", long=", "tests"), *holding("pytest.mark.long", "tests")})
    pytest = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "-o", "faulthandler_timeout=0"]
    pytest += ["-m", "long or not long"]
    return subprocess.call([*pytest, *sized, *arguments], env={**os.environ, "CANFIELD_LONG": "1"})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
