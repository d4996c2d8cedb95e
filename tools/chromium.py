"""Starts Chromium for the browser tests and benchmarks."""

import shutil
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright

from .browsers import on_path

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Chromium would otherwise emulate one.
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer", "--disable-gpu-compositing"]


def launch(playwright: Playwright, *flags: str) -> Browser:
    """With no browser on PATH this starts Playwright's own, or fails: it never skips."""
    return playwright.chromium.launch(
        executable_path=on_path("chromium"), args=[*QUIET, *NO_GPU, *flags]
    )


def with_profile(playwright: Playwright, folder: str, **device: Any) -> BrowserContext:
    """The whole browser, with its storage and caches on disk, as a player's is."""
    program = shutil.which("chromium") or on_path("chromium")
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=program, args=QUIET, **device
    )
