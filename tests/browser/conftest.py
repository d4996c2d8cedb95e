import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.host import Host
from tests.browser.player import DESKTOP, PHONE, Player
from tools import chromium

expect.set_options(timeout=20_000)

# Drawing court figures, and optimising code for so short a visit, would cost a third more.
_NO_PICTURES = "--blink-settings=imagesEnabled=false"
_NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-turbofan --no-maglev"

# Each deal follows from the one before it, however many intents have drawn a seed meanwhile.
_SEEDED = """Math.random = () => [...(document.getElementById("deal-name")?.textContent ?? "")]
  .reduce((hash, letter) => (hash * 48271 + letter.charCodeAt(0)) % 2147483647, 7) / 2147483647"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright, _NO_PICTURES, _NO_OPTIMISER)


@pytest.fixture(scope="session")
def browser_with_pictures(playwright):
    return chromium.launch(playwright, _NO_OPTIMISER)


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    yield host
    host.stop()


@pytest.fixture
def visitor(request, host):
    """Makes players. Any script error, policy breach or outside request fails the test."""
    contexts, faults = [], []

    def watch_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def watch_request(sent):
        if not sent.url.removeprefix("blob:").startswith(host.origin):
            faults.append(sent.url)

    def visit(device=DESKTOP, *, motion=False, offline=False, **options):
        # Offline use is about every file of the site, pictures too.
        browser = request.getfixturevalue("browser_with_pictures" if offline else "browser")
        context = browser.new_context(
            **{**device, **options},
            reduced_motion="no-preference" if motion else "reduce",
            service_workers="allow" if offline else "block",
        )
        context.add_init_script(_SEEDED)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", watch_console)
        context.on("request", watch_request)
        contexts.append(context)
        return Player(context, host, touch=device.get("has_touch", False))

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def desktop(visitor):
    return visitor(DESKTOP)


@pytest.fixture
def phone(visitor):
    return visitor(PHONE)
