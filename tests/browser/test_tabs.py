"""Several tabs: they follow each other, and an idle one never gets in the way."""

from playwright.sync_api import expect

from tests.browser.faults import FAULTS
from tests.support import WIN, played, size

_TURN_QUICKLY = """async (count) => {
  for (let turn = 0; turn < count; turn++) {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    await new Promise((done) => setTimeout(done, turn % 7));
  }
}"""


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
    one = desktop.open("#deal=1")
    one.play("draw")
    two = one.another_tab()
    moves = size(100, long=400)
    one.page.evaluate(_TURN_QUICKLY, moves - 1)
    assert one.moves == moves
    expect(two.page.locator("#moves")).to_have_text(str(moves))
    assert two.page.evaluate("faults.writes") == 0
    expect(one.notices()).to_be_empty()
    assert one.reload().moves == moves


def test_tabs_follow_each_other_without_web_locks(desktop):
    desktop.context.add_init_script("delete Navigator.prototype.locks")
    one = desktop.open("#deal=1")
    two = one.another_tab()
    for player, moves in ((one, 50), (two, 100)):
        player.page.evaluate(_TURN_QUICKLY, 50)
        for each in (one, two):
            expect(each.page.locator("#moves")).to_have_text(str(moves))
    assert one.everything()[0]["game"]["cursor"] == 100


def test_two_visible_windows_count_the_time_once(desktop):
    desktop.context.clock.install()
    one = desktop.open("#deal=1")
    one.play("draw")
    two = one.another_tab()
    for moves, (player, other) in enumerate([(one, two), (two, one), (one, two)], 2):
        desktop.context.clock.fast_forward("10:00")
        player.play("draw")
        expect(other.page.locator("#moves")).to_have_text(str(moves))
    two.page.close()
    assert one.reload().page.inner_text("#time").startswith("30:")


def test_open_sheets_keep_up_with_the_other_tab(desktop):
    one = desktop.open("#deal=1")
    two = one.another_tab()
    one.press("New")
    warning = one.page.get_by_text("will count as lost")
    expect(warning).to_be_hidden()
    two.play("draw")
    expect(warning).to_be_visible()
    one.press("Close", "Statistics")
    expect(one.page.locator("#figures dd").first).to_have_text("0")
    two.deal()
    two.play("draw")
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
    expect(two.page.locator("#moves")).to_have_text("1")
    two.shows(played(3, "draw"))
