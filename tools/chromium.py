"""Finds a Chromium for the browser tests and benchmarks, and installs one where there is none."""

import os
import shutil
import subprocess
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def install() -> None:
    if not on_path() and not _install_from_debian():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def _install_from_debian() -> bool:
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and not shutil.which("sudo"):
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"])
    subprocess.run([*apt, "install", "--yes", "chromium"], stdout=subprocess.DEVNULL)
    return on_path() is not None


def launch(playwright: "Playwright") -> "Browser":
    """With no browser on PATH this starts Playwright's own, or fails: it never skips."""
    return playwright.chromium.launch(executable_path=on_path(), args=QUIET)
