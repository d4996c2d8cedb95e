"""Drives Firefox and WebKit: Debian's builds by their own protocols, or else Playwright's.

Playwright cannot drive a stock build of either. Every driver has `visit`, `reload`, `back`,
`evaluate` and `stroke`; the last presses the mouse at its first point and lets go at its last.
"""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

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


class WebDriver:
    """The standard commands. `send` takes Marionette's name for each, and its HTTP path."""

    def visit(self, address):
        self.send("Navigate", "url", url=address)

    def reload(self):
        """Firefox's own Refresh command is a forced reload, which bypasses the service worker."""
        born = self.evaluate("performance.timeOrigin")
        self.evaluate("void setTimeout(() => location.reload())")

        def reloaded():
            assert self.evaluate("performance.timeOrigin") not in (born, None)

        eventually(reloaded)

    def back(self):
        self.send("Back", "back")

    def evaluate(self, expression):
        return self.send("ExecuteScript", "execute/sync", script=f"return {expression}", args=[])

    def stroke(self, *points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        self.send("PerformActions", "actions", actions=[mouse])


class Marionette(WebDriver):
    """Firefox's own transport, which needs no geckodriver: JSON after its length and a colon."""

    def __init__(self, stream):
        self._stream = stream
        self._read()  # Its greeting.
        self.send("NewSession", None)
        self.send("SetWindowRect", None, **WINDOW)

    def send(self, name, _path, **arguments):
        body = json.dumps([0, 0, f"WebDriver:{name}", arguments]).encode()
        self._stream.write(b"%d:%b" % (len(body), body))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return (result or {}).get("value")

    def _read(self):
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        if not byte:
            raise RuntimeError("Firefox has gone")
        return json.loads(self._stream.read(int(length)))


class WebKitDriver(WebDriver):
    def __init__(self, port):
        self._port, self._prefix = port, ""
        session = self.send(None, "session", capabilities={})
        self._prefix = f"/session/{session['sessionId']}"
        self.send(None, "window/rect", **WINDOW)

    def send(self, _name, path, **arguments):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        try:
            connection.request("POST", f"{self._prefix}/{path}", json.dumps(arguments))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value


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
        port = eventually(lambda: int((home / "MarionetteActivePort").read_text()))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
            yield Marionette(connection.makefile("rwb"))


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
            yield WebKitDriver(port)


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
