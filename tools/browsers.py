"""Finds the browsers that the tests drive, and installs any that is missing.

Debian's packages come first. Elsewhere, Playwright downloads a build of its own.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

# By Playwright's name for each browser. A screen reader reaches Chromium through AT-SPI.
PACKAGES = {
    "chromium": ["chromium", "chromium-headless-shell", "at-spi2-core", "dbus"],
    "firefox": ["firefox-esr"],
    "webkit": ["webkit2gtk-driver", "xvfb"],
}
# Not plain `firefox`: on Ubuntu that is a snap, which cannot read a profile in /tmp.
PROGRAMS = {
    # The shell has no windows of its own to draw, which halves the cost of each visit.
    "chromium": ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox-esr"],
    "webkit": ["WebKitWebDriver"],
}


def on_path(browser: str) -> str | None:
    if browser == "webkit" and not shutil.which("Xvfb"):  # WebKitGTK cannot run without a screen.
        return None
    return next(filter(None, map(shutil.which, PROGRAMS[browser])), None)


def install(browser: str) -> None:
    lacks_bus = browser == "chromium" and sys.platform == "linux" and not _has_accessibility_bus()
    if on_path(browser) and not lacks_bus:
        return
    print(f"Setting up: {browser}", file=sys.stderr)
    if apt := _apt():
        # Chromium's recommended packages bring the fonts that the layout tests are run with.
        lean = [] if browser == "chromium" else ["--no-install-recommends"]
        command = [*apt, "install", "--yes", *lean, *PACKAGES[browser]]
        subprocess.run(command, stdout=subprocess.DEVNULL)
    if on_path(browser):
        return
    download = [sys.executable, "-m", "playwright", "install", browser]
    if subprocess.run([*download, "--with-deps"] if apt else download).returncode:
        sys.exit(
            f"The checks need {browser}, and it could not be installed, for the reason above.\n"
            f"On Debian: sudo apt install {' '.join(PACKAGES[browser])}\n"
            "`python3 run.py check --quick` needs no browser."
        )


def _has_accessibility_bus() -> bool:
    service = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")
    return service.exists() and bool(shutil.which("dbus-run-session"))


@cache
def _apt() -> list[str] | None:
    """How to run apt-get, with fresh lists, if that can be done without a password."""
    if not shutil.which("apt-get"):
        return None
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and (not shutil.which("sudo") or subprocess.run([*sudo, "true"]).returncode):
        return None
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"])
    return apt
