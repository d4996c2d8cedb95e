"""What takes too long for every check: random runs at full length, and the benchmarks."""

import os
import subprocess
import sys
from pathlib import Path

from . import browsers

BENCHMARKS = sorted(
    path.stem for path in Path("benchmarks").glob("*.py") if '"__main__"' in path.read_text()
)


def main(arguments: list[str]) -> int:
    name = arguments[0] if arguments else ""
    if name in BENCHMARKS:
        return subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments[1:]])
    if name and not name.startswith("-"):
        sys.exit(f"There is no benchmark {name}. There are: {', '.join(BENCHMARKS)}")
    browsers.install("chromium")
    sized = [path for path in Path("tests").rglob("test_*.py") if ", long=" in path.read_text()]
    pytest = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "-o", "faulthandler_timeout=0"]
    return subprocess.call([*pytest, *sized, *arguments], env={**os.environ, "CANFIELD_LONG": "1"})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
