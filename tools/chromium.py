"""Starts Chromium for the browser tests and benchmarks."""

from playwright.sync_api import Browser, Playwright

from .browsers import on_path

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright: Playwright) -> Browser:
    """With no browser on PATH this starts Playwright's own, or fails: it never skips."""
    return playwright.chromium.launch(executable_path=on_path("chromium"), args=QUIET)
