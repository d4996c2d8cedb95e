"""What some browsers do: odd pointers and language tags, cleared caches, and evicted saves."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.stand_in import App
from tests.browser.player import DESKTOP, PHONE, centre_of
from tests.support import played

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605"

SIZED = """for (const side of ["width", "height"]) {
  Object.defineProperty(PointerEvent.prototype, side, { get: () => %s });
}"""

ACTIVATE = """(place, [clientX, clientY]) => ["pointerdown", "pointerup", "click"].forEach((type) =>
  place.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, detail: 1 })))"""

PERSISTS = """self.asked = 0;
navigator.storage.persisted = async () => false;
navigator.storage.persist = async () => Boolean(++self.asked && %s);"""


def test_a_finger_of_no_size_taps_and_drags(phone):
    phone.page.add_init_script(SIZED % 0)
    phone.open("#deal=3").tap("6C")
    expect(phone.page.locator("#moves")).to_have_text("1")
    phone.play("QC:4 draw")
    expect(phone.page.locator("#moves")).to_have_text("3")
    phone.shows(played(3, "6C:f QC:4 draw"))


@pytest.mark.parametrize("size", [0, 1 / 3])
def test_a_screen_readers_pointer_and_click_act_once_and_as_a_key_does(desktop, size):
    desktop.page.add_init_script(SIZED % size)
    desktop.open("#deal=3")
    for name in ("Stock, 34 cards", "Pile 2, 1 card: Queen of clubs"):
        desktop.button(name).evaluate(ACTIVATE, centre_of(desktop.button(name)))
    expect(desktop.page.get_by_role("dialog")).to_contain_text("pile 4")
    desktop.page.wait_for_timeout(200)
    assert desktop.moves == 1


def test_a_language_tag_that_intl_rejects_is_passed_over(desktop):
    tags = 'Object.defineProperty(navigator, "languages", { value: ["en-US@posix", "en-GB"] })'
    desktop.page.add_init_script(tags)
    desktop.open("#deal=3").play("6C:f draw")
    assert desktop.deal().figures()["Played"] == "1"


def test_a_fault_in_one_listener_is_reported_and_stops_no_other(desktop):
    desktop.page.add_init_script("self.faults = []; self.reportError = (it) => faults.push(it)")
    desktop.open("#deal=3").page.evaluate("document.getElementById('score').remove()")
    desktop.play("draw")
    assert desktop.page.evaluate("faults.length") > 0
    assert desktop.reload().moves == 1


def test_a_cache_that_was_cleared_is_refilled_on_the_next_visit(visitor, host):
    player = visitor(DESKTOP, offline=True).open("#deal=3")
    player.installed()
    count = "caches.keys().then(([name]) => caches.open(name)).then((it) => it.keys())"
    files = player.page.evaluate(f"{count}.then((all) => all.length)")
    player.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((it) => caches.delete(it))))"
    )
    player.reload().until(f"{count}.then((all) => all.length === {files})")
    host.stop()
    player.cdp.send("Network.clearBrowserCache")
    assert player.reload().hint()


def with_results(player, count, granted=False):
    app = App()
    for number in range(1, count + 2):
        app.deal(number)
        app.play("draw")
    app.move_on(3000)
    player.page.add_init_script(PERSISTS % json.dumps(granted))
    return player.plant(app.state, app.log)


def test_safari_on_a_mac_is_offered_a_backup_once_in_one_tap(visitor):
    player = with_results(visitor(DESKTOP, user_agent=MAC), 1)
    expect(player.notices()).to_contain_text("Add to Dock")
    with player.page.expect_download() as download:
        player.press("Save a backup")
    assert len(json.loads(download.value.path().read_bytes())["log"]) == 2
    player.reload().page.wait_for_timeout(300)
    expect(player.notices()).to_be_empty()


@pytest.mark.parametrize(("count", "granted"), [(1, False), (6, True)], ids=["few", "granted"])
def test_nothing_is_offered_for_a_short_history_or_for_safe_saves(phone, count, granted):
    with_results(phone, count, granted).until("asked === 1")
    expect(phone.notices()).to_be_empty()


def test_persistence_is_asked_for_again_after_an_install_which_is_offered(visitor):
    player = visitor(PHONE)
    player.page.add_init_script(
        """addEventListener("load", () => dispatchEvent(Object.assign(
          new Event("beforeinstallprompt"),
          { prompt: () => dispatchEvent(new Event("appinstalled")) })))"""
    )
    with_results(player, 6).press("Install")
    player.until("asked === 2")
    player.reload().page.wait_for_timeout(300)
    assert player.page.evaluate("asked") == 0


def test_safari_is_offered_a_backup_even_if_it_promises_to_keep_the_saves(visitor):
    player = with_results(visitor(DESKTOP, user_agent=MAC), 1, granted=True)
    expect(player.notices()).to_contain_text("Add to Dock")


def test_an_ipads_home_screen_app_needs_no_backup_and_is_not_offered_full_screen(visitor):
    player = visitor(PHONE, user_agent=MAC.replace("Macintosh", "iPad"))
    player.page.add_init_script("navigator.standalone = true")
    with_results(player, 1).until("asked === 1")
    player.press("Menu")
    assert player.page.evaluate("document.fullscreenEnabled")
    expect(player.page.locator("#full-screen")).to_be_hidden()
    expect(player.notices()).to_be_empty()
