"""Serves the site to the browser tests and the benchmarks."""

import shutil
import threading

from canfield.cli.site import SITE, SiteServer


class Host:
    """A static host, with the site in a subfolder."""

    def __init__(self, folder):
        self.site = folder / "games" / "canfield"
        shutil.copytree(SITE, self.site)
        (self.site.parent / "blank.html").write_text("<!doctype html><title>Blank</title>")
        self._server = SiteServer(0, folder)
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = f"{self.origin}/games/canfield/"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
