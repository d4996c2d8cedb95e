"""Holds, the right click, picking up, and the settings that go with them."""

from playwright.sync_api import expect

from canfield import Rules
from tests.app.play.test_fewer_taps import CASCADE
from tests.browser.player import centre_of
from tests.support import FORMAT_1, before_finishing, played

# On how many rows the cards have been laid, at the moment that the table is told to celebrate.
_ROWS_WHEN_CELEBRATED = """() => {
  const { classList } = document.getElementById("table");
  classList.add = (name) => {
    const cards = [...document.querySelectorAll(".card")];
    const depths = cards.map((it) => it.style.translate.split(" ")[1]);
    if (name === "celebrating") self.rows = new Set(depths).size;
  };
}"""


def test_a_held_stock_or_key_turns_to_the_end_of_the_pass_and_one_undo_goes_back(phone):
    phone.open("#deal=3&passes=2").hold(phone.point("stock"))
    for _ in range(3):
        phone.run_out_timers()
    phone.release()
    phone.run_out_timers()
    assert phone.moves == 3
    for _ in range(14):
        phone.page.keyboard.down(" ")
        phone.pause()
    phone.page.keyboard.up(" ")
    phone.shows(played(3, "draw " * 12))
    phone.press("Undo")
    assert phone.moves == 3


def test_a_hold_a_right_click_or_a_key_sends_up_all_that_can_go(desktop):
    def hold():
        desktop.hold(desktop.point("foundation-C"))
        desktop.run_out_timers()
        desktop.release()

    desktop.resume(played(CASCADE, ""))
    for send in (
        hold,
        lambda: desktop.page.mouse.click(*desktop.point("foundation-D"), button="right"),
        lambda: desktop.page.keyboard.press("a"),
    ):
        desktop.pause()
        send()
        desktop.shows(played(CASCADE, "7H:f 7S:f 8H:f 9H:f"))
        desktop.press("Undo")
        assert desktop.moves == 0


def test_a_tap_picks_a_card_up_and_another_puts_it_down(phone):
    phone.resume(played(3, ""), pick_up=True).tap("QC")
    lit = phone.page.locator(".lit, .picked")
    expect(lit).to_have_count(3)
    phone.hold((180, 330))
    phone.release()
    expect(lit).to_have_count(0)
    for name in ("QC", "pile-4", "6C", "foundation-H"):
        phone.tap(name)
    phone.shows(played(3, "QC:4 6C:f"))


def test_the_strip_asks_before_it_spends_a_pass(desktop):
    game = played(3, "draw draw", Rules(passes=2))
    desktop.resume(game, stock_strip=True)
    x, y = centre_of(desktop.page.locator("[data-seen=AC]"))
    desktop.page.mouse.click(x + 300, y)
    desktop.pause()
    assert desktop.notices().inner_text() == desktop.caption() == ""
    desktop.page.mouse.click(x, y)
    expect(desktop.notices()).to_contain_text("would begin pass 2 of 2")
    desktop.shows(game)
    desktop.press("Begin that pass")
    desktop.shows(played(3, "draw " * 14))


def test_cards_move_at_the_chosen_speed(visitor):
    player = visitor(motion=True).open("#deal=3")
    for name, time in (("Fast", "0.12s"), ("Off", "0s"), ("Normal", "0.24s")):
        player.choose("Table", name)
        player.press("Close")
        expect(player.page.locator("[data-card=QC]")).to_have_css("transition-duration", time)


def test_the_menu_goes_to_full_screen_and_back(desktop):
    desktop.open().press("Menu", "Full screen")
    desktop.until("document.fullscreenElement !== null")
    desktop.press("Menu", "Leave full screen")
    desktop.until("document.fullscreenElement === null")


def test_statistics_are_folded_and_a_reset_offers_a_backup_and_holds_in_another_tab(desktop):
    idle = desktop.plant(FORMAT_1["state"], FORMAT_1["log"]).another_tab()
    desktop.come_back().press("Statistics")
    desktop.page.wait_for_selector("#figures:not([aria-busy])")
    desktop.page.select_option("#statistics-rules", label="Draw 3")
    tiles = desktop.page.locator("#figures dd:visible")
    expect(tiles).to_have_count(4)
    desktop.press("More figures")
    expect(tiles).to_have_count(14)
    desktop.press("Reset statistics…")
    with desktop.page.expect_download() as backup:
        desktop.press("Save a backup")
    expect(desktop.page.locator("#reset")).to_contain_text("Exported")
    desktop.press("Reset")
    expect(tiles.first).to_have_text("0")
    idle.come_back().play("draw")
    assert (idle.reload().figures("Draw 3")["Played"], idle.storage("log")) == ("0", {})
    idle.import_file(backup.value.path().read_bytes())
    idle.press("Close")
    assert idle.figures("Draw 3")["Played"] == "3"


def test_cards_that_win_together_land_before_the_celebration(visitor):
    player = visitor(motion=True).resume(before_finishing())
    player.hold_playback()
    player.press("Finish game", "Undo")
    player.settle()
    player.page.evaluate(_ROWS_WHEN_CELEBRATED)
    player.press("Redo")
    player.until("self.rows")
    assert player.page.evaluate("rows") == 1
