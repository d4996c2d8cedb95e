"""Fast and clumsy input, with the animations running."""

import pytest
from playwright.sync_api import expect

import canfield
from canfield import Rules
from tests.browser.player import DESKTOP, PHONE, centre_of
from tests.support import WIN, link, played, stacked

EIGHTS = stacked("2C", "9S 9C 5D KH", reserve="8H 8D 7S")
# On deal 217, this leaves the reserve's 7♠ over a hidden 9♥, and both have a move.
SEVEN_UP = "QS:f KS:f QD:1 draw 8H:4"


def clicks(player, name, count, gap=0.12):
    player.settle()
    player.taps(player.point(name), count, gap, hold=0.005)


def test_a_multiple_click_plays_one_card(visitor):
    player = visitor(DESKTOP, motion=True).open(link(EIGHTS))
    for count in (2, 3, 4):
        clicks(player, "8H", count)
        player.shows(played(EIGHTS, "8H:1"))
        player.press("Undo")
        player.pause()


def test_two_slower_clicks_play_two_cards(visitor):
    player = visitor(DESKTOP, motion=True).open(link(EIGHTS))
    clicks(player, "8H", 2, gap=0.7)
    player.shows(played(EIGHTS, "8H:1 8D:2"))


def test_every_click_on_the_stock_counts(visitor):
    player = visitor(DESKTOP, motion=True).open("#deal=1")
    clicks(player, "stock", 15, gap=0.01)
    player.shows(played(1, ["draw"] * 15))


def test_input_is_taken_during_the_deal(visitor):
    player = visitor(DESKTOP, motion=True).open(link(EIGHTS))
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
    player.hold(player.point("reserve"))
    player.release()
    assert player.moves == 1


def test_rapid_undo_and_redo_strand_no_card(visitor):
    player = visitor(DESKTOP, motion=True).resume(played(WIN.cards, WIN.moves[:70]))
    for key in ["Control+z"] * 30 + ["Control+y"] * 15:
        player.page.keyboard.press(key)
    player.shows(played(WIN.cards, WIN.moves[:55]))


def test_an_undo_in_mid_drag_drops_the_card(visitor):
    player = visitor(DESKTOP, motion=True).resume(played(EIGHTS, "8H:1"))
    player.hold(player.point("8D"))
    player.slide(player.point("pile-2"))
    player.page.keyboard.press("Control+z")
    player.release()
    player.shows(canfield.deal(EIGHTS))


@pytest.mark.long
def test_touch_never_scrolls_selects_or_zooms(visitor):
    player = visitor(PHONE, motion=True).open(link(EIGHTS))
    player.settle()
    player.page.evaluate("self.sameVisit = true")
    for x, y in ((150, 400), (40, 24), player.point("5D")):
        at = {"x": x, "y": y, "gestureSourceType": "touch"}
        for distance in (200, -20):
            player.cdp.send("Input.synthesizeScrollGesture", {**at, "yDistance": distance})
        player.cdp.send("Input.synthesizeTapGesture", {**at, "tapCount": 2})
        player.cdp.send("Input.synthesizeTapGesture", {**at, "duration": 700})
    after = "[self.sameVisit, scrollY, visualViewport.scale, String(getSelection())]"
    assert player.page.evaluate(after) == [True, 0, 1, ""]
    # Headless Chromium has no pull-to-refresh or selection handles, so check their guards too.
    guards = """[getComputedStyle(document.documentElement).overscrollBehaviorY,
      getComputedStyle(document.body).userSelect,
      getComputedStyle(document.getElementById("table")).touchAction]"""
    assert player.page.evaluate(guards) == ["none", "none", "none"]
    player.shows(canfield.deal(EIGHTS))


def test_a_cancelled_touch_makes_no_move(visitor):
    player = visitor(PHONE, motion=True).open(link(EIGHTS))
    player.settle()
    player.hold(player.point("8H"))
    player.slide(player.point("pile-1"))
    player.finger("touchCancel")
    player.shows(canfield.deal(EIGHTS))


def test_a_slow_double_click_does_not_play_the_hidden_card_too(visitor):
    player = visitor(DESKTOP, motion=True).resume(played(217, SEVEN_UP))
    for gap in (0.27, 0.48):
        clicks(player, "7S", 2, gap)
        player.shows(played(217, SEVEN_UP + " 7S:4"))
        player.press("Undo")
        player.pause()


def test_steady_tapping_goes_on_making_moves(visitor):
    player = visitor(PHONE, motion=True).resume(played(217, SEVEN_UP))
    clicks(player, "7S", 4, gap=0.185)
    player.shows(played(217, SEVEN_UP + " 7S:4 9H:3"))


def test_a_card_dropped_on_a_pile_that_refuses_it_does_not_land_next_door(phone):
    phone.resume(played(217, SEVEN_UP))
    for off_centre in (0, 0.2, 0.4):
        x, y = phone.point("TC")
        phone.hold(phone.point("7S"))
        phone.slide((x + off_centre * phone.box("TC")["width"], y + 20))
        phone.release()
        phone.shows(played(217, SEVEN_UP))
        expect(phone.page.locator("#caption")).to_contain_text("takes only the 9♦")


def test_a_slow_shaky_tap_is_a_tap_but_a_drag_that_comes_home_is_not(phone):
    phone.open(link(EIGHTS))
    x, y = phone.point("8H")
    for reach, moves in ((45, 0), (10, 1)):
        phone.hold((x, y))
        phone.slide((x, y + reach))
        phone.pause()
        phone.slide((x, y + 10))
        phone.release()
        assert phone.moves == moves


def test_undo_takes_every_tap_after_a_flicked_card(visitor):
    player = visitor(PHONE, motion=True).open(link(EIGHTS))
    undo = centre_of(player.button("Undo"))
    for _ in range(6):
        player.settle()
        (x, y), (to_x, _) = player.point("8H"), player.point("pile-1")
        player.hold((x, y))
        for step in range(1, 7):
            player.slide((x + (to_x - x) * step / 6, y))
        player.release()
        player.taps(undo, 1, 0)
        expect(player.page.locator("#moves")).to_have_text("0")
        assert player.button("Redo").is_enabled()


def test_a_rule_option_that_refuses_a_move_says_so(phone):
    caption = phone.page.locator("#caption")
    phone.resume(played(1, ["draw"] * 12, Rules(passes=1))).play("draw")
    expect(phone.page.get_by_text("Pass 1 of 1", exact=True)).to_be_visible()
    expect(caption).to_contain_text("No passes are left")
    phone.resume(played(EIGHTS, "8H:1", Rules(whole_piles=True))).tap("8H")
    expect(caption).to_contain_text("only a whole pile can move")
    phone.play("draw")
    expect(caption).to_be_hidden()


def test_shortcuts_work_on_a_russian_layout(desktop):
    desktop.resume(played(1, "draw draw"))
    for key, code, modifiers, moves in (("я", "KeyZ", 2, 1), ("н", "KeyY", 2, 2)):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        desktop.cdp.send("Input.dispatchKeyEvent", event)
        assert desktop.moves == moves


def test_ctrl_z_works_on_the_win_sheet(desktop):
    desktop.resume(played(WIN.cards, WIN.moves[:-1])).play(WIN.moves[-1:])
    expect(desktop.page.locator("#ending")).to_be_visible()
    desktop.page.keyboard.press("Control+z")
    assert desktop.moves == len(WIN.moves) - 1
    expect(desktop.page.locator("#ending")).to_be_hidden()


def test_dragging_from_a_foundation_says_that_no_card_comes_back(desktop):
    desktop.resume(played(3, "6C:f")).drag("6C", "pile-1")
    assert desktop.caption().startswith("A card never comes back off a foundation")
