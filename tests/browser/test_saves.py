"""Nothing is lost: two tabs, damage, full storage, backups and new releases."""

import base64
import hashlib
import json

import pytest
from playwright.sync_api import expect

import canfield
from tests.browser.player import DESKTOP, PHONE
from tests.support import FIXTURES, FORMAT_1, WIN, played

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
EXPORT_1 = FIXTURES / "format-1-export.json"


def notices(player):
    return player.page.locator("#notices")


def everything(player):
    player.saved()
    return [player.storage(name) for name in ("state", "log", "aside")]


def import_file(player, content):
    player.press("Menu", "Settings")
    file = {"name": "canfield.json", "mimeType": "application/json", "buffer": content}
    player.page.set_input_files("#import-file", file if isinstance(content, bytes) else content)
    message = player.page.locator("#backup-message")
    expect(message).to_contain_text("mported")
    text = message.inner_text()
    player.press("Close")
    return text


def test_closing_the_tab_straight_after_a_move_loses_nothing(desktop):
    player = desktop.open("#deal=3")
    for moves in range(1, 4):
        player.page.keyboard.press(" ")
        player.page.close()
        player = player.another_tab()
        assert player.moves == moves


def test_two_tabs_follow_each_other(desktop):
    one = desktop.open("#deal=3")
    one.play("6C:f")
    two = one.another_tab()
    two.play("QC:3")
    expect(one.page.locator("#moves")).to_have_text("2")
    one.play("draw")
    expect(two.page.locator("#moves")).to_have_text("3")
    two.reload().shows(played(3, "6C:f QC:3 draw"))


def test_a_tab_that_has_missed_news_overwrites_nothing_and_counts_nothing_twice(desktop):
    desktop.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    one = desktop.resume(played(WIN.cards, WIN.moves[:-1]))
    one.saved()
    two = one.another_tab()
    two.play(WIN.moves[-1:])
    two.saved()
    one.press("New", "Deal")
    expect(notices(one)).to_contain_text("another tab")
    expect(one.page.locator("#score")).to_have_text("208")
    one.press("Close")
    assert (one.figures()["Played"], one.figures()["Won"]) == ("1", "1")


def test_a_damaged_game_is_set_aside_and_the_rest_loads(desktop):
    damaged = {**FORMAT_1["state"]["game"], "moves": "draw <b>7H:9</b>"}
    desktop.plant({**FORMAT_1["state"], "game": damaged}, FORMAT_1["log"])
    expect(notices(desktop)).to_contain_text("set aside")
    assert desktop.figures("Draw 3")["Played"] == "3"
    assert [entry["record"] for entry in everything(desktop)[2].values()] == [damaged]


def test_a_damaged_result_is_set_aside_and_the_others_count(desktop):
    desktop.plant(FORMAT_1["state"], {**FORMAT_1["log"], "junk": [1, 2]})
    assert desktop.figures("Draw 3")["Played"] == "3"
    _, log, aside = everything(desktop)
    assert log == FORMAT_1["log"]
    assert [entry["record"] for entry in aside.values()] == [[1, 2]]


def test_data_from_a_newer_version_is_left_untouched(desktop):
    newer = {"version": 2, "anything": "else"}
    desktop.plant({"game": newer})
    expect(notices(desktop)).to_contain_text("newer version")
    desktop.play("draw")
    desktop.press("New", "Deal")
    assert desktop.reload().storage("state")["game"] == newer
    assert desktop.storage("log") == {}


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        "IDBObjectStore.prototype.put = Storage.prototype.setItem ="
        " () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_on_and_says_so(desktop, fault):
    desktop.context.add_init_script(fault)
    desktop.open("#deal=3")
    expect(notices(desktop)).to_contain_text("cannot save")
    desktop.play("6C:f draw")
    desktop.shows(played(3, "6C:f draw"))
    desktop.press("New", "Deal")
    assert desktop.figures()["Played"] == "1"


def test_the_first_finished_game_asks_to_persist_and_tells_an_iphone_to_install(visitor):
    player = visitor(PHONE, user_agent=IPHONE)
    player.context.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    player.open().play("draw")
    assert player.page.evaluate("asked") == 0
    player.press("New", "Deal")
    assert player.page.evaluate("asked") == 1
    expect(notices(player)).to_contain_text("Add to Home Screen")


def assert_format_1_is_whole(player):
    game = FORMAT_1["state"]["game"]
    moves = game["moves"].split()
    player.shows(played(game["cards"], moves[:40], canfield.Rules(draw=1, passes=3)))
    player.press("Redo")
    assert player.moves == 41
    assert player.page.get_attribute("html", "data-theme") == "dark"
    figures = player.figures("Draw 3")
    names = ("Played", "Wins with help", "Best time", "Casino balance")
    assert [figures[name] for name in names] == ["3", "1", "5:16", "119"]


def test_a_format_1_save_opens_whole(desktop):
    assert_format_1_is_whole(desktop.plant(FORMAT_1["state"], FORMAT_1["log"]))


def test_a_format_1_export_imports_whole(desktop):
    assert import_file(desktop.open(), EXPORT_1.read_bytes()).startswith("Imported 3 new games.")
    assert_format_1_is_whole(desktop.reload())


def test_an_export_merges_and_a_second_import_is_harmless(visitor):
    source = visitor().plant(FORMAT_1["state"], FORMAT_1["log"])
    with source.page.expect_download() as download:
        source.press("Menu", "Settings", "Export")
    file = download.value.path().read_bytes()
    player = visitor().open("#deal=77")
    player.play("draw")
    player.press("New", "Deal")
    assert import_file(player, file).startswith("Imported 3 new games.")
    log = everything(player)[1]
    assert len(log) == 4
    as_windows_saves_it = file.decode().encode("utf-16")
    assert import_file(player, as_windows_saves_it).startswith("Imported 0 new games.")
    assert everything(player)[1] == log


def test_a_bad_file_changes_nothing_and_its_text_stays_text(desktop, tmp_path):
    good = json.loads(EXPORT_1.read_text())
    last = {**good["log"][-1], "moves": "<img src=x>"}
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(50_000_001)
    before = everything(desktop.open())
    for content, cause in [
        (EXPORT_1.read_bytes()[:-40], "not JSON"),
        (b"[1]", "not a Canfield export"),
        (json.dumps({**good, "version": 2}).encode(), "newer version"),
        (json.dumps({**good, "log": [*good["log"][:-1], last]}).encode(), "'<img' is not a move"),
        (tmp_path / "huge.json", "over 50 MB"),
    ]:
        assert cause in import_file(desktop, content)
    assert everything(desktop) == before


def release(host, *, whole=True):
    """Publish a release whose page has another title, or only its service worker."""
    page, worker = host.site / "index.html", host.site / "service-worker.js"
    old = page.read_bytes()
    new = old.replace(b"<title>Canfield", b"<title>Next")
    before, after = (base64.b64encode(hashlib.sha256(each).digest()) for each in (old, new))
    worker.write_bytes(worker.read_bytes().replace(before, after))
    if whole:
        page.write_bytes(new)


CHECK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
  return worker?.state;
}"""


def test_a_new_release_waits_for_a_quiet_moment_and_the_game_survives(visitor, host):
    player = visitor(DESKTOP, offline=True).open("#deal=3")
    player.installed()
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
    player = visitor(DESKTOP, offline=True).open("#deal=3")
    player.installed()
    player.play("6C:f")
    player.page.close()
    release(host)
    player = player.another_tab()
    expect(player.page).to_have_title("Next")
    player.ready().shows(played(3, "6C:f"))


def test_an_interrupted_update_leaves_the_old_release_working_offline(visitor, host):
    player = visitor(DESKTOP, offline=True).open("#deal=3")
    player.installed()
    player.play("6C:f")
    release(host, whole=False)
    assert player.page.evaluate(CHECK_FOR_RELEASE) == "redundant"
    host.stop()
    player.reload().shows(played(3, "6C:f"))
    assert player.page.title() == "Canfield"
    assert player.hint() == canfield.hint(played(3, "6C:f")).reason
