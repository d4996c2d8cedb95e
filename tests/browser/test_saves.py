"""Nothing is lost to damage, to storage that is slow, dropped or full, or to a new format."""

import json
import zlib

import pytest
from playwright.sync_api import expect

import canfield
from tests.browser.faults import FAULTS
from tests.browser.player import PHONE
from tests.support import FIXTURES, FORMAT_1, FORMAT_2, FORMAT_3, played

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
EXPORT_1 = FIXTURES / "format-1-export.json"
EXPORT_2 = FIXTURES / "format-2-export.json"
EXPORT_3 = FIXTURES / "format-3-export.json"


def test_closing_the_tab_straight_after_a_move_loses_nothing(desktop):
    player = desktop.open("#deal=3")
    for moves in range(1, 4):
        player.page.keyboard.press(" ")
        player.page.close()
        player = player.another_tab()
        assert player.moves == moves


def test_a_damaged_game_is_set_aside_and_the_rest_loads(desktop):
    damaged = {**FORMAT_1["state"]["game"], "moves": "draw <b>7H:9</b>"}
    desktop.plant({**FORMAT_1["state"], "game": damaged}, FORMAT_1["log"])
    expect(desktop.notices()).to_contain_text("set aside")
    assert desktop.figures("Draw 3")["Played"] == "3"
    assert [entry["record"] for entry in desktop.everything()[2].values()] == [damaged]


def test_a_damaged_result_is_set_aside_and_the_others_count(desktop):
    desktop.plant(FORMAT_1["state"], {**FORMAT_1["log"], "junk": [1, 2]})
    assert desktop.figures("Draw 3")["Played"] == "3"
    _, log, aside = desktop.everything()
    assert log.keys() == FORMAT_1["log"].keys()
    assert [entry["record"] for entry in aside.values()] == [[1, 2]]


def test_data_from_a_newer_version_is_left_untouched(desktop):
    newer = {"version": 99, "anything": "else"}
    desktop.plant({"game": newer})
    expect(desktop.notices()).to_contain_text("newer version")
    desktop.play("draw")
    desktop.deal()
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
    expect(desktop.notices()).to_contain_text("cannot save")
    desktop.play("6C:f draw")
    desktop.shows(played(3, "6C:f draw"))
    desktop.deal()
    assert desktop.figures()["Played"] == "1"


def test_the_first_finished_game_asks_to_persist_and_tells_an_iphone_to_install(visitor):
    player = visitor(PHONE, user_agent=IPHONE)
    player.context.add_init_script("asked = 0; navigator.storage.persist = async () => !++asked")
    player.open("#deal=3").play("draw")
    assert player.page.evaluate("asked") == 0
    player.move_on()
    expect(player.notices()).to_contain_text("Add to Home Screen")
    assert player.page.evaluate("asked") == 1


def assert_format_1_is_whole(player):
    game = FORMAT_1["state"]["game"]
    moves = game["moves"].split()
    player.shows(played(game["cards"], moves[:40], canfield.Rules(draw=1, passes=3)))
    player.press("Redo")
    assert player.moves == 41
    assert player.page.get_attribute("html", "data-theme") == "dark"
    figures = player.figures("Draw 3")
    names = ("Played", "Wins with help", "Best time", "Best score")
    assert [figures[name] for name in names] == ["3", "1", "5:16", "208"]


def test_a_format_1_save_opens_whole(desktop):
    assert_format_1_is_whole(desktop.plant(FORMAT_1["state"], FORMAT_1["log"]))


def test_a_format_1_export_imports_whole(desktop):
    assert desktop.open().import_file(EXPORT_1.read_bytes()).startswith("Imported 3 new games.")
    assert_format_1_is_whole(desktop.reload())


def test_a_format_1_journal_is_applied(desktop):
    desktop.plant({}, FORMAT_1["log"]).saved()
    desktop.page.goto(f"{desktop.host.origin}/games/blank.html")
    desktop.storage("state", {"revision": "earlier:7", "settings": "damaged"})
    write = {
        "state": FORMAT_1["state"],
        "log": {},
        "aside": [{"store": "state", "key": "settings"}],
    }
    journal = json.dumps({"after": "earlier:7", "tab": "closed", "write": write})
    desktop.page.evaluate("(text) => localStorage.setItem('canfield-journal', text)", journal)
    state, _, aside = desktop.open().everything()
    assert state["game"]["moves"] == FORMAT_1["state"]["game"]["moves"]
    assert [entry["record"] for entry in aside.values()] == ["damaged"]
    assert_format_1_is_whole(desktop.reload())


def test_a_format_2_save_and_export_open_whole(visitor):
    planted, imported = visitor().plant(FORMAT_2["state"], FORMAT_2["log"]), visitor().open()
    assert imported.import_file(EXPORT_2.read_bytes()).startswith("Imported 2 new games.")
    for player in (planted, imported):
        figures = player.figures("Draw 3")
        assert [figures[name] for name in ("Played", "Won", "Average cards up")] == [
            "2",
            "1",
            "32.0",
        ]
        assert player.page.get_attribute("html", "data-theme") == "dark"
        player.press("Menu", "Unfinished games Put aside, and not yet counted")
        expect(player.page.locator("#unfinished")).to_contain_text("2 moves, 2 cards up")
        player.press("Close")
    planted.press("Undo")
    planted.shows(played(223, "draw"))


def test_a_format_3_save_and_export_open_whole(visitor):
    planted, imported = visitor().plant(FORMAT_3["state"], FORMAT_3["log"]), visitor().open()
    assert imported.import_file(EXPORT_3.read_bytes()).startswith("Imported 2 new games.")
    for player in (planted, imported):
        figures = player.figures("Draw 3")
        assert [figures[name] for name in ("Won", "Daily deals won", "Best time")] == [
            "1",
            "1",
            "4:37",
        ]
        assert player.page.get_attribute("html", "data-felt") == "wine"
        assert player.storage("state")["settings"]["language"] == "en"
        player.press("Menu", "Unfinished games Put aside, and not yet counted")
        expect(player.page.locator("#unfinished")).to_contain_text("Deal 5")
        player.press("Close")
    planted.press("Redo")
    planted.shows(played(223, "draw draw draw"))


def test_a_format_5_save_and_export_open_whole(visitor):
    saved = json.loads((FIXTURES / "format-5-save.json").read_text(encoding="utf-8"))
    planted, imported = visitor().plant(saved["state"], saved["log"]), visitor().open()
    told = imported.import_file((FIXTURES / "format-5-export.json").read_bytes())
    assert told.startswith("Imported 2 new games.")
    for player in (planted, imported):
        assert player.figures("Draw 3")["Played"] == "2"
        player.press("Undo", "Undo", "Undo")
        player.shows(played(3, "6C:f QC:3 draw"))


def test_a_tab_on_an_old_release_cannot_open_the_saves_and_its_last_move_is_kept(desktop):
    """Such a tab asks for version 1 of the database, and writes to a journal of its own."""
    desktop.plant(FORMAT_3["state"], FORMAT_3["log"]).saved()
    game = FORMAT_3["state"]["game"] | {"moves": "draw " * 8 + "draw", "cursor": 9}
    journal = {"tab": "7", "revision": "7:1", "write": {"state": {"game": game}}, "played": True}
    refusal = desktop.page.evaluate(
        """(text) => new Promise((done) => {
          localStorage.setItem("canfield-journal-7", text);
          indexedDB.open("canfield", 1).onerror = ({ target }) => done(target.error.name);
        })""",
        json.dumps(journal),
    )
    assert refusal == "VersionError"
    expect(desktop.come_back().page.locator("#moves")).to_have_text("9")
    assert desktop.everything()[0]["game"]["cursor"] == 9


def test_a_result_with_a_matching_checksum_is_still_checked(desktop):
    key, record = next(iter(FORMAT_1["log"].items()))
    check = zlib.crc32(f"{key} 99 {record['moves']}".encode())
    state = {name: FORMAT_1["state"][name] for name in ("game", "settings")}
    desktop.plant(state, {**FORMAT_1["log"], key: {**record, "cards_up": 99, "check": check}})
    expect(desktop.notices()).to_contain_text("set aside")
    assert desktop.figures("Draw 3")["Played"] == "2"


@pytest.fixture
def faulty(desktop):
    desktop.context.add_init_script(FAULTS)
    return desktop


def test_a_dropped_connection_is_reopened(faulty):
    faulty.open("#deal=1").play("draw draw")
    faulty.saved()
    faulty.page.evaluate("faults.drop()")
    faulty.play(["draw"] * 5)
    faulty.saved()
    assert faulty.storage("state")["game"]["cursor"] == 7
    expect(faulty.notices()).not_to_contain_text("storage")


def test_while_the_database_is_full_the_journal_keeps_every_move_through_reloads(faulty):
    faulty.open("#deal=1").saved()
    faulty.page.evaluate("faults.set('full', true)")
    for moves in (3, 6):
        faulty.play(["draw"] * 3)
        expect(faulty.notices()).to_contain_text("storage is full")
        assert faulty.reload().moves == moves
    faulty.page.evaluate("faults.set('full', false)")
    faulty.saved()
    assert faulty.storage("state")["game"]["cursor"] == 6
    expect(faulty.notices()).not_to_contain_text("storage")


def return_with(player, fault, journal=False):
    player.open("#deal=3").play("6C:f draw")
    player.saved()
    player.page.evaluate(f"faults.set('{fault}', true)")
    player.page.goto(f"{player.host.origin}/games/blank.html")
    if not journal:
        player.page.evaluate("localStorage.removeItem('canfield-unsaved')")
    player.page.goto(player.host.address)
    expect(player.button("Play without my saves")).to_be_visible()
    assert player.page.locator("html[data-ready]").count() == 0


@pytest.mark.long
def test_slow_storage_is_waited_for(faulty):
    return_with(faulty, "slow")
    faulty.page.evaluate("for (const wait of document.getAnimations()) wait.finish()")
    expect(faulty.page.locator("#failure")).to_be_hidden()
    faulty.page.evaluate("faults.set('slow', false)")
    faulty.ready().shows(played(3, "6C:f draw"))
    expect(faulty.notices()).to_be_empty()


def test_a_game_played_without_the_saves_is_kept_beside_them(faulty):
    return_with(faulty, "blocked")
    faulty.press("Play without my saves")
    faulty.ready().play("draw draw draw")
    assert faulty.reload().moves == 3
    expect(faulty.notices()).to_contain_text("earlier games")
    faulty.page.evaluate("faults.set('blocked', false)")
    games = faulty.page.locator("#unfinished-list button")
    expect(games).to_contain_text(["2 moves", "3 moves"])
    faulty.shows(played(3, "6C:f draw"))
    assert faulty.everything()[1] == {}


def test_play_without_the_saves_goes_on_from_the_journal_if_that_has_the_game(faulty):
    return_with(faulty, "blocked", journal=True)
    faulty.press("Play without my saves")
    faulty.ready().play("draw")
    faulty.page.evaluate("faults.set('blocked', false)")
    assert faulty.everything()[0]["game"]["moves"] == "6C:f draw draw"


def test_a_deal_whose_result_is_only_in_the_journal_is_practice(faulty):
    faulty.open("#deal=3").saved()
    faulty.page.evaluate("faults.set('blocked', true), faults.drop()")
    faulty.play("draw")
    faulty.press("OK")
    faulty.move_on()
    for number in (6, 3):
        faulty.page.evaluate(f"location.hash = 'deal={number}'")
        if number == 6:
            faulty.press("Give up this game")
        faulty.until("!location.hash")
    expect(faulty.page.locator("#deal-name")).to_have_text("Practice")
