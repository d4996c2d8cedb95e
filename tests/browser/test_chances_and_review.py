"""The caption, the plan, the strip, Chances and Review, as they look and answer."""

import re

import pytest
from playwright.sync_api import expect

import canfield
from tests.browser.player import PHONE, centre_of, place_of
from tests.support import FORMAT_1, LONG_DEAD_END, NEAR_MISS, WIN, careless, played, shown

TURNS_AWAY = "6C:f QC:3" + " draw" * 13


def test_the_caption_is_near_the_thumb_and_covers_no_card(phone):
    player = phone.resume(played(LONG_DEAD_END.cards, LONG_DEAD_END.moves[:-14]))
    player.hint()
    for height in player.turned():
        assert centre_of(player.page.locator("#caption"))[1] > height * 0.6
        assert player.covered_by("#coach", ".card[data-card], #score") == []


def test_the_panel_covers_no_card_and_keeps_its_size_and_theirs_from_page_to_page(visitor):
    player = visitor(PHONE).resume(careless(24))
    player.press("Review")
    player.reviewed()
    for width, height in ((320, 568), (568, 320), (390, 844), (1024, 768), (1366, 768)):
        player.page.set_viewport_size({"width": width, "height": height})
        sizes = []
        for page in ("#next-mark", "#step-back", "[data-action=report]"):
            player.page.locator(page).dispatch_event("click")
            player.frame()
            player.settle()
            sizes.append((player.page.locator("#panel").bounding_box(), player.box("stock")))
            assert player.covered_by("#panel", ".card[data-card], #score, #strip") == []
        assert sizes == sizes[:1] * 3
    player.row(" lost")
    assert player.covered_by("#pointers .sign > circle", ".card:not(.buried) .rank") == []


def test_on_a_small_phone_a_moment_shows_its_first_step_without_scrolling(visitor):
    player = visitor(PHONE).resume(careless(21))
    player.press("Review")
    player.reviewed().row(" lost")
    expect(player.page.locator("#panel [data-row]").first).to_be_in_viewport(ratio=1)


def test_the_report_fills_in_without_moving(desktop):
    held = []
    desktop.context.route("**/kernel-*.wasm", lambda route: held.append(route))
    desktop.resume(careless(24)).press("Menu", "Review")
    parts = "all => all.slice(0, 3).map((it) => it.getBoundingClientRect().y)"
    before = desktop.page.eval_on_selector_all("#panel-body > *", parts)
    desktop.context.unroute("**/kernel-*.wasm")
    assert desktop.reviewed().page.eval_on_selector_all("#panel-body > *", parts) == before
    expect(desktop.page.locator("#panel [data-row]")).to_have_count(3)


# Notes the topics that the first worker is given, and presses Explore during the first choice.
EXPLORE_EARLY = """() => {
  const post = Worker.prototype.postMessage;
  window.topics = [];
  Worker.prototype.postMessage = function (question) {
    post.call(this, question);
    if (!["choice", "explore"].includes(question.topic)) return;
    if (topics.push(question.topic) === 1) {
      queueMicrotask(() => document.getElementById("explore").click());
    }
  };
}"""


def test_explore_does_not_wait_for_the_rest_of_the_review(desktop):
    desktop.resume(careless(24)).page.evaluate(EXPLORE_EARLY)
    desktop.press("Review")
    expect(desktop.page.locator("#panel")).to_contain_text("No win is left", timeout=30_000)
    assert desktop.page.evaluate("topics")[:2] == ["choice", "explore"]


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
    lost = [each.get_attribute("data-seen") for each in phone.page.locator(".lost").all()]
    assert len(gained) > 2
    expect(phone.page.locator("#strip-key")).to_contain_text("Out of reach")
    assert re.findall(r"\w+[♣♦♥♠]", phone.caption()) == [
        shown(card) for card in ["4D", *gained, *lost]
    ]
    phone.page.locator("#strip").press("ArrowRight")
    assert phone.caption().startswith("The K♣ is out of reach")
    phone.shows(game)
    phone.taps((x + 12, y), 2, 0.15)
    phone.shows(played(3, [*game.moves, *["draw"] * 7]))


def test_chances_come_by_key_lie_beside_the_cards_and_follow_the_play(desktop):
    game = played(21, careless(21).moves[:68])
    desktop.resume(game).page.keyboard.press("c")
    figure = desktop.page.locator("#panel-figure")
    expect(figure).to_have_text(re.compile(r"about \d0%$"))
    desktop.row("Send the A♠")
    assert desktop.arrows() == [["hint", "AS", "foundation-S"]]
    assert desktop.covered_by("#panel", ".card") == []
    desktop.tap("AS")
    expect(figure).to_have_text(re.compile(r": 0%$"))
    desktop.page.go_back()
    expect(desktop.page.locator("#panel")).to_be_hidden()


def test_a_review_is_read_watched_explored_and_tried_again_offline(visitor, host):
    player, lost = visitor(PHONE, offline=True), NEAR_MISS.game()
    player.resume(lost).installed()
    host.stop()
    player.reload().page.wait_for_selector("#ending[open]")
    player.press("Close", "Menu", "Can I still win? Looks at the hidden cards")
    expect(player.notices()).to_contain_text("No. A look at the hidden cards")
    player.press("Review")
    moment = next(it for it in canfield.review(lost).moments if it.kind == "lost")
    there = played(lost.cards, lost.moves[: moment.at - 1])
    player.reviewed().press("All moves")

    chart = player.page.locator("#chart").bounding_box()
    player.hold((chart["x"] + chart["width"], chart["y"] + 9))
    player.shows(lost)
    for share in (0.5, 0.2, 0):
        player.slide((chart["x"] + chart["width"] * share, chart["y"] + 9))
    player.release()
    expect(player.button("Back")).to_have_attribute("aria-disabled", "true")
    player.page.keyboard.press("ArrowRight")
    assert player.moves > 0
    player.press("Summary")
    player.row(" lost")
    player.shows(there)
    assert [kind for kind, _, _ in player.arrows()] == ["made", "keeps"]

    player.hold_playback()
    player.press("Watch it")
    player.run_out_timers()
    assert player.moves > len(there.moves)
    player.press("Back to the review")
    player.play(lost.moves[len(there.moves)])
    expect(player.page.locator("#panel")).to_contain_text("No win is left.")
    player.press("Back to the review", "Try it")
    player.shows(there)
    assert player.caption().startswith("Next, ")
    assert not player.storage("log")


def test_a_review_is_worked_by_keyboard_and_told_to_a_screen_reader(desktop):
    page = desktop.resume(played(5, careless(5).moves[:73])).page
    page.keyboard.press("Tab")
    page.locator("#open-review").dispatch_event("click")
    expect(desktop.reviewed().page.locator("#panel-body")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_contain_text("It frees the reserve’s 6♣.")
    assert page.evaluate("Boolean(document.activeElement.closest('#panel'))")
    page.get_by_role("button", name="Try it").press("Enter")
    expect(page.locator("[data-place=stock]")).to_be_focused()


def test_recent_games_are_reviewed_and_replayed_without_losing_the_one_in_play(desktop):
    desktop.resume(played(WIN.cards, WIN.moves[:9])).deal()
    desktop.play("draw")
    in_play = desktop.table()
    desktop.press("Statistics", "Review")
    expect(desktop.page.locator("#panel")).to_contain_text("A win is still there")
    desktop.press("Close review")
    assert desktop.table() == in_play
    desktop.press("Statistics", "Replay")
    expect(desktop.page.locator("#confirm")).to_be_visible()
    desktop.press("Give up this game")
    desktop.shows(canfield.deal(WIN.cards))
    expect(desktop.page.locator("#deal-name")).to_have_text("Practice")


@pytest.mark.long
def test_a_win_is_reviewed_from_its_sheet_and_not_celebrated_again(visitor):
    desktop = visitor(motion=True)
    desktop.resume(played(WIN.cards, WIN.moves[:-1]), FORMAT_1["log"]).play(WIN.moves[-1:])
    desktop.page.wait_for_selector("#ending[open]")
    desktop.press("Review")
    expect(desktop.reviewed().page.locator("#panel")).to_contain_text("short win takes")
    desktop.press("Close review")
    expect(desktop.page.locator("#ending")).to_be_visible()
    desktop.page.wait_for_timeout(600)
    assert desktop.score == 208
    assert not desktop.page.locator(".celebrating").count()
    desktop.press("Close", "See the result")
    expect(desktop.page.locator("#ending")).to_be_visible()
