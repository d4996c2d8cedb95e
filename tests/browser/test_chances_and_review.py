"""The caption, the plan, the strip, Chances and Review, as they look and answer."""

import re

from playwright.sync_api import expect

import canfield
from tests.browser.player import PHONE, centre_of, place_of
from tests.support import FORMAT_1, LONG_DEAD_END, NEAR_MISS, WIN, played, shown

TURNS_AWAY = "6C:f QC:3" + " draw" * 13


def test_the_caption_is_near_the_thumb_and_covers_no_card(phone):
    player = phone.resume(played(LONG_DEAD_END.cards, LONG_DEAD_END.moves[:-14]))
    player.hint()
    for height in player.turned():
        assert centre_of(player.page.locator("#caption"))[1] > height * 0.6
        assert player.covered_by("#coach", ".card[data-card], #score") == []


def test_at_the_losing_move_neither_the_caption_nor_a_sign_hides_a_rank(phone):
    player = phone.resume(NEAR_MISS.game())
    player.press("Review")
    player.reviewed().press("What it cost")
    for _ in player.turned():
        assert player.covered_by("#coach", ".card[data-card], #score") == []
        assert player.page.locator("#pointers .sign").count() == 1
        assert player.covered_by("#pointers .sign", ".card:not(.buried) .rank") == []


def test_a_slow_hint_says_that_it_is_thinking_and_play_goes_on(desktop):
    held = []
    desktop.context.route("**/kernel-*.wasm", lambda route: held.append(route))
    desktop.open("#deal=3").press("Hint")
    expect(desktop.page.locator("#thinking p")).to_have_text("Thinking…")
    desktop.play("draw")
    expect(desktop.page.locator("#thinking")).to_be_hidden()
    desktop.press("Hint")
    expect(desktop.page.locator("#thinking")).to_be_visible()
    held[0].continue_()
    expect(desktop.page.locator("#caption")).to_be_visible()
    expect(desktop.page.locator("#thinking")).to_be_hidden()


def test_a_hint_that_takes_long_can_be_cancelled_and_asked_for_again(phone):
    held = []
    phone.context.route("**/kernel-*.wasm", lambda route: held.append(route))
    phone.open("#deal=3").press("Hint")
    phone.use(phone.page.locator("#stop-thinking"))
    expect(phone.page.locator("#thinking")).to_be_hidden()
    phone.context.unroute("**/kernel-*.wasm")
    expect(phone.page.locator("#caption")).to_be_hidden()
    assert "6♣" in phone.hint()


def test_the_plan_is_stepped_through_and_hint_then_makes_its_move_as_one_step(phone):
    game = played(3, TURNS_AWAY)
    plan = canfield.hint(game).plan
    first, second = [at for at, move in enumerate(plan) if move != "draw"][:2]
    phone.resume(game).hint()
    phone.press("Show plan")
    phone.shows(played(3, [*game.moves, *plan[: first + 1]]))
    assert phone.arrows() == [["hint", plan[second][:2], place_of(plan[second])]]
    phone.press("Close line")
    phone.shows(game)
    phone.pause()
    phone.press("Hint")
    assert phone.moves == len(game.moves) + first + 1
    phone.press("Undo")
    phone.shows(game)


def test_the_strip_answers_a_finger_and_the_keyboard(phone):
    game = played(3, TURNS_AWAY)
    phone.resume(game).choose("Play", "Show the stock seen so far")
    phone.press("Close")
    chips = phone.page.get_by_role("option")
    expect(chips).to_have_count(34)
    assert len(phone.covered_by("#strip", "#strip [role=option]")) == 34
    chip = phone.page.get_by_role("option", name="4 of diamonds, 7 turns away, can be played")
    x, y = centre_of(chip)
    phone.hold((x + 12, y))
    phone.run_out_timers()
    phone.release()
    gained = [each.get_attribute("data-seen") for each in phone.page.locator(".gained").all()]
    assert len(gained) > 2
    assert re.findall(r"\w+[♣♦♥♠]", phone.caption()) == [shown(card) for card in ["4D", *gained]]
    phone.page.locator("#strip").press("ArrowRight")
    assert phone.caption().startswith("The K♣ is out of reach")
    phone.shows(game)
    phone.taps((x + 12, y), 2, 0.15)
    phone.shows(played(3, [*game.moves, *["draw"] * 7]))


def test_chances_come_by_key_and_an_option_is_pointed_out(desktop):
    game = played(3, TURNS_AWAY)
    desktop.resume(game).page.keyboard.press("c")
    expect(desktop.page.locator("#chance")).to_have_text(re.compile(r"^(about \d0|over 95)%$"))
    desktop.use(desktop.page.locator("#option-list button").nth(1))
    move = canfield.chances(game).options[1].moves[-1]
    assert desktop.arrows() == [["hint", move[:2], place_of(move)]]
    desktop.pause()
    desktop.page.keyboard.press("Escape")
    expect(desktop.page.locator("#caption")).to_be_hidden()


def test_review_is_scrubbed_stepped_and_tried_again_offline(visitor, host):
    player, lost = visitor(PHONE, offline=True), NEAR_MISS.game()
    player.resume(lost).installed()
    host.stop()
    player.reload().page.wait_for_selector("#ending[open]")
    player.press("Close", "Menu", "Can I still win? Looks at the hidden cards")
    expect(player.notices()).to_contain_text("No. A look at the hidden cards")
    player.press("Review")
    there = played(lost.cards, lost.moves[: canfield.review(lost).lost_at - 1])
    player.reviewed().shows(there)
    losing = lost.moves[len(there.moves)]
    assert player.arrows() == [["loses", losing[:2], place_of(losing)]]

    chart = player.page.locator("#chart").bounding_box()
    player.hold((chart["x"] + chart["width"], chart["y"] + 9))
    player.shows(lost)
    for share in (0.5, 0.2, 0):
        player.slide((chart["x"] + chart["width"] * share, chart["y"] + 9))
    player.release()
    expect(player.button("Back")).to_have_attribute("aria-disabled", "true")
    first = player.moves
    player.page.keyboard.press("ArrowRight")
    assert player.moves > first
    x, y = centre_of(player.page.locator("#chart [data-moment=lost]"))
    player.page.touchscreen.tap(x + 9, y)
    player.shows(there)

    player.hold_playback()
    player.press("What it cost", "A better move")
    assert [kind for kind, _, _ in player.arrows()] == ["keeps"]
    player.press("Watch the win")
    player.run_out_timers()
    assert player.moves > len(there.moves)
    player.press("Pause")
    paused = player.moves
    player.run_out_timers()
    assert player.moves == paused
    player.press("Close line", "Try again from here")
    player.shows(there)
    assert canfield.review(lost).reason in player.caption()
    assert not player.storage("log")


def test_recent_games_are_reviewed_and_replayed_without_losing_the_one_in_play(desktop):
    desktop.resume(played(WIN.cards, WIN.moves[:9])).deal()
    desktop.play("draw")
    in_play = desktop.table()
    desktop.press("Statistics", "Review")
    expect(desktop.page.locator("#caption")).to_contain_text("can still be won")
    desktop.press("Close review")
    assert desktop.table() == in_play
    desktop.press("Statistics", "Replay")
    expect(desktop.page.locator("#confirm")).to_be_visible()
    desktop.press("Give up this game")
    desktop.shows(canfield.deal(WIN.cards))
    expect(desktop.page.locator("#deal-name")).to_have_text("Practice")


def test_a_win_is_reviewed_from_its_sheet_and_not_celebrated_again(visitor):
    desktop = visitor(motion=True)
    desktop.resume(played(WIN.cards, WIN.moves[:-1]), FORMAT_1["log"]).play(WIN.moves[-1:])
    desktop.page.wait_for_selector("#ending[open]")
    desktop.press("Review")
    desktop.reviewed().press("Next", "Next")
    assert "Par is" in desktop.caption()
    desktop.press("Close review")
    expect(desktop.page.locator("#ending")).to_be_visible()
    desktop.page.wait_for_timeout(600)
    assert desktop.score == 208
    assert not desktop.page.locator(".celebrating").count()
    desktop.press("Close", "See the result")
    expect(desktop.page.locator("#ending")).to_be_visible()
