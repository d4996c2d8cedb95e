"""Several tabs: one owns the saves at a time, and no play is lost between them."""

from playwright.sync_api import expect

from tests.browser.faults import FAULTS
from tests.support import WIN, played, size

_TURN_QUICKLY = """async (count) => {
  for (let turn = 0; turn < count; turn++) {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    await new Promise((done) => setTimeout(done, turn % 7));
  }
}"""


def is_at(player, moves):
    expect(player.page.locator("#moves")).to_have_text(str(moves))


def test_a_tab_that_comes_into_view_goes_on_from_the_others_last_move(desktop):
    one = desktop.open("#deal=3")
    one.play("6C:f")
    two = one.another_tab()
    two.play("QC:3")
    is_at(one.come_back(), 2)
    one.play("draw")
    is_at(two.come_back(), 3)
    expect(two.notices()).to_be_empty()
    two.reload().shows(played(3, "6C:f QC:3 draw"))


def test_a_second_window_is_dimmed_and_one_tap_takes_over_without_playing(desktop):
    one = desktop.open("#deal=3")
    two = one.another_tab()
    two.play("6C:f")
    expect(one.page.locator("#elsewhere")).to_be_visible()
    for key in ("w", "Escape"):
        one.page.keyboard.press(key)
    expect(one.page.locator("#elsewhere")).to_be_visible()
    one.pause()
    one.tap("stock")
    expect(two.page.locator("#elsewhere")).to_be_visible()
    is_at(one, 1)
    one.shows(played(3, "6C:f"))
    expect(one.page.locator("#elsewhere")).to_be_hidden()


def test_a_tab_that_has_missed_news_overwrites_nothing_and_counts_nothing_twice(desktop):
    desktop.context.add_init_script(FAULTS)
    one = desktop.resume(played(WIN.cards, WIN.moves[:-1]))
    one.saved()
    one.page.evaluate("faults.deaf = true")
    two = one.another_tab()
    two.play(WIN.moves[-1:])
    two.saved()
    one.deal()
    expect(one.notices()).to_contain_text("another tab")
    expect(one.page.locator("#score")).to_have_text("208")
    one.press("Close")
    figures = one.figures()
    assert (figures["Played"], figures["Won"]) == ("1", "1")


def test_an_idle_tab_writes_nothing_and_costs_no_move(desktop):
    desktop.context.add_init_script(FAULTS)
    idle = desktop.open("#deal=1")
    idle.play("draw")
    idle.saved()
    busy, moves = idle.another_tab(), size(100, long=400)
    idle.page.evaluate("faults.writes = 0")
    busy.page.evaluate(_TURN_QUICKLY, moves - 1)
    assert (busy.moves, idle.page.evaluate("faults.writes")) == (moves, 0)
    idle.page.close()
    expect(busy.notices()).to_be_empty()
    assert busy.reload().moves == moves


def test_tabs_take_turns_without_web_locks(desktop):
    desktop.context.add_init_script("delete Navigator.prototype.locks")
    one = desktop.open("#deal=1")
    two = one.another_tab()
    for player, moves in ((one, 0), (two, 50), (one, 100)):
        is_at(player.come_back(), moves)
        player.page.evaluate(_TURN_QUICKLY, 50)
    assert one.everything()[0]["game"]["cursor"] == 150


def test_two_visible_windows_count_the_time_once(desktop):
    desktop.context.clock.install()
    one = desktop.open("#deal=1")
    one.play("draw")
    two = one.another_tab()
    for moves, player in enumerate([one, two, one], 1):
        player.press("Play here")
        is_at(player, moves)
        desktop.context.clock.fast_forward("10:00")
        player.play("draw")
        player.saved()
    two.page.close()
    assert one.reload().page.inner_text("#time").startswith("30:")


def test_open_sheets_catch_up_with_the_other_tab(desktop):
    one = desktop.open("#deal=1")
    one.press("New")
    warning = one.page.get_by_text("will count as lost")
    expect(warning).to_be_hidden()
    two = one.another_tab()
    two.play("draw")
    one.come_back()
    expect(warning).to_be_visible()
    one.press("Close", "Statistics")
    expect(one.page.locator("#figures dd").first).to_have_text("0")
    two.come_back().deal()
    one.come_back()
    expect(one.page.locator("#figures dd").first).to_have_text("1")
    expect(one.page.locator("#recent li")).to_have_count(1)


def test_a_move_in_a_tab_that_has_missed_news_is_kept_beside_the_game_that_went_on(desktop):
    desktop.context.add_init_script(FAULTS)
    one = desktop.open("#deal=3")
    one.saved()
    one.page.evaluate("faults.deaf = true")
    two = one.another_tab()
    two.play("6C:f QC:3")
    two.saved()
    one.play("draw")
    games = one.page.locator("#unfinished-list button")
    expect(games).to_contain_text(["2 moves", "1 move,"])
    one.shows(played(3, "6C:f QC:3"))
    one.use(games.last)
    is_at(two.come_back(), 1)
    two.shows(played(3, "draw"))
