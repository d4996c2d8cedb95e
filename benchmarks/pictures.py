"""Retakes the screenshots in the README and docs/playing.md from the built site.

Run it with `python3 run.py long pictures` after a change to how the game looks.
"""

import base64
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

import canfield
from tests.browser.host import Host
from tests.browser.player import DESKTOP, PHONE, Player
from tests.support import careless
from tools import chromium

DOCS = Path(__file__).resolve().parent.parent / "docs"
MOST_BYTES = 60_000
LAPTOP = {"viewport": {"width": 1280, "height": 680}}


def overview(player: Player) -> None:
    game = canfield.deal(3)
    game.play(canfield.solve(game, short=True).moves[:44])
    player.resume(game)
    player.page.wait_for_selector("#rules-name")
    player.hint()


def table(player: Player) -> None:
    player.open("#deal=3").play("6C:f QC:3 draw")


def new_game(player: Player) -> None:
    player.open("#deal=3").play("draw")
    player.press("New")


def hint(player: Player) -> None:
    player.open("#deal=3").play("6C:f")
    player.hint()


def review(player: Player) -> None:
    player.resume(careless(21)).page.wait_for_selector("#ending[open]")
    player.press("Review")
    player.reviewed().row("lost the game")


# Each picture's file name, the device that it is taken on, and the play that leads to it.
PICTURES: list[tuple[str, dict, Callable[[Player], None]]] = [
    ("screenshot.webp", LAPTOP, overview),
    ("table.webp", DESKTOP, table),
    ("new-game.webp", PHONE, new_game),
    ("hint.webp", PHONE, hint),
    ("review.webp", LAPTOP, review),
]


def screenshot(player: Player) -> bytes:
    """Return the page as WebP. Playwright writes only PNG and JPEG, so this asks Chromium."""
    player.settle()
    player.page.wait_for_load_state("networkidle")
    player.frame()
    taken = player.cdp.send("Page.captureScreenshot", {"format": "webp", "quality": 55})
    return base64.b64decode(taken["data"])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        host, browser = Host(Path(folder)), chromium.launch(playwright)
        try:
            for name, device, set_up in PICTURES:
                options = {"locale": "en-GB", "reduced_motion": "reduce", **device}
                with browser.new_context(service_workers="block", **options) as context:
                    player = Player(context, host, touch=device.get("has_touch", False))
                    set_up(player)
                    picture = screenshot(player)
                if len(picture) > MOST_BYTES:
                    sys.exit(f"{name} would take {len(picture):,} bytes, over {MOST_BYTES:,}.")
                (DOCS / name).write_bytes(picture)
                print(f"docs/{name}: {len(picture):,} bytes")
        finally:
            host.stop()


if __name__ == "__main__":
    main()
