"""What the build needs of a machine, and the lowest versions that the package declares."""

import platform
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILER_WHEEL = "ziglang==0.17.1"
# Darwin's number, since some Pythons call every recent macOS 10.16.
_MACOS_13 = 22


def check_machine() -> None:
    """Before pip is asked for the compiler, since it would say that there is no such version."""
    if platform.system() == "Darwin" and int(platform.release().split(".")[0]) < _MACOS_13:
        sys.exit(
            "Building Canfield needs macOS 13 or later, because its C compiler does. "
            "A wheel or a site that was built elsewhere needs no compiler."
        )


def lowest_pins() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [each.replace(">=", "==") for each in project["dependencies"]]


def lowest_folder() -> Path:
    """Where they are installed for a test. It is named for them, since pip would mix two sets."""
    return ROOT / ".venv" / "lowest" / "-".join(lowest_pins()).replace("==", "-")
