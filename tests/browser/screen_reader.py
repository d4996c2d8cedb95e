"""Presses controls as a screen reader does on Linux: through AT-SPI, the accessibility bus."""

import os
import shutil
import subprocess
import time
from contextlib import closing, contextmanager

from jeepney import DBusAddress, DBusErrorResponse, Properties, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from tools.chromium import NO_GPU, QUIET

_DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")


class ScreenReader:
    def __init__(self, session_address):
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        with open_dbus_connection(session_address) as session:
            (address,) = session.send_and_get_reply(new_method_call(launcher, "GetAddress")).body
        self.bus = open_dbus_connection(address)

    def press(self, name):
        """Do the default action of the control whose name starts so, once there is one."""
        for _ in range(200):
            if control := self._find(_DESKTOP, name):
                return self._ask(new_method_call(_part(control, "Action"), "DoAction", "i", (0,)))
            time.sleep(0.1)
        raise AssertionError(f"no control is named {name}")

    def _ask(self, question):
        return unwrap_msg(self.bus.send_and_get_reply(question, timeout=30))[0]

    def _find(self, node, name):
        accessible = _part(node, "Accessible")
        try:
            if self._ask(Properties(accessible).get("Name"))[1].startswith(name):
                return node
            children = self._ask(new_method_call(accessible, "GetChildren"))
        except DBusErrorResponse:  # It has left the page meanwhile.
            return None
        return next(filter(None, (self._find(child, name) for child in children)), None)


def _part(node, interface):
    return DBusAddress(node[1], node[0], f"org.a11y.atspi.{interface}")


@contextmanager
def browser_and_reader(playwright, folder):
    """Start a bus of the test's own, and a whole Chromium that is connected to it."""
    environment = {**os.environ, "XDG_RUNTIME_DIR": str(folder), "ACCESSIBILITY_ENABLED": "1"}
    # The bus lasts until the standard input of `cat` is closed.
    command = ["dbus-run-session", "--", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; cat"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as bus:
        address = bus.stdout.readline().strip()
        reader = ScreenReader(address)
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            channel="chromium",
            args=[*QUIET, *NO_GPU, "--force-renderer-accessibility"],
            env={**environment, "DBUS_SESSION_BUS_ADDRESS": address},
        )
        with closing(browser), reader.bus:
            yield browser, reader
