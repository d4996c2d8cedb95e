"""Export and import: all or nothing, and never at the cost of play."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from canfield import Rules, deal
from canfield.app.games.attempt import Attempt
from canfield.app.games.deal import Deal
from canfield.app.saves.attempts import write_attempt
from canfield.app.saves.log import write_result
from canfield.app.saves.settings import DEFAULTS
from tests.browser.player import PHONE
from tests.support import FIXTURES, FORMAT_1, WIN, played

EXPORT_1 = FIXTURES / "format-1-export.json"

_PLAY_IN_MID_IMPORT = """() => {
  const bar = document.getElementById("backup-progress");
  new MutationObserver((_, observer) => {
    if (!bar.value) return;
    observer.disconnect();
    bar.closest("dialog").close();
    for (const key of "    ") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  }).observe(bar, { attributes: true });
}"""


def export_of(game, log=()):
    saved = write_attempt(Attempt(game)) | {"floor": 0}
    return {"format": "canfield", "version": 5, "settings": DEFAULTS, "game": saved, "log": log}


def losses(count, rules):
    games = [Attempt(deal(number, rules), Deal(number)) for number in range(1, count + 1)]
    return [write_result(game, "draw " * 29 + "draw", game.deal.number) for game in games]


def test_an_export_merges_and_a_second_import_is_harmless(visitor):
    source = visitor().plant(FORMAT_1["state"], FORMAT_1["log"])
    file = source.export()
    player = visitor().open("#deal=77")
    player.play("draw")
    player.move_on()
    assert player.import_file(file).startswith("Imported 3 new games.")
    player.press("Close")
    log = player.everything()[1]
    assert len(log) == 4
    for notepad_encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        saved_again = f"\ufeff{file.decode()}\r\n".encode(notepad_encoding)
        assert player.import_file(saved_again).startswith("Imported 0 new games.")
        player.press("Close")
    assert player.everything()[1] == log


def test_a_bad_file_changes_nothing_and_its_text_stays_text(desktop, tmp_path):
    good = json.loads(EXPORT_1.read_text(encoding="utf-8"))
    last = {**good["log"][-1], "moves": "<img src=x>"}
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(50_000_001)
    before = desktop.open().everything()
    for content, cause in [
        (EXPORT_1.read_bytes()[:-40], "not JSON"),
        (b"[1]", "not a Canfield export"),
        (json.dumps({**good, "version": 99}).encode(), "newer version"),
        (json.dumps({**good, "log": [*good["log"][:-1], last]}).encode(), "'<img' is not a move"),
        (tmp_path / "huge.json", "over 50 MB"),
    ]:
        assert cause in desktop.import_file(content)
    assert desktop.everything() == before


def test_export_confirms_and_names_its_file_by_the_local_date(visitor):
    player = visitor(timezone_id="Pacific/Auckland")
    player.context.clock.set_fixed_time(datetime.datetime(2031, 3, 8, 20, tzinfo=datetime.UTC))
    player.plant(FORMAT_1["state"], FORMAT_1["log"])
    player.choose("General")
    with player.page.expect_download() as download:
        player.press("Export")
    assert download.value.suggested_filename == "canfield-2031-03-09.json"
    told = "Exported 3 games and your settings to canfield-2031-03-09.json."
    told += " The file also has 1 game in progress."
    expect(player.page.locator("#backup-message")).to_have_text(told)


def test_a_damaged_result_does_not_spoil_an_export(visitor):
    key, record = next(iter(FORMAT_1["log"].items()))
    log = {**FORMAT_1["log"], key: {**record, "cards_up": 99}}
    file = visitor().plant(FORMAT_1["state"], log).export()
    assert visitor().open().import_file(file).startswith("Imported 2 new games.")


def test_after_a_trial_move_the_player_is_asked_and_neither_game_is_lost(phone):
    phone.open("#deal=1").play("draw")
    phone.import_file(export_of(played(WIN.cards, WIN.moves[:90])))
    games = phone.page.locator("#unfinished-list button")
    expect(games).to_contain_text(["1 move,", "90 moves"])
    phone.use(games.last)
    phone.reload().shows(played(WIN.cards, WIN.moves[:90]))
    phone.press("Menu", "Unfinished games Put aside, and not yet counted")
    phone.use(games.last)
    phone.shows(played(1, "draw"))
    assert phone.everything()[1] == {}


def test_statistics_then_open_on_rules_that_have_games(desktop):
    desktop.open().import_file(export_of(deal(9), losses(2, Rules(draw=1))))
    assert desktop.figures()["Played"] == "2"
    assert desktop.reload().figures()["Played"] == "2"


def test_an_import_that_overflows_the_quota_changes_nothing_and_saves_go_on(desktop):
    quota = {"origin": desktop.host.origin, "quotaSize": 150_000}
    desktop.cdp.send("Storage.overrideQuotaForOrigin", quota)
    desktop.open("#deal=3").play("6C:f")
    before = desktop.everything()
    told = desktop.import_file(export_of(deal(9), losses(1000, Rules())))
    assert told == "Nothing was imported. This browser’s storage has no room for it."
    assert desktop.everything() == before
    desktop.play("draw")
    assert desktop.everything()[0]["game"]["moves"] == "6C:f draw"


@pytest.mark.long
def test_a_large_import_is_not_read_on_the_page_and_play_goes_on_through_it(visitor):
    player = visitor(PHONE)
    player.context.add_init_script(
        "longest = 0; const parse = JSON.parse;"
        "JSON.parse = (text) => { longest = Math.max(longest, text.length); return parse(text) }"
    )
    player.open("#deal=5000").play("draw")
    content = json.dumps(export_of(deal(9), losses(1500, Rules()))).encode()
    player.press("Menu", "Settings")
    file = {"name": "canfield.json", "mimeType": "application/json", "buffer": content}
    player.page.evaluate(_PLAY_IN_MID_IMPORT)
    player.page.set_input_files("#import-file", file)
    expect(player.notices()).to_contain_text("Imported 1,500 new games.")
    assert player.page.evaluate("longest") < len(content) / 10
    player.shows(played(5000, ["draw"] * 5))
    player.press("OK")
    assert player.figures()["Played"] == "1,500"


_HOLD_WORKER = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (job) {
  if (job.reset) self.goOn = () => postMessage.call(this, job);
  else postMessage.call(this, job);
}"""


def test_a_reset_under_way_shows_its_progress_and_offers_no_cancel(desktop):
    desktop.page.add_init_script(_HOLD_WORKER)
    page = desktop.plant(FORMAT_1["state"], FORMAT_1["log"]).page
    desktop.press("Statistics", "Reset statistics…")
    desktop.use(page.get_by_role("radio", name="All rules"))
    desktop.press("Reset")
    desktop.until("'goOn' in self")
    desktop.pause()
    page.keyboard.press("Escape")
    page.mouse.click(5, 5)
    expect(page.locator("#reset-progress")).to_be_visible()
    expect(desktop.button("Cancel")).to_be_hidden()
    page.evaluate("goOn()")
    expect(page.locator("#statistics")).to_be_visible()
    assert desktop.everything()[1] == {}
