import pytest
from playwright.sync_api import expect

import canfield
from tests.browser.player import PHONE, place_of
from tests.support import (
    HINT_IN_THE_FOLD,
    LONG_DEAD_END,
    NEAR_MISS,
    NO_MOVE,
    before_finishing,
    link,
    played,
    stacked,
)

DEAD_END = "No move can send up another card or free one from the reserve."


def notice(player):
    return player.page.locator("#notices")


def test_a_hint_shows_the_card_its_target_and_why_even_offline(visitor, host):
    player = visitor(PHONE, offline=True).open(link(stacked("5S", "9C 4D 4H KH", reserve="8H")))
    player.installed()
    host.stop()
    player.reload()
    assert player.hint() == "Put the reserve’s 8♥ on the 9♣, to uncover the next card."
    assert player.arrows() == [["hint", "8H", "pile-1"]]
    player.play("8H:1")
    expect(player.page.locator("#caption")).to_be_hidden()
    assert player.arrows() == []


@pytest.mark.long
def test_h_alone_wins_the_game_that_autoplay_does(desktop):
    game = played(3, canfield.autoplay(canfield.deal(3)).moves[:-12])
    desktop.resume(game)
    while desktop.score < 208:
        desktop.page.keyboard.press("h")
        desktop.pause()
    assert desktop.moves == len(canfield.autoplay(game).moves)
    desktop.press("Close")
    assert desktop.figures()["Wins with help"] == "1"


def test_a_hint_to_turn_to_a_card_stays_until_it_is_on_top(desktop):
    game = played(3, "6C:f QC:3" + " draw" * 13)
    desktop.resume(game)
    hint = canfield.hint(game)
    assert desktop.hint() == hint.reason
    move = next(move for move in hint.plan if move != "draw")
    for turns in range(hint.plan.index(move), 0, -1):
        count = {1: "once", 2: "twice"}.get(turns, f"{turns} times")
        expect(desktop.page.locator("#caption")).to_contain_text(f"Turn the stock {count}")
        expect(desktop.page.locator("#pointers text")).to_contain_text(f"↻{turns}")
        desktop.play("draw")
        game.play("draw")
    desktop.until_marked(move[:2], place_of(move))
    desktop.tap(move[:2])
    game.play(move)
    desktop.shows(game)


def test_a_hint_opens_the_fold_that_hides_its_card(visitor):
    player = visitor(PHONE, viewport={"width": 320, "height": 568})
    game = HINT_IN_THE_FOLD.game()
    move = canfield.hint(game).move
    assert any(len(pile) > 24 and move[:2] in pile[2:-6] for pile in game.position.piles)
    player.resume(game).hint()
    assert player.arrows() == [["hint", move[:2], place_of(move)]]
    expect(player.page.locator(f"[data-card='{move[:2]}']")).not_to_contain_class("buried")


def test_a_late_hint_is_dropped(desktop):
    desktop.open("#deal=3")
    desktop.page.evaluate(
        "for (const key of 'h ') document.dispatchEvent(new KeyboardEvent('keydown', {key}))"
    )
    desktop.press("Menu", "Can I still win? Looks at the hidden cards")
    expect(notice(desktop)).to_contain_text("Yes. A look at the hidden cards")
    assert (desktop.moves, desktop.arrows()) == (1, [])


@pytest.mark.parametrize("death", ["close()", "setTimeout(() => { throw new Error('dead') })"])
def test_a_worker_that_dies_is_restarted(desktop, death):
    with desktop.page.expect_worker() as started:
        desktop.open("#deal=3")
    desktop.hint()
    desktop.play("draw")
    with desktop.page.expect_worker():
        started.value.evaluate(f"void {death}")
        assert desktop.hint() == canfield.hint(played(3, "draw")).reason


def test_a_worker_that_never_starts_is_reported_and_play_goes_on(desktop):
    desktop.context.route("**/kernel-*.wasm", lambda route: route.abort())
    desktop.open("#deal=3").press("Hint")
    expect(notice(desktop)).to_contain_text("could not be started")
    desktop.play("draw")
    assert desktop.moves == 1


def test_finish_game_appears_plays_out_and_is_undone(phone):
    game = before_finishing()
    last = game.undo()
    phone.resume(game).hint()
    expect(phone.button("Finish game")).to_be_hidden()
    phone.play([last])
    phone.press("Finish game")
    expect(phone.page.get_by_role("dialog", name="You won")).to_be_visible()
    phone.reload().press("Close", "Undo")
    game.redo()
    phone.shows(game)
    expect(phone.button("Finish game")).to_be_visible()


def test_finishing_can_be_interrupted(desktop):
    desktop.resume(before_finishing()).hold_playback()
    desktop.press("Finish game")
    expect(desktop.button("Stop")).to_be_visible()
    desktop.tap("pile-1")
    moves = desktop.moves
    desktop.run_out_timers()
    assert desktop.moves == moves
    assert desktop.score < 208
    assert desktop.reload().page.inner_text("#deal-name") == "Custom deal"
    # As on a machine so fast that this press comes in the page's first moment.
    desktop.page.evaluate("() => { performance.now = () => 1 }")
    desktop.press("Finish game")
    expect(desktop.page.locator("#ending")).to_contain_text("First win")


def test_closing_the_page_while_it_finishes_is_a_win(desktop):
    desktop.resume(before_finishing()).hold_playback()
    desktop.press("Finish game")
    expect(desktop.button("Stop")).to_be_visible()
    desktop.page.close()
    player = desktop.another_tab()
    assert player.score == 208
    player.press("Close")
    figures = player.figures()
    assert (figures["Played"], figures["Wins without help"]) == ("1", "1")


def test_a_dead_end_is_told_once_the_stock_is_seen(phone):
    phone.open(NO_MOVE.link).play(["draw"] * 11)
    ending = phone.page.get_by_role("dialog", name="Game over")
    phone.hint()
    expect(ending).to_be_hidden()
    phone.play("draw")
    expect(ending).to_contain_text(DEAD_END)
    assert phone.page.inner_text("#ending-main") == "New game"
    phone.press("New game", "Close")
    assert phone.hint() == "There is no useful move."
    phone.press("See the result", "Restart")
    assert phone.moves == 0
    expect(phone.button("See the result")).to_be_hidden()


def test_an_ending_that_is_put_aside_stays_aside_and_comes_back_after_review(phone):
    player = phone.resume(LONG_DEAD_END.game())
    ending = player.page.get_by_role("dialog", name="Game over")
    expect(ending).to_be_visible()
    player.press("Close")
    for _ in player.turned():
        assert player.covered_by("#open-ending", ".card") == []
    player.play("draw")
    player.press("Undo")
    player.hint()
    expect(ending).to_be_hidden()
    player.press("See the result", "Review", "Close review")
    expect(ending).to_be_visible()


def test_the_dead_ends_undo_takes_back_the_last_card_move(desktop):
    moves = NEAR_MISS.moves
    desktop.resume(played(NEAR_MISS.cards, moves + ["draw"] * 3))
    desktop.use(desktop.page.locator("#ending").get_by_role("button", name="Undo"))
    assert desktop.moves == max(at for at, move in enumerate(moves) if move != "draw")
