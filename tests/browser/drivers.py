"""Drives Firefox and WebKit: Debian's builds through Marionette and Selenium, or else Playwright's.

Playwright cannot drive a stock build of either. Every driver has `visit`, `reload`, `back`,
`evaluate` and `stroke`; the last presses the mouse at its first point and lets go at its last.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from marionette_driver.errors import JavascriptException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tools.browsers import on_path

PATIENCE = 60
WINDOW = {"width": 1100, "height": 800}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # Any that is free.
    "dom.ipc.processPrelaunch.enabled": False,
    # The rest keep it from calling home.
    "browser.region.network.url": "",
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
}


def eventually(attempt):
    """Repeats `attempt` until it stops failing."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except (AssertionError, OSError, ValueError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextmanager
def running(*command, **options):
    """In a process group of its own, so that its children end with it."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Stock:
    """What the two clients do alike."""

    def __init__(self, client):
        self.client = client
        client.set_window_rect(**WINDOW)

    def reload(self):
        """Firefox's own command is a forced reload, which bypasses the service worker."""
        born = self.evaluate("performance.timeOrigin")
        self.evaluate("void setTimeout(() => location.reload())")

        def reloaded():
            assert self.evaluate("performance.timeOrigin") not in (born, None)

        eventually(reloaded)


class Firefox(Stock):
    def __init__(self, client):
        super().__init__(client)
        self.visit, self.back = client.navigate, client.go_back

    def evaluate(self, expression):
        try:
            return self.client.execute_script(f"return {expression}", sandbox=None)
        except JavascriptException as error:
            raise AssertionError(error) from None

    def stroke(self, first, *rest):
        mouse = self.client.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*map(round, first)).pointer_down()
        for point in rest:
            mouse.pointer_move(*map(round, point))
        mouse.pointer_up().perform()


class WebKit(Stock):
    def __init__(self, client):
        super().__init__(client)
        self.visit, self.back = client.get, client.back

    def evaluate(self, expression):
        try:
            return self.client.execute_script(f"return {expression}")
        except WebDriverException as error:
            raise AssertionError(error) from None

    def stroke(self, first, *rest):
        actions = ActionBuilder(self.client, duration=0)
        mouse = actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            mouse.move_to_location(*point)
        mouse.pointer_up()
        actions.perform()


class PlaywrightDriver:
    def __init__(self, page):
        self._mouse = page.mouse
        self.visit, self.reload, self.back = page.goto, page.reload, page.go_back
        self.evaluate = page.evaluate

    def stroke(self, first, *rest):
        self._mouse.move(*first)
        self._mouse.down()
        for point in rest:
            self._mouse.move(*point)
        self._mouse.up()


@contextmanager
def firefox(program, home):
    lines = (
        f'user_pref("{name}", {json.dumps(value)});\n'
        for name, value in FIREFOX_PREFERENCES.items()
    )
    (home / "user.js").write_text("".join(lines))
    options = ["--headless", "--marionette", "--no-remote", "--profile", home]
    with running(program, *options, env=at_home(home)):
        port = eventually(lambda: int((home / "MarionetteActivePort").read_text(encoding="utf-8")))
        client = Marionette("127.0.0.1", port=port)
        client.start_session()
        yield Firefox(client)


@contextmanager
def webkit(program, home):
    size = "{width}x{height}x24".format(**WINDOW)
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with running(*screen, stdout=subprocess.PIPE) as xvfb:
        display = f":{int(xvfb.stdout.readline())}"
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        # With no graphics card, compositing is done in software, and very slowly.
        env = at_home(home, DISPLAY=display, GDK_BACKEND="x11", WEBKIT_DISABLE_COMPOSITING_MODE="1")
        with running(program, f"--port={port}", env=env):
            eventually(lambda: socket.create_connection(("127.0.0.1", port)).close())
            yield WebKit(
                webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions())
            )


def at_home(home, **settings):
    """An environment in which a browser neither reads nor writes the user's own files."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return {**inherited, "HOME": str(home), **settings}


@contextmanager
def drive(name, home, get_playwright):
    """With no such browser installed this fails: it never skips."""
    if program := on_path(name):
        with {"firefox": firefox, "webkit": webkit}[name](program, home) as driver:
            yield driver
    else:
        with getattr(get_playwright(), name).launch() as browser:
            yield PlaywrightDriver(browser.new_page(viewport=WINDOW))
