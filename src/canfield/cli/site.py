"""The built site: copying it out, and serving it on loopback."""

import base64
import errno
import hashlib
import html
import http.client
import os
import re
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..core.errors import CanfieldError
from .console import say

SITE = Path(__file__).resolve().parent.parent / "_built" / "site"
# The browser keeps saves by origin, so neither half of the address may ever change.
HOST = "127.0.0.1"
PORT = 5213

_SIGNATURE = b'<meta name="application-name" content="Canfield">'


def write_site(folder: Path, address: str | None = None) -> None:
    """Copy the built site into a folder, and remove the assets that only an earlier copy used.

    `address` is where it will be on the web, which some apps need to show a link's picture.
    Raise an error rather than overwrite a file in a folder that does not hold Canfield already.
    """
    index, worker = folder / "index.html", folder / "service-worker.js"
    outdated = set()
    if index.is_file() and _SIGNATURE in index.read_bytes():
        listed = worker.read_text(encoding="utf-8") if worker.is_file() else ""
        outdated = {folder / name for name in re.findall(r"assets/[\w.-]+", listed)}
    else:
        for path in SITE.iterdir():
            if (folder / path.name).is_file():
                raise CanfieldError(f"{folder / path.name} is not Canfield's; pick another folder")
    # Assets first, so that no page ever names one that is not there.
    sources = sorted(filter(Path.is_file, SITE.rglob("*")), key=lambda path: path.parent == SITE)
    copies = {folder / source.relative_to(SITE): source.read_bytes() for source in sources}
    if address:
        page = _with_address(copies[index], address)
        # The service worker checks the page against its hash.
        copies[worker] = copies[worker].replace(_hash_of(copies[index]), _hash_of(page))
        copies[index] = page
    _copy_all_or_none(copies)
    for path in outdated - copies.keys():
        path.unlink(missing_ok=True)


def _with_address(page: bytes, address: str) -> bytes:
    """Return the page with its preview picture named in full. Raise an error for a bad address."""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        raise CanfieldError(f"--address must be like https://example.org/game/, not {address!r}")
    picture = html.escape(address.removesuffix("index.html").rstrip("/") + "/preview.png")
    return page.replace(b'content="preview.png"', f'content="{picture}"'.encode())


def _hash_of(content: bytes) -> bytes:
    """Return the hash of a file, as the service worker lists it."""
    return base64.b64encode(hashlib.sha256(content).digest())


def _copy_all_or_none(copies: dict[Path, bytes]) -> None:
    """Write files, given as a dict from each path to its content. Raise an error if any fails.

    Each is written beside its destination, and none takes its place until all are written.
    """
    drafts = {path: path.with_name(f".{path.name}.new") for path in copies}
    try:
        for path, content in copies.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise CanfieldError(f"{path} could not be written: {error.strerror}") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves the site's files, with the right content types and caching."""

    # Windows takes these from its registry, which is often wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        """Start a response, with a header that caches assets for a year and nothing else at all."""
        super().send_response(code, message)
        lasting = code == 200 and "/assets/" in getattr(self, "path", "")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")

    def log_message(self, *arguments: object) -> None:
        """Log nothing, since a game has no use for an access log."""


class SiteServer(ThreadingHTTPServer):
    """The HTTP server for the site, which listens only on this machine's loopback address."""

    # On Windows, reuse would let two programs share the port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def __init__(self, port: int, folder: Path = SITE) -> None:
        super().__init__((HOST, port), partial(SiteHandler, directory=str(folder)))

    def handle_error(self, request: object, client_address: object) -> None:
        """Print one line for a failed request, unless the browser just closed the connection."""
        if not isinstance(sys.exception(), ConnectionError):
            print(f"canfield: a request failed: {sys.exception()}", file=sys.stderr)


def serve(port: int, open_browser: bool) -> None:
    """Serve the site on this port until interrupted, and open a browser if asked to.

    If Canfield is running there already, say so, open any browser, and return. If the port cannot
    be used for any other reason, raise an error.
    """
    try:
        server = SiteServer(port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise CanfieldError(f"port {port} cannot be used: {error.strerror}") from None
        if not _is_canfield(port):
            raise CanfieldError(
                f"another program is using port {port}. Stop it, or run `canfield serve --port N`; "
                "the browser keeps separate saves for each port"
            ) from None
        say(f"Canfield is already running at {_address(port)}")
        if open_browser:
            _open(port)
        return
    with server:
        port = server.server_port
        say(f"Canfield is at {_address(port)} (Ctrl+C stops it)")
        if open_browser:
            threading.Thread(target=_open, args=(port,), daemon=True).start()
        server.serve_forever()


def _address(port: int) -> str:
    """Return the site's URL on this port."""
    return f"http://{HOST}:{port}/"


def _is_canfield(port: int) -> bool:
    """Return whether the program on this port of this machine serves Canfield's page."""
    connection = http.client.HTTPConnection(HOST, port, timeout=2)
    try:
        connection.request("GET", "/")
        return _SIGNATURE in connection.getresponse().read(4096)
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()


def _open(port: int) -> None:
    """Open the site in a browser, or print its address if no browser can be opened."""
    # With no screen, Python would start a text browser, which cannot run the game.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    screenless = sys.platform == "linux" and not any(map(os.environ.get, screens))
    if screenless or not webbrowser.open(_address(port)):
        say(f"No browser could be opened. Go to {_address(port)}")
