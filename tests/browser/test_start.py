"""The game starts in any browser that can run it, whatever its name, and tells the others why."""

import re

import pytest
from playwright.sync_api import expect

import canfield
from canfield.app.games.attempt import Attempt
from canfield.app.saves.attempts import write_attempt
from tests.browser.player import PHONE
from tests.support import played
from tools.node import WEB

ANDROID = "Mozilla/5.0 (Linux; Android 10; K; wv) AppleWebKit/537.36 (KHTML, like Gecko)"
WEB_VIEW = f"{ANDROID} Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36"
NAMES = {
    "duckduckgo": f"{ANDROID} Version/4.0 Chrome/140.0.0.0 Mobile DuckDuckGo/5 Safari/537.36",
    "posing-as-old-chrome": f"{ANDROID} Chrome/70.0.3538.80 Mobile Safari/537.36",
    "posing-as-old-firefox": "Mozilla/5.0 (Android 10; Mobile; rv:68.0) Gecko/68.0 Firefox/68.0",
}
LACKS = {
    "webassembly": "delete window.WebAssembly",
    "leave-to-compile": "WebAssembly.Module = function () { throw new EvalError() }",
    "has": "{ const real = CSS.supports; CSS.supports = (it) => !/:has/.test(it) && real(it) }",
    "css-queries": "delete window.CSS",
    "dialogs": "delete window.HTMLDialogElement",
}


def moves_and_hints(player):
    player.open("#deal=3").tap("6C")
    player.shows(played(3, "6C:f"))
    assert player.hint() == canfield.hint(played(3, "6C:f")).reason
    expect(player.page.locator("#failure")).to_be_hidden()


@pytest.mark.parametrize("name", NAMES)
def test_the_name_of_the_browser_makes_no_difference(visitor, name):
    moves_and_hints(visitor(PHONE, user_agent=NAMES[name]))


def test_an_in_app_browser_needs_none_of_the_optional_features(visitor):
    player = visitor(PHONE, user_agent=WEB_VIEW, offline=True)
    player.page.add_init_script("""
      for (const name of ["serviceWorker", "share", "clipboard", "storage", "locks"])
        delete Navigator.prototype[name];
      delete window.caches;""")
    moves_and_hints(player)
    player.reload().shows(played(3, "6C:f"))


@pytest.mark.parametrize("lack", LACKS)
def test_a_browser_that_lacks_a_feature_is_told_what_it_needs(desktop, host, lack):
    desktop.page.add_init_script(LACKS[lack])
    desktop.page.goto(host.address)
    expect(desktop.page.locator("#failure-text")).to_contain_text("engine could not load")
    assert desktop.page.inner_text("#failure").startswith("This browser cannot run Canfield")
    assert "engine" not in desktop.page.inner_text("#failure")
    assert desktop.page.is_visible("#unsupported")


def test_it_is_told_at_once_even_if_it_cannot_parse_the_game(browser, host):
    next((host.site / "assets").glob("main-*.js")).write_text("syntax from the future")
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(LACKS["dialogs"])
        page.goto(host.address)
        assert page.is_visible("#unsupported")
        versions = re.findall(r"(?:Chrome|Firefox|Safari) [\d.]*\d", page.inner_text("#failure"))
    manual = (WEB.parent / "docs/hosting.md").read_text(encoding="utf-8")
    assert [version in manual for version in versions] == [True] * 3


def starting(player, saved=None):
    """Returns to a game with Python held up, and gives a function that lets it start."""
    player.open("#deal=3").play("draw")
    player.saved()
    player.page.goto(f"{player.host.origin}/games/blank.html")
    if saved:
        player.page.evaluate("localStorage.removeItem('canfield-unsaved')")
        player.storage("state", {"game": write_attempt(Attempt(saved)) | {"floor": 0}})
    held = []
    player.context.route("**/python-*.bin", lambda route: held.append(route))
    player.page.goto(player.host.address, wait_until="domcontentloaded")
    return lambda: held[0].continue_() or player.ready()


def test_taps_on_the_painted_table_before_python_is_ready_are_played(phone):
    go_on = starting(phone)
    phone.tap("6C")
    phone.tap("stock")
    go_on().shows(played(3, "draw 6C:f draw"))


def test_a_finger_that_is_down_as_python_starts_still_taps(phone):
    go_on = starting(phone)
    phone.hold(phone.point("stock"))
    go_on().release()
    phone.shows(played(3, "draw draw"))


def test_early_taps_are_not_played_on_another_game_than_the_one_painted(phone):
    go_on = starting(phone, canfield.deal(4))
    phone.tap("stock")
    go_on().shows(canfield.deal(4))
