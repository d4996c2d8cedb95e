"""New's deals, the calendar, sharing and the first game."""

import datetime
import re

import pytest
from playwright.sync_api import expect

import canfield
from canfield import Rules
from canfield.app.hints.lesson import CARDS, LESSON_MOVES
from tests.browser.player import DESKTOP, PHONE, overlap
from tests.support import WIN, played


def saved_game(player):
    player.saved()
    game = player.storage("state")["game"]
    return canfield.deal(game["cards"], Rules(**game["rules"]))


def choose(player, *names):
    player.press("New")
    for name in names:
        if name == "More options":
            player.use(player.page.locator("#more-options"))
        elif name.endswith(" deal"):
            player.page.select_option("#kind", label=name.removesuffix(" deal"))
        else:
            player.pick(name)
    player.press("Deal")


def test_a_graded_deal_is_proved_under_the_chosen_rules(desktop):
    choose(desktop.open(), "Expert deal", "More options", "3")
    expect(desktop.page.locator("#new-game")).to_be_hidden()
    assert saved_game(desktop).rules == Rules(passes=3)
    assert canfield.grade(saved_game(desktop)).grade == "expert"


def test_the_search_for_a_rare_win_ends_and_says_so(desktop):
    desktop.page.add_init_script(
        "Object.defineProperty(Math, 'random', { value: () => 0.5, writable: false })"
    )
    choose(desktop.open(), "Easy deal", "More options", "1")
    expect(desktop.page.locator("#new-game-message")).to_contain_text("no winnable deal was found")


def test_a_search_for_a_deal_is_called_off_when_something_else_is_picked(desktop):
    held = []
    desktop.context.route("**/kernel-*.wasm", lambda route: held.append(route))
    choose(desktop.open("#deal=3"), "Hard deal")
    desktop.page.select_option("#kind", "random")
    held[0].continue_()
    desktop.context.unroute("**/kernel-*.wasm")
    expect(desktop.page.locator("#new-game-message")).to_be_empty()
    desktop.press("Close")
    assert desktop.hint()  # The worker has had its chance to answer.
    assert desktop.page.inner_text("#deal-name") == "Deal 3"


def test_asking_for_the_daily_deal_during_it_neither_warns_nor_restarts(desktop):
    choose(desktop.open(), "Daily")
    expect(desktop.page.locator("#deal-name")).to_have_text(re.compile(r"^Daily deal( · \w+)?$"))
    desktop.play("draw draw")
    desktop.press("New")
    desktop.use(desktop.page.get_by_role("radio", name="Daily"))
    assert "lost" not in desktop.page.locator("#new-game").inner_text()
    desktop.press("Deal")
    expect(desktop.page.locator("#new-game")).to_be_hidden()
    assert desktop.moves == 2


def test_the_daily_deal_follows_the_calendar_and_is_marked_once_won(visitor):
    player = visitor(DESKTOP, timezone_id="Pacific/Auckland")
    player.context.clock.set_fixed_time(datetime.datetime(2031, 3, 8, 20, tzinfo=datetime.UTC))
    choose(player.open(), "Daily", "Draw 3")
    expect(player.page.locator("#deal-name")).to_have_text(re.compile(r"^Daily deal( · \w+)?$"))
    game = saved_game(player)
    assert game.cards == canfield.deal(203103093000).cards
    *moves, last = canfield.solve(game).moves
    save = {**player.storage("state")["game"], "moves": " ".join(moves), "cursor": len(moves)}
    player.plant({"game": save}).play([last])
    expect(player.page.locator("#ending")).to_be_visible()
    player.press("New game")
    player.pick("Daily")
    expect(player.page.get_by_role("radio", name="Draw 3 Won")).to_be_checked()
    expect(player.page.get_by_role("radio", name="Easy Not played")).to_be_visible()


def test_a_daily_link_is_caught_up_marked_on_the_calendar_and_shared(visitor):
    player = visitor(PHONE, permissions=["clipboard-read", "clipboard-write"], locale="en-GB")
    player.context.clock.set_fixed_time(datetime.datetime(2031, 3, 9, 12, tzinfo=datetime.UTC))
    player.open("#daily=2031-02-27&draw=1")
    expect(player.page.locator("#deal-name")).to_have_text("27 Feb 2031")
    *moves, last = canfield.solve(saved_game(player)).moves
    save = {**player.storage("state")["game"], "moves": " ".join(moves), "cursor": len(moves)}
    player.plant({"game": save}).play([last])
    par = canfield.grade(saved_game(player)).par
    expect(player.page.locator("#ending-figures")).to_contain_text(f"Solver’s moves{par}")
    player.press("Close", "Menu", "Daily deals", "Earlier month", "27 Feb 2031, won late")
    player.pick("Draw 1")
    saturday, monday = (
        player.button(f"{day} Feb 2031, not played").bounding_box() for day in (1, 3)
    )
    assert (monday["x"] < 20, monday["y"] > saturday["y"]) == (True, True)
    player.press("Share", "Copy")
    lines = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[0] == "Canfield: Daily deal, 27 Feb 2031 (Draw 1)"
    assert lines[-1] == player.host.address + "#daily=2031-02-27&draw=1"


def test_a_date_that_needs_a_search_asks_before_it_replaces_a_game(desktop):
    desktop.open("#deal=3").play("draw")
    desktop.page.evaluate("location.hash = '#daily=2045-01-01'")
    desktop.press("Give up this game")
    expect(desktop.notices()).to_contain_text("just a deal")
    assert saved_game(desktop).cards == canfield.daily("2045-01-01").cards


def test_new_fits_a_small_phone_and_two_taps_deal_the_same_kind_again(phone):
    choose(phone.open(), "Medium deal")
    expect(phone.page.locator("#deal-name")).to_contain_text("Medium deal")
    first = saved_game(phone).cards
    phone.play("draw")
    phone.press("New")
    assert phone.page.eval_on_selector("#new-game-form", "it => it.scrollHeight <= it.clientHeight")
    phone.press("Deal")
    expect(phone.page.locator("#new-game")).to_be_hidden()
    assert saved_game(phone).cards != first
    assert canfield.grade(saved_game(phone)).grade == "medium"


def test_a_first_visit_offers_the_lesson_which_is_won_by_tapping_what_it_points_at(phone):
    phone.open().press("Learn by playing")
    for number, (move, _) in enumerate(LESSON_MOVES):
        if number == 4:
            phone.reload()
        assert [card or "draw" for _, card, _ in phone.arrows()] == [move.partition(":")[0]]
        phone.pause()
        phone.tap("stock" if move == "draw" else move[:2])
    phone.shows(played(CARDS, [move for move, _ in LESSON_MOVES]))
    phone.press("Finish game")
    phone.page.wait_for_selector("#ending[open]")
    phone.press("New game")
    expect(phone.page.get_by_label("Difficulty")).to_have_value("easy")


def test_a_shared_position_opens_as_practice_with_undo_back_to_the_deal(visitor):
    sender, friend = visitor().open("#deal=3"), visitor(PHONE).open()
    sender.play("6C:f draw")
    sender.press("New", "Share")
    sender.use(sender.page.get_by_role("radio", name="Position"))
    address = sender.page.input_value("#share-text")
    assert address == sender.host.address + "#deal=3&moves=6C:f,draw"
    friend.press("New")
    friend.use(friend.page.locator("#more-options"))
    friend.page.get_by_label("Deal number").fill(f"Look at {address.replace(':f', '%3Af')}.")
    friend.press("Deal")
    friend.reload().shows(played(3, "6C:f draw"))
    friend.press("Undo", "Undo")
    friend.shows(canfield.deal(3))
    expect(friend.page.locator("#deal-name")).to_have_text("Practice")


def test_a_first_visit_to_a_position_is_left_clear_and_its_win_sheet_comes_back(phone):
    phone.open(f"{WIN.link}&moves={','.join(WIN.moves[:-1])}")
    assert not phone.button("Learn by playing").count()
    phone.play(WIN.moves[-1:])
    for away, back in (("Share", "Close"), ("Review", "Close review")):
        phone.page.wait_for_selector("#ending[open]")
        phone.press(away, back)
    expect(phone.page.locator("#ending")).to_be_visible()


def test_a_refused_deal_number_stays_in_view_to_be_corrected(phone):
    phone.open().press("New")
    phone.use(phone.page.locator("#more-options"))
    box = phone.page.get_by_label("Deal number")
    box.fill("12a")
    phone.press("Deal")
    expect(phone.page.locator("#new-game-message")).to_contain_text("'12a'")
    assert not overlap(box, phone.page.locator("#new-game .foot").bounding_box())
    box.fill("\uff11\uff12")
    phone.press("Deal")
    phone.shows(canfield.deal(12))


@pytest.mark.long
def test_winning_the_lesson_brings_back_the_game_in_progress(phone):
    game = played(3, "6C:f draw")
    phone.resume(game).press("Menu", "How to play", "Learn by playing")
    for _ in LESSON_MOVES:
        phone.page.keyboard.press("h")
        phone.pause()
    phone.press("Finish game")
    expect(phone.page.locator("#ending")).to_contain_text("was practice")
    phone.press("Back to your game")
    expect(phone.page.locator("#moves")).to_have_text("2")
    phone.shows(game)


def test_the_notice_that_a_game_is_practice_goes_with_that_game(desktop):
    desktop.resume(played(4, "draw")).open("#deal=3&moves=draw").press("Give up this game")
    expect(desktop.notices()).to_contain_text("practice")
    desktop.press("Undo")
    assert desktop.notices().inner_text() == ""


def test_the_calendar_left_open_past_midnight_deals_the_new_days_daily(visitor):
    player = visitor(DESKTOP, timezone_id="UTC")
    evening = datetime.datetime(2031, 3, 9, 23, 50, tzinfo=datetime.UTC)
    player.context.clock.set_fixed_time(evening)
    player.open().press("Menu", "Daily deals")
    player.context.clock.set_fixed_time(evening + datetime.timedelta(minutes=20))
    player.press("Play today’s deal")
    expect(player.page.locator("#deal-name")).to_contain_text("Daily deal")
    assert saved_game(player).cards == canfield.daily("2031-03-10", easy=True).cards
