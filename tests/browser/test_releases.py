"""New releases: when they take over, what they leave for older tabs, and hosts that spoil them."""

import base64
import hashlib

import pytest
from playwright.sync_api import expect

import canfield
from canfield.cli.site import SiteHandler
from tests.browser.player import DESKTOP
from tests.support import played

CHECK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
  return worker?.state;
}"""

KEPT = """(async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return requests.flat().map(({ url }) => new URL(url).pathname.split("/").pop());
})()"""

# Resolves once the service worker has decided what to clear away, and has done it.
TIDY = """new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done();
  navigator.serviceWorker.controller.postMessage("tidy", [port2]);
})"""

# As the first release does, and any tab that the browser has frozen.
NEVER_ANSWER = """navigator.serviceWorker.addEventListener(
  "message", (event) => event.stopImmediatePropagation())"""

# As a tab does that is still loading.
MISS_THE_CHANGE = """navigator.serviceWorker.addEventListener(
  "controllerchange", (event) => { if (window.seen) event.stopImmediatePropagation(); seen = 1 })"""


def advice_worker(host):
    return next((host.site / "assets").glob("worker-*.js"))


def release(host, title="Next", *, whole=True):
    """Publish a release with another title and advice worker, or all of it but its page."""
    page, listing = host.site / "index.html", host.site / "service-worker.js"
    worker = advice_worker(host)
    renamed = worker.rename(worker.with_name(f"worker-{title}.js"))
    names = worker.name.encode(), renamed.name.encode()
    old = page.read_bytes()
    old_title = old[old.index(b"<title>") : old.index(b"</title>")]
    new = old.replace(old_title, f"<title>{title}".encode()).replace(*names)
    hashes = (base64.b64encode(hashlib.sha256(each).digest()) for each in (old, new))
    revisions = (hashlib.md5(each).hexdigest().encode() for each in (old, new))
    if whole:
        page.write_bytes(new)
    listing.write_bytes(listing.read_bytes().replace(*hashes).replace(*revisions).replace(*names))


def installed(visitor):
    player = visitor(DESKTOP, offline=True).open("#deal=3")
    player.installed()
    return player


def put_off(player, host, title="Next"):
    release(host, title)
    assert player.page.evaluate(CHECK_FOR_RELEASE) == "installed"
    player.press("Later")


def updated_tab(player, title="Next"):
    other = player.another_tab()
    expect(other.page).to_have_title(title)
    other.ready().installed()
    return other


def hints_offline(player, host, moves="6C:f"):
    host.stop()
    player.cdp.send("Network.clearBrowserCache")
    assert player.hint() == canfield.hint(played(3, moves)).reason


def notices(player):
    return player.page.locator("#notices")


def test_a_new_release_waits_for_a_quiet_moment_and_the_game_survives(visitor, host):
    player = installed(visitor)
    player.hold(player.point("6C"))
    release(host)
    assert player.page.evaluate(CHECK_FOR_RELEASE) == "installed"
    player.slide(player.point("foundation-C"))
    player.release()
    assert player.page.title() == "Canfield"
    player.press("Update")
    expect(player.page).to_have_title("Next")
    player.ready().shows(played(3, "6C:f"))


def test_a_new_release_arrives_by_itself_on_the_next_visit(visitor, host):
    player = installed(visitor)
    player.play("6C:f")
    player.page.close()
    release(host)
    updated_tab(player).shows(played(3, "6C:f"))


def test_an_interrupted_update_leaves_the_old_release_working_offline(visitor, host):
    player = installed(visitor)
    player.play("6C:f")
    release(host, whole=False)
    assert player.page.evaluate(CHECK_FOR_RELEASE) == "redundant"
    host.stop()
    player.reload().shows(played(3, "6C:f"))
    assert player.page.title() == "Canfield"
    hints_offline(player, host)


@pytest.mark.long
def test_a_change_of_release_that_stalls_is_tried_again_by_a_reload(visitor, host):
    player = installed(visitor)
    player.play("6C:f")
    put_off(player, host)
    player.context.add_init_script("""
      if (isSecureContext && performance.getEntriesByType("navigation")[0]?.type !== "reload")
        ServiceWorker.prototype.postMessage = () => {};""")
    updated_tab(player).shows(played(3, "6C:f"))


@pytest.mark.long
def test_a_tab_that_missed_the_change_of_release_is_told(visitor, host):
    player = visitor(DESKTOP, offline=True)
    player.page.add_init_script(MISS_THE_CHANGE)
    player.open("#deal=3").installed()
    player.play("6C:f")
    put_off(player, host)
    updated_tab(player)
    player.come_back().press("Update")
    expect(player.page).to_have_title("Next")


@pytest.mark.parametrize("silent", [False, pytest.param(True, marks=pytest.mark.long)])
def test_a_tab_that_put_off_updates_keeps_its_files(visitor, host, silent):
    player = visitor(DESKTOP, offline=True)
    if silent:
        player.page.add_init_script(NEVER_ANSWER)
    player.open("#deal=3").installed()
    player.page.keyboard.press("Shift")  # In use, but with no game for the tabs to hand over.
    for title in ("Next", "Last"):
        put_off(player, host, title)
        other = updated_tab(player, title)
        other.page.evaluate(TIDY)
        other.page.close()
        player.press("Play here")
    assert player.page.title() == "Canfield"
    # As a phone does to save memory. The page then needs the worker's file again.
    (worker,) = player.page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(close)")
    hints_offline(player, host, "")


def test_old_files_go_once_every_tab_has_moved_on(visitor, host):
    player = installed(visitor)
    before, old = player.page.evaluate(KEPT), advice_worker(host).name
    player.play("6C:f")
    put_off(player, host)
    other = updated_tab(player)
    assert old in other.page.evaluate(KEPT)
    player.reload()
    other.until(f"{KEPT}.then((names) => names.length === {len(before)})")
    assert set(other.page.evaluate(KEPT)) ^ set(before) == {old, "worker-Next.js"}
    hints_offline(player, host)


@pytest.mark.long
def test_clearing_up_spares_a_release_that_is_waiting(visitor, host):
    player = installed(visitor)
    player.play("6C:f")
    put_off(player, host)
    player.page.evaluate(TIDY)
    player.saved()
    host.stop()
    hints_offline(updated_tab(player), host)


@pytest.mark.long
def test_a_tab_that_comes_back_after_its_files_have_gone_reloads(visitor, host):
    player = installed(visitor)
    player.play("6C:f")
    old = advice_worker(host).name
    put_off(player, host)
    updated_tab(player)
    # A page in the back-forward cache is hidden from the service worker, which then does this.
    player.page.evaluate(
        """async (file) => {
          for (const name of await caches.keys()) await (await caches.open(name)).delete(file);
          dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""",
        f"assets/{old}",
    )
    expect(player.page).to_have_title("Next")
    hints_offline(player.ready(), host)


def alter(path):
    path.write_bytes(path.read_bytes() + b"<!-- Served by a helpful host -->")


@pytest.mark.parametrize(
    ("spoil", "name", "cause"),
    [
        (alter, "index.html", "copy of index.html differs"),
        (lambda path: path.unlink(), "icon-512.png", "does not serve icon-512.png"),
    ],
    ids=["altered", "missing"],
)
def test_a_spoilt_first_install_names_the_file(visitor, host, spoil, name, cause):
    original = (host.site / name).read_bytes()
    spoil(host.site / name)
    player = visitor(DESKTOP, offline=True).open("#deal=3")
    expect(notices(player)).to_contain_text(cause)
    expect(notices(player)).to_contain_text("will not work offline")
    (host.site / name).write_bytes(original)
    player.reload().installed()
    expect(notices(player)).not_to_contain_text(name)


def test_a_spoilt_update_names_the_file_and_this_version_carries_on(visitor, host):
    player = installed(visitor)
    player.play("6C:f")
    release(host)
    alter(host.site / "index.html")
    player.reload()
    expect(notices(player)).to_contain_text("copy of index.html differs")
    expect(notices(player)).to_contain_text("This version still works offline")
    hints_offline(player, host)


def hang_up(handler):
    handler.close_connection = True


def break_off(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "1000")
    handler.end_headers()
    handler.wfile.write(b"<!doctype html>")


def overloaded(handler):
    handler.send_error(503)


@pytest.mark.parametrize("mishap", [hang_up, break_off, overloaded])
def test_a_passing_fault_is_not_blamed_on_the_host(visitor, host, monkeypatch, mishap):
    player = installed(visitor)
    player.play("6C:f")
    release(host)
    serve = SiteHandler.do_GET
    with monkeypatch.context() as patch:
        patch.setattr(
            SiteHandler, "do_GET", lambda it: (mishap if "index.html" in it.path else serve)(it)
        )
        assert player.page.evaluate(CHECK_FOR_RELEASE) == "redundant"
    player.page.evaluate(TIDY)
    assert "index.html" not in notices(player).inner_text()
    assert player.page.evaluate(CHECK_FOR_RELEASE) == "installed"
